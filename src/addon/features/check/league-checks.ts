// What Check this sheet looks at in the league itself. It changes nothing.

import { addressesBut } from '../../../input/addresses';
import { listed } from '../../../input/text';
import { factionNames, type League } from '../../../league/journal/league';
import { LIMITS } from '../../../league/setup/limits';
import { owedTexts } from '../../../league/text/owed-text';
import { tabsOf } from '../../../sheet/all-tabs';
import { STANDINGS } from '../../../sheet/tabs/standings';
import { TACMAP } from '../../../sheet/tabs/tacmap';
import type { BookReader } from '../../../sheet/workbook';
import { ownerOf } from '../../access/offices';
import { owedIn } from '../../store/owed';
import { knownPeople } from '../../store/people';
import type { Snapshot } from '../../store/snapshot';
import { editorsOf, isHead } from '../people/sharing';
import { hasTimerStopped, isResting, lastFired, ownTriggers } from '../setup/timer';
import type { Check, Measures } from './report';

const REPAIR = 'Click Hive War → Put it right → Repair.';

/** Empty if every tab keeps out all whom it should. */
function openTabs(snapshot: Snapshot): string {
  const { book, league, properties } = snapshot;
  const [people, owner] = [knownPeople(properties), ownerOf(snapshot)];
  const open = tabsOf(league).filter((tab) => {
    const sheet = book.sheet(tab.key);
    const [protection] = sheet?.getProtections(SpreadsheetApp.ProtectionType.SHEET) ?? [];
    if (!protection || protection.isWarningOnly() || protection.canDomainEdit()) return !!sheet;
    const allowed = [owner, ...editorsOf(tab, league, people)];
    const editors = protection.getEditors().map((user) => user.getEmail());
    return addressesBut(editors, allowed).length > 0;
  });
  return open.length > 0 ? listed(open.map(({ title }) => title)) : '';
}

export const picturesIn = (book: BookReader): number | undefined =>
  book
    .sheet(TACMAP.key)
    ?.getImages()
    .filter((it) => it.getAltTextTitle() === TACMAP.title).length;

/** The map has X, and a series and its labels for each holder. The race has the cycle and the factions. */
export function hasCharts(book: BookReader, league: League): boolean {
  const factions = factionNames(league).length;
  const columns = (book.sheet(STANDINGS.key)?.getCharts() ?? []).map((chart) =>
    chart.getRanges().reduce((sum, range) => sum + range.getNumColumns(), 0),
  );
  return columns.includes(1 + 2 * (factions + 1)) && columns.includes(1 + LIMITS.factions);
}

export function leagueChecks(snapshot: Snapshot): Check[] {
  const { book, league, properties } = snapshot;
  const isListed = (id?: string | null): boolean =>
    ownTriggers().some((it) => it.getUniqueId() === id);
  const restart = `The League Master should start the timer again. ${REPAIR}`;
  const owed = owedTexts(owedIn(properties)).join(' ');
  const triggers: Check[] = [
    {
      claim: 'The timer exists',
      look: () => isResting(snapshot) || isListed(properties.get('timer')),
      remedy: restart,
    },
    {
      claim: 'The edit trigger exists',
      look: () => isListed(properties.get('follower')?.id),
      remedy: restart,
    },
  ];
  return [
    // Nobody sees another person's triggers.
    ...(isHead(knownPeople(properties)) ? triggers : []),
    {
      claim: 'The timer has run, or was started, in the last hour',
      look: () => !hasTimerStopped(snapshot) && !properties.get('heartbeat')?.failed,
      remedy: restart,
    },
    {
      claim: 'Every tab is protected from those who should not edit it',
      look: () => openTabs(snapshot) || true,
      remedy: `Some tabs are open to people who should not edit them. ${REPAIR}`,
    },
    { claim: 'Google has shown all that it was asked to', look: () => owed === '', remedy: owed },
    {
      claim: 'TacMap has one picture, or none if that is turned off',
      look: () => picturesIn(book) === Number(league.setup.options.picture),
      remedy: REPAIR,
    },
    {
      claim: 'Both charts have their series',
      look: () => hasCharts(book, league),
      remedy: REPAIR,
    },
  ];
}

const NOT_LATELY = 'not in the last six hours';

export const FIRINGS: Measures = {
  'The timer last fired': () => lastFired('timer') ?? `${NOT_LATELY}. Check again in 15 minutes`,
  'The edit trigger last fired': () =>
    lastFired('follower') ?? `${NOT_LATELY}. Type in any cell, and check again`,
};
