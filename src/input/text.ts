import { distance } from 'fastest-levenshtein';
import { withoutAddresses } from './addresses';
import { memoised } from './data';

export const MAX_NAME_CHARS = 60;

/** Most text is plain ASCII with single spaces, and is far quicker to check than to mend. */
const isTidy = (text: string): boolean => !/[^ -~]|^ | $| {2}/.test(text);

/** Text as it should be stored: one Unicode form, single spaces, nothing invisible. */
export function tidy(text: string): string {
  if (isTidy(text)) return text;
  return text
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** What two spellings of one name share: no case, accents, spacing or light punctuation. */
export const fold = memoised((text: string): string => {
  if (/^[a-z\d ]*$/i.test(text)) return text.toLowerCase().replace(/ /g, '');
  const plain = tidy(text)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '');
  return plain.replace(/[\s'’‘`´"“”.,:_()\-‐‑–—]/g, '') || plain;
});

const letters = (text: string): string => [...text].sort().join('');

/** A set of names that can be looked up however they are typed. */
export class Names<T extends string = string> {
  private readonly byFold = new Map<string, T>();
  private readonly exact: Set<string>;
  /** Each name and alias as it was spelt, by its fold. */
  readonly spellings = new Map<string, string>();

  constructor(
    readonly all: readonly T[],
    aliases: readonly (readonly [string, T])[] = [],
    /** Aliases that beat the names themselves. */
    overrides: readonly (readonly [string, T])[] = [],
  ) {
    this.exact = new Set(overrides.length > 0 ? [] : all);
    const own = all.map((it) => [it, it] as const);
    for (const [spelling, name] of [...aliases, ...own, ...overrides]) {
      const folded = fold(spelling);
      this.byFold.set(folded, name);
      this.spellings.set(folded, spelling);
    }
  }

  find(text: string): T | undefined {
    return this.exact.has(text) ? (text as T) : this.byFold.get(fold(text));
  }

  /** The name that a mistyped one most likely means. It is only ever offered, never assumed. */
  nearest(text: string): T | undefined {
    const typed = fold(text).slice(0, 2 * MAX_NAME_CHARS);
    let best: T | undefined;
    let least = Math.max(2, Math.floor(typed.length / 3) + 1);
    for (const [known, name] of this.byFold) {
      const part = typed.length > 2 && known.length > 2;
      const within = part && (known.includes(typed) || typed.includes(known));
      const edits = distance(typed, known);
      // Two letters swapped are one slip, though they take two edits.
      const apart = within || (edits === 2 && letters(typed) === letters(known)) ? 1.5 : edits;
      if (apart < least) [best, least] = [name, apart];
    }
    return best;
  }

  /** Why `text` was not found, for a thing described as "a Location" or "an action". */
  unknown(text: string, what: string): string {
    const nearest = this.nearest(text);
    const few = this.all.length > 0 && this.all.length <= 9;
    const hint = nearest
      ? ` Did you mean ${nearest}?`
      : few
        ? ` Use ${listed(this.all, 'or')}.`
        : '';
    return `${quoted(text)} is not ${what}.${hint}`;
  }
}

/** Messages reach tabs and pages, so an email address is left out. */
export function quoted(typed: string): string {
  const text = withoutAddresses(typed);
  return `"${text.length > MAX_NAME_CHARS ? `${text.slice(0, MAX_NAME_CHARS)}…` : text}"`;
}

export function listed(items: readonly string[], last = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${last} ${items[items.length - 1]}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
