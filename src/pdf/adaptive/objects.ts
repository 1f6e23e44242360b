import { PDFArray, PDFDict, PDFName, PDFRef, PDFStream, type PDFContext, type PDFObject } from '@cantoo/pdf-lib';

/** Every dictionary, array, stream and reference that the trailer leads to. */
export function reachableObjects(context: PDFContext): Set<PDFObject> {
  const found = new Set<PDFObject>();
  const add = (object: PDFObject | undefined): void => {
    const leadsOn =
      object instanceof PDFRef ||
      object instanceof PDFDict ||
      object instanceof PDFArray ||
      object instanceof PDFStream;
    if (leadsOn) found.add(object);
  };
  const { Root, Info, ID } = context.trailerInfo;
  for (const root of [Root, Info, ID]) add(root);
  // The loop also visits what is added during it.
  for (const object of found) {
    if (object instanceof PDFRef) add(context.lookup(object));
    else if (object instanceof PDFStream) add(object.dict);
    else if (object instanceof PDFDict) object.values().forEach(add);
    else if (object instanceof PDFArray) object.asArray().forEach(add);
  }
  return found;
}

/** pdf-lib saves every object that it has parsed, so a replaced layer would stay in the file. */
export function dropUnreachable(context: PDFContext): void {
  const reachable = reachableObjects(context);
  for (const [ref] of context.enumerateIndirectObjects()) if (!reachable.has(ref)) context.delete(ref);
}

/** The dictionary under a key. pdf-lib's own look-ups throw if a file has something else there. */
export function dictionaryAt(parent: PDFDict | undefined, key: string): PDFDict | undefined {
  const value = parent?.lookup(PDFName.of(key));
  return value instanceof PDFDict ? value : undefined;
}

export function arrayAt(parent: PDFDict | undefined, key: string): PDFArray | undefined {
  const value = parent?.lookup(PDFName.of(key));
  return value instanceof PDFArray ? value : undefined;
}
