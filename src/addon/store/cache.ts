// What is kept in Google's cache is of one era, which any write or edit ends. It may vanish at any
// moment, and that changes only the time.

import { asciiJson } from '../../input/data';
import { digest } from '../../league/journal/receipts';
import { isGoogles } from '../../league/text/google-text';
import { runningVersion } from '../../league/view/release';

const ERA = 'era';
/** How long an edit whose trigger never ran can go unseen by the final's screens. */
const FRESH_SECONDS = 600;
/** A cached value holds 100 KB. */
export const CACHED_CHARS = 96_000;

/** A cache that refuses is as good as an empty one. */
export function unlessRefused<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (!isGoogles(error)) throw error;
    return null;
  }
}

export const cached = (key: string): string | null =>
  unlessRefused(() => CacheService.getScriptCache().get(key));

/** Six hours is the longest that Google allows. */
export function keepCached(key: string, text: string, seconds = 21_600): void {
  unlessRefused(() => CacheService.getScriptCache().put(key, text, seconds));
}

/** Flush any writes first, or the next era could keep what a tab said before them. */
export function retireCache(): void {
  unlessRefused(() => CacheService.getScriptCache().remove(ERA));
}

/** The key for this in the present era. Ask for it before reading what is to be kept. */
export function cacheKey(what: string): string {
  const known = cached(ERA);
  const era = known ?? Utilities.getUuid();
  if (!known) keepCached(ERA, era, FRESH_SECONDS);
  return digest(`${era} ${runningVersion()} ${what}`);
}

/**
 * What `look` last gave to this asker. Every screen of the final asks for news six times a minute:
 * opening the properties for each would spend their daily quota, and the cache has none.
 */
export function polled<T>(asker: string, look: () => T): T {
  const key = cacheKey(asker);
  const known = cached(key);
  if (known) return JSON.parse(known) as T;
  const seen = look();
  const text = asciiJson(seen);
  if (text.length <= CACHED_CHARS) keepCached(key, text, FRESH_SECONDS);
  return seen;
}
