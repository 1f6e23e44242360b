import type { Element } from '@xmldom/xmldom';
import { concealed, element, text, type TreeNode } from '../../clip/tree.ts';
import { modelOf } from '../anydoc.ts';
import { Package } from '../package.ts';
import { mainPart, pathsOf } from '../relationships.ts';
import { StandIns } from '../stand-ins.ts';
import { blocksOf } from '../tree.ts';
import { childrenOf, insertXml, readXml, wordsIn, writeXml } from '../xml.ts';
import type { Content } from './content.ts';
import { makePlain, UNREAD_MARKUP } from './docx-plain.ts';
import { Styles } from './docx-styles.ts';

/** A hidden run keeps these, since a field may begin in it and end in a run that is shown. */
const STRUCTURAL = new Set<string | null>(['rPr', 'fldChar', 'instrText']);

const SCRIPTS = new Map<string | undefined, string>([
  ['superscript', 'sup'],
  ['subscript', 'sub'],
]);

export function readDocx(bytes: Uint8Array): Content {
  const parts = Package.unzip(bytes);
  const main = mainPart(parts);
  const [stylesPath] = pathsOf(parts, main, 'styles');
  const styles = new Styles(stylesPath === undefined ? undefined : readXml(parts, stylesPath));
  const standIns = new StandIns();
  for (const path of new Set([main, ...pathsOf(parts, main, 'footnotes'), ...pathsOf(parts, main, 'endnotes')])) {
    const xml = parts.read(path);
    if (!styles.mayMarkRunsIn(xml) && !UNREAD_MARKUP.test(xml)) continue;
    const root = readXml(parts, path);
    makePlain(root);
    markRuns(root, styles, standIns);
    writeXml(parts, path, root);
  }
  return { blocks: blocksOf(modelOf(parts.toZip(), 'docx'), standIns) };
}

/** Puts stand-ins for hidden runs, and for raised and lowered ones, which anydoc would flatten so that 10⁶ reads 106. */
function markRuns(node: Element, styles: Styles, standIns: StandIns, paragraph?: Element, table?: Element): void {
  if (node.localName === 'r') {
    const content = childrenOf(node).filter(({ localName }) => !STRUCTURAL.has(localName));
    const replacement = styles.isHidden(node, paragraph, table)
      ? concealed(content.map(wordsIn).join(''), 'not-rendered')
      : scriptOf(styles.alignmentOf(node), content);
    if (replacement) return replaceContent(node, content, standIns.add(replacement));
  }
  for (const inner of childrenOf(node)) {
    markRuns(
      inner,
      styles,
      standIns,
      node.localName === 'p' ? node : paragraph,
      node.localName === 'tbl' ? node : table,
    );
  }
}

function scriptOf(alignment: string | undefined, content: readonly Element[]): TreeNode | undefined {
  const tagName = SCRIPTS.get(alignment);
  if (!tagName || !content.every(({ localName }) => localName === 't')) return undefined;
  return element(tagName, [text(content.map(wordsIn).join(''))]);
}

function replaceContent(run: Element, content: readonly Element[], value: string): void {
  if (content.length === 0) return;
  for (const node of content) run.removeChild(node);
  insertXml(run, `<t xmlns="${run.namespaceURI}">${value}</t>`);
}
