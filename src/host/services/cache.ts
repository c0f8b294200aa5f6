import type { Execution } from '../runtime/execution';
import { timeOf } from '../state';
import { entries, integer, list, text } from './arguments';
import { expose } from './expose';

type Cache = GoogleAppsScript.Cache.Cache;

const MAX_KEY_CHARACTERS = 250;
const MAX_VALUE_BYTES = 100 * 1024;
const MAX_ITEMS = 1000;
const ITEMS_KEPT_WHEN_FULL = 900;
const DEFAULT_SECONDS = 600;
const MAX_SECONDS = 21_600;

export function scriptCache(execution: Execution): Cache {
  const { state } = execution;

  function get(key: unknown): string | null {
    const item = state.cache[text(key)];
    return item && item.expires > timeOf(state) ? item.value : null;
  }

  function put(added: [string, unknown][], seconds: unknown): void {
    const lifetime = integer(seconds ?? DEFAULT_SECONDS, 'the expiration', 1, MAX_SECONDS);
    const expires = timeOf(state) + lifetime * 1000;
    for (const [key, value] of added) {
      if (key.length > MAX_KEY_CHARACTERS) throw new Error('Argument too large: key');
      if (Buffer.byteLength(text(value)) > MAX_VALUE_BYTES) {
        throw new Error('Argument too large: value');
      }
      state.cache[key] = { value: text(value), expires };
    }
    const items = Object.entries(state.cache);
    if (items.length > MAX_ITEMS) {
      items.sort(([, one], [, other]) => other.expires - one.expires);
      state.cache = Object.fromEntries(items.slice(0, ITEMS_KEPT_WHEN_FULL));
    }
  }

  return expose<Cache>(execution, 'Cache', {
    trips: {
      get,
      getAll: (keys: unknown) =>
        Object.fromEntries(
          list(keys).flatMap((key) => {
            const value = get(key);
            return value === null ? [] : [[text(key), value]];
          }),
        ),
      put: (key: unknown, value: unknown, seconds?: unknown) => put([[text(key), value]], seconds),
      putAll: (values: unknown, seconds?: unknown) => put(entries(values), seconds),
      remove: (key: unknown) => void Reflect.deleteProperty(state.cache, text(key)),
    },
  });
}
