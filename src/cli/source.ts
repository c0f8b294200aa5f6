import type { Host } from '../host';
import type { Problem } from '../input/problem';
import type { Grid } from '../input/table';
import { tablesIn, wholeIn, type Sent } from '../season/files';
import { readSeason } from '../season/read-season';
import type { Season } from '../season/season';
import { isFile } from './files';
import { Typist } from './play/desk';
import { importSeason } from './play/import';
import { filesIn } from './season-folder';
import { isLeagueSheet } from './xlsx/league-tabs';
import { openLeague } from './xlsx/open-league';
import { readWorkbook } from './xlsx/read-workbook';
import { readSeasonTabs } from './xlsx/season-tabs';

/** A league's own spreadsheet, or its export with Season.json. Either is believed. */
type Recorded = { readonly path: string } & (
  { readonly tabs: readonly Grid[] } | { readonly files: Sent }
);

/** A season to play, or a league to open. */
export type Source = { readonly season: Season } | Recorded;

export function openRecorded(
  project: string,
  blank: Host,
  source: Recorded,
): { host: Host; warnings: readonly Problem[] } {
  if ('tabs' in source) return openLeague(project, blank, source);
  const desk = new Typist(blank);
  importSeason(desk, source);
  return { host: blank, warnings: desk.warnings };
}

export async function readSource(path: string, problems: Problem[]): Promise<Source | null> {
  if (!isFile(path)) {
    const files = filesIn(path, problems);
    if (files && wholeIn(files)) return { path, files };
    const season = files && readSeason(tablesIn(files), problems);
    return season && { season };
  }
  if (!/\.(xls[xm]?|ods|numbers)$/i.test(path)) {
    problems.push({ where: path, cause: 'This is a file, and a folder or an .xlsx is needed.' });
    return null;
  }
  const tabs = await readWorkbook(path, problems);
  if (tabs && isLeagueSheet(tabs)) return { path, tabs };
  const season = tabs && readSeasonTabs(path, tabs, problems);
  return season && { season };
}
