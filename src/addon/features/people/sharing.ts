import { sameAddress } from '../../../input/addresses';
import type { League } from '../../../league/journal/league';
import { tabsOf } from '../../../sheet/all-tabs';
import { protectTabs } from '../../../sheet/protect';
import type { Tab } from '../../../sheet/tab';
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
import { put, type Properties } from '../../store/properties';
import type { Transaction } from '../../store/transaction';
import { protectFinal } from '../final/record';
import { startTimer } from '../setup/timer';

/** The League Master's runs write the verdicts on a faction's tab, so they stay among its editors. */
export function protect(
  transaction: Transaction,
  league: League,
  tabs: readonly Tab[],
  people: People,
): void {
  const { book } = transaction;
  protectFinal(transaction, people);
  protectTabs(book, tabs, (tab) => {
    const spiremaster =
      tab.faction === undefined || people.way !== 'sheet'
        ? null
        : spiremasterOf(people, league, tab.faction);
    return [...mastersOf(people), ...(spiremaster ? [spiremaster] : [])];
  });
}

const isNewMaster = ({ master }: People): boolean =>
  [activeAddress(), effectiveAddress()].every((it) => sameAddress(it, master));

export function hasSharingToSettle(properties: Properties): boolean {
  const people = peopleIn(properties);
  return (
    !!people &&
    (people.dismissed.length > 0 ||
      (!!properties.get('handOver')?.includes('timer') && isNewMaster(people)))
  );
}

/**
 * An editor could dig out what is sealed, so whoever has lost their office is left a viewer; and the
 * timer passes to a new League Master. It takes the League Master's authority.
 */
export function settleSharing(transaction: Transaction, snapshot: Snapshot | null): void {
  const { properties, book } = transaction;
  const people = knownPeople(properties);
  if (properties.get('handOver')?.includes('timer') && isNewMaster(people)) startTimer(transaction);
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
