import { runsOf } from '../input/lists';
import { textOf, type Cell } from '../input/row';
import { isEmptyCell, type Grid } from '../input/table';
import { knownOf, learn, maxColumns, maxRows } from './facts';
import type { Change, Sheet, Value } from './tab';

/** TRUE and FALSE, in the languages that Sheets has its own words for. */
const BOOLEANS = (
  'true false wahr falsch vrai faux verdadero verdadeiro vero falso waar onwaar prawda fałsz ' +
  'sant falskt sand falsk sann usann tosi epätosi pravda nepravda igaz hamis истина ложь ' +
  'істина хибність doğru yanliş yanlış benar salah'
).split(' ');

/** Sheets reads a written string as if it were typed, unless an apostrophe comes first. */
export function asText(value: Value): Value {
  if (typeof value === 'number' || value === '') return value;
  // Anything with a digit may be a date.
  const risky =
    !/^\p{L}/u.test(value) || /\d/.test(value) || BOOLEANS.includes(value.toLowerCase());
  return risky ? `'${value}` : value;
}

const SPARE_ROWS = 200;

/** Rows and columns that a sheet has at least, so that it need not be asked. */
export interface Extent {
  readonly rows: number;
  readonly columns: number;
}

const UNKNOWN: Extent = { rows: 0, columns: 0 };

export const extentOf = ({ cells }: Grid): Extent => ({
  rows: cells.length,
  columns: cells[0]?.length ?? 0,
});

/** Rows go in above the last, which stays empty, so that formats and protections stretch over them. */
export function makeRoom(sheet: Sheet, rows: number, columns: number, has = UNKNOWN): void {
  if (rows > has.rows && rows >= maxRows(sheet)) {
    const most = maxRows(sheet);
    // Google may refuse new rows while a filter hides some.
    sheet.getFilter()?.remove();
    const lastIsFree = most > 1 && sheet.getLastRow() < most;
    sheet.insertRowsAfter(lastIsFree ? most - 1 : most, rows - most + SPARE_ROWS);
    learn(sheet, { rows: rows + SPARE_ROWS });
  }
  if (columns > has.columns && columns > maxColumns(sheet)) {
    sheet.insertColumnsAfter(maxColumns(sheet), columns - maxColumns(sheet));
    learn(sheet, { columns });
  }
}

/** One write. The row and the column count from 0. */
export function writeBlock(
  sheet: Sheet,
  row: number,
  column: number,
  block: readonly (readonly Value[])[],
  has = UNKNOWN,
  check?: (range: GoogleAppsScript.Spreadsheet.Range) => void,
): void {
  const width = block.reduce((most, line) => Math.max(most, line.length), 0);
  if (width === 0) return;

  const values = block.map((line) =>
    Array.from({ length: width }, (_, i) => asText(line[i] ?? '')),
  );
  const [rows, columns] = [row + block.length, column + width];
  function write(): void {
    const range = sheet.getRange(row + 1, column + 1, block.length, width);
    check?.(range);
    range.setValues(values);
  }
  makeRoom(sheet, rows, columns, {
    ...has,
    rows: Math.max(has.rows, (knownOf(sheet).rowsBefore ?? 0) - 1),
  });
  try {
    write();
  } catch {
    // Someone may have deleted rows or columns since the sheet was measured.
    learn(sheet, { rows: undefined, columns: undefined });
    makeRoom(sheet, rows, columns);
    write();
  }
}

interface Block {
  readonly top: number;
  bottom: number;
  readonly left: number;
  readonly right: number;
}

/** Blocks that cover these cells and no others. */
function exactBlocks(changes: readonly Change[]): Block[] {
  const columnsByRow = new Map<number, number[]>();
  for (const { row, column } of [...changes].sort((a, b) => a.row - b.row)) {
    columnsByRow.set(row, [...(columnsByRow.get(row) ?? []), column]);
  }
  const blocks: Block[] = [];
  for (const [row, columns] of columnsByRow) {
    for (const [left, right] of runsOf(columns)) {
      const above = blocks.find(
        (it) => it.bottom === row - 1 && it.left === left && it.right === right,
      );
      if (above) above.bottom = row;
      else blocks.push({ top: row, bottom: row, left, right });
    }
  }
  return blocks;
}

/** The one block around these cells, if there are any. */
function around(changes: readonly Change[]): Block[] {
  const ends = (all: number[]): [number, number] =>
    all.reduce(([least, most], it) => [Math.min(least, it), Math.max(most, it)], [Infinity, 0]);
  const [top, bottom] = ends(changes.map(({ row }) => row));
  const [left, right] = ends(changes.map(({ column }) => column));
  return changes.length > 0 ? [{ top, bottom, left, right }] : [];
}

function requireEmpty(sheet: Sheet, { top, bottom }: Block, columns: number): void {
  const rows = Math.min(bottom + 1, maxRows(sheet)) - top;
  const cells: Cell[][] = rows > 0 ? sheet.getSheetValues(top + 1, 1, rows, columns) : [];
  if (!cells.flat().every(isEmptyCell))
    throw new Error('Someone has typed below the last row since it was read.');
}

const valueOf = (cell: Cell | undefined): Value =>
  typeof cell === 'number' || typeof cell === 'string' ? cell : textOf(cell);

/**
 * Writes what differs from the grid, from left to right. Neighbouring drawn columns go in one
 * write. A typed cell is written only if it is itself changed, as someone may be typing beside it.
 */
export function writeChanges(sheet: Sheet, grid: Grid, changes: readonly Change[]): void {
  const old = (row: number, column: number): Value => valueOf(grid.cells[row]?.[column]);
  const differs = ({ row, column, value }: Change): boolean => old(row, column) !== value;
  // The grid of an empty sheet has one cell.
  const end = grid.cells.length === 1 && grid.cells[0]?.every(isEmptyCell) ? 0 : grid.cells.length;
  const below = changes.filter(({ row }) => row >= end);
  // A new row is known by its first cells, so those go in one write, and before the rest.
  const [[, known = -1] = []] = runsOf(below.map(({ column }) => column));
  const isFirst = ({ row, column }: Change): boolean => row >= end && column <= known;
  const [drawn = [], typed = []] = [false, true].map((kind) =>
    changes.filter((it) => it.typed === kind && !isFirst(it)),
  );
  const changed = drawn.filter(differs);
  const drawnBlocks = runsOf(drawn.map(({ column }) => column)).flatMap(([left, right]) =>
    around(changed.filter(({ column }) => column >= left && column <= right)).map((it) => ({
      ...it,
      left,
      right,
    })),
  );
  const typedBlocks = exactBlocks(typed).filter(({ top, bottom, left, right }) =>
    typed.some(
      (it) =>
        it.row >= top && it.row <= bottom && it.column >= left && it.column <= right && differs(it),
    ),
  );
  const wanted = new Map(changes.map(({ row, column, value }) => [`${row},${column}`, value]));
  const span = (first: number, last: number): number[] =>
    Array.from({ length: last - first + 1 }, (_, i) => first + i);
  function write({ top, bottom, left, right }: Block): void {
    const block = span(top, bottom).map((row) =>
      span(left, right).map((column) => wanted.get(`${row},${column}`) ?? old(row, column)),
    );
    writeBlock(sheet, top, left, block, extentOf(grid));
  }
  const rest = [...drawnBlocks, ...typedBlocks].sort((a, b) => a.left - b.left);
  rest.filter(({ bottom }) => bottom < end).forEach(write);
  const later = rest.filter(({ bottom }) => bottom >= end);
  for (const first of around(below.filter((it) => isFirst(it) && differs(it)))) {
    if (below.some(({ yielding }) => yielding)) requireEmpty(sheet, first, extentOf(grid).columns);
    write(first);
    if (later.length > 0) SpreadsheetApp.flush();
  }
  later.forEach(write);
}
