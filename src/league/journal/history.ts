import { rulesOf, type Rules } from '../setup/setup';
import type { Entry, EntryKind, EntryOf, Saying } from './entries';

export interface Numbered {
  /** Its number in the Journal, from 1. */
  readonly row: number;
  readonly entry: Entry;
}

export interface History {
  /** The entries that count: no undo, and nothing that was undone. */
  readonly standing: readonly Numbered[];
  readonly shelf: readonly Shelved[];
}

/**
 * What Undo does with each kind of entry.
 * - `step`: it can be undone, with all that followed it, and is shelved until it is taken again.
 * - `alone`: it can be undone, and what followed it stays.
 * - `follows`: it goes with the step before it, and comes back with it.
 * - `stands`: it outlasts any undo. Without the first reveal there is no bank, so it waits for that.
 * - `stays`: it goes only with the first reveal.
 * - `said`: it is of a game, which keeps its id when its reveal is undone, so it outlasts that too.
 */
const UNDOING = {
  started: 'stays',
  setup: 'stays',
  revealed: 'step',
  atDawn: 'follows',
  decided: 'said',
  said: 'said',
  caughtUp: 'alone',
  settled: 'step',
  closed: 'step',
  spent: 'stands',
  ruling: 'alone',
  crowned: 'alone',
  pledged: 'stays',
  reopened: 'stays',
  rehearsal: 'stays',
  undo: 'stays',
} as const satisfies Record<EntryKind, 'step' | 'alone' | 'follows' | 'stands' | 'stays' | 'said'>;

/** A change to the map is a ruling, and is undone as one. */
export const undoingOf = (entry: Entry): (typeof UNDOING)[EntryKind] =>
  entry.kind === 'setup' && entry.changes.locations ? 'alone' : UNDOING[entry.kind];

type UndoneAs<How> = EntryOf<
  { [K in EntryKind]: (typeof UNDOING)[K] extends How ? K : never }[EntryKind]
>;

/** An undone step, with what was declared and paid after it. */
export interface Shelved {
  readonly step: UndoneAs<'step'>;
  readonly followers: readonly UndoneAs<'follows' | 'stands'>[];
  /** Those that held when it was taken. */
  readonly rules?: Rules;
  /** For a reveal: the factions that may change the orders which it showed. */
  readonly reopened: readonly string[];
}

export const isStep = (entry: Entry): entry is Shelved['step'] => UNDOING[entry.kind] === 'step';

export const isFollower = (entry: Entry): entry is Shelved['followers'][number] =>
  UNDOING[entry.kind] === 'follows' || UNDOING[entry.kind] === 'stands';

export const isSaying = (entry: Entry): entry is Saying => UNDOING[entry.kind] === 'said';

function rulesBefore(standing: readonly Numbered[], row: number): Rules | undefined {
  let rules: Rules | undefined;
  for (const { entry } of standing.filter((it) => it.row < row)) {
    if (entry.kind === 'started') rules = rulesOf(entry.setup);
    else if (entry.kind === 'setup' && rules) rules = rulesOf(withParts(rules, entry.changes));
  }
  return rules;
}

/** A part that a change leaves out stays as it is. */
export function withParts<T extends object>(setup: T, changes: Partial<T>): T {
  const given = Object.entries(changes).filter(([, part]) => part !== undefined);
  return { ...setup, ...Object.fromEntries(given) };
}

export function historyOf(entries: readonly Entry[]): History {
  let standing: Numbered[] = [];
  const shelf = new Map<string, Shelved>();
  const keyOf = ({ kind, cycle }: Shelved['step']): string => `${kind} ${cycle}`;
  entries.forEach((entry, index) => {
    if (entry.kind === 'rehearsal') return;
    if (entry.kind === 'reopened') {
      const key = `revealed ${entry.cycle}`;
      const was = shelf.get(key);
      if (was) shelf.set(key, { ...was, reopened: [...was.reopened, entry.faction] });
      return;
    }
    if (entry.kind !== 'undo') {
      standing.push({ row: index + 1, entry });
      if (isStep(entry)) shelf.delete(keyOf(entry));
      return;
    }
    const undone = standing.filter(({ row }) => entry.rows.includes(row));
    for (const { row, entry: step } of undone) {
      if (!isStep(step)) continue;
      const later = undone.flatMap((it) => (it.row > row ? it.entry : []));
      const followers = later.some(isStep) ? [] : later.filter(isFollower);
      shelf.set(keyOf(step), { step, followers, rules: rulesBefore(standing, row), reopened: [] });
    }
    standing = standing.filter(({ row }) => !entry.rows.includes(row));
  });
  return { standing, shelf: [...shelf.values()] };
}
