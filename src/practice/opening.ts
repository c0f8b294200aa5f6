import { join } from 'node:path';
import { leagueOf } from '../cli/outcome';
import { Typist } from '../cli/play/desk';
import { playSeason } from '../cli/play/play-season';
import { nameSpiremasters } from '../cli/play/set-up';
import { readSeasonFolder } from '../cli/season-folder';
import { openRecorded, type Source } from '../cli/source';
import { Host, type HostState } from '../host';
import type { Problem } from '../input/problem';
import type { Stage } from '../cli/play/play-cycle';
import { Refused } from '../input/refused';

/** The map is well fought over, and the cycle's matches wait for their scores. */
const MID_CYCLE: Stage = { cycle: 4, step: 'revealed' };

export type Start =
  'sample' | 'blank' | { readonly folder: string; readonly until?: Stage } | Source;

const standIn = (index: number): string => `spiremaster-${index + 1}@example.invalid`;

/** The spreadsheet that a practice league opens on, or null with the reasons in `problems`. */
export function opening(
  built: string,
  start: Start,
  problems: Problem[],
  warnings: Problem[] = [],
): HostState | null {
  const project = join(built, 'addon');
  const host = new Host({
    project,
    owner: 'league-master@example.invalid',
    name: 'Practice league',
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  });

  if (start === 'blank') return host.save();
  const from = start === 'sample' ? { folder: join(built, 'sample'), until: MID_CYCLE } : start;
  if ('path' in from) {
    try {
      const opened = openRecorded(project, host, from);
      warnings.push(...opened.warnings);
      const factions = leagueOf(opened.host.as(host.owner)).factions.map(({ name }, index) => ({
        where: from.path,
        name,
        spiremaster: standIn(index),
      }));
      nameSpiremasters(new Typist(opened.host), { factions });
      return opened.host.save();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      problems.push(...error.problems);
      return null;
    }
  }
  const season = 'season' in from ? from.season : readSeasonFolder(from.folder, problems);
  const until = 'folder' in from ? from.until : undefined;
  if (!season) return null;
  // Only a Spiremaster can seal orders, so every faction gets one.
  const factions = season.factions.map((faction, index) => ({
    ...faction,
    spiremaster: faction.spiremaster || standIn(index),
  }));
  problems.push(...playSeason(host, { ...season, factions }, { until }).problems);
  return problems.length > 0 ? null : host.save();
}
