import { gamesInPlay } from '../../league/games/game';
import type { Entry } from '../../league/journal/entries';
import { undoneReveal } from '../../league/games/sealing';
import { checkTypedAtDawn } from '../../league/games/typed-rows';
import { isLate } from '../../league/journal/deadline';
import { factionNames, hasStarted } from '../../league/journal/league';
import { nextStep } from '../../league/steps/next-step';
import type { Plan } from '../../league/steps/plan';
import { isGoogles } from '../../league/text/google-text';
import { ORDERS_KEY } from '../../sheet/tabs/faction-orders';
import { RESULTS } from '../../sheet/tabs/results';
import { call, NOTHING } from '../access/call';
import { EVERYONE } from '../access/gates';
import { refreshFinal } from '../features/final/open';
import { collect } from '../features/orders/letterbox';
import { protectIfShared } from '../features/people/sharing';
import { isQuiet, noteQuiet } from '../features/setup/quiet';
import { beating, isResting, noteFiring, startTimer } from '../features/setup/timer';
import { cached, keepCached } from '../store/cache';
import { decided, previewed, stepChanges } from '../features/steps/steps';
import { followStories } from '../features/stories/stories';
import { drawingState, type Snapshot } from '../store/snapshot';
import { Refused } from '../../input/refused';
import type { Properties } from '../store/properties';
import type { Storage } from '../store/storage';
import { Transaction } from '../store/transaction';
import { openStorage } from '../store/upgrade';
import { route } from './router';

const isRevealDue = ({ league, now }: Snapshot): boolean =>
  league.setup.options.autoReveal && hasStarted(league) && isLate(league, now);

/** A reveal cannot be made secret again, so anything that wants a person's say-so prevents it. */
function unattendedReveal(snapshot: Snapshot): Plan | null {
  const { league, desk, waiting } = snapshot;
  if (!isRevealDue(snapshot)) return null;
  const undone = undoneReveal(league);
  const newRules =
    waiting?.changes.locations ??
    waiting?.changes.settings ??
    waiting?.changes.houseRules ??
    waiting?.changes.options;
  const sealed = factionNames(league).every((faction) => desk.sealedOrders(faction));
  if (undone || newRules || !sealed || drawingState(snapshot) !== 'current') return null;
  const plan = decided(previewed(snapshot, () => nextStep(league, desk)));
  return plan.illegal.length + plan.warnings.length === 0 ? plan : null;
}

/** B7: a typed At Dawn must reach its matches before they are played. */
function typedAtDawn(snapshot: Snapshot): Entry[] {
  const { league, desk } = snapshot;
  if (league.phase !== 'matches' || drawingState(snapshot) !== 'current') return [];
  const games = gamesInPlay(league, desk);
  return factionNames(league).flatMap(
    (it) => checkTypedAtDawn(league, it, desk.typed(it), games).value,
  );
}

const UNATTENDED = { gate: EVERYONE, args: NOTHING, unattended: true } as const;

const CHORES = call({
  ...UNATTENDED,
  isTimer: true,
  perform(transaction): boolean {
    startTimer(transaction);
    protectIfShared(transaction);
    for (const faction of factionNames(transaction.snapshot().league))
      collect(transaction, faction, 'timer');
    transaction.commit({ letters: typedAtDawn(transaction.snapshot()) });
    followStories(transaction);
    refreshFinal(transaction);
    return isRevealDue(transaction.snapshot());
  },
});

/** A call of its own, so that a reveal which is refused does not keep the reminders from Discord. */
const REVEAL = call({
  ...UNATTENDED,
  decide(snapshot) {
    const reveal = unattendedReveal(snapshot);
    return reveal ? stepChanges(snapshot, reveal) : {};
  },
});

/** It changes nothing, so all that it does is show. */
const FOLLOWING = call({ ...UNATTENDED, decide: () => ({}) });

/** Only Google knows a trigger's id, so nobody else can pose as it. The reference shows it as a number, and one of 19 digits loses its last few. */
const isTrigger = (sent: unknown, id: string | null | undefined): boolean =>
  !!id && (sent === id || sent === Number(id));

/** Half of the 90 minutes that Google gives a person's triggers in a day. Past it, the timer does the following. */
const FOLLOWING_MS = 45 * 60_000;
/** Each run also pays to start, before any clock of ours can see it. */
const START_MS = 2000;

/** Runs a trigger's work, and adds its time to the day's. `work` is told how much of that is spent. */
function asTrigger(
  sent: unknown,
  idOf: (it: Properties) => string | null | undefined,
  work: (storage: Storage, spent: number) => void,
): void {
  const started = Date.now() - START_MS;
  try {
    const storage = openStorage();
    if (!isTrigger(sent, idOf(storage.properties))) return;
    const today = `trigger time ${storage.now.slice(0, 10)}`;
    const spent = Number(cached(today));
    try {
      work(storage, spent);
    } finally {
      keepCached(today, String(spent + Date.now() - started));
    }
  } catch (error) {
    // Google mails the League Master about every failed run; their next click will name the problem.
    if (!(error instanceof Refused) && !isGoogles(error)) throw error;
    if (isGoogles(error)) console.warn(`Stopped by Google: ${String(error)}`);
  }
}

/** A player cannot write the drawn tabs, so this runs as the League Master after their edit. */
export function runFollower(triggerId: unknown, range: GoogleAppsScript.Spreadsheet.Range): void {
  asTrigger(
    triggerId,
    (it) => it.get('follower')?.id,
    (storage, spent) => {
      noteFiring('follower', storage);
      if (spent > FOLLOWING_MS) return;
      const key = storage.book.keyOf(range.getSheet()) ?? '';
      if (key === RESULTS.key || key.startsWith(ORDERS_KEY) || isResting(storage))
        route(FOLLOWING, {}, { storage });
    },
  );
}

export function runTimer(triggerId: unknown): void {
  asTrigger(
    triggerId,
    (it) => it.get('timer'),
    (storage) => {
      noteFiring('timer', storage);
      if (isQuiet(storage))
        return Transaction.run((transaction) => transaction.set(beating(transaction)));
      const { value: revealing, snapshot } = route(CHORES, {}, { storage });
      if (snapshot) Transaction.run((transaction) => noteQuiet(transaction, snapshot));
      if (revealing) route(REVEAL, {});
    },
  );
}
