import { createHash, randomUUID } from 'node:crypto';
import type { Quota } from './quota';
import type { Menu } from './run';
import type { StoredTab } from './workbook/tab';

export type Access = 'editor' | 'viewer' | 'none';

export interface InstalledTrigger {
  id: string;
  functionName: string;
  creator: string;
  /** Null for one that fires on an edit. */
  everyMinutes: number | null;
  /** It is still listed, and never fires. */
  stalled?: true;
}

/** Everything that outlives a run. It is plain JSON, so that it can be copied and saved. */
export interface HostState {
  id: string;
  name: string;
  owner: string;
  sharedDrive: boolean;
  sharing: Record<string, Access>;
  locale: string;
  timeZone: string;
  tabs: StoredTab[];
  activeTabId: number;
  properties: Record<string, string>;
  usage: { day: number; spent: Partial<Record<Quota, number>> };
  webAppUrl: string | null;
  /** If false, `getActiveSpreadsheet` gives null there. */
  activeSpreadsheetInWebApp: boolean | 'throws';
  cache: Record<string, { value: string; expires: number }>;
  triggers: InstalledTrigger[];
  /** The menus in each person's open window, by address. */
  menus: Record<string, Menu[]>;
  /** Milliseconds on the fake clock, or null for the real one. */
  clock: number | null;
  seed: number | null;
  lastId: number;
}

/** As with JSON, a field that is undefined is left out. Text is shared, which makes this the quicker way. */
export function copyOf<T>(json: T): T {
  if (typeof json !== 'object' || json === null) return json;
  if (Array.isArray(json)) {
    // `map` would give an array of the original's realm.
    const items: unknown[] = [];
    for (let at = 0; at < json.length; at++) items.push(copyOf(json[at]));
    return items as T;
  }
  // Spreading keeps a key named __proto__ as a key.
  const copy = { ...json };
  for (const key in copy) {
    if (copy[key] === undefined) Reflect.deleteProperty(copy, key);
    else if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  }
  return copy;
}

export function timeOf(state: HostState): number {
  return state.clock ?? Date.now();
}

export function nextId(state: HostState): number {
  return ++state.lastId;
}

export function nextUuid(state: HostState): string {
  if (state.seed === null) return randomUUID();
  return createHash('sha256')
    .update(`${state.seed}:${nextId(state)}`)
    .digest('hex')
    .replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-a$4-$5');
}

/** Google ignores the case of an address. */
export function addressOf(text: string): string {
  if (!/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(text)) throw new Error(`Invalid email: ${text}`);
  return text.toLowerCase();
}
