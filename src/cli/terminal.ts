import { sourceAddress } from '../clip/address.ts';
import type { Summary } from '../export/summary.ts';
import { isAddress } from './input.ts';

export const EXIT = { done: 0, failed: 1, usage: 2, guard: 3 } as const;

const BASELINES = { html: "the page's HTML", 'select-all': 'select-all', 'plain-text': 'the plain text' };

/** Writes a line to stderr. A file's name or a page's title could hold codes that the terminal would obey. */
export function say(line: string): void {
  process.stderr.write(`${process.stderr.isTTY ? '\r\u001B[K' : ''}${line.replaceAll(/\p{Cc}/gu, ' ')}\n`);
}

export function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001B[K${done} of ${total}`);
}

/** A source as it may be shown or reported: an address loses its credentials and tokens. */
export function nameOf(source: string): string {
  return (isAddress(source) && sourceAddress(source)) || source;
}

export function formatTokens({ tokens, estimated }: { tokens: number; estimated: boolean }): string {
  return `${estimated ? 'about ' : ''}${tokens.toLocaleString('en')}`;
}

export function describeSavings(summary: Summary): string {
  const savings = summary.savings.map(
    ({ baseline, percent, tokens }) =>
      `${Math.abs(percent)}% ${summary.tokens > tokens ? 'more' : 'fewer'} than ${BASELINES[baseline]}`,
  );
  return [`${formatTokens(summary)} tokens`, ...savings].join(', ');
}

/** What the user should know. It names the kinds of finding and never their words, since a model may read it. */
export function cautionsOf({ warning, level, findings, incomplete, notes }: Summary): string[] {
  const threats = [...new Set(findings.flatMap((finding) => finding.threats))];
  return [
    ...(warning
      ? [`warning: prompt injection, level ${level}${threats.length > 0 ? ` (${threats.join(', ')})` : ''}. ${warning}`]
      : []),
    ...(incomplete ? [`incomplete: ${incomplete}`] : []),
    ...notes.map((note) => `note: ${note}`),
  ];
}
