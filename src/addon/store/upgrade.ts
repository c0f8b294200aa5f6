// Opening the properties, whichever released format they are in. An upgrade is only staged, so a
// reading changes nothing, and the first write upgrades everything at once.

import { fromGameProperties } from '../../league/journal/upgrade';
import { FORMAT } from '../../league/journal/stored';
import { partsOf } from './properties';
import { PROPERTIES, type Kept } from './property-kinds';
import { valuesIn, type ScriptProperties } from './script-properties';
import { scriptPropertiesOf, storageOver, type OpenedStorage, type Storage } from './storage';
import { fromFormat1, inheritFormat1, sayingLetters } from './upgrade-format-1';

const RENAMED: Partial<Record<string, string>> = { lock: 'cipherKey', lying: 'unsealedRows' };

function format1Of(script: ScriptProperties, owner: string): Map<string, string> {
  return new Map([...script.textsUnder(`${owner}/`)].filter(([key]) => !/^\d+\//.test(key)));
}

/** Today's values for what format 2 stored, by key. */
function format2Of(script: ScriptProperties, owner: string): Map<string, unknown> {
  const old = [...valuesIn(script.textsUnder(`${owner}/2/`))].map(([key, value]) => {
    const [kind = '', ...rest] = key.split('/');
    return { kind: RENAMED[kind] ?? kind, which: rest.join('/'), value };
  });
  const { sayings, properties } = fromGameProperties(old);
  const values = new Map(
    properties
      .filter(({ kind }) => kind in PROPERTIES)
      .map(({ kind, which, value }) => [which ? `${kind}/${which}` : kind, value]),
  );
  const letters = [...((values.get('inbox') ?? []) as Kept<'inbox'>), ...sayingLetters(sayings)];
  if (letters.length > 0) values.set('inbox', letters);
  if ([...values.keys()].some((key) => /^(site$|link\/|finalLink\/)/.test(key)))
    values.set('staleSite', true);
  return values;
}

/** With another id, they are those of a second league in the same spreadsheet. */
export function openForWriting(otherId?: string): OpenedStorage {
  const script = scriptPropertiesOf(otherId);
  if (script.keys().length > 0) return storageOver(script);
  const [format1, format2] = [format1Of(script, script.id), format2Of(script, script.id)];
  if (format1.size + format2.size === 0) return storageOver(script);
  // The earlier release then finds a later format, or no league, and writes nothing.
  script.retire(script.id);
  for (const [key, value] of format2) script.stage(key, value);
  const storage = storageOver(script);
  return { ...(format2.size > 0 ? storage : fromFormat1(storage, format1)), upgrading: true };
}

export const openStorage: (otherId?: string) => Storage = openForWriting;

/** In a copy of the file: stages what is public of the original's properties, and the removal of the rest. */
export function inheritFrom(
  storage: Storage,
  script: ScriptProperties,
  original: string | null,
): void {
  for (const owner of script.owners().filter((it) => it !== script.id)) {
    script.retire(owner);
    if (owner !== (original ?? owner)) continue;
    const values = [
      ...format2Of(script, owner),
      ...valuesIn(script.textsUnder(`${owner}/${FORMAT}/`)),
    ];
    for (const [key, value] of values) {
      const kind = partsOf(key)?.kind;
      if (kind && (PROPERTIES[kind].open || kind === 'cipherKey')) script.stage(key, value);
    }
    if (owner === original) inheritFormat1(storage, format1Of(script, owner));
  }
}
