// Headers that were deleted or renamed on a tab that people type on.

import type { Problem } from '../input/problem';
import { textOf } from '../input/row';
import { findHeader, isEmptyCell, readTable, type Grid } from '../input/table';
import { quoted } from '../input/text';
import type { League } from '../league/journal/league';
import { learn } from './facts';
import { optionally } from './parts';
import { tableOf, type Tab, type Value } from './tab';
import { rowBelowSealBox } from './tabs/seal-box';
import type { BookReader, Workbook } from './workbook';

/** Whether a value that the league knows stands in another column than its usual one. */
function hasMovedColumn(lines: Grid['cells'], known: readonly Value[][]): boolean {
  const texts = lines.map((line) => line.map(textOf));
  const pairs = known.map((row) => {
    const name = String(row[0]);
    const line = texts.find(([first]) => first === name) ?? texts.find((it) => it.includes(name));
    return { row, line };
  });
  const fits = (usual: number, at: number): number =>
    pairs.filter(({ row, line }) => row[usual] !== '' && String(row[usual]) === line?.[at]).length;
  return !!known[0]?.some((_, usual) =>
    texts[0]?.some((__, at) => fits(usual, at) > fits(usual, usual)),
  );
}

/** Puts a deleted header row back, unless the columns are seen not to be in their usual order. */
export function restoreHeaderRow(book: Workbook, tab: Tab, league: League): void {
  const [sheet, grid] = [book.sheet(tab.key), book.grid(tab.key)];
  // In a wide table, one cell may read like a header by chance.
  const chance = tab.columns.length > 4 ? 1 : 0;
  if (!sheet || !grid || findHeader(grid, tab.columns).found.size > chance) return;
  const top = rowBelowSealBox(grid);
  const filled = grid.cells.map((line) => line.filter((cell) => !isEmptyCell(cell)).length);
  // A row with one cell above the table is a title.
  const first = Math.max(
    top,
    filled.findIndex((count, row) => row >= top && count > 1),
  );
  const lines = grid.cells.slice(first);
  const isUsed = (from: number): boolean =>
    lines.some((line) => !line.slice(from).every(isEmptyCell));
  const usual = tab.columns.filter(({ onDemand }) => !onDemand);
  const columns = isUsed(usual.length) ? tab.columns : usual;
  const [headers = [], ...known] = tableOf(columns, tab.seed?.(league) ?? []);
  if (isUsed(columns.length) || hasMovedColumn(lines, known)) return;
  const cleared = first > top && filled[first - 1] === 0;
  const row = cleared ? first - 1 : first;
  if (!cleared && filled[row]) book.insertRows(tab.key, row, 1);
  book.change(
    tab.key,
    headers.map((value, column) => ({ row, column, value, typed: true })),
  );
  // A new row takes the dropdowns of the row below it.
  optionally('a header without dropdowns', () =>
    sheet.getRange(row + 1, 1, 1, headers.length).setDataValidation(null),
  );
  learn(sheet, { headerRestored: true });
}

/**
 * A column that a tab can do without must not take its cells away in silence. It is missed if the
 * league has `recorded` values in it, or if a column of another name has cells in its place.
 */
export function lostColumn(book: BookReader, tab: Tab, recorded?: League): Problem[] {
  const grid = book.grid(tab.key);
  const table = grid && readTable(grid, tab.columns, []);
  if (!table) return [];
  const { columns, headerRow, rows } = table;
  const ours = [...columns.values()];
  return tab.columns
    .flatMap(({ header, drawn, offered, onDemand }, index) => {
      if (drawn || columns.has(header)) return [];
      const before = tab.columns.slice(0, index).flatMap((it) => columns.get(it.header) ?? []);
      const at = (before.pop() ?? -1) + 1;
      // Files, and tabs that never had the column, may have any other there.
      const renamed =
        book.has(tab.key) &&
        !(offered ?? onDemand) &&
        !ours.includes(at) &&
        rows.some(({ number }) => !isEmptyCell(grid.cells[number - 1]?.[at]));
      if (!renamed && !(recorded && tab.seed?.(recorded).some((row) => row[header]))) return [];
      const advice = renamed
        ? `If it is the one headed ${quoted(textOf(grid.cells[headerRow]?.[at]))}, type its header again. If not, add a column headed ${header}, which may stay empty.`
        : 'Put the header back; to do without it, empty its cells.';
      const cause = `No column is headed ${header} any more. ${advice}`;
      return { where: grid.where(headerRow, renamed ? at : 0), cause };
    })
    .slice(0, 1);
}
