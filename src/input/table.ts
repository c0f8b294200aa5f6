import { columnLetter, type Problem } from './problem';
import { Row, textOf, type Cell } from './row';
import { fold, listed, Names } from './text';

/** A tab or a file, as rows of cells. */
export interface Grid {
  readonly name: string;
  readonly cells: readonly (readonly Cell[])[];
  /** Names a cell for people; the row and the column count from 0. */
  where(row: number, column: number): string;
  /** What to do if the whole header row is gone. */
  readonly headerAdvice?: string;
}

/** An unticked checkbox is no content. */
export const isEmptyCell = (cell: Cell | undefined): boolean =>
  cell === false || textOf(cell) === '';

/**
 * A tab ends at its last row with content, though checkboxes may run on to the foot of the sheet.
 * The name may be a function, for a tab that is asked for it only when a message needs it.
 */
export function tabGrid(name: string | (() => string), cells: Grid['cells']): Grid {
  const named = typeof name === 'string' ? (): string => name : name;
  let end = cells.length;
  while (end > 1 && cells[end - 1]?.every(isEmptyCell)) end--;
  return {
    get name(): string {
      return named();
    },
    cells: cells.slice(0, end),
    where: (row, column) => `${named()}!${columnLetter(column)}${row + 1}`,
    headerAdvice:
      'If the header row was deleted, use Edit → Undo. Repair puts it back too, unless columns were moved or added.',
  };
}

export function fileGrid(name: string, cells: Grid['cells']): Grid {
  return { name, cells, where: (row) => `${name}, row ${row + 1}` };
}

export interface Column<H extends string = string> {
  readonly header: H;
  readonly aliases?: readonly string[];
  /** A table without it still reads, with the cells empty. */
  readonly optional?: boolean;
}

export interface Table<H extends string = string> {
  readonly grid: Grid;
  /** Counted from 0, like the indexes in `columns`. */
  readonly headerRow: number;
  readonly columns: ReadonlyMap<H, number>;
  /** The rows below the header that have something in a known column. */
  readonly rows: readonly Row<H>[];
}

const HEADER_SEARCH_ROWS = 50;

function columnsIn<H extends string>(
  cells: readonly Cell[],
  columns: readonly Column<H>[],
): Map<H, number[]> {
  const folded = cells.map((cell) => fold(textOf(cell)));
  const found = new Map<H, number[]>();
  for (const { header, aliases = [] } of columns) {
    const spelling = [header, ...aliases].map(fold).find((name) => folded.includes(name));
    if (spelling === undefined) continue;
    found.set(
      header,
      [...folded.keys()].filter((index) => folded[index] === spelling),
    );
  }
  return found;
}

/** The row that names the most columns, so that titles and notes above it do no harm. */
export function findHeader<H extends string>(
  grid: Grid,
  columns: readonly Column<H>[],
): { row: number; found: Map<H, number[]> } {
  let best = { row: 0, found: new Map<H, number[]>() };
  for (const [row, cells] of grid.cells.slice(0, HEADER_SEARCH_ROWS).entries()) {
    const found = columnsIn(cells, columns);
    if (found.size > best.found.size) best = { row, found };
    if (found.size === columns.length) break;
  }
  return best;
}

const TOTAL = /^((grand |sub-?)?totals?|sum)( rp| vp)?:?$/i;

/** A row of sums under a table has its label, and otherwise only numbers. */
function isTotal(cells: readonly Cell[], columns: readonly number[]): boolean {
  let label: Cell | undefined;
  return (
    columns.every((at) => {
      const cell = cells[at];
      if (typeof cell === 'string' && TOTAL.test(cell.trim())) label ??= cell;
      return cell === label || isEmptyCell(cell) || /^[\d.,-]+$/.test(textOf(cell));
    }) && label !== undefined
  );
}

/** Finds the columns by their headers, in any order. Gives null if it cannot be sure of them. */
export function readTable<H extends string>(
  grid: Grid,
  columns: readonly Column<H>[],
  problems: Problem[],
): Table<H> | null {
  const { row: headerRow, found } = findHeader(grid, columns);
  const before = problems.length;
  const missing = columns.filter(({ header, optional }) => !optional && !found.has(header));
  if (missing.length > 0) {
    const headers = missing.map(({ header }) => header);
    const typed = new Names((grid.cells[headerRow] ?? []).map(textOf).filter(Boolean));
    const near = headers
      .map((header) => typed.nearest(header))
      .find((it) => it && !found.has(it as H));
    const advice = found.size === 0 && typed.all.length > 0 && grid.headerAdvice;
    const hint = advice || (near && `Is it the one headed "${near}"?`);
    const cause = `No column is headed ${listed(headers, 'or')}.${hint ? ` ${hint}` : ''}`;
    problems.push({ where: grid.where(headerRow, 0), cause });
  }
  const indexes = new Map<H, number>();
  for (const [header, [first = 0, second]] of found) {
    indexes.set(header, first);
    if (second === undefined) continue;
    const cause = `Two columns are headed ${header}. Rename or remove one.`;
    problems.push({ where: grid.where(headerRow, second), cause });
  }
  if (problems.length > before) return null;

  const rows: Row<H>[] = [];
  const known = [...indexes.values()];
  const headerCells = grid.cells[headerRow] ?? [];
  for (let index = headerRow + 1; index < grid.cells.length; index++) {
    const cells = grid.cells[index] ?? [];
    if (known.every((at) => isEmptyCell(cells[at])) || isTotal(cells, known)) continue;
    // A pasted block may bring its header again.
    if (known.every((at) => cells[at] === headerCells[at])) continue;
    rows.push(
      new Row<H>(
        index + 1,
        (header) => cells[indexes.get(header) ?? -1] ?? '',
        (header) => grid.where(index, indexes.get(header) ?? 0),
        problems,
      ),
    );
  }
  return { grid, headerRow, columns: indexes, rows };
}

/** None, if there are more than `most`. */
export function rowsUpTo<H extends string>(
  grid: Grid,
  columns: readonly Column<H>[],
  most: number,
  problems: Problem[],
): readonly Row<H>[] {
  const rows = readTable(grid, columns, problems)?.rows ?? [];
  if (rows.length <= most) return rows;
  problems.push({ where: grid.name, cause: `At most ${most} rows fit; there are ${rows.length}.` });
  return [];
}

/** A header that is sorted with its rows leaves some above it, where they would pass for a title. */
export function rowAboveHeader<H extends string>(
  { grid, headerRow, columns }: Table<H>,
  header: H,
  isEntry: (text: string) => boolean,
): Problem[] {
  const column = columns.get(header) ?? -1;
  const textAt = (line: readonly Cell[]): string => textOf(line[column]);
  const isFilled = (line: readonly Cell[]): boolean =>
    [...columns.values()].filter((at) => textOf(line[at]) !== '').length > 1;
  const row = grid.cells
    .slice(0, headerRow)
    .findIndex((line) => isFilled(line) && isEntry(textAt(line)));
  const cause = `This row is above the headers, where it does not count. Undo the sort or the move, or drag row ${headerRow + 1} back above it.`;
  return row < 0 ? [] : [{ where: grid.where(row, column), cause }];
}

/** The rows whose name in this column is sound and not a repeat of an earlier one. */
export function namedRows<H extends string>(table: Table<H>, header: H): [string, Row<H>][] {
  const seen = new Map<string, number>();
  return table.rows.flatMap((row): [string, Row<H>][] => {
    const name = row.name(header);
    if (name === undefined) return [];
    const first = seen.get(fold(name));
    if (first !== undefined) {
      row.complain(header, `${name} is in row ${first} already. Each needs a name of its own.`);
      return [];
    }
    seen.set(fold(name), row.number);
    return [[name, row]];
  });
}

/** Without the rows that have nothing but in these columns, as when what was typed is cleared. */
export function typedOnly<H extends string>(table: Table<H>, drawn: readonly string[]): Table<H> {
  const typed = [...table.columns.keys()].filter((header) => !drawn.includes(header));
  return { ...table, rows: table.rows.filter((row) => typed.some((it) => row.text(it) !== '')) };
}

export const optional = <H extends string>(...headers: H[]): Column<H>[] =>
  headers.map((header) => ({ header, optional: true }));

export const required = <H extends string>(...headers: H[]): Column<H>[] =>
  headers.map((header) => ({ header }));
