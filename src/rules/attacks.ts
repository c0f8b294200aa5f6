import { linksOf } from './board';
import { boonAt, sumOf } from './house';
import type { Order, Turn } from './order';
import { refuseUnsupplied, type Refusal } from './refusal';

/** A1 and H6 */
export function attacksAllowed({ position: { settings }, faction, boons }: Turn): number {
  const book = settings.attacks + (faction.intelLeader ? settings.intelAttacks : 0);
  return Math.max(0, book + sumOf(boons, 'Attacks'));
}

export function attacksMade(turn: Turn): number {
  return turn.played.reduce((count, { action }) => count + Number(action === 'Attack'), 0);
}

export function attacksAlong(orders: readonly Order[], from: string, target: string): number {
  let count = 0;
  for (const order of orders) {
    if (order.from === from && order.target === target && order.action === 'Attack') count++;
  }
  return count;
}

/** H8: the Locations that an attack from here can reach. */
function reachFrom({ position: { board }, boons }: Turn, from: string): readonly string[] {
  return boons.length > 0 && boonAt(boons, 'Jump', from) ? [...board.keys()] : linksOf(board, from);
}

/** A2, A4 and H10: whether the faction may attack along this path at all. */
export function refusePath(turn: Turn, from: string, target: string): Refusal | null {
  const { factions } = turn.position;
  const unsupplied = refuseUnsupplied(turn, from, 'A2');
  if (unsupplied) return unsupplied;
  if (!reachFrom(turn, from).includes(target)) return { rule: 'A2', cause: 'no link' };
  if (turn.faction.holds.includes(target)) return { rule: 'A2', cause: 'own target' };
  if (factions.some(({ hive }) => hive === target)) return { rule: 'A4', cause: 'hive city' };
  if (turn.boons.length === 0) return null;
  const closed = boonAt(turn.boons, 'Closed', from) ?? boonAt(turn.boons, 'Closed', target);
  return closed ? { rule: 'H10', cause: 'closed', at: closed.at, by: closed.rule } : null;
}

export function refuseAttack(turn: Turn, { from, target }: Order): Refusal | null {
  const refusal = refusePath(turn, from, target);
  if (refusal) return refusal;
  const perPath = turn.position.settings.attacksPerPath;
  if (attacksAlong(turn.played, from, target) >= perPath) {
    return { rule: 'A3', cause: 'path full', limit: perPath };
  }
  const limit = attacksAllowed(turn);
  return attacksMade(turn) >= limit ? { rule: 'A1', cause: 'too many attacks', limit } : null;
}

/** One attack for each path that is open to the faction this cycle. */
export function attackPaths(turn: Turn): Order[] {
  const paths: Order[] = [];
  for (const from of turn.supplied) {
    for (const target of reachFrom(turn, from)) {
      if (!refusePath(turn, from, target)) paths.push({ action: 'Attack', from, target });
    }
  }
  return paths;
}

/** A5: every attack must be used, as far as there are paths to carry them. */
export function attacksDue(turn: Turn): number {
  const slots = attackPaths(turn).length * turn.position.settings.attacksPerPath;
  return Math.min(attacksAllowed(turn), slots);
}

/** A5 */
export const attacksLeft = (turn: Turn): number => attacksDue(turn) - attacksMade(turn);

export const isComplete = (turn: Turn): boolean => attacksLeft(turn) <= 0;
