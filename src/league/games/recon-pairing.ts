import { gamesPlayed, type GameResult } from '../../rules/results';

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

export function cheapest<T>(items: readonly T[], cost: (item: T) => number): T | undefined {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}

/**
 * R1 and R2. Always pairing the two factions that have the most players left leaves nobody over but
 * an odd one, or the surplus of one large faction; so as few stand-ins are needed as is possible.
 * Stand-ins are those with the fewest games, and old opponents are kept apart where that is free.
 */
export function pairRecon(
  owing: readonly Candidate[],
  available: readonly Candidate[],
  history: readonly GameResult[],
): [string, string][] {
  const met = meetings(history);
  const played = gamesPlayed(history);
  const queues = [...new Set(owing.map(({ faction }) => faction))].map((faction) =>
    owing.filter((it) => it.faction === faction),
  );
  const pairs: [string, string][] = [];
  const booked = new Map(owing.map(({ name }) => [name, 1]));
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
          1e6 * (booked.get(name) ?? 0) + 1e3 * met(player.name, name) + (played.get(name) ?? 0),
      );
    if (!opponent) continue;
    if (!rival) booked.set(opponent.name, (booked.get(opponent.name) ?? 0) + 1);
    pairs.push([player.name, opponent.name]);
  }
}
