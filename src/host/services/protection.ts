import type { Execution } from '../runtime/execution';
import { domainOf, editorsOf, mayEdit } from '../workbook/permissions';
import type { Protection as Settings, StoredTab } from '../workbook/tab';
import { flag, list, text } from './arguments';
import { expose, setterOf } from './expose';
import { tabGuards } from './guards';
import { ranges } from './range';
import { addressIn, userOf } from './session';

type Protection = GoogleAppsScript.Spreadsheet.Protection;

export function protectionOf(execution: Execution, tab: StoredTab, settings: Settings): Protection {
  const { state, caller } = execution;
  const { guard, writeGuard } = tabGuards(execution, tab);
  const change = setterOf(settings);
  /** A new protection mirrors the file's editors until its own list actually changes. */
  function setEditors(editors: string[]): void {
    if (editors.length !== editorsOf(state, settings).length) change({ editors });
  }

  const add = (people: unknown[]): void =>
    setEditors([...new Set([...editorsOf(state, settings), ...people.map(addressIn)])]);

  return expose<Protection>(execution, 'Protection', {
    guard() {
      guard();
      if (tab.protection !== settings) throw new Error('The protection was removed.');
    },
    writeGuard,
    trips: {
      getDescription: () => settings.description,
      isWarningOnly: () => !!settings.warningOnly,
      canEdit: () => mayEdit(state, caller.account, tab),
      // Only those who may edit are told who else may.
      getEditors() {
        writeGuard();
        return editorsOf(state, settings).map((address) => userOf(execution, address));
      },
      canDomainEdit() {
        writeGuard();
        return settings.domainEdit;
      },
    },
    writes: {
      setDescription: (description: unknown) => change({ description: text(description) }),
      addEditor: (person: unknown) => add([person]),
      addEditors: (people: unknown) => add(list(people)),
      removeEditors(people: unknown) {
        const removed = list(people).map(addressIn);
        const stays = (address: string): boolean =>
          address === state.owner || address === caller.account || !removed.includes(address);
        return setEditors(editorsOf(state, settings).filter(stays));
      },
      setDomainEdit(editable: unknown) {
        if (domainOf(state.owner) === 'gmail.com') {
          throw new Error('The spreadsheet does not belong to a Google Workspace domain.');
        }
        if (flag(editable) !== settings.domainEdit)
          change({ domainEdit: flag(editable), editors: editorsOf(state, settings) });
      },
      setWarningOnly: (only: unknown) => change({ warningOnly: flag(only) || undefined }),
      setUnprotectedRanges(handles: unknown) {
        const holes = list(handles).map((range) => ranges.meaningOf(range));
        if (holes.some((hole) => hole.tab !== tab)) {
          throw new Error('An unprotected range must be on the protected sheet.');
        }
        return change({ unprotected: holes.map((hole) => hole.area) });
      },
      remove() {
        tab.protection = null;
      },
    },
  });
}
