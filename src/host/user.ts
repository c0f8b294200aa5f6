import type { Menu, MenuItem, Run, RunOptions } from './run';
import { emptyRun, type Execution, type RunningUser, type Machine } from './runtime/execution';
import {
  runFromPage,
  runInstalledTrigger,
  runMenuItem,
  runSimpleTrigger,
  type Start,
} from './runtime/runner';
import { editEvent, openEvent } from './services/events';
import { copyOf, type HostState } from './state';
import { cellAt, lastColumnOf, lastRowOf, parseA1, parseRange, type Area } from './workbook/area';
import { lastColumn, storedCells, widthOf, writeCells } from './workbook/grid';
import { clearCovered, merge, unmerge } from './workbook/merges';
import { accessOf, mayEdit, requireEdit } from './workbook/permissions';
import { deleteLines, growTo, insertLines, moveColumn } from './workbook/restructure';
import { sortRows } from './workbook/sort';
import type { StoredTab, StoredValue } from './workbook/tab';
import { addTab, deleteTab, renameTab, tabNamed } from './workbook/tabs';
import { requireValid } from './workbook/validation';

export interface UserOptions {
  /** The script sees an empty address for the active user. */
  addressWithheld?: boolean;
  /** Scopes of the manifest that this person did not grant, such as `script.scriptapp`. */
  refusedScopes?: string[];
}

/** They are for `onEdit`, and `installed` for any installed edit trigger. With `unseen`, Google fires neither. */
type EditOptions = RunOptions & { installed?: RunOptions; unseen?: boolean };

/** A person at the spreadsheet. What Sheets would refuse them throws. */
export class User {
  private readonly state: HostState;

  constructor(
    private readonly machine: Machine,
    readonly address: string,
    private readonly options: UserOptions,
  ) {
    this.state = machine.state;
  }

  open(options: RunOptions = {}): Run {
    const access = accessOf(this.state, this.address);
    if (access === 'none') throw new Error(`The spreadsheet is not shared with ${this.address}.`);
    this.state.menus[this.address] = [];
    if (access === 'viewer') return emptyRun();
    return (
      runSimpleTrigger(this.start('simple trigger'), 'onOpen', openEvent, options) ?? emptyRun()
    );
  }

  /** The menus in this person's window now, with any that a run has redrawn since it opened. */
  menus(): Menu[] {
    return copyOf(this.state.menus[this.address] ?? []);
  }

  click(caption: string, options: RunOptions = {}): Run {
    const opening = this.menus().length === 0 ? this.open() : null;
    const items = this.menus().flatMap(itemsOf);
    const item = items.find((candidate) => candidate.caption === caption);
    if (item) {
      return runMenuItem(this.start('menu'), item.functionName, options);
    }
    const offered = items.map((other) => `"${other.caption}"`).join(', ') || 'none';
    const failure = opening?.error ? ` onOpen failed: ${opening.error.message}` : '';
    throw new Error(`${this.address} has no menu item "${caption}". Items: ${offered}.${failure}`);
  }

  /** `google.script.run` from a sidebar or a dialog. */
  call(functionName: string, args: unknown[] = [], options: RunOptions = {}): Run {
    return runFromPage(this.start('page'), functionName, args, options);
  }

  /** Pasting gets past validations, as it can in Sheets. Returns the run of `onEdit`, if any. */
  paste(
    name: string,
    row: number,
    column: number,
    cells: StoredValue[][],
    options?: EditOptions,
  ): Run | null {
    const area = { row, column, rows: cells.length, columns: widthOf(cells) };
    const padded = cells.map((line) =>
      Array.from({ length: area.columns }, (_, index) => line[index] ?? ''),
    );
    return this.enter(name, area, padded, { validated: false, options });
  }

  type(name: string, a1: string, text: StoredValue, options?: EditOptions): Run | null {
    return this.enter(name, parseA1(a1), [[text]], { validated: true, options });
  }

  /** Insert → Image → Insert image in cell. */
  insertPicture(name: string, a1: string, title: string): void {
    writeCells(this.tabAround(name, a1).cells, parseA1(a1), [[{ picture: title }]]);
  }

  addTab(name: string): void {
    addTab(this.state, this.address, name, this.state.tabs.length);
  }

  /** The copy is named "Copy of" the tab, and has no protection. */
  duplicateTab(name: string): void {
    const { state, address } = this;
    addTab(state, address, `Copy of ${name}`, state.tabs.length, tabNamed(state, name));
  }

  renameTab(name: string, newName: string): void {
    renameTab(this.state, this.wholeTab(name), newName);
  }

  deleteTab(name: string): void {
    deleteTab(this.state, this.wholeTab(name));
  }

  insertRows(name: string, before: number, count = 1): void {
    insertLines(this.state, this.wholeTab(name), 'row', before, count);
  }

  deleteRows(name: string, row: number, count = 1): void {
    deleteLines(this.state, this.wholeTab(name), 'row', row, count);
  }

  insertColumns(name: string, before: number, count = 1): void {
    insertLines(this.state, this.wholeTab(name), 'column', before, count);
  }

  deleteColumns(name: string, column: number, count = 1): void {
    deleteLines(this.state, this.wholeTab(name), 'column', column, count);
  }

  /** The column ends up as number `to`. */
  moveColumn(name: string, from: number, to: number): void {
    moveColumn(this.state, this.wholeTab(name), from, to);
  }

  sort(name: string, column: number, firstRow = 1, ascending = true): void {
    sortRows(this.state, this.address, tabNamed(this.state, name), column, firstRow, ascending);
  }

  /** Sorts one column and leaves its neighbours as they are. Like any sort, it fires no edit trigger. */
  sortAlone(name: string, column: number, firstRow = 1, ascending = true): void {
    const tab = tabNamed(this.state, name);
    sortRows(this.state, this.address, tab, column, firstRow, ascending, true);
  }

  /** Puts on a filter that hides these rows. */
  filter(name: string, rows: number[]): void {
    this.wholeTab(name).filteredRows = [...rows];
  }

  /** Format → Convert to table, on all the columns that hold anything. */
  convertToTable(name: string): void {
    const tab = this.wholeTab(name);
    tab.typedColumns = Array.from({ length: lastColumn(tab) }, (_, index) => index + 1);
  }

  merge(name: string, a1: string): void {
    merge(this.tabAround(name, a1), parseRange(a1));
  }

  unmerge(name: string, a1: string): void {
    unmerge(this.tabAround(name, a1), parseRange(a1));
  }

  unfreeze(name: string): void {
    Object.assign(this.wholeTab(name), { frozenRows: 0, frozenColumns: 0 });
  }

  canEdit(name: string, row: number, column: number): boolean {
    return mayEdit(this.state, this.address, tabNamed(this.state, name), cellAt(row, column));
  }

  private enter(
    name: string,
    area: Area,
    values: StoredValue[][],
    { validated, options }: { validated: boolean; options?: EditOptions },
  ): Run | null {
    if (!Object.values(area).every((number) => Number.isInteger(number) && number >= 1)) {
      throw new Error('Rows and columns count from 1, and there must be a cell to enter.');
    }
    const tab = tabNamed(this.state, name);
    const grows = lastRowOf(area) > tab.maxRows || lastColumnOf(area) > tab.maxColumns;
    requireEdit(this.state, this.address, tab, grows ? undefined : area);
    growTo(this.state, tab, area);
    const cells = storedCells(this.state, tab, area, values);
    if (validated) requireValid(this.state, tab, area, cells);
    writeCells(tab.cells, area, cells);
    clearCovered(tab, area);
    this.state.activeTabId = tab.id;
    if (options?.unseen) return null;
    const { machine } = this;
    const eventFor = (execution: Execution): object => editEvent(execution, tab, area);
    const simple = runSimpleTrigger(this.start('simple trigger'), 'onEdit', eventFor, options);
    const edit = { eventFor, typist: this.address };
    const installed = this.state.triggers
      .filter((it) => it.everyMinutes === null && !it.stalled && !machine.dropsEditTriggers)
      .map((trigger) => runInstalledTrigger(machine, trigger, options?.installed ?? {}, edit));
    return simple?.error ? simple : (installed.find(({ error }) => error) ?? simple);
  }

  private tabAround(name: string, a1: string): StoredTab {
    const tab = tabNamed(this.state, name);
    requireEdit(this.state, this.address, tab, parseRange(a1));
    return tab;
  }

  private wholeTab(name: string): StoredTab {
    const tab = tabNamed(this.state, name);
    requireEdit(this.state, this.address, tab);
    return tab;
  }

  private start(source: RunningUser['source']): Start {
    const { machine, address: account } = this;
    const { addressWithheld, refusedScopes } = this.options;
    const hidden = addressWithheld || (source === 'simple trigger' && account !== this.state.owner);
    const activeAddress = hidden ? '' : account;
    return { machine, caller: { source, account, activeAddress, refusedScopes } };
  }
}

function itemsOf(entry: Menu['items'][number]): MenuItem[] {
  if (entry.kind === 'menu') return entry.items.flatMap(itemsOf);
  return entry.kind === 'item' ? [entry] : [];
}
