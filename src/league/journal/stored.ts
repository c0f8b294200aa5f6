// Entries on their way into storage and out of it. In memory they all speak in today's names.

import * as v from 'valibot';
import {
  byName,
  byNumber,
  highest,
  KNOWN,
  knownAs,
  merged,
  respelt,
  type Known,
  type Numbers,
  type Register,
} from '../setup/names';
import { many, walk } from '../setup/schema';
import { ENTRY, type Entry } from './entries';

export const FORMAT = 3;

const ENTRIES = many(ENTRY);
const NAMING = v.object({ names: v.optional(many(KNOWN), []) });

/** An undo takes back no name and no number. */
export function registerOf(entries: readonly Entry[], before: Register = []): Register {
  return entries.reduce((names, it) => ('names' in it ? merged(names, it.names) : names), before);
}

export function storedForm(entries: readonly Entry[], names: Register): readonly unknown[] {
  return walk(ENTRIES, entries, byNumber(names));
}

/** Checks stored entries, and names all in them as the last of them does. It may throw `Misshapen`. */
export function loaded(stored: readonly unknown[], before: Register = []): readonly Entry[] {
  const names = walk(many(NAMING), stored).reduce((all, it) => merged(all, it.names), before);
  return walk(ENTRIES, stored, byName(names));
}

/** Whatever the later entries rename is renamed in the earlier ones. */
export function joined(earlier: readonly Entry[], later: readonly Entry[]): readonly Entry[] {
  const names = registerOf(earlier);
  return [...respelt(ENTRIES, earlier, names, registerOf(later, names)), ...later];
}

/** Another spreadsheet's entries, numbered so that each name is the thing of that name here, or new. */
export function renumbered(
  entries: readonly Entry[],
  here: Register,
  issued: Numbers,
): readonly Entry[] {
  const theirs = registerOf(entries);
  const [used, last] = [highest(here, issued), { ...highest([...here, ...theirs], issued) }];
  const numbers = new Map(
    theirs.map(({ kind, no, name }) => {
      const ours = knownAs(here, kind, name);
      return [`${kind} ${no}`, ours?.name === name ? ours.no : no > used[kind] ? no : ++last[kind]];
    }),
  );
  const renumber = (it: Known): Known => ({
    ...it,
    no: numbers.get(`${it.kind} ${it.no}`) ?? it.no,
  });
  return entries.map((it) => ('names' in it ? { ...it, names: it.names.map(renumber) } : it));
}

export function newerFormatText(format: string | number): string {
  return `This league is stored in format ${format}, by a newer release of Hive War. Install that release.`;
}
