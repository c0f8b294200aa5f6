import { afterOrder, afterRazing } from './bonus-actions';
import { afterVerdicts, judgeControl, type Verdict } from './control';
import { cacheIncome, gameIncome, houseIncome, type Income } from './income';
import { generateMatches, type Match } from './matches';
import type { PlayedOrder } from './order';
import type { Position, TacOps } from './position';
import { intelFrom, intelLeader, type Intel } from './recon';
import type { GameResult, MatchResult } from './results';
import { dpOf, scoreFaction, type Scoring } from './scoring';

/** B3: the position with these legal orders paid for and built. */
export function afterOrders(position: Position, orders: readonly PlayedOrder[]): Position {
  const factions = position.factions.map((faction) =>
    afterRazing(
      orders.reduce(
        (now, order) => (order.faction === now.name ? afterOrder(now, order) : now),
        faction,
      ),
      orders,
    ),
  );
  return { ...position, factions };
}

export interface Reveal {
  readonly position: Position;
  readonly matches: readonly Match[];
}

/** Every faction's legal orders, all at once. */
export function reveal(before: Position, orders: readonly PlayedOrder[]): Reveal {
  const position = afterOrders(before, orders);
  return { position, matches: generateMatches(position, orders) };
}

export interface Settlement {
  readonly position: Position;
  readonly verdicts: readonly Verdict[];
  readonly scores: readonly Scoring[];
}

/** E1 to E3. `hidden` gives a faction's TacOps, or null if it has none left to score. */
export function settle(
  revealed: Position,
  orders: readonly PlayedOrder[],
  results: readonly MatchResult[],
  hidden: (faction: string) => TacOps | null,
): Settlement {
  const verdicts = judgeControl(revealed, orders, results);
  const scores: Scoring[] = [];
  const factions = revealed.factions.map((before) => {
    const faction = afterVerdicts(before, verdicts);
    const score = scoreFaction(revealed, faction, hidden(faction.name), verdicts, results, orders);
    scores.push(score);
    return { ...faction, dp: faction.dp + dpOf(score) };
  });
  return { position: { ...revealed, factions }, verdicts, scores };
}

/** What happened in a cycle. Whatever is left out earns nothing. */
interface Played {
  readonly orders?: readonly PlayedOrder[];
  readonly matches?: readonly GameResult[];
  readonly recon?: readonly GameResult[];
  /** R1: the players who owed a Recon game. */
  readonly owing?: readonly string[];
  /** Intel that the League Master gave or took away. */
  readonly ruled?: readonly Intel[];
}

export interface Closing {
  /** With the income in the banks, and the Intel leader marked. */
  readonly position: Position;
  readonly intel: readonly Intel[];
  readonly intelLeader: string | null;
  readonly income: readonly Income[];
}

/** E4 and E5. */
export function close(
  settled: Position,
  { orders = [], matches = [], recon = [], owing = [], ruled = [] }: Played,
): Closing {
  const intel = intelFrom(settled, owing, recon).map(({ faction, intel: won }) => ({
    faction,
    intel: Math.max(0, won + (ruled.find((it) => it.faction === faction)?.intel ?? 0)),
  }));
  const leader = intelLeader(intel);
  const earned = cacheIncome(settled, orders).concat(gameIncome(settled, matches.concat(recon)));
  const income = settled.house ? earned.concat(houseIncome(settled, orders, earned)) : earned;
  const factions = settled.factions.map((faction) => ({
    ...faction,
    rp: income.reduce((rp, it) => (it.faction === faction.name ? rp + it.rp : rp), faction.rp),
    intelLeader: faction.name === leader,
  }));
  return { position: { ...settled, factions }, intel, intelLeader: leader, income };
}
