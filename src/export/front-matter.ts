import { stringify } from 'yaml';
import type { Clip } from '../clip/clip.ts';
import { noticesOf } from './notices.ts';

/** The clip's Markdown under its front matter. */
export function withFrontMatter(clip: Clip): string {
  const fields = { ...clip.metadata, ...noticesOf(clip) };
  if (Object.keys(fields).length === 0) return `${clip.markdown}\n`;
  return `---\n${stringify(fields, { lineWidth: 0, blockQuote: false })}---\n\n${clip.markdown}\n`;
}
