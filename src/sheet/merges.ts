// Merged cells read as empty and lose what is written to them, all but the top left one.
import { columnLetter, type Problem } from '../input/problem';
import { knownOf, mergedAt, mergesOn } from './facts';
import { layoutOf } from './layout';
import type { Change, Sheet, SheetReader, Tab } from './tab';
import type { BookReader } from './workbook';

type Range = GoogleAppsScript.Spreadsheet.Range;

const lastRow = (merge: Range): number => merge.getRow() + merge.getNumRows() - 1;
const lastColumn = (merge: Range): number => merge.getColumn() + merge.getNumColumns() - 1;

/** The row and the column count from 1. */
function covers(merge: Range, row: number, column: number): boolean {
  const [top, left] = [merge.getRow(), merge.getColumn()];
  const inside =
    row >= top && row <= lastRow(merge) && column >= left && column <= lastColumn(merge);
  return inside && (row > top || column > left);
}

function problemsOf(
  sheet: SheetReader | undefined,
  harms: (merge: Range) => boolean,
  merges = mergesOn,
): Problem[] {
  if (!sheet) return [];
  return merges(sheet)
    .filter(harms)
    .map((merge) => mergedAt(sheet, merge));
}

/** A merged title, or a merge that covers only the user's own columns, does no harm. */
export function mergesInTable(book: BookReader, tab: Tab): Problem[] {
  const { headerRow, columns } = layoutOf(book, tab);
  const width = Math.max(1, ...columns.map(({ index }) => index + 1));
  return problemsOf(
    book.sheet(tab.key),
    (merge) =>
      lastRow(merge) > headerRow + 1 &&
      columns.some(({ index }) => covers(merge, lastRow(merge), index + 1)),
    (sheet) =>
      knownOf(sheet).merges ?? sheet.getRange(`A:${columnLetter(width - 1)}`).getMergedRanges(),
  );
}

/** The merges that would swallow one of these changes. */
export function mergesInTheWay(book: BookReader, tab: Tab, changes: readonly Change[]): Problem[] {
  return problemsOf(book.sheet(tab.key), (merge) =>
    changes.some(({ row, column, value }) => value !== '' && covers(merge, row + 1, column + 1)),
  );
}

/** Google refuses to freeze a part of merged cells, so the tab then stays as it is. */
export function freezeRows(sheet: Sheet, rows: number): void {
  if (!mergesOn(sheet).some((it) => it.getRow() <= rows && lastRow(it) > rows))
    sheet.setFrozenRows(rows);
}

export function freezeColumns(sheet: Sheet, columns: number): void {
  if (!mergesOn(sheet).some((it) => it.getColumn() <= columns && lastColumn(it) > columns))
    sheet.setFrozenColumns(columns);
}
