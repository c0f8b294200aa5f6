import { strToU8, unzipSync, zipSync, type UnzipFileInfo } from 'fflate';
import Papa from 'papaparse';
import { seasonTables, type SeasonRecord } from '../../src/season/write-season';
import type { Problem } from '../../src/input/problem';
import { decodeText } from '../../src/season/decode';
import { guarded, MOST_FILE_BYTES, WHOLE_FILE, type Sent } from '../../src/season/files';
import { gatherFiles, isWholeFile } from '../../src/season/gather-files';

/** The text of each file, by its name. */
export function seasonTexts(record: SeasonRecord): Record<string, string> {
  const tables = Object.entries(seasonTables(record)).map(([file, table]) => {
    const cells = table.map((line) =>
      line.map((it) => (typeof it === 'string' ? guarded(it) : it)),
    );
    return [`${file}.csv`, `${Papa.unparse(cells)}\r\n`] as const;
  });
  return { [WHOLE_FILE]: record.whole, ...Object.fromEntries(tables) };
}

/** Without the byte order mark, Excel would not read the CSV files as UTF-8. */
export function zipOf(texts: Readonly<Record<string, string>>): Uint8Array {
  const files = Object.entries(texts).map(
    ([name, text]) => [name, strToU8(isWholeFile(name) ? text : `\ufeff${text}`)] as const,
  );
  return zipSync(Object.fromEntries(files));
}

/** The season's files among those that were chosen, and inside any zip among them. */
export function unpack(
  chosen: readonly (readonly [name: string, bytes: Uint8Array])[],
  problems: Problem[],
): Sent {
  const fits = (where: string, size: number): boolean => {
    const cause = `This is over ${MOST_FILE_BYTES / 1e6} MB, too large to be part of a season.`;
    if (size > MOST_FILE_BYTES) problems.push({ where, cause });
    return size <= MOST_FILE_BYTES;
  };
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean =>
    (/\.[ct]sv$/i.test(name) || isWholeFile(name)) && fits(name, originalSize);
  const all = chosen.flatMap(([where, bytes]): [string, Uint8Array][] => {
    if (!/\.zip$/i.test(where)) return fits(where, bytes.length) ? [[where, bytes]] : [];
    try {
      return Object.entries(unzipSync(bytes, { filter }));
    } catch {
      problems.push({
        where,
        cause: 'This zip cannot be opened. Unpack it, and choose its files.',
      });
      return [];
    }
  });
  const read = (name: string): string | null => {
    const [, bytes = new Uint8Array()] = all.find(([it]) => it === name) ?? [];
    return decodeText(name, bytes, TextDecoder, problems);
  };
  const names = all.map(([name]) => name);
  return gatherFiles('', names, read, problems);
}
