// E6 and E9: what a Requisition's reason asks for, and whether the book allows it.

import { distance } from 'fastest-levenshtein';
import { fold } from '../../input/text';
import type { Requisition } from '../journal/entries';
import { offersOf } from '../setup/price-list';
import { byArmy, notesOf } from '../setup/rules-text';
import type { Offer, PresentSetup } from '../setup/setup';

/** Letters, without case or accents, and numbers. */
const wordsIn = (text: string): string[] =>
  (
    text
      .normalize('NFKC')
      .replace(/[&+](?=\s*\p{L})/gu, ' and ')
      .match(/[\p{L}\p{M}'’\p{Cf}]+|\d+/gu) ?? []
  ).map(fold);

const sorted = (word: string): string => [...word].sort().join('');

/** The same but for a slip or two. A short word has no letter to spare. */
function isLike(typed: string, word: string): boolean {
  if (word.length < 6 || typed[0] !== word[0] || Math.abs(typed.length - word.length) > 2)
    return typed === word;
  const edits = distance(typed, word);
  return edits <= (word.length > 10 ? 2 : 1) || (edits === 2 && sorted(typed) === sorted(word));
}

/** Whether some run of these words is the phrase, however it is spaced. */
function mentions(words: readonly string[], phrase: string, like = isLike): boolean {
  const wanted = wordsIn(phrase).join('');
  return words.some((_, from) => {
    let run = '';
    for (let at = from; at < words.length && run.length <= wanted.length; at++)
      if (like((run += words[at] ?? ''), wanted)) return true;
    return false;
  });
}

const mentionsAny = (words: readonly string[], phrases: string): boolean =>
  phrases.split(', ').some((it) => mentions(words, it));

/** The longest name on the list that a reason starts with, slips and all. */
export function offerIn(setup: PresentSetup, reason: string): Offer | undefined {
  const words = wordsIn(reason);
  const starts = words.map((_, last) => words.slice(0, last + 1).join(''));
  const offers = [...offersOf(setup)].sort((a, b) => b.name.length - a.name.length);
  const first = (like: typeof isLike): Offer | undefined =>
    offers.find(({ name }) => starts.some((it) => like(it, wordsIn(name).join(''))));
  return first((a, b) => a === b) ?? first(isLike);
}

/** Each whole reason that can be picked, when scars from cycles up to `lastScar` may go. */
export function pickable(setup: PresentSetup, lastScar: number): { reason: string; rp: number }[] {
  return offersOf(setup).flatMap(({ name, rp, rule }) =>
    rule === 'Removes a scar'
      ? Array.from({ length: Math.max(0, lastScar) }, (_, at) => ({
          reason: `${name}: scar from cycle ${at + 1}`,
          rp,
        }))
      : rule === 'Banned'
        ? []
        : { reason: name, rp },
  );
}

/** "Re-supply" is a change of wargear, a Supply Cache is a place, and to be within the limit leaves it alone. */
const HARMLESS =
  /\bre supply\b|\bsupply (cache|drop|line|depot)s?\b|\b(within|under|inside|below|fits( in)?) (\p{L}+ )?supply( limit)?\b/gu;

function raisesSupply(words: readonly string[]): boolean {
  const rest = words.join(' ').replace(HARMLESS, 'x').split(' ');
  return (
    mentionsAny(
      rest,
      'supply limit, increase supply, increase supply limit, increased supply limit',
    ) ||
    (mentions(rest, 'supply') &&
      (mentionsAny(
        rest,
        'limit, cap, increase, increasing, raise, raising, expand, boost, extra, more, add, buy, up, upgrade, inc, bigger, points, pts, power, pl',
      ) ||
        rest.every((it) => isLike(it, 'supply') || /^\d/.test(it))))
  );
}

/** A unit or a place may be called Scar, so after another Requisition's name, or "the", it takes a word like "remove". */
function namesAScar(words: readonly string[], listed: boolean): boolean {
  const mends = words.some((it) =>
    /^(remov|heal(s|ed|ing)?$|cur(e|ing)|clear|repair|fix|rid$)/.test(it),
  );
  return words.some(
    (it, at) =>
      /^(battle)?scars?$/.test(it) &&
      words[at - 1] !== 'white' &&
      (mends || !(listed || words[at - 1] === 'the')),
  );
}

/** What the league's rules text bans for this player's army. */
function bannedFor(setup: PresentSetup, player: string): string[] {
  const playersOf = byArmy(setup.players.filter(({ name }) => name === player));
  return notesOf(setup)
    .filter(({ heading, army }) => army && /^ban/i.test(heading) && playersOf(army).length > 0)
    .flatMap(({ text }) =>
      text
        .split(/[,.;]/)
        .map((it) => it.trim())
        .filter(Boolean),
    );
}

export interface Ban {
  readonly cause: string;
  /** It removes a scar and does not say from when. */
  readonly undated?: true;
}

/** Null if it may be paid. `ended` is the last cycle that is over by then. */
export function banOn(
  setup: PresentSetup,
  { player, reason }: Pick<Requisition, 'player' | 'reason'>,
  ended: number,
): Ban | null {
  const offer = offerIn(setup, reason);
  if (offer?.rule === 'Allowed') return null;
  const words = wordsIn(reason);
  // A ban on Relic is no ban on a Relic Blade that the list offers.
  const inOffer = (name: string): boolean =>
    !!offer && offer.name !== name && mentions(wordsIn(offer.name), name);
  const named = offersOf(setup).filter(
    ({ name, rule }) => rule && mentions(words, name) && !inOffer(name),
  );
  if (raisesSupply(words))
    return {
      cause:
        'No Requisition may change a Supply Limit. Order Train Recruits or DEFCON WAAGH instead (Ruling E9).',
    };
  const banned =
    named.find(({ rule }) => rule === 'Banned')?.name ??
    bannedFor(setup, player).find((it) =>
      mentions(words, it, (a, b) => a.replace(/s$/, '') === b.replace(/s$/, '')),
    );
  if (banned) return { cause: `${banned} is banned in this league (Ruling E9).` };
  const heals =
    named.some(({ rule }) => rule === 'Removes a scar') ||
    mentionsAny(words, 'recuperate, recuperation') ||
    words.join(' ').match(/^(r and r|rnr)\b/) ||
    namesAScar(words, !!offer);
  if (!heals) return null;
  const cycles = words.flatMap((it, at) =>
    /^\d/.test(it) && /^c(yc(le)?)?$/.test(words[at - 1] ?? '') ? Number(it) : [],
  );
  const from = Math.max(0, ...cycles);
  if (from > 0)
    return from < ended
      ? null
      : { cause: `A scar from cycle ${from} stays until cycle ${from + 1} ends (Ruling E9).` };
  return {
    undated: true,
    cause:
      ended < 2
        ? 'No scar can be removed until cycle 2 ends (Ruling E9).'
        : `Say when the scar was gained, by adding words like "scar from cycle ${ended - 1}". Any later scar has to stay for now (Ruling E9).`,
  };
}
