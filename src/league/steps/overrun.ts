// A cycle that has run over: its unplayed matches are given an Outcome, the schedule moves, or both.

import { parseDate, type LocalDate } from '../../input/dates';
import { counted, quoted } from '../../input/text';
import type { Outcome } from '../../rules/results';
import type { SheetDesk } from '../games/desk';
import { gamesInPlay, isToBePlayed } from '../games/game';
import { scoreDecision } from '../games/requests';
import type { Entry, NewDates } from '../journal/entries';
import { hasStarted, termsNow, type League } from '../journal/league';
import { entryLines } from '../text/entry-text';
import { blocked, planOf, type Blocked, type Plan } from './plan';

export interface Remedy {
  readonly games: readonly { readonly id: string; readonly outcome: Outcome }[];
  /** The cycle's new last day; empty if the schedule stays. It is a date, so asking twice moves nothing twice. */
  readonly ends: string;
  /** For a pause, instead: the new Action Deadline, with which every later date moves. */
  readonly deadline?: string;
}

const SECOND_THOUGHTS = 'If one is played after all, give its score with Settle it, under Matches.';

const DAY_MS = 86_400_000;
const dayOf = (date: LocalDate): number => Date.parse(date.slice(0, 10)) / DAY_MS;

function movedBy({ setup, cycle, phase }: League, days: number): NewDates[] {
  const moved = (date: LocalDate | null): LocalDate | undefined =>
    date
      ? new Date((dayOf(date) + days) * DAY_MS).toISOString().slice(0, 10) + date.slice(10)
      : undefined;
  return setup.schedule.slice(cycle - 1).map(({ starts, deadline, ends }, later) => ({
    cycle: cycle + later,
    starts: later > 0 ? moved(starts) : undefined,
    deadline: later > 0 || phase === 'orders' ? moved(deadline) : undefined,
    ends: moved(ends),
  }));
}

export function datesText({ cycle, starts, deadline, ends }: NewDates): string[] {
  const parts = [
    starts && `starts ${starts}`,
    deadline && `orders due ${deadline}`,
    ends && `ends ${ends}`,
  ].filter(Boolean);
  return parts.length > 0 ? [`Cycle ${cycle}: ${parts.join(', ')}`] : [];
}

function daysUntil(league: League, day: string, pause: boolean): number | string {
  const [was, parsed] = [termsNow(league)?.[pause ? 'deadline' : 'ends'], parseDate(day)];
  if (pause && league.phase !== 'orders') return 'Orders are not open now.';
  if (!was)
    return `Cycle ${league.cycle} has no such day on Schedule, so there is nothing to move.`;
  if ('cause' in parsed) return `${quoted(day)} ${parsed.cause}`;
  const days = dayOf(parsed.date) - dayOf(was);
  return days > 0 && days <= 366
    ? days
    : `Cycle ${league.cycle} ${pause ? 'closes to orders' : 'ends'} on ${was}. Choose a day in the year after that.`;
}

export function planOverrun(
  league: League,
  desk: SheetDesk,
  { games, ends, deadline }: Remedy,
): Plan | Blocked {
  const until = deadline ?? ends;
  const days = until === '' ? 0 : daysUntil(league, until, !!deadline);
  const faults = typeof days === 'string' ? [days] : [];
  const open = gamesInPlay(league, desk).filter(
    ({ match, state }) => match && state !== 'recorded',
  );
  const outcomes = new Map(games.map(({ id, outcome }) => [id, outcome]));
  const decided = [...outcomes].flatMap(([id, outcome]) => {
    const game = open.find((it) => it.id === id);
    // A run that died may have typed it already.
    if (
      game &&
      (isToBePlayed(game) || (game.state === 'scored' && game.score?.outcome === outcome))
    )
      return { game, score: { attackerVp: 0, defenderVp: 0, outcome } };
    faults.push(
      game ? `${id} has a score now. Look again.` : `${quoted(id)} is not an open match.`,
    );
    return [];
  });
  if (days === 0 && games.length === 0)
    faults.push('Choose an Outcome for a match, or a new last day.');
  if (faults.length > 0 || typeof days === 'string') return blocked(...faults);
  const { cycle } = league;
  const decisions = decided.map(({ game, score }) =>
    scoreDecision(game, cycle, desk.live.officer(), score, 'It was not played in time'),
  );
  const [moved, datesBefore] = days > 0 ? [movedBy(league, days), movedBy(league, 0)] : [];
  const exact = parseDate(deadline ?? '');
  const dates = moved?.map((it, at) =>
    at === 0 && 'date' in exact ? { ...it, deadline: exact.date } : it,
  );
  const end: Entry = {
    kind: 'caughtUp',
    cycle,
    decisions: decisions.length,
    days,
    datesBefore: datesBefore ?? [],
  };
  const lines = [
    ...[...decisions, end].flatMap(entryLines),
    ...(dates ?? []).flatMap(datesText),
    ...(decisions.length > 0 ? [SECOND_THOUGHTS] : []),
  ];
  return {
    ...planOf(
      deadline ? `Pause the league for ${counted(days, 'day')}?` : `Catch up on cycle ${cycle}?`,
      lines,
      hasStarted(league) ? [...decisions, end] : [],
    ),
    dates,
    bookings: decided.map(({ game, score }) => ({ row: game.row.row, booking: { score } })),
  };
}
