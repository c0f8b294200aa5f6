import { copyOf, nextId, type HostState } from '../state';
import { requireEditor } from './permissions';
import { blankTab, type StoredTab } from './tab';

const MAX_NAME_CHARACTERS = 100;

export function findTab(state: HostState, name: string): StoredTab | undefined {
  return state.tabs.find((tab) => tab.name.toLowerCase() === name.toLowerCase());
}

export function tabNamed(state: HostState, name: string): StoredTab {
  const tab = findTab(state, name);
  if (tab) return tab;
  throw new Error(`No tab is named "${name}". Tabs: ${state.tabs.map((t) => t.name).join(', ')}.`);
}

function requireUsableName(state: HostState, name: string, renamed?: StoredTab): void {
  if (name.trim() === '' || name.length > MAX_NAME_CHARACTERS) {
    throw new Error(`A sheet's name needs 1 to ${MAX_NAME_CHARACTERS} characters.`);
  }
  const holder = findTab(state, name);
  if (holder && holder !== renamed) throw new Error(`A sheet named "${name}" already exists.`);
}

export function addTab(
  state: HostState,
  address: string,
  name: string,
  index: number,
  template?: StoredTab,
): StoredTab {
  requireEditor(state, address);
  requireUsableName(state, name);
  const id = nextId(state);
  const tab = template ? { ...copyOf(template), id, name, protection: null } : blankTab(id, name);
  state.tabs.splice(index, 0, tab);
  state.activeTabId = tab.id;
  return tab;
}

export function renameTab(state: HostState, tab: StoredTab, name: string): void {
  requireUsableName(state, name, tab);
  tab.name = name;
}

export function deleteTab(state: HostState, tab: StoredTab): void {
  const others = state.tabs.filter((other) => other !== tab);
  const shown = others.find(({ hidden }) => !hidden);
  if (!shown) throw new Error('The only sheet that a spreadsheet shows cannot be removed.');
  state.tabs = others;
  if (state.activeTabId === tab.id) state.activeTabId = shown.id;
}

export function hideTab(state: HostState, tab: StoredTab): void {
  const shown = state.tabs.find((other) => other !== tab && !other.hidden);
  if (!shown) throw new Error('A spreadsheet must show one sheet.');
  tab.hidden = true;
  if (state.activeTabId === tab.id) state.activeTabId = shown.id;
}
