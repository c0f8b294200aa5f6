// The only code that knows how earlier releases laid out the tabs.

import { same } from '../input/data';
import type { League } from '../league/journal/league';
import { learn, mergesOn } from './facts';
import { layoutOf } from './layout';
import { optionally } from './parts';
import { factionTabs } from './tabs/faction-orders';
import type { Workbook } from './workbook';

const VERDICT_LAST = ['Cycle', 'Action', 'From', 'Target', 'RP', 'Reason', 'Verdict'];

/** Earlier releases had the Verdict off a phone's screen. A tab that its people have rearranged stays as it is. */
export function bringVerdictsIntoSight(book: Workbook, league: League): void {
  for (const tab of factionTabs(league)) {
    const { key } = tab;
    const [sheet, grid] = [book.sheet(key), book.grid(key)];
    const headers = grid?.cells[layoutOf(book, tab).headerRow]?.slice(0, VERDICT_LAST.length);
    if (!sheet || !same(headers, VERDICT_LAST) || mergesOn(sheet).length > 0) continue;
    optionally('Verdict beside Target', () =>
      sheet.moveColumns(sheet.getRange(1, VERDICT_LAST.length), VERDICT_LAST.indexOf('RP') + 1),
    );
    learn(sheet, { rules: undefined });
    book.forget(key);
  }
}
