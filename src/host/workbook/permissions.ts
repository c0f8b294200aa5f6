import type { Access, HostState } from '../state';
import { cellAt, contains, mapArea, type Area } from './area';
import type { Protection, StoredTab } from './tab';

export function accessOf(state: HostState, address: string): Access {
  return state.sharing[address] ?? 'none';
}

export function peopleWith(state: HostState, level: Access): string[] {
  return Object.keys(state.sharing).filter((address) => accessOf(state, address) === level);
}

export function domainOf(address: string): string {
  return address.slice(address.indexOf('@') + 1);
}

export function editorsOf(state: HostState, protection: Protection): string[] {
  return [...new Set([state.owner, ...(protection.editors ?? peopleWith(state, 'editor'))])];
}

/** Without an area, this asks about the tab as a whole: its name, its shape, its pictures. */
export function mayEdit(state: HostState, address: string, tab: StoredTab, area?: Area): boolean {
  const { protection } = tab;
  if (accessOf(state, address) !== 'editor') return false;
  if (!protection || protection.warningOnly) return true;
  if (editorsOf(state, protection).includes(address)) return true;
  if (protection.domainEdit && domainOf(address) === domainOf(state.owner)) return true;
  if (!area) return false;
  const open = (part: Area): boolean => protection.unprotected.some((hole) => contains(hole, part));
  return open(area) || mapArea(area, cellAt).flat().every(open);
}

export function requireEditor(state: HostState, address: string): void {
  if (accessOf(state, address) !== 'editor') {
    throw new Error(`${address} does not have permission to edit this spreadsheet.`);
  }
}

export function requireEdit(state: HostState, address: string, tab: StoredTab, area?: Area): void {
  requireEditor(state, address);
  if (!mayEdit(state, address, tab, area)) {
    throw new Error(`You are trying to edit a protected cell or object on "${tab.name}".`);
  }
}
