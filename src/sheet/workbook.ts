import { memoised } from '../input/data';
import type { LocalDate } from '../input/dates';
import { runsOf } from '../input/lists';
import { Refused } from '../input/refused';
import type { Cell } from '../input/row';
import { tabGrid, type Grid } from '../input/table';
import { extentOf, writeBlock, writeChanges } from './cells';
import { forgetFacts, learn, maxColumns, maxRows, mergedAt, sheetIdOf, sheetNameOf } from './facts';
import type { Change, Sheet, SheetReader, Value } from './tab';

/** The id of the sheet that serves as each tab, by the tab's key. */
export type TabIds = readonly (readonly [key: string, id: number])[];

export interface Reading extends Pick<Grid, 'name' | 'cells'> {
  readonly key: string;
}

const NEW_SHEET_ROWS = 1000;
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;

/** A pasted date format turns 60 into a day in 1900. No league is that old, so it is the number again. */
function dateCell(time: LocalDate): Cell {
  if (time >= '1950') return { date: time.replace(' 00:00', '') };
  return Math.round((Date.parse(`${time.replace(' ', 'T')}Z`) - DAY_ZERO) / DAY_MS);
}

const MINUTE_MS = 60_000;

const clockIn = memoised((zone: string) =>
  memoised((minute: number) =>
    Utilities.formatDate(new Date(minute * MINUTE_MS), zone, 'yyyy-MM-dd HH:mm'),
  ),
);

const withCells = (grid: Grid, cells: Grid['cells']): Grid => tabGrid(() => grid.name, cells);

function withChanges(grid: Grid, changes: readonly Change[]): Grid {
  const cells = [...grid.cells];
  for (const { row, column, value } of changes) {
    if (cells[row]?.[column] === value) continue;
    while (cells.length <= row) cells.push([]);
    const line = [...(cells[row] ?? [])];
    while (line.length < column) line.push('');
    line[column] = value;
    cells[row] = line;
  }
  return withCells(grid, cells);
}

/** One call. The reference does not say what it does with an empty sheet. */
function valuesOn(sheet: Sheet): (Cell | Date)[][] {
  try {
    return sheet.getSheetValues(1, 1, -1, -1);
  } catch {
    return sheet.getDataRange().getValues();
  }
}

/** The spreadsheet as a Snapshot has it. It cannot be written; `assign` only says which sheet serves as a tab. */
export interface BookReader extends Pick<
  Workbook,
  | 'timeZone'
  | 'hasTimeZone'
  | 'revision'
  | 'localTime'
  | 'grid'
  | 'has'
  | 'ids'
  | 'keys'
  | 'wasRead'
  | 'supposing'
  | 'keepSheets'
  | 'readings'
  | 'assume'
> {
  readonly spreadsheet: Pick<
    GoogleAppsScript.Spreadsheet.Spreadsheet,
    'getOwner' | 'getEditors' | 'getSpreadsheetLocale'
  >;
  sheet(key: string): SheetReader | undefined;
  sheetWithId(id: number): SheetReader | undefined;
  allSheets(): readonly SheetReader[];
  keyOf(sheet: SheetReader): string | undefined;
  assign(key: string, sheet: SheetReader | null): void;
}

/** The sheets that an earlier reading of this run found, and the spreadsheet's zone. */
let kept: { readonly found: Map<number, Sheet | null>; readonly zone: string } | undefined;

/** The spreadsheet as one reading sees it: each tab is found by its id, and read at most once. */
export class Workbook {
  private readonly tabs: Map<string, number>;
  private found?: Map<number, Sheet | null>;
  private listed?: Sheet[];
  private readonly grids = new Map<string, Grid>();
  readonly timeZone: string;
  /** A spreadsheet that was converted from another format may have none, and then takes the script's. */
  readonly hasTimeZone: boolean;
  /** It goes up whenever what a tab reads as may have changed. */
  revision = 0;
  private unflushed = false;

  constructor(
    readonly spreadsheet: GoogleAppsScript.Spreadsheet.Spreadsheet,
    ids: TabIds,
  ) {
    const zone = kept?.zone || spreadsheet.getSpreadsheetTimeZone();
    this.hasTimeZone = !!zone;
    this.timeZone = zone || Session.getScriptTimeZone();
    this.tabs = new Map(ids);
    forgetFacts();
  }

  private sheetsFound(): Map<number, Sheet | null> {
    return (this.found ??= kept?.found ?? new Map());
  }

  /** Before a dialog: the reading after it need not find the sheets again. One that has gone by then fails when it is read. */
  keepSheets(): void {
    kept = {
      found: this.sheetsFound(),
      zone: this.hasTimeZone ? this.timeZone : '',
    };
  }

  sheetWithId(id: number): Sheet | undefined {
    const found = this.sheetsFound();
    if (!found.has(id)) found.set(id, this.listed ? null : this.spreadsheet.getSheetById(id));
    const sheet = found.get(id);
    return sheet ? learn(sheet, { id }) : undefined;
  }

  /** Every sheet, from left to right. */
  allSheets(): readonly Sheet[] {
    return (this.listed ??= this.spreadsheet.getSheets().map((sheet) => this.known(sheet)));
  }

  /** The one object that stands for this sheet. */
  private known(sheet: Sheet): Sheet {
    const [found, id] = [this.sheetsFound(), sheetIdOf(sheet)];
    const only = found.get(id) ?? sheet;
    found.set(id, only);
    return learn(only, { id });
  }

  /** `template` is an empty sheet that has been styled. */
  insertSheet(name: string, position: number, template?: Sheet): Sheet {
    const sheet = this.known(
      template
        ? this.spreadsheet.insertSheet(name, position, { template })
        : this.spreadsheet.insertSheet(name, position),
    );
    this.listed?.splice(position, 0, sheet);
    this.wrote();
    return learn(sheet, {
      ...(template && { rows: maxRows(template), columns: maxColumns(template) }),
      name,
      merges: [],
      rules: [],
      born: template ? 'styled' : 'blank',
    });
  }

  deleteSheet(sheet: Sheet): void {
    this.sheetsFound().set(sheetIdOf(sheet), null);
    this.listed = this.listed?.filter((it) => it !== sheet);
    this.spreadsheet.deleteSheet(sheet);
    this.wrote();
  }

  /** Of the tabs that are there. */
  ids(): TabIds {
    return [...this.tabs].filter(([, id]) => this.sheetWithId(id));
  }

  /** Of the tabs that have been made. */
  keys(): string[] {
    return [...this.tabs.keys()];
  }

  /** Whether it has been made, without asking if it is still there. */
  has(key: string): boolean {
    return this.tabs.has(key);
  }

  keyOf(sheet: SheetReader): string | undefined {
    return [...this.tabs].find(([, id]) => id === sheetIdOf(sheet))?.[0];
  }

  sheet(key: string): Sheet | undefined {
    const id = this.tabs.get(key);
    return id === undefined ? undefined : this.sheetWithId(id);
  }

  /** Makes this sheet serve as the tab, or none. With `blank`, it is known to have nothing on it. */
  assign(key: string, sheet: Sheet | null, blank = false): void {
    if (sheet) this.tabs.set(key, sheetIdOf(this.known(sheet)));
    else this.tabs.delete(key);
    this.forget(key);
    if (sheet && blank)
      this.grids.set(
        key,
        tabGrid(() => sheetNameOf(sheet), [['']]),
      );
  }

  rename(key: string, name: string): void {
    const sheet = this.sheet(key);
    sheet?.setName(name);
    if (sheet) learn(sheet, { name });
  }

  /** All that has been read, as plain data. */
  readings(): Reading[] {
    return [...this.grids].map(([key, { name, cells }]) => ({ key, name, cells }));
  }

  /** Takes these for what the tabs hold. Only for a reading that writes nothing. */
  assume(readings: readonly Reading[]): void {
    for (const { key, name, cells } of readings) this.grids.set(key, tabGrid(name, cells));
  }

  /** A moment as the clocks of the spreadsheet's time zone show it. */
  localTime(date: Date): LocalDate {
    return clockIn(this.timeZone)(Math.floor(date.getTime() / MINUTE_MS));
  }

  grid(key: string): Grid | undefined {
    const sheet = !this.grids.has(key) && this.sheet(key);
    if (sheet) {
      // `valuesOn` would take a write's late error for its own.
      this.settle();
      // The one other object is a picture in a cell.
      const cellOf = (value: Cell | Date): Cell =>
        typeof value !== 'object'
          ? value
          : 'getTime' in value
            ? dateCell(this.localTime(value))
            : '';
      this.grids.set(
        key,
        tabGrid(
          () => sheetNameOf(sheet),
          valuesOn(sheet).map((line) => line.map(cellOf)),
        ),
      );
    }
    return this.grids.get(key);
  }

  flush(): void {
    this.unflushed = false;
    SpreadsheetApp.flush();
  }

  /** Flushes, if cells have been written since it last did. */
  settle(): void {
    if (this.unflushed) this.flush();
  }

  /** Whoever writes to a sheet by other means says so here, unless they flush. */
  wrote(): void {
    this.revision++;
    this.unflushed = true;
  }

  wasRead(key: string): boolean {
    return this.grids.has(key);
  }

  /** Adds whole rows below all that a tab holds, in one write. Merged cells there would swallow some of it, so it refuses. */
  append(key: string, rows: readonly (readonly Value[])[]): void {
    const [sheet, grid] = [this.sheet(key), this.grid(key)];
    if (!sheet || !grid) throw new Error(`The tab "${key}" is missing.`);
    // A write that does not fit is tried again, so the sheet need not be measured while it is young.
    writeBlock(
      sheet,
      grid.cells.length,
      0,
      rows,
      { ...extentOf(grid), rows: NEW_SHEET_ROWS - 1 },
      (range) => {
        const merges = range.getMergedRanges();
        if (merges.length > 0) throw new Refused(merges.map((it) => mergedAt(sheet, it)));
      },
    );
    this.wrote();
    this.grids.set(key, withCells(grid, [...grid.cells, ...rows]));
  }

  /** Writes to a tab, and keeps what was read of it up to date without reading it again. */
  change(key: string, changes: readonly Change[]): void {
    const [sheet, grid] = [this.sheet(key), this.grid(key)];
    if (!sheet || !grid || changes.length === 0) return;
    writeChanges(sheet, grid, changes);
    this.wrote();
    this.grids.set(key, withChanges(grid, changes));
  }

  /** The next reading of the tab asks Google again. */
  forget(key: string): void {
    this.revision++;
    this.grids.delete(key);
  }

  /** `before` counts from 0. */
  insertRows(key: string, before: number, count: number): void {
    const sheet = this.sheet(key);
    sheet?.insertRowsBefore(before + 1, count);
    if (sheet) learn(sheet, { rows: undefined, merges: undefined });
    this.wrote();
    this.forget(key);
  }

  /** These count from 1. A row's edit history goes with it. */
  deleteRows(key: string, rows: readonly number[]): void {
    const [sheet, grid] = [this.sheet(key), this.grid(key)];
    if (!sheet || !grid) return;
    for (const [first, last] of runsOf(rows).reverse()) sheet.deleteRows(first, last - first + 1);
    learn(sheet, { rows: undefined, merges: undefined });
    this.wrote();
    this.grids.set(
      key,
      withCells(
        grid,
        grid.cells.filter((_, index) => !rows.includes(index + 1)),
      ),
    );
  }

  /** What `look` would find if the tab were changed. Nothing is written. */
  supposing<T>(key: string, changes: readonly Change[], look: () => T): T {
    const grid = this.grid(key);
    if (!grid) return look();
    this.grids.set(key, withChanges(grid, changes));
    try {
      return look();
    } finally {
      this.grids.set(key, grid);
    }
  }
}
