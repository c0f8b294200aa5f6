// Who plays whom. Suggest players, a settle and the simulations all go by this.

import { gamesPlayed, type GameResult } from '../rules/results';

export interface Candidate {
  readonly name: string;
  readonly faction: string;
}

/** How often two players have faced each other in these games. */
export function meetings(
  games: readonly Pick<GameResult, 'attackerPlayers' | 'defenderPlayers'>[],
): (a: string, b: string) => number {
  const counts = new Map<string, number>();
  const key = (a: string, b: string): string => (a < b ? `${a}\n${b}` : `${b}\n${a}`);
  for (const game of games) {
    for (const a of game.attackerPlayers) {
      for (const b of game.defenderPlayers) counts.set(key(a, b), (counts.get(key(a, b)) ?? 0) + 1);
    }
  }
  return (a, b) => counts.get(key(a, b)) ?? 0;
}

function cheapest<T>(items: readonly T[], cost: (item: T) => number): T | undefined {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}

/** Who takes a seat: the one with fewest games in this cycle, and then in the season. */
export const freest = (
  players: readonly string[],
  cycle: ReadonlyMap<string, number>,
  season?: ReadonlyMap<string, number>,
): string | undefined =>
  cheapest(players, (it) => 1e4 * (cycle.get(it) ?? 0) + (season?.get(it) ?? 0));

/**
 * R1 and R2. Always pairing the two factions that have the most players left leaves nobody over but
 * an odd one, or the surplus of one large faction; so as few stand-ins are needed as is possible.
 * Stand-ins are those with fewest games in this cycle, and old opponents are kept apart where that is free.
 */
export function pairRecon(
  owing: readonly Candidate[],
  available: readonly Candidate[],
  thisCycle: readonly GameResult[],
  earlier: readonly GameResult[] = [],
): [string, string][] {
  const met = meetings([...earlier, ...thisCycle]);
  const [load, played] = [gamesPlayed(thisCycle), gamesPlayed(earlier)];
  const book = (name: string): unknown => load.set(name, (load.get(name) ?? 0) + 1);
  const queues = [...new Set(owing.map(({ faction }) => faction))].map((faction) =>
    owing.filter((it) => it.faction === faction),
  );
  const pairs: [string, string][] = [];
  for (const { name } of owing) book(name);
  for (;;) {
    const [most, next = []] = queues.sort((a, b) => b.length - a.length);
    const player = most?.shift();
    if (!player) return pairs;
    const rival = cheapest(next, ({ name }) => met(player.name, name));
    if (rival) next.splice(next.indexOf(rival), 1);
    const opponent =
      rival ??
      cheapest(
        available.filter(({ faction }) => faction !== player.faction),
        ({ name }) =>
          1e6 * (load.get(name) ?? 0) + 1e3 * met(player.name, name) + (played.get(name) ?? 0),
      );
    if (!opponent) continue;
    if (!rival) book(opponent.name);
    pairs.push([player.name, opponent.name]);
  }
}
