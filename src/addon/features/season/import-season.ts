import { sameAddress } from '../../../input/addresses';
import { describeProblem, type Problem } from '../../../input/problem';
import { counted } from '../../../input/text';
import { zoneIn } from '../../../input/time-zone';
import { zoneText } from '../../../league/journal/deadline';
import {
  factionLookup,
  factionNames,
  withLaterRules,
  type League,
} from '../../../league/journal/league';
import { digest, tacOpsSealText, type Proof } from '../../../league/journal/receipts';
import { hasBriefings } from '../../../league/setup/briefing';
import { merged } from '../../../league/setup/names';
import { storyNews } from '../../../league/stories/news';
import { tablesIn, wholeIn, type Sent } from '../../../season/files';
import { momentOf } from '../../../season/plan-season';
import { replacingRows } from '../../../sheet/edit-rows';
import type { Cells, Tab } from '../../../sheet/tab';
import { factionTabs } from '../../../sheet/tabs/faction-orders';
import { briefingHeaders, MISSIONS } from '../../../sheet/tabs/missions';
import { RESULTS } from '../../../sheet/tabs/results';
import { STORIES, STORY_TABS } from '../../../sheet/tabs/stories';
import { knownPeople } from '../../store/people';
import { allMerges } from '../../store/merged-cells';
import type { Transaction } from '../../store/transaction';
import { missingTabs, readDraftAs, type Snapshot } from '../../store/snapshot';
import { Refused } from '../../../input/refused';
import { remembering } from '../../store/remember';
import { SETUP_TABS } from '../../store/setup-tabs';
import { put } from '../../store/properties';
import { turnOn } from '../final/open';
import { finalSheet, saveBattle } from '../final/record';
import { sealingFor, tacOpsKept } from '../orders/seal';
import { appoint } from '../people/spiremasters';
import { build } from '../setup/build';
import { openTabs } from '../setup/house-rules';
import { keepPictures } from '../setup/pictures';
import { fillStories, followStories, storiesIn, storyRows } from '../stories/stories';
import { travels } from './export-season';
import { believed } from './import-believed';
import { played } from './import-played';
import type { ImportPlan } from './import-plan';

export interface ImportPreview {
  readonly lines: readonly string[];
  readonly warnings: readonly string[];
  /** The time zone that the spreadsheet is to take. */
  readonly zone?: string;
}

const hasDeadlines = ({ setup }: League): boolean => setup.schedule.some((it) => it.deadline);

function newZone({ book }: Snapshot, { league, zone = '' }: ImportPlan): string | undefined {
  return hasDeadlines(league) && zoneText(zone) !== zoneText(book.timeZone)
    ? zoneIn(zone)
    : undefined;
}

/** A TacOps that has been scored is sealed with the proof that the Journal has, so it is known as the same one. */
function provedTacOps({ cycles }: League, faction: string, tacOps: string): Proof | undefined {
  return cycles
    .flatMap(({ proofs }) => proofs)
    .find(({ spelt, text }) =>
      spelt.some(({ name, as }) => name === faction && text === tacOpsSealText(as, tacOps)),
    );
}

const markOf = (files: Sent): string => digest(JSON.stringify(files));

/** Whether these very files are what the Journal began with, so that only drawing can be left. */
function isImported({ journal, properties }: Snapshot, files: Sent): boolean {
  if (journal.entries.length === 0) return false;
  if (properties.get('imported') === markOf(files)) return true;
  throw new Refused('This league has started. Import into a new sheet, or use New season first.');
}

function planImport(snapshot: Snapshot, files: Sent): ImportPlan {
  const problems: Problem[] = [
    ...missingTabs(snapshot).filter(({ where }) => !factionNames(snapshot.league).includes(where)),
    ...allMerges(snapshot),
  ];
  const [whole, tables] = [wholeIn(files), tablesIn(files)];
  const plan = whole
    ? believed(snapshot, whole, tables, problems)
    : played(snapshot, tables, problems);
  for (const { spiremaster, name, where } of plan.factions) {
    const first = plan.factions.find((it) => sameAddress(it.spiremaster, spiremaster))?.name;
    if (first && first !== name)
      problems.push({ where, cause: `One person cannot lead both ${first} and ${name}.` });
  }
  if (problems.length > 0) throw new Refused(problems);
  return plan;
}

export function previewImport(snapshot: Snapshot, files: Sent): ImportPreview {
  if (isImported(snapshot, files))
    return {
      lines: ['These files are imported already. Importing again only redraws the tabs.'],
      warnings: [],
    };
  const plan = planImport(snapshot, files);
  const [{ league, factions, battle, how, warnings }, zone] = [plan, newZone(snapshot, plan)];
  const unzoned = `The files name no time zone, so their deadlines are read in this sheet's: ${zoneText(snapshot.book.timeZone)}. If that is wrong, change it under File → Settings.`;
  const { cycle, phase } = momentOf(league);
  const access = knownPeople(snapshot.properties).way === 'sheet' ? 'an editor' : 'a viewer';
  return {
    lines: [
      how,
      `${counted(league.setup.players.length, 'player')}, ${counted(league.cycles.flatMap(({ games }) => games).length, 'game')} and ${counted(league.rulings.length, 'ruling')}.`,
      league.phase === 'over'
        ? `The cycles are over${league.crowned ? `, and ${league.crowned.champion} is the champion` : ''}.`
        : `The league goes on from cycle ${cycle}, ${phase}.`,
      ...league.factions.map(
        ({ name, dp, rp, holds }) =>
          `${name}: ${dp} DP, ${rp} RP, ${counted(holds.length, 'Location')}`,
      ),
      ...factions.flatMap(({ name, spiremaster }) =>
        spiremaster ? `${spiremaster} becomes ${access}, and Spiremaster of ${name}.` : [],
      ),
      ...(battle
        ? [`The final comes too${finalSheet(snapshot) ? ", in place of this sheet's" : ''}.`]
        : []),
      ...(zone ? [`This sheet's time zone becomes ${zone}, that of the deadlines.`] : []),
      "This replaces all that is typed on the league's tabs, and any sealed orders.",
    ],
    warnings: [
      ...warnings.map(describeProblem),
      ...(hasDeadlines(league) && !plan.zone ? [unzoned] : []),
    ],
    zone,
  };
}

/**
 * Every write before the Journal's replaces what it finds, so a run that dies can be
 * repeated. Gives the warnings.
 */
export function importSeason(transaction: Transaction, files: Sent): readonly Problem[] {
  const [{ book }, before] = [transaction, transaction.snapshot()];
  const { properties } = before;
  const people = knownPeople(properties);
  if (isImported(before, files)) {
    build(transaction, people);
    return [];
  }
  const plan = planImport(before, files);
  const [league, { factions, battle }] = [withLaterRules(plan.league), plan];
  const fill = (tab: Tab, rows: readonly Cells<string>[] = []): void =>
    book.change(tab.key, replacingRows(book, tab, rows));
  const zone = newZone(before, plan);
  if (zone) book.spreadsheet.setSpreadsheetTimeZone(zone);
  const names = merged(before.league.names, league.names);
  const speaking = properties.speaking(names);
  speaking.stage(
    ...properties.ending('cycle'),
    ...properties.select(travels),
    put('names', names),
    put('members', league.setup.players),
  );
  transaction.set();
  openTabs(
    transaction,
    Object.values(SETUP_TABS).filter((tab) => tab.wanted?.(league)),
  );
  const missions = hasBriefings(league.setup.missions) && book.grid(MISSIONS.key);
  if (missions) book.change(MISSIONS.key, briefingHeaders(missions));
  for (const tab of Object.values(SETUP_TABS)) fill(tab, tab.seed?.(league));
  const typed = readDraftAs(transaction, { sure: league.names });
  typed.properties.stage(...remembering(typed));
  transaction.set();
  build(transaction, people);
  const led = factions.filter(({ spiremaster }) => spiremaster);
  appoint(
    transaction,
    led.map(({ name, spiremaster }) => [factionLookup(league).find(name) ?? name, spiremaster]),
  );
  const snapshot = transaction.snapshot();
  transaction.set(
    ...factions.flatMap(({ name, tacOps }) =>
      tacOps
        ? tacOpsKept(
            snapshot,
            name,
            tacOps,
            sealingFor(snapshot, name),
            provedTacOps(league, name, tacOps),
          )
        : [],
    ),
  );
  factionTabs(league).forEach((tab, index) => fill(tab, plan.factionTabs[index]));
  fill(RESULTS, plan.results);
  if (plan.stories ?? book.has(STORIES.key)) fillStories(transaction, plan.stories ?? []);
  if (plan.pictures) keepPictures(transaction, plan.pictures);
  if (battle) {
    turnOn(transaction, people);
    saveBattle(transaction, battle);
  }
  speaking.stage(...plan.properties, put('imported', markOf(files)));
  const entries = plan.entries(snapshot);
  // Cycles that were played elsewhere are no news for Discord.
  transaction.set(put('toldSince', snapshot.journal.entries.length + entries.length));
  // The tabs now show the season's end, so their own idea of its start is left out.
  transaction.commit({ confirmed: { ...transaction.snapshot(), pending: [] }, entries });
  if (!plan.stories) return plan.warnings;
  const after = transaction.snapshot();
  transaction.set(
    put(
      'told',
      storyNews(after.league, storiesIn(after)).map(({ id }) => id),
    ),
  );
  followStories(transaction);
  return [
    ...plan.warnings,
    ...STORY_TABS.flatMap((tab) => storyRows(after, tab)).flatMap(({ problems }) => problems),
  ];
}
