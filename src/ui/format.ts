import { nameOf, t } from '../browser/i18n.ts';
import type { Gap } from '../clip/reading.ts';
import type { Count } from '../tokens/count.ts';

export function formatNumber(value: number): string {
  return value.toLocaleString(t('language'));
}

export function formatCount({ tokens, estimated }: Count): string {
  return (estimated ? '≈' : '') + formatNumber(tokens);
}

export function describeGap(gap: Gap): string {
  return nameOf('gap', gap.kind, 'pages' in gap ? gap.pages : '');
}
