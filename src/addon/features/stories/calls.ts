import * as v from 'valibot';
import { clashesIn, same } from '../../../input/data';
import { fold } from '../../../input/text';
import {
  isOut,
  STORY,
  storyId,
  storyNow,
  type Story,
  type StoryCells,
} from '../../../league/games/tales';
import { LIMITS } from '../../../league/setup/limits';
import { storyFields } from '../../../league/view/edits';
import { rowEdits } from '../../../sheet/edit-rows';
import type { Change, Tab } from '../../../sheet/tab';
import {
  BATTLE_REPORTS,
  onTab,
  STORIES,
  STORY_TABS,
  type StoryRow,
} from '../../../sheet/tabs/stories';
import { call, listOf, NOTHING, TEXT } from '../../access/call';
import { anyOf, COMBATANTS, MASTERS, MEMBERS, REFEREES } from '../../access/gates';
import { put } from '../../store/properties';
import type { Transaction } from '../../store/transaction';
import type { Snapshot } from '../../store/snapshot';
import { Refused, requireNoClash } from '../../../input/refused';
import { openTabs } from '../setup/house-rules';
import { followStories, storiesAhead, storyRows } from './stories';

const LONG_TEXT = v.pipe(v.string(), v.maxLength(LIMITS.storyChars));
const FIELDS = v.partial(
  v.object({ Cycle: TEXT, About: TEXT, Title: TEXT, Text: LONG_TEXT, Link: TEXT }),
);
const REPORT = v.partial(v.object({ text: LONG_TEXT, link: TEXT }));

/** In the row of `old`, or else in a new one. */
function typing(snapshot: Snapshot, tab: Tab, cells: StoryCells, old?: StoryRow): Change[] {
  const changes = rowEdits(snapshot.book, tab, [{ cells: onTab(cells) }]);
  if (changes.length === 0)
    throw new Refused([
      {
        where: tab.title,
        cause:
          'This tab or its header is missing. The League Master can bring it back under Make it your campaign.',
      },
    ]);
  return old ? changes.map((it) => ({ ...it, row: old.row - 1 })) : changes;
}

/** The tab's own reader judges it first. One for a later cycle never touches the tab. `ahead` are the others that wait. */
function write(
  transaction: Transaction,
  tab: Tab,
  cells: StoryCells,
  old?: StoryRow,
  ahead = storiesAhead(transaction),
): void {
  const snapshot = transaction.snapshot();
  const changes = typing(snapshot, tab, cells, old);
  const read = snapshot.book.supposing(tab.key, changes, () => storyRows(snapshot, tab));
  const { story, problems = [] } = read.find(({ row }) => row - 1 === changes[0]?.row) ?? {};
  if (!story) throw new Refused(problems.map(({ cause }) => ({ where: '', cause })));
  if (!isOut(story, snapshot.league)) {
    const others = ahead.filter((it) => !same(it, story));
    if (others.length >= LIMITS.storiesAhead)
      throw new Refused(`At most ${LIMITS.storiesAhead} stories can wait for a later cycle.`);
    transaction.set(put('ahead', [...others, story]));
    return transaction.book.deleteRows(tab.key, old ? [old.row] : []);
  }
  // A call that is sent again finds its story there.
  const twins = read.filter((it) => it.story && storyId(it.story) === storyId(story));
  if (twins.length === 1) transaction.type(tab, changes);
  if (ahead.length < storiesAhead(transaction).length) transaction.set(put('ahead', ahead));
}

export const STORY_CALLS = {
  openStories: call({
    gate: MASTERS,
    args: NOTHING,
    perform: (transaction): void => openTabs(transaction, STORY_TABS),
  }),

  /** With `old`, it changes that story. `known` are the ids of all that the page had. */
  writeStory: call({
    gate: REFEREES,
    args: v.object({
      cells: v.object({ Kind: TEXT, ...FIELDS.entries }),
      was: v.optional(FIELDS),
      old: v.optional(
        v.object({
          story: v.custom<Story>((it) => v.is(STORY, it)),
          known: listOf(TEXT, 2 * LIMITS.stories),
        }),
      ),
    }),
    perform(transaction, { cells: { Kind, ...changed }, was = {}, old }): void {
      openTabs(transaction, STORY_TABS);
      const rows = storyRows(transaction.snapshot(), STORIES);
      const ahead = storiesAhead(transaction);
      const stories = [...rows.flatMap(({ story }) => story ?? []), ...ahead];
      const now = old && storyNow(stories, old.story, old.known);
      if (old && !now)
        throw new Refused(
          'That story has been rewritten or deleted since this page was opened.',
          'stale',
        );
      const [row, saved] = [now && rows.find(({ story }) => story === now), storyFields(now)];
      requireNoClash(clashesIn(changed, was, saved), 'that story');
      write(
        transaction,
        STORIES,
        { Kind, ...saved, ...changed },
        row,
        ahead.filter((it) => it !== now),
      );
      followStories(transaction);
    },
  }),

  /** Its row goes, and with it the cell's own history. */
  deleteStory: call({
    gate: REFEREES,
    args: v.object({ id: TEXT }),
    perform(transaction, { id }): void {
      const ahead = storiesAhead(transaction).filter((it) => storyId(it) !== id);
      transaction.set(put('ahead', ahead.length > 0 ? ahead : null));
      for (const tab of STORY_TABS) {
        const rows = storyRows(transaction.snapshot(), tab);
        const found = rows.find(({ story }) => story && storyId(story) === id);
        if (found) transaction.book.deleteRows(tab.key, [found.row]);
      }
      followStories(transaction);
    },
  }),

  /** Each player and faction has one report of a game. An empty one takes it back. */
  writeReport: call({
    gate: anyOf(COMBATANTS, MEMBERS),
    args: v.object({ id: TEXT, by: TEXT, ...REPORT.entries, was: v.optional(REPORT) }),
    perform(
      transaction,
      { id, by, was = {}, ...changed },
      { player, faction, editor, master },
    ): void {
      const snapshot = transaction.snapshot();
      if (!editor && !master && by !== player && by !== faction)
        throw new Refused('You can write only your own report.');
      const old = storyRows(snapshot, BATTLE_REPORTS).find(
        ({ story }) => story?.about === id && fold(story.by) === fold(by),
      );
      const now = { text: old?.story?.text ?? '', link: old?.story?.link ?? '' };
      requireNoClash(clashesIn(changed, was, now), `the report by ${by}`);
      const { text = now.text, link = now.link } = changed;
      if ((text + link).trim() !== '')
        write(transaction, BATTLE_REPORTS, { About: id, By: by, Text: text, Link: link }, old);
      else if (old)
        transaction.type(
          BATTLE_REPORTS,
          typing(snapshot, BATTLE_REPORTS, { About: '', By: '', Text: '', Link: '' }, old),
        );
      followStories(transaction, [BATTLE_REPORTS]);
    },
  }),
};
