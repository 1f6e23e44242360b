import { expect, test } from 'vitest';
import { toFailure } from '../../src/clip/failure.ts';
import { OFFICE_EXTENSIONS, type OfficeExtension } from '../../src/office/extensions.ts';
import { MAX_CELLS, MAX_OFFICE_BYTES } from '../../src/office/limits.ts';
import { clipOffice } from './clip-office.ts';
import { makeDocx, makeEpub, makeXlsx, makeZip, paragraph, run } from './make-office.ts';

const failureOf = (bytes: Uint8Array, extension: OfficeExtension = 'docx') =>
  clipOffice(bytes, extension).then(
    () => undefined,
    (error: unknown) => toFailure(error).code,
  );

const DOCX = makeDocx(paragraph(run('Fares')));
const FLAGS = 8;
const UNPACKED_SIZE = 24;

/** The ZIP with one field changed in the first entry of its directory. */
function withField(zip: Uint8Array, offset: number, value: number): Uint8Array {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(value, bytes.indexOf('PK\x01\x02') + offset);
  return bytes;
}

/** The container that Office saves a file with a password in: a header, a table of sectors and a directory. */
function encryptedFile(): Uint8Array {
  const [END, NONE] = [0xfffffffe, 0xffffffff];
  const bytes = Buffer.alloc(3 * 512);
  const put = (offset: number, ...values: number[]) =>
    values.forEach((value, index) => bytes.writeUInt32LE(value, offset + 4 * index));
  bytes.write('d0cf11e0a1b11ae1', 'hex');
  bytes.fill(0xff, 76, 1024);
  put(24, 0x3003e, 0x9fffe, 6, 0, 0, 1, 1, 0, 4096, END, 0, END, 0, 0);
  put(512, 0xfffffffd, END);
  for (const [index, name] of ['Root Entry', 'EncryptionInfo', 'EncryptedPackage', ''].entries()) {
    const at = 1024 + 128 * index;
    bytes.write(name, at, 'utf16le');
    const kind = name && (index === 0 ? 0x1050000 : 0x1020000);
    put(at + 64, kind ? kind + 2 * name.length + 2 : 0, NONE, index === 1 ? 2 : NONE, index === 0 ? 1 : NONE);
    put(at + 116, name ? END : 0);
  }
  return bytes;
}

test.each(OFFICE_EXTENSIONS)('a .%s file of no bytes is empty', async (extension) => {
  expect(await failureOf(new Uint8Array(), extension)).toBe('empty');
});

test('a file with nothing to see is empty', async () => {
  expect(await failureOf(makeDocx(paragraph(run('Secret', '<w:vanish/>'))))).toBe('empty');
  expect(await failureOf(makeXlsx([{ name: 'Blank', rows: [] }]), 'xlsx')).toBe('empty');
  expect(await failureOf(Buffer.from(',,\n,,\n'), 'csv')).toBe('empty');
});

test.each<[string, Uint8Array, OfficeExtension]>([
  ['text', Buffer.from('Not a Word file, but long enough to search.'), 'docx'],
  ['half a file', DOCX.subarray(0, DOCX.length / 2), 'docx'],
  ['another ZIP', makeZip({ 'a.txt': 'a' }), 'epub'],
  ['broken XML', makeDocx(`<w:p>${run('Fares', '<w:vanish/>')}`), 'docx'],
  ['a Word file', DOCX, 'pptx'],
  ['a Word file', DOCX, 'xlsx'],
  ['a Word file', DOCX, 'csv'],
])('%s is damaged (%$)', async (_, bytes, extension) => {
  expect(await failureOf(bytes, extension)).toBe('file-damaged');
});

test('a password or DRM is said to be one', async () => {
  const drm = '<encryption><CipherReference URI="one.xhtml"/></encryption>';
  expect(await failureOf(encryptedFile(), 'xlsx')).toBe('file-encrypted');
  expect(await failureOf(withField(DOCX, FLAGS, 1))).toBe('file-encrypted');
  expect(await failureOf(makeEpub('A', '<p>B</p>', '', { 'META-INF/encryption.xml': drm }), 'epub')).toBe(
    'file-encrypted',
  );
});

test('a file is too large by its size, by what it declares, or by what it unpacks to', async () => {
  const zip = makeZip({ 'word/document.xml': new Uint8Array(1_000_000) });
  expect(await failureOf(new Uint8Array(MAX_OFFICE_BYTES + 1))).toBe('file-too-large');
  expect(await failureOf(withField(zip, UNPACKED_SIZE, 2 ** 30 + 1))).toBe('file-too-large');
  expect(await failureOf(withField(zip, UNPACKED_SIZE, 100))).toBe('file-too-large');
});

test('a CSV file is too large by its cells', async () => {
  expect(await failureOf(Buffer.from('1,2\n'.repeat(MAX_CELLS)), 'csv')).toBe('file-too-large');
});
