// The rest of the club. They use the calls that the sidebar uses, each as themselves.
import { ask } from '../cli/ask';
import type { Host } from '../host';
import { counted, listed } from '../input/text';
import { chooseOrders, playOut } from '../league/games/stand-ins';
import { cycleInPlay } from '../league/journal/league';
import { LEAGUE_MASTER, roleNamed, rolesIn, type Role } from './roles';

/** Seals orders for each faction but one's own that has neither sealed nor typed any. */
export function fillOrders(host: Host, me: Role): string {
  const others = rolesIn(host).filter(({ faction }) => faction && faction !== me.faction);
  if (others.length === 0) {
    return 'No Spiremaster works in the sheet. Click Hive War → Seal orders for a faction, and type bot.';
  }
  const sealed: string[] = [];
  for (const { user } of others) {
    const view = ask(user, 'view').view;
    const { league, secrets } = view;
    if (league.phase !== 'orders') return 'Orders are not open now.';
    if (!secrets || secrets.orders || secrets.typed.length > 0) continue;
    ask(user, 'sealOrders', { orders: chooseOrders(league, secrets, Math.random) });
    sealed.push(secrets.faction);
  }
  return sealed.length > 0
    ? `${listed(sealed)} sealed orders. The League Master reveals them with Resolve Cycle.`
    : 'The other factions have given their orders already.';
}

export function fillScores(host: Host): string {
  const { user } = roleNamed(host, LEAGUE_MASTER);
  const { view } = ask(user, 'view');
  if (!cycleInPlay(view.league))
    return 'No games are out. The League Master reveals the orders with Resolve Cycle.';
  const games = playOut(view.league, view.games, Math.random);
  if (games.length > 0) ask(user, 'saveGames', { games });
  const done =
    games.length > 0 ? `${counted(games.length, 'game')} scored.` : 'No score is missing.';
  return `${done} The League Master goes on with Resolve Cycle.`;
}
