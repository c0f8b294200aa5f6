import { addressesBut, sameAddress } from '../../../input/addresses';
import type { League } from '../../../league/journal/league';
import { Refused } from '../../../input/refused';
import { listed } from '../../../input/text';
import { shortDigest } from '../../../league/journal/receipts';
import { tabsOf } from '../../../sheet/all-tabs';
import { protectTabs } from '../../../sheet/protect';
import type { Tab } from '../../../sheet/tab';
import { JOURNAL } from '../../../sheet/tabs/journal';
import { attempt } from '../../store/owed';
import { finishingHandOver, ownerOf } from '../../access/offices';
import {
  activeAddress,
  effectiveAddress,
  knownPeople,
  mastersOf,
  peopleIn,
  spiremasterOf,
} from '../../store/people';
import type { Snapshot } from '../../store/snapshot';
import type { People } from '../../store/property-kinds';
import { put, type Properties, type Put } from '../../store/properties';
import type { Storage } from '../../store/storage';
import type { Transaction } from '../../store/transaction';
import { protectFinal } from '../final/record';
import { startTimer } from '../setup/timer';

export function editorsOf(tab: Tab, league: League, people: People): string[] {
  const spiremaster =
    tab.faction === undefined || people.way !== 'sheet'
      ? null
      : spiremasterOf(people, league, tab.faction);
  // The League Master's runs write the verdicts on a faction's tab, so they stay among its editors.
  return [...mastersOf(people), ...(spiremaster ? [spiremaster] : [])];
}

/** It reads the protections back, and throws if any lets in someone whom it should not. */
export function protect(
  transaction: Transaction,
  league: League,
  tabs: readonly Tab[],
  people: People,
): void {
  protectFinal(transaction, people);
  const staying = [ownerOf(transaction), effectiveAddress()];
  const open = protectTabs(
    transaction.book,
    tabs,
    (tab) => editorsOf(tab, league, people),
    staying,
  );
  if (open.length > 0)
    throw new Refused(
      `Google did not protect ${listed(open.map(({ title }) => title))}. Try again, or set that under Data → Protect sheets and ranges.`,
    );
}

export const editorsNow = ({ book }: Storage): string[] =>
  book.spreadsheet
    .getEditors()
    .map((user) => user.getEmail())
    .sort();

/** The change which says that the tabs are protected against all who can edit the file now. */
export const protectedNow = (storage: Storage): Put =>
  put('protectedFor', shortDigest(editorsNow(storage)));

/**
 * A protection mirrors the file's editors until its own list really changes, so one that was made
 * before the file was shared may keep nobody out. Any change of editors therefore has them all set again.
 */
export function protectIfShared(transaction: Transaction): void {
  const { league, properties } = transaction.snapshot();
  const tab = { ...JOURNAL, title: 'the tabs' };
  function show(): void {
    const now = protectedNow(transaction);
    if (now.value === properties.get('protectedFor')) return;
    protect(transaction, league, tabsOf(league), knownPeople(properties));
    transaction.book.flush();
    properties.stage(now);
  }
  attempt(transaction, () => [{ tab, kind: 'editors', show }]);
}

/** Makes these people editors, and `secure` then protects the tabs against them. If that fails, the sharing is taken back. */
export function shareWith(
  transaction: Transaction,
  addresses: readonly string[],
  secure: () => void,
): void {
  const { spreadsheet } = transaction.book;
  const before = editorsNow(transaction);
  const fresh = addressesBut(addresses, [...before, ownerOf(transaction)]);
  try {
    for (const address of fresh) spreadsheet.addEditor(address);
    secure();
    transaction.book.flush();
    transaction.properties.stage(protectedNow(transaction));
  } catch (error) {
    if (fresh.length === 0) throw error;
    for (const address of editorsNow(transaction).filter((it) => !before.includes(it)))
      spreadsheet.removeEditor(address);
    throw new Refused(
      `Google would not share the spreadsheet with ${listed(fresh)} and protect its tabs, so nobody was made an editor. Check the addresses, and try again. Google said: ${error instanceof Error ? error.message : String(error)}`,
    );
  }
}

export const isHead = ({ master }: People): boolean =>
  [activeAddress(), effectiveAddress()].every((it) => sameAddress(it, master));

export function hasSharingToSettle(properties: Properties): boolean {
  const people = peopleIn(properties);
  return (
    !!people &&
    (people.dismissed.length > 0 ||
      (!!properties.get('handOver')?.includes('timer') && isHead(people)))
  );
}

/**
 * An editor could dig out what is sealed, so whoever has lost their office is left a viewer; and the
 * timer passes to a new League Master. It takes the League Master's authority.
 */
export function settleSharing(transaction: Transaction, snapshot: Snapshot | null): void {
  const { properties, book } = transaction;
  const people = knownPeople(properties);
  if (properties.get('handOver')?.includes('timer') && isHead(people)) startTimer(transaction);
  if (people.dismissed.length === 0) return;
  const editors = people.way === 'sheet' ? people.spiremasters.map(([, it]) => it) : [];
  const staying = [...mastersOf(people), ...editors, ownerOf(transaction)];
  for (const address of people.dismissed.filter(
    (it) => !staying.some((other) => sameAddress(it, other)),
  ))
    book.spreadsheet.removeEditor(address).addViewer(address);
  if (snapshot) protect(transaction, snapshot.league, tabsOf(snapshot.league), people);
  else protectFinal(transaction, people);
  transaction.set(
    put('people', { ...people, dismissed: [] }),
    finishingHandOver(properties, 'editor'),
  );
}
