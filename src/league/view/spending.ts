import { checkOrders, openTurn } from '../../rules/turn';
import { positionOf, type Present } from '../journal/league';
import type { Secrets } from './view';

/** B3: the part of a bank that the faction's orders will cost at the reveal. It is a secret. */
export function reservedRp(league: Present, { faction, orders, typed }: Secrets): number {
  const { turn } = checkOrders(openTurn(positionOf(league), faction), orders ?? typed);
  return turn.played.reduce((sum, { price }) => sum + price, 0);
}
