import type { Problem } from '../../input/problem';
import { counted } from '../../input/text';
import { settle } from '../../rules/cycle';
import { tacOpsOffered } from '../../rules/objectives';
import { owingRecon } from '../../rules/recon';
import { playersIn } from '../../rules/results';
import type { Desk } from '../games/desk';
import { claimedScore, gamesInPlay, idsInUse, type GameInPlay } from '../games/game';
import { drawMission } from '../games/missions';
import { pairRecon } from '../../strategy/seating';
import { countingTacOps } from '../games/sealing';
import type { Pairing, PlayedGame, Settled } from '../journal/entries';
import { idsAfter } from '../journal/game-ids';
import {
  positionOf,
  presentPlayers,
  scoredTacOps,
  type Cycle,
  type League,
} from '../journal/league';
import { proofOf } from '../journal/receipts';
import { SIDES } from '../journal/sides';
import { uses } from '../setup/in-use';
import { isAway } from '../setup/setup';
import { foughtIn } from '../text/cycle-text';
import { owingText } from '../text/entry-text';
import { decisionText } from '../text/game-text';
import { scoringText, verdictText } from '../text/sentences';
import { playedGame, Scorekeeper } from './scorekeeper';
import type { Asking, Blocked, Plan } from './plan';

function lineUpWarnings(cycle: Cycle, game: GameInPlay): Problem[] {
  const size = cycle.terms.doubles ? 2 : 1;
  return SIDES.filter((side) => game[`${side}Players`].length !== size).map((side) => ({
    where: game.row.cells[side],
    cause: `${game.id} names ${counted(game[`${side}Players`].length, 'player')} for ${game[side]}, not ${size}. Only those named earn RP.`,
  }));
}

/** Whoever has a Recon game already, from an undone settle or of their own arranging, is given no second. */
function suggestRecon(
  league: League,
  owing: readonly string[],
  games: readonly PlayedGame[],
  desk: Desk,
): Pairing[] {
  const present = presentPlayers(league).filter((it) => !isAway(it, league.cycle));
  const history = league.cycles.flatMap((cycle) => cycle.games);
  const rows = (desk.live ? gamesInPlay(league, desk) : []).filter(({ match }) => !match);
  const earlier = league.shelf.flatMap(({ step }) =>
    step.kind === 'settled' && step.cycle === league.cycle ? step.pairings : [],
  );
  const kept = earlier.filter(
    ({ id, players }) =>
      rows.some((it) => it.id === id && claimedScore(it)) ||
      (players.some((it) => owing.includes(it)) &&
        players.every((it) => present.some(({ name }) => name === it))),
  );
  const booked = [
    ...kept.flatMap(({ players }) => players),
    ...rows.flatMap((it) => (playersIn(it).length > 1 ? playersIn(it) : [])),
  ];
  const used = [...earlier, ...rows].map(({ id }) => id);
  const nextId = idsAfter([...used, ...idsInUse(league, desk)], league.cycle, true);
  const unbooked = present.filter(({ name }) => owing.includes(name) && !booked.includes(name));
  const free = present.filter(({ name }) => !booked.includes(name));
  const standIns = new Set(free.map(({ faction }) => faction)).size > 1 ? free : present;
  const fresh = pairRecon(unbooked, standIns, games, history).map((players) => {
    const id = nextId();
    return { id, players, ...drawMission(league.setup, 'Recon', id, desk) };
  });
  return [...kept, ...fresh];
}

/** E1 to E3, and R1. */
export function planSettle(league: League, cycle: Cycle, desk: Desk): Plan | Blocked | Asking {
  if (cycle.matches.length > 0 && desk.results().length === 0) {
    const cause = 'No match can be read on it. If its rows are gone, Repair brings them back.';
    return { problems: [{ where: 'Results', cause }] };
  }
  const keeper = new Scorekeeper(cycle, desk);
  const { problems, warnings, questions, decisions } = keeper;
  const inPlay = gamesInPlay(league, desk);
  const games = cycle.matches.flatMap((match): PlayedGame[] => {
    const { id, location, attacker, defender } = match;
    const game = inPlay.find((it) => it.id === id);
    if (!game) {
      problems.push({
        where: 'Results',
        cause: `The row of ${id} is gone. Set up league brings it back.`,
      });
      return [];
    }
    problems.push(...game.problems);
    const { row } = game;
    const drawn = {
      id,
      mission: game.mission || match.mission,
      deployment: game.deployment || match.deployment,
    };
    keeper.noteMission(match, drawn);
    const score = keeper.scoreOf(game);
    if (score === undefined) return [];
    if (score?.outcome === '') warnings.push(...lineUpWarnings(cycle, game));
    if (score) return [playedGame({ ...game, attacker, defender }, drawn, score)];
    const cause = `${id} at ${location} has no result yet. Enter both VP, or an Outcome.`;
    if (row.problems.length === 0) problems.push({ where: row.cells.score, cause });
    return [];
  });
  if (problems.length > 0) return { problems };
  if (questions.length > 0) return { questions };
  keeper.noteAccidents(league);

  for (const { name } of tacOpsOffered(league.setup).length > 0 ? league.factions : []) {
    if (scoredTacOps(league, name) || countingTacOps(league, desk, name)) continue;
    warnings.push({
      where: name,
      cause: 'No hidden TacOps is sealed for it, so none can be scored.',
      code: 'no TacOps',
    });
  }
  const position = positionOf(league);
  const fought = foughtIn({ ...cycle, games });
  const { verdicts, scores } = settle(position, cycle.orders, fought, (faction) =>
    scoredTacOps(league, faction) ? null : (countingTacOps(league, desk, faction)?.tacOps ?? null),
  );
  const owing = owingRecon(position, games);
  const entry: Settled = {
    kind: 'settled',
    cycle: cycle.number,
    games,
    verdicts: [...verdicts].sort((a, b) => (a.location < b.location ? -1 : 1)),
    scores,
    proofs: scores.flatMap((it) => (it.tacOps && desk.tacOps(it.faction)) || []).map(proofOf),
    owing,
    pairings: suggestRecon(league, owing, games, desk),
  };
  return {
    title: `Settle cycle ${cycle.number}?`,
    lines: [
      ...(uses(league.setup, 'Recon') ? [owingText(owing)] : []),
      ...decisions.map(decisionText),
      ...entry.verdicts.map((it) => verdictText(it, fought)),
      // A preview can be cancelled, so it must not tell whether a TacOps is met.
      ...scores.map((score) => scoringText({ ...score, tacOps: null })),
      ...(uses(league.setup, 'TacOps') ? ['Hidden TacOps are checked when you confirm.'] : []),
    ],
    warnings,
    illegal: [],
    entries: [...decisions, entry],
    bookings: keeper.bookings,
  };
}
