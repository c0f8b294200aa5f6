// What the add-on works with either way, and what calls cost.

import { fails } from '../../../sheet/parts';
import type { Sheet } from '../../../sheet/tab';
import { boundSpreadsheet } from '../../store/spreadsheet';
import type { Measures } from './report';

type Range = GoogleAppsScript.Spreadsheet.Range;

const TIMED_TRIES = 5;

const timed = (once: () => unknown) => (): string => {
  const start = Date.now();
  for (let i = 0; i < TIMED_TRIES; i++) once();
  return `${Math.round((Date.now() - start) / TIMED_TRIES)} ms`;
};

function whenRefused(write: () => unknown): string {
  if (fails(write)) return 'at the call';
  return fails(() => SpreadsheetApp.flush()) ? 'at the flush' : 'never';
}

/** `sheet` is empty. */
export function measures(sheet: Sheet): Measures {
  const block = (): Range => sheet.getRange(20, 1, 20, 10);
  const write = (): unknown =>
    block().setValues(Array.from({ length: 20 }, () => Array<number>(10).fill(Date.now())));
  const validate = (row: number, rule: GoogleAppsScript.Spreadsheet.DataValidationBuilder): Range =>
    sheet.getRange(row, 1).setDataValidation(rule.build());
  return {
    'BigInt literals parse': () => !fails(() => new Function('return 1n')),
    'Reading all of an empty tab gives': () => JSON.stringify(sheet.getSheetValues(1, 1, -1, -1)),
    'An unticked checkbox counts for the last row': () => {
      validate(5, SpreadsheetApp.newDataValidation().requireCheckbox());
      return sheet.getLastRow() === 5;
    },
    'A write that breaks a rejecting dropdown is refused': () => {
      const only = SpreadsheetApp.newDataValidation().requireValueInList(['a'], true);
      const cell = validate(6, only.setAllowInvalid(false));
      return whenRefused(() => cell.setValue('b'));
    },
    'Reading 200 cells': timed(() => block().getValues()),
    'Writing 200 cells': timed(write),
    'Writing and reading back': timed(() => [write(), block().getValues()]),
    // These are believed to flush, as a read does.
    "Writing and asking a tab's name": timed(() => [write(), sheet.getName()]),
    "Writing and asking a tab's size": timed(() => [write(), sheet.getMaxRows()]),
    'Writing and listing the tabs': timed(() => [write(), boundSpreadsheet().getSheets()]),
    'Reading the properties': timed(() => PropertiesService.getScriptProperties().getProperties()),
    'Reading the cache': timed(() => CacheService.getScriptCache().get('probe')),
  };
}
