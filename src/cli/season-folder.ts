import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '../input/problem';
import { LOCATION_COLUMNS, readLocations } from '../league/setup/read-map';
import type { Location } from '../rules/board';
import { readCsv } from '../season/csv';
import { tablesIn, type Sent } from '../season/files';
import { gatherFiles } from '../season/gather-files';
import { readSeason } from '../season/read-season';
import type { Season } from '../season/season';
import { readText, sound, withPath } from './files';

export function filesIn(folder: string, problems: Problem[]): Sent | null {
  const before = problems.length;
  const names = withPath(folder, (full) => readdirSync(full).sort());
  const read = (name: string): string | null => readText(join(folder, name), problems);
  const files = gatherFiles(folder, names, read, problems);
  return problems.length === before ? files : null;
}

/** For a folder that has only CSV files. */
export function readSeasonFolder(folder: string, problems: Problem[]): Season | null {
  const files = filesIn(folder, problems);
  return files && readSeason(tablesIn(files), problems);
}

export const readMap = (path: string): readonly Location[] =>
  sound((problems) => {
    const text = readText(path, problems);
    const grid = text === null ? null : readCsv(path, text, LOCATION_COLUMNS, problems);
    return grid && readLocations(grid, problems);
  });
