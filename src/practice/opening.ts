import { join } from 'node:path';
import { sound } from '../cli/files';
import { leagueOf } from '../cli/outcome';
import { Typist } from '../cli/play/desk';
import { nameSpiremasters } from '../cli/play/set-up';
import { readSeasonFolder } from '../cli/season-folder';
import { LEAGUE_MASTER, open, type Source } from '../cli/source';
import { Host, type HostState } from '../host';
import type { Problem } from '../input/problem';
import type { Stage } from '../cli/play/play-cycle';

/** The map is well fought over, and the cycle's matches wait for their scores. */
const MID_CYCLE: Stage = { cycle: 4, step: 'revealed' };

export type Start =
  'sample' | 'blank' | { readonly folder: string; readonly until?: Stage } | Source;

/** Only a Spiremaster can seal orders, so every faction gets one. */
const led = <T extends { name: string; spiremaster?: string }>(
  it: T,
  at: number,
): T & { spiremaster: string } => ({
  ...it,
  spiremaster: it.spiremaster || `spiremaster-${at + 1}@example.invalid`,
});

/** The spreadsheet that a practice league opens on. Bad input is thrown as `Refused`. */
export function opening(built: string, start: Start, warnings: Problem[] = []): HostState {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const sheet = { project: join(built, 'addon'), name: 'Practice league', timeZone };
  if (start === 'blank') return new Host({ ...sheet, owner: LEAGUE_MASTER }).save();
  const from = start === 'sample' ? { folder: join(built, 'sample'), until: MID_CYCLE } : start;
  if ('path' in from) {
    const { host, ...opened } = open(sheet, from);
    warnings.push(...opened.warnings);
    nameSpiremasters(new Typist(host), leagueOf(host.as(host.owner)).factions.map(led));
    return host.save();
  }
  const season = 'season' in from ? from.season : sound((it) => readSeasonFolder(from.folder, it));
  const until = 'folder' in from ? from.until : undefined;
  const factions = season.factions.map(led);
  return open(sheet, { season: { ...season, factions } }, { until }).host.save();
}
