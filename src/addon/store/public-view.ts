import { asciiJson, pieces } from '../../input/data';
import { pageView } from '../../league/view/page-view';
import { ANYONE, viewFor, type View } from '../../league/view/view';
import { tabsOf } from '../../sheet/all-tabs';
import type { Reading } from '../../sheet/workbook';
import { CACHED_CHARS, cacheKey, unlessRefused } from './cache';
import { snapshotIfAny, readSnapshot } from './snapshot';
import type { Storage } from './storage';

/** The cache holds 1,000 values. */
const MOST_CHUNKS = 400;
/** How long an edit whose trigger never ran can go unseen. */
const FRESH_SECONDS = 300;

const chunkKeys = (version: string, count: number): string[] =>
  Array.from({ length: count }, (_, i) => `${version}/${i}`);

function recall(version: string): Reading[] | null {
  const cache = CacheService.getScriptCache();
  const keys = chunkKeys(version, Number(cache.get(version) ?? 0));
  const found: Record<string, string | undefined> = keys.length > 0 ? cache.getAll(keys) : {};
  const whole = keys.length > 0 && keys.every((key) => found[key]);
  return whole ? (JSON.parse(keys.map((key) => found[key]).join('')) as Reading[]) : null;
}

function remember(version: string, readings: Reading[]): void {
  const parts = pieces(asciiJson(readings), CACHED_CHARS);
  if (parts.length > MOST_CHUNKS) return;
  const keys = chunkKeys(version, parts.length);
  const chunks = keys.map((key, i) => [key, parts[i]]);
  CacheService.getScriptCache().putAll(
    { ...Object.fromEntries(chunks), [version]: String(keys.length) },
    FRESH_SECONDS,
  );
}

/** For a visit to the website that writes nothing. With a warm cache, no tab is then read. */
export function fromCache(storage: Storage): Storage {
  const { book, properties } = storage;
  const version = cacheKey(properties.version());
  const known = unlessRefused(() => recall(version));
  if (known) book.assume(known);
  const snapshot = !known && snapshotIfAny(storage);
  if (snapshot) {
    for (const { key, draw, bulky } of tabsOf(snapshot.league)) if (!draw && !bulky) book.grid(key);
    const readings = book.readings();
    unlessRefused(() => remember(version, readings));
  }
  return storage;
}

/** What anyone may see. */
export function publicView(storage: Storage): View {
  const { league, desk, now } = readSnapshot(fromCache(storage));
  return pageView(viewFor(ANYONE, league, desk, now));
}
