import { textOf } from '../input/row';
import { findHeader, type Grid } from '../input/table';
import { maxRows } from './facts';
import type { Tab, TabColumn } from './tab';
import type { BookReader, Workbook } from './workbook';

export interface Placed extends TabColumn {
  /** Counted from 0, like `headerRow`. */
  readonly index: number;
}

/** Where a tab's header and columns are today. */
export interface Layout {
  readonly headerRow: number;
  readonly columns: readonly Placed[];
}

export function isBlank(grid: Grid | undefined): boolean {
  return !grid || grid.cells.every((line) => line.every((cell) => textOf(cell) === ''));
}

export function layoutOf(book: BookReader, tab: Tab): Layout {
  const grid = tab.draw ? undefined : book.grid(tab.key);
  if (!grid)
    return { headerRow: 0, columns: tab.columns.map((column, index) => ({ ...column, index })) };
  const { row, found } = findHeader(grid, tab.columns);
  const columns = tab.columns.flatMap((column) =>
    (found.get(column.header) ?? []).slice(0, 1).map((index) => ({ ...column, index })),
  );
  return { headerRow: row, columns };
}

/** The cells below the header of a column, or of `width` columns from there. */
export function bodyOf(
  book: Workbook,
  tab: Tab,
  { headerRow }: Layout,
  { index }: Pick<Placed, 'index'>,
  width = 1,
): GoogleAppsScript.Spreadsheet.Range[] {
  const sheet = book.sheet(tab.key);
  const rows = (sheet ? maxRows(sheet) : 0) - headerRow - 1;
  return sheet && rows > 0 ? [sheet.getRange(headerRow + 2, index + 1, rows, width)] : [];
}
