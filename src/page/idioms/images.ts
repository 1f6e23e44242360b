import { hasClass, isTag, lettersOf, textStart } from '../../clip/inspect.ts';
import { text, type TreeElement } from '../../clip/tree.ts';

const SAYS_NOTHING =
  /^(?:(?:an? |the )?(?:image|img|photo|picture|pic|icon|thumbnail|banner|figure|screenshot|placeholder|spacer|undefined|null|alt)[\s\d_-]*|.*\b(?:logo|icon|avatar|profile (?:picture|photo|image))|(?:avatar|logo)\b.*|\S+\.(?:png|jpe?g|gif|webp|avif|svg)|\S*[_-]\S*[_-]\S*)$/i;
/** Digits count as parts of emoji, hence the look ahead. `\p{RGI_Emoji}` is exact, but slow to compile and to run. */
const EMOJI = /^(?![\d#*]+$)[\p{Extended_Pictographic}\p{Emoji_Component}]+$/u;
const CONTEXT_LENGTH = 600;
const MAX_ALT_LENGTH = 1000;

/** Marks the images whose alt text says nothing new, and turns a picture of an emoji back into the emoji. */
export function images(root: TreeElement, title: string): void {
  judgeImages(root, [], new Set([lettersOf(title)]));
}

/** `said` has the letters of the title, and of each alt text that has been kept. */
function judgeImages(parent: TreeElement, ancestors: TreeElement[], said: Set<string>): void {
  ancestors.push(parent);
  for (const node of parent.children) {
    if (node.type !== 'element') continue;
    if (node.tagName === 'img') judge(node, ancestors, said);
    else judgeImages(node, ancestors, said);
  }
  ancestors.pop();
}

function judge(image: TreeElement, ancestors: readonly TreeElement[], said: Set<string>): void {
  const alt = image.properties.alt?.trim().slice(0, MAX_ALT_LENGTH);
  if (!alt) return;
  if (EMOJI.test(alt) || (hasClass(image, /emoji|smilie/) && alt.length < 30)) {
    Object.assign(image, { tagName: 'span', properties: {}, children: [text(alt, 'alt')] });
    return;
  }
  // In a table, the same tick or flag means something in each cell.
  const cells = ancestors.filter((outer) => isTag(outer, 'td', 'th'));
  const isNews =
    cells.length > 0
      ? !isSaidNearby(alt, cells)
      : isWorthSaying(alt, image) && !said.has(lettersOf(alt)) && !isSaidNearby(alt, ancestors);
  if (isNews) said.add(lettersOf(alt));
  else image.properties.decorative = true;
}

function isWorthSaying(alt: string, { properties }: TreeElement): boolean {
  // An icon's name is mostly that of a button, unless it gives a figure, as a rating does.
  if (properties.src === undefined && !/\d/.test(alt) && alt.length < 20) return false;
  return alt.length > 100 || (!SAYS_NOTHING.test(alt) && lettersOf(alt).length > 2);
}

function isSaidNearby(alt: string, ancestors: readonly TreeElement[]): boolean {
  const texts = ancestors
    .slice(-4)
    .toReversed()
    .values()
    .map((outer) => (outer.children.length > 12 ? '' : textStart(outer, CONTEXT_LENGTH)));
  const nearby = (texts.find((value) => value.length >= alt.length / 2) ?? '').toLowerCase();
  const words = alt.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.length > 0 && words.filter((word) => nearby.includes(word)).length >= words.length * 0.7;
}
