import { same } from '../../../input/data';
import {
  cellsOfStory,
  isOut,
  latestDispatch,
  storyId,
  type Story,
  type StoryCells,
} from '../../../league/games/tales';
import { LIMITS } from '../../../league/setup/limits';
import type { View } from '../../../league/view/view';
import { replacingRows, rowEdits } from '../../../sheet/edit-rows';
import type { Tab } from '../../../sheet/tab';
import {
  BATTLE_REPORTS,
  onTab,
  readStories,
  STORIES,
  STORY_TABS,
  storyChanges,
  tabFor,
  type StoryRow,
} from '../../../sheet/tabs/stories';
import type { Snapshot } from '../../store/snapshot';
import { put } from '../../store/properties';
import type { Transaction } from '../../store/transaction';
import { openTabs } from '../setup/house-rules';

export function storyRows({ book, league, desk }: Snapshot, tab: Tab): StoryRow[] {
  const grid = book.grid(tab.key);
  return grid ? readStories(tab, grid, league, desk) : [];
}

/** All that are sound and out. It reads both tabs. */
export function storiesIn(snapshot: Snapshot): Story[] {
  return STORY_TABS.flatMap((tab) => storyRows(snapshot, tab)).flatMap(({ story }) =>
    story && isOut(story, snapshot.league) ? story : [],
  );
}

export const storiesAhead = ({ properties }: Pick<Snapshot, 'properties'>): readonly Story[] =>
  properties.get('ahead') ?? [];

/** With `history`, the view gets every story, and the League Master's those that wait too. Where the tab has been read anyway, its dispatch is the one that is there now. */
export function withStories(view: View, snapshot: Snapshot, history = false): View {
  if (!view.voice || !(history || snapshot.book.wasRead(STORIES.key))) return view;
  const stories = storiesIn(snapshot);
  const voice = { dispatch: latestDispatch(stories) };
  const ahead = history &&
    (view.viewer.master || view.viewer.remote) && { ahead: storiesAhead(snapshot) };
  return { ...view, voice, stories: history ? stories : [], ...ahead };
}

/** Takes what is for a later cycle off Stories, and puts back what is due. Each is written before it is removed. */
function timeStories(transaction: Transaction): void {
  const [{ book }, snapshot] = [transaction, transaction.snapshot()];
  const [{ league }, ahead, rows] = [
    snapshot,
    storiesAhead(snapshot),
    storyRows(snapshot, STORIES),
  ];
  const due = ahead.filter((it) => isOut(it, league));
  const missing = due.filter((it) => !rows.some(({ story }) => same(story, it)));
  const changes = rowEdits(
    book,
    STORIES,
    missing.map((it) => ({ cells: onTab(cellsOfStory(it)) })),
  );
  if (missing.length > 0 && changes.length === 0) return;
  const early = rows.flatMap(({ story }) => (story && !isOut(story, league) ? story : []));
  if (due.length + early.length === 0) return;
  book.change(STORIES.key, changes);
  SpreadsheetApp.flush();
  const byId = new Map(
    [...ahead, ...early].filter((it) => !due.includes(it)).map((it) => [storyId(it), it]),
  );
  const waiting = [...byId.values()].slice(0, LIMITS.storiesAhead);
  transaction.set(put('ahead', waiting));
  book.deleteRows(
    STORIES.key,
    rows.flatMap(({ story, row }) => (waiting.some((it) => same(it, story)) ? row : [])),
  );
}

/** Answers what is typed on these tabs, which the run must be able to write. While someone is `typing`, no row moves. */
export function followStories(transaction: Transaction, tabs = STORY_TABS, typing = false): void {
  if (!typing && tabs.includes(STORIES)) timeStories(transaction);
  const [{ book }, snapshot] = [transaction, transaction.snapshot()];
  const { properties, league } = snapshot;
  for (const tab of tabs) {
    const grid = book.grid(tab.key);
    if (grid) book.change(tab.key, storyChanges(tab, grid, storyRows(snapshot, tab), league));
  }
  if (tabs.includes(STORIES))
    properties.stage(put('dispatch', latestDispatch(storiesIn(snapshot))));
}

/** For a season's end: its dispatches and awards move to the foot of Battle Reports, which is put away. Lore stays. */
export function retireStories(transaction: Transaction): void {
  const [{ book }, snapshot] = [transaction, transaction.snapshot()];
  const past = storyRows(snapshot, STORIES).filter(({ story }) => story && story.kind !== 'Lore');
  const there = storyRows(snapshot, BATTLE_REPORTS).map(({ cells }) => cells.Text);
  const rows = [...past.flatMap(({ story }) => story ?? []), ...storiesAhead(snapshot)]
    .map(({ cycle, about, kind, title, text, link }) => ({
      Match: `Cycle ${cycle}`,
      By: about || kind,
      Text: [title, text].filter(Boolean).join('\n'),
      Link: link,
    }))
    .flatMap((cells) => (there.includes(cells.Text) ? [] : { cells }));
  const changes = rowEdits(book, BATTLE_REPORTS, rows);
  if (rows.length > 0 && changes.length === 0) return;
  book.change(BATTLE_REPORTS.key, changes);
  transaction.properties.stage(put('ahead', null));
  book.deleteRows(
    STORIES.key,
    past.map(({ row }) => row),
  );
}

/** Makes the two tabs, and puts these rows on them in place of any that are there. */
export function fillStories(transaction: Transaction, rows: readonly StoryCells[]): void {
  const { book } = transaction;
  openTabs(transaction, STORY_TABS);
  transaction.properties.stage(put('ahead', null));
  for (const tab of STORY_TABS)
    book.change(
      tab.key,
      replacingRows(book, tab, rows.filter(({ Kind }) => tabFor(Kind) === tab).map(onTab)),
    );
}
