import { withLaterRules, type League } from '../../../league/journal/league';
import { FIXED_TABS } from '../../../sheet/all-tabs';
import { rowEdits } from '../../../sheet/edit-rows';
import { sheetNameOf } from '../../../sheet/facts';
import { findMarkedTabs, makeTabs } from '../../../sheet/make-tabs';
import { optionally } from '../../../sheet/parts';
import { protectTabs } from '../../../sheet/protect';
import type { Tab } from '../../../sheet/tab';
import { ACTIONS_TAB } from '../../../sheet/tabs/actions';
import { factionTabs } from '../../../sheet/tabs/faction-orders';
import { JOURNAL } from '../../../sheet/tabs/journal';
import { LEDGER } from '../../../sheet/tabs/ledger';
import { RESULTS } from '../../../sheet/tabs/results';
import { STANDINGS } from '../../../sheet/tabs/standings';
import { BATTLE_REPORTS, STORIES, STORY_TABS } from '../../../sheet/tabs/stories';
import { knownPeople, mastersOf } from '../../store/people';
import { randomHex } from '../../store/cipher';
import type { Transaction } from '../../store/transaction';
import { mergesUnderStep } from '../../store/merged-cells';
import type { Snapshot } from '../../store/snapshot';
import type { Kept } from '../../store/property-kinds';
import { Refused } from '../../../input/refused';
import { openQuestions } from '../../store/remember';
import { SETUP_TABS } from '../../store/setup-tabs';
import { put, type Put } from '../../store/properties';
import { show } from '../../store/show';
import { putAwayFinal } from '../final/record';
import { build } from '../setup/build';
import { retireStories } from '../stories/stories';

/** What was never revealed is in no Journal row. It is written out only once the season has really ended. */
function farewellOf({ book, league, desk }: Snapshot): Kept<'farewell'> {
  return factionTabs(league).flatMap(({ key, title: faction }) => {
    const seals = [desk.tacOps(faction), league.phase === 'orders' && desk.sealedOrders(faction)];
    const lines = seals.flatMap((it) =>
      it ? `Sealed ${it.sealedAt}: ${it.text.replace(/\n/g, '; ')}` : [],
    );
    const sheetId = book.sheet(key)?.getSheetId();
    return sheetId === undefined || lines.length === 0 ? [] : { sheetId, lines };
  });
}

/** Renames the tabs, hides all but Standings, and takes off the marks by which the add-on would find them again. Gives the season's number. */
function archive({ book, properties }: Transaction, tabs: readonly Tab[]): number {
  const leaving = tabs.map(({ key }) => book.sheet(key));
  const others = book
    .allSheets()
    .filter((it) => !leaving.includes(it))
    .map((it) => sheetNameOf(it).toLowerCase());
  let number = 1;
  while (others.some((name) => name.startsWith(`season ${number} `))) number++;
  protectTabs(
    book,
    tabs.filter(({ faction }) => faction),
    () => mastersOf(knownPeople(properties)),
  );
  for (const tab of tabs) {
    const { key, title, faction } = tab;
    const sheet = book.sheet(key);
    book.rename(key, `Season ${number} ${title}${faction ? ' orders' : ''}`);
    sheet?.protect().setDescription('A past season').setUnprotectedRanges([]);
    if (tab !== STANDINGS) optionally(`the hiding of ${title}`, () => sheet?.hideSheet());
    book.assign(key, null);
  }
  return number;
}

/** Empties what belonged to one season alone: its dates, absences, rolls and starting bonuses. */
function clearChoices({ book }: Transaction, { setup }: League): void {
  function empty(tab: Tab, names: readonly string[], headers: readonly string[]): void {
    const cells = Object.fromEntries(headers.map((it) => [it, '']));
    const rows = names.map((name) => ({ name, cells }));
    book.change(tab.key, rowEdits(book, tab, rows));
  }
  const players = setup.players.filter((it) => !it.left).map((it) => it.name);
  const cycles = setup.schedule.map((_, index) => String(index + 1));
  const factions = setup.banners.map((it) => it.faction);
  empty(SETUP_TABS.Players, players, ['Away', 'Roster Updated']);
  empty(SETUP_TABS.Schedule, cycles, ['Starts', 'Action Deadline', 'Ends']);
  empty(SETUP_TABS.Factions, factions, ['D6', 'Starting Bonus', 'Bonus Locations']);
}

/** The changes that leave of the properties what outlasts a season, without the players who are `gone`. */
export function seasonOver({ properties, league }: Snapshot, gone: readonly string[] = []): Put[] {
  // Moments start again, and with the old key every match would draw the mission that it drew last season.
  const names = league.names
    .filter(({ kind, name }) => kind !== 'player' || !gone.includes(name))
    .map((it) => ({ ...it, former: it.former.map((was) => ({ ...was, until: 0 })) }));
  const members = league.setup.players
    .filter(({ name }) => !gone.includes(name))
    .map((it) => ({ ...it, formerFactions: [] }));
  return [
    ...properties.ending('cycle', 'season'),
    put('key', randomHex()),
    put('names', names),
    put('members', members),
  ];
}

/** One write to the properties changes seasons; a run that dies before it can be repeated. */
export function newSeason(transaction: Transaction): void {
  const [{ book }, before] = [transaction, transaction.snapshot()];
  const { properties } = before;
  const people = knownPeople(properties);
  if (before.league.rehearsal)
    throw new Refused('This is a rehearsal. Click Hive War → Rehearsal → End the rehearsal.');
  if (before.journal.entries.length === 0)
    throw new Refused(
      'This season has not started, so there is nothing to put away. If tabs are missing, click Hive War → Set up league.',
    );
  const problems = [
    ...(before.pending.length > 0 ? mergesUnderStep(before) : []),
    ...before.problems,
    ...openQuestions(before),
  ];
  if (problems.length > 0) throw new Refused(problems);
  if (before.pending.length > 0) {
    transaction.commit({ confirmed: before });
    show(transaction);
  }
  const snapshot = transaction.snapshot();
  const farewell = farewellOf(snapshot);

  retireStories(transaction);
  const season = archive(transaction, [
    BATTLE_REPORTS,
    STANDINGS,
    RESULTS,
    ACTIONS_TAB,
    LEDGER,
    JOURNAL,
    ...factionTabs(snapshot.league),
  ]);
  putAwayFinal(transaction, `Season ${season} Cataclysm`);
  findMarkedTabs(book);
  makeTabs(
    book,
    FIXED_TABS,
    withLaterRules(snapshot.league),
    book.sheet(STORIES.key) ? STORY_TABS : [],
  );
  clearChoices(transaction, snapshot.league);
  SpreadsheetApp.flush();
  transaction.set(...seasonOver(snapshot), put('tabs', book.ids()), put('farewell', farewell));
  build(transaction, people);
}
