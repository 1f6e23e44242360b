import { ClipError } from '../../clip/failure.ts';
import { hasText } from '../../clip/inspect.ts';
import type { Metadata } from '../../clip/reading.ts';
import { isHeading, textOf, type TreeElement } from '../../clip/tree.ts';
import { modelOf } from '../anydoc.ts';
import { omittedFrom } from '../omitted.ts';
import { Package } from '../package.ts';
import { resolvePath } from '../relationships.ts';
import { blocksOf } from '../tree.ts';
import { attribute, descendants, readXml } from '../xml.ts';
import type { Content } from './content.ts';

const ENCRYPTION = 'META-INF/encryption.xml';

/** Where a chapter has CSS. Its prose may be about CSS, and must not change. */
const STYLE = /<style\b[^<>]*>(?:<!\[CDATA\[|<!--)?[^<]*|<\w[^<>]*\sstyle\s*=[^<>]*>/g;
const HIDDEN_ATTRIBUTE = /(<\w+)(?=\s)(?=[^<>]*\shidden\s*=)([^<>]*)/g;

export function readEpub(bytes: Uint8Array): Content {
  const parts = Package.unzip(bytes);
  if (isEncrypted(parts)) throw new ClipError('file-encrypted');
  const metadata = metadataOf(parts);
  // Of the ways to hide an element, anydoc knows only `display: none`.
  parts.rewrite((content) => content.replaceAll(HIDDEN_ATTRIBUTE, hideByStyle));
  replaceCss(parts, /visibility\s*:\s*hidden/gi, 'display:none');
  const shown = blocksOf(modelOf(parts.toZip(), 'epub'));
  const hidesAnything = replaceCss(parts, /display\s*:\s*none/gi, 'color:inherit');
  const hidden = hidesAnything ? omittedFrom(shown, blocksOf(modelOf(parts.toZip(), 'epub'))) : [];
  return { blocks: [...withOneTitle(shown), ...hidden], metadata };
}

/** Books without DRM often have their fonts scrambled, and list those in the same place. */
function isEncrypted(parts: Package): boolean {
  const references = parts.has(ENCRYPTION) ? descendants(readXml(parts, ENCRYPTION), 'CipherReference') : [];
  return references.some((reference) => /\.(?:x?html?|xml)$/i.test(attribute(reference, 'URI') ?? ''));
}

function metadataOf(parts: Package): Metadata {
  const [rootFile] = descendants(readXml(parts, 'META-INF/container.xml'), 'rootfile');
  const book = readXml(parts, resolvePath('', attribute(rootFile, 'full-path') ?? ''));
  const valuesOf = (name: string): string[] => descendants(book, name).flatMap(({ textContent }) => textContent || []);
  const [title] = valuesOf('title');
  const author = valuesOf('creator').join(', ');
  return { ...(title && { title }), ...(author && { author }) };
}

/** anydoc puts the book's title first, and most books begin with it too. */
function withOneTitle(blocks: readonly TreeElement[]): readonly TreeElement[] {
  const [first, second] = blocks.filter(hasText);
  const isRepeated = first && second && isHeading(first) && textOf(first) === textOf(second);
  return isRepeated ? blocks.filter((block) => block !== second) : blocks;
}

function hideByStyle(_: string, start: string, attributes: string): string {
  return `${start} style="display:none"${attributes.replace(/\sstyle(?=\s*=)/, ' data-style')}`;
}

function replaceCss(parts: Package, declaration: RegExp, replacement: string): boolean {
  const edit = (css: string): string => css.replaceAll(declaration, replacement);
  return parts.rewrite((content, path) => (/\.css$/i.test(path) ? edit(content) : content.replaceAll(STYLE, edit)));
}
