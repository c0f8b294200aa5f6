// Most ticks of the timer find nothing to do. Such a tick reads only the tabs that players type on.

import { same } from '../../../input/data';
import type { LocalDate } from '../../../input/dates';
import { hoursAfter, isLate, nextDeadline } from '../../../league/journal/deadline';
import { remindersOf } from '../../../league/stories/reminders';
import { ORDERS_KEY } from '../../../sheet/tabs/faction-orders';
import { sha256 } from '../../../sheet/tabs/journal';
import { RESULTS } from '../../../sheet/tabs/results';
import { STORY_TABS } from '../../../sheet/tabs/stories';
import { owedAgain } from '../../store/owed';
import { put } from '../../store/properties';
import { viewOf } from '../../store/show';
import type { Snapshot } from '../../store/snapshot';
import type { Storage } from '../../store/storage';
import type { Transaction } from '../../store/transaction';
import { webhookIn } from '../discord/outbox';
import { orphanedPosts } from '../discord/story-posts';
import { editorsNow } from '../people/sharing';
import { restTimer } from './timer';

/** An edit that Google drops on any other tab goes unseen for this long at most. */
const FULL_LOOK_HOURS = 2;
/** The awards and the closing dispatch are written just after the end. */
const LAST_WORDS_HOURS = 6;
const ABANDONED_AFTER_DAYS = 45;

function seenIn(storage: Storage): string {
  const { book, properties } = storage;
  const typedOn = book
    .keys()
    .filter(
      (key) => [RESULTS, ...STORY_TABS].some((it) => it.key === key) || key.startsWith(ORDERS_KEY),
    );
  const cells = typedOn.map((key) => book.grid(key)?.cells);
  return sha256(JSON.stringify([properties.version(), book.timeZone, editorsNow(storage), cells]));
}

export function isQuiet(storage: Storage): boolean {
  const quiet = storage.properties.get('heartbeat')?.quiet;
  return !!quiet && storage.now < quiet.until && quiet.seen === seenIn(storage);
}

/** Whether the clock alone brings work by then: a deadline, a reminder or a second try. */
function isDueBy(snapshot: Snapshot, then: LocalDate): boolean {
  const { league, properties, now } = snapshot;
  const reminders = (at: LocalDate): string[] =>
    remindersOf({ ...viewOf(snapshot), now: at }).map(({ id }) => id);
  return (
    isLate(league, now) !== isLate(league, then) ||
    orphanedPosts(snapshot).length > 0 ||
    owedAgain({ ...snapshot, now: then }).length > 0 ||
    !!properties.get('outbox')?.some(({ state }) => state === 'waiting') ||
    (!!webhookIn(properties) && !same(reminders(now), reminders(then)))
  );
}

function isFinished({ league, properties, now }: Snapshot, since: LocalDate): boolean {
  if (league.phase === 'over' && (league.crowned ?? !properties.get('final')))
    return now > hoursAfter(since, LAST_WORDS_HOURS);
  const awaited = (nextDeadline(league, now)?.date ?? '') >= now.slice(0, 10);
  return !awaited && now > hoursAfter(since, 24 * ABANDONED_AFTER_DAYS);
}

/** After a full look. Some chores take two ticks, so quiet begins only once a look has found all as the last one left it. */
export function noteQuiet(transaction: Transaction, looked: Snapshot): void {
  const { now, properties } = transaction;
  const [seen, last] = [seenIn(looked), properties.get('heartbeat')];
  const since = last?.quiet?.seen === seen ? last.quiet.since : null;
  const later = hoursAfter(now, FULL_LOOK_HOURS);
  const calm = since !== null && !isDueBy(looked, later);
  if (calm && isFinished(looked, since)) return restTimer(transaction);
  const quiet = { seen, since: since ?? now, until: calm ? later : now };
  transaction.set(put('heartbeat', { ...last, at: now, quiet }));
}
