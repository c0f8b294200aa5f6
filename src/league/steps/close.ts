import type { Problem } from '../../input/problem';
import { listed } from '../../input/text';
import { close } from '../../rules/cycle';
import { playersIn } from '../../rules/results';
import type { Desk, TypedRow } from '../games/desk';
import { gamesInPlay } from '../games/game';
import { faultsAt, reconFaults } from '../games/line-ups';
import { reconMission } from '../games/missions';
import { banOn } from '../games/requisitions';
import { checkEarned, checkRequisitions, problemsIn } from '../games/typed-rows';
import type { Closed, PlayedGame, Requisition } from '../journal/entries';
import { advance } from '../journal/fold';
import { idsAfter, inOrderPlayed } from '../journal/game-ids';
import { factionNames, positionOf, type Cycle, type League } from '../journal/league';
import { shortDigest } from '../journal/receipts';
import { uses } from '../setup/in-use';
import { closingLines, requisitionText } from '../text/entry-text';
import { decisionText } from '../text/game-text';
import { debtText } from '../text/ledger-text';
import { playedGame, Scorekeeper } from './scorekeeper';
import type { Asking, Blocked, Plan, Question } from './plan';

function reconGames(league: League, cycle: Cycle, desk: Desk, keeper: Scorekeeper): PlayedGame[] {
  const games = gamesInPlay(league, desk).filter(({ match }) => !match);
  const nextId = idsAfter(
    [...games, ...cycle.pairings].map(({ id }) => id),
    cycle.number,
    true,
  );
  return games.flatMap((game) => {
    const { deployment, row } = game;
    const score = keeper.scoreOf(game);
    if (score || row.scored || row.misplaced) keeper.problems.push(...game.problems);
    // Voiding a suggestion that nobody took up needs no players.
    const faults = reconFaults(league, game);
    if (!score || game.fault || (faults.length > 0 && score.outcome === 'Void')) return [];
    keeper.problems.push(...faultsAt(row.cells, faults));
    const id = game.id || nextId();
    const mission = game.mission || reconMission(league, { ...game, id }, desk);
    return playedGame(game, { id, mission, deployment }, score);
  });
}

/** The answer by which `replay` says that the rows come from a season on paper. */
export const ON_PAPER = 'on paper';

/** E9. The League Master is asked about a scar of unknown age. A season on paper records what was paid, so there a ban only warns. */
function barring(
  league: League,
  cycle: number,
  { live }: Desk,
  questions: Question[],
  warnings: Problem[],
) {
  return (row: TypedRow, requisition: Requisition): string | null => {
    const ban = banOn(league.setup, requisition, cycle);
    if (!ban) return null;
    if (!live || live.answers[ON_PAPER]) {
      if (!ban.undated) warnings.push({ where: row.where, cause: ban.cause });
      return null;
    }
    if (!ban.undated) return ban.cause;
    const id = `scar ${row.row} ${shortDigest(requisition)}`;
    if (!(id in live.answers))
      questions.push({
        id,
        title: 'Pay for removing this scar?',
        lines: [
          `${row.where}: ${requisitionText(requisition)}`,
          cycle < 2
            ? ban.cause
            : `The row does not say when the scar was gained. Only one from before cycle ${cycle} may go now (Ruling E9).`,
          'Yes: it is paid. No: it is dropped.',
        ],
      });
    return live.answers[id] ? null : ban.cause;
  };
}

const TO_REFUSE =
  "To refuse RP that a player earned, cancel, and type 0 on its row of the faction's tab.";

/** E4 to E6, and E10. */
export function planClose(league: League, cycle: Cycle, desk: Desk): Plan | Blocked | Asking {
  const keeper = new Scorekeeper(cycle, desk);
  const games = reconGames(league, cycle, desk, keeper);
  const { problems, questions, decisions } = keeper;
  if (problems.length > 0) return { problems };
  if (questions.length > 0) return { questions };
  keeper.noteAccidents(league);

  const { intel, intelLeader, income } = close(positionOf(league), {
    orders: cycle.orders,
    matches: cycle.games,
    recon: inOrderPlayed(games),
    owing: cycle.owing,
    ruled: cycle.intel,
  });
  const claims = factionNames(league).map((it) => checkEarned(league, it, desk.typed(it)));
  const earned = claims.flatMap(({ value }) => value);
  const unspent: Closed = {
    kind: 'closed',
    cycle: cycle.number,
    games,
    intel,
    intelLeader,
    income: factionNames(league).flatMap((name) => income.filter((it) => it.faction === name)),
    requisitions: [],
    ...(earned.length > 0 && { earned }),
  };
  const paid = advance(league, [unspent]);
  const checked = factionNames(league).map((faction) =>
    checkRequisitions(
      paid,
      cycle.number,
      faction,
      desk.typed(faction),
      barring(league, cycle.number, desk, questions, keeper.warnings),
    ),
  );
  if (questions.length > 0) return { questions };
  const entry = { ...unspent, requisitions: checked.flatMap(({ value }) => value) };
  const played = games.flatMap(playersIn);
  const waived = cycle.owing.filter((name) => !played.includes(name));
  const next =
    paid.phase === 'over' ? 'This ends the last cycle.' : `Cycle ${paid.cycle} opens for orders.`;
  return {
    title: `Close cycle ${cycle.number}?`,
    lines: [
      next,
      ...decisions.map(decisionText),
      ...closingLines(entry, uses(league.setup, 'Intel')),
      ...(earned.length > 0 ? [TO_REFUSE] : []),
      ...advance(league, [entry]).debts.map(debtText),
    ],
    warnings: [
      ...keeper.warnings,
      ...(waived.length > 0
        ? [{ where: 'Results', cause: `Unplayed Recon is waived for ${listed(waived)}.` }]
        : []),
    ],
    illegal: [...claims, ...checked].flatMap(problemsIn),
    entries: [...decisions, entry],
    bookings: keeper.bookings,
  };
}
