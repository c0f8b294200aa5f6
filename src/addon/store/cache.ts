// What is kept in Google's cache is of one era, which any write or edit ends. It may vanish at any
// moment, and that changes only the time.

import { asciiJson } from '../../input/data';
import { digest } from '../../league/journal/receipts';
import { runningVersion } from '../../league/view/release';

const ERA = 'era';
/** How long an edit whose trigger never ran can go unseen by the final's screens. */
const FRESH_SECONDS = 600;
/** A cached value holds 100 KB. */
export const CACHED_CHARS = 96_000;

/** Flush any writes first, or the next era could keep what a tab said before them. */
export function retireCache(): void {
  CacheService.getScriptCache().remove(ERA);
}

/** The key for this in the present era. Ask for it before reading what is to be kept. */
export function cacheKey(what: string): string {
  const cache = CacheService.getScriptCache();
  const known = cache.get(ERA);
  const era = known ?? Utilities.getUuid();
  if (!known) cache.put(ERA, era, FRESH_SECONDS);
  return digest(`${era} ${runningVersion()} ${what}`);
}

/**
 * What `look` last gave to this asker. Every screen of the final asks for news six times a minute:
 * opening the properties for each would spend their daily quota, and the cache has none.
 */
export function polled<T>(asker: string, look: () => T): T {
  const [cache, key] = [CacheService.getScriptCache(), cacheKey(asker)];
  const cached = cache.get(key);
  if (cached) return JSON.parse(cached) as T;
  const seen = look();
  const text = asciiJson(seen);
  if (text.length <= CACHED_CHARS) cache.put(key, text, FRESH_SECONDS);
  return seen;
}
