import { NOT_A_ZONE, zoneIn } from '../../../input/time-zone';
import { zoneText } from '../../../league/journal/deadline';
import { isZoneConfirmed, SET_TIME_ZONE } from '../../features/setup/time-zone';
import type { Click } from './click';
import { ask } from './dialogs';

/** Asks until it has been answered once. A spreadsheet that clasp made is in UTC, wherever its owner is. */
export function confirmTimeZone({ storage, call }: Click): void {
  if (isZoneConfirmed(storage)) return;
  const answer = ask<{ zone?: string }>(
    'Is this your time zone?',
    `Deadlines follow ${zoneText(storage.book.timeZone)}, by which it is now ${storage.now}.\nIf your clock agrees, click OK. If not, type the city of your time zone, such as London or New York.`,
    (zone) =>
      /^(y(es)?|ok)?$/i.test(zone)
        ? { value: {} }
        : zoneIn(zone)
          ? { value: { zone } }
          : NOT_A_ZONE,
  );
  if (answer) call(SET_TIME_ZONE, answer);
}
