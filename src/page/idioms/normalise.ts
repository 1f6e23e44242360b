import type { TreeElement } from '../../clip/tree.ts';
import { buttons } from './buttons.ts';
import { callouts } from './callouts.ts';
import { chat } from './chat.ts';
import { codeBlock } from './code-block.ts';
import { codeGutter } from './code-gutter.ts';
import { codeScripts } from './code-scripts.ts';
import { cssGrid } from './css-grid.ts';
import { headings } from './headings.ts';
import { images } from './images.ts';
import { labels } from './labels.ts';
import { lists } from './lists.ts';
import { math } from './math.ts';
import { notes } from './notes.ts';
import { paragraphs } from './paragraphs.ts';
import { phrases } from './phrases.ts';
import { replies } from './replies.ts';
import { roles } from './roles.ts';
import { rows } from './rows.ts';
import { stacks } from './stacks.ts';
import { tableLayout } from './table-layout.ts';
import { tableRows } from './table-rows.ts';
import { tabs } from './tabs.ts';
import { thumbnails } from './thumbnails.ts';

/** Rewrites one idiom of the web, in place, as the plain markup that it stands for. */
type Idiom = (root: TreeElement, title: string) => void;

/** In order: code before tables, since a listing may be one; lists before phrases, which would write out their ticks. */
const IDIOMS: readonly Idiom[] = [
  stacks,
  math,
  labels,
  roles,
  codeGutter,
  codeScripts,
  codeBlock,
  cssGrid,
  tableRows,
  tableLayout,
  notes,
  tabs,
  headings,
  buttons,
  callouts,
  chat,
  replies,
  lists,
  phrases,
  images,
  thumbnails,
  rows,
  paragraphs,
];

export function normalise(root: TreeElement, title: string): void {
  for (const idiom of IDIOMS) idiom(root, title);
}
