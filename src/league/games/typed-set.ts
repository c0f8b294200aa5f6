// What becomes of the orders on a faction's tab. Its Spiremaster cannot see there what is sealed, so
// nothing less than a whole set replaces a seal, and no row is ever merged with one.

import { attacksLeft } from '../../rules/attacks';
import type { League } from '../journal/league';
import { orderText } from '../text/sentences';
import type { Desk, TypedRow } from './desk';
import { checkTypedOrders, rowsDue } from './typed-rows';

export interface TypedSet {
  readonly rows: readonly TypedRow[];
  /** Orders with another cycle's number, which may have been meant for this one. */
  readonly strays: readonly TypedRow[];
  readonly faulty: boolean;
  /** How many attacks it lacks. */
  readonly lacks: number;
  /** The faction has a seal, and no bot made it. */
  readonly overSeal: boolean;
}

/** The rows whose orders were revealed. */
export function playedRows(
  { cycles }: League,
  faction: string,
  rows: readonly TypedRow[],
): Set<TypedRow> {
  const revealed = cycles.map(({ orders }) =>
    orders.filter((it) => it.faction === faction).map(orderText),
  );
  const played = rows.filter(({ cycle, order }) => {
    const left = revealed[(cycle ?? 0) - 1] ?? [];
    const index = order ? left.indexOf(orderText(order)) : -1;
    return index >= 0 && left.splice(index, 1).length > 0;
  });
  return new Set(played);
}

export function typedSet(league: League, faction: string, desk: Desk): TypedSet {
  const all = league.phase === 'orders' ? desk.typed(faction) : [];
  const { value: turn, refused } = checkTypedOrders(league, faction, all);
  const [rows, played] = [rowsDue(league, all, 'order'), playedRows(league, faction, all)];
  // What a reveal dropped is history. So is what stands above a played row, unless old rows are being typed over.
  const lastPlayed = Math.max(0, ...[...played].map(({ row }) => row));
  const history = rows.some(({ row }) => row < lastPlayed) ? 0 : lastPlayed;
  const wasDropped = ({ cycle, order }: TypedRow): boolean =>
    !!league.cycles[(cycle ?? 0) - 1]?.submissions
      .find((it) => it.faction === faction)
      ?.dropped.some((it) => !order || it.startsWith(orderText(order)));
  const seal = league.phase === 'orders' && desk.sealedOrders(faction);
  return {
    rows,
    strays: all.filter(
      (it) =>
        it.kind === 'order' &&
        !rows.includes(it) &&
        !played.has(it) &&
        it.row > history &&
        !wasDropped(it),
    ),
    faulty: refused.size > 0,
    lacks: Math.max(0, attacksLeft(turn)),
    overSeal: !!seal && seal.by !== 'bot',
  };
}

/** The timer takes only a whole set, and never in place of a seal that a person made. */
export function isSealable(set: TypedSet, by: 'box' | 'timer'): boolean {
  const { faulty, lacks, overSeal, strays } = set;
  if (faulty) return false;
  if (by === 'timer') return lacks === 0 && !overSeal;
  return lacks === 0 || (!overSeal && strays.length === 0);
}

/** For the top of the tab, while there are rows. */
export function adviceOn({ faulty, lacks, overSeal, strays }: TypedSet): string {
  if (faulty || (lacks > 0 && strays.length > 0))
    return 'Put right what is marked ✗, then tick Seal.';
  if (overSeal)
    return lacks > 0
      ? 'These rows are not added to your seal, and are too few to replace it. To change it, type the whole set again.'
      : 'Tick Seal to replace the whole seal with these rows. Its bonus actions go too, unless you type them again.';
  return lacks > 0
    ? 'The timer leaves a short set here, where anyone can read it. Type the rest and tick Seal, or tick it now to seal it short.'
    : 'Tick Seal to take these rows out of sight.';
}
