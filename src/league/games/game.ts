// One game that is in play: what the reveal made, what people have said, and what is typed.
// A typed score counts. A reported one counts once the other side confirms it or a referee decides;
// silence confirms nothing. After either, only a referee changes it.

import { only } from '../../input/data';
import type { LocalDate } from '../../input/dates';
import type { Problem } from '../../input/problem';
import { isPostponed, playersIn, type Result, type Score } from '../../rules/results';
import type { Fixture, PlayedGame, Saying } from '../journal/entries';
import { isReconOf, parseGameId } from '../journal/game-ids';
import { cyclesWaiting, cycleInPlay, type Cycle, type League } from '../journal/league';
import { SIDES, type Side } from '../journal/sides';
import { speakerOf } from '../text/game-text';
import type { Booking, Desk, ResultRow } from './desk';
import { faultsAt, reconSides, seatFaults, type LineUp } from './line-ups';
import { reconMission } from './missions';

/** A score that one side has given by a private link. */
export interface Report {
  readonly side: Side;
  /** Who gave it: a player, or else the Spiremaster of the faction. */
  readonly player: string;
  readonly faction: string;
  readonly at: LocalDate;
  readonly score: Score;
  /** Why the other side disagrees; null unless it does. */
  readonly dispute: string | null;
}

/** `scored`: a score is typed. `final`: one is agreed or decided. `recorded`: a step has counted it. */
export const GAME_STATES = [
  'open',
  'challenged',
  'declined',
  'reported',
  'disputed',
  'scored',
  'final',
  'recorded',
] as const;
export type GameState = (typeof GAME_STATES)[number];

/** Times that one side has offered, and the other has yet to answer. */
export interface Offer {
  readonly side: Side;
  readonly by: string;
  readonly times: readonly LocalDate[];
}

/** Its `score` is the one that counts. */
export interface Game extends Booking {
  readonly state: GameState;
  /** E8: when its score was first known, which stands in for a date in putting games in order. */
  readonly since?: LocalDate;
  readonly offer?: Offer;
  /** C7: its cycle's map was settled without it. */
  readonly late?: true;
  /** While it is reported or disputed. */
  readonly report?: Report;
  /** R2: who was challenged to the empty seat, while it is challenged or declined. */
  readonly opponent?: string;
  /** Why a step could not count its row as it stands. */
  readonly fault?: string;
}

/** The same, with what only the sheet and the steps need. */
export interface GameInPlay extends Game, Pick<Result, Side> {
  readonly match: Fixture | undefined;
  readonly row: ResultRow;
  readonly problems: readonly Problem[];
  /** Who was seated when its score was confirmed. */
  readonly agreedSeats?: LineUp;
}

export const scoreOf = (it: Score): Score => only(it, 'attackerVp', 'defenderVp', 'outcome');

export const sameScore = (a: Score | null | undefined, b: Score | null | undefined): boolean =>
  a?.attackerVp === b?.attackerVp && a?.defenderVp === b?.defenderVp && a?.outcome === b?.outcome;

/** The score that anyone has given it, whether or not that counts yet. */
export const claimedScore = ({ score, report }: Game): Score | null => report?.score ?? score;

/** Whether it has no score but, at most, Postponed. */
export const isToBePlayed = (game: Game): boolean =>
  !game.report && (!game.score || isPostponed(game.score));

/** As a step records them. */
export const datesOf = ({ date, since }: Game): Pick<PlayedGame, 'date' | 'undated'> =>
  date || !since ? { date } : { date: since, undated: true };

export const asRecorded = ({ undated, ...game }: PlayedGame): Game & Pick<Result, Side> => ({
  ...game,
  ...(undated && { date: null, since: game.date ?? undefined }),
  score: scoreOf(game),
  state: 'recorded',
});

/** What a referee's page showed of a game. */
export type Seen = Pick<Game, 'state' | 'score'>;

export const seenOf = (game: Game): Seen => ({ state: game.state, score: claimedScore(game) });

/** Whether it has a score that a step would count. */
export const isDone = ({ score, report, fault }: Game): boolean => !!score && !report && !fault;

/** What the sayings of one game come to. */
interface Spoken {
  readonly report?: Report;
  readonly final?: Score;
  readonly agreedSeats?: LineUp;
  readonly offer?: Offer;
  readonly challenge?: { readonly opponent: string; readonly declined: boolean };
  /** When it was first reported. */
  readonly since?: LocalDate;
}

function afterSaying(spoken: Spoken, saying: Saying): Spoken {
  const { report, final, challenge } = spoken;
  if (saying.kind === 'decided')
    return saying.result ? { ...spoken, report: undefined, final: scoreOf(saying.result) } : spoken;
  const { word, player, faction, at } = saying;
  switch (word.what) {
    case 'report': {
      const given = { side: word.side, score: word.score, player, faction, at, dispute: null };
      if (final && !isPostponed(final)) return spoken;
      return { ...spoken, final: undefined, report: given, since: spoken.since ?? at };
    }
    case 'confirm':
      return { ...spoken, report: undefined, final: final ?? report?.score, agreedSeats: word };
    case 'dispute':
      return { ...spoken, report: report && { ...report, dispute: word.reason } };
    case 'withdraw':
    case 'reject':
      return { challenge };
    case 'challenge':
      return { ...spoken, challenge: { opponent: word.opponent, declined: false } };
    case 'accept':
      return { ...spoken, challenge: undefined };
    case 'decline':
      return { ...spoken, challenge: challenge && { ...challenge, declined: true } };
    case 'offer':
      return { ...spoken, offer: { side: word.side, by: speakerOf(saying), times: word.times } };
    case 'book':
    case 'callOff':
      return { ...spoken, offer: undefined };
    default:
      return spoken;
  }
}

export const spokenOf = ({ sayings }: League, id: string): Spoken =>
  sayings.filter((it) => it.id === id).reduce(afterSaying, {});

/** The game as a step recorded it before that step was undone. */
export const undoneGame = ({ shelf }: League, id: string): PlayedGame | undefined =>
  shelf.flatMap(({ step }) => ('games' in step ? step.games : [])).find((it) => it.id === id);

/** Games that something is known of, whether or not they still have a row. No other gets their ids. */
export function idsInUse({ sayings, cycle }: League, { live }: Pick<Desk, 'live'>): string[] {
  return [...sayings.map(({ id }) => id), ...Object.keys(live?.rowsSeen(cycle) ?? {})];
}

function unseated(row: ResultRow, agreed: LineUp | undefined): Problem[] {
  return SIDES.flatMap((side) =>
    (agreed?.[`${side}Players`] ?? [])
      .filter((name) => !row[`${side}Players`].includes(name))
      .map((name) => ({
        where: row.cells[side],
        cause: `The score of ${row.id} was agreed with ${name} in this seat. Put them back; the League Master can change the players under Matches in the sidebar.`,
      })),
  );
}

function stateOf(row: ResultRow, { report, final, challenge }: Spoken): GameState {
  if (final) return 'final';
  if (report && report.dispute !== null) return 'disputed';
  // Typing the reported score confirms it.
  if (report && !sameScore(row.score, report.score)) return 'reported';
  if (row.score) return 'scored';
  const waits = challenge && row.attackerPlayers.length > 0 && row.defenderPlayers.length === 0;
  return !waits ? 'open' : challenge.declined ? 'declined' : 'challenged';
}

function gameOn(found: ResultRow, league: League, cycle: Cycle, { live }: Desk): GameInPlay {
  const { id, attackerPlayers, defenderPlayers, mission, deployment } = found;
  const match = cycle.matches.find((it) => it.id === id);
  const { attacker, defender } = match ?? reconSides(league, found);
  const known = { id, attacker, defender, attackerPlayers, defenderPlayers, match };
  const recorded = cycle.games.find((it) => it.id === id);
  const late = isPostponed(recorded) || undefined;
  if (recorded && !late) return { ...known, ...asRecorded(recorded), row: found, problems: [] };
  // Postponed gives way to any score. Once it is recorded, the game is simply open.
  const row = late && isPostponed(found.score) ? { ...found, score: null } : found;
  const said = spokenOf(league, id);
  const overtaken = isPostponed(said.final) && (late ?? (row.score && !isPostponed(row.score)));
  const spoken = overtaken ? { ...said, final: undefined, agreedSeats: undefined } : said;
  const [state, score] = [stateOf(row, spoken), spoken.final ?? row.score];
  const report = state === 'reported' || state === 'disputed' ? spoken.report : undefined;
  const since = (live?.rowsSeen(cycle.number)[id]?.since ?? spoken.since) || null;
  const undone = undoneGame(league, id);
  const problems = [
    ...row.problems,
    ...unseated(row, spoken.agreedSeats),
    ...faultsAt(
      row.cells,
      seatFaults({ ...league, cycle: cycle.number }, match, { ...row, score }, !!live),
    ),
  ];
  return {
    ...known,
    mission,
    deployment,
    state,
    score,
    report,
    row,
    late,
    date: row.date,
    since: (!row.date && (score ?? report) && (undone ? undone.date : since)) || undefined,
    offer: (!score || isPostponed(score)) && !report ? spoken.offer : undefined,
    opponent:
      state === 'challenged' || state === 'declined' ? spoken.challenge?.opponent : undefined,
    agreedSeats: spoken.agreedSeats,
    problems,
    fault: problems[0]?.cause,
  };
}

/**
 * Those of the cycle in play, and those that are postponed, that have a row. Status, the cards, reminders,
 * the checks and the steps all start here.
 */
export function gamesInPlay(league: League, desk: Desk): GameInPlay[] {
  const [current, waiting] = [cycleInPlay(league), cyclesWaiting(league)];
  if (!current && waiting.length === 0) return [];
  const cycleOf = (id: string): Cycle | undefined =>
    current && (isReconOf(current.number, id) || current.matches.some((it) => it.id === id))
      ? current
      : waiting.find(({ games }) => games.some((it) => it.id === id && isPostponed(it)));
  return desk.results().flatMap((row) => {
    const cycle = cycleOf(row.id);
    return cycle ? gameOn(row, league, cycle, desk) : [];
  });
}

/** What anyone may know of them. */
export function gamesOf(league: League, desk: Desk): Game[] {
  return gamesInPlay(league, desk)
    .filter(({ id }) => id !== '')
    .map((game) => ({
      ...only(game, 'id', 'attackerPlayers', 'defenderPlayers', 'date', 'since', 'offer', 'late'),
      ...only(game, 'score', 'deployment', 'state', 'report', 'opponent', 'fault'),
      mission: game.mission || reconMission(league, game, desk),
    }));
}

/** R1: those who owed Recon at the settle, and have no Recon game with a result yet. */
export function stillOwing({ owing }: Cycle, games: readonly Game[]): string[] {
  const played = games.filter((it) => parseGameId(it.id)?.recon && isDone(it)).flatMap(playersIn);
  return owing.filter((name) => !played.includes(name));
}
