import type { Problem } from '../input/problem';
import { fold, listed } from '../input/text';
import { readCsv } from './csv';
import {
  SEASON_COLUMNS,
  SEASON_FILES,
  WHOLE_FILE,
  type SeasonFile,
  type Sent,
  type SentFile,
} from './files';
import { fromEarlierFiles } from './upgrade';

/** Google Sheets names a downloaded tab "My league - Players.csv". */
export const tabOf = (name: string): string => fold(name.replace(/^.*(\/| - )|\.[^.]*$/g, ''));

/** A browser numbers a second download, and Notepad adds its own ending. */
export const isWholeFile = (name: string): boolean =>
  /(^|\/| - )season( ?\(\d+\))?\.json(\.txt)?$/i.test(name);

/** Finds the season's files among these names. `read` gives one's text, or says why it cannot. */
export function gatherFiles(
  folder: string,
  names: readonly string[],
  read: (name: string) => string | null,
  problems: Problem[],
): Sent {
  // Office programs and macOS leave hidden companions beside a file.
  const visible = names.filter((name) => !/(^|\/)[.~]/.test(name));
  const sole = (found: readonly string[], wanted: string): { name: string; text: string }[] => {
    if (found.length > 1) {
      const cause = `${listed(found)} could each be ${wanted}. Keep one.`;
      problems.push({ where: folder, cause });
      return [];
    }
    return found.flatMap((name) => {
      const text = read(name);
      return text === null ? [] : { name, text };
    });
  };
  const table = (file: SeasonFile): SentFile[] => {
    const named = visible.filter((name) => tabOf(name) === fold(file));
    const found = named.filter((name) => /\.(csv|tsv)$/i.test(name));
    const other = named.find((it) => /\.(xlsx?|ods|numbers|txt)$/i.test(it));
    if (found.length === 0 && other)
      problems.push({ where: other, cause: `Save this as ${file}.csv.` });
    return sole(found, `${file}.csv`).flatMap(({ name, text }) => {
      const grid = readCsv(name, text, SEASON_COLUMNS[file], problems);
      return grid ? { file, name, cells: grid.cells.map((line) => line.map(String)) } : [];
    });
  };
  const whole = visible.filter(isWholeFile);
  if (whole.length > 0) return [...sole(whole, WHOLE_FILE), ...table('Factions')];
  const files = SEASON_FILES.flatMap(table);
  return fromEarlierFiles(files, visible.map(tabOf));
}
