// The one seal, whichever door the orders come by. Each function gives the changes that keep it.

import type { LocalDate } from '../../../input/dates';
import {
  actionsAmong,
  basisOf,
  isPastChoosing,
  lostPledge,
  offeredMark,
  whyNoTacOps,
} from '../../../league/games/sealing';
import { positionOf } from '../../../league/journal/league';
import {
  tacOpsSealText,
  type Proof,
  type Receipt,
  type SealedOrders,
  type SealedTacOps,
  type Sealer,
  type TakenRow,
} from '../../../league/journal/receipts';
import { knownAs } from '../../../league/setup/names';
import { tacOpsNames } from '../../../league/setup/vocabulary';
import { orderText, refusalText } from '../../../league/text/sentences';
import { isShownTo, unopenedOrders, type Viewer } from '../../../league/view/view';
import { attacksDue, attacksMade } from '../../../rules/attacks';
import { targetKind } from '../../../rules/bonus-actions';
import { tacOpsOffered, type TacOps } from '../../../rules/objectives';
import type { Order } from '../../../rules/order';
import { checkOrders, openTurn } from '../../../rules/turn';
import { peopleIn, spiremasterOf } from '../../store/people';
import { markOfAddress } from '../../store/marks';
import type { Put } from '../../store/properties';
import type { Snapshot } from '../../store/snapshot';
import { Refused } from '../../../input/refused';

/** More would outgrow the seal's padding. */
const MOST_READERS = 8;

/** Who seals, and whom it is shown to without their asking. */
export interface Sealing {
  readonly by: Sealer;
  readonly readers: readonly string[];
}

export const sealingBy = ({ marks }: Viewer, by: Sealer): Sealing => ({
  by,
  readers: marks.slice(0, 1),
});

/** The faction's own seal, if the League Master's would take its place. */
function replaced(old: Receipt | null, { by }: Sealing): LocalDate | undefined {
  if (by !== 'League Master' || !old) return undefined;
  return old.by === 'League Master' ? old.replaces : old.sealedAt;
}

/** Without whatever the action has no use for. */
function bare({ action, from, target }: Order): Order {
  if (action === 'Attack') return { action, from, target };
  return { action, from: '', target: targetKind(action) === 'none' ? '' : target };
}

/** `rows` have left the faction's tab for it. */
export function ordersSealed(
  { league, desk, vault, now }: Snapshot,
  faction: string,
  given: readonly Order[],
  sealing: Sealing,
  rows?: readonly TakenRow[],
): Put[] {
  const orders = given.map(bare);
  const { turn, refused } = checkOrders(openTurn(positionOf(league), faction), orders);
  if (refused.length > 0)
    throw new Refused(
      refused.map(({ order, refusal }) => ({
        where: orderText(order),
        cause: refusalText(faction, order, refusal),
      })),
    );
  const text = [`${faction}, cycle ${league.cycle}`, ...orders.map(orderText)].join('\n');
  return vault.keepingOrders(league.cycle, faction, {
    ...vault.proofFor(text, now, sealing.by),
    readers: sealing.readers,
    replaces: replaced(desk.sealedOrders(faction), sealing),
    basis: basisOf(league, faction),
    complete: attacksMade(turn) >= attacksDue(turn),
    rows,
    orders,
    actions: actionsAmong(league, orders),
  });
}

/** It asks no questions: an import may bring one that is no longer offered. */
export function tacOpsKept(
  { league, desk, vault, now }: Snapshot,
  faction: string,
  tacOps: TacOps,
  sealing: Sealing,
  proof = vault.proofFor(tacOpsSealText(faction, tacOps), now, sealing.by),
): Put {
  return vault.keepingTacOps(faction, {
    ...proof,
    readers: sealing.readers,
    replaces: replaced(desk.tacOps(faction), sealing),
    late: isPastChoosing(league, faction),
    among: offeredMark(league),
    tacOps,
  });
}

/** M6. With the `code` of a seal that was lost, the same choice has the same receipt, and counts at once. */
export function tacOpsProof(
  snapshot: Snapshot,
  faction: string,
  tacOps: TacOps,
  sealing: Sealing,
  code = '',
): Proof {
  const { league, desk, vault, now } = snapshot;
  const fault = whyNoTacOps(league, desk, faction);
  if (fault) throw new Refused(fault);
  const names = [
    faction,
    ...(knownAs(league.names, 'faction', faction)?.former ?? []).map(({ name }) => name),
  ];
  const lost = lostPledge(league, desk, faction);
  const again = names
    .map((name) => vault.proofFor(tacOpsSealText(name, tacOps), now, sealing.by, code))
    .find(({ receipt }) => receipt === lost);
  if (!again && !tacOpsOffered(league.setup).includes(tacOps))
    throw new Refused(tacOpsNames(league.setup).unknown(tacOps, 'a TacOps of this league'));
  if (code !== '' && !again)
    throw new Refused(
      `That is not the code of ${tacOps} as it was first sealed. Check both, or leave the code out.`,
    );
  return again ?? vault.proofFor(tacOpsSealText(faction, tacOps), now, sealing.by);
}

/** Shows what is sealed to one more address or browser. The faction's page and tab say when. */
export function sealsOpened(
  { league, desk, vault, now }: Snapshot,
  faction: string,
  viewer: Viewer,
): Put[] {
  const opened = <T extends SealedOrders | SealedTacOps>(seal: T): T => ({
    ...seal,
    opened: now,
    readers: [...seal.readers, ...viewer.marks.slice(0, 1)].slice(-MOST_READERS),
  });
  const [orders, tacOps] = [unopenedOrders(viewer, faction, league, desk), desk.tacOps(faction)];
  return [
    ...(orders ? vault.keepingOrders(league.cycle, faction, opened(orders)) : []),
    ...(tacOps && !isShownTo(viewer, tacOps) ? [vault.keepingTacOps(faction, opened(tacOps))] : []),
  ];
}

/** By the League Master, for a seal that the faction's Spiremaster is shown without asking. */
export function sealingFor({ properties, league }: Snapshot, faction: string): Sealing {
  const address = spiremasterOf(peopleIn(properties), league, faction);
  return { by: 'League Master', readers: address ? [markOfAddress(address)] : [] };
}
