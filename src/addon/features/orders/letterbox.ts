// A faction's tab is a letterbox: what is typed there leaves it for a seal.

import { sameAddress } from '../../../input/addresses';
import type { LocalDate } from '../../../input/dates';
import { tabGrid, type Grid } from '../../../input/table';
import type { TypedRow } from '../../../league/games/desk';
import { whyLookAgain } from '../../../league/games/look-again';
import { checkTypedTacOps, countsFrom, whyNoSealing } from '../../../league/games/sealing';
import { rowsDue } from '../../../league/games/typed-rows';
import { isSealable, typedSet } from '../../../league/games/typed-set';
import { factionNames } from '../../../league/journal/league';
import type { Sealer } from '../../../league/journal/receipts';
import { LIMITS } from '../../../league/setup/limits';
import { numberOf } from '../../../league/setup/names';
import type { Order } from '../../../rules/order';
import { optionally } from '../../../sheet/parts';
import { factionKey, factionTabs, takenRows } from '../../../sheet/tabs/faction-orders';
import { isTicked, unticking } from '../../../sheet/tabs/seal-box';
import { activeAddress, hasAuthority, isMaster, peopleIn, spiremasterOf } from '../../store/people';
import { cached, keepCached } from '../../store/cache';
import { markOfAddress } from '../../store/marks';
import type { Snapshot } from '../../store/snapshot';
import { put, type Put } from '../../store/properties';
import { showFactionTab } from '../../store/show';
import type { Transaction } from '../../store/transaction';
import { lookedAgain, ordersSealed, tacOpsKept, tacOpsProof, type Sealing } from './seal';

/** The orders and the TacOps are sealed apart, so that a mistake in one does not hold up the other. */
interface RowSet {
  readonly kind: 'order' | 'TacOps';
  rows(snapshot: Snapshot, faction: string): TypedRow[];
  /** Whether the rows, as they have been since that time, can be sealed. */
  isDue(snapshot: Snapshot, faction: string, by: 'box' | 'timer', since: LocalDate): boolean;
  seal(snapshot: Snapshot, faction: string, rows: readonly TypedRow[], sealing: Sealing): Put[];
}

const gridOf = ({ book, league }: Snapshot, faction: string): Grid =>
  book.grid(factionKey(league, faction)) ?? tabGrid(faction, []);

const ORDER_ROWS: RowSet = {
  kind: 'order',
  rows: ({ league, desk }, faction) =>
    league.phase === 'orders' ? rowsDue(league, desk.typed(faction), 'order') : [],
  isDue: ({ league, desk }, faction, by, since) =>
    !whyNoSealing(
      league,
      faction,
      since,
      '',
      whyLookAgain(league, faction, desk.sealedOrders(faction)),
    ) && isSealable(typedSet(league, faction, desk), by),
  seal: (snapshot, faction, rows, sealing) =>
    ordersSealed(
      snapshot,
      faction,
      rows.flatMap(({ order }) => order ?? []),
      sealing,
      takenRows(gridOf(snapshot, faction), rows),
    ),
};

const TACOPS_ROWS: RowSet = {
  kind: 'TacOps',
  rows: ({ desk }, faction) => desk.typed(faction).filter(({ kind }) => kind === 'TacOps'),
  isDue({ league, desk }, faction, by) {
    const seal = desk.tacOps(faction);
    const sealed = seal !== null && countsFrom(league, seal) !== null;
    return (by === 'box' || !sealed) && checkTypedTacOps(league, desk, faction).value !== null;
  },
  seal: (snapshot, faction, [row], sealing) => {
    if (!row?.tacOps) return [];
    const proof = tacOpsProof(snapshot, faction, row.tacOps, sealing);
    return [tacOpsKept(snapshot, faction, row.tacOps, sealing, proof)];
  },
};

/** It is keyed, or the three choices of TacOps could be tried against it. */
function markOf(snapshot: Snapshot, faction: string, rows: readonly TypedRow[]): string {
  const typed = [
    takenRows(gridOf(snapshot, faction), rows),
    rows.map(({ tacOps, problems }) => [tacOps, problems.length]),
  ];
  return snapshot.vault.sign(JSON.stringify(typed)).slice(0, 16);
}

/** Deletes the rows, if a fresh reading shows them as they were: someone may be typing. */
function clear(transaction: Transaction, faction: string, set: RowSet, mark: string): void {
  const key = factionKey(transaction.snapshot().league, faction);
  transaction.book.forget(key);
  const snapshot = transaction.snapshot();
  const rows = set.rows(snapshot, faction);
  if (markOf(snapshot, faction, rows) === mark)
    transaction.book.deleteRows(
      key,
      rows.map(({ row }) => row),
    );
  transaction.book.flush();
}

/** `now`: the box is ticked. `tick`: the timer is looking. `edit`: someone has only typed. */
type Occasion = 'now' | 'tick' | 'edit';

function collectSet(
  transaction: Transaction,
  faction: string,
  set: RowSet,
  occasion: Occasion,
  sealing: Sealing,
): void {
  const snapshot = transaction.snapshot();
  const { properties, league, now } = snapshot;
  const which = `${league.cycle}/${numberOf(league.names, 'faction', faction)}/${set.kind}`;
  const rows = set.rows(snapshot, faction);
  if (rows.length === 0) return void properties.stage(put('unsealedRows', null, which));
  const [mark, known] = [markOf(snapshot, faction, rows), properties.get('unsealedRows', which)];
  const seen = known?.mark === mark ? known : ({ mark, since: now, state: 'typed' } as const);
  const due =
    occasion === 'now'
      ? set.isDue(snapshot, faction, 'box', now)
      : occasion === 'tick' &&
        seen.state === 'ticked' &&
        set.isDue(snapshot, faction, 'timer', seen.since);
  if (seen.state !== 'sealed') {
    if (!due)
      return void properties.stage(
        put('unsealedRows', { ...seen, state: occasion === 'tick' ? 'ticked' : seen.state }, which),
      );
    transaction.set(
      ...set.seal(snapshot, faction, rows, sealing),
      put('unsealedRows', { ...seen, state: 'sealed' }, which),
    );
  }
  clear(transaction, faction, set, mark);
  transaction.set(put('unsealedRows', null, which));
}

/** The tab's protection says who can have typed there: its Spiremaster, or else the League Master. */
function sealingOnTab(
  { properties, league }: Snapshot,
  faction: string,
  by: Sealer,
  address = '',
): Sealing {
  const people = peopleIn(properties);
  const readers = [spiremasterOf(people, league, faction) ?? []].flat();
  const standsIn = isMaster(people, address) && !readers.some((it) => sameAddress(it, address));
  return {
    by: standsIn ? 'League Master' : by,
    readers: (standsIn ? [...readers, address] : readers).map(markOfAddress),
  };
}

/** Seals what is due on a faction's tab. The timer also honours a tick that no edit trigger saw. */
export function collect(
  transaction: Transaction,
  faction: string,
  looker: 'timer' | 'editor',
  address = looker === 'editor' ? activeAddress() : '',
): void {
  const snapshot = transaction.snapshot();
  const ticked = isTicked(gridOf(snapshot, faction));
  const occasion = ticked ? 'now' : looker === 'timer' ? 'tick' : 'edit';
  const sealing = sealingOnTab(snapshot, faction, ticked ? 'tab' : 'timer', ticked ? address : '');
  const bare = [ORDER_ROWS, TACOPS_ROWS].every((it) => it.rows(snapshot, faction).length === 0);
  // Rows with a past cycle's number may have been meant to replace the seal.
  const { league, desk } = snapshot;
  if (
    ticked &&
    bare &&
    typedSet(league, faction, desk).strays.every((it) => (it.cycle ?? 0) > league.cycle)
  )
    transaction.set(...lookedAgain(snapshot, faction));
  for (const set of [ORDER_ROWS, TACOPS_ROWS])
    collectSet(transaction, faction, set, occasion, sealing);
  if (ticked)
    transaction.book.change(
      factionKey(snapshot.league, faction),
      unticking(gridOf(snapshot, faction)),
    );
  showFactionTab(transaction, faction);
}

const WAITING = 'ticks';

/** By tab: who edited it while the lock was busy. */
const waitingEdits = (): Record<string, string> =>
  JSON.parse(cached(WAITING) ?? '{}') as Record<string, string>;

/** Whoever holds the lock then seals what is ticked there before letting go. If the cache loses this, the timer does. */
export function leaveForLockHolder(key: string): void {
  keepCached(WAITING, JSON.stringify({ ...waitingEdits(), [key]: activeAddress() }));
}

export function collectTicked(transaction: Transaction): void {
  const { league, properties } = transaction.snapshot();
  const waiting = league.phase === 'orders' && hasAuthority(properties) ? waitingEdits() : {};
  if (Object.keys(waiting).length === 0) return;
  keepCached(WAITING, '{}');
  for (const { key, title } of factionTabs(league)) {
    // The tab may have been read before the tick.
    if (key in waiting) transaction.book.forget(key);
    if (!(key in waiting) || !isTicked(gridOf(transaction.snapshot(), title))) continue;
    transaction.relyOnTyped();
    collect(transaction, title, 'editor', waiting[key]);
  }
}

/** A TacOps that is on its tab at the first reveal was chosen in time. Gives whether there was any. */
export function collectTacOps(transaction: Transaction): boolean {
  const snapshot = transaction.snapshot();
  const due = factionNames(snapshot.league).filter((faction) =>
    TACOPS_ROWS.isDue(snapshot, faction, 'timer', snapshot.now),
  );
  for (const faction of due)
    collectSet(transaction, faction, TACOPS_ROWS, 'now', sealingOnTab(snapshot, faction, 'tab'));
  return due.length > 0;
}

/** Seals orders from a page. Those on the tab must not stay in sight, so they go along until the reveal. */
export function sealOverTab(
  transaction: Transaction,
  faction: string,
  orders: readonly Order[],
  sealing: Sealing,
): void {
  const snapshot = transaction.snapshot();
  const rows = ORDER_ROWS.rows(snapshot, faction).filter(({ order }) => order);
  const taken = [
    ...(snapshot.desk.sealedOrders(faction)?.rows ?? []),
    ...takenRows(gridOf(snapshot, faction), rows),
  ];
  const kept = taken.slice(-2 * LIMITS.ordersAFaction);
  transaction.commit({ properties: ordersSealed(snapshot, faction, orders, sealing, kept) });
  const readable = {
    ...ORDER_ROWS,
    rows: (it: Snapshot): TypedRow[] => ORDER_ROWS.rows(it, faction).filter(({ order }) => order),
  };
  if (rows.length > 0)
    // The orders are sealed by now, and a protection in the way must not make that look undone.
    optionally(`the removal of the rows of ${faction}`, () =>
      clear(transaction, faction, readable, markOf(snapshot, faction, rows)),
    );
  showFactionTab(transaction, faction);
}
