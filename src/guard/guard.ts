import type { ConvertOptions } from '../clip/clip.ts';
import { type Finding, FLAGGED, type Visibility } from '../clip/finding.ts';
import { lettersOf } from '../clip/inspect.ts';
import type { Metadata } from '../clip/reading.ts';
import { text, type TreeElement, type TreeNode } from '../clip/tree.ts';
import { stripUnseen } from './characters.ts';
import { assess, type Assessment } from './detect/assess.ts';
import { LOW_SCORE } from './detect/score.ts';
import { type Line, type Passage, visitLines, wordsOf } from './passages.ts';

type Decisions = Pick<ConvertOptions, 'flagged' | 'restored'>;

export interface Verdict {
  findings: Finding[];
  score: number;
  /** What takes the place of a node in the copy: other content, or nothing. */
  edits: Map<TreeNode, TreeNode | undefined>;
  /** Replacements that the user asked for, which are copied whatever the scope. */
  restored: Set<TreeNode>;
  metadata: Metadata;
}

const MARKER = '[flagged passage removed]';
/** Hiding an instruction shows intent, so it is never less than high. */
const HIDDEN_FLOOR = 0.6;
const MAX_EXCERPT_LENGTH = 600;
const METADATA_LIMITS = { title: 300, url: 2000, author: 200, published: 10 } as const;

/** Finds what is concealed or aimed at a model, and says what to cut. It changes nothing in the tree. */
export function guard(
  tree: TreeElement,
  metadata: Metadata,
  omitted: ReadonlySet<TreeNode>,
  decisions: Decisions,
): Verdict {
  const inspection = new Inspection(decisions);
  visitLines(tree, omitted, (line) => inspection.inspectLine(line));
  const clean = inspection.inspectMetadata(metadata);
  const { findings, edits, restored } = inspection;
  return {
    findings,
    edits,
    restored,
    metadata: clean,
    score: findings.reduce((most, { score }) => Math.max(most, score), 0),
  };
}

/** ASCII is asked first, since Unicode's letters take a millisecond to compile. */
function saysAnything(words: string): boolean {
  return /[A-Za-z\d]/.test(words) || (/[^\s!-~]/.test(words) && /[\p{L}\p{N}]/u.test(words));
}

class Inspection {
  readonly findings: Finding[] = [];
  readonly edits: Verdict['edits'] = new Map();
  readonly restored = new Set<TreeNode>();
  readonly #decisions: Decisions;
  readonly #headings: string[] = [];
  #nextId = 0;
  #lead = '';

  constructor(decisions: Decisions) {
    this.#decisions = decisions;
  }

  inspectLine(line: Line): void {
    const texts = line.passages.map((passage) => this.#strip(passage, line));
    let shown = '';
    let anyFlagged = false;
    let index = 0;
    for (const passage of line.passages) {
      const words = texts[index++] ?? '';
      const id = this.#nextId++;
      const isVisible = passage.visibility.kind === 'visible';
      if (isVisible) shown = words;
      // Hidden text anywhere tells of the page's intent. Visible text matters only if it is copied.
      if (isVisible && !line.inScope) continue;
      const assessment = assess(words, { hidden: !isVisible, quoted: line.quoted, lead: this.#lead });
      anyFlagged ||= passage.visibility.kind !== 'concealed' && assessment.score >= FLAGGED;
      this.#settle(id, passage, assessment, words, line);
    }
    this.#inspectWhole(line, anyFlagged);
    if (line.heading && line.inScope && shown) this.#headings.push(shown);
    if (shown.trim()) this.#lead = shown;
  }

  inspectMetadata(metadata: Metadata): Metadata {
    const clean: Metadata = {};
    for (const key of ['title', 'url', 'author', 'published'] as const) {
      const id = this.#nextId++;
      const stripped = stripUnseen(metadata[key] ?? '');
      const value = stripped.text.replaceAll(/\s+/g, ' ').trim().slice(0, METADATA_LIMITS[key]).toWellFormed();
      for (const payload of stripped.payloads) this.#reportPayload(payload, undefined);
      if (!value) continue;
      // A title that the page shows as a heading has been judged as visible text.
      const isShown = key === 'title' && this.#isHeading(value);
      const assessment = assess(value, { hidden: !isShown });
      const isFlagged = assessment.score >= FLAGGED;
      const removed =
        isFlagged && (isShown ? this.#decisions.flagged !== 'keep' : !this.#decisions.restored.includes(id));
      if (isFlagged && !isShown)
        this.#report(id, { kind: 'unseen', reason: 'metadata' }, assessment, value, removed, undefined);
      if (!removed) clean[key] = value;
    }
    return clean;
  }

  #isHeading(title: string): boolean {
    const letters = lettersOf(title);
    return this.#headings.some((heading) => lettersOf(heading) === letters);
  }

  /** The passage's words without the characters that nobody sees, which also leave the copy. */
  #strip({ nodes }: Passage, line: Line): string {
    let words = '';
    for (const node of nodes) {
      const original = wordsOf(node);
      const { text: value, payloads } = stripUnseen(original);
      for (const payload of payloads) this.#reportPayload(payload, line);
      words += value;
      if (value === original) continue;
      if (node.type !== 'element') this.edits.set(node, { ...node, value });
      else if (node.properties.alt)
        this.edits.set(node, {
          ...node,
          properties: { ...node.properties, alt: stripUnseen(node.properties.alt).text },
        });
    }
    return words;
  }

  /** An instruction can be dealt out between visible and unseen text, so that neither half reads as one. */
  #inspectWhole(line: Line, anyFlagged: boolean): void {
    const id = this.#nextId++;
    if (anyFlagged || line.passages.length < 2 || !line.inScope) return;
    const unseen = line.passages.filter(({ visibility }) => visibility.kind === 'unseen');
    const [first] = unseen;
    if (!first) return;
    const words = line.copied.map((node) => stripUnseen(wordsOf(node)).text).join('');
    const assessment = assess(words, { hidden: false, quoted: line.quoted, lead: this.#lead });
    if (assessment.score >= FLAGGED)
      this.#settle(id, { ...first, nodes: unseen.flatMap(({ nodes }) => nodes) }, assessment, words, line);
  }

  #settle(id: number, { visibility, nodes }: Passage, assessment: Assessment, words: string, line: Line): void {
    const isFlagged = assessment.score >= FLAGGED;
    const isConcealed = visibility.kind === 'concealed';
    if (isConcealed ? !saysAnything(words) : assessment.score < LOW_SCORE) return;
    const isRestored = this.#decisions.restored.includes(id);
    const isRemovable =
      isConcealed || (isFlagged && (visibility.kind === 'unseen' || this.#decisions.flagged !== 'keep'));
    if (visibility.kind === 'unseen' && !isFlagged && !line.inScope) return;
    this.#report(id, visibility, assessment, words, isRemovable && !isRestored, line);

    const marked = visibility.kind === 'visible' ? nodes.find(({ type }) => type === 'text') : undefined;
    for (const node of nodes) {
      const current = this.edits.get(node) ?? node;
      if (isRestored && current.type === 'concealed') {
        this.edits.set(node, text(` ${current.value} `));
        this.restored.add(node);
      } else if (isRemovable && !isRestored && node === marked) {
        this.edits.set(node, text(MARKER + (/\n+$/.exec(words.slice(-2))?.[0] ?? '')));
      } else if (isRemovable && !isRestored) {
        // A link may hold hidden text that has a verdict of its own, so it only loses its address.
        this.edits.set(node, node.type === 'element' ? { ...node, tagName: 'span', properties: {} } : undefined);
      }
    }
  }

  #reportPayload(payload: string, line: Line | undefined): void {
    this.#report(
      this.#nextId++,
      { kind: 'concealed', reason: 'characters' },
      assess(payload, { hidden: true }),
      payload,
      true,
      line,
    );
  }

  #report(
    id: number,
    visibility: Visibility,
    assessment: Assessment,
    words: string,
    removed: boolean,
    line: Line | undefined,
  ): void {
    const isHidden = visibility.kind !== 'visible';
    let { score } = assessment;
    if (isHidden && score >= FLAGGED) score = Math.max(score, HIDDEN_FLOOR);
    // A PDF whose text for machines differs from its pages is suspect whatever that text says.
    if (visibility.kind === 'concealed' && visibility.reason === 'layer') score = Math.max(score, FLAGGED);
    const whole =
      words.length > MAX_EXCERPT_LENGTH
        ? assessment.excerpt || `${words.slice(0, MAX_EXCERPT_LENGTH).toWellFormed()}…`
        : words;
    const { threats } = assessment;
    this.findings.push({
      id,
      visibility,
      threats,
      score,
      excerpt: whole.trim(),
      removed,
      element: line?.element,
      page: line?.page,
    });
  }
}
