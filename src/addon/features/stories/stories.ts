import { isOut, latestDispatch, type Story, type StoryCells } from '../../../league/games/tales';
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

/** With `history`, the view gets every story. Where the tab has been read anyway, its dispatch is the one that is there now. */
export function withStories(view: View, snapshot: Snapshot, history = false): View {
  if (!view.voice || !(history || snapshot.book.wasRead(STORIES.key))) return view;
  const stories = storiesIn(snapshot);
  return { ...view, voice: { dispatch: latestDispatch(stories) }, stories: history ? stories : [] };
}

/** Answers what is typed on these tabs, which the run must be able to write. */
export function followStories(transaction: Transaction, tabs = STORY_TABS): void {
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
  const rows = past.flatMap(({ story }) => {
    const Text = [story?.title, story?.text].filter(Boolean).join('\n');
    return story && !there.includes(Text)
      ? {
          cells: {
            Match: `Cycle ${story.cycle}`,
            By: story.about || story.kind,
            Text,
            Link: story.link,
          },
        }
      : [];
  });
  const changes = rowEdits(book, BATTLE_REPORTS, rows);
  if (rows.length > 0 && changes.length === 0) return;
  book.change(BATTLE_REPORTS.key, changes);
  book.deleteRows(
    STORIES.key,
    past.map(({ row }) => row),
  );
}

/** Makes the two tabs, and puts these rows on them in place of any that are there. */
export function fillStories(transaction: Transaction, rows: readonly StoryCells[]): void {
  const { book } = transaction;
  openTabs(transaction, STORY_TABS);
  for (const tab of STORY_TABS)
    book.change(
      tab.key,
      replacingRows(book, tab, rows.filter(({ Kind }) => tabFor(Kind) === tab).map(onTab)),
    );
}
