// Public entries by people who cannot write the Journal, waiting for someone who can.

import { asciiJson } from '../../input/data';
import type { Entry } from '../../league/journal/entries';
import type { Records } from '../../league/journal/fold';
import { stampOf, type League } from '../../league/journal/league';
import { loaded, storedForm } from '../../league/journal/stored';
import type { Kept } from './property-kinds';
import { Refused } from '../../input/refused';
import { put, type Put, type Properties } from './properties';

/** A fifth of all that Google lets a script store. */
const MOST_BYTES = 100_000;

const lettersIn = (properties: Properties): Kept<'inbox'> => properties.get('inbox') ?? [];

export const hasMail = (properties: Properties): boolean => lettersIn(properties).length > 0;

/** The change that adds entries. `league` has any names that they bring. */
export function posting(properties: Properties, league: League, entries: readonly Entry[]): Put {
  const fresh = entries.map(({ inboxId = Utilities.getUuid(), ...entry }) => ({
    id: inboxId,
    stamp: stampOf(league),
    entry: storedForm([{ ...entry, inboxId }], league.names)[0],
  }));
  const letters = [...lettersIn(properties), ...fresh];
  if (asciiJson(letters).length > MOST_BYTES)
    throw new Refused(
      'Too much is waiting to be recorded. Ask the League Master to open the sidebar.',
    );
  return put('inbox', letters);
}

/** A row that is added to Schedule decides between these two. */
const phaseIn = (stamp: string): string => stamp.replace('over', 'orders');

/** What the Journal lacks. A letter from another phase is from before an old version was restored. */
export function unrecorded(properties: Properties, { entries, league }: Records): readonly Entry[] {
  const known = new Set(entries.map(({ inboxId }) => inboxId));
  const letters = lettersIn(properties).filter(
    ({ id, stamp }) => ['', phaseIn(stampOf(league))].includes(phaseIn(stamp)) && !known.has(id),
  );
  return loaded(
    letters.map(({ entry }) => entry),
    league.names,
  );
}

/** The change that leaves only these entries in the Inbox. */
export function keepingOnly(properties: Properties, waiting: readonly Entry[]): Put {
  const letters = lettersIn(properties).filter(({ id }) =>
    waiting.some(({ inboxId }) => inboxId === id),
  );
  return put('inbox', letters.length > 0 ? letters : null);
}
