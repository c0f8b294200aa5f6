import * as v from 'valibot';
import { dueText } from '../../../league/journal/deadline';
import type { Sheet } from '../../../sheet/tab';
import { call, TEXT } from '../../access/call';
import { EVERYONE } from '../../access/gates';
import { siteWarning, trySite } from '../../access/site-address';
import type { Storage } from '../../store/storage';
import type { Transaction } from '../../store/transaction';
import { isZoneConfirmed } from '../setup/time-zone';
import { PROBES } from './probes';
import { shortCycle, type Trial } from './short-cycle';

const SCRATCH = 'Hive War check: ';

/** Also what an earlier check left behind, if it died. */
function clearAway(found: Transaction): void {
  const scratch = found.reopened(found.id);
  const { spreadsheet } = scratch.book;
  for (const sheet of spreadsheet.getSheets())
    if (sheet.getName().startsWith(SCRATCH)) spreadsheet.deleteSheet(sheet);
  scratch.set(...scratch.properties.select(() => true));
}

const since = (start: number): string => ` (${((Date.now() - start) / 1000).toFixed(1)} s)`;

function outcome([claim, holds]: Trial, timed: boolean): string {
  const start = Date.now();
  try {
    const mark = holds() ? '✓' : '✗';
    return `${mark} ${claim}${timed ? since(start) : ''}`;
  } catch (error) {
    return `✗ ${claim}: ${String(error).replace(/\S+@\S+/g, 'someone')}`;
  }
}

const TIMED_TRIES = 5;

/** What one call of each kind costs here, on average. */
function timings(sheet: Sheet): string[] {
  const range = sheet.getRange(20, 1, 20, 10);
  const write = (): unknown =>
    range.setValues(Array.from({ length: 20 }, () => Array<number>(10).fill(Date.now())));
  const work: Record<string, () => unknown> = {
    "Asking a tab's name": () => sheet.getName(),
    'Reading 200 cells': () => range.getValues(),
    'Writing 200 cells and reading them back': () => [write(), range.getValues()],
    'Reading the properties': () => PropertiesService.getScriptProperties().getProperties(),
    'Reading the cache': () => CacheService.getScriptCache().get('probe'),
  };
  return Object.entries(work).map(([what, once]) => {
    const start = Date.now();
    for (let i = 0; i < TIMED_TRIES; i++) once();
    return `• ${what}: ${Math.round((Date.now() - start) / TIMED_TRIES)} ms`;
  });
}

/** The report names no address. */
function siteLine(storage: Storage): string {
  const [site, start] = [storage.properties.get('site'), Date.now()];
  if (!site) return '• No website has been given, so none was tried';
  const warning = siteWarning(storage.properties, trySite(storage, site));
  return warning
    ? `✗ ${warning}`
    : `✓ The website answers a stranger as this league${since(start)}`;
}

function zoneLine(storage: Storage): string {
  const clock = `By the league's clock it is ${dueText(storage.now, storage.book.timeZone)}`;
  return `• ${clock}${isZoneConfirmed(storage) ? '' : '. Nobody has confirmed that: click Set up league'}`;
}

function runChecks(transaction: Transaction): string[] {
  const id = `${transaction.id} check`;
  clearAway(transaction.reopened(id));
  const scratch = transaction.reopened(id);
  const { spreadsheet } = scratch.book;
  const newTab = (name: string): Sheet =>
    spreadsheet.insertSheet(SCRATCH + name, spreadsheet.getSheets().length);
  try {
    const sheet = newTab('cells');
    return [
      ...PROBES.map(([claim, holds]) => outcome([claim, () => holds(sheet, scratch)], false)),
      ...shortCycle(scratch, newTab).map((trial, index, { length }) => {
        spreadsheet.toast(`Part ${index + 1} of ${length} of the short cycle…`, 'Hive War', 20);
        return outcome(trial, true);
      }),
      ...timings(sheet),
    ];
  } finally {
    clearAway(scratch);
  }
}

/** For the menu alone, which only editors have. One thing that it tries is whether Google names them. */
export const CHECK_SHEET = call<{ site?: string }, string[]>({
  gate: EVERYONE,
  args: v.object({ site: v.optional(TEXT) }),
  working: 'Checking this sheet…',
  prepare: (storage) => ({ site: siteLine(storage) }),
  performBare: (storage, { site = '' }): string[] => [
    zoneLine(storage),
    site,
    ...runChecks(storage),
  ],
});
