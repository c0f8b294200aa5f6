import * as v from 'valibot';
import type { LocalDate } from '../../../input/dates';
import type { Problem } from '../../../input/problem';
import { readMessage } from '../../../league/games/message';
import { gamesInPlay } from '../../../league/games/game';
import { whyNoSealing } from '../../../league/games/sealing';
import { declareAtDawn, turnAtDawn } from '../../../league/games/typed-rows';
import { factionNames } from '../../../league/journal/league';
import type { Receipt } from '../../../league/journal/receipts';
import { LIMITS } from '../../../league/setup/limits';
import { refusalText } from '../../../league/text/sentences';
import type { Viewer } from '../../../league/view/view';
import type { Order } from '../../../rules/order';
import { refuseOrder } from '../../../rules/turn';
import { call, listOf, NAME, NOTHING, TEXT } from '../../access/call';
import { factionOf, MASTERS, anyOf, SPIREMASTERS, type Gate } from '../../access/gates';
import type { Changes } from '../../store/changes';
import type { Snapshot } from '../../store/snapshot';
import { Refused } from '../../../input/refused';
import { sealOverTab } from './letterbox';
import { sealingFor, sealingBy, sealsOpened, tacOpsKept, tacOpsProof, type Sealing } from './seal';

export const ORDERS = listOf<Order>(
  v.object({ action: NAME, from: TEXT, target: TEXT }),
  LIMITS.ordersAFaction,
);

export const CHOOSERS: Gate = {
  ...anyOf(SPIREMASTERS, MASTERS),
  otherwise: "Each faction's Spiremaster chooses its TacOps.",
};

function requireOpenOrders({ league, book }: Snapshot, faction: string, at?: LocalDate): void {
  const fault = whyNoSealing(league, faction, at, book.timeZone);
  if (fault) throw new Refused(fault);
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
  if (old && old.by !== 'League Master' && !replace)
    throw new Refused(
      `${faction} has sealed its own, ${old.sealedAt}. Replacing it is shown on its receipt.`,
      'sealed already',
    );
  const sealing = sealingFor(snapshot, faction);
  return { ...sealing, readers: [...sealing.readers, ...viewer.marks] };
}

const REPLACE = v.optional(v.boolean());

export const ORDER_CALLS = {
  sealOrders: call({
    gate: SPIREMASTERS,
    args: v.object({ orders: ORDERS }),
    perform(transaction, { orders }, viewer): void {
      const faction = factionOf(viewer);
      requireOpenOrders(transaction.snapshot(), faction, transaction.now);
      sealOverTab(transaction, faction, orders, sealingBy(viewer, 'Spiremaster'));
    },
  }),
  /** Orders that a Spiremaster has sent by message, which may have come in time though the deadline has passed. */
  sealForFaction: call({
    gate: MASTERS,
    args: v.object({
      faction: TEXT,
      message: v.pipe(v.string(), v.maxLength(5000)),
      replace: REPLACE,
    }),
    perform(transaction, { faction, message, replace }, viewer): string {
      const [snapshot, problems] = [transaction.snapshot(), [] as Problem[]];
      const sealing = standingIn(
        snapshot,
        viewer,
        faction,
        snapshot.desk.sealedOrders(faction),
        replace,
      );
      requireOpenOrders(snapshot, faction);
      const orders = readMessage(message, snapshot.league, problems);
      if (problems.length > 0 || orders.length === 0)
        throw new Refused(problems.length > 0 ? problems : 'There is no order in that.');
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
  openSeals: call({
    gate: SPIREMASTERS,
    args: NOTHING,
    decide(snapshot, _, viewer): Changes {
      const faction = factionOf(viewer);
      return { faction, properties: sealsOpened(snapshot, faction, viewer) };
    },
  }),
  /** Gives the receipt. */
  sealTacOps: call({
    gate: CHOOSERS,
    args: v.object({
      faction: v.optional(TEXT),
      tacOps: NAME,
      code: v.optional(TEXT),
      replace: REPLACE,
    }),
    decide(snapshot, { tacOps, code, replace, ...args }, viewer) {
      const faction = args.faction ?? factionOf(viewer);
      const sealing =
        faction === viewer.faction
          ? sealingBy(viewer, 'Spiremaster')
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
