import { addressesBut } from '../input/addresses';
import { knownOf } from './facts';
import type { SheetReader, Tab } from './tab';
import type { Workbook } from './workbook';

const MARK = 'Hive War: ';

export const markOf = (key: string): string => MARK + key;

export function markedKey(sheet: SheetReader): string | null {
  const description = sheet
    .getProtections(SpreadsheetApp.ProtectionType.SHEET)[0]
    ?.getDescription();
  return description?.startsWith(MARK) ? description.slice(MARK.length) : null;
}

type Protection = GoogleAppsScript.Spreadsheet.Protection;

const editorsOn = (protection: Protection): string[] =>
  protection
    .getEditors()
    .map((user) => user.getEmail())
    .filter(Boolean);

/**
 * Google always lets the owner and the person at the keyboard stay. With these two as `staying`, it
 * reads the protections back, and gives the tabs that someone else can still edit.
 */
export function protectTabs(
  book: Workbook,
  tabs: readonly Tab[],
  editorsOf: (tab: Tab) => readonly string[],
  staying?: readonly string[],
): Tab[] {
  const added = tabs.flatMap((tab) => {
    const sheet = book.sheet(tab.key);
    if (!sheet) return [];
    // One that has been changed to a warning stops nobody, whoever its editors are.
    const protection =
      knownOf(sheet).made ?? sheet.protect().setDescription(markOf(tab.key)).setWarningOnly(false);
    return { tab, protection: protection.addEditors([...editorsOf(tab)]) };
  });
  const read = added.map((it) => ({
    ...it,
    domain: it.protection.canDomainEdit(),
    others: addressesBut(editorsOn(it.protection), editorsOf(it.tab)),
  }));
  for (const { protection, domain, others } of read) {
    if (others.length > 0) protection.removeEditors(others);
    if (domain) protection.setDomainEdit(false);
  }
  return read.flatMap(({ tab, protection, others }) =>
    staying &&
    addressesBut(others, staying).length > 0 &&
    addressesBut(editorsOn(protection), [...editorsOf(tab), ...staying]).length > 0
      ? tab
      : [],
  );
}
