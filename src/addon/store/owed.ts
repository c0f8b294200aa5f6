// What Google has refused to show. It is tried again, within bounds, and holds up nothing.

import { hoursAfter } from '../../league/journal/deadline';
import { isVital } from '../../league/text/owed-text';
import { showParts, type Part } from '../../sheet/parts';
import { put, type Properties } from './properties';
import type { Kept } from './property-kinds';
import type { Storage } from './storage';
import type { Transaction } from './transaction';

type Owed = Kept<'owed'>[number];

/** After each failure. Then only Repair, or the next change to that part, tries it. */
const HOURS_TO_WAIT = [0, 1, 4, 19];

export const owedIn = (properties: Properties): readonly Owed[] => properties.get('owed') ?? [];

export const isOf = ({ key, kind }: Owed, part: Part): boolean =>
  key === part.tab.key && kind === part.kind;

export function owedAgain({ properties, now }: Storage): Owed[] {
  return owedIn(properties).filter(
    (it) => isVital(it) || (it.tries <= HOURS_TO_WAIT.length && it.notBefore <= now),
  );
}

/** Shows what Google lets it, and notes the rest as owed. Gives the parts that failed. */
export function attempt(transaction: Transaction, make: () => readonly Part[]): Part[] {
  const { book, now } = transaction;
  const { tried, failed } = showParts(book, make);
  const before = owedIn(transaction.properties);
  const fresh = failed.map((part): Owed => {
    const tries = (before.find((it) => isOf(it, part))?.tries ?? 0) + 1;
    const { key, title } = part.tab;
    return {
      key,
      title,
      kind: part.kind,
      tries,
      notBefore: hoursAfter(now, HOURS_TO_WAIT[tries - 1] ?? 0),
    };
  });
  const owed = [
    ...before.filter((it) => book.has(it.key) && !tried.some((part) => isOf(it, part))),
    ...fresh.filter((it, at) => failed.findIndex((part) => isOf(it, part)) === at),
  ].sort((a, b) => (`${a.kind} ${a.key}` < `${b.kind} ${b.key}` ? -1 : 1));
  transaction.properties.stage(put('owed', owed.length > 0 ? owed : null));
  return failed;
}
