import { same } from '../../input/data';
import type { Problem } from '../../input/problem';
import { textOf } from '../../input/row';
import type { BookingEdit } from '../../league/games/desk';
import type { Setup } from '../../league/setup/setup';
import type { NewDates } from '../../league/journal/entries';
import { rowEdits } from '../../sheet/edit-rows';
import type { Change, Tab } from '../../sheet/tab';
import { detailFaults, PLAYERS } from '../../sheet/tabs/players';
import { bookingChanges, namingChanges, RESULTS } from '../../sheet/tabs/results';
import { resultsTable } from '../../sheet/tabs/results-reader';
import { SCHEDULE } from '../../sheet/tabs/schedule';
import type { Changes, Typing } from './changes';
import { readDraftAs, type Snapshot, type DraftChoice } from './snapshot';
import { Refused } from '../../input/refused';
import { hasAuthority } from './people';
import { put } from './properties';

/** A page that writes a whole tab showed the recorded league, and would wipe out whatever waits there. */
export function requireNothingWaiting(
  snapshot: Snapshot,
  tab: Tab,
  part: keyof Setup,
  changes: readonly Change[],
): void {
  const grid = snapshot.book.grid(tab.key);
  const isRetry = changes.every(
    ({ row, column, value }) => textOf(grid?.cells[row]?.[column]) === String(value),
  );
  const waits =
    snapshot.waiting?.changes[part] ?? snapshot.questions.find(({ kind }) => kind === tab.lists);
  if (!waits || isRetry) return;
  const cause =
    'Changes that were typed here are waiting, and saving would write over them. Click Hive War → Apply changes, or take them back, first.';
  throw new Refused([{ where: grid?.name ?? tab.title, cause }]);
}

/** The league as it would read with these changes. Nothing is written. */
export function supposing(
  snapshot: Snapshot,
  typings: readonly Typing[],
  choice: DraftChoice,
): Snapshot {
  const [first, ...rest] = typings;
  return first
    ? snapshot.book.supposing(first[0].key, first[1], () => supposing(snapshot, rest, choice))
    : readDraftAs(snapshot, choice);
}

/** The same, unless something would then be wrong that is not now: a page can enter nothing that Resolve Cycle would refuse. */
export function soundWith(
  snapshot: Snapshot,
  typings: readonly Typing[],
  choice: DraftChoice,
): Snapshot {
  const details = (): Problem[] => detailFaults(snapshot.book.grid(PLAYERS.key));
  const ofPlayers = typings.find(([tab]) => tab.key === PLAYERS.key)?.[1];
  const before = [...snapshot.problems, ...(ofPlayers ? details() : [])];
  const after = supposing(snapshot, typings, choice);
  const caused = [
    ...after.problems,
    ...(ofPlayers ? snapshot.book.supposing(PLAYERS.key, ofPlayers, details) : []),
  ].filter((it) => !before.some((old) => same(old, it)));
  if (caused.length > 0) throw new Refused(caused);
  return after;
}

/** Types on the League Master's tabs for them, and records as much as `choice` selects: what their page showed. */
export function retyping(
  snapshot: Snapshot,
  cells: readonly Typing[],
  choice: DraftChoice = {},
  reason = '',
): Changes {
  const [[tab, changes] = []] = cells;
  if (tab && changes?.length === 0) {
    const cause = 'This tab or its header is missing. Click Hive War → Set up league.';
    throw new Refused([{ where: tab.title, cause }]);
  }
  const after = soundWith(snapshot, cells, choice);
  const pending = after.pending.map((it) =>
    it === after.typed && it.kind === 'setup' && it.changes.locations
      ? { ...it, mapNotes: [...it.mapNotes, `Reason: ${reason}`] }
      : it,
  );
  return { cells, confirmed: { ...after, pending } };
}

export function movingDates(
  snapshot: Snapshot,
  dates: readonly NewDates[],
  choice?: DraftChoice,
): Changes {
  const edits = dates.map(({ cycle, starts, deadline, ends }) => ({
    name: String(cycle),
    cells: { Starts: starts, 'Action Deadline': deadline, Ends: ends },
  }));
  return {
    ...retyping(snapshot, [[SCHEDULE, rowEdits(snapshot.book, SCHEDULE, edits)]], choice),
    properties: [put('moved', snapshot.league.cycle)],
  };
}

/** These cells, and the id of each Recon game that was typed without one, so that it keeps the id that it has now. */
export function onResults(
  { book, properties, league, desk }: Snapshot,
  bookings: readonly BookingEdit[],
): Typing[] {
  const [grid, problems] = [book.grid(RESULTS.key), [] as Problem[]];
  if (!grid) throw new Refused('The Results tab is missing.');
  if (bookings.length > 0 && !resultsTable(grid, problems)) throw new Refused(problems);
  const ids = hasAuthority(properties) ? namingChanges(grid, desk.results()) : [];
  return [[RESULTS, [...ids, ...bookingChanges(grid, league, bookings)]]];
}
