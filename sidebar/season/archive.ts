import { strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { seasonTables, type SeasonRecord } from '../../src/season/write-season';
import type { Problem } from '../../src/input/problem';
import { decodeText } from '../../src/season/decode';
import { guarded, MOST_FILE_BYTES, WHOLE_FILE, type Sent } from '../../src/season/files';
import { gatherFiles, isWholeFile } from '../../src/season/gather-files';

/** The text of each file, by its name. */
export function seasonTexts(record: SeasonRecord): Record<string, string> {
  const tables = Object.fromEntries(
    Object.entries(seasonTables(record)).map(([file, table]) => [
      `${file}.csv`,
      `${Papa.unparse(table.map((line) => line.map((it) => (typeof it === 'string' ? guarded(it) : it))))}\r\n`,
    ]),
  );
  return { [WHOLE_FILE]: record.whole, ...tables };
}

/** Without the byte order mark, Excel would not read the CSV files as UTF-8. */
export function zipOf(texts: Readonly<Record<string, string>>): Uint8Array {
  return zipSync(
    Object.fromEntries(
      Object.entries(texts).map(([name, text]) => [
        name,
        strToU8(isWholeFile(name) ? text : `\ufeff${text}`),
      ]),
    ),
  );
}

/** The season's files among those that were chosen, and inside any zip among them. */
export function unpack(
  chosen: readonly (readonly [name: string, bytes: Uint8Array])[],
  problems: Problem[],
): Sent {
  const fits = (where: string, size: number): boolean => {
    if (size > MOST_FILE_BYTES)
      problems.push({
        where,
        cause: `This is over ${MOST_FILE_BYTES / 1e6} MB, too large to be part of a season.`,
      });
    return size <= MOST_FILE_BYTES;
  };
  const all = chosen.flatMap(([where, bytes]): [string, Uint8Array][] => {
    if (!/\.zip$/i.test(where)) return fits(where, bytes.length) ? [[where, bytes]] : [];
    try {
      return Object.entries(
        unzipSync(bytes, {
          filter: (it) =>
            (/\.[ct]sv$/i.test(it.name) || isWholeFile(it.name)) && fits(it.name, it.originalSize),
        }),
      );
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
  return gatherFiles(
    '',
    all.map(([name]) => name),
    read,
    problems,
  );
}
