import { OPS, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { commonest } from '../sequences.ts';
import { applyAnnotations, isAppearanceRead } from './annotations.ts';
import { describeFont, type Font, type LoadedFont } from './font.ts';
import { toMatrix } from './matrix.ts';
import { operatorHandlers, type Resources } from './operators.ts';
import type { Overlays } from './overlays.ts';
import { Painter } from './painter.ts';
import type { Painting } from './painting.ts';

type OperatorList = Awaited<ReturnType<PDFPageProxy['getOperatorList']>>;

/** What the page paints, turned so that most of its text runs from left to right. */
export async function paintPage(page: PDFPageProxy, overlays: Overlays): Promise<Painting> {
  const operators = await page.getOperatorList();
  const annotations = await overlays.annotationsOf(page);
  const fonts = await loadFonts(page, operators);
  const resources: Resources = {
    font: (id) => fonts.get(id) ?? describeFont({}),
    isSwitchedOn: (group) => overlays.isSwitchedOn(group),
  };
  const unread = new Set(annotations.filter((annotation) => !isAppearanceRead(annotation)).map(({ id }) => id));

  const paint = (rotation: number): Painting => {
    const { transform, width, height } = page.getViewport({ scale: 1, rotation });
    const painter = new Painter(toMatrix(transform), { left: 0, top: 0, right: width, bottom: height });
    const handlers = operatorHandlers(painter, resources);
    let skipping = false;
    for (const [index, operator] of operators.fnArray.entries()) {
      const args: never[] = operators.argsArray[index] ?? [];
      if (operator === OPS.beginAnnotation) skipping = unread.has(String(args[0]));
      if (!skipping) handlers[operator]?.(...args);
    }
    painter.inferImage();
    applyAnnotations(painter.painting, annotations, toMatrix(transform));
    return painter.painting;
  };

  const painting = paint(page.rotate);
  const quarterTurns = commonest(
    painting.words,
    ({ ink }) => Math.round(ink.angle / 90) % 4,
    ({ text }) => text.length,
  );
  return quarterTurns ? paint(page.rotate + 360 - 90 * quarterTurns) : painting;
}

/** A font can reach this thread after the operators that use it. */
async function loadFonts(page: PDFPageProxy, { fnArray, argsArray }: OperatorList): Promise<Map<string, Font>> {
  const fonts = new Map<string, Font>();
  for (const [index, operator] of fnArray.entries()) {
    if (operator !== OPS.dependency) continue;
    const id: string = argsArray[index][0];
    if (fonts.has(id) || !/^g_d\d+_f/.test(id)) continue;
    const loaded = await new Promise<LoadedFont | null>((resolve) => page.commonObjs.get(id, resolve));
    fonts.set(id, describeFont(loaded ?? {}));
  }
  return fonts;
}
