import type { Battle } from '../../../cataclysm/battle';
import type { Problem } from '../../../input/problem';
import type { StoryCells } from '../../../league/games/tales';
import type { Entry } from '../../../league/journal/entries';
import { recordsOf, type Records } from '../../../league/journal/fold';
import type { League } from '../../../league/journal/league';
import { renumbered } from '../../../league/journal/stored';
import type { Pictures } from '../../../league/setup/look';
import { NO_NUMBERS } from '../../../league/setup/names';
import type { Leadership } from '../../../season/season';
import type { Cells } from '../../../sheet/tab';
import { fitInJournal } from '../../../sheet/tabs/journal';
import type { Snapshot } from '../../store/snapshot';
import { Refused } from '../../../input/refused';
import type { Put } from '../../store/properties';

/** All that an import is to write, whether the files were played or believed. */
export interface ImportPlan {
  readonly league: League;
  /** What the Journal gets. The Snapshot has the TacOps sealed by now. */
  entries(snapshot: Snapshot): readonly Entry[];
  readonly factions: readonly Leadership[];
  readonly results: readonly Cells<string>[];
  /** In the order of the league's factions. */
  readonly factionTabs: readonly (readonly Cells<string>[])[];
  readonly properties: readonly Put[];
  readonly battle: Battle | null;
  /** Left out if the files have none. */
  readonly stories?: readonly StoryCells[];
  readonly pictures?: Pictures;
  /** The time zone of the deadlines, if the files name it. */
  readonly zone?: string;
  /** How the files were read, for the preview. */
  readonly how: string;
  readonly warnings: readonly Problem[];
}

/** This sheet's links and Spiremasters hang on its own numbers, so a file's must give way. */
export function inOurNumbers({ league, properties }: Snapshot, theirs: Records): Records {
  if (!fitInJournal(theirs.entries, theirs.league.names))
    throw new Refused('A step of this season is too large for one row of the Journal.');
  return recordsOf(
    renumbered(theirs.entries, league.names, properties.get('issued') ?? NO_NUMBERS),
  );
}
