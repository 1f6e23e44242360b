import { Landmark } from './landmarks.ts';
import { addMeasures, linkShare, type Measures, noMeasures, ratio } from './measure.ts';
import { ancestorOf, hasTag, holds, inherit, type Part, summing } from './outline.ts';
import type { Survey } from './survey.ts';
import { type Columns, join, type Table, tabulate } from './table.ts';
import { type Lexicon, weigh } from './terms.ts';

export interface Lexicons {
  names: Lexicon;
  words: Lexicon;
}

/** What the lexicons make of a part's markup, and of the text that it opens with. */
interface Terms {
  names: (part: Part) => number;
  words: (part: Part | undefined) => number;
}

type Describer = (part: Part) => number[];

const BLOCK_KINDS = new Map(
  ['p', 'pre', 'table', 'li', 'dd', 'dt', 'figcaption', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag, at) => [tag, at]),
);
/** A distance from the title that stands for a page without one. */
const NO_TITLE = -1000;
const LANDMARKS = Object.values(Landmark);

/** Describes each block by itself, its neighbours and the parts around it. Any change here needs a new model. */
export function describeBlocks(survey: Survey, lexicons: Lexicons): Table {
  const { blocks, parts } = survey;
  const nameScores = survey.names.map((names) => weigh(names, lexicons.names));
  const wordScores = survey.words.map((words) => weigh(words, lexicons.words));
  const terms: Terms = {
    names: ({ index }) => nameScores[index] ?? 0,
    words: (part) => (part && wordScores[part.start]) ?? 0,
  };
  const looks = tabulate(blocks, appearance(survey, terms));
  const surroundings = tabulate(parts, surrounding(survey, terms));
  const own = [content, repetition(survey), setting(survey, terms), landmarked(survey), position(survey, terms)];
  return join(blocks.length, [
    ...own.map((describe): Columns => [tabulate(blocks, describe), (block) => block]),
    ...[0, -1, 1].map((step): Columns => [looks, (block) => block + step]),
    ...[1, 2, 3].map((level): Columns => [surroundings, (block) => ancestorOf(blocks[block], level)?.index]),
  ]);
}

/** What is worth knowing of a block's neighbours too. */
function appearance({ openings }: Survey, terms: Terms): Describer {
  return (block) => [
    block.measures.size,
    linkShare(block.measures),
    BLOCK_KINDS.get(block.elements[0].tagName) ?? -1,
    terms.names(block),
    terms.words(block),
    Number(/(?:…|\.\.\.)\]?$/.test(openings[block.start]?.slice(-4) ?? '')),
  ];
}

function content({ measures, elements }: Part): number[] {
  const { size } = measures;
  return [
    measures.links,
    measures.anchored / size,
    measures.emphasised / size,
    measures.code / size,
    measures.digits / size,
    measures.commas / size,
    measures.stops,
    measures.prices,
    measures.images,
    elements.length,
    Number(elements[0].properties.className !== undefined),
  ];
}

/** Templates repeat themselves: the same words in several places, and the same markup around different words. */
function repetition({ root, blocks, openings, kin }: Survey): Describer {
  const sayings = Map.groupBy(blocks, ({ start }) => openings[start]);
  const families = new Map<number, { members: number; measures: Measures }>();
  for (const block of blocks) {
    const family = families.getOrInsertComputed(kin(block), () => ({ members: 0, measures: noMeasures() }));
    family.members++;
    addMeasures(family.measures, block.measures);
  }
  return (block) => {
    const echoes = sayings.get(openings[block.start]) ?? [block];
    const { members, measures } = families.get(kin(block)) ?? { members: 1, measures: block.measures };
    return [
      echoes.length,
      Number(echoes[0] !== block),
      members,
      measures.size / members,
      ratio(measures.prose, root.measures.prose),
      measures.size / root.measures.size,
      linkShare(measures),
    ];
  };
}

/** What the markup of all the parts around a block says of it. */
function setting(survey: Survey, terms: Terms): Describer {
  const { root, blocks, landmarks } = survey;
  const worst = inherit(survey, 0, (part, outer) => Math.min(outer, terms.names(part)));
  const best = inherit(survey, 0, (part, outer) => Math.max(outer, terms.names(part)));
  const total = inherit(survey, 0, (part, outer) => outer + terms.names(part));
  // A name such as "has-sidebar" on a part that holds most of the page says nothing against its text.
  const worstOfLesser = inherit(survey, 0, (part, outer) =>
    part.measures.prose * 2 > root.measures.prose ? 0 : Math.min(outer, terms.names(part)),
  );
  const proseIn = (landmark: number): number => {
    const prose = summing(blocks, (block) => (landmarks(block) & landmark ? block.measures.prose : 0));
    return ratio(prose(root), root.measures.prose);
  };
  const [inMain, inArticle] = [proseIn(Landmark.main), proseIn(Landmark.article)];
  const bestOnPage = blocks.reduce((most, block) => Math.max(most, best(block)), 0);

  return (block) => [
    worst(block),
    best(block),
    bestOnPage - best(block),
    total(block),
    worstOfLesser(block),
    inMain,
    inArticle,
    root.measures.prose,
  ];
}

/** A column for each landmark. */
function landmarked({ landmarks }: Survey): Describer {
  const rows = new Map<number, number[]>();
  const rowOf = (found: number): number[] => LANDMARKS.map((landmark) => found & landmark);
  return (block) => rows.getOrInsertComputed(landmarks(block), rowOf);
}

/** Where a block stands. Distances are measured in prose, so that it matters little which menus are open. */
function position(survey: Survey, terms: Terms): Describer {
  const { root, blocks, core, title = root } = survey;
  const prose = summing(blocks, ({ measures }) => measures.prose);
  const share = (start: number, end: number): number => ratio(prose({ start, end }), root.measures.prose);
  const sharedWith = (other: Part): ((part: Part) => Part) =>
    inherit(survey, root, (part, outer) => (holds(part, other) ? part : outer));
  const [withTitle, withCore] = [sharedWith(title), sharedWith(core)];
  const depth = inherit(survey, 0, (_, outer) => outer + 1);
  let heading: Part | undefined;
  const headings = blocks.map((block) => (block.measures.headings > 0 ? (heading = block) : heading));

  return (block) => [
    share(0, block.start),
    prose({ start: block.end, end: root.end }),
    title === root ? NO_TITLE : block.start - title.start,
    share(title.start, block.start),
    share(withTitle(block).start, withTitle(block).end),
    depth(block) - depth(withTitle(block)),
    depth(title) - depth(withTitle(block)),
    share(core.start, core.end),
    block.start < core.start ? block.start - core.start : Math.max(0, block.end - core.end),
    depth(block) - depth(withCore(block)),
    depth(core) - depth(withCore(block)),
    terms.words(headings[block.start]),
    block.start - (headings[block.start]?.start ?? 0),
    ratio(block.start - (block.parent ?? root).start, (block.parent ?? root).end - (block.parent ?? root).start),
  ];
}

/** What is worth knowing of a part that a block lies in. */
function surrounding({ root, parts, kin }: Survey, terms: Terms): Describer {
  const families = Map.groupBy(parts, kin);
  return (part) => {
    const { measures } = part;
    const blockCount = part.end - part.start;
    return [
      measures.size,
      measures.size / blockCount,
      ratio(measures.prose, root.measures.prose),
      measures.prose / measures.size,
      linkShare(measures),
      measures.links / blockCount,
      measures.images / blockCount,
      measures.buttons / blockCount,
      measures.headings / blockCount,
      measures.prices / blockCount,
      part.children.length,
      families.get(kin(part))?.length ?? 1,
      Number(hasTag(part, 'ul', 'ol')),
      terms.names(part),
      terms.words(part),
    ];
  };
}
