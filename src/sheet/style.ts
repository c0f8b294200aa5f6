import { columnLetter } from '../input/problem';
import { inkOn } from '../league/setup/colours';
import { maxColumns, wholeOf } from './facts';
import type { Sheet } from './tab';

export const INK = '#22262e';
/** The header of a column that the add-on fills in, on a tab where people type. */
export const DRAWN_HEADER = '#5a6270';

export const TYPED_CELL = '#fffbe8';
export const SETTLED_CELL = '#eceef1';
export const GOOD = '#17693f';
export const BAD = '#b3261e';

type Cells = GoogleAppsScript.Spreadsheet.Range | GoogleAppsScript.Spreadsheet.RangeList;

/** Rows and columns count from 1. */
export type Area = readonly [row: number, column: number, rows: number, columns: number];

/** So that one call formats them all. */
export const rangesOn = (sheet: Sheet, areas: readonly Area[]): Cells[] => {
  const a1 = ([row, column, rows, columns]: Area): string =>
    `${columnLetter(column - 1)}${row}:${columnLetter(column + columns - 2)}${row + rows - 1}`;
  return areas.length > 0 ? [sheet.getRangeList(areas.map(a1))] : [];
};

export function styleHeader(cells: Cells, colour = INK): void {
  cells.setBackground(colour).setFontColor(inkOn(colour)).setFontWeight('bold');
}

/** What every tab has, if its header is in the first row. */
export function styleSheet(sheet: Sheet): void {
  wholeOf(sheet).setWrap(true).setVerticalAlignment('top');
  styleHeader(sheet.getRange(1, 1, 1, maxColumns(sheet)));
  sheet.setFrozenRows(1);
}
