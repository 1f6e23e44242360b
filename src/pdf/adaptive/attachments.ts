import { PDFDict, PDFHexString, PDFName, PDFString, type PDFDocument, type PDFObject } from '@cantoo/pdf-lib';
import { ATTACHMENT_NAMES } from '../layer/names.ts';
import { arrayAt, dictionaryAt } from './objects.ts';

/** Removes the layers that other programs attach. pdf-lib's `detach` knows only a flat list of names. */
export function dropAttachedLayers({ catalog, context }: PDFDocument): void {
  const dropped = new Set<PDFObject | undefined>();
  const nodes = new Set([dictionaryAt(dictionaryAt(catalog, 'Names'), 'EmbeddedFiles')]);
  for (const node of nodes) {
    for (const kid of arrayAt(node, 'Kids')?.asArray() ?? []) nodes.add(context.lookupMaybe(kid, PDFDict));
    const pairs = arrayAt(node, 'Names');
    if (!pairs) continue;
    for (let index = pairs.size() - 2; index >= 0; index -= 2) {
      const file = pairs.lookup(index + 1);
      const fileNames = file instanceof PDFDict ? ['F', 'UF'].map((key) => file.lookup(PDFName.of(key))) : [];
      if (![pairs.lookup(index), ...fileNames].some(namesLayer)) continue;
      dropped.add(file);
      pairs.remove(index + 1);
      pairs.remove(index);
    }
  }
  const associated = arrayAt(catalog, 'AF')?.asArray();
  if (associated)
    catalog.set(PDFName.of('AF'), context.obj(associated.filter((file) => !dropped.has(context.lookup(file)))));
}

function namesLayer(name: PDFObject | undefined): boolean {
  return (name instanceof PDFString || name instanceof PDFHexString) && ATTACHMENT_NAMES.has(name.decodeText());
}
