import { copyOf, type HostState } from '../state';
import { dataArea, readCells } from './grid';
import type { Layer, StoredTab, Validation } from './tab';
import { choicesIn } from './validation';

/** A tab whose `cells` are its data range, and whose drop-down lists carry their entries. */
export interface TabSnapshot extends StoredTab {
  validations: Layer<(Validation & { choices: string[] }) | null>[];
}

export interface Snapshot extends Pick<HostState, 'name' | 'locale' | 'timeZone' | 'activeTabId'> {
  tabs: TabSnapshot[];
}

function choicesOf(state: HostState, { criterion }: Validation): string[] {
  if (criterion.kind === 'range') return choicesIn(state, criterion.source);
  if (criterion.kind === 'checkbox') return ['TRUE', 'FALSE'];
  return criterion.values;
}

export function snapshotOf(state: HostState): Snapshot {
  const { name, locale, timeZone, activeTabId } = state;
  const tabs = state.tabs.map((tab) => ({
    ...tab,
    cells: readCells(tab, dataArea(tab)),
    validations: tab.validations.map(({ area, value }) => ({
      area,
      value: value && { ...value, choices: choicesOf(state, value) },
    })),
  }));
  return copyOf({ name, locale, timeZone, activeTabId, tabs });
}
