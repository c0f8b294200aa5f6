import { describeProblem } from '../../../input/problem';
import { readTable } from '../../../input/table';
import { gamesOf } from '../../../league/games/game';
import { cellsOfStory } from '../../../league/games/tales';
import type { Entry } from '../../../league/journal/entries';
import { foldEntries } from '../../../league/journal/fold';
import { historyOf, isSaying } from '../../../league/journal/history';
import { factionNames, type League } from '../../../league/journal/league';
import { storedForm } from '../../../league/journal/stored';
import { byNumber } from '../../../league/setup/names';
import { walk } from '../../../league/setup/schema';
import { orderCells } from '../../../season/season-desk';
import { wholeText, type WholeSeason } from '../../../season/whole-season';
import type { SeasonRecord, SetupRows } from '../../../season/write-season';
import type { Tab, Value } from '../../../sheet/tab';
import { factionTab } from '../../../sheet/tabs/faction-orders';
import { readPictures } from '../../../sheet/tabs/pictures';
import { RESULTS } from '../../../sheet/tabs/results';
import { STORIES, STORY_TABS } from '../../../sheet/tabs/stories';
import type { Snapshot } from '../../store/snapshot';
import { PROPERTIES, type PropertyKind } from '../../store/property-kinds';
import { Refused } from '../../../input/refused';
import { openQuestions } from '../../store/remember';
import { SETUP_TABS } from '../../store/setup-tabs';
import { battleIn } from '../final/league-final';
import { finalSheet } from '../final/record';
import { storiesAhead, storyRows } from '../stories/stories';

type RowCells = Record<string, Value>;

/** The entries hold these already, and each sheet keeps them in its own numbers. */
const IN_ENTRIES: readonly string[] = ['inbox', 'names', 'issued'] satisfies PropertyKind[];

/** Whether properties of this kind go into Season.json. */
export const travels = (kind: string): kind is PropertyKind =>
  Object.entries(PROPERTIES).some(([it, { open }]) => it === kind && open) &&
  !IN_ENTRIES.includes(kind);

/** By row number, as typed, whether or not it makes sense. Columns of the user's own may be private. */
function rowsOn({ book }: Snapshot, { key, columns }: Tab): Map<number, RowCells> {
  const grid = book.grid(key);
  return new Map(
    ((grid && readTable(grid, columns, []))?.rows ?? []).map((row) => {
      const cells = columns.map(({ header }) => {
        const cell = row.cell(header);
        return [header, typeof cell === 'number' ? cell : row.text(header)] as const;
      });
      return [row.number, Object.fromEntries(cells.filter(([, value]) => value !== ''))];
    }),
  );
}

/** The orders of an undone reveal go as they were revealed, since what has been typed since is secret. */
function publicRows(snapshot: Snapshot, faction: string): RowCells[] {
  const { league, desk } = snapshot;
  const rows = rowsOn(snapshot, factionTab(league, faction));
  const typed = desk
    .typed(faction)
    .filter(
      ({ kind, cycle, order }) =>
        kind === 'Requisition' ||
        kind === 'Earned' ||
        kind === 'At Dawn' ||
        (order && (cycle ?? Infinity) <= league.cycles.length),
    )
    .map(({ row }) => ({ ...rows.get(row), Verdict: '' }));
  const undone = league.shelf.flatMap(({ step }) =>
    step.kind === 'revealed' &&
    step.submissions.some((it) => it.faction === faction && it.door === 'typed')
      ? step.orders
          .filter((it) => it.faction === faction)
          .map((it) => orderCells({ ...it, cycle: step.cycle }))
      : [],
  );
  return [...typed, ...undone];
}

function publicProperties({ properties, league }: Snapshot): WholeSeason['properties'] {
  return properties.select(travels).map(({ kind, which }) => ({
    kind,
    which,
    value: walk<unknown>(
      PROPERTIES[kind].schema,
      properties.get(kind, which),
      byNumber(league.names),
    ),
  }));
}

function setupsIn(entries: readonly Entry[], { names }: League): SetupRows[] {
  return entries.flatMap(({ kind }, index) => {
    const then =
      (kind === 'started' || kind === 'setup') && foldEntries(entries.slice(0, index + 1));
    const tabs =
      then &&
      Object.entries(SETUP_TABS).map(([file, tab]) => [
        file,
        // A heading on Settings is no setting.
        tab.seed?.({ ...then, names }).filter((row) => file !== 'Settings' || 'Value' in row),
      ]);
    return tabs ? (Object.fromEntries(tabs) as SetupRows) : [];
  });
}

export function seasonRecord(snapshot: Snapshot): SeasonRecord {
  const { league, desk, problems, waiting } = snapshot;
  const results = rowsOn(snapshot, RESULTS);
  const faulty = desk.results().filter((it) => it.problems.length > 0);
  const factionTabs = factionNames(league).map((faction) => publicRows(snapshot, faction));
  // A tab that cannot be read would be left out in silence.
  if (problems.length > 0) throw new Refused(problems);
  const entries = historyOf(snapshot.entries).standing.flatMap(({ entry }) =>
    isSaying(entry) ? [] : entry,
  );
  const bookings = gamesOf(league, desk).map((game) => ({
    ...game,
    date: game.date ?? game.since ?? null,
    asTyped: results.get(faulty.find(({ id }) => id === game.id)?.row ?? 0),
  }));
  const stories = [
    ...STORY_TABS.flatMap((tab) => storyRows(snapshot, tab)).map(({ story, cells }) =>
      story ? cellsOfStory(story) : cells,
    ),
    ...storiesAhead(snapshot).map(cellsOfStory),
  ];
  return {
    entries,
    stories,
    setups: setupsIn(entries, league),
    bookings,
    whole: wholeText({
      entries: storedForm(snapshot.entries, league.names),
      properties: publicProperties(snapshot),
      results: [...results.values()],
      factionTabs,
      stories: snapshot.book.has(STORIES.key) ? stories : undefined,
      pictures: snapshot.properties.get('look') ? readPictures(snapshot.book).pictures : undefined,
      zone: snapshot.book.timeZone,
      battle: finalSheet(snapshot)?.getLastRow() ? battleIn(snapshot) : null,
    }),
    warnings: [
      ...[...(waiting?.notes ?? []), ...(waiting?.mapNotes ?? [])].map(
        (note) => `Not exported until you click Hive War → Apply changes: ${note}`,
      ),
      ...openQuestions(snapshot).map(describeProblem),
      ...faulty
        .flatMap((it) => it.problems)
        .map((it) => `${describeProblem(it)} It is exported as typed.`),
    ],
  };
}
