// Find and replace covers all sheets, so renaming something with it edits the Journal too. This
// guesses what the rows said before. Only a row's hash can tell whether a guess is right.

import { knownAs, type Register } from '../league/setup/names';
import { NAME_KINDS } from '../league/setup/schema';

/** The text that was searched for, by the text that replaced it. */
type Replacements = ReadonlyMap<string, string>;

/** A name and its number in an entry. The keys may have been hit too, so they are not spelt out. */
const NAMING = /":"([plf])[^"]*","[^"]*":(\d+),"[^"]*":"((?:(?!"}).)*?)","[^"]*":\[/g;

/** Guesses in one reading. Each costs a call for its hash. */
const MOST_GUESSES = 1500;

/** Without the words that both start or end with, as when only a first name was replaced. */
function differingWords([now, was]: readonly [string, string]): [string, string] {
  const [a, b] = [now.split(' '), was.split(' ')];
  const shares = (at: (words: string[]) => string | undefined): boolean =>
    a.length > 1 && b.length > 1 && at(a) === at(b);
  while (shares((it) => it[0])) for (const it of [a, b]) it.shift();
  while (shares((it) => it[it.length - 1])) for (const it of [a, b]) it.pop();
  return [a.join(' '), b.join(' ')];
}

/** A name that the league remembers, and that the Journal's text lacks, gave way to the one beside its number. */
function replacementsIn(text: string, names: Register): Replacements[] {
  const latest = new Map<string, [now: string, was: string] | undefined>();
  text.replace(NAMING, (all, initial: string, no: string, now: string) => {
    const known = knownAs(names, NAME_KINDS.find((it) => it[0] === initial) ?? 'player', +no);
    const had = known ? [...known.former, known].map(({ name }) => name) : [];
    const was = had.filter((name) => !text.includes(`:${JSON.stringify(name)}`)).pop();
    latest.set(initial + no, was && now ? [now, was] : undefined);
    return all;
  });
  const whole = [...latest.values()].flatMap((it) => (it ? [it] : []));
  const parts = new Map([...whole.map(differingWords), ...whole]);
  return whole.length === 0 ? [] : [new Map(whole), ...(parts.size > whole.length ? [parts] : [])];
}

function patternOf(replacements: Replacements, flags = ''): RegExp {
  const longestFirst = [...replacements.keys()].sort((a, b) => b.length - a.length);
  return new RegExp(
    `(${longestFirst.map((it) => it.replace(/[^\w ]/g, '\\$&')).join('|')})`,
    flags,
  );
}

/** One place where a replacement's text stands. Places with the same `context` are reversed alike. */
interface Hit {
  readonly context: string;
  /** What may have stood there, the likeliest first. The search ignores case unless it is told not to. */
  readonly spellings: readonly string[];
}

function hitAt(text: string, at: number, now: string, was: string): Hit {
  const [before, after] = [text.slice(Math.max(0, at - 70), at), text.substr(at + now.length, 70)];
  const head = /[\p{L}\d]*$/u.exec(before)?.[0] ?? '';
  const tail = /^[\p{L}\d]*/u.exec(after)?.[0] ?? '';
  const lower = was.toLowerCase();
  const capitals = [...lower].map(
    (it, i) => lower.slice(0, i) + it.toUpperCase() + lower.slice(i + 1),
  );
  // A key of the JSON is one word in camel case, which is spelt alike wherever it stands.
  if (after.startsWith('":', tail.length))
    return {
      context: `${head}${now}${tail}":`,
      spellings: [...new Set([lower, ...capitals, now])],
    };
  const inWord =
    head !== '' || /\d/.test(tail) || (tail !== '' && !/(^|["\n]|[.:] )$/.test(before));
  const spellings = [inWord ? lower : was, was, lower, now, capitals[0] ?? was, was.toUpperCase()];
  return {
    context: before.slice(-3 - head.length) + now + after.slice(0, 4 + tail.length),
    spellings: [...new Set(spellings)],
  };
}

/** Every way to give `count` of these hits another spelling than the one that is expected. */
function* departures(hits: readonly Hit[], count: number): Generator<[string, string][]> {
  if (count === 0) return yield [];
  for (const [index, { context, spellings }] of hits.entries())
    for (const rest of departures(hits.slice(index + 1), count - 1))
      for (const spelling of spellings.slice(1)) yield [[context, spelling], ...rest];
}

/** Reverses a Find and replace, one row of the Journal at a time. */
export class Reversal {
  private readonly candidates: readonly Replacements[];
  /** By context: the spelling that an earlier row has proved. */
  private readonly proved = new Map<string, string>();
  private guesses = 0;

  constructor(journalText: string, names: Register) {
    this.candidates = replacementsIn(journalText, names);
  }

  /** The first reading of these cells that `isRight` accepts. */
  restore(cells: readonly string[], isRight: (cells: string[]) => boolean): string[] | undefined {
    const attempts = this.candidates.map((replacements) => this.attempt(cells, replacements));
    for (let count = 0; attempts.some(({ hits }) => hits.length >= count); count++)
      for (const { hits, spell } of attempts)
        for (const choices of departures(hits, count)) {
          if (count > 0 && ++this.guesses > MOST_GUESSES) return undefined;
          const guess = spell(new Map(choices));
          if (!isRight(guess)) continue;
          for (const [context, spelling] of choices) this.proved.set(context, spelling);
          return guess;
        }
    return undefined;
  }

  /** The text without what was replaced inside longer words, in no particular case. Whole names stay as they are. */
  withinWords(text: string): string {
    const [replacements] = this.candidates.slice(-1);
    if (!replacements) return text;
    return text.replace(patternOf(replacements, 'g'), (now, _, at: number) =>
      /\p{L}/u.test(text.charAt(at - 1) + text.charAt(at + now.length))
        ? (replacements.get(now) ?? now)
        : now,
    );
  }

  private attempt(
    cells: readonly string[],
    replacements: Replacements,
  ): { hits: Hit[]; spell(choices: ReadonlyMap<string, string>): string[] } {
    const pattern = patternOf(replacements);
    const hits = new Map<string, Hit>();
    const pieces = cells.map((cell) => {
      let end = 0;
      // Splitting by a group leaves the matches at the odd places.
      return cell.split(pattern).map((piece, index) => {
        const at = (end += piece.length) - piece.length;
        if (index % 2 === 0) return piece;
        const { context, spellings } = hitAt(cell, at, piece, replacements.get(piece) ?? piece);
        const known = this.proved.get(context);
        const hit = hits.get(context) ?? {
          context,
          spellings: known ? [...new Set([known, ...spellings])] : spellings,
        };
        hits.set(context, hit);
        return hit;
      });
    });
    const spell = (choices: ReadonlyMap<string, string>): string[] =>
      pieces.map((cell) =>
        cell
          .map((it) => (typeof it === 'string' ? it : (choices.get(it.context) ?? it.spellings[0])))
          .join(''),
      );
    return { hits: [...hits.values()], spell };
  }
}
