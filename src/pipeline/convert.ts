import type { Clip, ConvertOptions } from '../clip/clip.ts';
import { ClipError } from '../clip/failure.ts';
import { levelOf, reaches } from '../clip/finding.ts';
import { hasText } from '../clip/inspect.ts';
import type { Gap, Reading } from '../clip/reading.ts';
import { find, type TreeElement, visit } from '../clip/tree.ts';
import { guard } from '../guard/guard.ts';
import { writeMarkdown } from '../markdown/write.ts';
import { cut } from './cut.ts';
import { omittedBy } from './scope.ts';
import { headWithTitle } from './title.ts';

/** Makes a Clip of a Reading, for every source and every face of the product. */
export function convert(reading: Reading, options: ConvertOptions): Clip {
  const omitted = omittedBy(reading, options);
  const verdict = guard(reading.tree, reading.metadata, omitted, options);
  const { metadata, findings, score } = verdict;
  const tree = cut(reading.tree, omitted, verdict);
  const gaps = gapsOf(reading, tree, options);

  if (!hasText(tree)) {
    // A scope that holds nothing gives way to a wider one, since a little clutter is better than no copy.
    if (omitted.size > 0 && (options.scope !== 'page' || options.rules))
      return convert(reading, { ...options, rules: false, scope: options.scope === 'selection' ? 'auto' : 'page' });
    if (!find(tree, ({ properties }) => Boolean(properties.alt) && !properties.decorative)) throw whyEmpty(gaps);
  }
  if (reading.kind === 'page' && options.scope !== 'selection' && metadata.title) headWithTitle(tree, metadata.title);
  const warns = reaches(levelOf(score), options.warnAt);
  return { markdown: writeMarkdown(tree, options), metadata, scope: options.scope, gaps, findings, score, warns };
}

function gapsOf(reading: Reading, tree: TreeElement, { scope }: ConvertOptions): Gap[] {
  const gaps = new Map(scope === 'selection' ? [] : reading.gaps.map((gap) => [gap.kind, gap]));
  visit(tree, ({ properties: { gap } }) => {
    if (gap) gaps.set(gap, { kind: gap });
  });
  return [...gaps.values()];
}

function whyEmpty(gaps: readonly Gap[]): ClipError {
  if (gaps.some(({ kind }) => kind === 'frame')) return new ClipError('only-frame');
  return new ClipError(gaps.some(({ kind }) => kind === 'canvas') ? 'only-canvas' : 'empty');
}
