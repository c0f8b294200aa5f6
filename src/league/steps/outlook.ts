// What a preview may show of the league after its step.

import { listed } from '../../input/text';
import { holderOf } from '../../rules/position';
import type { Entry } from '../journal/entries';
import { advance, foldEntries, type Records } from '../journal/fold';
import { factionNames, type League } from '../journal/league';
import { placings } from '../journal/records';
import type { Plan } from './plan';

export interface Outlook {
  /** As if no hidden TacOps were met, since a preview can be cancelled. */
  readonly after: League;
  /** The Locations that change hands. */
  readonly moving: readonly string[];
  readonly news: readonly string[];
}

const blind = (entry: Entry): Entry =>
  entry.kind === 'settled'
    ? {
        ...entry,
        proofs: [],
        scores: entry.scores.map((it) => ({ ...it, tacOps: null, tacOpsDp: 0 })),
      }
    : entry;

/** Only a settle, a ruling, a correction and an undo have one. A reveal's would show sealed orders. */
export function outlookOf({ league, entries }: Records, plan: Plan): Outlook | null {
  const shown = plan.shown ?? plan.entries.map(blind);
  const has = (kind: Entry['kind']): boolean => shown.some((it) => it.kind === kind);
  const after = has('undo')
    ? foldEntries([...entries, ...shown])
    : (has('settled') || has('ruling')) && advance(league, shown);
  if (!after) return null;
  const holder = (at: League, location: string): string => holderOf(at, location)?.name ?? '';
  const moving = after.setup.locations
    .map(({ name }) => name)
    .filter((it) => holder(league, it) !== holder(after, it))
    .sort();
  const moves = [...factionNames(after), ''].flatMap((faction) => {
    const gained = moving.filter((it) => holder(after, it) === faction);
    if (gained.length === 0) return [];
    return faction
      ? `${faction} ${has('settled') ? 'takes' : 'gets'} ${listed(gained)}.`
      : `${listed(gained)} ${gained.length > 1 ? 'become' : 'becomes'} neutral.`;
  });
  const dps = ({ factions }: League): string =>
    placings(factions)
      .map(({ name, dp }) => `${name} ${dp}`)
      .join(', ');
  const news = [
    ...(moves.length === 0 && has('settled') ? ['No Location changes hands.'] : moves),
    ...(dps(after) === dps(league) ? [] : [`DP afterwards: ${dps(after)}.`]),
  ];
  return { after, moving, news };
}
