import {
  PDFDocument,
  PDFHexString,
  PDFName,
  PDFString,
  StandardFonts,
  type PDFFont,
  type PDFPage,
  type PDFRef,
} from '@cantoo/pdf-lib';

export type Face = 'regular' | 'bold' | 'mono';

export interface TextStyle {
  /** From the left edge of the page, in points. */
  x?: number;
  /** The baseline, from the top of the page. Without it, text goes on the next line. */
  y?: number;
  size?: number;
  face?: Face;
  /** From 0, black, to 1, white. */
  grey?: number;
  invisible?: boolean;
  link?: string;
  /** The role of its element in the structure tree. */
  tag?: string;
}

export type DrawPage = (sheet: Sheet) => void;

export const PAGE_WIDTH = 600;
export const PAGE_HEIGHT = 800;
const MARGIN = 60;
const FIRST_BASELINE = 150;
const BODY_SIZE = 10;
const LEADING = 1.3;
const ONE_PIXEL_PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==';

/** Builds a PDF with one page for each function. `finish` may add forms, attachments or a password. */
export async function makePdf(
  pages: DrawPage | DrawPage[],
  finish?: (pdf: PDFDocument) => unknown,
): Promise<Uint8Array> {
  // Without the time of its making, a file has the same bytes on every run.
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const fonts = {
    regular: pdf.embedStandardFont(StandardFonts.Helvetica),
    bold: pdf.embedStandardFont(StandardFonts.HelveticaBold),
    mono: pdf.embedStandardFont(StandardFonts.Courier),
  };
  const pixel = await pdf.embedPng(ONE_PIXEL_PNG);
  const sheets = [pages].flat().map((draw) => {
    const sheet = new Sheet(pdf.addPage([PAGE_WIDTH, PAGE_HEIGHT]), fonts, pixel.ref);
    draw(sheet);
    sheet.page.node.addContentStream(pdf.context.register(pdf.context.flateStream(sheet.content)));
    return sheet;
  });
  addStructureTree(pdf, sheets);
  await finish?.(pdf);
  return pdf.save();
}

/** One page, drawn from the top down. */
export class Sheet {
  readonly page: PDFPage;
  readonly tags: string[] = [];
  content = '';
  /** The baseline of the next line. */
  y: number = FIRST_BASELINE;
  readonly #fonts: Record<Face, PDFFont>;
  readonly #pixel: PDFRef;

  constructor(page: PDFPage, fonts: Record<Face, PDFFont>, pixel: PDFRef) {
    this.page = page;
    this.#fonts = fonts;
    this.#pixel = pixel;
  }

  /** Draws one line in any script, from left to right, and returns where it ends. */
  text(value: string, style: TextStyle = {}): number {
    const { x = MARGIN, y = this.y, size = BODY_SIZE, face = 'regular', grey = 0, invisible, link, tag } = style;
    const { font, codes, width } = this.#encode(value, face, size);
    const name = this.page.node.newFontDictionary('F', font).toString();
    const shown = `q ${grey} g BT ${name} ${size} Tf ${invisible ? 3 : 0} Tr ${x} ${PAGE_HEIGHT - y} Td ${codes} Tj ET Q`;
    this.raw(tag ? `/${tag} <</MCID ${this.tags.push(tag) - 1}>> BDC ${shown} EMC` : shown);
    if (link) {
      const { context } = this.page.doc;
      const Rect = [x, PAGE_HEIGHT - y - 2, x + width, PAGE_HEIGHT - y + size];
      this.page.node.addAnnot(
        context.register(context.obj({ Subtype: 'Link', Rect, A: { S: 'URI', URI: PDFString.of(link) } })),
      );
    }
    this.y = y + LEADING * size;
    return x + width;
  }

  /** Draws lines, with a blank one after them. */
  paragraph(lines: string | string[], style: TextStyle = {}): void {
    this.y = style.y ?? this.y;
    for (const line of [lines].flat()) this.text(line, { ...style, y: this.y });
    this.y += BODY_SIZE;
  }

  /** Draws rows of cells 20 points apart, starting at each of `columns`. */
  rows(rows: string[][], columns: number[], style: TextStyle = {}): void {
    for (const cells of rows) {
      const { y } = this;
      for (const [index, cell] of cells.entries()) if (cell) this.text(cell, { ...style, x: columns[index], y });
      this.y = y + 20;
    }
  }

  line(x0: number, y0: number, x1: number, y1: number): void {
    this.raw(`${x0} ${PAGE_HEIGHT - y0} m ${x1} ${PAGE_HEIGHT - y1} l S`);
  }

  rectangle(x: number, y: number, width: number, height: number, grey: number): void {
    this.raw(`q ${grey} g ${x} ${PAGE_HEIGHT - y - height} ${width} ${height} re f Q`);
  }

  /** Covers the page with an image, as a scan does. */
  scan(): void {
    this.raw(
      `q ${PAGE_WIDTH} 0 0 ${PAGE_HEIGHT} 0 0 cm ${this.page.node.newXObject('I', this.#pixel).toString()} Do Q`,
    );
  }

  /** Hangs Markdown on an invisible letter, as an adaptive PDF does. */
  layer(markdown: string): void {
    this.raw(`/Span <</ActualText ${PDFHexString.fromText(markdown).toString()}>> BDC`);
    this.text('X', { y: 20, invisible: true });
    this.raw('EMC');
  }

  raw(operators: string): void {
    this.content += `${operators}\n`;
  }

  #encode(value: string, face: Face, size: number): { font: PDFRef; codes: string; width: number } {
    const font = this.#fonts[face];
    const known = font.getCharacterSet();
    const letters = Array.from(value);
    if (letters.every((letter) => known.includes(letter.codePointAt(0) ?? 0))) {
      const width = letters.reduce((sum, letter) => sum + font.widthOfTextAtSize(letter, size), 0);
      return { font: font.ref, codes: font.encodeText(value).toString(), width };
    }
    // Other scripts need no font file: what is read is the map from codes to characters.
    const { context } = this.page.doc;
    const codes = letters.map((_, index) => (0x41 + index).toString(16));
    const pairs = letters.map(
      (letter, index) => `<${codes[index]}> <${PDFHexString.fromText(letter).asString().slice(4)}>`,
    );
    const map = `begincmap 1 begincodespacerange <00> <ff> endcodespacerange ${pairs.length} beginbfchar ${pairs.join(' ')} endbfchar endcmap`;
    const dictionary = context.obj({
      Type: 'Font',
      Subtype: 'Type1',
      BaseFont: 'Helvetica',
      FirstChar: 0x41,
      LastChar: 0x40 + letters.length,
      Widths: letters.map((letter) => (letter === ' ' ? 300 : 1000)),
      ToUnicode: context.register(context.stream(map)),
    });
    return { font: context.register(dictionary), codes: `<${codes.join('')}>`, width: letters.length * size };
  }
}

function addStructureTree({ context, catalog }: PDFDocument, sheets: Sheet[]): void {
  if (sheets.every((sheet) => sheet.tags.length === 0)) return;
  const root = context.nextRef();
  const elements = sheets.map(({ page, tags }, index) => {
    page.node.set(PDFName.of('StructParents'), context.obj(index));
    return tags.map((S, K) => context.register(context.obj({ Type: 'StructElem', S, K, P: root, Pg: page.ref })));
  });
  const Nums = elements.flatMap((ofPage, index) => [index, context.obj(ofPage)]);
  context.assign(root, context.obj({ Type: 'StructTreeRoot', K: elements.flat(), ParentTree: { Nums } }));
  catalog.set(PDFName.of('StructTreeRoot'), root);
}
