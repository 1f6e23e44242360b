import { toFailure } from '../../clip/failure.ts';
import { isHeading, type TreeElement } from '../../clip/tree.ts';
import { omittedFrom } from '../omitted.ts';
import { Package } from '../package.ts';
import { hiddenBlock } from '../words.ts';
import type { Content } from './content.ts';
import { withTitlesApart } from './sheet.ts';
import { readWorkbook } from './xlsx-workbook.ts';

/** The attribute that hides a row, a column or a sheet. A sheet can be too large for a DOM. */
const HIDING =
  /(<(?:\w+:)?(?:row|col|sheet)(?=\s)[^<>]*?)\s(?:hidden|state)\s*=\s*["'](?:1|true|hidden|veryHidden)["']/g;

export function readXlsx(bytes: Uint8Array): Content {
  const parts = Package.unzip(bytes);
  const shown = readWorkbook(parts);
  const hidesAnything = parts.rewrite((xml) => xml.replaceAll(HIDING, '$1'));
  const hidden = hidesAnything ? hiddenCells(parts, shown) : [];
  return {
    blocks: [...shown.flatMap((block) => (block.tagName === 'table' ? withTitlesApart(block) : block)), ...hidden],
  };
}

function hiddenCells(revealed: Package, shown: readonly TreeElement[]): TreeElement[] {
  try {
    return omittedFrom(withoutNames(shown), withoutNames(readWorkbook(revealed)));
  } catch (error) {
    if (toFailure(error).code !== 'file-too-large') throw error;
    return [hiddenBlock('(Hidden cells, too many to read.)')];
  }
}

/** anydoc names the sheets only when there are several, so a visible sheet's name could pass for hidden text. */
function withoutNames(blocks: readonly TreeElement[]): TreeElement[] {
  return blocks.filter((block) => !isHeading(block));
}
