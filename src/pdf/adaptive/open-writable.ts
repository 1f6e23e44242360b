import { ParseSpeeds, PDFDict, PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { ClipError } from '../../clip/failure.ts';
import { MAX_PDF_BYTES } from '../limits.ts';
import { dictionaryAt, reachableObjects } from './objects.ts';

/** Opens a PDF to be changed, or says why it must not be. */
export async function openWritable(bytes: Uint8Array): Promise<PDFDocument> {
  if (bytes.length > MAX_PDF_BYTES) throw new ClipError('pdf-too-large');
  const pdf = await PDFDocument.load(bytes, {
    ignoreEncryption: true,
    parseSpeed: ParseSpeeds.Fast,
    preserveXFA: true,
    updateMetadata: false,
  }).catch(failAsDamaged);
  if (pdf.isEncrypted) throw new ClipError('pdf-encrypted');
  if (!(pdf.catalog instanceof PDFDict)) throw new ClipError('pdf-damaged');
  dropUsageRights(pdf);
  if (isSigned(pdf)) throw new ClipError('pdf-signed');
  return pdf;
}

export function failAsDamaged(error: unknown): never {
  throw new ClipError('pdf-damaged', error instanceof Error ? error.message : undefined);
}

/** Such a signature only unlocks features of Adobe Reader, and any change to the file voids it. */
function dropUsageRights({ catalog }: PDFDocument): void {
  for (const key of ['UR', 'UR3']) dictionaryAt(catalog, 'Perms')?.delete(PDFName.of(key));
}

/** Signatures, certifications and time stamps all name the bytes that they cover. An empty field does not. */
function isSigned({ context }: PDFDocument): boolean {
  return reachableObjects(context)
    .values()
    .some((object) => object instanceof PDFDict && object.has(PDFName.of('ByteRange')));
}
