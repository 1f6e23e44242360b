import type { Element } from '@xmldom/xmldom';
import { ClipError } from '../../clip/failure.ts';
import { shownIn } from '../../clip/symbol-fonts.ts';
import { concealed, element, find, text, type TreeElement, type TreeNode } from '../../clip/tree.ts';
import { modelOf } from '../anydoc.ts';
import { Package } from '../package.ts';
import { mainPart, relationshipsOf } from '../relationships.ts';
import { StandIns } from '../stand-ins.ts';
import { blocksOf } from '../tree.ts';
import { hiddenBlock, textsOf } from '../words.ts';
import { attribute, child, childrenOf, descendants, flag, insertXml, readXml, wordsIn, writeXml } from '../xml.ts';
import type { Content } from './content.ts';

export function readPptx(bytes: Uint8Array): Content {
  const parts = Package.unzip(bytes);
  const standIns = new StandIns();
  const paths = slidePaths(parts);
  const hiddenPages = new Set<number | undefined>();
  for (const [index, path] of paths.entries()) {
    const slide = readXml(parts, path);
    const shapes = child(slide, 'cSld', 'spTree');
    if (!shapes) throw new ClipError('file-damaged', `${path} is not a slide`);
    if (flag(slide, 'show') === false) hiddenPages.add(index + 1);
    markShapes(shapes, standIns);
    markRuns(shapes, standIns);
    const start = standIns.add(element('page-break', [], { page: index + 1 }));
    insertXml(shapes, textBox(shapes, start), shapes.firstChild);
    writeXml(parts, path, slide);
  }

  const blocks = slidesOf(blocksOf(modelOf(parts.toZip(), 'pptx'), standIns)).flatMap(({ start, content }) => [
    ...(paths.length > 1 ? [start] : []),
    ...(hiddenPages.has(start.properties.page)
      ? [hiddenBlock(content.flatMap(textsOf).join(''))]
      : content.map((block) => (block.tagName === 'blockquote' ? speakerNotes(block) : block))),
  ]);
  return { blocks, pageCount: paths.length };
}

function slidePaths(parts: Package): string[] {
  const main = mainPart(parts);
  const pathsById = new Map(relationshipsOf(parts, main).map(({ id, path }) => [id, path]));
  const list = child(readXml(parts, main), 'sldIdLst');
  // An entry has two attributes named `id`, and the one with a prefix is the relationship's.
  const ids = (list ? childrenOf(list) : []).flatMap(({ attributes }) =>
    Array.from(attributes).filter(({ localName, prefix }) => localName === 'id' && prefix),
  );
  return [...new Set(ids.flatMap(({ value }) => pathsById.get(value) ?? []))];
}

/** Puts a stand-in for each shape or group that is hidden in the selection pane. */
function markShapes(parent: Element, standIns: StandIns): void {
  for (const shape of childrenOf(parent)) {
    if (flag(child(childrenOf(shape)[0], 'cNvPr'), 'hidden')) {
      insertXml(parent, textBox(parent, standIns.add(concealed(wordsIn(shape), 'not-rendered'))), shape);
      parent.removeChild(shape);
    } else markShapes(shape, standIns);
  }
}

/** Spells out symbols, and puts stand-ins for raised and lowered runs. */
function markRuns(shapes: Element, standIns: StandIns): void {
  for (const run of descendants(shapes, 'r')) {
    const rise = Number.parseInt(attribute(child(run, 'rPr'), 'baseline') ?? '0', 10);
    const words = child(run, 't');
    if (!words) continue;
    const fontOf = (kind: string): string | undefined => attribute(child(run, 'rPr', kind), 'typeface');
    // The symbol font is for the private use area only.
    const shown = wordsIn(words).replaceAll(/(\p{Co}+)|\P{Co}+/gu, (piece, signs?: string) =>
      shownIn((signs && fontOf('sym')) || fontOf('latin'), piece),
    );
    words.textContent = rise ? standIns.add(element(rise > 0 ? 'sup' : 'sub', [text(shown)])) : shown;
  }
}

function textBox({ ownerDocument }: Element, value: string): string {
  const presentation = ownerDocument?.documentElement?.namespaceURI ?? '';
  const drawing = presentation.replace('presentationml', 'drawingml');
  const paragraph = `<p xmlns="${drawing}"><pPr><buNone/></pPr><r><t>${value}</t></r></p>`;
  return `<sp xmlns="${presentation}"><txBody>${paragraph}</txBody></sp>`;
}

/** anydoc runs the slides together. Each begins at the block that holds its page break. */
function slidesOf(blocks: readonly TreeElement[]): { start: TreeElement; content: TreeElement[] }[] {
  const slides: ReturnType<typeof slidesOf> = [];
  for (const block of blocks) {
    const start = find(block, ({ tagName }) => tagName === 'page-break');
    if (start) slides.push({ start, content: [] });
    else slides.at(-1)?.content.push(block);
  }
  return slides;
}

/** anydoc gives a slide's notes as a quotation. An audience does not see them, so they go if the guard flags them. */
function speakerNotes(notes: TreeElement): TreeElement {
  const unseen = (node: TreeNode): TreeNode => {
    if (node.type === 'element') return { ...node, children: node.children.map(unseen) };
    return node.type === 'text' ? text(node.value, 'panel') : node;
  };
  return element('div', [element('p', [text('Notes:')]), ...notes.children.map(unseen)]);
}
