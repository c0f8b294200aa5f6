import type { Execution } from '../runtime/execution';
import { text } from './arguments';
import { ruleBuilder } from './conditional-format';
import { validationBuilder } from './data-validation';
import { enumOf, expose } from './expose';
import { SPREADSHEET_SCOPES } from './guards';
import { spreadsheetOf } from './spreadsheet';
import { uiOf } from './ui';

type Spreadsheet = GoogleAppsScript.Spreadsheet.Spreadsheet;
type SpreadsheetApp = GoogleAppsScript.Spreadsheet.SpreadsheetApp;

export function spreadsheetApp(execution: Execution): SpreadsheetApp {
  const ui = uiOf(execution);
  return expose<SpreadsheetApp>(execution, 'SpreadsheetApp', {
    local: {
      ProtectionType: enumOf(execution, 'ProtectionType', ['RANGE', 'SHEET']),
      // Every other object of the spreadsheet is reached through these two, so their checks cover all.
      getActiveSpreadsheet() {
        execution.requireScope(...SPREADSHEET_SCOPES);
        const { state, caller } = execution;
        const bound = caller.source !== 'web app' || state.activeSpreadsheetInWebApp;
        if (bound === 'throws') throw new Error('There is no active spreadsheet in a web app.');
        // The typings leave out the null that the reference promises.
        return (bound ? spreadsheetOf(execution) : null) as Spreadsheet;
      },
      openById(id: unknown) {
        execution.requireAuthorization('spreadsheets');
        if (text(id) !== execution.state.id)
          throw new Error(`No spreadsheet has the id ${text(id)}.`);
        return spreadsheetOf(execution);
      },
      getUi() {
        if (['installed trigger', 'web app'].includes(execution.caller.source)) {
          throw new Error('Cannot call SpreadsheetApp.getUi() from this context.');
        }
        return ui;
      },
      // Writes take effect at once, and `expose` keeps track of what would be buffered.
      flush: () => undefined,
      newDataValidation: () => validationBuilder(execution),
      newConditionalFormatRule: () => ruleBuilder(execution),
    },
  });
}
