import type { HostState } from '../state';
import { a1Of, cellAt, lastColumnOf, lastRowOf, type Area } from './area';
import { coerce, textOf } from './coercion';
import { layerAt, layersOver } from './layers';
import type { Criterion, StoredCell, StoredTab, TabArea } from './tab';

/** The entries of a drop-down list that is fed by a range. */
export function choicesIn(state: HostState, { tabId, area }: TabArea): string[] {
  const tab = state.tabs.find(({ id }) => id === tabId);
  // Such a range often runs to the foot of the grid, far below the last row that is stored.
  const cells = (tab?.cells ?? [])
    .slice(area.row - 1, lastRowOf(area))
    .flatMap((line) => line.slice(area.column - 1, lastColumnOf(area)));
  return [...new Set(cells.filter((cell) => cell !== '').map((cell) => textOf(cell, state)))];
}

function accepts(state: HostState, criterion: Criterion, cell: StoredCell): boolean {
  const text = textOf(cell, state);
  if (criterion.kind === 'checkbox') return typeof cell === 'boolean';
  if (criterion.kind === 'range') return choicesIn(state, criterion.source).includes(text);
  return criterion.values.some(
    (it) => it === text || textOf(coerce(it, '', state), state) === text,
  );
}

export function requireValid(
  state: HostState,
  tab: StoredTab,
  area: Area,
  cells: StoredCell[][],
): void {
  const layers = layersOver(tab.validations, area);
  cells.forEach((line, down) =>
    line.forEach((cell, across) => {
      const place = cellAt(area.row + down, area.column + across);
      const rule = cell === '' ? null : layerAt(layers, place.row, place.column);
      if (!rule || rule.allowInvalid || accepts(state, rule.criterion, cell)) return;
      throw new Error(
        `The data in cell ${a1Of(place)} violates its data validation. ${rule.helpText}`.trim(),
      );
    }),
  );
}
