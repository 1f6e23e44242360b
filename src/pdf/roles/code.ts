import { paragraphsOf, type Page, type Style } from '../layout/blocks.ts';

/** Signs of a program, which tell it from a letter or a court filing that is typed in a fixed-width font. */
const CODE_PUNCTUATION = /[{}=<>_\\]|;$|\w\(/;

/** Marks the blocks that are set in a fixed-width font. */
export function markCode(pages: Page[], body: Style): void {
  for (const block of pages.flatMap(paragraphsOf)) {
    const { lines } = block;
    if (block.inFigure || !lines.every((line) => line.style.monospace)) continue;
    const isAddress = lines.length === 1 && /^(?:<?https?:|www\.)\S+$|^[^=]*@[\w.-]+\.[a-z]{2,}$/.test(lines[0].text);
    const isTyped =
      body.monospace && 4 * lines.filter((line) => CODE_PUNCTUATION.test(line.text)).length < lines.length;
    const isList = lines.every((line) => line.text.startsWith('•'));
    if (!isList && !isAddress && !isTyped) block.role = { name: 'code' };
  }
}
