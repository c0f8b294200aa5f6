import { hasCache } from './board';
import { CACHE_ACTIONS, extraCacheRp, type BonusAction } from './bonus-actions';
import { boonsOf, payments } from './house';
import type { PlayedOrder } from './order';
import type { Position } from './position';
import type { GameResult } from './results';
import { supplied } from './supply';

export type Income = { readonly faction: string; readonly rp: number } & (
  | { readonly cause: 'Supply Cache' | BonusAction; readonly location: string }
  | { readonly cause: 'games'; readonly player: string; readonly games: number }
  | { readonly cause: 'house rule'; readonly rule: string; readonly location: string }
);

/** E5 and B5, on the settled map. */
export function cacheIncome(position: Position, orders: readonly PlayedOrder[]): Income[] {
  const { board, settings } = position;
  const income: Income[] = [];
  for (const holder of position.factions) {
    const faction = holder.name;
    for (const location of supplied(board, holder)) {
      if (!hasCache(board, location)) continue;
      income.push({ faction, rp: settings.rpPerCache, cause: 'Supply Cache', location });
      for (const { action, target, faction: buyer } of orders) {
        if (target !== location || buyer !== faction) continue;
        const cause = CACHE_ACTIONS.find((it) => it === action);
        if (cause) income.push({ faction, rp: extraCacheRp(settings, cause), cause, location });
      }
    }
  }
  return income;
}

/** E5. A game pays the faction that it was played for, even if the player has moved since. */
export function gameIncome({ settings }: Position, games: readonly GameResult[]): Income[] {
  const sides = new Map<string, string[]>();
  const count = (players: readonly string[], faction: string): void => {
    for (const player of players) sides.set(player, [...(sides.get(player) ?? []), faction]);
  };
  for (const game of games) {
    if (game.outcome !== '') continue;
    count(game.attackerPlayers, game.attacker);
    count(game.defenderPlayers, game.defender);
  }
  const income: Income[] = [];
  for (const [player, all] of sides) {
    const counted = all.slice(0, settings.gamesThatCount);
    for (const faction of new Set(counted)) {
      const played = counted.filter((side) => side === faction).length;
      const rp = played * settings.rpPerGame;
      if (rp > 0) income.push({ faction, rp, cause: 'games', player, games: played });
    }
  }
  return income;
}

/** H5, on the settled map. */
export function houseIncome(
  position: Position,
  orders: readonly PlayedOrder[],
  earned: readonly Income[],
): Income[] {
  return position.factions.flatMap((it) => {
    const total = earned.reduce(
      (sum, { faction, rp }) => (faction === it.name ? sum + rp : sum),
      it.rp,
    );
    return payments(boonsOf(position, it, orders, ['RP']), 'RP', total).map(
      ({ rule, at, amount }) => ({
        faction: it.name,
        rp: amount,
        cause: 'house rule' as const,
        rule,
        location: at,
      }),
    );
  });
}
