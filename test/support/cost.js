import { SPREADSHEET_KINDS } from '../../src/host/services/expose';

/** What a run asked of Google, and sent to its page. */
export function costOf({ calls, value }) {
  const count = (chosen) => calls.filter(chosen).length;
  return {
    calls: count(({ name }) => SPREADSHEET_KINDS.test(name)),
    others: count(({ name }) => !SPREADSHEET_KINDS.test(name)),
    roundTrips: count(({ roundTrip }) => roundTrip),
    readsAfterWrites: count(({ flushes }) => flushes),
    tabsRead: count(({ name }) => name === 'Sheet.getSheetValues'),
    bytes: typeof value === 'string' ? Buffer.byteLength(value) : 0,
  };
}
