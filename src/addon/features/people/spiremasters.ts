import { plainAddress, sameAddress } from '../../../input/addresses';
import { factionNames } from '../../../league/journal/league';
import { numberOf } from '../../../league/setup/names';
import type { Way } from '../../../league/text/office-text';
import { tabsOf } from '../../../sheet/all-tabs';
import { endingLinks } from '../../access/offices';
import { knownPeople, spiremastersOf } from '../../store/people';
import type { Transaction } from '../../store/transaction';
import type { People } from '../../store/property-kinds';
import { Refused } from '../../../input/refused';
import { requireAnswers } from '../../store/remember';
import { put } from '../../store/properties';
import { protect, shareWith } from './sharing';

/** An address, or null for a faction that is to have no Spiremaster. */
export type Appointment = readonly [faction: string, address: string | null];

/** The Spiremaster of a faction that is gone is let go. */
export function appoint(
  transaction: Transaction,
  appointments: readonly Appointment[],
  chosen?: Way,
): void {
  const [{ book }, snapshot] = [transaction, transaction.snapshot()];
  const { properties, league } = snapshot;
  requireAnswers(snapshot);
  const before = knownPeople(properties);
  const wanted = new Map([...spiremastersOf(before, league), ...appointments]);
  const named = factionNames(league).flatMap((faction) => {
    const address = wanted.get(faction);
    return address ? [[faction, address] as const] : [];
  });
  for (const [faction, address] of named) {
    const first = named.find(([, other]) => sameAddress(other, address))?.[0];
    if (first !== faction)
      throw new Refused(`One person cannot lead both ${first} and ${faction}.`);
  }
  const spiremasters = named.map(
    ([faction, address]) => [numberOf(league.names, 'faction', faction), address] as const,
  );
  const way = chosen ?? before.way;
  const addressOf = (all: People['spiremasters'], no: number): string =>
    plainAddress(all.find(([its]) => its === no)?.[1] ?? '');
  const replaced = [...new Set([...before.spiremasters, ...spiremasters].map(([no]) => no))].filter(
    (no) => addressOf(before.spiremasters, no) !== addressOf(spiremasters, no),
  );
  const dismissed = before.spiremasters.flatMap(([no, address]) =>
    replaced.includes(no) || (way !== before.way && way !== 'sheet') ? address : [],
  );
  const people: People = {
    ...before,
    spiremasters,
    way,
    ...(chosen && { wayChosen: true }),
    dismissed: [...before.dismissed, ...dismissed],
  };
  if (way !== 'sheet')
    for (const [no, address] of spiremasters)
      if (replaced.includes(no)) book.spreadsheet.addViewer(address);
  // Being on a protection does not share the file.
  const editors = way === 'sheet' ? spiremasters.map(([, address]) => address) : [];
  shareWith(transaction, editors, () => protect(transaction, league, tabsOf(league), people));
  transaction.set(put('people', people), ...replaced.flatMap((no) => endingLinks(properties, no)));
}
