// The two tabs of what people write. No step reads them, so a mistake on one holds nothing up.

import type { Problem } from '../../input/problem';
import { Row } from '../../input/row';
import { readTable, rowAboveHeader, type Grid } from '../../input/table';
import { memoised } from '../../input/data';
import { cardsOf, type Card } from '../../league/games/cards';
import { gamesOf } from '../../league/games/game';
import type { Desk } from '../../league/games/desk';
import {
  isOut,
  KIND_NAMES,
  readReport,
  readStory,
  STORY_KINDS,
  type Story,
  type StoryCells,
  type StoryHeader,
} from '../../league/games/tales';
import { parseGameId } from '../../league/journal/game-ids';
import { factionNames, locationNames, playerNames, type League } from '../../league/journal/league';
import { LIMITS } from '../../league/setup/limits';
import { maxColumns, maxRows } from '../facts';
import {
  changesFor,
  MOST_CHOICES,
  type Cells,
  type Change,
  type Tab,
  type TabColumn,
} from '../tab';

const LINK: TabColumn = {
  header: 'Link',
  width: 160,
  optional: true,
  clipped: true,
  note: 'An address that starts with https://, such as that of your pictures. It is shown as a link.',
};
const STATUS: TabColumn = {
  header: 'Status',
  width: 200,
  drawn: true,
  optional: true,
  note: 'Filled in as you type.',
};

export const STORIES: Tab = {
  key: 'stories',
  title: 'Stories',
  dispensable: true,
  wanted: () => false,
  columns: [
    {
      header: 'Kind',
      width: 76,
      choices: () => STORY_KINDS,
      note: 'Dispatch: news from you. Lore: about a Location or a faction. Award: an honour for the chronicle. To delete one, delete its row.',
    },
    { header: 'Title', width: 110, text: true, note: 'Lore needs none.' },
    { header: 'Text', width: 330, text: true, note: `At most ${LIMITS.storyChars} characters.` },
    {
      header: 'About',
      width: 110,
      text: true,
      changing: true,
      choices: (league: League) =>
        [...factionNames(league), ...locationNames(league).all, ...playerNames(league).all].slice(
          0,
          MOST_CHOICES,
        ),
      note: 'Lore, and a dispatch if you like: a Location or a faction. An award: a player or a faction.',
    },
    {
      header: 'Cycle',
      width: 50,
      optional: true,
      note: 'Filled in for you. With a later cycle, the row soon leaves this tab, and comes back when that cycle opens.',
    },
    LINK,
    STATUS,
  ],
};

export const BATTLE_REPORTS: Tab = {
  key: 'reports',
  title: 'Battle Reports',
  dispensable: true,
  wanted: () => false,
  columns: [
    { header: 'Match', width: 56, text: true, note: 'As on Results, like C2-04.' },
    {
      header: 'By',
      width: 76,
      text: true,
      choices: () => ({ namesOn: 'players' }),
      note: 'One of its players, or one of its factions.',
    },
    {
      header: 'Text',
      width: 204,
      text: true,
      note: `A few lines: at most ${LIMITS.reportChars} characters.`,
    },
    LINK,
    STATUS,
  ],
  decorations: {
    locks(sheet) {
      sheet
        .protect()
        .setUnprotectedRanges([sheet.getRange(2, 1, maxRows(sheet) - 1, maxColumns(sheet))]);
    },
  },
};

export const STORY_TABS: readonly Tab[] = [STORIES, BATTLE_REPORTS];

export const tabFor = (kind: unknown): Tab =>
  KIND_NAMES.find(String(kind)) === 'Report' ? BATTLE_REPORTS : STORIES;

/** On Battle Reports, what a story is about is headed Match. */
export const onTab = (cells: StoryCells): Cells<string> => ({ ...cells, Match: cells.About });

export interface StoryRow {
  /** Counted from 1. */
  readonly row: number;
  readonly cells: StoryCells;
  readonly story: Story | undefined;
  readonly problems: readonly Problem[];
}

const HEADERS: readonly StoryHeader[] = ['Cycle', 'Kind', 'About', 'By', 'Title', 'Text', 'Link'];

export function readStories(tab: Tab, grid: Grid, league: League, desk: Desk): StoryRow[] {
  const cards = memoised((number: number): Card[] => {
    const cycle = league.cycles[number - 1];
    return cycle ? cardsOf(league, cycle, cycle.end ? [] : gamesOf(league, desk)) : [];
  });
  const cardOf = (id: string): Card | undefined =>
    cards(parseGameId(id)?.cycle ?? 0).find((it) => it.id === id);
  const headerOf = (header: StoryHeader): string =>
    tab === BATTLE_REPORTS && header === 'About' ? 'Match' : header;
  const rows =
    readTable(
      grid,
      tab.columns.filter((it) => it !== STATUS),
      [],
    )?.rows ?? [];
  return rows.map((typed, index) => {
    const problems: Problem[] = [];
    const row = new Row<StoryHeader>(
      typed.number,
      (it) => typed.cell(headerOf(it)),
      (it) => typed.where(headerOf(it)),
      problems,
    );
    const kind =
      tab === BATTLE_REPORTS ? 'Report' : row.oneOf('Kind', KIND_NAMES, 'a kind of story');
    const story =
      index >= LIMITS.stories
        ? row.complain('Text', `At most ${LIMITS.stories} rows fit on this tab.`)
        : tab === BATTLE_REPORTS
          ? readReport(row, league, cardOf)
          : kind === 'Report'
            ? row.complain('Kind', 'A report goes on Battle Reports.')
            : kind && readStory(row, kind, league);
    const cells = Object.fromEntries(
      HEADERS.map((it) => [it, typeof row.cell(it) === 'string' ? row.cell(it) : row.text(it)]),
    );
    return { row: row.number, cells: { ...cells, ...(kind && { Kind: kind }) }, story, problems };
  });
}

/** What keeps a tab, or some of its rows, from being read at all. */
export function storyTabFaults(tab: Tab, grid: Grid): Problem[] {
  const problems: Problem[] = [];
  const table = readTable(grid, tab.columns, problems);
  const isEntry = (text: string): boolean => !!(KIND_NAMES.find(text) ?? parseGameId(text));
  return table ? rowAboveHeader(table, tab.columns[0]?.header ?? '', isEntry) : problems;
}

/** Each row's Status, and the cycle of a story that has none yet. */
export function storyChanges(
  tab: Tab,
  grid: Grid,
  rows: readonly StoryRow[],
  league: League,
): Change[] {
  const unread: Problem[] = [];
  const table = readTable(grid, tab.columns, unread) ?? readTable(grid, [STATUS], []);
  return (table?.rows ?? []).flatMap(({ number }) => {
    const {
      story,
      cells,
      problems: [fault] = unread,
    } = rows.find(({ row }) => row === number) ?? {};
    const later = `✓ From cycle ${story?.cycle}. It will wait unseen under Manage → Stories, if there is room.`;
    const shown = story && (isOut(story, league) ? '✓' : later);
    // A row that has been cleared must not give its cycle to the next story.
    const cleared = cells?.Title === '' && cells.Text === '' && Number(cells.Cycle) <= league.cycle;
    const empty = cleared && !cells.Kind && !cells.About && !cells.Link;
    return changesFor(tab.columns, table?.columns ?? new Map(), number - 1, {
      Status: fault && !empty ? `✗ ${fault.cause}` : (shown ?? ''),
      Cycle: cleared ? '' : (cells?.Cycle === '' && story?.cycle) || undefined,
    });
  });
}
