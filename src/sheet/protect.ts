import { addressesBut } from '../input/addresses';
import { same } from '../input/data';
import { descriptionOf, knownOf } from './facts';
import type { SheetReader, Tab } from './tab';
import type { Workbook } from './workbook';

const MARK = 'Hive War: ';

export const markOf = (key: string): string => MARK + key;

export function markedKey(sheet: SheetReader): string | null {
  const description = descriptionOf(sheet);
  return description.startsWith(MARK) ? description.slice(MARK.length) : null;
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
  const found = tabs.flatMap((tab) => {
    const sheet = book.sheet(tab.key);
    if (!sheet) return [];
    const { made } = knownOf(sheet);
    // One that has been changed to a warning stops nobody, whoever its editors are.
    const protection =
      made ?? sheet.protect().setDescription(markOf(tab.key)).setWarningOnly(false);
    return { tab, protection, made, editors: editorsOf(tab) };
  });
  // New ones all begin with the file's editors, so the first stands for all that are to have its editors.
  const leaderOf = (it: (typeof found)[number]): (typeof found)[number] =>
    (it.made && found.find(({ made, editors }) => made && same(editors, it.editors))) ?? it;
  const leaders = found.filter((it) => leaderOf(it) === it);
  const read = new Map(
    leaders.map((it) => [
      it,
      { domain: it.protection.canDomainEdit(), had: editorsOn(it.protection) },
    ]),
  );
  const unsure = found.filter((it) => {
    const { domain, had = [] } = read.get(leaderOf(it)) ?? {};
    const [lacking, others] = [addressesBut(it.editors, had), addressesBut(had, it.editors)];
    // Someone who edits by way of a group has to be named before the group goes.
    if (lacking.length > 0) it.protection.addEditors(lacking);
    if (others.length > 0) it.protection.removeEditors(others);
    if (domain) it.protection.setDomainEdit(false);
    return staying && read.has(it) && addressesBut(others, staying).length > 0;
  });
  book.wrote();
  const open = unsure.filter(
    (it) => addressesBut(editorsOn(it.protection), [...it.editors, ...(staying ?? [])]).length > 0,
  );
  return found.filter((it) => open.includes(leaderOf(it))).map(({ tab }) => tab);
}
