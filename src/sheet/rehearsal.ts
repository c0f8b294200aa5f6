// How the tabs say that the league is a rehearsal.

import { REHEARSAL } from '../league/text/rehearsal-text';
import { optionally } from './parts';
import type { Tab, Value } from './tab';
import type { Workbook } from './workbook';

const ON_SET_UP_TABS = `${REHEARSAL} What you type on this tab stays.`;

/** A drawn tab's rows have their places, so it joins the widest header that a phone shows. */
export function withRehearsal({ columns }: Tab, [first = [], ...rest]: Value[][]): Value[][] {
  const widths = columns.slice(0, 4).map(({ width }) => width);
  const at = Math.max(0, widths.indexOf(Math.max(...widths)));
  const line = Array.from({ length: Math.max(first.length, at + 1) }, (_, it) => first[it] ?? '');
  line[at] = `${line[at]}\n${REHEARSAL}`.trim();
  return [line, ...rest];
}

/** Gives a typed tab a title row. */
export function titleAsRehearsal(book: Workbook, { key, title }: Tab, stays: boolean): void {
  optionally(`the title of ${title}`, () => {
    if (!book.sheet(key)) return;
    const value = stays ? ON_SET_UP_TABS : REHEARSAL;
    // A run that died may have made the row.
    if (book.grid(key)?.cells[0]?.some((it) => it !== '' && it !== value))
      book.insertRows(key, 0, 1);
    book.change(key, [{ row: 0, column: 0, value, typed: true }]);
    book.sheet(key)?.getRange(1, 1).setWrap(false);
  });
}

export function removeRehearsalTitle(book: Workbook, { key }: Tab): void {
  if (book.grid(key)?.cells[0]?.some((it) => String(it).startsWith(REHEARSAL)))
    book.deleteRows(key, [1]);
}
