// Which rows of Results anyone may type in, and which are in sight.

import { same } from '../input/data';
import { runsOf } from '../input/lists';
import type { Grid } from '../input/table';
import type { Desk } from '../league/games/desk';
import { cycleOfGame, type League } from '../league/journal/league';
import type { PartKind } from '../league/text/owed-text';
import { isPostponed } from '../rules/results';
import { knownOf, maxRows, protectionOn } from './facts';
import { formatParts } from './format';
import type { Part } from './parts';
import { layoutOf } from './layout';
import { rangesOn, SETTLED_CELL, TYPED_CELL, type Area } from './style';
import { RESULTS } from './tabs/results';
import { idOf, resultsTable, waivedRows } from './tabs/results-reader';
import type { Workbook } from './workbook';

type Run = readonly [first: number, last: number];

/** Rows count from 1. */
export interface Arrangement {
  readonly rows: number;
  /** Only the League Master can change these. */
  readonly settled: readonly Run[];
  /** Those of earlier cycles than the last to be revealed. */
  readonly hidden: readonly Run[];
}

function wanted(league: League, desk: Desk, grid: Grid | undefined, rows: number): Arrangement {
  const waived = [...waivedRows(league, (grid && resultsTable(grid, []))?.rows ?? [])].map(
    (it) => ({ id: idOf(it), row: it.number, misplaced: false }),
  );
  const games = [...desk.results(), ...waived].flatMap(({ id, row, misplaced }) => {
    const cycle = cycleOfGame(league, id);
    const waits = isPostponed(cycle?.games.find((it) => it.id === id));
    return cycle && !misplaced && !waits ? { row, cycle, id } : [];
  });
  const runs = (all: typeof games): Run[] => runsOf(all.map(({ row }) => row));
  return {
    rows,
    settled: runs(
      games.filter(({ cycle, id }) => cycle.end ?? cycle.games.some((it) => it.id === id)),
    ),
    hidden: runs(games.filter(({ cycle }) => cycle.number < league.cycles.length)),
  };
}

/** Whether each row of `before` is among those of `now`, so that none has to be painted open again. */
const onlyGrew = (before: readonly Run[] | undefined, now: readonly Run[]): boolean =>
  !!before?.every(([first, last]) => now.some(([from, to]) => from <= first && last <= to));

/**
 * Each part does only what differs from `last`. They come after the rows are drawn, and `done` is told
 * how those then are.
 */
export function arrangingParts(
  book: Workbook,
  league: League,
  desk: () => Desk,
  last: Arrangement | undefined,
  done: (now: Arrangement) => void,
): Part[] {
  const sheet = book.sheet(RESULTS.key);
  if (!sheet) return [];
  let now: Arrangement | undefined;
  const resized = (): boolean => maxRows(sheet) !== last?.rows;
  const part = (kind: PartKind, show: (now: Arrangement, top: number) => void): Part => ({
    tab: RESULTS,
    kind,
    show() {
      const { headerRow, columns } = layoutOf(book, RESULTS);
      now ??= wanted(league, desk(), book.grid(RESULTS.key), maxRows(sheet));
      if (columns.length === 0 || now.rows < headerRow + 2) return;
      done(now);
      show(now, headerRow + 2);
    },
  });
  const typedCells = (runs: readonly Run[]): Area[] => {
    const open = layoutOf(book, RESULTS).columns.filter((it) => it.open);
    return runs.flatMap(([first, end]) =>
      runsOf(open.map(({ index }) => index + 1)).map(([left, right]): Area => [
        first,
        left,
        end - first + 1,
        right - left + 1,
      ]),
    );
  };
  const openRows = ({ settled, rows }: Arrangement, top: number): Run[] =>
    [top, ...settled.map(([, end]) => end + 1)]
      .map((first, index): Run => [first, (settled[index]?.[0] ?? rows + 1) - 1])
      .filter(([first, end]) => first <= end);
  const moved = (now: Arrangement): boolean => resized() || !same(now.settled, last?.settled);
  return [
    ...formatParts(book, [RESULTS], league).map((it) => ({
      ...it,
      show: () => resized() && it.show(),
    })),
    part('locks', (now, top) => {
      if (moved(now))
        protectionOn(sheet).setUnprotectedRanges(
          typedCells(openRows(now, top)).map((it) => sheet.getRange(...it)),
        );
    }),
    part('colours', (now, top) => {
      if (!moved(now)) return;
      if (resized() || !onlyGrew(last?.settled, now.settled))
        for (const range of rangesOn(sheet, typedCells(openRows(now, top))))
          range.setBackground(TYPED_CELL);
      for (const range of rangesOn(sheet, typedCells(now.settled)))
        range.setBackground(SETTLED_CELL);
    }),
    part('hiding', (now, top) => {
      if (same(now.hidden, last?.hidden)) return;
      if (!knownOf(sheet).born) sheet.showRows(top, now.rows - top + 1);
      for (const [first, end] of now.hidden) sheet.hideRows(first, end - first + 1);
    }),
  ];
}
