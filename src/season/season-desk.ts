import { joinNames } from '../input/lists';
import { type Names } from '../input/text';
import { matchKey } from '../league/journal/game-ids';
import { playerNames, type League } from '../league/journal/league';
import type { ResultRow, TypedRow } from '../league/games/desk';
import { RECON } from '../league/setup/read-map';
import { hasPlayedFor } from '../league/setup/setup';
import { targetKind } from '../rules/bonus-actions';
import { type Order } from '../rules/order';
import {
  type SeasonGame,
  type SeasonOrder,
  type SeasonRuling,
  type SeasonSpending,
} from './season';

/** A file may call a player by a name that they no longer have. */
export function currentName(league: League): (name: string) => string {
  const names = playerNames(league);
  return (name) => names.find(name) ?? name;
}

const BLANK = { row: 0, order: null, requisition: null, problems: [] };

export function orderRow(
  league: League,
  { where, cycle, action, from, target }: SeasonOrder,
): TypedRow {
  const order = {
    action,
    from,
    target: targetKind(action) === 'player' ? currentName(league)(target) : target,
  };
  return { ...BLANK, where, cycle, kind: action === 'At Dawn' ? action : 'order', order };
}

export function spendingRow(
  league: League,
  { where, cycle, faction, player, rp, reason, earned }: SeasonSpending,
): TypedRow {
  const name = currentName(league)(player);
  const member = league.setup.players.find((it) => it.name === name);
  const theirs = (!name && !earned) || (member && hasPlayedFor(member, faction));
  const cause = reason
    ? !theirs && `${name || 'An empty Player'} does not play for ${faction}.`
    : 'Reason is empty.';
  const row = { ...BLANK, where, cycle, kind: earned ? 'Earned' : 'Requisition' } as const;
  const amount = { faction, player: name, rp, reason, typedIn: cycle };
  return cause
    ? { ...row, problems: [{ where, cause }] }
    : { ...row, [earned ? 'earning' : 'requisition']: amount };
}

export function resultRow(league: League, game: SeasonGame, id: string): ResultRow {
  const { where, score } = game;
  const name = currentName(league);
  return {
    id,
    row: 0,
    key: matchKey(game),
    scored: score !== null,
    score,
    attackerPlayers: game.attackerPlayers.map(name),
    defenderPlayers: game.defenderPlayers.map(name),
    date: game.date ?? null,
    mission: game.mission ?? '',
    deployment: game.deployment ?? '',
    cells: { attacker: where, defender: where, score: where },
    problems: [],
  };
}

/** Recon games without ids are typed over the suggested pairings, unless the file gives ids. */
export function reconRows(league: League, games: readonly SeasonGame[]): ResultRow[] {
  const recon = games.filter((it) => it.cycle === league.cycle && it.location === RECON);
  const numbered = games.some(({ id }) => id);
  const suggested = numbered ? [] : (league.cycles[league.cycle - 1]?.pairings ?? []);
  return recon.map((game, index) => resultRow(league, game, game.id ?? suggested[index]?.id ?? ''));
}

type Cells = Readonly<Record<string, string | number>>;

/** As it is typed on its faction's tab. */
export function orderCells({ cycle, action, from, target }: Order & { cycle: number }): Cells {
  return { Cycle: cycle, Action: action, From: from, Target: target };
}

export function spendingCells({ cycle, earned, player, rp, reason }: SeasonSpending): Cells {
  const action = earned ? 'Earned' : 'Requisition';
  return { ...orderCells({ cycle, action, from: '', target: player }), RP: rp, Reason: reason };
}

/** As on Results, and in Results.csv. */
export function gameCells(game: Partial<SeasonRuling['result']>, players: Names): Cells {
  return {
    'Attacker Players': joinNames(game.attackerPlayers ?? [], players),
    'Defender Players': joinNames(game.defenderPlayers ?? [], players),
    'Attacker VP': game.score?.attackerVp ?? '',
    'Defender VP': game.score?.defenderVp ?? '',
    Outcome: game.score?.outcome ?? '',
  };
}
