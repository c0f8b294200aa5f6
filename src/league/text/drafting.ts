import { listed } from '../../input/text';
import { attackPaths, attacksAllowed, attacksMade } from '../../rules/attacks';
import { linksOf } from '../../rules/board';
import { refusePrice } from '../../rules/bonus-actions';
import { reveal } from '../../rules/cycle';
import { boonAt } from '../../rules/house';
import type { Order, Turn } from '../../rules/order';
import { holderOf } from '../../rules/position';
import type { Refusal } from '../../rules/refusal';
import { options, refuseOrder, refuseSlot } from '../../rules/turn';
import { advantageText, refusalText } from './sentences';

export const attack = (from: string, target: string): Order => ({ action: 'Attack', from, target });

/** For pages, where the id unfolds. A cell or a dialog cannot, and gives the sentence alone. */
export const citedRefusal = (faction: string, order: Order, refusal: Refusal): string =>
  `${refusalText(faction, order, refusal)} Ruling ${refusal.rule}`;

export function whyNot(turn: Turn, order: Order): string | null {
  const refusal = refuseOrder(turn, order);
  return refusal && citedRefusal(turn.faction.name, order, refusal);
}

/** Why no attack can start here now; null if one can. */
export function whyNoSource(turn: Turn, from: string): string | null {
  if (options(turn, 'Attack').some((order) => order.from === from)) return null;
  if (!turn.supplied.has(from)) return whyNot(turn, attack(from, from));
  const closed = boonAt(turn.boons, 'Closed', from);
  if (closed)
    return citedRefusal(turn.faction.name, attack(from, from), {
      rule: 'H10',
      cause: 'closed',
      at: from,
      by: closed.rule,
    });
  const [path] = attackPaths(turn).filter((order) => order.from === from);
  if (path && attacksMade(turn) >= attacksAllowed(turn))
    return 'Every attack is used. Remove one first.';
  if (path) return `Every path from ${from} is full.`;
  const neighbours = linksOf(turn.position.board, from);
  return `Nothing next to ${from} can be attacked: it links only to ${listed(neighbours)}.`;
}

/** Why this bonus action cannot be taken now, anywhere; null if it can. */
export function whyNoBonus(turn: Turn, action: string): string | null {
  if (options(turn, action).length > 0) return null;
  const defended = turn.defending?.find((it) => turn.faction.holds.includes(it));
  const order = { action, from: '', target: defended ?? turn.faction.hive };
  const anywhere = refuseOrder(turn, order);
  const general =
    anywhere?.cause === 'too many strongholds' || anywhere?.cause === 'nothing to defend';
  const refusal = refuseSlot(turn, action) ?? (general ? anywhere : refusePrice(turn, action));
  if (refusal?.cause === 'nothing to defend') return 'There is no match left to defend.';
  return refusal
    ? citedRefusal(turn.faction.name, order, refusal)
    : 'There is nothing to use it on.';
}

/** What an attack in these orders would lead to, if the other factions did nothing about it. */
export function outlookOf(turn: Turn, { from, target }: Order): string {
  if (!holderOf(turn.position, target))
    return 'Neutral: yours without a match, unless a rival attacks it too.';
  const match = reveal(turn.position, turn.played).matches.find(
    (it) => it.from === from && it.location === target,
  );
  if (!match) return '';
  return `${match.advantage === null ? 'No Advantage' : `Advantage: ${match.advantage}`}. ${advantageText(match)}`;
}
