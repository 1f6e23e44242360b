import type { Page } from '../layout/blocks.ts';
import { bodyStyleOf } from './body-style.ts';
import { markCode } from './code.ts';
import { markFootnotes } from './footnotes.ts';
import { markHeadings } from './headings.ts';
import type { Outline } from './outline.ts';
import { markRunningHeads } from './running-heads.ts';

/** Gives blocks the roles that only a comparison with the whole document shows. Each step leaves fewer paragraphs. */
export function assignRoles(pages: Page[], outline: Outline): void {
  const body = bodyStyleOf(pages);
  if (!body) return;
  markRunningHeads(pages, body);
  markFootnotes(pages, body);
  markHeadings(pages, body, outline);
  markCode(pages, body);
}
