import { counted } from '../../input/text';
import { raisesSupplyLimit } from '../../rules/bonus-actions';
import { winnerOf } from '../../rules/results';
import type { Player } from '../setup/setup';
import type { Standing } from './entries';
import type { League } from './league';

export interface PlayerRecord extends Player {
  /** Games really played, Recon included. Wins, draws and losses count the same games. */
  games: number;
  wins: number;
  draws: number;
  losses: number;
  forfeits: number;
  vp: number;
  rpEarned: number;
  supplyLimit: number;
}

export function playerRecords({ setup, cycles }: League): PlayerRecord[] {
  const { supplyLimit } = setup.settings;
  const blank = { games: 0, wins: 0, draws: 0, losses: 0, forfeits: 0, vp: 0, rpEarned: 0 };
  const records = new Map(setup.players.map((it) => [it.name, { ...it, ...blank, supplyLimit }]));
  const update = (name: string, how: (record: PlayerRecord) => unknown): void => {
    const record = records.get(name);
    if (record) how(record);
  };
  for (const { orders, games, income, earned } of cycles) {
    for (const order of orders) {
      for (const it of records.values())
        if (raisesSupplyLimit(order, it)) it.supplyLimit += order.points;
    }
    for (const game of games.filter(({ outcome }) => outcome === '')) {
      const winner = winnerOf(game);
      for (const side of ['attacker', 'defender'] as const) {
        const ending = winner === null ? 'draws' : winner === game[side] ? 'wins' : 'losses';
        for (const name of game[`${side}Players`]) {
          update(name, (it) => {
            it.games++;
            it[ending]++;
            it.vp += game[`${side}Vp`];
          });
        }
      }
    }
    for (const game of games.filter(({ outcome }) => outcome.endsWith('forfeits'))) {
      const absent = game.outcome === 'Attacker forfeits' ? 'attackerPlayers' : 'defenderPlayers';
      for (const name of game[absent]) update(name, (it) => it.forfeits++);
    }
    for (const { player, rp } of earned) update(player, (it) => (it.rpEarned += rp));
    for (const line of income) {
      if (line.cause === 'games') update(line.player, (it) => (it.rpEarned += line.rp));
    }
  }
  return [...records.values()];
}

/** To follow a record. */
export const forfeitsText = ({ forfeits }: PlayerRecord): string =>
  forfeits > 0 ? `, ${counted(forfeits, 'forfeit')}` : '';

/** Most wins first, then draws, then VP. */
export function rankedPlayers(league: League): PlayerRecord[] {
  return playerRecords(league).sort((a, b) => b.wins - a.wins || b.draws - a.draws || b.vp - a.vp);
}

export interface Placing extends Standing {
  /** "1", or "=1" when it is shared. */
  readonly place: string;
}

/** Most DP first. */
export function placings(factions: readonly Standing[]): Placing[] {
  return [...factions]
    .sort((a, b) => b.dp - a.dp)
    .map((faction) => {
      const ahead = factions.filter(({ dp }) => dp > faction.dp).length;
      const shared = factions.some((it) => it !== faction && it.dp === faction.dp);
      return { ...faction, place: `${shared ? '=' : ''}${ahead + 1}` };
    });
}
