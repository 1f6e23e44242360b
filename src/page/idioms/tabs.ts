import { hasClass, shortText } from '../../clip/inspect.ts';
import { element, find, findAll, type TreeElement } from '../../clip/tree.ts';

/** Every tab's panel is in the copy, so each label moves from the row of tabs to the head of its panel. */
export function tabs(root: TreeElement): void {
  const search = (parent: TreeElement, ancestors: readonly TreeElement[]): void => {
    const around = [parent, ...ancestors.slice(0, 2)];
    for (const node of parent.children) {
      if (node.type !== 'element') continue;
      if (node.properties.role === 'tablist' || hasClass(node, /tabbed-labels|nav-tabs|tabs?-(?:list|nav)\b/))
        label(node, around);
      search(node, around);
    }
  };
  search(root, []);
}

function label(row: TreeElement, ancestors: readonly TreeElement[]): void {
  const labels = findAll(
    row,
    ({ tagName, properties }) => properties.role === 'tab' || /^(?:label|button|a)$/.test(tagName),
  );
  if (labels.length < 2 || labels.some((tab) => shortText(tab, 80) === undefined) || find(row, isPanel)) return;
  const panels = ancestors
    .map((outer) => panelsIn(outer, row).slice(0, labels.length))
    .find(({ length }) => length === labels.length);
  for (const [index, panel] of panels?.entries() ?? []) {
    const tab = labels[index];
    if (!tab) continue;
    panel.children.unshift(element('p', [element('strong', tab.children)]));
    tab.children = [];
  }
}

function isPanel(node: TreeElement): boolean {
  return node.properties.role === 'tabpanel' || hasClass(node, /(?:^|\s)(?:tabbed-block|tab-pane|tab-panel)(?:\s|$)/);
}

/** The panels that follow a row of tabs, up to the next such row. */
function panelsIn(outer: TreeElement, row: TreeElement): TreeElement[] {
  const parts = findAll(outer, (node) => node === row || node.properties.role === 'tablist' || isPanel(node));
  const following = parts.slice(parts.indexOf(row) + 1);
  const end = following.findIndex((node) => !isPanel(node));
  return following.slice(0, end === -1 ? undefined : end);
}
