import { countCall } from '../quota';
import type { Execution } from '../runtime/execution';
import { entries, text } from './arguments';
import { expose } from './expose';

type Properties = GoogleAppsScript.Properties.Properties;

const MAX_VALUE_BYTES = 9 * 1024;
const MAX_STORE_BYTES = 500 * 1024;

export function scriptProperties(execution: Execution): Properties {
  const { state } = execution;

  function store(added: [string, unknown][]): void {
    const texts = Object.fromEntries(added.map(([key, value]) => [key, String(value)]));
    const next = { ...state.properties, ...texts };
    let total = 0;
    for (const [key, value] of Object.entries(next)) {
      const bytes = Buffer.byteLength(value);
      if (bytes > MAX_VALUE_BYTES) throw new Error(`The property "${key}" is larger than 9 KB.`);
      total += Buffer.byteLength(key) + bytes;
    }
    if (total > MAX_STORE_BYTES) throw new Error('The properties exceed their quota of 500 KB.');
    state.properties = next;
  }

  return expose<Properties>(execution, 'Properties', {
    guard: () => countCall(state, 'properties'),
    trips: {
      getProperties: () => state.properties,
      getProperty: (key: unknown) =>
        Object.hasOwn(state.properties, text(key)) ? (state.properties[text(key)] ?? null) : null,
      setProperty: (key: unknown, value: unknown) => store([[text(key), value]]),
      setProperties: (added: unknown) => store(entries(added)),
      deleteProperty: (key: unknown) => void Reflect.deleteProperty(state.properties, text(key)),
    },
  });
}
