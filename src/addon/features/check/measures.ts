// What the add-on works with either way, and what calls cost.

import { fails } from '../../../sheet/parts';
import type { Sheet } from '../../../sheet/tab';
import { boundSpreadsheet } from '../../store/spreadsheet';
import type { Measure } from './report';

type Range = GoogleAppsScript.Spreadsheet.Range;

const TIMED_TRIES = 5;

const timed = (what: string, once: () => unknown): Measure => [
  what,
  () => {
    const start = Date.now();
    for (let i = 0; i < TIMED_TRIES; i++) once();
    return `${Math.round((Date.now() - start) / TIMED_TRIES)} ms`;
  },
];

function whenRefused(write: () => unknown): string {
  if (fails(write)) return 'at the call';
  return fails(() => SpreadsheetApp.flush()) ? 'at the flush' : 'never';
}

/** `sheet` is empty. */
export function measures(sheet: Sheet): Measure[] {
  const block = (): Range => sheet.getRange(20, 1, 20, 10);
  const write = (): unknown =>
    block().setValues(Array.from({ length: 20 }, () => Array<number>(10).fill(Date.now())));
  const validate = (row: number, rule: GoogleAppsScript.Spreadsheet.DataValidationBuilder): Range =>
    sheet.getRange(row, 1).setDataValidation(rule.build());
  return [
    ['BigInt literals parse', () => !fails(() => new Function('return 1n'))],
    ['Reading all of an empty tab gives', () => JSON.stringify(sheet.getSheetValues(1, 1, -1, -1))],
    [
      'An unticked checkbox counts for the last row',
      () =>
        validate(5, SpreadsheetApp.newDataValidation().requireCheckbox())
          .getSheet()
          .getLastRow() === 5,
    ],
    [
      'A write that breaks a rejecting dropdown is refused',
      () => {
        const only = SpreadsheetApp.newDataValidation().requireValueInList(['a'], true);
        const cell = validate(6, only.setAllowInvalid(false));
        return whenRefused(() => cell.setValue('b'));
      },
    ],
    timed('Reading 200 cells', () => block().getValues()),
    timed('Writing 200 cells', write),
    timed('Writing and reading back', () => [write(), block().getValues()]),
    // These are believed to flush, as a read does.
    timed("Writing and asking a tab's name", () => [write(), sheet.getName()]),
    timed("Writing and asking a tab's size", () => [write(), sheet.getMaxRows()]),
    timed('Writing and listing the tabs', () => [write(), boundSpreadsheet().getSheets()]),
    timed('Reading the properties', () => PropertiesService.getScriptProperties().getProperties()),
    timed('Reading the cache', () => CacheService.getScriptCache().get('probe')),
  ];
}
