// What a roster means for each side, found by having bots play the next cycles many times.

import { homesOf } from '../rules/board';
import type { Faction, Position } from '../rules/position';
import { gamesPlayed } from '../rules/results';
import { startFaction } from '../rules/start';
import { botOrders, randomOrders } from './bot';
import { pick, seeded, shuffled, type Random } from './random';
import { simulateCycle, type Commander, type Conditions } from './simulate';
import { STYLES } from './styles';

/** A range is the least and the most of all runs. With this many, over nine cycles in ten keep within all of them. */
export const RUNS = 60;
const CYCLES = 3;

export interface Spread {
  readonly least: number;
  readonly most: number;
  readonly mean: number;
}

export interface SideForecast {
  readonly faction: string;
  readonly players: number;
  /** A player's in one cycle, Recon included. */
  readonly games: Spread;
  /** RP in one cycle. */
  readonly income: Spread;
}

/** The next cycle stands alone, since at the start most attacks meet nobody. */
export interface Stretch {
  readonly cycles: readonly number[];
  readonly sides: readonly SideForecast[];
}

const spreadOf = (all: readonly number[]): Spread => ({
  least: Math.min(...all),
  most: Math.max(...all),
  mean: all.reduce((sum, it) => sum + it, 0) / all.length,
});

/** People are less alike than bots, so one side in three has no plan at all. */
function anyCommander(random: Random): Commander {
  const style = pick(STYLES, random);
  return random() < 1 / 3
    ? (turn) => randomOrders(turn, random)
    : (turn, aims) => botOrders(turn, { ...aims, style }, random);
}

/** A faction that has not picked its home gets any that is free. */
function housed({ board, settings, factions }: Position, random: Random): Faction[] {
  const taken = factions.map(({ hive }) => board.get(hive)?.home);
  const free = shuffled(homesOf(board), random).filter((it) => !taken.includes(it));
  return factions.flatMap((it) => {
    const founding = { name: it.name, bonus: null, bonusLocations: [] };
    const started = it.hive
      ? it
      : startFaction(board, settings, { ...founding, home: free.pop() ?? '' });
    return 'cause' in started ? [] : { ...started, players: it.players };
  });
}

/** Empty if there is no cycle left, or no home for every faction. */
export function forecastFrom(world: Conditions, start: Position, first: number): Stretch[] {
  const cycles = world.doubles.map((_, index) => index + 1).slice(first - 1, first - 1 + CYCLES);
  const seen: { cycle: number; faction: string; games: number[]; income: number }[] = [];
  for (let run = 0; run < RUNS; run++) {
    const random = seeded(1, run);
    let position: Position = { ...start, factions: housed(start, random) };
    if (position.factions.length < start.factions.length) return [];
    const commanders = start.factions.map(() => anyCommander(random));
    for (const cycle of cycles) {
      const played = simulateCycle(world, position, cycle, commanders, random);
      const games = gamesPlayed([...played.matches, ...played.recon]);
      position = played.position;
      for (const { name, players } of position.factions)
        seen.push({
          cycle,
          faction: name,
          games: players.map((it) => games.get(it) ?? 0),
          income: played.income.reduce((sum, it) => sum + (it.faction === name ? it.rp : 0), 0),
        });
    }
  }
  return [cycles.slice(0, 1), cycles.slice(1)]
    .filter(({ length }) => length > 0)
    .map((these) => ({
      cycles: these,
      sides: start.factions.map(({ name, players }) => {
        const own = seen.filter((it) => it.faction === name && these.includes(it.cycle));
        return {
          faction: name,
          players: players.length,
          games: spreadOf(own.flatMap(({ games }) => games)),
          income: spreadOf(own.map(({ income }) => income)),
        };
      }),
    }));
}
