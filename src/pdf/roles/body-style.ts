import { paragraphsOf, type Page, type Style } from '../layout/blocks.ts';
import { commonest } from '../sequences.ts';

export const keyOfStyle = ({ font, size, colour, bold }: Style): string =>
  `${font} ${Math.round(size * 2)} ${colour} ${bold}`;

/** How most of the running text is set. */
export function bodyStyleOf(pages: Page[]): Style | undefined {
  const blocks = pages.flatMap(paragraphsOf);
  const outsideFigures = blocks.filter((block) => !block.inFigure);
  const lines = (outsideFigures.length > 0 ? outsideFigures : blocks).flatMap((block) => block.lines);
  const key = commonest(
    lines,
    (line) => keyOfStyle(line.style),
    (line) => line.text.length,
  );
  return lines.find((line) => keyOfStyle(line.style) === key)?.style;
}
