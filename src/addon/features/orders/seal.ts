// The one seal, whichever door the orders come by. Each function gives the changes that keep it.

import { only } from '../../../input/data';
import type { LocalDate } from '../../../input/dates';
import { fold } from '../../../input/text';
import { basisOf, whyLookAgain } from '../../../league/games/look-again';
import {
  actionsAmong,
  isPastChoosing,
  lostPledge,
  offeredMark,
  whyNoTacOps,
} from '../../../league/games/sealing';
import { positionOf } from '../../../league/journal/league';
import {
  isOwn,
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
import { isShownTo, takesWord, unopenedOrders, type Viewer } from '../../../league/view/view';
import { isComplete } from '../../../rules/attacks';
import { targetKind } from '../../../rules/bonus-actions';
import { tacOpsOffered, type TacOps } from '../../../rules/objectives';
import type { Order } from '../../../rules/order';
import { checkOrders, openTurn } from '../../../rules/turn';
import { peopleIn, spiremasterOf } from '../../store/people';
import { markOfAddress } from '../../store/marks';
import type { Put } from '../../store/properties';
import type { Snapshot } from '../../store/snapshot';
import { Refused, refuseFor } from '../../../input/refused';

/** More would outgrow the seal's padding. */
const MOST_READERS = 8;

/** Who seals, and whom it is shown to without their asking. */
export interface Sealing {
  readonly by: Sealer;
  readonly readers: readonly string[];
  /** As `wordMark` gives it. */
  readonly word?: string;
  readonly opened?: LocalDate;
}

const wordMark = ({ vault }: Snapshot, word: string): string =>
  vault.sign(`word ${fold(word) || word.trim()}`).slice(0, 32);

/**
 * By the Spiremaster, on a page. Without a new word, that of a seal which they can read carries over. So does
 * its alarm, or whoever had opened it could seal it again and leave no sign.
 */
export function ownSealing(
  snapshot: Snapshot,
  viewer: Viewer,
  old: SealedOrders | SealedTacOps | null,
  word = '',
): Sealing {
  const own = { by: 'Spiremaster', readers: viewer.marks.slice(0, 1) } as const;
  if (word.trim() !== '') return { ...own, word: wordMark(snapshot, word) };
  return old?.word && isShownTo(viewer, old) ? { ...own, word: old.word, opened: old.opened } : own;
}

/** The faction's own seal, if the League Master's would take its place. */
function replaced(old: Receipt | null, { by }: Sealing): LocalDate | undefined {
  if (by !== 'League Master' || !old) return undefined;
  return isOwn(old) ? old.sealedAt : old.replaces;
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
    ...only(sealing, 'readers', 'word', 'opened'),
    rehearsal: league.rehearsal,
    replaces: replaced(desk.sealedOrders(faction), sealing),
    basis: basisOf(league, faction),
    complete: isComplete(turn),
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
    ...only(sealing, 'readers', 'word', 'opened'),
    rehearsal: league.rehearsal,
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
  refuseFor(whyNoTacOps(league, desk, faction));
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

/**
 * Shows what is sealed to one more address or browser. Without its word, the faction's page and tab say
 * when. A word that fits nothing is counted, and they say that too.
 */
export function sealsOpened(
  snapshot: Snapshot,
  faction: string,
  viewer: Viewer,
  word?: string,
): { properties: Put[]; opened: boolean } {
  const { league, desk, vault, now } = snapshot;
  const sealed = desk.tacOps(faction);
  const orders = unopenedOrders(viewer, faction, league, desk);
  const tacOps = sealed && !isShownTo(viewer, sealed) ? sealed : null;
  const fits = (seal: SealedOrders | SealedTacOps | null): boolean =>
    word === undefined || (takesWord(seal) && seal?.word === wordMark(snapshot, word));
  const opened = fits(orders) || fits(tacOps) || !(orders ?? tacOps);
  function tried<T extends SealedOrders | SealedTacOps>(seal: T): T {
    const readers = [...seal.readers, ...viewer.marks.slice(0, 1)].slice(-MOST_READERS);
    if (fits(seal)) return { ...seal, readers, opened: word === undefined ? now : seal.opened };
    return !opened && takesWord(seal) ? { ...seal, wrongWords: (seal.wrongWords ?? 0) + 1 } : seal;
  }
  const properties = [
    ...(orders ? vault.keepingOrders(league.cycle, faction, tried(orders)) : []),
    ...(tacOps ? [vault.keepingTacOps(faction, tried(tacOps))] : []),
  ];
  return { properties, opened };
}

/**
 * Later changes are measured from now: once a faction that was `asked` has looked again, or one that was not has paid
 * from its bank. The orders stay as they are, legal or not, so that nobody learns which.
 */
export function lookedAgain(
  { league, desk, vault }: Snapshot,
  faction: string,
  asked = true,
): Put[] {
  const seal = league.phase === 'orders' && desk.sealedOrders(faction);
  if (!seal || !seal.basis || !!whyLookAgain(league, faction, seal) !== asked) return [];
  const basis = basisOf(league, faction);
  // Whether more attacks are due than were is public.
  const complete = seal.complete && (basis.due ?? 0) <= (seal.basis.due ?? Infinity);
  return vault.keepingOrders(league.cycle, faction, { ...seal, basis, complete });
}

/** By the League Master, for a seal that the faction's Spiremaster is shown without asking. */
export function sealingFor({ properties, league }: Snapshot, faction: string): Sealing {
  const address = spiremasterOf(peopleIn(properties), league, faction);
  return { by: 'League Master', readers: address ? [markOfAddress(address)] : [] };
}
