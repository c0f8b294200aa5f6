// When a faction may seal, and what counts of all that it has sealed.

import type { LocalDate } from '../../input/dates';
import { houseAction, type HouseRule } from '../../rules/house';
import { tacOpsOffered, type TacOps } from '../../rules/objectives';
import type { Order } from '../../rules/order';
import { isLate, lateText } from '../journal/deadline';
import type { Revealed, Submission } from '../journal/entries';
import type { Shelved } from '../journal/history';
import { hasStarted, houseIn, scoredTacOps, type League, type Present } from '../journal/league';
import { shortDigest, type SealedOrders, type SealedTacOps } from '../journal/receipts';
import { bonusesOffered } from '../../rules/start';
import type { Desk, DraftState } from './desk';
import type { Checked } from './typed-rows';

export function undoneReveal({
  shelf,
  cycle,
}: Present): (Shelved & { step: Revealed }) | undefined {
  return shelf.find(
    (it): it is Shelved & { step: Revealed } =>
      it.step.kind === 'revealed' && it.step.cycle === cycle,
  );
}

/** What an undone reveal showed of this faction's orders for the cycle. */
export function shownOrders(
  league: Present,
  faction: string,
): { submission: Submission; orders: Order[]; fixed: boolean } | null {
  const shelved = undoneReveal(league);
  const submission = shelved?.step.submissions.find((it) => it.faction === faction);
  if (!shelved || !submission) return null;
  const orders = shelved.step.orders
    .filter((it) => it.faction === faction)
    .map(({ action, from, target }) => ({ action, from, target }));
  return { submission, orders, fixed: !shelved.reopened.includes(faction) };
}

/** Sealed orders that were revealed stand when the reveal is undone, though their seal may be long gone. */
export function sealOnShelf(league: League, faction: string): SealedOrders | null {
  const { submission, orders = [] } = shownOrders(league, faction) ?? {};
  return submission?.proof
    ? { ...submission.proof, readers: [], dropped: submission.dropped, orders }
    : null;
}

const termsOf = ({ aim, cycles, price, effects }: HouseRule): string =>
  shortDigest([aim, cycles, price, effects.map((it) => [it.effect, it.amount, it.reach]).sort()]);

export const actionsAmong = (league: League, orders: readonly Order[]): SealedOrders['actions'] =>
  league.setup.houseRules
    .filter(({ kind, name }) => kind === 'Action' && orders.some((it) => it.action === name))
    .map((it) => ({ name: it.name, terms: termsOf(it) }));

/** The seal in this league's words: a house Action that is gone stands for one with the same terms. */
export function withActionsRenamed(league: League, seal: SealedOrders): SealedOrders {
  if (!seal.actions?.length) return seal;
  const house = houseIn(league);
  const called = (name: string): string => {
    const terms = !houseAction(house, name) && seal.actions?.find((it) => it.name === name)?.terms;
    // One that has been revealed comes last, and keeps the name that it had then.
    const alike = house?.houseRules.filter((it) => it.kind === 'Action' && termsOf(it) === terms);
    return alike?.pop()?.name ?? name;
  };
  const renamed = (order: Order): Order => ({ ...order, action: called(order.action) });
  return {
    ...seal,
    actions: seal.actions.map((it) => ({ ...it, name: called(it.name) })),
    orders: seal.orders.map(renamed),
    rows: seal.rows?.map((it) => ({ ...it, order: renamed(it.order) })),
  };
}

export const FIXED_TEXT =
  'These orders have been revealed, so they stand. The League Master can reopen them under Hive War → Put it right.';

/** A faction whose orders were reopened has no deadline left to keep. */
export const isLateFor = (league: Present, faction: string, at: LocalDate): boolean =>
  isLate(league, at) && !shownOrders(league, faction);

/** Until each faction has made its picks, a home may still move from under an order. */
export function areOrdersOpen(league: Present, draft: DraftState): boolean {
  const picked = league.foundings.every(({ bonus }) => bonus) || !bonusesOffered(league.setup)[0];
  return hasStarted(league) || (draft !== 'unready' && picked);
}

export const NOT_OPEN_YET =
  'Orders are not open yet. They open once there are players, and each faction has its home and starting bonus.';

/** Why the faction cannot seal orders now; null if it can. The deadline does not count without a time, nor while it is asked to look again. */
export function whyNoSealing(
  league: Present,
  faction: string,
  at?: LocalDate,
  zone?: string,
  lookAgain?: string | null,
): string | null {
  if (league.phase !== 'orders') return 'Orders are not open now.';
  if (shownOrders(league, faction)?.fixed) return FIXED_TEXT;
  return at && !lookAgain && isLateFor(league, faction, at) ? lateText(league, zone) : null;
}

/** M6: whether a first reveal has been seen, even one that was then undone. */
export function isPastChoosing(league: Present, faction: string): boolean {
  return hasStarted(league) || !!shownOrders(league, faction)?.fixed;
}

/** M6: the first cycle in which a sealed TacOps counts; null if it never does, and undefined if that is yet to be said. */
export function countsFrom(
  { pledges, pledgesKnown }: League,
  { receipt, late }: SealedTacOps,
): number | null | undefined {
  const pledge = pledges.find((it) => it.receipt === receipt);
  // One that the first reveal never saw came with an import, or from before a version was restored.
  return pledge ? pledge.from : late || pledgesKnown ? undefined : 1;
}

/** The faction's hidden TacOps, if it has one that counts in this cycle. */
export function countingTacOps(
  league: League,
  desk: Desk,
  faction: string,
  cycle = league.cycle,
): SealedTacOps | null {
  const seal = desk.tacOps(faction);
  return seal && (countsFrom(league, seal) ?? Infinity) <= cycle ? seal : null;
}

/** The receipt of a TacOps that the faction chose in time, and whose seal is gone. */
export function lostPledge(league: League, desk: Desk, faction: string): string | null {
  const pledge = league.pledges.filter((it) => it.faction === faction && it.from !== null).pop();
  return pledge && pledge.receipt !== desk.tacOps(faction)?.receipt ? pledge.receipt : null;
}

/** Why the faction cannot seal a TacOps now; null if it can. */
export function whyNoTacOps(league: League, desk: Desk, faction: string): string | null {
  const seal = desk.tacOps(faction);
  const held = scoredTacOps(league, faction) ?? (seal && countsFrom(league, seal));
  return held && isPastChoosing(league, faction)
    ? `${faction} has chosen its TacOps, and the first reveal made that final.`
    : null;
}

/** The one TacOps that is typed on a faction's tab, or why none can be sealed from there. */
export function checkTypedTacOps(
  league: League,
  desk: Desk,
  faction: string,
): Checked<TacOps | null> {
  const rows = desk.typed(faction).filter(({ kind }) => kind === 'TacOps');
  const fault =
    whyNoTacOps(league, desk, faction) ??
    (rows.length > 1 ? 'A faction has one TacOps. Keep one row.' : null);
  const faults = rows
    .map((row) => [row, fault ? [{ where: row.where, cause: fault }] : row.problems] as const)
    .filter(([, problems]) => problems.length > 0);
  return { value: (faults.length === 0 && rows[0]?.tacOps) || null, refused: new Map(faults) };
}

/** It changes with the TacOps that are offered, and is the same whichever is chosen. */
export const offeredMark = ({ setup }: League): string => shortDigest(tacOpsOffered(setup).sort());

/** Whether the list has changed since the faction sealed its TacOps, while it can still choose again. */
export function sealedAmongOthers(league: League, desk: Desk, faction: string): boolean {
  const among = !isPastChoosing(league, faction) && desk.tacOps(faction)?.among;
  return !!among && among !== offeredMark(league);
}

export const SEAL_AGAIN = 'The list of TacOps has changed since it was sealed, so seal one again.';
