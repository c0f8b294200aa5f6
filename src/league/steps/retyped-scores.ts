import type { Problem } from '../../input/problem';
import { isPostponed } from '../../rules/results';
import { claimedScore, gamesInPlay, isDone, sameScore } from '../games/game';
import { reconSides } from '../games/line-ups';
import { parseGameId } from '../journal/game-ids';
import type { Desk, ResultRow } from '../games/desk';
import type { PlayedGame } from '../journal/entries';
import { cycleOfGame, cyclesWaiting, type Cycle, type League } from '../journal/league';
import { SIDES } from '../journal/sides';
import { resultText } from '../text/game-text';

/** A game whose row on Results no longer says what the Journal recorded. */
export interface Correction {
  readonly cycle: Cycle;
  readonly row: ResultRow;
  readonly was: PlayedGame;
  readonly now: PlayedGame;
}

const VOID = { attackerVp: 0, defenderVp: 0, outcome: 'Void' } as const;

const essence = (game: PlayedGame): string =>
  JSON.stringify([
    game.attackerVp,
    game.defenderVp,
    game.outcome,
    SIDES.map((side) => [...game[`${side}Players`]].sort()),
  ]);

/** The game as its row now has it; null if that is as it was recorded, or cannot be read. */
export function retyped(was: PlayedGame, row: ResultRow): PlayedGame | null {
  if (!row.score || row.problems.length > 0 || isPostponed(row.score)) return null;
  const [attackerPlayers = [], defenderPlayers = []] = SIDES.map(
    (side) => (row[`${side}Players`].length > 0 ? row : was)[`${side}Players`],
  );
  const now = { ...was, ...row.score, attackerPlayers, defenderPlayers };
  return essence(now) === essence(was) ? null : now;
}

export function correctionsIn(league: League, desk: Desk): Correction[] {
  const rows = new Map(desk.results().map((row) => [row.id, row]));
  return league.cycles.flatMap((cycle) =>
    cycle.games.flatMap((was) => {
      const row = rows.get(was.id);
      const now = row && !isPostponed(was) && retyped(was, row);
      if (!row || !now) return [];
      // A Recon game's factions are its players'.
      const sides =
        parseGameId(was.id)?.recon && reconSides({ ...league, cycle: cycle.number }, now);
      return { cycle, row, was, now: sides ? { ...now, ...sides } : now };
    }),
  );
}

/** C7: the postponed matches that have a result. With `voiding`, those that are still to be played come too, as Void. */
export function lateResults(league: League, desk: Desk, voiding = false): Correction[] {
  if (cyclesWaiting(league).length === 0) return [];
  return gamesInPlay(league, desk).flatMap((game) => {
    const { id, row, attackerPlayers, defenderPlayers, date } = game;
    const cycle = cycleOfGame(league, id);
    const was = game.late && cycle?.games.find((it) => it.id === id);
    const score = isDone(game) ? game.score : voiding && !claimedScore(game) && !game.fault && VOID;
    if (!cycle || !was || !score) return [];
    const now = { ...was, ...score, attackerPlayers, defenderPlayers, date, undated: undefined };
    return { cycle, row, was, now };
  });
}

/** Typing over a recorded score that cannot be read as one. */
export function unreadableScores(league: League, desk: Desk): Problem[] {
  const recorded = new Set(league.cycles.flatMap(({ games }) => games.map(({ id }) => id)));
  return desk.results().flatMap((row) => (recorded.has(row.id) && !row.score ? row.problems : []));
}

/** A game that the close did not count has no record to correct. */
export function uncountedScores(league: League, desk: Desk): Problem[] {
  return desk.results().flatMap(({ id, score, cells }) => {
    const cycle = cycleOfGame(league, id);
    const missed =
      score && cycle?.end && parseGameId(id)?.recon && !cycle.games.some((it) => it.id === id);
    return missed
      ? {
          where: cells.score,
          cause: `${id} had no score when its cycle closed. To count it, undo the close, or give its Intel and RP with Make a ruling.`,
        }
      : [];
  });
}

export function correctionText({ was, now }: Correction): string {
  const [before, after] = [resultText(was), resultText(now)];
  if (isPostponed(was)) return `${was.id} was postponed, and its result is: ${after}`;
  if (before !== after) return `${was.id} was recorded as "${before}", and now reads "${after}"`;
  return sameScore(was, now)
    ? `${was.id} names other players than were recorded`
    : `${was.id} has other VP than were recorded, and its Outcome still reads "${after}". If it was played, clear Outcome`;
}

export function correctionWarnings(league: League, desk: Desk): Problem[] {
  return correctionsIn(league, desk).map((it) => ({
    where: it.row.cells.score,
    cause: `${correctionText(it)}. That changes nothing until you use Correct an old score.`,
  }));
}
