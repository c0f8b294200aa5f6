import * as v from 'valibot';
import type { LocalDate } from '../../../input/dates';
import type { Problem } from '../../../input/problem';
import { counted, quoted } from '../../../input/text';
import { whyLookAgain } from '../../../league/games/look-again';
import { readMessage } from '../../../league/games/message';
import { gamesInPlay } from '../../../league/games/game';
import { whyNoSealing } from '../../../league/games/sealing';
import { botAttacks } from '../../../league/games/stand-ins';
import { declareAtDawn, rowsDue, turnAtDawn } from '../../../league/games/typed-rows';
import { factionNames, positionOf } from '../../../league/journal/league';
import { isOwn, type Receipt } from '../../../league/journal/receipts';
import { LIMITS } from '../../../league/setup/limits';
import { sealedText } from '../../../league/text/seal-text';
import { refusalText, sameOrders } from '../../../league/text/sentences';
import { unopenedOrders, type Viewer } from '../../../league/view/view';
import { attacksDue, attacksMade, isComplete } from '../../../rules/attacks';
import type { Order } from '../../../rules/order';
import { checkOrders, openTurn, refuseOrder } from '../../../rules/turn';
import { seeded } from '../../../strategy/random';
import { call, listOf, NAME, NOTHING, TEXT } from '../../access/call';
import { factionOf, MASTERS, anyOf, REFEREES, SPIREMASTERS, type Gate } from '../../access/gates';
import type { Changes } from '../../store/changes';
import { randomHex } from '../../store/cipher';
import type { Snapshot } from '../../store/snapshot';
import { Refused, refuseFor } from '../../../input/refused';
import { sealOverTab } from './letterbox';
import {
  lookedAgain,
  ownSealing,
  sealingFor,
  sealsOpened,
  tacOpsKept,
  tacOpsProof,
  type Sealing,
} from './seal';

export const ORDERS = listOf<Order>(
  v.object({ action: NAME, from: TEXT, target: TEXT }),
  LIMITS.ordersAFaction,
);

export const CHOOSERS: Gate = {
  ...anyOf(SPIREMASTERS, MASTERS),
  otherwise: "Each faction's Spiremaster chooses its TacOps.",
};

function requireOpenOrders(
  { league, book }: Snapshot,
  faction: string,
  at?: LocalDate,
  lookAgain?: string | null,
): void {
  refuseFor(whyNoSealing(league, faction, at, book.timeZone, lookAgain));
}

/** The League Master seals over a faction's own seal only when they have said so, and its receipt then tells. */
function standingIn(
  snapshot: Snapshot,
  viewer: Viewer,
  faction: string,
  old: Receipt | null,
  replace = false,
): Sealing {
  if (!viewer.master || !factionNames(snapshot.league).includes(faction))
    throw new Refused(`You do not lead ${faction}.`);
  if (old && isOwn(old) && !replace)
    throw new Refused(
      `${faction} has sealed its own, ${old.sealedAt}. Replacing it is shown on its receipt.`,
      'sealed already',
    );
  const sealing = sealingFor(snapshot, faction);
  return { ...sealing, readers: [...sealing.readers, ...viewer.marks] };
}

const WORD = v.optional(v.pipe(v.string(), v.maxLength(100)));
const REPLACE = v.optional(v.boolean());

export const ORDER_CALLS = {
  sealOrders: call({
    gate: SPIREMASTERS,
    /** `over` is the receipt of the seal that the page showed, and empty if it showed none. */
    args: v.object({ orders: ORDERS, word: WORD, over: v.optional(TEXT) }),
    perform(transaction, { orders, word, over }, viewer): void {
      const [snapshot, faction] = [transaction.snapshot(), factionOf(viewer)];
      const { league, desk } = snapshot;
      const old = desk.sealedOrders(faction);
      requireOpenOrders(snapshot, faction, transaction.now, whyLookAgain(league, faction, old));
      const seen = !unopenedOrders(viewer, faction, league, desk);
      const again = old && seen && sameOrders(old.orders, orders);
      if (old && !again && (over === undefined ? !seen : over !== old.receipt))
        throw new Refused(
          `Other orders were sealed ${sealedText(old)}, so nothing was changed. Look at them before you replace them.`,
          'stale',
        );
      sealOverTab(transaction, faction, orders, ownSealing(snapshot, viewer, old, word));
    },
  }),
  /** A6 */
  sealByBot: call({
    gate: REFEREES,
    args: v.object({ faction: TEXT }),
    perform(transaction, { faction }): string {
      const snapshot = transaction.snapshot();
      const { league, desk } = snapshot;
      if (!factionNames(league).includes(faction))
        throw new Refused(`${quoted(faction)} is not a faction.`);
      requireOpenOrders(snapshot, faction);
      const old = desk.sealedOrders(faction);
      if (old && old.by !== 'bot')
        throw new Refused(`${faction} has sealed its orders, so it needs no bot.`);
      // After a change it seals anew, whether or not that has spoilt an attack.
      if (!old || whyLookAgain(league, faction, old)) {
        const typed = rowsDue(league, desk.typed(faction), 'order').flatMap((it) => it.order ?? []);
        typed.push(...(old?.orders ?? []));
        const random = seeded(parseInt(randomHex().slice(0, 8), 16));
        const sealing = { ...sealingFor(snapshot, faction), by: 'bot' } as const;
        sealOverTab(transaction, faction, botAttacks(league, faction, typed, random), sealing);
      }
      return transaction.snapshot().desk.sealedOrders(faction)?.receipt ?? '';
    },
  }),
  /** `told` is the change that the page showed. */
  lookAgain: call({
    gate: SPIREMASTERS,
    args: v.object({ told: v.optional(TEXT) }),
    decide(snapshot, { told }, viewer): Changes {
      const faction = factionOf(viewer);
      const seal = snapshot.desk.sealedOrders(faction);
      const change = whyLookAgain(snapshot.league, faction, seal);
      if (change && told !== undefined && told !== change.slice(0, told.length))
        throw new Refused('There has been another change. Look once more.', 'stale');
      return { faction, properties: lookedAgain(snapshot, faction) };
    },
  }),
  /** Orders that a Spiremaster has sent by message, which may have come in time though the deadline has passed. */
  sealForFaction: call({
    gate: MASTERS,
    args: v.object({
      faction: TEXT,
      message: v.pipe(v.string(), v.maxLength(5000)),
      replace: REPLACE,
      /** The receipt of the seal that a page has asked about. */
      over: v.optional(TEXT),
    }),
    perform(transaction, { faction, message, replace, over }, viewer): string {
      const [snapshot, problems] = [transaction.snapshot(), [] as Problem[]];
      const old = snapshot.desk.sealedOrders(faction);
      const agreed = replace || over === old?.receipt;
      const sealing = standingIn(snapshot, viewer, faction, old, agreed);
      requireOpenOrders(snapshot, faction);
      const orders = readMessage(message, snapshot.league, problems);
      if (problems.length > 0 || orders.length === 0)
        throw new Refused(problems.length > 0 ? problems : 'There is no order in that.');
      const { turn, refused } = checkOrders(openTurn(positionOf(snapshot.league), faction), orders);
      // The same again is a second try, and only from the League Master's own seal does that tell nothing.
      const again = old?.by === 'League Master' && sameOrders(old.orders, orders);
      const short = refused.length === 0 && !isComplete(turn);
      if (old && !agreed && !again && short)
        throw new Refused(
          `These orders are not added to the seal of ${faction}. They replace all of it, and use ${attacksMade(turn)} of its ${counted(attacksDue(turn), 'attack')}.`,
          'sealed already',
        );
      sealOverTab(transaction, faction, orders, sealing);
      return transaction.snapshot().desk.sealedOrders(faction)?.receipt ?? '';
    },
  }),
  withdrawOrders: call({
    gate: SPIREMASTERS,
    args: NOTHING,
    decide(snapshot, _, viewer): Changes {
      const faction = factionOf(viewer);
      requireOpenOrders(snapshot, faction, snapshot.now);
      return {
        faction,
        properties: snapshot.vault.keepingOrders(snapshot.league.cycle, faction, 'withdrawn'),
      };
    },
  }),
  /** Gives whether it worked, since a refusal could not count a wrong word. */
  openSeals: call({
    gate: SPIREMASTERS,
    args: v.object({ word: WORD }),
    decide(snapshot, { word }, viewer) {
      const faction = factionOf(viewer);
      const { properties, opened } = sealsOpened(snapshot, faction, viewer, word);
      return { faction, properties, value: opened };
    },
  }),
  /** Gives the receipt. */
  sealTacOps: call({
    gate: CHOOSERS,
    args: v.object({
      faction: v.optional(TEXT),
      tacOps: NAME,
      code: v.optional(TEXT),
      word: WORD,
      replace: REPLACE,
    }),
    decide(snapshot, { tacOps, code, word, replace, ...args }, viewer) {
      const faction = args.faction ?? factionOf(viewer);
      const sealing =
        faction === viewer.faction
          ? ownSealing(snapshot, viewer, snapshot.desk.tacOps(faction), word)
          : standingIn(snapshot, viewer, faction, snapshot.desk.tacOps(faction), replace);
      const proof = tacOpsProof(snapshot, faction, tacOps, sealing, code?.trim());
      return {
        faction,
        properties: [tacOpsKept(snapshot, faction, tacOps, sealing, proof)],
        value: proof.receipt,
      };
    },
  }),

  declareAtDawn: call({
    gate: SPIREMASTERS,
    args: v.object({ location: TEXT }),
    decide({ league, desk }, { location }, viewer): Changes {
      if (league.phase !== 'matches')
        throw new Refused('At Dawn is declared while the matches are being played.');
      const order: Order = { action: 'At Dawn', from: '', target: location };
      const games = gamesInPlay(league, desk);
      const turn = turnAtDawn(league, factionOf(viewer), games);
      // The same again is a page that retries, having never heard that the first one worked.
      if (turn.played.some((it) => it.action === 'At Dawn' && it.target === location)) return {};
      const refusal = refuseOrder(turn, order);
      if (refusal) throw new Refused(refusalText(turn.faction.name, order, refusal));
      return { letters: [declareAtDawn(league, turn, order, games)] };
    },
  }),
};
