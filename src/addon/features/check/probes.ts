import { textOf } from '../../../input/row';
import { zoneIn } from '../../../input/time-zone';
import { digest } from '../../../league/journal/receipts';
import { isGoogles } from '../../../league/text/google-text';
import { asText } from '../../../sheet/cells';
import { wholeOf } from '../../../sheet/facts';
import { fails } from '../../../sheet/parts';
import type { Sheet } from '../../../sheet/tab';
import { sha256 } from '../../../sheet/tabs/journal';
import { Workbook } from '../../../sheet/workbook';
import { activeAddress } from '../../store/people';
import { VALUE_BYTES } from '../../store/script-properties';
import { put } from '../../store/properties';
import type { Transaction } from '../../store/transaction';

/** It answers as a `Check` does. */
type Probe = (sheet: Sheet, scratch: Transaction) => boolean | string;

const AWKWARD = [
  '007',
  '3/4',
  'TRUE',
  '+x',
  '=1+1',
  "'quoted",
  'May 4',
  '1e5',
  'Zoë ✓',
  'two\nlines',
];

function roundTrip(
  sheet: Sheet,
  row: number,
  values: readonly unknown[],
  format?: string,
): unknown[] {
  const range = sheet.getRange(row, 1, 1, values.length);
  if (format) range.setNumberFormat(format);
  range.setValues([[...values]]);
  SpreadsheetApp.flush();
  return range.getValues()[0] ?? [];
}

function staysText(
  sheet: Sheet,
  row: number,
  texts: readonly string[],
  format?: string,
): true | string {
  const read = roundTrip(sheet, row, texts.map(asText), format);
  const changed = read.filter((value, i) => value !== texts[i]);
  return changed.length === 0 || `read back ${JSON.stringify(changed).slice(0, 200)}`;
}

const throws = (action: () => unknown): boolean => fails(() => [action(), SpreadsheetApp.flush()]);

function errorsAreNamed(sheet: Sheet): boolean | string {
  try {
    sheet.getRange(7, 1, 0, 1).getValues();
    return false;
  } catch (error) {
    return isGoogles(error) || String(error);
  }
}

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';

/** The first cell of a row, as the add-on reads any tab. */
function asRead(sheet: Sheet, { book }: Transaction, row: number): string {
  const grid = new Workbook(book.spreadsheet, [['probe', sheet.getSheetId()]]).grid('probe');
  return textOf(grid?.cells[row - 1]?.[0]);
}

/** What the add-on and its local host take for granted, and a way to try each. */
export const PROBES: Readonly<Record<string, Probe>> = {
  'Google says who clicked': () =>
    activeAddress() !== '' &&
    activeAddress() === Session.getEffectiveUser().getEmail().toLowerCase(),
  'A new tab has 1000 rows and 26 columns': (sheet) =>
    sheet.getMaxRows() === 1000 && sheet.getMaxColumns() === 26,
  'Written text is parsed as if typed': (sheet) =>
    roundTrip(sheet, 1, ['007', '=1+1']).every((it, i) => it !== ['007', '=1+1'][i]),
  'An apostrophe keeps text as text, and is not read back': (sheet) => staysText(sheet, 2, AWKWARD),
  'The same holds in a plain-text cell': (sheet) => staysText(sheet, 3, AWKWARD, '@'),
  'A cell holds 32,000 characters': (sheet) => staysText(sheet, 4, ['{"a":1}'.padEnd(32_000, 'x')]),
  "A date is read in the spreadsheet's time zone": (sheet, scratch) =>
    roundTrip(sheet, 5, ['2027-07-01 19:30']) && asRead(sheet, scratch, 5) === '2027-07-01 19:30',
  'A number that is formatted as a date can be recovered': (sheet, scratch) =>
    roundTrip(sheet, 6, [60], 'yyyy-mm-dd') && asRead(sheet, scratch, 6) === '60',
  'A write must fit its range': (sheet) =>
    throws(() => sheet.getRange(7, 1, 1, 2).setValues([['a']])),
  'A range needs a row': (sheet) => throws(() => sheet.getRange(7, 1, 0, 1)),
  "Google's errors are named Exception": errorsAreNamed,
  'A write must lie inside the tab': (sheet) =>
    throws(() => sheet.getRange(sheet.getMaxRows() + 1, 1).setValue('a')),
  'A picture cannot be an SVG': (sheet) =>
    throws(() => sheet.insertImage(Utilities.newBlob(SVG, 'image/svg+xml', 'a.svg'), 1, 1)),
  'A dropdown that only warns lets other values in': (sheet) => {
    const rule = SpreadsheetApp.newDataValidation().requireValueInList(['a'], true);
    sheet.getRange(8, 1).setDataValidation(rule.setAllowInvalid(true).build());
    return staysText(sheet, 8, ['b']);
  },
  'Merged cells can be found, and unmerged': (sheet) => {
    sheet.getRange(10, 1, 1, 2).merge();
    const found = wholeOf(sheet).getMergedRanges();
    for (const merge of found) merge.breakApart();
    return found[0]?.getA1Notation() === 'A10:B10' && staysText(sheet, 10, ['a', 'b']);
  },
  'A tab can be grown': (sheet) =>
    sheet.insertRowsAfter(sheet.getMaxRows() - 1, 5).getMaxRows() > 1000,
  'A protection keeps its description, and cannot lock out whoever set it': (sheet) => {
    const protection = sheet.protect().setDescription('probe').setWarningOnly(false);
    protection.addEditor(Session.getEffectiveUser()).removeEditors(protection.getEditors());
    protection.setUnprotectedRanges([sheet.getRange(9, 1)]);
    const [found] = sheet.getProtections(SpreadsheetApp.ProtectionType.SHEET);
    return found?.getDescription() === 'probe' && protection.canEdit();
  },
  'A property holds 8,500 bytes': (_, scratch) => {
    const text = 'x'.repeat(VALUE_BYTES - 2);
    scratch.set(put('imported', text));
    return scratch.reopened(scratch.id).properties.get('imported') === text;
  },
  'The cache holds 96,000 bytes': () => {
    const [cache, text] = [CacheService.getScriptCache(), '✓'.repeat(32_000)];
    cache.putAll({ probe: text }, 10);
    return cache.getAll(['probe']).probe === text;
  },
  "Google's SHA-256 is the same as ours": () => sha256('Zoë ✓') === digest('Zoë ✓'),
  'No two UUIDs are the same': () => new Set([1, 2, 3].map(() => Utilities.getUuid())).size === 3,
  'The spreadsheet has a time zone': (_, { book }) => !!book.spreadsheet.getSpreadsheetTimeZone(),
  'Time zones are known by their cities, with their summer time': () =>
    Utilities.formatDate(new Date('2027-07-01T12:00:00Z'), zoneIn('new york') ?? '', 'HH:mm') ===
    '08:00',
};
