import type { Clip } from '../clip/clip.ts';
import type { OutputOptions } from '../clip/output.ts';
import { fieldsOf, frontMatter } from './front-matter.ts';

/** The Markdown copy. It is on the way to the clipboard, so it needs neither a Markdown parser nor a tokenizer. */
export function plainOutput(clip: Clip, options: OutputOptions): string {
  return joinSections(options.prompt.trim(), frontMatter(fieldsOf(clip, options.frontMatter)), clip.markdown);
}

/** A text file of the sections that are not empty, with a blank line between them. */
export function joinSections(...sections: string[]): string {
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
