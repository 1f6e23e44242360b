import { toFailure } from '../../clip/failure.ts';
import { isHeading, type TreeElement } from '../../clip/tree.ts';
import { omittedFrom } from '../omitted.ts';
import { Package } from '../package.ts';
import { StandIns } from '../stand-ins.ts';
import { hiddenBlock } from '../words.ts';
import type { Content } from './content.ts';
import { withTitlesApart } from './sheet.ts';
import { madePlain } from './xlsx-plain.ts';
import { readWorkbook } from './xlsx-workbook.ts';

/** The attribute that hides a row, a column or a sheet. A sheet can be too large for a DOM. */
const HIDING =
  /(<(?:\w+:)?(?:row|col|sheet)(?=\s)[^<>]*?)\s(?:hidden|state)\s*=\s*["'](?:1|true|hidden|veryHidden)["']/g;
/** The number format that shows nothing for any value. */
const BLANK_FORMAT = 'formatCode=";;;"';

export function readXlsx(bytes: Uint8Array): Content {
  const parts = Package.unzip(bytes);
  const standIns = new StandIns();
  parts.rewrite((xml) => madePlain(xml, standIns));
  const shown = readWorkbook(parts, standIns);
  const hidesAnything = parts.rewrite((xml) =>
    xml.replaceAll(HIDING, '$1').replaceAll(BLANK_FORMAT, 'formatCode="General"'),
  );
  const hidden = hidesAnything ? hiddenCells(parts, standIns, shown) : [];
  return {
    blocks: [...shown.flatMap((block) => (block.tagName === 'table' ? withTitlesApart(block) : block)), ...hidden],
  };
}

function hiddenCells(revealed: Package, standIns: StandIns, shown: readonly TreeElement[]): TreeElement[] {
  try {
    return omittedFrom(withoutNames(shown), withoutNames(readWorkbook(revealed, standIns)));
  } catch (error) {
    if (toFailure(error).code !== 'file-too-large') throw error;
    return [hiddenBlock('(Hidden cells, too many to read.)')];
  }
}

/** anydoc names the sheets only when there are several, so a visible sheet's name could pass for hidden text. */
function withoutNames(blocks: readonly TreeElement[]): TreeElement[] {
  return blocks.filter((block) => !isHeading(block));
}
