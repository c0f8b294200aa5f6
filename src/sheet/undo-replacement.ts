import { Names } from '../input/text';
import { foldEntries } from '../league/journal/fold';
import { tabsOf } from './all-tabs';
import type { Change } from './tab';
import { JOURNAL, type Journal } from './tabs/journal';
import { SETTINGS } from './tabs/settings';
import type { Workbook } from './workbook';

/**
 * Takes a Find and replace out of the Journal, and out of the add-on's own words on the typed tabs, as when
 * renaming Cy has hit Cycle. The Journal comes last, because it is the evidence of what was replaced.
 */
export function undoReplacement(book: Workbook, { entries, repairs, reversal }: Journal): void {
  const league = repairs.length > 0 && foldEntries(entries);
  if (league && reversal) {
    const tabs = tabsOf(league).filter((tab) => !tab.draw && !tab.bulky && tab !== JOURNAL);
    const columns = tabs.flatMap((tab) => tab.columns);
    const ours = new Names(
      [
        ...columns.flatMap(({ choices }) => [choices?.(league)].flat()),
        ...(SETTINGS.seed?.(league) ?? []).flatMap((row) => Object.values(row)),
        ...columns.map(({ header }) => header),
      ].filter((it) => typeof it === 'string'),
    );
    const changeOf = (cell: unknown, row: number, column: number): Change[] => {
      const guess = typeof cell === 'string' && !ours.find(cell) && reversal.withinWords(cell);
      const value = guess && ours.find(guess);
      return value ? [{ row, column, value, typed: true }] : [];
    };
    for (const { key } of tabs)
      book.change(
        key,
        (book.grid(key)?.cells ?? []).flatMap((line, row) =>
          line.flatMap((cell, column) => changeOf(cell, row, column)),
        ),
      );
  }
  book.change(JOURNAL.key, repairs);
}
