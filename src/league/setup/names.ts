// A name is a label. Each player, Location and faction keeps one number for life.

import * as v from 'valibot';
import { memoised, same } from '../../input/data';
import { fold, MAX_NAME_CHARS, Names } from '../../input/text';
import { many, NAME_KINDS, record, walk, type NameKind, type Schema, type Spell } from './schema';

export const KNOWN = record({
  kind: v.picklist(NAME_KINDS),
  no: v.number(),
  name: v.string(),
  /** Oldest first, each with the moment at which it was given up. */
  former: many(record({ name: v.string(), until: v.number() })),
});
export type Known = v.InferOutput<typeof KNOWN>;

/** All that the league has ever had, whether or not it still has it. No two of a kind share a name. */
export type Register = readonly Known[];

/** The highest number of each kind. */
export type Numbers = Readonly<Record<NameKind, number>>;
export const NO_NUMBERS: Numbers = { player: 0, location: 0, faction: 0 };

type Index = Record<NameKind, Map<string | number, Known>>;
const INDEXES = new WeakMap<Register, Index>();

/** By number or by name. A current name beats a former one. */
export function knownAs(
  names: Register,
  kind: NameKind,
  given: string | number,
): Known | undefined {
  let index = INDEXES.get(names);
  if (!index) {
    index = { player: new Map(), location: new Map(), faction: new Map() };
    for (const it of names) for (const { name } of it.former) index[it.kind].set(name, it);
    for (const it of names) index[it.kind].set(it.name, it).set(it.no, it);
    INDEXES.set(names, index);
  }
  return index[kind].get(given);
}

export function numberOf(names: Register, kind: NameKind, name: string): number {
  return knownAs(names, kind, name)?.no ?? 0;
}

/** Text that is nobody's name, such as a home that is not called after a Location, stays text. */
export const byNumber =
  (names: Register): Spell =>
  (kind, given) => {
    const known = knownAs(names, kind, given);
    return known?.name === given ? known.no : given;
  };

/** A number can be unknown after an older version of the sheet is restored. */
export const byName =
  (names: Register): Spell =>
  (kind, given) =>
    knownAs(names, kind, given)?.name ?? (typeof given === 'number' ? `No. ${given}` : given);

/** The same value, with the names that one register gives changed for those of another. */
export function respelt<T>(schema: Schema<T>, value: T, from: Register, to: Register): T {
  const nameIn = ({ kind, no }: Known): string | undefined => knownAs(to, kind, no)?.name;
  if (from.every((it) => (nameIn(it) ?? it.name) === it.name)) return value;
  return walk(schema, value, (kind, given) => {
    const known = knownAs(from, kind, given);
    return (known?.name === given ? nameIn(known) : undefined) ?? given;
  });
}

export function merged(names: Register, changes: Register): Register {
  if (changes.length === 0) return names;
  return [...new Map([...names, ...changes].map((it) => [`${it.kind} ${it.no}`, it])).values()];
}

export function changesBetween(old: Register, now: Register): Register {
  return now.filter((it) => !same(knownAs(old, it.kind, it.no), it));
}

export function highest(names: Register, least: Numbers = NO_NUMBERS): Numbers {
  const most = { ...least };
  for (const { kind, no } of names) most[kind] = Math.max(most[kind], no);
  return most;
}

function called(known: Known, name: string, until: number): Known {
  const all = [...known.former.filter((it) => it.name !== known.name), { name: known.name, until }];
  return { ...known, name, former: all.filter((it) => it.name !== name) };
}

/** Gives things their names. Whatever else bore one of them is told apart by its number. */
export function christened(
  names: Register,
  kind: NameKind,
  things: readonly Pick<Known, 'no' | 'name'>[],
  moment: number,
): Register {
  const bearers = new Set(things.map(({ no }) => no));
  const taken = new Set(things.map(({ name }) => fold(name)));
  const displaced = names
    .filter((it) => it.kind === kind && !bearers.has(it.no) && taken.has(fold(it.name)))
    .map(({ no, name }) => {
      const mark = ` (No. ${no})`;
      return { no, name: name.slice(0, MAX_NAME_CHARS - mark.length) + mark };
    });
  const changes = [...things, ...displaced].flatMap(({ no, name }) => {
    const known = knownAs(names, kind, no);
    if (!known) return { kind, no, name, former: [] };
    return known.name === name ? [] : called(known, name, moment);
  });
  return merged(names, changes);
}

/**
 * Looks up what is typed among these things, by any name that they have had. For a cell that was
 * typed by the moment `asAt`, a name means whoever bore it then.
 */
export function namesOf(
  names: Register,
  kind: NameKind,
  current: readonly string[],
  asAt = Infinity,
): Names {
  const former = current
    .flatMap((now) => (knownAs(names, kind, now)?.former ?? []).map((it) => ({ ...it, now })))
    .sort((a, b) => a.until - b.until);
  const pairs = (all: typeof former): [string, string][] => all.map((it) => [it.name, it.now]);
  const overrides = pairs(former.filter((it) => it.until > asAt).reverse());
  return namesFrom(JSON.stringify([current, pairs(former), overrides]));
}

/** A run asks for the same few lists many times, and folding their names is the cost. */
const namesFrom = memoised(
  (json: string) => new Names(...(JSON.parse(json) as ConstructorParameters<typeof Names<string>>)),
);
