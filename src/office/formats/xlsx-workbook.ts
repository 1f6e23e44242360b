import type { Document } from '@firecrawl/anydoc-wasm';
import { ClipError } from '../../clip/failure.ts';
import { hasText } from '../../clip/inspect.ts';
import { childElements, element, isHeading, textOf, type TreeElement } from '../../clip/tree.ts';
import { modelOf } from '../anydoc.ts';
import { BAND_LENGTH, MAX_CELLS } from '../limits.ts';
import type { Package } from '../package.ts';
import { listPathOf, mainPart, pathsOf, relationshipsOf } from '../relationships.ts';
import type { StandIns } from '../stand-ins.ts';
import { blocksOf } from '../tree.ts';
import { attribute, descendants, readXml } from '../xml.ts';
import { bandsOf, END_MARK } from './xlsx-bands.ts';
import { SharedStrings } from './xlsx-strings.ts';

/** Each visible sheet as a table, under its name if there are several. */
export function readWorkbook(parts: Package, standIns: StandIns): TreeElement[] {
  const main = mainPart(parts);
  const sheets = visibleSheets(parts, main);
  // Tick boxes are placed by a drawing, which cannot be cut into bands.
  if (parts.sizeOf(sheets) <= BAND_LENGTH || sheets.some((path) => hasControls(parts, path)))
    return blocksOf(modelOf(parts.toZip(), 'xlsx'), standIns);

  const [stringsPath] = pathsOf(parts, main, 'sharedStrings');
  const shared = new SharedStrings(stringsPath ? parts.read(stringsPath) : '');
  const common = [listPathOf(''), main, listPathOf(main), ...pathsOf(parts, main, 'styles')];
  // These parts are parsed again with each band, which must not cost more than the band does.
  const length = Math.max(BAND_LENGTH, parts.sizeOf(common));
  return sheets.flatMap((path) => {
    const models = bandsOf(parts.read(path), length).map((band) => {
      const { sheet, strings } = shared.narrowedTo(band);
      const workbook = parts.only(common);
      workbook.write(path, sheet);
      if (stringsPath) workbook.write(stringsPath, strings);
      return modelOf(workbook.toZip(), 'xlsx');
    });
    return sheetOf(models, standIns);
  });
}

function visibleSheets(parts: Package, main: string): string[] {
  const pathsById = new Map(relationshipsOf(parts, main).map(({ id, path }) => [id, path]));
  const paths = descendants(readXml(parts, main), 'sheet')
    .filter((sheet) => !/hidden/i.test(attribute(sheet, 'state') ?? ''))
    .flatMap((sheet) => pathsById.get(attribute(sheet, 'id') ?? '') ?? []);
  return [...new Set(paths)].filter((path) => parts.has(path));
}

function hasControls(parts: Package, sheet: string): boolean {
  return relationshipsOf(parts, sheet).some(({ type }) => type === 'ctrlProp');
}

function sheetOf(bands: Iterable<Document>, standIns: StandIns): TreeElement[] {
  let name: TreeElement | undefined;
  const rows: TreeElement[] = [];
  let cells = 0;
  for (const band of bands) {
    const table = band.blocks.at(-1)?.table;
    if (table && rows.length > 0) table.headerRows = 0;
    cells += table?.grid.flat().length ?? 0;
    if (cells > MAX_CELLS) throw new ClipError('file-too-large');
    for (const block of blocksOf(band, standIns)) {
      if (isHeading(block)) name = block;
      else for (const row of childElements(block)) if (textOf(row) !== END_MARK) rows.push(row);
    }
  }
  if (!rows.some(hasText)) return [];
  dropMargin(rows);
  return [...(name ? [name] : []), element('table', rows)];
}

/** The bands keep their empty columns at the left, where a sheet's titles are looked for. */
function dropMargin(rows: readonly TreeElement[]): void {
  const margin = rows.reduce((least, row) => {
    const first = childElements(row).findIndex((cell) => hasText(cell) || cell.properties.colSpan);
    return first < 0 ? least : Math.min(least, first);
  }, Infinity);
  for (const row of rows) row.children.splice(0, margin);
}
