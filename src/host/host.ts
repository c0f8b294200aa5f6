import type { Fetch, Run, RunOptions } from './run';
import type { Machine } from './runtime/execution';
import { Project } from './runtime/project';
import { CallCounter, type Refusals } from './runtime/refusals';
import { runInstalledTrigger } from './runtime/runner';
import { addressOf, copyOf, nextUuid, timeOf, type Access, type HostState } from './state';
import { wallClockOf } from './time-zone';
import { User, type UserOptions } from './user';
import { Visitor } from './visitor';
import { dataArea, readCells } from './workbook/grid';
import { snapshotOf, type Snapshot } from './workbook/snapshot';
import { blankTab, type ShownCell } from './workbook/tab';
import { tabNamed } from './workbook/tabs';

export interface HostOptions {
  /** A built project: a folder with `Code.js` and `appsscript.json`. */
  project: string;
  owner: string;
  name?: string;
  locale?: string;
  /** Empty for none, as in a file that was converted from `.xlsx`. */
  timeZone?: string;
  /** On a shared drive, the script is told of no owner. */
  sharedDrive?: boolean;
  /** Starts a fake clock, which moves only by `setTime` and `advance`. */
  now?: Date;
  /** Makes UUIDs repeat from one host to the next. */
  seed?: number;
  /** Answers `UrlFetchApp.fetch`. Without it, a fetch fails the run. */
  fetch?: Fetch;
  /** What `ScriptApp.getService().getUrl()` gives. Without it, null: nothing is deployed. */
  webAppUrl?: string;
  /** Google's reference says that a web app has none, and practice that it has. True by default. */
  activeSpreadsheetInWebApp?: HostState['activeSpreadsheetInWebApp'];
}

/** One spreadsheet with one script bound to it. */
export class Host {
  private readonly machine: Machine;
  private readonly state: HostState;

  /** Starts with a blank spreadsheet, or with what `save` returned. */
  constructor(
    options: HostOptions | { project: string | Project; saved: HostState; fetch?: Fetch },
  ) {
    const { project } = options;
    this.state = 'saved' in options ? copyOf(options.saved) : blankState(options);
    this.machine = {
      state: this.state,
      project: typeof project === 'string' ? new Project(project) : project,
      fetch: options.fetch ?? null,
      lockHolder: null,
      running: [],
      counter: new CallCounter(),
      dropsEditTriggers: false,
      reusesContexts: process.env.HIVE_WAR_CONTEXTS === 'reused',
    };
  }

  /** Google may fail to fire an installed edit trigger. From now on, this host never does. */
  dropEditTriggers(drops = true): void {
    this.machine.dropsEditTriggers = drops;
  }

  /** For all runs from now on, in place of any earlier refusals. It starts `calls` afresh. */
  refuse(refusals: Refusals = {}): void {
    this.machine.counter = new CallCounter(refusals);
  }

  /** How often each of Google's methods has been called, and the calls that were refused. */
  calls(): { made: Record<string, number>; refused: string[] } {
    const { made, refused } = this.machine.counter;
    return { made: { ...made }, refused: [...refused] };
  }

  /** Google may do this, and the script is not told. */
  deleteTriggers(): void {
    this.state.triggers = [];
  }

  /** The present triggers stay listed and never fire again. New ones work. */
  stallTriggers(): void {
    for (const trigger of this.state.triggers) trigger.stalled = true;
  }

  /** Saves compiling the script for each run. What a script does to the built-ins outlasts its run. */
  reuseContexts(reuses = true): void {
    this.machine.reusesContexts = reuses;
  }

  get owner(): string {
    return this.state.owner;
  }

  /** The tab that was last typed on, or that a script last brought to the front. */
  get activeTabId(): number {
    return this.state.activeTabId;
  }

  share(address: string, access: Access): void {
    if (addressOf(address) === this.state.owner && access !== 'editor') {
      throw new Error('The owner is always an editor.');
    }
    this.state.sharing[addressOf(address)] = access;
  }

  as(address: string, options: UserOptions = {}): User {
    return new User(this.machine, addressOf(address), options);
  }

  /** Someone at the web app, which runs as the owner. Without an address they are anonymous. */
  visitor(address?: string): Visitor {
    return new Visitor(this.machine, address === undefined ? null : addressOf(address));
  }

  fireTriggers(options: RunOptions = {}): Run[] {
    return this.state.triggers
      .filter(({ everyMinutes, stalled }) => everyMinutes !== null && !stalled)
      .map((trigger) => runInstalledTrigger(this.machine, trigger, options));
  }

  now(): Date {
    return new Date(timeOf(this.state));
  }

  setTime(date: Date): void {
    this.state.clock = date.getTime();
  }

  advance(milliseconds: number): void {
    this.state.clock = timeOf(this.state) + milliseconds;
  }

  /** Google may do this at any moment. */
  clearCache(): void {
    this.state.cache = {};
  }

  tabNames(): string[] {
    return this.state.tabs.map((tab) => tab.name);
  }

  values(name: string): ShownCell[][] {
    const tab = tabNamed(this.state, name);
    return readCells(tab, dataArea(tab)).map((row) =>
      row.map((cell) => (typeof cell === 'object' && 'date' in cell ? new Date(cell.date) : cell)),
    );
  }

  formulas(name: string): string[] {
    const cells = tabNamed(this.state, name).cells.flat();
    return cells.flatMap((it) => (typeof it === 'object' && 'formula' in it ? it.formula : []));
  }

  snapshot(): Snapshot {
    return snapshotOf(this.state);
  }

  properties(): Record<string, string> {
    return { ...this.state.properties };
  }

  save(): HostState {
    return copyOf(this.state);
  }

  clone(): Host {
    const { project, fetch, reusesContexts } = this.machine;
    const clone = new Host({ project, saved: this.state, fetch: fetch ?? undefined });
    clone.reuseContexts(reusesContexts);
    return clone;
  }

  /** File > Make a copy. Reports differ on whether properties come along, so the caller chooses. */
  makeCopy(owner: string, { keepProperties }: { keepProperties: boolean }): Host {
    const id = nextUuid(this.state);
    const copy = this.clone();
    Object.assign(copy.state, {
      id,
      name: `Copy of ${this.state.name}`,
      owner: addressOf(owner),
      sharedDrive: false,
      sharing: { [addressOf(owner)]: 'editor' },
      properties: keepProperties ? this.properties() : {},
      cache: {},
      triggers: [],
      webAppUrl: null,
      menus: {},
    } satisfies Partial<HostState>);
    return copy;
  }
}

function blankState(options: HostOptions): HostState {
  const owner = addressOf(options.owner);
  const state: HostState = {
    id: '',
    name: options.name ?? 'Untitled spreadsheet',
    owner,
    sharedDrive: options.sharedDrive ?? false,
    sharing: { [owner]: 'editor' },
    locale: options.locale ?? 'en_US',
    timeZone: options.timeZone ?? 'Etc/UTC',
    tabs: [blankTab(0, 'Sheet1')],
    activeTabId: 0,
    properties: {},
    usage: { day: 0, spent: {} },
    webAppUrl: options.webAppUrl ?? null,
    activeSpreadsheetInWebApp: options.activeSpreadsheetInWebApp ?? true,
    cache: {},
    triggers: [],
    menus: {},
    clock: options.now?.getTime() ?? null,
    seed: options.seed ?? null,
    lastId: 0,
  };
  // An unknown zone should fail here, not in the middle of some later run.
  wallClockOf(0, state.timeZone);
  state.id = nextUuid(state);
  return state;
}
