import { bytesToHex } from '@noble/hashes/utils.js';
import { memoised } from '../../input/data';
import type { LocalDate } from '../../input/dates';
import type { Problem } from '../../input/problem';
import { textOf, type Row } from '../../input/row';
import { findHeader, readTable, type Grid, type Table } from '../../input/table';
import { Names, tidy } from '../../input/text';
import type { Entry } from '../../league/journal/entries';
import { historyOf } from '../../league/journal/history';
import { digest } from '../../league/journal/receipts';
import {
  FORMAT,
  joined,
  loaded,
  newerFormatText,
  registerOf,
  storedForm,
} from '../../league/journal/stored';
import { upgraded } from '../../league/journal/upgrade';
import type { Register } from '../../league/setup/names';
import { Misshapen } from '../../league/setup/schema';
import { entryLines, eventName } from '../../league/text/entry-text';
import { Reversal } from '../replaced-names';
import type { Change, Tab, TabColumn, Value } from '../tab';
import type { Workbook } from '../workbook';

/** A cell holds 50,000, but only 32,767 once the sheet is downloaded for Excel. */
const CELL_CHARS = 32_000;
const DATA = Array.from({ length: 16 }, (_, index) => `Data ${index + 1}` as const);

const FACTS = [
  {
    header: 'No.',
    width: 100,
    note: 'The whole league is worked out from these rows. Never edit or delete one.',
  },
  { header: 'When', width: 100, note: "In the spreadsheet's time zone." },
  { header: 'Cycle', width: 100, note: 'The cycle that the event belongs to.' },
  { header: 'Event', width: 100, note: 'What kind of event it was.' },
  { header: 'What happened', width: 620, note: 'In plain words.' },
  { header: 'Format', width: 100, note: 'The version of the format in which the row is stored.' },
  {
    header: 'Sheet',
    width: 100,
    clipped: true,
    note: 'The spreadsheet that wrote it, so that a copy knows that it is one.',
  },
] as const;

const COLUMNS = [
  ...FACTS,
  {
    header: 'Hash',
    width: 100,
    clipped: true,
    note: 'Covers this row and all before it, so that an edit is noticed.',
  },
  ...DATA.map((header) => ({
    header,
    width: 100,
    clipped: true,
    note: 'The outcome, for the add-on to read.',
  })),
] as const satisfies readonly TabColumn[];
type Header = (typeof COLUMNS)[number]['header'];

export const JOURNAL: Tab<Header> = { key: 'journal', title: 'Journal', columns: COLUMNS };

export interface Journal {
  readonly entries: readonly Entry[];
  /** One for each entry. */
  readonly hashes: readonly string[];
  /** The spreadsheet that wrote the last row; null if there is none. */
  readonly writtenIn: string | null;
  /** The place of each column, counted from 0. */
  readonly columns: ReadonlyMap<Header, number>;
  /** The changes that take a Find and replace out of the tab again. The entries are read without it. */
  readonly repairs: readonly Change[];
  readonly reversal?: Reversal;
}

export const NO_JOURNAL: Journal = {
  entries: [],
  hashes: [],
  writtenIn: null,
  columns: new Map(),
  repairs: [],
};

export const headOf = ({ hashes }: Journal): string => hashes[hashes.length - 1] ?? '';

/** Google's own SHA-256, because every run checks the whole Journal and ours would start cold. */
export const sha256 = memoised((text: string) => {
  const { DigestAlgorithm, Charset } = Utilities;
  return bytesToHex(
    new Uint8Array(Utilities.computeDigest(DigestAlgorithm.SHA_256, text, Charset.UTF_8)),
  );
});

/** Of all that the tab holds. Once its rows have been checked, this stands for them. */
export const digestOfTab = ({ cells }: Grid): string =>
  sha256(cells.map((line) => line.join('\0').replace(/\0+$/, '')).join('\n'));

const hashedText = (previous: string, facts: readonly Value[], data: string): string =>
  [previous, ...facts.map((fact) => tidy(String(fact))), data].join('\n');

const MEND =
  'Use Edit → Undo, or restore an earlier version under File → Version history. Do not delete rows: the season is stored in them.';

const HEADERS = COLUMNS.map(({ header }) => header);
const HASHED = [...FACTS.map(({ header }) => header), 'Hash'] as const;

/** A row's facts, its hash and its JSON. */
const textsOf = (row: Row<Header>): string[] => [
  ...HASHED.map((header) =>
    String(typeof row.cell(header) === 'string' ? row.cell(header) : row.text(header)),
  ),
  DATA.map((header) => String(row.cell(header))).join(''),
];

function isAsWritten(texts: readonly string[], previous: string): boolean {
  const [hash, json = ''] = texts.slice(FACTS.length);
  return hash === sha256(hashedText(previous, texts.slice(0, FACTS.length), json));
}

/** The changes that write a row as it was. */
function repairsOf(row: Row<Header>, table: Table<Header>, texts: readonly string[]): Change[] {
  const values = [...texts.slice(0, -1), ...cellsOf(texts[HASHED.length] ?? '')];
  return [...table.columns].map(([header, column]) => {
    const [cell, value = ''] = [row.cell(header), values[HEADERS.indexOf(header)]];
    return {
      row: row.number - 1,
      column,
      value: typeof cell === 'number' ? cell : value,
      typed: false,
    };
  });
}

/** The grid with its header as it was written. The hashes show whether that fits the rows. */
function withHeader(grid: Grid, reversal: () => Reversal, repairs: Change[]): Grid {
  const { row, found } = findHeader(grid, COLUMNS);
  if (found.size === COLUMNS.length) return grid;
  if (found.size === 0)
    return grid.cells[0]?.[0] === 1
      ? {
          ...grid,
          cells: [HEADERS, ...grid.cells],
          where: (at, column) => grid.where(at - 1, column),
        }
      : grid;
  const headers = new Names(HEADERS);
  const restored = (grid.cells[row] ?? []).map((cell, column) => {
    const text = textOf(cell);
    const [guess = ''] = reversal().restore([text], ([it = '']) => !!headers.find(it)) ?? [];
    const value = headers.find(text) ? undefined : headers.find(guess);
    if (value) repairs.push({ row, column, value, typed: false });
    return value ?? cell;
  });
  return { ...grid, cells: grid.cells.map((line, at) => (at === row ? restored : line)) };
}

/**
 * Null, with the first fault, unless every row is as it was written, or is proved to have been
 * changed only by Find and replace of one of these `names`. A tab that is `vouched` for is known to be as written.
 */
export function readJournal(
  grid: Grid,
  problems: Problem[],
  names: () => Register = () => [],
  vouched = false,
): Journal | null {
  const fail = (where: string, cause: string): null => (problems.push({ where, cause }), null);
  let made: Reversal | undefined;
  const reversal = (): Reversal =>
    (made ??= new Reversal(grid.cells.map((line) => line.join('')).join('\n'), names()));
  const repairs: Change[] = [];
  const table = readTable<Header>(withHeader(grid, reversal, repairs), COLUMNS, problems);
  if (!table) return null;
  const newer = table.rows.find((row) => Number(row.text('Format')) > FORMAT);
  if (newer) return fail(newer.where('Format'), newerFormatText(newer.text('Format')));
  const rows = [...table.rows].sort((a, b) => Number(a.text('No.')) - Number(b.text('No.')));
  const stored: { format: number; data: unknown }[] = [];
  const hashes: string[] = [];
  let writtenIn: string | null = null;
  for (const row of rows) {
    const [number, previous] = [hashes.length + 1, hashes[hashes.length - 1] ?? ''];
    if (row.text('No.') !== String(number))
      return fail(
        row.where('No.'),
        `Entry ${number} should come here, but this is ${row.text('No.') || 'no entry'}. ${MEND}`,
      );
    const found = textsOf(row);
    // Without its header row the tab is a row shorter than the table, and nothing may be written by it.
    const texts =
      vouched || isAsWritten(found, previous)
        ? found
        : table.grid.cells.length === grid.cells.length &&
          reversal().restore(found, (it) => isAsWritten(it, previous));
    if (!texts)
      return fail(
        row.where('No.'),
        `Entry ${number} has been edited since it was written, perhaps by Find and replace on all sheets. ${MEND}`,
      );
    if (texts !== found) repairs.push(...repairsOf(row, table, texts));
    const [format, sheet = '', hash = '', json = ''] = texts.slice(-4);
    stored.push({ format: Number(format), data: JSON.parse(json) });
    hashes.push(hash);
    writtenIn = sheet;
  }
  try {
    const entries = loaded(upgraded(stored));
    return { entries, hashes, writtenIn, columns: table.columns, repairs, reversal: made };
  } catch (error) {
    if (!(error instanceof Misshapen)) throw error;
    const where = rows[Number(error.path[0])]?.where('Data 1') ?? grid.name;
    return fail(where, `This entry cannot be read: ${error.message}. ${MEND}`);
  }
}

/** No cell can then end in half a character. */
const jsonOf = (entry: unknown): string =>
  JSON.stringify(entry).replace(
    /[\u2028\u2029\ud800-\udfff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16)}`,
  );

/** Split so that no cell starts or ends with a space. */
function cellsOf(json: string): string[] {
  const cells: string[] = [];
  for (let start = 0; start < json.length;) {
    let end = start + CELL_CHARS;
    while (json[end] === ' ' || json[end - 1] === ' ') end--;
    cells.push(json.slice(start, end));
    start = end;
  }
  return cells;
}

export function fitInJournal(entries: readonly Entry[], names: Register): boolean {
  return storedForm(entries, names).every((it) => cellsOf(jsonOf(it)).length <= DATA.length);
}

const cycleAfter = (entries: readonly Entry[]): number =>
  historyOf(entries).standing.filter(({ entry }) => entry.kind === 'closed').length + 1;

export interface Stamp {
  readonly when: LocalDate;
  readonly sheetId: string;
  readonly remote?: boolean;
}

/** The one write that commits a step. */
export function appendToJournal(
  book: Workbook,
  journal: Journal,
  entries: readonly Entry[],
  stamp: Stamp,
): Journal {
  const hashes = [...journal.hashes];
  const all = joined(journal.entries, entries);
  const stored = storedForm(entries, registerOf(all));
  const rows = entries.map((entry, index) => {
    const door = stamp.remote && !entry.inboxId ? ["By the League Master's link"] : [];
    const text = [...door, ...entryLines(entry)]
      .join('\n')
      .slice(0, CELL_CHARS)
      .replace(/[\ud800-\udbff]$/, '');
    const cycle =
      'cycle' in entry ? entry.cycle : cycleAfter(all.slice(0, journal.entries.length + index));
    const facts = [
      hashes.length + 1,
      stamp.when,
      cycle,
      eventName(entry),
      text,
      FORMAT,
      stamp.sheetId,
    ];
    const data = cellsOf(jsonOf(stored[index]));
    const hash = digest(hashedText(hashes[hashes.length - 1] ?? '', facts, data.join('')));
    hashes.push(hash);
    const values = [...facts, hash, ...data];
    const row: Value[] = [];
    COLUMNS.forEach(
      ({ header }, at) => (row[journal.columns.get(header) ?? at] = values[at] ?? ''),
    );
    return row;
  });
  // A new row may name the old name again, after which the replacement could not be worked out.
  book.change(JOURNAL.key, journal.repairs);
  book.append(JOURNAL.key, rows);
  return {
    ...journal,
    entries: all,
    hashes,
    writtenIn: stamp.sheetId,
    repairs: [],
  };
}

const SCRIPT_MARK = /^Kept by script (\d+)$/;

/** A script that takes a league over leaves its number after the headers, since scripts share nothing but cells. */
export function scriptMarkOn(grid: Grid | undefined): number | null {
  const headers = grid?.cells[findHeader(grid, COLUMNS).row] ?? [];
  return Number(headers.flatMap((it) => SCRIPT_MARK.exec(textOf(it))?.[1] ?? [])[0]) || null;
}

export function markScript(book: Workbook, mark: number): void {
  const grid = book.grid(JOURNAL.key);
  const header = grid && findHeader(grid, COLUMNS);
  if (!header?.found.size) return;
  const headers = grid?.cells[header.row] ?? [];
  const marked = headers.findIndex((it) => SCRIPT_MARK.test(textOf(it)));
  const [row, column] = [header.row, marked < 0 ? headers.length : marked];
  book.change(JOURNAL.key, [{ row, column, value: `Kept by script ${mark}`, typed: true }]);
}
