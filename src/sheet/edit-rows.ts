import { readTable } from '../input/table';
import { fold } from '../input/text';
import { changesFor, type Cells, type Change, type Tab } from './tab';
import type { BookReader } from './workbook';

export interface RowEdit<H extends string> {
  /** What the row has in the tab's first column. Without it, or if no row has, the row is new. */
  readonly name?: string;
  readonly cells: Cells<H>;
}

/** Typing on someone's behalf: the changes that put these cells in a typed tab. */
export function rowEdits<H extends string>(
  book: BookReader,
  tab: Tab<H>,
  edits: readonly RowEdit<H>[],
): Change[] {
  const grid = book.grid(tab.key);
  const table = grid && readTable(grid, tab.columns, []);
  const [first] = tab.columns;
  if (!grid || !table || !first) return [];
  const rows = new Map(table.rows.map((row) => [fold(row.text(first.header)), row.number - 1]));
  const typed = tab.columns.map((column) => ({ ...column, drawn: false }));
  let end = grid.cells.length;
  const blank = Object.fromEntries(tab.columns.map(({ header }) => [header, ''])) as Cells<H>;
  return edits.flatMap(({ name, cells }) => {
    const row = name ? rows.get(fold(name)) : undefined;
    const given = changesFor(typed, table.columns, row ?? end++, cells);
    if (row !== undefined) return given;
    // A new row has its gaps written too, so that it takes one write and is never left half done.
    const taken = given.map(({ column }) => column);
    const gaps = changesFor(typed, table.columns, end - 1, blank).filter(
      ({ column }) =>
        column > Math.min(...taken) && column < Math.max(...taken) && !taken.includes(column),
    );
    return [...given, ...gaps];
  });
}

/** The changes that make these the tab's only rows. Columns of the user's own are left alone. */
export function replacingRows<H extends string>(
  book: BookReader,
  tab: Tab<H>,
  rows: readonly Cells<H>[],
): Change[] {
  const grid = book.grid(tab.key);
  const table = grid && readTable(grid, tab.columns, []);
  if (!table) return [];
  const blank = Object.fromEntries(tab.columns.map(({ header }) => [header, ''])) as Cells<H>;
  const typed = tab.columns.map((column) => ({ ...column, drawn: false }));
  const filled = (table.rows[table.rows.length - 1]?.number ?? 0) - table.headerRow - 1;
  return Array.from({ length: Math.max(rows.length, filled) }).flatMap((_, index) =>
    changesFor(typed, table.columns, table.headerRow + 1 + index, { ...blank, ...rows[index] }),
  );
}

/** The same for rows that have a lasting number. Where the user has columns of their own, each row stays beside its cells there. */
export function replacingNumbered<H extends string>(
  book: BookReader,
  tab: Tab<H>,
  number: H,
  rows: readonly Cells<H>[],
): Change[] {
  const grid = book.grid(tab.key);
  const table = grid && readTable(grid, tab.columns, []);
  if (!table) return [];
  const ours = [...table.columns.values()];
  const hasOwn = grid.cells
    .slice(table.headerRow + 1)
    .some((line) => line.some((cell, at) => cell !== '' && !ours.includes(at)));
  if (!hasOwn) return replacingRows(book, tab, rows);
  const places = new Map(
    table.rows.map((row) => [row.text(number), row.number - table.headerRow - 2]),
  );
  const placed: Cells<H>[] = Array.from(
    { length: grid.cells.length - table.headerRow - 1 },
    () => ({}),
  );
  for (const row of rows)
    placed[(row[number] ? places.get(String(row[number])) : undefined) ?? placed.length] = row;
  return replacingRows(book, tab, placed);
}
