import * as v from 'valibot';
import { NOT_A_ZONE, zoneIn } from '../../../input/time-zone';
import { call, TEXT } from '../../access/call';
import { MASTERS } from '../../access/gates';
import { show } from '../../store/show';
import { snapshotIfAny } from '../../store/snapshot';
import { Refused } from '../../../input/refused';
import { put } from '../../store/properties';
import type { Storage } from '../../store/storage';

/** A change under File → Settings makes it false again. */
export const isZoneConfirmed = ({ properties, book }: Storage): boolean =>
  properties.get('zone') === book.timeZone;

/** Without a zone, it confirms the one in use. Typed times keep their reading: 20:00 stays 20:00. */
export const SET_TIME_ZONE = call({
  gate: MASTERS,
  args: v.object({ zone: v.optional(TEXT) }),
  performBare(transaction, { zone: typed }): void {
    const { book } = transaction;
    const zone = typed === undefined ? book.timeZone : zoneIn(typed);
    if (!zone) throw new Refused(NOT_A_ZONE);
    book.spreadsheet.setSpreadsheetTimeZone(zone);
    SpreadsheetApp.flush();
    transaction.set(put('zone', book.spreadsheet.getSpreadsheetTimeZone()));
    const rezoned = typed !== undefined && transaction.reopened();
    if (rezoned && snapshotIfAny(rezoned)) show(rezoned);
  },
});
