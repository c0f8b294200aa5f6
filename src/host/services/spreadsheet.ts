import type { Execution } from '../runtime/execution';
import type { Access } from '../state';
import { changeZone } from '../time-zone';
import { peopleWith, requireEdit, requireEditor } from '../workbook/permissions';
import type { StoredTab } from '../workbook/tab';
import { addTab, deleteTab } from '../workbook/tabs';
import { integer, text } from './arguments';
import { expose } from './expose';
import { SPREADSHEET_SCOPES, tabGuards } from './guards';
import { addressIn, userOf } from './session';
import { sheetOf, sheets } from './sheet';

type Spreadsheet = GoogleAppsScript.Spreadsheet.Spreadsheet;

export function spreadsheetOf(execution: Execution): Spreadsheet {
  const { state, caller } = execution;

  function liveTab(sheet: unknown): StoredTab {
    const tab = sheets.meaningOf(sheet);
    tabGuards(execution, tab).guard();
    return tab;
  }

  function share(person: unknown, access: Access): void {
    execution.requireAuthorization(...SPREADSHEET_SCOPES);
    requireEditor(state, caller.account);
    const address = addressIn(person);
    if (address !== state.owner) state.sharing[address] = access;
  }

  return expose<Spreadsheet>(execution, 'Spreadsheet', {
    local: {
      getId: () => state.id,
      getName: () => state.name,
      getUrl: () => `https://docs.google.com/spreadsheets/d/${state.id}/edit`,
      getSpreadsheetLocale: () => state.locale,
      getSpreadsheetTimeZone: () => state.timeZone,
      getSheets: () => state.tabs.map((tab) => sheetOf(execution, tab)),
      getNumSheets: () => state.tabs.length,
      getSheetById(id: unknown) {
        const tab = state.tabs.find((it) => it.id === integer(id, 'the id', 0));
        return tab ? sheetOf(execution, tab) : null;
      },
      setActiveSheet(sheet) {
        state.activeTabId = liveTab(sheet).id;
        return sheet;
      },
      getOwner: () => (state.sharedDrive ? null : userOf(execution, state.owner)),
      getEditors: () => peopleWith(state, 'editor').map((address) => userOf(execution, address)),
      addEditor: (person: unknown) => share(person, 'editor'),
      // It does not demote an editor.
      addViewer: (person: unknown) =>
        share(person, state.sharing[addressIn(person)] === 'editor' ? 'editor' : 'viewer'),
      removeEditor: (person: unknown) => share(person, 'none'),
      toast(message: unknown, title?: unknown, seconds?: unknown) {
        if (seconds !== undefined && seconds !== null) integer(seconds, 'the timeout', -Infinity);
        execution.run.toasts.push({ title: text(title ?? ''), message: text(message) });
      },
    },
    writes: {
      setSpreadsheetTimeZone: (zone: unknown) => changeZone(state, text(zone)),
      insertSheet(name?: unknown, index?: unknown, options?: { template?: unknown }) {
        const afterActive = state.tabs.findIndex(({ id }) => id === state.activeTabId) + 1;
        const position = integer(index ?? afterActive, 'the index', 0, state.tabs.length);
        const template = options && liveTab(options.template);
        if (template?.protection)
          throw execution.fault('The reference does not say whether a protection is copied.');
        return sheetOf(execution, addTab(state, caller.account, text(name), position, template));
      },
      deleteSheet(sheet: unknown) {
        const tab = liveTab(sheet);
        requireEdit(state, caller.account, tab);
        deleteTab(state, tab);
      },
    },
  });
}
