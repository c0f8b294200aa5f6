// Showing may fail. Google buffers writes, so a refusal can come at the call or at any later read or flush.

import type { PartKind } from '../league/text/owed-text';
import type { Tab } from './tab';
import type { Workbook } from './workbook';

/** One thing to show on one tab. It can be done again at any time. */
export interface Part {
  readonly tab: Tab;
  readonly kind: PartKind;
  show(): unknown;
}

/** Whether it threw. With `what`, that is logged. */
export function fails(work: () => unknown, what?: string): boolean {
  try {
    work();
    return false;
  } catch (error) {
    if (what) console.warn(`Not shown: ${what}. ${String(error)}`);
    return true;
  }
}

/** For a nicety that is not worth trying again, such as which tab is in front. Gives whether it was done. */
export function optionally(what: string, work: () => unknown): boolean {
  SpreadsheetApp.flush();
  const failed = fails(() => (work(), SpreadsheetApp.flush()), what);
  if (failed) fails(() => SpreadsheetApp.flush());
  return !failed;
}

/**
 * Gives those that Google refused. All are first tried in one go, as a flush is slow. After any error
 * they are made afresh and flushed one by one, since only that tells whose error it was.
 */
export function showParts(
  book: Workbook,
  make: () => readonly Part[],
): { tried: readonly Part[]; failed: Part[] } {
  // An error of the run's real work must not pass for that of a decoration.
  book.settle();
  const first = make();
  if (first.length === 0 || !fails(() => (first.forEach((it) => it.show()), book.flush())))
    return { tried: first, failed: [] };
  fails(() => book.flush());
  for (const { tab, kind } of first) if (kind === 'cells') book.forget(tab.key);
  const tried = make();
  const failed = tried.filter(({ tab, kind, show }) => {
    if (!fails(() => (show(), book.flush()), `${kind} of ${tab.title}`)) return false;
    fails(() => book.flush());
    if (kind === 'cells') book.forget(tab.key);
    return true;
  });
  return { tried, failed };
}
