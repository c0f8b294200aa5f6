import { afterLosing } from '../rules/control';
import { close, reveal, settle } from '../rules/cycle';
import { objectiveOf } from '../rules/objectives';
import type { Order, PlayedOrder, Turn } from '../rules/order';
import { factionNamed, type Position, type TacOps } from '../rules/position';
import { dpOf, progressOn } from '../rules/scoring';
import { supplied } from '../rules/supply';
import { checkOrders, openTurn } from '../rules/turn';
import { botOrders } from './bot';
import { pick, type Random } from './random';
import { STYLES } from './styles';
import { playMatch } from './table';

export interface Chance {
  readonly location: string;
  readonly chance: number;
}

export interface Odds {
  /** Likeliest first. */
  readonly takes: readonly Chance[];
  readonly losses: readonly Chance[];
  /** Expected this cycle, its TacOps included. */
  readonly dp: number;
  /** Expected from Supply Caches. Games pay more, whoever wins them. */
  readonly rp: number;
  readonly tacOpsChance: number;
  /** How many it can expect to have, of what its TacOps needs. */
  readonly progress: number;
}

/** Guesses at the other factions' orders: what is supposed of them, completed by bots of any style. */
export function rivalOrders(
  position: Position,
  us: string,
  supposed: readonly (Order & { faction: string })[],
  bots: { guesses: number; cyclesLeft: number } | null,
  random: Random,
): PlayedOrder[][] {
  const turns = position.factions
    .filter(({ name }) => name !== us)
    .map(
      ({ name }) =>
        checkOrders(
          openTurn(position, name),
          supposed.filter(({ faction }) => faction === name),
        ).turn,
    );
  if (!bots) return [turns.flatMap(({ played }) => played)];
  // Rivals' TacOps are secret, and people are less predictable than bots.
  const guess = (turn: Turn): readonly PlayedOrder[] =>
    botOrders(
      turn,
      { tacOps: null, cyclesLeft: bots.cyclesLeft, style: { ...pick(STYLES, random), whim: 0.9 } },
      random,
    ).played;
  return Array.from({ length: bots.guesses }, () => turns.flatMap(guess));
}

export interface Sampling {
  readonly samples: number;
  readonly advantageWins: number;
  readonly random: Random;
}

/** Plays the cycle many times by the real rules, equally often against each guess at the rivals' orders. */
export function oddsOf(
  { position, faction: { name }, played }: Turn,
  tacOps: TacOps | null,
  guesses: readonly (readonly PlayedOrder[])[],
  { samples, advantageWins, random }: Sampling,
): Odds {
  const each = Math.ceil(samples / guesses.length);
  const weight = 1 / (each * guesses.length);
  const [takes, losses] = [new Map<string, number>(), new Map<string, number>()];
  const totals = { dp: 0, rp: 0, tacOpsChance: 0, progress: 0 };
  const objective = objectiveOf(position, tacOps);
  for (const guess of guesses) {
    const orders = [...played, ...guess];
    const revealed = reveal(position, orders);
    for (let left = each; left > 0; left--) {
      const results = revealed.matches.map((it) => playMatch(it, advantageWins, random));
      const after = settle(revealed.position, orders, results, (it) =>
        it === name ? tacOps : null,
      );
      for (const { location, holder, taker } of after.verdicts) {
        const tally = taker === name ? takes : holder === name ? losses : null;
        tally?.set(location, (tally.get(location) ?? 0) + (taker === null ? 0 : weight));
      }
      const score = after.scores.find(({ faction }) => faction === name);
      const us = factionNamed(after.position, name);
      const closed = close({ ...after.position, factions: [us] }, { orders: played });
      totals.dp += weight * (score ? dpOf(score) : 0);
      totals.rp += weight * (factionNamed(closed.position, name).rp - us.rp);
      totals.tacOpsChance += score?.tacOps ? weight : 0;
      if (objective)
        totals.progress +=
          weight * progressOn(position.board, us, objective, after.verdicts, results);
    }
  }
  const ranked = (tally: Map<string, number>): Chance[] =>
    [...tally]
      .map(([location, chance]) => ({ location, chance }))
      .sort((a, b) => b.chance - a.chance);
  return { takes: ranked(takes), losses: ranked(losses), ...totals };
}

/** M3: the Locations that would be cut off if the faction lost this one alone. */
export function cutOffBy({ position, faction, supplied: now }: Turn, lost: string): string[] {
  const after = supplied(position.board, afterLosing(faction, [lost]));
  return [...now].filter((location) => location !== lost && !after.has(location));
}
