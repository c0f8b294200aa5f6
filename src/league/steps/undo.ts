import type { Problem } from '../../input/problem';
import { refuseOrder } from '../../rules/turn';
import type { BookingEdit, Desk } from '../games/desk';
import { gamesInPlay, sameScore, spokenOf } from '../games/game';
import { shownOrders } from '../games/sealing';
import { turnAtDawn } from '../games/typed-rows';
import type { Entry } from '../journal/entries';
import { advance, foldEntries } from '../journal/fold';
import {
  historyOf,
  isFollower,
  isSaying,
  isStep,
  undoingOf,
  type Numbered,
  type Shelved,
} from '../journal/history';
import { cycleInPlay, factionNames, type League } from '../journal/league';
import { entryLines, eventName } from '../text/entry-text';
import { debtText } from '../text/ledger-text';
import { datesText } from './overrun';
import { blocked, planOf, type Blocked, type Plan } from './plan';

const AFTERMATH: Partial<Record<Entry['kind'], string>> = {
  caughtUp: 'Its Outcomes are cleared, and the dates that it moved go back.',
  revealed:
    "The orders stay public, and stand as they were revealed until you reopen a faction's. A match that comes back keeps its id, players, score and any report.",
  settled: 'The map and DP go back. Scores stay on Results, where they can be corrected.',
  closed: 'Its RP and Intel are taken back. Orders sealed for the next cycle are kept for it.',
};

const canBeUndone = ({ entry }: Numbered): boolean => isStep(entry) || undoingOf(entry) === 'alone';

/** The last step, ruling or champion, and all that cannot stand without it. */
function lastStep(standing: readonly Numbered[]): Numbered[] {
  let at = standing.map(canBeUndone).lastIndexOf(true);
  const last = standing[at];
  if (last?.entry.kind === 'caughtUp') return standing.slice(at - last.entry.decisions, at + 1);
  if (!last || !isStep(last.entry)) return last ? [last] : [];
  // Without its first reveal the league has not started, and its Factions can be changed again.
  if (last.entry.kind === 'revealed' && last.entry.cycle === 1)
    return standing.filter(({ entry }) => !isSaying(entry));
  if (last.entry.kind === 'closed' && last.entry.atOnce)
    at = standing.map(({ entry }) => entry.kind).lastIndexOf('settled');
  return standing
    .slice(at)
    .filter(({ entry }) => !['stands', 'stays', 'said'].includes(undoingOf(entry)));
}

/** An Outcome that a catch-up typed would go on counting as a typed score. */
function clearedOutcomes(before: League, after: League, desk: Desk): BookingEdit[] {
  return gamesInPlay(before, desk).flatMap(({ id, state, score, row }) =>
    state === 'final' && !spokenOf(after, id).final && sameScore(row.score, score)
      ? { row: row.row, booking: { score: null } }
      : [],
  );
}

/** `entries` are all that the Journal has, or is about to have. */
export function planUndo(league: League, entries: readonly Entry[], desk: Desk): Plan | Blocked {
  const undone = lastStep(historyOf(entries).standing);
  const steps = undone.filter(canBeUndone);
  const [first] = steps;
  if (!first) return blocked('There is no step to undo.');
  const cycle = 'cycle' in first.entry ? first.entry.cycle : league.cycle;
  const notes = steps.map(
    ({ row, entry }) => `Entry ${row} is undone: ${eventName(entry)}, cycle ${cycle}`,
  );
  const entry: Entry = { kind: 'undo', cycle, rows: undone.map(({ row }) => row), notes };
  const after = foldEntries([...entries, entry]);
  const dates = first.entry.kind === 'caughtUp' ? first.entry.datesBefore : [];
  const followers = undone.filter(({ entry }) => isFollower(entry));
  return {
    title: 'Undo the last step?',
    lines: [
      ...notes,
      ...steps.flatMap((it) => AFTERMATH[it.entry.kind] ?? entryLines(it.entry)),
      ...undone.flatMap((it) => (isSaying(it.entry) ? `Open again: ${it.entry.id}` : [])),
      ...dates.flatMap(datesText),
      ...followers
        .flatMap((it) => entryLines(it.entry))
        .map((line) => `Set aside until the step is taken again: ${line}`),
      ...(after?.debts ?? []).map(debtText),
      'Nothing is deleted from the Journal.',
    ],
    warnings: [],
    illegal: [],
    entries: [entry],
    dates: dates.length > 0 ? dates : undefined,
    bookings: after ? clearedOutcomes(league, after, desk) : [],
  };
}

function stillHolds(league: League, entry: Shelved['followers'][number]): boolean {
  const { faction } = entry.kind === 'spent' ? entry.requisition : entry.order;
  if (!factionNames(league).includes(faction)) return false;
  if (entry.kind === 'spent') return true;
  const matches = cycleInPlay(league)?.matches ?? [];
  return (
    matches.some(({ id }) => entry.matches.includes(id)) &&
    !refuseOrder(turnAtDawn(league, faction, []), entry.order)
  );
}

/** A step that is taken again brings back what was declared and paid after it, where that still holds. */
export function withShelved(league: League, plan: Plan): Plan {
  const followers = league.shelf
    .filter(({ step }) =>
      plan.entries.some((it) => isStep(it) && it.kind === step.kind && it.cycle === step.cycle),
    )
    .flatMap((it) => it.followers);
  const entries = [...plan.entries];
  for (const entry of followers)
    if (stillHolds(advance(league, entries), entry)) entries.push(entry);
  // Whether one still holds could tell of sealed orders or a TacOps, so the preview does not say.
  const warnings: Problem[] = followers
    .filter(({ kind }) => kind === 'atDawn')
    .flatMap(entryLines)
    .map((line) => ({ where: '', cause: `Brought back if it is still legal: ${line}.` }));
  return { ...plan, entries, warnings: [...plan.warnings, ...warnings] };
}

/** After an undone reveal, one named faction may change what everyone has seen. */
export function planReopening(league: League, faction: string): Plan | Blocked {
  const shown = league.phase === 'orders' ? shownOrders(league, faction) : null;
  if (!shown) return blocked('Only orders whose reveal has been undone can be reopened.');
  if (!shown.fixed) return blocked(`The orders of ${faction} are open already.`);
  const entry: Entry = { kind: 'reopened', cycle: league.cycle, faction };
  return planOf(
    `Reopen the orders of ${faction}?`,
    [...entryLines(entry), 'The Journal records this for everyone to read.'],
    [entry],
  );
}
