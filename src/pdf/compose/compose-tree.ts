import { concealed, element, type TreeElement } from '../../clip/tree.ts';
import type { Page, TableBlock, TextBlock } from '../layout/blocks.ts';
import { flowOf, type FlowItem } from './flow.ts';
import { inlineOf } from './inline.ts';
import { learnJoints, type JointOf } from './line-ends.ts';
import { listingOf } from './listing.ts';
import { ListNester, markerOf } from './lists.ts';
import { withTablesJoined } from './long-tables.ts';

export function composeTree(pages: Page[], markPages: boolean): TreeElement {
  return treeOf(flowOf(withTablesJoined(pages), markPages), learnJoints(pages));
}

/** A tree for each page, in which nothing is joined to another page. */
export function composePages(pages: Page[]): TreeElement[] {
  const jointOf = learnJoints(pages);
  return pages.map((page) => treeOf(flowOf([page], pages.length > 1), jointOf));
}

function treeOf(flow: FlowItem[], jointOf: JointOf): TreeElement {
  const root = element('div');
  const nester = new ListNester(root);
  for (const item of flow) {
    if (item.kind === 'page-break') nester.addOutside(element('page-break', [], { page: item.page }));
    else if (item.kind === 'concealed') nester.addAside(element('p', [concealed(item.text, item.reason)]));
    else if (item.kind === 'table') nester.addOutside(tableOf(item, jointOf));
    else addText(item, nester, jointOf);
  }
  return root;
}

function addText(block: TextBlock, nester: ListNester, jointOf: JointOf): void {
  const { role, lines } = block;
  if (role.name === 'heading') return nester.addOutside(element(`h${role.level}`, inlineOf(lines, jointOf)));
  if (role.name === 'code') return nester.addOutside(listingOf(lines));
  if (role.name === 'note') {
    return nester.addOutside(element('note', inlineOf(lines, jointOf, role.marker.length), { note: role.id }));
  }
  const marker = markerOf(block);
  const paragraph = element('p', inlineOf(lines, jointOf, marker?.length));
  if (marker) nester.addItem(block, marker, paragraph);
  else nester.addParagraph(block, paragraph);
}

function tableOf({ rows, headerRows }: TableBlock, jointOf: JointOf): TreeElement {
  const rowElements = rows.map((cells, index) => {
    const tagName = index < headerRows ? 'th' : 'td';
    return element(
      'tr',
      cells.map(({ lines, colSpan, rowSpan }) => element(tagName, inlineOf(lines, jointOf), { colSpan, rowSpan })),
    );
  });
  return element('table', rowElements);
}
