import {
  ParseSpeeds,
  PDFDict,
  PDFName,
  PDFRawStream,
  PDFRef,
  type PDFContext,
  type PDFDocument,
  type PDFObject,
  type PDFPage,
} from '@cantoo/pdf-lib';
import { contentStreamsOf, decodeContent } from '../layer/content.ts';
import { ACTUAL_TEXT } from '../layer/marked-content.ts';
import { dropAttachedLayers } from './attachments.ts';
import { addCarrierFont, CARRIER_FONT, carrierOf } from './carrier.ts';
import { maskable, masked } from './mask.ts';
import { arrayAt, dictionaryAt, dropUnreachable, reachableObjects } from './objects.ts';

/** Makes extractors read each page as its Markdown, in place of what it draws and of any earlier layer. */
export async function writeLayer(pdf: PDFDocument, markdownOfPages: readonly string[]): Promise<Uint8Array> {
  const { context } = pdf;
  const pages = pdf.getPages();
  if (pages.length !== markdownOfPages.length) throw new Error('The pages cannot be counted.');
  dropAttachedLayers(pdf);
  maskSharedObjects(context, new Set(pages.flatMap(appearancesOf)));

  const font = context.register(context.obj(CARRIER_FONT));
  for (const [index, page] of pages.entries()) {
    // The carrier comes first, where the page's own content has not yet changed the graphics state.
    const parts = [carrierOf(page, markdownOfPages[index] ?? ''), masked(decodeContent(contentStreamsOf(page.node)))];
    page.node.set(PDFName.Contents, context.obj(parts.map((part) => context.register(context.flateStream(part)))));
    addCarrierFont(page, font);
  }
  dropUnreachable(context);
  return pdf.save({ addDefaultPage: false, objectsPerTick: ParseSpeeds.Fast, updateFieldAppearances: false });
}

/** Forms and patterns are drawn inside a page's mask. Annotations are drawn after it, and so need their own. */
function maskSharedObjects(context: PDFContext, appearances: ReadonlySet<PDFObject>): void {
  for (const object of reachableObjects(context)) {
    // Structure elements and named properties have replacement text too.
    if (object instanceof PDFDict) object.delete(ACTUAL_TEXT);
    if (!(object instanceof PDFRef)) continue;
    const stream = context.lookup(object);
    if (!(stream instanceof PDFRawStream && (appearances.has(stream) || isDrawing(stream)))) continue;
    const content = decodeContent([stream]);
    const needsMask = appearances.has(stream) && /\b(?:BT|Do)\b/.test(content);
    const changed = needsMask ? masked(content) : maskable(content);
    if (changed !== content) context.assign(object, withContent(stream, changed));
  }
}

function isDrawing({ dict }: PDFRawStream): boolean {
  return dict.lookup(PDFName.of('Subtype')) === PDFName.of('Form') || dict.has(PDFName.of('PatternType'));
}

/** A tick box has an appearance for each of its states. */
function appearancesOf({ node }: PDFPage): PDFObject[] {
  return (arrayAt(node, 'Annots')?.asArray() ?? []).flatMap((entry) => {
    const annotation = node.context.lookup(entry);
    const normal = annotation instanceof PDFDict ? dictionaryAt(annotation, 'AP')?.lookup(PDFName.of('N')) : undefined;
    return normal instanceof PDFDict
      ? normal.values().flatMap((state) => node.context.lookup(state) ?? [])
      : (normal ?? []);
  });
}

function withContent({ dict }: PDFRawStream, content: string): PDFRawStream {
  dict.delete(PDFName.of('DecodeParms'));
  dict.set(PDFName.of('Filter'), PDFName.of('FlateDecode'));
  return PDFRawStream.of(dict, dict.context.flateStream(content).contents);
}
