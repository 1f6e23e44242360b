import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { layerInStructure, takeCarriers } from './layer/signs.ts';
import type { Page } from './layout/blocks.ts';
import { layOutPage } from './layout/lay-out-page.ts';
import { tagsOf, type StructureNode } from './layout/structure.ts';
import { paintPage, type OptionalContent } from './paint/paint-page.ts';
import type { Painting } from './paint/painting.ts';
import { plainTextOf } from './plain-text.ts';

export interface ReadPage extends Page {
  plainText: string;
  /** `pictures` is a page that paints something but has no text to read, as a scan does. */
  content: 'text' | 'pictures' | 'blank' | 'damaged';
  /** The Markdown that its structure tree carries. */
  layer?: string;
  /** It draws the invisible mark that a layer in its content hangs on. */
  hasCarrier?: boolean;
  links: string[];
}

/** Reads one page, and lets pdf.js forget it. A page that cannot be parsed does not fail the others. */
export async function readPage(
  pdf: PDFDocumentProxy,
  number: number,
  optionalContent: OptionalContent,
): Promise<ReadPage> {
  const parsed = await parsePage(pdf, number, optionalContent).catch(() => undefined);
  if (!parsed) {
    const box = { left: 0, top: 0, right: 0, bottom: 0 };
    return { number, box, blocks: [], plainText: '', content: 'damaged', links: [] };
  }
  const { painting, structure } = parsed;
  const { blocks, hasCarrier } = takeCarriers(layOutPage(painting, tagsOf(structure)));
  const hasText = blocks.some((block) => block.kind !== 'concealed');
  const hasPictures = painting.shapes.some((shape) => shape.colour !== '#ffffff');
  return {
    number,
    box: painting.page,
    blocks,
    plainText: plainTextOf(painting),
    content: hasText ? 'text' : hasPictures ? 'pictures' : 'blank',
    layer: layerInStructure(structure),
    hasCarrier,
    links: [...new Set(painting.words.flatMap((word) => word.href ?? []))],
  };
}

interface ParsedPage {
  painting: Painting;
  structure: StructureNode | null;
}

async function parsePage(pdf: PDFDocumentProxy, number: number, optionalContent: OptionalContent): Promise<ParsedPage> {
  const page = await pdf.getPage(number);
  try {
    const painting = await paintPage(page, optionalContent);
    const isTagged = painting.words.some((word) => word.ink.marking.contentId !== undefined);
    const structure = isTagged ? await page.getStructTree().catch(() => null) : null;
    return { painting, structure };
  } finally {
    page.cleanup();
  }
}
