import type { Problem } from '../../../input/problem';
import { troubleText } from '../../../league/text/google-text';
import { finishingHandOver } from '../../access/offices';
import { put } from '../../store/properties';
import type { Transaction } from '../../store/transaction';

const [TIMER, FOLLOWER] = ['onTimer', 'onTyping'];

const EVERY_MINUTES = 15;

/** The League Master's two triggers, for time and for edits. The league works without them, only later. Gives why they could not be started. */
export function startTimer(transaction: Transaction): Problem[] {
  const { properties, book } = transaction;
  try {
    const running = ScriptApp.getProjectTriggers();
    const own = (handler: string): GoogleAppsScript.Script.Trigger | undefined =>
      running.find((it) => it.getHandlerFunction() === handler);
    const timer =
      own(TIMER) ?? ScriptApp.newTrigger(TIMER).timeBased().everyMinutes(EVERY_MINUTES).create();
    const follower =
      own(FOLLOWER) ??
      ScriptApp.newTrigger(FOLLOWER).forSpreadsheet(book.spreadsheet).onEdit().create();
    transaction.set(
      put('timer', timer.getUniqueId()),
      put('follower', { id: follower.getUniqueId() }),
      finishingHandOver(properties, 'timer'),
    );
    return [];
  } catch (error) {
    const why = troubleText(error) ?? `Google said: ${String(error)}`;
    return [
      {
        where: 'The timer',
        cause: `It could not be started, so reminders and typed orders wait for your next click. ${why}`,
      },
    ];
  }
}

/** Nobody else can stop it, and it would fail at every tick once its maker is only a viewer. */
export function stopOwnTimer(): void {
  try {
    for (const trigger of ScriptApp.getProjectTriggers())
      if ([TIMER, FOLLOWER].includes(trigger.getHandlerFunction()))
        ScriptApp.deleteTrigger(trigger);
  } catch (error) {
    console.warn(`The timer could not be stopped: ${String(error)}`);
  }
}
