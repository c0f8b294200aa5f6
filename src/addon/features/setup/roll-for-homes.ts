import { hasStarted } from '../../../league/journal/league';
import { mustRoll, type Rolls } from '../../../rules/start';
import { rowEdits } from '../../../sheet/edit-rows';
import { FACTIONS } from '../../../sheet/tabs/factions';
import { randomHex } from '../../store/cipher';
import type { Snapshot } from '../../store/snapshot';
import { Refused } from '../../../input/refused';
import type { Changes } from '../../store/changes';
import { retyping } from '../../store/retype';

export const rollD6 = (): number => 1 + (parseInt(randomHex().slice(0, 12), 16) % 6);

/** M4. Rolls that are on Factions already stand, so clicking again changes nothing. */
export function rollForHomes(snapshot: Snapshot): Changes & { value: readonly Rolls[] } {
  if (hasStarted(snapshot.league)) throw new Refused('The homes were fixed by the first reveal.');
  let all: readonly Rolls[] = snapshot.league.foundings;
  for (let due = mustRoll(all); due.length > 0; due = mustRoll(all)) {
    all = all.map(({ name, rolls }) => ({
      name,
      rolls: due.includes(name) ? [...rolls, rollD6()] : rolls,
    }));
  }
  const edits = all.map(({ name, rolls }) => ({ name, cells: { D6: rolls.join(', ') } }));
  return {
    ...retyping(snapshot, [[FACTIONS, rowEdits(snapshot.book, FACTIONS, edits)]]),
    value: all,
  };
}
