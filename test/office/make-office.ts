import { strToU8, zipSync } from 'fflate';

type Files = Record<string, string | Uint8Array>;

const SCHEMAS = 'http://schemas.openxmlformats.org';
const R = `${SCHEMAS}/officeDocument/2006/relationships`;
const WORD = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main" xmlns:m="${SCHEMAS}/officeDocument/2006/math" xmlns:r="${R}"`;
const SLIDE = `xmlns:p="${SCHEMAS}/presentationml/2006/main" xmlns:a="${SCHEMAS}/drawingml/2006/main" xmlns:r="${R}"`;
const SHEET = `xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${R}"`;

export function makeZip(files: Files): Uint8Array {
  const entries = Object.entries(files).map(([path, content]): [string, Uint8Array] => [
    path,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries), { mtime: '2026-01-01T12:00:00' });
}

/** A Word run. `properties` is XML, such as `<w:vanish/>`. */
export function run(words: string, properties = ''): string {
  return `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${escapeXml(words)}</w:t></w:r>`;
}

/** A Word paragraph of runs. The styles `Heading1` and `Heading2` are always defined. */
export function paragraph(runs: string, style?: string): string {
  return `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ''}${runs}</w:p>`;
}

/** A Word file. `body`, `styles`, `footnotes` and `numbering` are the XML inside those parts. */
export function makeDocx(body: string, { styles = '', footnotes = '', numbering = '' } = {}): Uint8Array {
  const headings = [1, 2].map(
    (level) => `<w:style w:type="paragraph" w:styleId="Heading${level}"><w:name w:val="heading ${level}"/></w:style>`,
  );
  return makePackage('word/document.xml', {
    'word/document.xml': `<w:document ${WORD}><w:body>${body}</w:body></w:document>`,
    'word/_rels/document.xml.rels': relationships(
      ['styles', 'footnotes', 'numbering'].map((type) => [type, `${type}.xml`]),
    ),
    'word/styles.xml': `<w:styles ${WORD}>${styles}${headings.join('')}</w:styles>`,
    'word/footnotes.xml': `<w:footnotes ${WORD}>${footnotes}</w:footnotes>`,
    'word/numbering.xml': `<w:numbering ${WORD}>${numbering}</w:numbering>`,
  });
}

export interface Slide {
  title?: string;
  body?: string;
  notes?: string;
  hidden?: boolean;
  /** The text of a shape that is hidden in the selection pane. */
  hiddenShape?: string;
  /** The XML inside the properties of the body's run. */
  format?: string;
}

export function makePptx(slides: readonly Slide[]): Uint8Array {
  const ids = slides.map((_, index) => `<p:sldId id="${256 + index}" r:id="rId${index}"/>`);
  const files: Files = {
    'ppt/presentation.xml': `<p:presentation ${SLIDE}><p:sldIdLst>${ids.join('')}</p:sldIdLst></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': relationships(slides.map((_, index) => ['slide', `slides/slide${index}.xml`])),
  };
  for (const [index, { title, body, notes, hidden, hiddenShape, format }] of slides.entries()) {
    const shapes =
      shape(title, '<p:ph type="title"/>') + shape(body, '', '', format) + shape(hiddenShape, '', 'hidden="1"');
    files[`ppt/slides/slide${index}.xml`] = shapeTree('sld', shapes, hidden ? 'show="0"' : '');
    if (!notes) continue;
    files[`ppt/slides/_rels/slide${index}.xml.rels`] = relationships([['notesSlide', `../notes/notes${index}.xml`]]);
    files[`ppt/notes/notes${index}.xml`] = shapeTree('notes', shape(notes, '<p:ph type="body"/>'));
  }
  return makePackage('ppt/presentation.xml', files);
}

export interface Sheet {
  name: string;
  rows: (string | number)[][];
  state?: 'hidden' | 'veryHidden';
  /** Counted from 0. */
  hiddenRows?: number[];
  hiddenColumns?: number[];
  /** Such as `A1:B2`. */
  merges?: string[];
  /** XML that follows the rows. */
  moreRows?: string;
}

/** A workbook. `styles` is the XML inside that part. */
export function makeXlsx(sheets: readonly Sheet[], styles = ''): Uint8Array {
  const list = sheets.map(
    ({ name, state = 'visible' }, index) =>
      `<sheet name="${escapeXml(name)}" sheetId="${index + 1}" state="${state}" r:id="rId${index}"/>`,
  );
  const strings = new Map<string, number>();
  const worksheets = sheets.map((sheet, index) => [`xl/sheet${index}.xml`, worksheet(sheet, strings)]);
  const items = Array.from(strings.keys(), (value) => `<si><t>${escapeXml(value)}</t></si>`);
  return makePackage('xl/workbook.xml', {
    'xl/workbook.xml': `<workbook ${SHEET}><sheets>${list.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships(sheets.map((_, index) => ['worksheet', `sheet${index}.xml`])),
    'xl/styles.xml': `<styleSheet ${SHEET}>${styles}</styleSheet>`,
    'xl/sharedStrings.xml': `<sst ${SHEET}>${items.join('')}</sst>`,
    ...Object.fromEntries(worksheets),
  });
}

/** A book of one chapter. `body` is XHTML. */
export function makeEpub(title: string, body: string, css = '', extra: Files = {}): Uint8Array {
  return makeZip({
    mimetype: 'application/epub+zip',
    'META-INF/container.xml': `<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>`,
    'book.opf': `<package xmlns="http://www.idpf.org/2007/opf" xmlns:dc="http://purl.org/dc/elements/1.1/">
      <metadata><dc:title>${escapeXml(title)}</dc:title><dc:creator>Ada Quill</dc:creator></metadata>
      <manifest><item id="one" href="one.xhtml" media-type="application/xhtml+xml"/></manifest>
      <spine><itemref idref="one"/></spine></package>`,
    'one.xhtml': `<html xmlns="http://www.w3.org/1999/xhtml"><head><link rel="stylesheet" href="book.css"/></head><body>${body}</body></html>`,
    'book.css': css,
    ...extra,
  });
}

function makePackage(main: string, files: Files): Uint8Array {
  return makeZip({
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"/>`,
    '_rels/.rels': relationships([['officeDocument', main]]),
    ...files,
  });
}

function relationships(targets: readonly [type: string, target: string][]): string {
  const items = targets.map(
    ([type, target], id) => `<Relationship Id="rId${id}" Type="${R}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${items.join('')}</Relationships>`;
}

function shapeTree(root: string, shapes: string, attributes = ''): string {
  return `<p:${root} ${SLIDE} ${attributes}><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld></p:${root}>`;
}

function shape(words: string | undefined, placeholder = '', attributes = '', format = ''): string {
  if (words === undefined) return '';
  const properties = `<p:nvSpPr><p:cNvPr id="1" name="" ${attributes}/><p:nvPr>${placeholder}</p:nvPr></p:nvSpPr>`;
  return `<p:sp>${properties}<p:txBody><a:p><a:r><a:rPr>${format}</a:rPr><a:t>${escapeXml(words)}</a:t></a:r></a:p></p:txBody></p:sp>`;
}

function worksheet(
  { rows, hiddenRows = [], hiddenColumns = [], merges = [], moreRows = '' }: Sheet,
  strings: Map<string, number>,
): string {
  const cell = (value: string | number) =>
    typeof value === 'number'
      ? `<c><v>${value}</v></c>`
      : `<c t="s"><v>${strings.getOrInsert(value, strings.size)}</v></c>`;
  const columns = hiddenColumns.map((x) => `<col min="${x + 1}" max="${x + 1}" hidden="1"/>`);
  const data = rows.map(
    (row, y) => `<row${hiddenRows.includes(y) ? ' hidden="1"' : ''}>${row.map(cell).join('')}</row>`,
  );
  const ranges = merges.map((range) => `<mergeCell ref="${range}"/>`);
  const content = `<sheetData>${data.join('')}${moreRows}</sheetData><mergeCells>${ranges.join('')}</mergeCells>`;
  return `<worksheet ${SHEET}><cols>${columns.join('')}</cols>${content}</worksheet>`;
}

function escapeXml(value: string): string {
  return value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
}
