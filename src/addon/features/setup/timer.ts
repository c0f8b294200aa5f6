// The League Master's two triggers, for time and for edits. The league works without them, only later.
// Google may drop or stall one and tell nobody, so the timer leaves a heartbeat.

import { sameAddress } from '../../../input/addresses';
import { hoursAfter } from '../../../league/journal/deadline';
import { finishingHandOver } from '../../access/offices';
import { cached, keepCached } from '../../store/cache';
import { effectiveAddress, peopleIn } from '../../store/people';
import { put, type Put } from '../../store/properties';
import type { Storage } from '../../store/storage';
import type { Transaction } from '../../store/transaction';

const [TIMER, FOLLOWER] = ['onTimer', 'onTyping'];

const EVERY_MINUTES = 15;
const STOPPED_AFTER_HOURS = 1;

export const beating = ({ now, properties }: Storage): Put =>
  put('heartbeat', { at: now, quiet: properties.get('heartbeat')?.quiet });

export const isResting = ({ properties }: Storage): boolean =>
  !!properties.get('heartbeat')?.resting;

export function hasTimerStopped(storage: Storage): boolean {
  const at = storage.properties.get('heartbeat')?.at ?? '2000-01-01 00:00';
  return !isResting(storage) && storage.now > hoursAfter(at, STOPPED_AFTER_HOURS);
}

/** A deputy's click does not wake it, or both triggers would be theirs and end with their office. The next edit does. */
export const needsTimer = (storage: Storage): boolean =>
  isResting(storage)
    ? sameAddress(effectiveAddress(), peopleIn(storage.properties)?.master ?? '')
    : hasTimerStopped(storage);

/** The properties that hold the two triggers' ids. */
export type TriggerName = 'timer' | 'follower';

/** For Check this sheet. An edit takes no lock, and so cannot write a property. */
export const noteFiring = (name: TriggerName, { now }: Storage): void =>
  keepCached(`fired ${name}`, now);

export const lastFired = (name: TriggerName): string | null => cached(`fired ${name}`);

/** Nobody sees, or can stop, another person's. */
export function ownTriggers(): GoogleAppsScript.Script.Trigger[] {
  return ScriptApp.getProjectTriggers().filter((it) =>
    [TIMER, FOLLOWER].includes(it.getHandlerFunction()),
  );
}

/** Makes whichever is missing, and both anew if the timer has stopped. A failure is tried again in an hour. */
export function startTimer(transaction: Transaction): void {
  const { properties, book, now } = transaction;
  try {
    const stalled = properties.get('heartbeat') !== null && hasTimerStopped(transaction);
    const found = ownTriggers();
    if (stalled) for (const it of found) ScriptApp.deleteTrigger(it);
    const own = (handler: string): GoogleAppsScript.Script.Trigger | undefined =>
      stalled ? undefined : found.find((it) => it.getHandlerFunction() === handler);
    const timer =
      own(TIMER) ?? ScriptApp.newTrigger(TIMER).timeBased().everyMinutes(EVERY_MINUTES).create();
    const id = timer.getUniqueId();
    const fresh =
      id !== properties.get('timer') ||
      needsTimer(transaction) ||
      properties.get('heartbeat')?.failed;
    properties.stage(put('timer', id), ...(fresh ? [beating(transaction)] : []));
    const follower =
      own(FOLLOWER) ??
      ScriptApp.newTrigger(FOLLOWER).forSpreadsheet(book.spreadsheet).onEdit().create();
    properties.stage(
      put('follower', { id: follower.getUniqueId() }),
      finishingHandOver(properties, 'timer'),
    );
  } catch (error) {
    console.warn(`The timer could not be started: ${String(error)}`);
    properties.stage(put('heartbeat', { at: now, failed: true }));
  }
  transaction.set();
}

/** The edit trigger stays, and wakes it. */
export function restTimer(transaction: Transaction): void {
  transaction.set(put('heartbeat', { at: transaction.now, resting: true }));
  for (const it of ownTriggers())
    if (it.getHandlerFunction() === TIMER) ScriptApp.deleteTrigger(it);
}

/** It would fail at every tick once its maker is only a viewer. */
export function stopOwnTimer(): void {
  try {
    for (const trigger of ownTriggers()) ScriptApp.deleteTrigger(trigger);
  } catch (error) {
    console.warn(`The timer could not be stopped: ${String(error)}`);
  }
}
