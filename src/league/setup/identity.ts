// Which of the league's players, Locations or factions each typed row is.

import { fold } from '../../input/text';
import { christened, highest, type Known, type Numbers, type Register } from './names';
import type { NameKind } from './schema';

export interface NamedRow {
  readonly name: string;
  /** The number that stands beside it, if any. */
  readonly no: number | undefined;
  readonly where: () => string;
  /** It is not where its bearer left off: a player of another faction, say. */
  unlike?(name: string): boolean;
  /** It says that its bearer has left. */
  readonly left?: boolean;
}

/** "The same, or new?", asked of one row or of many together. */
export interface NameDoubt {
  readonly id: string;
  readonly kind: NameKind;
  readonly where: string;
  readonly pairs: readonly { readonly no: number; readonly was: string; readonly now: string }[];
}

/** By a question's id: whether it is the same. */
export type Answers = Readonly<Record<string, boolean>>;

/** What is known beside the rows. */
export interface KnownNames {
  readonly names: Register;
  /** No number up to these is given out again. */
  readonly issued: Numbers;
  /** Higher numbers have yet to be written beside their names. */
  readonly shown: Numbers;
  readonly moment: number;
  readonly answers: Answers;
  /** How to read a row whose question has no answer. */
  readonly assumeSame: boolean;
  /** Rows that a page wrote, knowing which thing each is; 0 is a new one. */
  readonly sure: readonly Pick<Known, 'kind' | 'no' | 'name'>[];
}

/** More doubtful rows than this are a pasted list, and get one question. */
const ASKED_SINGLY = 4;
/** A typed number further past the last than this is a slip, and would waste all before it. */
const NUMBER_GAP = 1000;

interface Likeness {
  readonly row: NamedRow;
  readonly known: Known;
  readonly doubtful: boolean;
}

/** The rows that may be a known thing under another name, or one that has come back. */
function claimsOf(
  rows: readonly NamedRow[],
  known: readonly Known[],
  isGone: (name: string) => boolean,
  shown: number,
): Likeness[] {
  const typed = new Map(rows.map((row) => [fold(row.name), row]));
  const current = new Set(known.map(({ name }) => fold(name)));
  let strangers = rows.filter(({ name }) => !current.has(fold(name)));
  const claims: Likeness[] = [];
  const claim = (it: Known, row: NamedRow | undefined, doubtful: boolean): void => {
    if (!row) return;
    strangers = strangers.filter((other) => other !== row);
    claims.push({
      row,
      known: it,
      doubtful: doubtful || isGone(it.name) || !!row.unlike?.(it.name),
    });
  };
  const vanished = (): Known[] =>
    known.filter((it) => !typed.has(fold(it.name)) && !claims.some(({ known }) => known === it));
  for (const it of known) {
    const own = typed.get(fold(it.name));
    // With its name in a row that has no number, a newcomer may have taken the name.
    if (own?.no === undefined)
      claim(
        it,
        strangers.find(({ no }) => no === it.no),
        !!own,
      );
  }
  for (const it of vanished()) {
    const former = it.former.map(({ name }) => fold(name));
    claim(
      it,
      strangers.find(({ name }) => former.includes(fold(name))),
      false,
    );
  }
  const unshown = vanished().filter((it) => it.no > shown && !isGone(it.name));
  const bare = strangers.filter(({ no }) => no === undefined);
  if (unshown.length === bare.length) unshown.forEach((it, index) => claim(it, bare[index], true));
  const renames = claims.map((it) => ({ ...it, doubtful: it.doubtful || claims.length > 1 }));
  const returns = known.flatMap((it) => {
    const row = typed.get(fold(it.name));
    const returned =
      it.kind === 'player' && row && row.no !== it.no && !row.left && isGone(it.name);
    return returned && !claims.some(({ known }) => known === it)
      ? { row, known: it, doubtful: true }
      : [];
  });
  return [...renames, ...returns];
}

function questionsOf(kind: NameKind, doubts: readonly Likeness[]): NameDoubt[] {
  const groups = doubts.length > ASKED_SINGLY ? [doubts] : doubts.map((it) => [it]);
  return groups.map((group) => {
    const pairs = group.map(({ known, row }) => ({ no: known.no, was: known.name, now: row.name }));
    const id = `${kind} ${pairs.map(({ no, now }) => `${no} ${now}`).join(', ')}`;
    return { id, kind, where: group[0]?.row.where() ?? '', pairs };
  });
}

/**
 * The register with these rows in it, and the questions that still lack an answer. A row is the
 * thing of its name, whatever number stands beside it, since people sort, copy and paste.
 */
export function identify(
  kind: NameKind,
  rows: readonly NamedRow[],
  isGone: (name: string) => boolean,
  { names, issued, shown, moment, answers, assumeSame, sure }: KnownNames,
): { names: Register; questions: NameDoubt[] } {
  const numbers = new Map<NamedRow, number>();
  const vouched = new Map(sure.flatMap((it) => (it.kind === kind ? [[fold(it.name), it.no]] : [])));
  for (const row of rows) {
    const no = vouched.get(fold(row.name));
    if (no !== undefined) numbers.set(row, no);
  }
  const spoken = new Set(numbers.values());
  const known = names.filter((it) => it.kind === kind && !spoken.has(it.no));
  const claims = claimsOf(
    rows.filter((row) => !numbers.has(row)),
    known,
    isGone,
    shown[kind],
  );
  const questions = questionsOf(
    kind,
    claims.filter(({ doubtful }) => doubtful),
  );
  for (const { row, known: it } of claims) {
    const asked = questions.find(({ pairs }) => pairs.some(({ no }) => no === it.no));
    numbers.set(row, !asked || (answers[asked.id] ?? assumeSame) ? it.no : 0);
  }
  const taken = new Set(numbers.values());
  const free = new Map(known.flatMap((it) => (taken.has(it.no) ? [] : [[fold(it.name), it.no]])));
  const used = highest(names, issued)[kind];
  for (const row of rows) {
    let no = numbers.get(row) ?? free.get(fold(row.name)) ?? 0;
    // A newcomer keeps the number beside it, if nothing has ever had that one.
    const typed = row.no ?? 0;
    if (no === 0 && typed > used && typed <= used + NUMBER_GAP && !taken.has(typed)) no = typed;
    numbers.set(row, no);
    taken.add(no);
  }
  let last = Math.max(used, ...taken);
  const things = rows.map((row) => ({ name: row.name, no: numbers.get(row) || ++last }));
  return {
    names: christened(names, kind, things, moment),
    questions: questions.filter(({ id }) => answers[id] === undefined),
  };
}
