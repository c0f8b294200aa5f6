import { Host, type HostOptions } from '../host';
import type { Problem } from '../input/problem';
import { Refused } from '../input/refused';
import type { Grid } from '../input/table';
import { tablesIn, wholeIn, type Sent } from '../season/files';
import { readSeason } from '../season/read-season';
import type { Season } from '../season/season';
import { badInput, isFile, sound } from './files';
import { Typist } from './play/desk';
import { importSeason, playSeason, type PlayOptions } from './play/play-season';
import { filesIn } from './season-folder';
import { isLeagueSheet } from './xlsx/league-tabs';
import { openLeague } from './xlsx/open-league';
import { readWorkbook } from './xlsx/read-workbook';
import { readSeasonTabs } from './xlsx/season-tabs';

export const LEAGUE_MASTER = 'league-master@example.invalid';

/** A season to play, or what is believed: a league's own spreadsheet, or its export with Season.json. */
export type Source =
  | { readonly season: Season }
  | { readonly path: string; readonly tabs: readonly Grid[] }
  | { readonly path: string; readonly files: Sent };

export async function readSource(path: string): Promise<Source> {
  if (!isFile(path)) {
    const files = sound((problems) => filesIn(path, problems));
    if (wholeIn(files)) return { path, files };
    return { season: sound((problems) => readSeason(tablesIn(files), problems)) };
  }
  if (!/\.(xls[xm]?|ods|numbers)$/i.test(path))
    throw badInput(path, 'This is a file, and a folder or an .xlsx is needed.');
  const tabs = await readWorkbook(path);
  if (isLeagueSheet(tabs)) return { path, tabs };
  return { season: sound((problems) => readSeasonTabs(path, tabs, problems)) };
}

export interface Opened {
  readonly host: Host;
  readonly warnings: readonly Problem[];
}

/** The source in a new spreadsheet, whose owner is its League Master. */
export function open(sheet: Omit<HostOptions, 'owner'>, source: Source, how?: PlayOptions): Opened {
  const host = new Host({ ...sheet, owner: LEAGUE_MASTER });
  host.reuseContexts();
  if ('tabs' in source) return openLeague(sheet.project, host, source);
  if ('files' in source) {
    const desk = new Typist(host);
    importSeason(desk, source);
    return desk;
  }
  const { problems, warnings } = playSeason(host, source.season, how);
  if (problems.length > 0) throw new Refused(problems);
  return { host, warnings };
}
