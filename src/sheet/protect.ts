import { sameAddress } from '../input/addresses';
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

/** Google always lets the owner and the person at the keyboard stay. */
export function protectTabs(
  book: Workbook,
  tabs: readonly Tab[],
  editorsOf: (tab: Tab) => readonly string[],
): void {
  const protections = tabs.flatMap((tab) => {
    const sheet = book.sheet(tab.key);
    if (!sheet) return [];
    // One that has been changed to a warning stops nobody, whoever its editors are.
    const protection =
      knownOf(sheet).made ?? sheet.protect().setDescription(markOf(tab.key)).setWarningOnly(false);
    // A new protection protects nothing until its editors are set.
    return { protection: protection.addEditors([...editorsOf(tab)]), editors: editorsOf(tab) };
  });
  const surplus = protections.map(({ protection, editors }) => ({
    protection,
    domain: protection.canDomainEdit(),
    others: protection
      .getEditors()
      .map((user) => user.getEmail())
      .filter((address) => address !== '' && !editors.some((it) => sameAddress(it, address))),
  }));
  for (const { protection, domain, others } of surplus) {
    if (others.length > 0) protection.removeEditors(others);
    if (domain) protection.setDomainEdit(false);
  }
}
