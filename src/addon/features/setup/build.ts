import { sameAddress } from '../../../input/addresses';
import type { Problem } from '../../../input/problem';
import { lostRecon } from '../../../league/games/accidents';
import { lostPledge } from '../../../league/games/sealing';
import {
  factionNames,
  hasStarted,
  scoredTacOps,
  withLaterRules,
} from '../../../league/journal/league';
import { knownAs } from '../../../league/setup/names';
import { FIXED_TABS, tabsOf } from '../../../sheet/all-tabs';
import { knownOf } from '../../../sheet/facts';
import { measureTabs } from '../../../sheet/format';
import {
  adoptDuplicates,
  bringToFront,
  claimNamedTabs,
  makeTabs,
  removeStarterSheet,
  retireTabs,
  spareTabs,
} from '../../../sheet/make-tabs';
import { factionTabs } from '../../../sheet/tabs/faction-orders';
import { JOURNAL, markScript } from '../../../sheet/tabs/journal';
import { optionally } from '../../../sheet/parts';
import { refillColumns, restoreColumns } from '../../../sheet/tabs/results-columns-lost';
import { START_HERE } from '../../../sheet/tabs/start-here';
import { STORIES, STORY_TABS, storyTabFaults } from '../../../sheet/tabs/stories';
import { bringVerdictsIntoSight } from '../../../sheet/upgrade';
import type { TabIds } from '../../../sheet/workbook';
import type { Caller } from '../../access/caller';
import { MASTERS } from '../../access/gates';
import { ownerOf } from '../../access/offices';
import { activeAddress, knownPeople, peopleIn } from '../../store/people';
import { siteLags, siteWarning } from '../../access/site-address';
import { randomHex } from '../../store/cipher';
import { showTabs } from '../../store/show';
import { lookOf } from '../../store/look';
import { allMerges } from '../../store/merged-cells';
import { drawingState, isDisplaced, journalOrNone, type Snapshot } from '../../store/snapshot';
import type { People } from '../../store/property-kinds';
import { Refused } from '../../../input/refused';
import { openQuestions, remembering } from '../../store/remember';
import { rememberSpreadsheet } from '../../store/spreadsheet';
import { put, type Put } from '../../store/properties';
import type { Storage } from '../../store/storage';
import type { Transaction } from '../../store/transaction';
import { takeUpFinal } from '../final/record';
import { protect, protectedNow, settleSharing } from '../people/sharing';
import { followStories } from '../stories/stories';
import { startTimer } from './timer';

export function requireAdopter({ book }: Storage): void {
  const protections = book.sheet(JOURNAL.key)?.getProtections(SpreadsheetApp.ProtectionType.SHEET);
  if (protections?.some((it) => !it.canEdit()))
    throw new Refused('Only someone who may edit the Journal can adopt this league.');
}

const ONLY_THE_OWNER =
  "Only the spreadsheet's owner can start a league in it. They can then make someone else its League Master.";

const newScriptMark = (): number => parseInt(randomHex().slice(0, 10), 16);

/** The owner founds the league; on a shared drive, which has none, any editor. Behind the `EDITORS` gate. */
export function claim(transaction: Transaction, { master }: Caller): People {
  const { properties } = transaction;
  if (peopleIn(properties) && !master) throw new Refused(MASTERS.otherwise);
  if (peopleIn(properties)) return knownPeople(properties);
  const owner = ownerOf(transaction);
  if (owner !== '' && !sameAddress(owner, activeAddress())) throw new Refused(ONLY_THE_OWNER);
  const { writtenIn } = journalOrNone(transaction);
  requireAdopter(transaction);
  const people = {
    master: activeAddress(),
    deputies: [],
    spiremasters: [],
    way: 'outside' as const,
    dismissed: [],
  };
  transaction.inherit(writtenIn);
  const script = transaction.book.sheet(JOURNAL.key) ? newScriptMark() : null;
  transaction.set(put('people', people), put('key', randomHex()), put('script', script));
  return people;
}

/** A season that has ended has what it never revealed written on its factions' tabs. */
function writeFarewell(transaction: Transaction): void {
  const { book, properties } = transaction;
  for (const { sheetId, lines } of properties.get('farewell') ?? []) {
    book.assign('past', book.sheetWithId(sheetId) ?? null);
    const unwritten = lines.filter((line) =>
      book.grid('past')?.cells.every(([first]) => first !== line),
    );
    if (unwritten.length > 0)
      book.append(
        'past',
        unwritten.map((line) => [line]),
      );
    book.assign('past', null);
  }
  SpreadsheetApp.flush();
  transaction.set(put('farewell', null));
}

type Found = Pick<Snapshot, 'book' | 'properties' | 'journal'>;

/** A version from before New season has another Journal, which the last drawing knows nothing of. */
export function isEarlierSeason({ book, properties, journal }: Found): boolean {
  const id = properties.get('tabs')?.find(([key]) => key === JOURNAL.key)?.[1];
  const another = id !== undefined && id !== new Map(book.ids()).get(JOURNAL.key);
  return (
    another &&
    journal.entries.length > 0 &&
    !journal.hashes.includes(properties.get('drawn')?.head ?? '')
  );
}

export const isRestored = (found: Found): boolean =>
  drawingState(found) === 'rewound' || isEarlierSeason(found);

/** What was sealed in a later season, which has been restored away, must not attach itself to this one. */
const laterSeason = ({ properties }: Snapshot): Put[] => [
  ...properties.ending('cycle'),
  ...properties.select((kind) => kind === 'tacops' || kind === 'inbox'),
];

/** Makes, formats, protects and draws every tab. */
export function build(transaction: Transaction, people: People): void {
  const { book } = transaction;
  const first = transaction.snapshot(journalOrNone(transaction));
  takeUpFinal(transaction);
  claimNamedTabs(book, first.league);
  bringVerdictsIntoSight(book, first.league);
  if (first.problems.length + first.questions.length === 0) retireTabs(book, first.league);
  // The fixed tabs come first, so that they get their names whatever the factions are called. A blank sheet has the book's.
  const blank = book.keys().length === 0;
  makeTabs(book, blank ? tabsOf(first.league) : FIXED_TABS, withLaterRules(first.league));
  transaction.properties.stage(lookOf(book));
  const snapshot = transaction.snapshot();
  const { properties, league, questions } = snapshot;
  // A faction that may be an old one under a new name gets no tab until that is answered.
  const unsure = questions.some(({ kind }) => kind === 'faction');
  const tabs = tabsOf(league).filter(({ key }) => !unsure || book.sheet(key));
  if (hasStarted(league)) adoptDuplicates(book, tabs);
  makeTabs(book, tabs, league, STORY_TABS.some(({ key }) => book.sheet(key)) ? STORY_TABS : []);
  if (book.sheet(STORIES.key)) followStories(transaction);
  else properties.stage(put('dispatch', null));
  if (isEarlierSeason(snapshot)) properties.stage(...laterSeason(snapshot));
  transaction.set(put('tabs', book.ids()), ...(hasStarted(league) ? [] : remembering(snapshot)));
  rememberSpreadsheet(transaction.id);
  measureTabs(book, tabs);
  protect(transaction, league, tabs, people);
  properties.stage(protectedNow(transaction));
  showTabs(transaction, 'repair');
  writeFarewell(transaction);
}

/** Whether a faction has come that has no tab, or one has gone and left its tab. */
export function haveFactionsChanged({ book, league, problems, questions }: Snapshot): boolean {
  return (
    problems.length + questions.length === 0 &&
    (factionTabs(league).some(({ key }) => !book.has(key)) || spareTabs(book, league).length > 0)
  );
}

function mendResults(transaction: Transaction): Problem[] {
  const headers = restoreColumns(transaction.book);
  if (headers.length === 0) return [];
  const { league, desk } = transaction.snapshot(journalOrNone(transaction));
  return refillColumns(transaction.book, league, desk, headers);
}

const LOST_PAYMENT =
  'Reports, disputes and agreed scores are in the Journal, and have stayed. A payment or an At Dawn that was still waiting to be recorded may be gone, so ask the Spiremasters to check theirs.';

const REMADE =
  'This tab had been deleted. It is back with what the Journal knows. Anything else that was typed on it is lost, but File → Version history has it to copy from.';

const HEADED =
  'Its header row had been deleted. It is back in the usual order, so check that each header stands over its column.';

/** The typed tabs that were among `before`, and have just been made again or got their header back. */
function remadeTabs({ book, league }: Snapshot, before: TabIds): Problem[] {
  return tabsOf(league).flatMap(({ key, title, draw }) => {
    const sheet = !draw && key !== JOURNAL.key && new Map(before).has(key) && book.sheet(key);
    const { made, headerRestored } = sheet ? knownOf(sheet) : {};
    return made || headerRestored ? { where: title, cause: made ? REMADE : HEADED } : [];
  });
}

/** Set up league, and Repair. Gives what still needs the League Master. */
export function setUpLeague(transaction: Transaction, caller: Caller): Problem[] {
  const adopting = !peopleIn(transaction.properties);
  const people = claim(transaction, caller);
  const journal = journalOrNone(transaction);
  const script =
    transaction.properties.get('script') ?? (isDisplaced(transaction) ? newScriptMark() : null);
  if (script !== null) {
    transaction.set(put('script', script));
    markScript(transaction.book, script);
  }
  settleSharing(transaction, null);
  if (sameAddress(people.master, activeAddress())) startTimer(transaction);
  const restored = isRestored({ ...transaction, journal });
  const before = transaction.properties.get('tabs') ?? [];
  const refilled = mendResults(transaction);
  build(transaction, people);
  optionally('the removal of the empty first sheet', () => removeStarterSheet(transaction.book));
  const snapshot = transaction.snapshot();
  const { league, desk } = snapshot;
  // Reading a tab adds its faults to the problems.
  desk.results();
  for (const faction of factionNames(league)) desk.typed(faction);
  bringToFront(transaction.book, START_HERE);
  return [
    ...desk.live.chores.map((cause) => ({ where: '', cause })),
    ...remadeTabs(snapshot, before),
    ...refilled,
    ...lostRecon(league, desk).map((cause) => ({ where: 'Results', cause })),
    ...(siteLags(snapshot.properties)
      ? [{ where: '', cause: siteWarning(snapshot.properties) }]
      : []),
    ...allMerges(snapshot),
    ...snapshot.problems,
    ...STORY_TABS.flatMap((tab) => {
      const grid = snapshot.book.grid(tab.key);
      return grid ? storyTabFaults(tab, grid) : [];
    }),
    ...openQuestions(snapshot),
    ...(adopting && hasStarted(league)
      ? [{ where: 'Ledger', cause: LOST_PAYMENT, code: 'seals lost' as const }]
      : []),
    ...looseEnds(snapshot),
    ...(restored ? lostSeals(snapshot) : []),
  ];
}

/** What was kept outside the tabs, and was lost with a faction or did not follow a copy of the file. */
function looseEnds({ properties, league, journal, id }: Snapshot): Problem[] {
  const led = peopleIn(properties)?.spiremasters ?? [];
  const again = 'Name the Spiremasters, and have them seal their TacOps and orders again.';
  if (led.length === 0 && journal.writtenIn !== null && journal.writtenIn !== id) {
    return [
      {
        where: '',
        cause: `This is a copy, and nothing that was sealed came with it. ${again}`,
        code: 'seals lost',
      },
    ];
  }
  return led
    .map(([no]) => knownAs(league.names, 'faction', no)?.name ?? 'A faction')
    .filter((faction) => !factionNames(league).includes(faction))
    .map((faction) => ({
      where: 'Factions',
      cause: `${faction} is gone, with its Spiremaster and seals. ${again}`,
    }));
}

/** Seals are in no tab, so an old version does not bring back those that have gone since. */
function lostSeals({ league, desk }: Snapshot): Problem[] {
  return factionNames(league).flatMap((faction) => {
    const lost = [
      league.phase === 'orders' &&
        !desk.sealedOrders(faction) &&
        `Any orders that it had sealed for cycle ${league.cycle} are gone.`,
      !scoredTacOps(league, faction) &&
        lostPledge(league, desk, faction) &&
        'Its hidden TacOps is gone.',
    ].filter(Boolean);
    return lost.length > 0
      ? { where: faction, cause: `${lost.join(' ')} Its Spiremaster must seal again.` }
      : [];
  });
}
