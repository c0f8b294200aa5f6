// A story's post stays on Discord for as long as the story is shown.

import { shortDigest } from '../../../league/journal/receipts';
import { DISCORD_ID, messagesOf } from '../../../league/stories/discord';
import { STORY_NEWS, storyNews, type News } from '../../../league/stories/news';
import type { Post } from '../../../league/view/view';
import type { Tab } from '../../../sheet/tab';
import { STORY_TABS, storyTabFaults } from '../../../sheet/tabs/stories';
import { Properties, put, type Put } from '../../store/properties';
import type { Kept } from '../../store/property-kinds';
import type { Snapshot } from '../../store/snapshot';
import { storiesIn } from '../stories/stories';

export type Posted = Kept<'posted'>[number];

/** Older posts than these are left alone. */
const MOST_POSTED = 500;

/** Namesakes share it, and change their ids when one of them goes. */
const headingOf = (id: string): string => id.replace(/[+/].*/, '');

/** The change that keeps which message a post became, if it is a story's. */
export function notingPost(properties: Properties, { id, content }: Post, message: string): Put[] {
  if (!id.startsWith(STORY_NEWS) || !DISCORD_ID.test(message)) return [];
  const all = [...(properties.get('posted') ?? []), { id, words: shortDigest(content), message }];
  return [put('posted', all.slice(-MOST_POSTED))];
}

const storiesTold = (snapshot: Snapshot): News[] => storyNews(snapshot.league, storiesIn(snapshot));

/** A step does not read the stories, and a tab that cannot be read has not lost them. */
export function orphanedPosts(snapshot: Snapshot): Posted[] {
  const { book, properties } = snapshot;
  const posted = properties.get('posted') ?? [];
  if (posted.length === 0 || !STORY_TABS.some(({ key }) => book.wasRead(key))) return [];
  const isSound = (tab: Tab): boolean => {
    const grid = book.grid(tab.key);
    return !!grid && storyTabFaults(tab, grid).length === 0;
  };
  if (!STORY_TABS.every(isSound)) return [];
  const news = storiesTold(snapshot);
  return posted.filter(({ id, words }) => {
    const alike = (it: { id: string }): boolean => headingOf(it.id) === headingOf(id);
    const [left, told] = [
      news.filter(alike),
      posted.filter((it) => alike(it) && it.id.endsWith('/0')),
    ];
    const isThere = left.flatMap((it) => messagesOf(it)).some((it) => shortDigest(it) === words);
    return left.length < Math.max(1, told.length) && !isThere;
  });
}

/** The changes that forget these posts, so that a story which comes back is news again. */
export function forgettingPosts(snapshot: Snapshot, gone: readonly Posted[]): Put[] {
  if (gone.length === 0) return [];
  const { properties } = snapshot;
  const there = storiesTold(snapshot).map(({ id }) => id);
  const lapsed = (id: string): boolean =>
    !there.includes(id) && gone.some((it) => headingOf(it.id) === headingOf(id));
  return [
    put(
      'posted',
      (properties.get('posted') ?? []).filter(
        (it) => !gone.some(({ message }) => message === it.message),
      ),
    ),
    put(
      'told',
      (properties.get('told') ?? []).filter((id) => !lapsed(id)),
    ),
  ];
}
