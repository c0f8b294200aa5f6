// What a form shows, and how its changes are joined to those that someone else has saved meanwhile.

import { vpOf, type BattlePlan } from '../../cataclysm/plan';
import { timingOf } from '../../cataclysm/schedule';
import { same } from '../../input/data';
import type { Story } from '../games/tales';
import { bannerOf, type Present } from '../journal/league';
import type { Player } from '../setup/setup';
import { usualBriefing } from '../text/briefing';

export type PlayerCells = Record<
  'Name' | 'Faction' | 'Army' | 'Administratum' | 'Away' | 'Left',
  string
>;

export const playerCells = (player: Player): PlayerCells => ({
  Name: player.name,
  Faction: player.faction,
  Army: player.army,
  Administratum: player.administratum,
  Away: player.away === 'always' ? 'Yes' : player.away.join(', '),
  Left: player.left ? 'Yes' : '',
});

export type FactionCells = Record<
  'Hive City' | 'D6' | 'Home' | 'Starting Bonus' | 'Bonus Locations',
  string
>;

export function factionCells(league: Present, name: string): FactionCells {
  const founding = league.foundings.find((it) => it.name === name);
  return {
    'Hive City': bannerOf(league, name).hiveName,
    D6: founding?.rolls.join(', ') ?? '',
    Home: founding?.home ?? '',
    'Starting Bonus': founding?.bonus ?? '',
    'Bonus Locations': founding?.bonusLocations.join('\n') ?? '',
  };
}

export function storyFields(
  story?: Story,
): Record<'Cycle' | 'About' | 'Title' | 'Text' | 'Link', string> {
  const { about = '', title = '', text = '', link = '' } = story ?? {};
  return { Cycle: String(story?.cycle || ''), About: about, Title: title, Text: text, Link: link };
}

export interface Merged<T> {
  /** Where both changed the same thing, it has `mine`. */
  readonly value: T;
  /** The path to each such thing, in words. */
  readonly clashes: readonly string[];
}

const isObject = (it: unknown): it is Readonly<Record<string, unknown>> =>
  typeof it === 'object' && it !== null;

const nameOf = (it: unknown): string | null =>
  isObject(it) && typeof it.name === 'string' ? it.name : null;

/** An item of a list is known by its number, or else its name, or else its place. */
const partsOf = (whole: object): Map<unknown, unknown> =>
  Array.isArray(whole)
    ? new Map(
        whole.map((it: unknown, index) => [
          (isObject(it) && it.no) || (nameOf(it) ?? index + 1),
          it,
        ]),
      )
    : new Map(Object.entries(whole));

/** Plain data with the changes of two people, who both began from `was`. */
export function merged<T>(was: T, mine: T, theirs: T): Merged<T> {
  const clashes: string[] = [];
  function join(old: unknown, own: unknown, other: unknown, path: readonly string[]): unknown {
    if (same(old, other) || same(own, other)) return own;
    if (same(old, own)) return other;
    if (isObject(old) && isObject(own) && isObject(other)) {
      const [before, left, right] = [partsOf(old), partsOf(own), partsOf(other)];
      const resized = left.size !== before.size && right.size !== before.size;
      // Two new lengths of a list without names cannot both hold.
      if (!(Array.isArray(old) && nameOf(old[0] ?? own[0]) === null && resized)) {
        const parts = [...new Set([...left.keys(), ...right.keys()])].flatMap((key) => {
          const step =
            nameOf(before.get(key)) ?? String(key).replace(/[A-Z]/g, ' $&').toLowerCase();
          const part = join(before.get(key), left.get(key), right.get(key), [...path, step]);
          return part === undefined ? [] : [[key, part] as const];
        });
        return Array.isArray(old) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
      }
    }
    clashes.push(path.join(' → ') || 'its length');
    return own;
  }
  return { value: join(was, mine, theirs, []) as T, clashes };
}

/** Two people who each alter the usual timing, VP or briefing both began from the usual ones. */
export function mergedPlan(
  was: BattlePlan,
  mine: BattlePlan,
  theirs: BattlePlan,
): Merged<BattlePlan> {
  const base = {
    ...was,
    ...(mine.timing && theirs.timing && { timing: timingOf(was) }),
    ...(mine.vp && theirs.vp && { vp: vpOf(was) }),
    ...(mine.briefing && theirs.briefing && { briefing: was.briefing ?? usualBriefing(was) }),
  };
  return merged(base, mine, theirs);
}
