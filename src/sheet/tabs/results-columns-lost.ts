// A typed column of Results that was deleted comes back, with all that is known of what it held.

import { textOf } from '../../input/row';
import { findHeader, type Grid } from '../../input/table';
import { listed, Names } from '../../input/text';
import type { Problem } from '../../input/problem';
import type { BookingEdit, Desk } from '../../league/games/desk';
import { spokenOf } from '../../league/games/game';
import { parseGameId } from '../../league/journal/game-ids';
import type { League } from '../../league/journal/league';
import { learn, maxRows } from '../facts';
import type { Workbook } from '../workbook';
import { bookingChanges, RESULTS } from './results';
import { RESULTS_COLUMNS, type ResultsHeader } from './results-columns';
import { optionally } from '../parts';

const TYPED = RESULTS_COLUMNS.filter((it) => 'open' in it).map(({ header }) => header);

/** Where a lost column belongs, unless a column that we do not know may be it under another name. */
function placeFor(grid: Grid, header: ResultsHeader): { row: number; column: number } | null {
  const { row, found } = findHeader(grid, RESULTS_COLUMNS);
  if (found.has(header) || found.size < RESULTS_COLUMNS.length / 2) return null;
  const order = RESULTS_COLUMNS.map((it) => it.header);
  const indexes = (headers: ResultsHeader[]): number[] =>
    headers.flatMap((it) => found.get(it) ?? []);
  const column = (indexes(order.slice(0, order.indexOf(header))).pop() ?? -1) + 1;
  const [next = 0] = indexes(order.slice(order.indexOf(header)));
  const ours = indexes(order);
  const isStrange = (at: number): boolean =>
    !ours.includes(at) && grid.cells.slice(row + 1).some((line) => textOf(line[at]) !== '');
  const others = (grid.cells[row] ?? []).filter((_, at) => !ours.includes(at)).map(textOf);
  const renamed =
    isStrange(column) || isStrange(next - 1) || new Names(others.filter(Boolean)).nearest(header);
  return renamed ? null : { row, column };
}

/** Gives the headers that it brought back, each over an empty column. */
export function restoreColumns(book: Workbook): ResultsHeader[] {
  return TYPED.filter((header) => {
    const [sheet, grid] = [book.sheet(RESULTS.key), book.grid(RESULTS.key)];
    const place = grid && placeFor(grid, header);
    if (!sheet || !place) return false;
    const column = Math.max(1, place.column);
    sheet.insertColumnsAfter(column, 1);
    learn(sheet, { columns: undefined, merges: undefined, rules: undefined });
    // A new column takes after its neighbour, whose dropdown and plain text are not for VP.
    optionally(`the format of ${header}`, () =>
      sheet
        .getRange(1, column + 1, maxRows(sheet), 1)
        .setDataValidation(null)
        .setNumberFormat('General'),
    );
    book.forget(RESULTS.key);
    book.change(RESULTS.key, [{ row: place.row, column, value: header, typed: true }]);
    return true;
  });
}

/** Fills them in from the Journal and from agreed scores, and names the games of which nothing was kept. */
export function refillColumns(
  book: Workbook,
  league: League,
  desk: Desk,
  headers: readonly ResultsHeader[],
): Problem[] {
  const grid = book.grid(RESULTS.key);
  if (!grid) return [];
  const { row: headerRow, found } = findHeader(grid, RESULTS_COLUMNS);
  const games = new Map(league.cycles.flatMap((it) => it.games).map((it) => [it.id, it]));
  const rows = desk.results().filter(({ id, misplaced }) => id !== '' && !misplaced);
  const edits = rows.map(({ id, row }): BookingEdit => {
    const game = games.get(id);
    return {
      row,
      booking: game ? { ...game, score: game } : { score: spokenOf(league, id).final },
    };
  });
  const known = bookingChanges(grid, league, edits);
  const columns = headers.map((header) => found.get(header)?.[0] ?? 0);
  book.change(
    RESULTS.key,
    known.filter(({ column }) => columns.includes(column)),
  );
  return headers.map((header, index) => {
    const column = columns[index] ?? 0;
    const kept = known.filter((it) => it.column === column).map(({ row }) => row + 1);
    const lost = rows
      .filter(({ id, row }) => parseGameId(id)?.cycle === league.cycle && !kept.includes(row))
      .map(({ id }) => id);
    const rest =
      lost.length > 0
        ? `Whatever was typed in it for ${listed(lost)} is lost: type it again.`
        : 'Nothing that counts is lost.';
    return {
      where: grid.where(headerRow, column),
      cause: `${header} had been deleted. It is back, filled in for the games that are recorded. ${rest}`,
    };
  });
}
