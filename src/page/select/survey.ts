import { lettersOf, textStart } from '../../clip/inspect.ts';
import { landmarksOf } from './landmarks.ts';
import { linkShare } from './measure.ts';
import { hasTag, inherit, type Outline, outermost, type Part } from './outline.ts';
import { namesOf, wordsOf } from './terms.ts';

/** An outline, and all that can be said of it without a model. */
export interface Survey extends Outline {
  /** The start of each block's text. */
  openings: string[];
  /** The terms of each part's markup, and of each block's text. */
  names: string[][];
  words: string[][];
  /** The landmarks that a part is or lies in. */
  landmarks: (part: Part) => number;
  /** A number that parts share when the same tags and classes lead to them, as to the prices of a grid of products. */
  kin: (part: Part) => number;
  /** The block that gives the page's title. */
  title: Part | undefined;
  /** The part in which prose lies thickest. */
  core: Part;
}

const OPENING_LENGTH = 100;

export function surveyOf(outline: Outline, title = ''): Survey {
  const openings = outline.blocks.map(({ elements }) =>
    textStart(elements[0], OPENING_LENGTH).slice(0, OPENING_LENGTH),
  );
  return {
    ...outline,
    openings,
    names: namesOf(outline.parts),
    words: openings.map(wordsOf),
    landmarks: inherit(outline, 0, (part, outer) => outer | landmarksOf(part)),
    kin: kinIn(outline),
    title: titleBlock(outline, openings, title),
    core: coreOf(outline),
  };
}

function kinIn(outline: Outline): (part: Part) => number {
  const paths = new Map<string, number>();
  return inherit(outline, 0, (part, outer) => {
    const {
      tagName,
      properties: { className },
    } = outermost(part);
    // Later classes and numbers mostly tell one item from the next: "post odd", "post-17".
    const kind = className ? /^\s*[^\s\d]*/.exec(className)?.[0] : '';
    return paths.getOrInsert(`${outer} ${tagName} ${kind}`, paths.size + 1);
  });
}

function titleBlock({ blocks }: Outline, openings: readonly string[], title: string): Part | undefined {
  const letters = lettersOf(title.slice(0, OPENING_LENGTH));
  const headings = blocks.filter(({ measures }) => measures.headings > 0);
  const agreeing = headings.filter(({ start }) => lettersOf(openings[start] ?? '') === letters);
  const isFirstRank = (block: Part): boolean => hasTag(block, 'h1');
  return agreeing.find(isFirstRank) ?? agreeing[0] ?? headings.find(isFirstRank);
}

/** Each paragraph counts for the three parts around it, and most for the nearest, as in Readability. */
function coreOf({ root, parts, blocks }: Outline): Part {
  const credit = new Float64Array(parts.length);
  for (const { parent, measures } of blocks) {
    const worth = Math.min(measures.prose, 500);
    for (let [part, level] = [parent, 1]; part && level <= 3; part = part.parent, level++) {
      credit[part.index] = (credit[part.index] ?? 0) + worth / level;
    }
  }
  const worthOf = ({ index, measures }: Part): number => (credit[index] ?? 0) * (1 - linkShare(measures));
  return parts.reduce((best, part) => (worthOf(part) > worthOf(best) ? part : best), root);
}
