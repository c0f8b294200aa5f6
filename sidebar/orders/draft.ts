import { useState } from 'preact/hooks';
import { positionOf, stampOf, type Present } from '../../src/league/journal/league';
import { sameOrders } from '../../src/league/text/sentences';
import type { Secrets } from '../../src/league/view/view';
import type { Order, Turn } from '../../src/rules/order';
import { checkOrders, openTurn, type CheckedOrders } from '../../src/rules/turn';
import { mapStateOf, type MapState } from '../../src/tacmap/map-state';
import { keep, useKept } from '../app/kept';
import { useSession } from '../app/session';

export interface OrdersDraft extends CheckedOrders<Order> {
  readonly orders: readonly Order[];
  /** Whether these are exactly the orders that the server holds. */
  readonly sealed: boolean;
  /** Null goes back to what is sealed. */
  set(orders: readonly Order[] | null): void;
  /** Makes these orders the draft that shows once nothing is sealed. */
  keepUnsealed(): void;
}

export interface DraftProps {
  readonly draft: OrdersDraft;
  readonly secrets: Secrets;
}

export function attacksIn({ played }: Turn): Turn['played'] {
  return played.filter(({ action }) => action === 'Attack');
}

const handedOver = new WeakSet<object>();

/** The orders being written, checked in the browser by the same rules as on the server. */
export function useDraft(secrets: Secrets): OrdersDraft {
  const { view, boot } = useSession();
  // What was sealed is part of the key, so a draft never hides a newer seal from another window.
  // One that cannot be read here, or a bot's, leaves the draft in place.
  const seal = view.seals.find(({ faction }) => faction === secrets.faction)?.orders;
  const receipt = seal && secrets.orders && seal.by !== 'bot' ? seal.receipt : '';
  const unsealed = `draft ${secrets.faction} ${stampOf(view.league)} `;
  const key = unsealed + receipt;
  useState(() => {
    if (boot.draft && !handedOver.has(boot)) keep(key, boot.draft);
    handedOver.add(boot);
  });
  const [edited, set] = useKept<readonly Order[]>(key);
  const orders = edited ?? secrets.orders ?? [];
  return {
    ...checkOrders(openTurn(positionOf(view.league), secrets.faction), orders),
    orders,
    sealed: secrets.orders !== null && sameOrders(orders, secrets.orders),
    set,
    keepUnsealed: () => keep(unsealed, orders),
  };
}

export function draftMap(league: Present, turn: Turn): MapState {
  const factions = league.factions.map((it) => (it.name === turn.faction.name ? turn.faction : it));
  return { ...mapStateOf(league), factions, attacks: attacksIn(turn) };
}
