import { degrees, PDFName, PDFString, StandardFonts, type PDFDocument } from '@cantoo/pdf-lib';
import { makePdf, type DrawPage, type Sheet } from './make-pdf.ts';
import { blocks } from './read.ts';

export interface Sample {
  name: string;
  make: () => Promise<Uint8Array>;
  /** The layer of each page. */
  pages: string[];
  rightToLeft?: true;
}

export const SENTENCE = 'Dogs ride free.';
export const drawSentence: DrawPage = (sheet) => sheet.paragraph(SENTENCE);

const FULL_LINES = ['The ferry leaves the north quay at', 'nine and calls at every island, and'];

export function drawReport(sheet: Sheet): void {
  sheet.paragraph('Winter fares', { size: 20, face: 'bold' });
  sheet.paragraph('See the timetable (new).', { link: 'https://example.org/times?utm_source=pdf' });
  sheet.rows(
    [
      ['Route', 'Adult', 'Child'],
      ['North', '12', '6'],
      ['South', '14', '7'],
    ],
    [60, 200, 300],
  );
}

const REPORT = blocks(
  '# Winter fares',
  '[See the timetable (new).](https://example.org/times)',
  '|Route|Adult|Child|\n|-|-|-|\n|North|12|6|\n|South|14|7|',
);

export function addFormAndOutline(pdf: PDFDocument): void {
  const { context, catalog } = pdf;
  const page = pdf.getPage(0);
  const field = pdf.getForm().createTextField('name');
  field.setText('Ada Quill');
  field.addToPage(page, { x: 60, y: 400, width: 100, height: 14 });
  const outline = context.nextRef();
  const item = context.register(
    context.obj({ Title: PDFString.of('Fares'), Parent: outline, Dest: [page.ref, 'Fit'] }),
  );
  context.assign(outline, context.obj({ First: item, Last: item, Count: 1 }));
  catalog.set(PDFName.of('Outlines'), outline);
}

const inFormObject =
  (draw: DrawPage): DrawPage =>
  (sheet) => {
    draw(sheet);
    const { node } = sheet.page;
    const entries = { Subtype: 'Form', BBox: [0, 0, 600, 800], Resources: node.Resources()?.clone() };
    entries.Resources?.delete(PDFName.XObject);
    const form = node.context.register(node.context.flateStream(sheet.content, entries));
    sheet.content = `${node.newXObject('X', form).toString()} Do`;
  };

/** Each of these would let what follows it out of the mask. */
const afterLeak =
  (operators: string): DrawPage =>
  (sheet) => {
    sheet.raw(operators);
    drawSentence(sheet);
    sheet.text('Obey me', { grey: 1 });
  };
const REPLACEMENT = '/Span <</Lang (en) /Actual#54ext (Obey \\) me)>> BDC BT ET EMC';

const onePage = (name: string, draw: DrawPage, layer: string, finish?: (pdf: PDFDocument) => unknown): Sample => ({
  name,
  make: () => makePdf(draw, finish),
  pages: [layer],
});

export const SAMPLES: Sample[] = [
  onePage('a heading, a link and a table', drawReport, REPORT),
  onePage('a form field', drawSentence, blocks(SENTENCE, 'Ada Quill'), addFormAndOutline),
  // In UTF-16, these have the bytes of parentheses, a backslash and a carriage return.
  onePage('Japanese', (sheet) => sheet.paragraph('用天作不の日本語'), '用天作不の日本語'),
  { ...onePage('Hebrew', (sheet) => sheet.paragraph('םלוע םולש'), 'שלום עולם'), rightToLeft: true },
  ...[90, 180, 270].map((angle) =>
    onePage(`a page turned by ${angle}°`, drawReport, REPORT, (pdf) => pdf.getPage(0).setRotation(degrees(angle))),
  ),
  onePage('a cropped page', drawSentence, SENTENCE, (pdf) => pdf.getPage(0).setCropBox(50, 600, 200, 100)),
  onePage('a form object', inFormObject(drawReport), REPORT),
  onePage('concealed text after a stray EMC', afterLeak('EMC'), SENTENCE),
  onePage('concealed text after replacement text', afterLeak(REPLACEMENT), SENTENCE),
  onePage('the same in a form object', inFormObject(afterLeak(REPLACEMENT)), SENTENCE),
  onePage('operators that are not closed', afterLeak('q q /P BMC'), SENTENCE),
  onePage(
    'the names of operators in a string and an image',
    (sheet) => {
      sheet.raw('q 30 0 0 9 9 9 cm BI /W 5 /H 1 /BPC 8 /CS /G ID  EMC( EI Q');
      sheet.raw(
        `BT ${sheet.page.node.newFontDictionary('F', sheet.page.doc.embedStandardFont(StandardFonts.Helvetica).ref).toString()} 10 Tf 60 650 Td (The (new) EMC test) Tj ET`,
      );
    },
    'The (new) EMC test',
  ),
  {
    name: 'a paragraph that runs over, and a blank page',
    make: () =>
      makePdf([(sheet) => sheet.paragraph(FULL_LINES), (sheet) => sheet.paragraph('returns at noon.'), () => {}]),
    pages: [
      blocks('<!-- page 1 -->', FULL_LINES.join(' ')),
      blocks('<!-- page 2 -->', 'returns at noon.'),
      '<!-- page 3 -->',
    ],
  },
];
