import { storedBattle } from '../../../cataclysm/stored';
import type { Problem } from '../../../input/problem';
import { foldEntries, type Records } from '../../../league/journal/fold';
import { factionLookup, hasStarted } from '../../../league/journal/league';
import { FORMAT, loaded } from '../../../league/journal/stored';
import { byName } from '../../../league/setup/names';
import { Misshapen, walk } from '../../../league/setup/schema';
import { Names } from '../../../input/text';
import { tacOpsKnown } from '../../../rules/objectives';
import { gridsOf, type SentFile, type WholeFile } from '../../../season/files';
import { readLeaderships } from '../../../season/read-season';
import { notBelieved, readWhole, type WholeSeason } from '../../../season/whole-season';
import type { Snapshot } from '../../store/snapshot';
import { PROPERTIES } from '../../store/property-kinds';
import { Refused } from '../../../input/refused';
import type { Put } from '../../store/properties';
import { travels } from './export-season';
import { inOurNumbers, type ImportPlan } from './import-plan';

/** In names, which mean the same in any sheet. */
function inNames(where: string, whole: WholeSeason): Records & { properties: Put[] } {
  try {
    const entries = loaded(whole.entries);
    const league = foldEntries(entries);
    if (!league) throw new Misshapen(['entries']);
    const properties = whole.properties.flatMap(({ kind, which, value }) =>
      travels(kind)
        ? {
            kind,
            which,
            value: walk<unknown>(PROPERTIES[kind].schema, value, byName(league.names)),
          }
        : [],
    );
    return { entries, league, properties };
  } catch (error) {
    if (!(error instanceof Misshapen)) throw error;
    throw new Refused([notBelieved(where, `This file cannot be read: ${error.message}.`)]);
  }
}

/** An export with its Season.json. Nothing is judged again. */
export function believed(
  snapshot: Snapshot,
  file: WholeFile,
  tables: readonly SentFile[],
  problems: Problem[],
): ImportPlan {
  const whole = readWhole(file);
  if ('cause' in whole) throw new Refused([...problems, whole]);
  const theirs = inNames(file.name, whole);
  const { entries, league } = inOurNumbers(snapshot, theirs);
  const grid = gridsOf(tables).Factions;
  const unknown = new Set(whole.properties.flatMap(({ kind }) => (travels(kind) ? [] : kind)));
  return {
    ...whole,
    league,
    // Until the first reveal, the set-up belongs on the tabs alone.
    entries: () => (hasStarted(league) ? entries : entries.slice(0, -1)),
    factions: grid
      ? readLeaderships(grid, factionLookup(league), new Names(tacOpsKnown(league.setup)), problems)
      : [],
    properties: theirs.properties,
    // The digest vouches for it, as on its tab.
    battle: storedBattle({ format: FORMAT, battle: whole.battle }, FORMAT).battle,
    how: `The season comes from ${file.name}, as it was recorded. Of the CSV files, only Spiremaster and TacOps in Factions.csv are read.`,
    warnings: [...unknown].map((kind) => ({
      where: file.name,
      cause: `This release does not import "${kind}", so that is left out.`,
    })),
  };
}
