import type { TreeElement } from '../../clip/tree.ts';
import { isReply } from '../idioms/replies.ts';
import type { Part } from './outline.ts';

/** What markup can say that a part of the page is for, as bits of a set. */
export const Landmark = {
  main: 1 << 0,
  article: 1 << 1,
  navigation: 1 << 2,
  aside: 1 << 3,
  header: 1 << 4,
  footer: 1 << 5,
  form: 1 << 6,
  dialog: 1 << 7,
  figure: 1 << 8,
  quotation: 1 << 9,
  item: 1 << 10,
  disclosure: 1 << 11,
  hidden: 1 << 12,
  reply: 1 << 13,
  log: 1 << 14,
} as const;

/** The landmarks that stand beside the content. */
export const MARGINS = Landmark.navigation | Landmark.aside | Landmark.footer | Landmark.dialog;

const BY_TAG = new Map<string, number>([
  ['main', Landmark.main],
  ['article', Landmark.article],
  ['nav', Landmark.navigation],
  ['aside', Landmark.aside],
  ['header', Landmark.header],
  ['footer', Landmark.footer],
  ['form', Landmark.form],
  ['label', Landmark.form],
  ['dialog', Landmark.dialog],
  ['figure', Landmark.figure],
  ['blockquote', Landmark.quotation],
  ['li', Landmark.item],
  ['dl', Landmark.item],
  ['details', Landmark.disclosure],
]);

const BY_ROLE = new Map<string | undefined, number>([
  ['main', Landmark.main],
  ['article', Landmark.article],
  ['navigation', Landmark.navigation],
  ['menu', Landmark.navigation],
  ['menubar', Landmark.navigation],
  ['complementary', Landmark.aside],
  ['banner', Landmark.header],
  ['contentinfo', Landmark.footer],
  ['search', Landmark.form],
  ['dialog', Landmark.dialog],
  ['alertdialog', Landmark.dialog],
  ['tabpanel', Landmark.disclosure],
  ['log', Landmark.log],
]);

/** The landmarks that a part itself is, whatever it lies in. */
export function landmarksOf({ elements }: Part): number {
  return elements.reduce((found, node) => found | landmarksOfElement(node), 0);
}

function landmarksOfElement(node: TreeElement): number {
  const { role, ariaHidden } = node.properties;
  return (
    (BY_TAG.get(node.tagName) ?? 0) |
    (BY_ROLE.get(role) ?? 0) |
    (ariaHidden ? Landmark.hidden : 0) |
    (isReply(node) ? Landmark.reply : 0)
  );
}
