import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { areaOf } from './geometry.ts';
import { OWN_LAYER_TAG } from './layer/names.ts';
import { layerInStructure, takeCarriers } from './layer/signs.ts';
import { textOfBlock, type Block, type Page } from './layout/blocks.ts';
import { layOutPage } from './layout/lay-out-page.ts';
import { tagsOf, type StructureNode } from './layout/structure.ts';
import type { Overlays } from './paint/overlays.ts';
import { paintPage } from './paint/paint-page.ts';
import type { Painting, Shape } from './paint/painting.ts';
import { UNREADABLE } from './paint/unreadable.ts';
import { plainTextOf } from './plain-text.ts';
import { marginBlocksOf } from './roles/running-heads.ts';
import { countOf } from './sequences.ts';

const MIN_SCAN_SHARE = 0.8;
/** In points. */
const MAX_STAMP_SIZE = 12;

export interface ReadPage extends Page {
  plainText: string;
  /** `pictures` is a page that paints something but has no text to read, as a scan does. */
  content: 'text' | 'pictures' | 'blank' | 'damaged';
  /** The Markdown that its structure tree carries. */
  layer?: string;
  /** It draws the invisible mark that a layer in its content hangs on: Pith's own, or another program's. */
  carrier?: 'own' | 'foreign';
  links: string[];
}

/** Reads one page, and lets pdf.js forget it. A page that cannot be parsed does not fail the others. */
export async function readPage(pdf: PDFDocumentProxy, number: number, overlays: Overlays): Promise<ReadPage> {
  const parsed = await parsePage(pdf, number, overlays).catch(() => undefined);
  if (!parsed) {
    const box = { left: 0, top: 0, right: 0, bottom: 0 };
    return { number, box, blocks: [], plainText: '', content: 'damaged', links: [] };
  }
  const { painting, structure } = parsed;
  const { blocks, hasCarrier } = takeCarriers(layOutPage(painting, tagsOf(structure)));
  const page = { number, box: painting.page, blocks };
  const hasText = blocks.some(isReadable) && !isStampedScan(page, painting);
  const hasPictures =
    blocks.some(({ kind }) => kind === 'text') || painting.shapes.some(({ colour }) => colour !== '#ffffff');
  return {
    ...page,
    plainText: plainTextOf(painting),
    content: hasText ? 'text' : hasPictures ? 'pictures' : 'blank',
    layer: layerInStructure(structure),
    carrier: painting.tags.has(OWN_LAYER_TAG) ? 'own' : hasCarrier ? 'foreign' : undefined,
    links: [...new Set(painting.words.flatMap((word) => word.href ?? []))],
  };
}

function isReadable(block: Block): boolean {
  return block.kind === 'table' || (block.kind === 'text' && textOfBlock(block) !== UNREADABLE);
}

/** A picture of a page, whose only text is a number or a stamp in its margin. */
function isStampedScan(page: Page, { shapes }: Painting): boolean {
  const fillsPage = (shape: Shape): boolean =>
    shape.kind === 'image' && areaOf(shape) > MIN_SCAN_SHARE * areaOf(page.box);
  if (!shapes.some(fillsPage)) return false;
  const stamps = marginBlocksOf(page).filter(
    ({ lines }) => lines.length === 1 && lines[0].style.size <= MAX_STAMP_SIZE && lines[0].spans[0]?.unseen !== 'ocr',
  );
  return stamps.length === countOf(page.blocks, (block) => block.kind !== 'concealed');
}

interface ParsedPage {
  painting: Painting;
  structure: StructureNode | null;
}

async function parsePage(pdf: PDFDocumentProxy, number: number, overlays: Overlays): Promise<ParsedPage> {
  const page = await pdf.getPage(number);
  try {
    const painting = await paintPage(page, overlays);
    const isTagged = painting.words.some((word) => word.ink.marking.contentId !== undefined);
    const structure = isTagged ? await page.getStructTree().catch(() => null) : null;
    return { painting, structure };
  } finally {
    page.cleanup();
  }
}
