// Season.json: all that is public of a league, to be believed and not played again.

import * as v from 'valibot';
import { addressIn } from '../input/addresses';
import { asciiJson } from '../input/data';
import type { Problem } from '../input/problem';
import { digest } from '../league/journal/receipts';
import { FORMAT, newerFormatText } from '../league/journal/stored';
import { PICTURES } from '../league/setup/look';
import { many, record } from '../league/setup/schema';
import { WHOLE_FILE, type WholeFile } from './files';
import { fromEarlierExport } from './upgrade';

const MARK = 'Hive War season';

/** What a tab's row holds, by header. */
const ROWS = many(v.record(v.string(), v.union([v.string(), v.number()])));

const WHOLE_SEASON = record({
  /** As the Journal stores them. Before the first reveal, the last is the typed set-up. */
  entries: many(v.unknown()),
  /** As the script stores them. */
  properties: many(record({ kind: v.string(), which: v.string(), value: v.unknown() })),
  results: ROWS,
  /** In the order of the factions. */
  factionTabs: many(ROWS),
  battle: v.unknown(),
  /** Left out by a league that tells none. */
  stories: v.optional(ROWS),
  pictures: v.optional(PICTURES),
  /** The time zone of its deadlines. Earlier releases left it out. */
  zone: v.optional(v.string()),
});
export type WholeSeason = v.InferOutput<typeof WHOLE_SEASON>;

const ENVELOPE = v.looseObject({ file: v.literal(MARK), format: v.number() });

export function withoutAddresses<T>(value: T): T | string {
  if (typeof value !== 'string' || !value.includes('@') || /^https?:\/\/\S+$/i.test(value))
    return value;
  return value.replace(/\S+/g, (word) => (addressIn(word) ? '(address removed)' : word));
}

/** Of the content and not of the text, so that other line ends or indents do no harm. */
const digestOf = (format: number, season: unknown): string => digest(asciiJson([format, season]));

/** It is all ASCII, which every editor saves alike. */
export function wholeText(whole: WholeSeason): string {
  const season: unknown = JSON.parse(JSON.stringify(whole, (_, it) => withoutAddresses(it)));
  return `${asciiJson({ file: MARK, format: FORMAT, digest: digestOf(FORMAT, season), season })}\n`;
}

export const notBelieved = (where: string, why: string): Problem => ({
  where,
  cause: `${why} Export the season again, or leave out ${WHOLE_FILE} to have the CSV files played.`,
});

/** The season, or why it is not as Export wrote it. */
export function readWhole({ name, text }: WholeFile): WholeSeason | Problem {
  const { issues, output: data } = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (issues) return notBelieved(name, 'This file is cut short or damaged.');
  if (!v.is(ENVELOPE, data)) return notBelieved(name, 'This is not a file that Export wrote.');
  if (data.format > FORMAT) return { where: name, cause: newerFormatText(data.format) };
  const { success, output } = v.safeParse(WHOLE_SEASON, data.season);
  return success && data.digest === digestOf(data.format, data.season)
    ? fromEarlierExport(output, data.format)
    : notBelieved(name, 'This file has been edited since it was exported.');
}
