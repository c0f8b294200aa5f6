import * as v from 'valibot';
import { dueText } from '../../../league/journal/deadline';
import { fails } from '../../../sheet/parts';
import type { Sheet } from '../../../sheet/tab';
import { call } from '../../access/call';
import { EVERYONE } from '../../access/gates';
import { siteWarning, trySite } from '../../access/site-address';
import { peopleIn } from '../../store/people';
import { snapshotIfAny } from '../../store/snapshot';
import type { Storage } from '../../store/storage';
import type { Transaction } from '../../store/transaction';
import { isZoneConfirmed } from '../setup/time-zone';
import { FIRINGS, leagueChecks } from './league-checks';
import { measures } from './measures';
import { PROBES } from './probes';
import { checked, heading, measured, type Finding } from './report';
import { shortCycle } from './short-cycle';

const SCRATCH = 'Hive War check: ';

/** Also what an earlier check left behind, if it died. */
function clearAway(found: Transaction): void {
  const scratch = found.reopened(found.id);
  const { spreadsheet } = scratch.book;
  for (const sheet of spreadsheet.getSheets())
    if (sheet.getName().startsWith(SCRATCH)) spreadsheet.deleteSheet(sheet);
  scratch.set(...scratch.properties.select(() => true));
}

/** Its time is that of a whole run, with Google's start of it. */
function siteFinding(storage: Storage): Finding {
  const site = storage.properties.get('site');
  if (!site) return { line: '• No website has been given, so none was tried' };
  const claim = 'The website answers a stranger as this league';
  const look = (): true | string => siteWarning(storage.properties, trySite(storage, site)) || true;
  return checked({ claim, look, remedy: "Do as the website's line below says." }, true);
}

function leagueFindings(storage: Storage): Finding[] {
  const clock = `By the league's clock it is ${dueText(storage.now, storage.book.timeZone)}`;
  const zone = `• ${clock}${isZoneConfirmed(storage) ? '' : '. Nobody has confirmed that: click Set up league'}`;
  const snapshot = peopleIn(storage.properties) && snapshotIfAny(storage);
  return [
    { line: zone },
    siteFinding(storage),
    ...(snapshot
      ? [...leagueChecks(snapshot).map((it) => checked(it)), ...measured(FIRINGS)]
      : [{ line: '• No league can be read here, so none was looked at' }]),
  ];
}

function googleFindings(transaction: Transaction): Finding[] {
  const id = `${transaction.id} check`;
  clearAway(transaction.reopened(id));
  const scratch = transaction.reopened(id);
  const { spreadsheet } = scratch.book;
  const newTab = (name: string): Sheet =>
    spreadsheet.insertSheet(SCRATCH + name, spreadsheet.getSheets().length);
  try {
    const sheet = newTab('cells');
    return [
      heading('What we expect of Google'),
      ...Object.entries(PROBES).map(([claim, look]) =>
        checked({ claim, look: () => look(sheet, scratch) }),
      ),
      heading('A short cycle'),
      ...shortCycle(scratch, newTab).map((check, index, { length }) => {
        fails(() => spreadsheet.toast(`Short cycle: ${index + 1} of ${length}…`, 'Hive War', 20));
        return checked(check, true);
      }),
      heading('Measured here'),
      ...measured(measures(newTab('measures'))),
    ];
  } finally {
    clearAway(scratch);
  }
}

/** For the menu alone, which only editors have. One thing that it tries is whether Google names them. */
export const CHECK_SHEET = call<{ found?: Finding[] }, Finding[]>({
  gate: EVERYONE,
  args: v.object({}),
  working: 'Checking this sheet…',
  prepare: (storage) => ({ found: leagueFindings(storage) }),
  performBare: (transaction, { found = [] }): Finding[] => [
    heading('This league'),
    ...found,
    ...googleFindings(transaction),
  ],
});
