import type { Host, User } from '../../host';
import { mapArea } from '../../host/workbook/area';
import { runsOf } from '../../input/lists';
import { describeProblem, type Problem } from '../../input/problem';
import { Refused } from '../../input/refused';
import { textOf } from '../../input/row';
import { findHeader, required, tabGrid } from '../../input/table';
import { ask } from '../ask';

type TypedCells = Readonly<Record<string, string | number>>;

/** A row to type, and the place in the season's files that it comes from. */
export interface TypedLine {
  readonly where: string;
  readonly cells: TypedCells;
}

export interface SheetRow {
  /** As the sheet counts, from 1. */
  readonly number: number;
  text(header: string): string;
}

/** People at the spreadsheet. It remembers what it typed where, to trace the add-on's complaints. */
export class Typist {
  readonly leagueMaster: User;
  readonly warnings: Problem[] = [];
  /** While it is set, nobody will look at the verdicts, so no edit trigger need run. */
  unseen = false;
  private readonly sources = new Map<string, string>();

  constructor(readonly host: Host) {
    this.leagueMaster = host.as(host.owner);
  }

  /** The rows below a tab's header, down to the last that has anything in these columns. */
  rows(tab: string, headers: readonly string[]): SheetRow[] {
    return this.table(tab, headers).rows;
  }

  /** Types over these rows. All entries have the same columns. */
  fill(
    tab: string,
    entries: readonly (TypedLine & { row: number })[],
    user = this.leagueMaster,
  ): void {
    const headers = Object.keys(entries[0]?.cells ?? {});
    if (headers.length === 0) return;
    const { columnOf } = this.table(tab, headers);
    const cellAt = (row: number, column: number): string | number => {
      const header = headers.find((it) => columnOf(it) === column) ?? '';
      const cell = entries.find((it) => it.row === row)?.cells[header] ?? '';
      // The apostrophe keeps a name such as "May 4" or "=)" from becoming a date or a formula.
      return cell && typeof cell === 'string' ? `'${cell}` : cell;
    };
    for (const [row, bottom] of runsOf(entries.map((it) => it.row))) {
      for (const [column, right] of runsOf(headers.map(columnOf))) {
        const area = { row, column, rows: bottom - row + 1, columns: right - column + 1 };
        const run = user.paste(tab, row, column + 1, mapArea(area, cellAt), {
          unseen: this.unseen,
        });
        if (run?.error) throw run.error;
      }
    }
    for (const { row, where } of entries) this.sources.set(`${tab}!${row}`, where);
  }

  /** Types below the last row that has anything in the entries' columns or in `also`. */
  append(
    tab: string,
    entries: readonly TypedLine[],
    user = this.leagueMaster,
    also: string[] = [],
  ): void {
    if (!entries[0]) return;
    const { firstRow, rows } = this.table(tab, [...Object.keys(entries[0].cells), ...also]);
    const first = firstRow + rows.length;
    const placed = entries.map((entry, index) => ({ ...entry, row: first + index }));
    this.fill(tab, placed, user);
  }

  /** Types from the first row down, and empties these columns in any rows left over. */
  replace<T>(tab: string, items: readonly T[], lineOf: (item: T) => TypedLine): void {
    const entries = items.map(lineOf);
    if (!entries[0]) return;
    const headers = Object.keys(entries[0].cells);
    const { firstRow, rows } = this.table(tab, headers);
    const blank = { where: tab, cells: Object.fromEntries(headers.map((it) => [it, ''])) };
    const length = Math.max(rows.length, entries.length);
    this.fill(
      tab,
      Array.from({ length }, (_, i) => ({ ...(entries[i] ?? blank), row: firstRow + i })),
    );
  }

  /** Asks the add-on, and halts if it refuses. `where` stands for any complaint that names no cell. */
  ask<Value>(call: string, args: object, where: string, user = this.leagueMaster): Value {
    try {
      return ask<Value>(user, call, args, { history: false }).value;
    } catch (error) {
      throw error instanceof Refused ? new Refused(this.traced(error.problems, where)) : error;
    }
  }

  /** Each problem at the row of the season's files that its cell was typed from. */
  traced(problems: readonly Problem[], otherwise: string): Problem[] {
    return problems.map((it) => {
      const [, tab, row] = /^(.+)![A-Z]+(\d+)$/.exec(it.where) ?? [];
      const cause = row ? it.cause : describeProblem(it);
      return { ...it, where: this.sources.get(`${tab}!${row}`) ?? otherwise, cause };
    });
  }

  /** Set up league, which halts if it leaves anything to be put right. */
  setUp(where: string): void {
    const problems = this.ask<Problem[]>('setUpLeague', {}, where);
    if (problems.length > 0) throw new Refused(this.traced(problems, where));
  }

  private table(
    tab: string,
    headers: readonly string[],
  ): { firstRow: number; rows: SheetRow[]; columnOf: (header: string) => number } {
    const cells = this.host
      .values(tab)
      .map((row) => row.map((cell) => (typeof cell === 'object' ? JSON.stringify(cell) : cell)));
    const { row: headerRow, found } = findHeader(tabGrid(tab, cells), required(...headers));
    const columnOf = (header: string): number => {
      const column = found.get(header)?.[0];
      if (column === undefined) throw new Error(`The ${tab} tab has no column ${header}.`);
      return column;
    };
    const firstRow = headerRow + 2;
    const rows = cells.slice(headerRow + 1).map((row, index) => ({
      number: firstRow + index,
      text: (header: string) => textOf(row[columnOf(header)]),
    }));
    while (rows.length > 0 && !headers.some((header) => rows.at(-1)?.text(header))) rows.pop();
    return { firstRow, rows, columnOf };
  }
}
