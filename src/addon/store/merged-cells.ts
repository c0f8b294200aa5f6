import type { Problem } from '../../input/problem';
import type { TypedRow } from '../../league/games/desk';
import { tabsOf } from '../../sheet/all-tabs';
import { mergesInTable } from '../../sheet/merges';
import { JOURNAL } from '../../sheet/tabs/journal';
import { STORY_TABS } from '../../sheet/tabs/stories';
import type { Snapshot } from './snapshot';
import { SETUP_TABS } from './setup-tabs';

/** On every typed tab. */
export function allMerges({ book, league }: Snapshot): Problem[] {
  return tabsOf(league).flatMap((tab) => (tab.draw ? [] : mergesInTable(book, tab)));
}

const mayLackACell = ({ problems, requisition }: TypedRow): boolean =>
  problems.length > 0 || requisition?.player === '';

/**
 * On the tabs that a step rests on. Each costs a round trip, so the League Master's tabs are looked at
 * only if they say something new or wrong, and a faction's only if a row that is due lacks something.
 */
export function mergesUnderStep({
  book,
  league,
  typed,
  waiting,
  problems,
  desk,
}: Snapshot): Problem[] {
  const unchanged = problems.length === 0 && !typed && !waiting;
  const skipped = [JOURNAL, ...(unchanged ? Object.values(SETUP_TABS) : [])];
  return tabsOf(league)
    .filter((tab) => !tab.draw && !skipped.includes(tab) && !STORY_TABS.includes(tab))
    .filter(
      ({ key, faction }) =>
        faction === undefined ||
        (book.wasRead(key) &&
          desk
            .typed(faction)
            .some((row) => (row.cycle ?? Infinity) >= league.cycle && mayLackACell(row))),
    )
    .flatMap((tab) => mergesInTable(book, tab));
}
