// E6: what a faction's bank sells.

import { same } from '../../input/data';
import type { Problem } from '../../input/problem';
import { optional, rowsUpTo, type Grid } from '../../input/table';
import { fold, Names } from '../../input/text';
import { LIMITS } from './limits';
import { isRewritten } from './rules-text';
import { OFFER_RULES, type Offer, type Setup } from './setup';

export const OFFER_COLUMNS = [
  { header: 'Requisition', aliases: ['Name'] },
  { header: 'RP', aliases: ['Price', 'Cost'] },
  ...optional('Rule'),
] as const;

/** Those of 9th edition's core book. */
export const CORE_OFFERS: readonly Offer[] = [
  { name: 'Fresh Recruits', rp: 1, rule: '' },
  { name: 'Psychic Meditations', rp: 1, rule: '' },
  { name: 'Rearm and Resupply', rp: 1, rule: '' },
  { name: 'Relic', rp: 1, rule: '' },
  { name: 'Repair and Recuperate', rp: 1, rule: 'Removes a scar' },
  { name: 'Specialist Reinforcements', rp: 1, rule: '' },
  { name: 'Warlord Trait', rp: 1, rule: '' },
  { name: 'Increase Supply Limit', rp: 1, rule: 'Banned' },
];

/** The core list goes with the book's rules text. */
export const offersOf = (setup: Pick<Setup, 'priceList' | 'rulesText'>): readonly Offer[] =>
  setup.priceList ?? (isRewritten(setup) ? [] : CORE_OFFERS);

export const offerRows = (offers: readonly Offer[]): Record<string, string | number>[] =>
  offers.map(({ name, rp, rule }) => ({ Requisition: name, RP: rp, Rule: rule }));

/** Null if it is the list that the league would have without the tab. A tab that is wiped, header and all, offers nothing. */
export function readPriceList(
  grid: Grid,
  rulesText: Setup['rulesText'],
  problems: Problem[],
): Setup['priceList'] {
  if (grid.cells.every((line) => line.every((cell) => cell === ''))) return [];
  const rows = rowsUpTo(grid, OFFER_COLUMNS, LIMITS.offers, problems);
  const [rules, seen] = [new Names(OFFER_RULES), new Set<string>()];
  const offers = rows.flatMap((row): Offer[] => {
    const [name, rule] = [row.name('Requisition'), row.optional('Rule', rules, 'a rule')];
    const rp = rule === 'Banned' && row.text('RP') === '' ? 0 : row.whole('RP', 0, LIMITS.amount);
    if (name === undefined || rp === undefined) return [];
    if (seen.has(fold(name))) return row.complain('Requisition', `${name} is listed twice.`) ?? [];
    seen.add(fold(name));
    return [{ name, rp, rule: rule ?? '' }];
  });
  return same(offers, offersOf({ rulesText, priceList: null })) ? null : offers;
}
