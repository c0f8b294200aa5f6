import type { Problem } from '../../input/problem';
import { fortifies } from '../../rules/matches';
import type { Order, Turn } from '../../rules/order';
import { factionNamed } from '../../rules/position';
import { checkOrders, openTurn, playOrder, refuseOrder, reopenTurn } from '../../rules/turn';
import type { AtDawn, Requisition } from '../journal/entries';
import { cycleInPlay, fundsOf, positionOf, type League, type Present } from '../journal/league';
import { refusalText } from '../text/sentences';
import type { TypedRow } from './desk';
import { claimedScore, type Game } from './game';

/** What a faction's rows of one kind come to, and why each of the others does not count. */
export interface Checked<T> {
  readonly value: T;
  readonly refused: ReadonlyMap<TypedRow, readonly Problem[]>;
}

export function problemsIn({ refused }: Checked<unknown>): Problem[] {
  return [...refused].sort(([a], [b]) => a.row - b.row).flatMap(([, problems]) => problems);
}

/** A row without a cycle may be meant for this one, so it is never passed over in silence. */
export function rowsDue(
  league: League,
  rows: readonly TypedRow[],
  kind: TypedRow['kind'],
): TypedRow[] {
  return rows.filter((row) => row.kind === kind && (row.cycle ?? league.cycle) === league.cycle);
}

function unreadable(rows: readonly TypedRow[]): Map<TypedRow, readonly Problem[]> {
  return new Map(rows.filter((it) => it.problems.length > 0).map((it) => [it, it.problems]));
}

export function checkTypedOrders(
  league: League,
  faction: string,
  all: readonly TypedRow[],
): Checked<Turn> {
  const rows = rowsDue(league, all, 'order');
  const refused = unreadable(rows);
  const orders = rows.flatMap((row) => (row.order ? { ...row.order, row } : []));
  const checked = checkOrders(openTurn(positionOf(league), faction), orders);
  for (const { order, refusal } of checked.refused) {
    const cause = refusalText(faction, order, refusal);
    refused.set(order.row, [{ where: order.row.where, cause }]);
  }
  return { value: checked.turn, refused };
}

/** B7: the turn in which At Dawn is declared. Matches that have a score can no longer be fortified. */
export function turnAtDawn(league: Present, faction: string, games: readonly Game[]): Turn {
  const { orders = [], matches = [] } = cycleInPlay(league) ?? {};
  const open = matches.filter(
    (match) => !match.fortified && !games.some((it) => it.id === match.id && claimedScore(it)),
  );
  return reopenTurn(positionOf(league), faction, orders, open);
}

/** The entry for a legal At Dawn order. */
export function declareAtDawn(
  league: League,
  turn: Turn,
  order: Order,
  games: readonly Game[],
): AtDawn {
  const { name, rp } = turn.faction;
  const price = rp - playOrder(turn, order).faction.rp;
  const played = {
    action: order.action,
    from: '',
    target: order.target,
    faction: name,
    price,
    points: 0,
  };
  const there = (cycleInPlay(league)?.matches ?? []).filter((it) => fortifies(played, it));
  const open = there.filter(({ id }) => !games.some((it) => it.id === id && claimedScore(it)));
  const matches = (open.length > 0 ? open : there).map(({ id }) => id);
  return { kind: 'atDawn', cycle: league.cycle, order: played, matches };
}

/** A typed row bears no time, so it counts even if its matches were played before it was noticed. */
export function checkTypedAtDawn(
  league: League,
  faction: string,
  all: readonly TypedRow[],
  games: readonly Game[],
): Checked<AtDawn[]> {
  const rows = rowsDue(league, all, 'At Dawn');
  const refused = unreadable(rows);
  const value: AtDawn[] = [];
  if (rows.length === 0) return { value, refused };
  let turn = turnAtDawn(league, faction, []);
  for (const row of rows) {
    const { order } = row;
    const same = (it: Order): boolean => it.action === 'At Dawn' && it.target === order?.target;
    if (!order || turn.played.some(same)) continue;
    const refusal = refuseOrder(turn, order);
    if (refusal) {
      refused.set(row, [{ where: row.where, cause: refusalText(faction, order, refusal) }]);
      continue;
    }
    value.push(declareAtDawn(league, turn, order, games));
    turn = playOrder(turn, order);
  }
  return { value, refused };
}

/**
 * Which Requisition rows have been paid. A row that was edited afterwards still pairs with its
 * payment, so that it is not paid twice.
 */
export function paidRows(
  made: readonly Requisition[],
  all: readonly TypedRow[],
  part: 'requisition' | 'earning' = 'requisition',
): Map<TypedRow, Requisition> {
  const payments = new Set(made);
  const paid = new Map<TypedRow, Requisition>();
  const likenesses = [
    ['player', 'rp', 'reason'],
    ['player', 'rp'],
    ['player'],
    part === 'earning' ? (['reason'] as const) : (['rp', 'reason'] as const),
  ] as const;
  for (const fields of likenesses) {
    for (const row of all) {
      const typed = row[part];
      if (!typed || paid.has(row)) continue;
      for (const payment of payments) {
        if (payment.typedIn !== row.cycle || fields.some((it) => payment[it] !== typed[it]))
          continue;
        paid.set(row, payment);
        payments.delete(payment);
        break;
      }
    }
  }
  return paid;
}

/** E6. `barred` says why a row may not be paid at any price. `league` has this cycle's income in its banks. A row that its own cycle did not pay is never paid. */
export function checkRequisitions(
  league: League,
  cycle: number,
  faction: string,
  all: readonly TypedRow[],
  barred: (row: TypedRow, requisition: Requisition) => string | null,
): Checked<Requisition[]> {
  const paid = paidRows(paymentsOf(league, faction), all);
  const rows = all.filter(
    (row) => row.kind === 'Requisition' && (row.cycle ?? cycle) === cycle && !paid.has(row),
  );
  const refused = unreadable(rows);
  // E7: what an undone close had paid is paid again, whatever the bank or the tab now says.
  const standing = undonePayments(league, cycle, faction);
  const again = paidRows(standing, rows);
  const value = [...standing];
  let rp = Math.max(
    0,
    standing.reduce(
      (left, it) => left - it.rp,
      fundsOf({ ...league, cycle, phase: 'recon' }, factionNamed(league, faction)),
    ),
  );
  for (const row of rows) {
    if (!row.requisition || again.has(row)) continue;
    const cause =
      barred(row, row.requisition) ??
      (row.requisition.rp > rp &&
        `This costs ${row.requisition.rp} RP, and the bank has ${rp} left.`);
    if (cause) {
      refused.set(row, [{ where: row.where, cause }]);
      continue;
    }
    rp -= row.requisition.rp;
    value.push(row.requisition);
  }
  return { value, refused };
}

/** E10. What an undone close had banked comes back even if its row has gone. A row that is there counts as it now reads. */
export function checkEarned(
  league: League,
  faction: string,
  all: readonly TypedRow[],
): Checked<Requisition[]> {
  const rows = rowsDue(league, all, 'Earned');
  const undone = league.shelf
    .flatMap(({ step }) =>
      step.kind === 'closed' && step.cycle === league.cycle ? (step.earned ?? []) : [],
    )
    .filter((it) => it.faction === faction);
  const kept = [...paidRows(undone, rows, 'earning').values()];
  const value = [
    ...undone.filter((it) => !kept.includes(it)),
    ...rows.flatMap((it) => it.earning ?? []),
  ];
  return { value: value.filter(({ rp }) => rp > 0), refused: unreadable(rows) };
}

/** What a close of this cycle had paid before it was undone. */
export function undonePayments({ shelf }: League, cycle: number, faction: string): Requisition[] {
  return shelf.flatMap(({ step }) =>
    step.kind === 'closed' && step.cycle === cycle
      ? step.requisitions.filter((it) => it.faction === faction)
      : [],
  );
}

export function paymentsOf({ requisitions }: League, faction: string): Requisition[] {
  return requisitions.filter((it) => it.faction === faction);
}
