// Inserting, deleting and moving rows and columns, with all that is attached to them.
import type { HostState } from '../state';
import { lastColumnOf, lastRowOf, type Area } from './area';
import type { Layer, StoredTab, TabArea } from './tab';

export type Axis = 'row' | 'column';

const MAX_SPREADSHEET_CELLS = 10_000_000;
const AXES = {
  row: { length: 'rows', size: 'maxRows', frozen: 'frozenRows' },
  column: { length: 'columns', size: 'maxColumns', frozen: 'frozenColumns' },
} as const;

type Span = [first: number, last: number];
/** Where a run of lines ends up. It may be stretched, split, or gone. */
type Shift = (first: number, last: number) => Span[];

/** With `inherit`, the new lines take the formats and validations of the line before them. */
export function insertLines(
  state: HostState,
  tab: StoredTab,
  axis: Axis,
  before: number,
  count: number,
  { inherit } = { inherit: false },
): void {
  const { size, frozen } = AXES[axis];
  requireWithin(before, 1, tab[size] + 1);
  requireWithin(count, 1, Infinity);
  const cells = state.tabs.reduce((sum, each) => sum + each.maxRows * each.maxColumns, 0);
  if (cells + count * (axis === 'row' ? tab.maxColumns : tab.maxRows) > MAX_SPREADSHEET_CELLS) {
    throw new Error(`A spreadsheet holds at most ${MAX_SPREADSHEET_CELLS} cells.`);
  }
  const moved = (line: number): number => (line >= before ? line + count : line);
  const shift: Shift = (first, last) => [[moved(first), moved(last)]];
  const stretch: Shift = (first, last) => [[moved(first), moved(last + 1) - 1]];
  apply(state, tab, axis, shift, inherit ? stretch : shift);
  tab[size] += count;
  tab[frozen] = moved(tab[frozen]);
}

export function growTo(state: HostState, tab: StoredTab, area: Area): void {
  for (const axis of ['row', 'column'] as const) {
    const size = tab[AXES[axis].size];
    const needed = axis === 'row' ? lastRowOf(area) : lastColumnOf(area);
    if (needed > size) insertLines(state, tab, axis, size + 1, needed - size, { inherit: true });
  }
}

export function deleteLines(
  state: HostState,
  tab: StoredTab,
  axis: Axis,
  start: number,
  count: number,
): void {
  const { size, frozen } = AXES[axis];
  requireWithin(start, 1, tab[size]);
  requireWithin(count, 1, tab[size] - start + 1);
  const keptUpTo = (line: number): number => line - Math.min(count, Math.max(0, line - start + 1));
  if (keptUpTo(tab[size]) === keptUpTo(tab[frozen])) {
    throw new Error(`A sheet must keep one ${axis} that is not frozen.`);
  }
  apply(state, tab, axis, (first, last) => nonEmpty([[keptUpTo(first - 1) + 1, keptUpTo(last)]]));
  tab[size] -= count;
  tab[frozen] = keptUpTo(tab[frozen]);
}

export function moveColumn(state: HostState, tab: StoredTab, from: number, to: number): void {
  requireWithin(from, 1, tab.maxColumns);
  requireWithin(to, 1, tab.maxColumns);
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  const blocks: [first: number, last: number, by: number][] = [
    [1, low - 1, 0],
    [from, from, to - from],
    from < to ? [from + 1, to, -1] : [to, from - 1, 1],
    [high + 1, Infinity, 0],
  ];
  apply(state, tab, 'column', (first, last) =>
    first <= low && last >= high
      ? [[first, last]]
      : nonEmpty(blocks.map(([a, b, by]) => [Math.max(a, first) + by, Math.min(b, last) + by])),
  );
}

function nonEmpty(spans: Span[]): Span[] {
  return spans.filter(([first, last]) => first <= last);
}

function requireWithin(number: number, least: number, most: number): void {
  if (!Number.isInteger(number) || number < least || number > most) {
    throw new Error('Those rows or columns are out of bounds.');
  }
}

function apply(
  state: HostState,
  tab: StoredTab,
  axis: Axis,
  shift: Shift,
  styleShift = shift,
): void {
  const { length } = AXES[axis];
  const lineOf = (line: number): number | undefined => shift(line, line)[0]?.[0];
  const areasOf = (area: Area, by = shift): Area[] =>
    by(area[axis], area[axis] + area[length] - 1).map(([first, last]) => ({
      ...area,
      [axis]: first,
      [length]: last - first + 1,
    }));
  const layersOf = <T>(layers: Layer<T>[]): Layer<T>[] =>
    layers.flatMap(({ area, value }) => areasOf(area, styleShift).map((a) => ({ area: a, value })));
  const gridOf = <T>(grid: (T | '')[][]): (T | '')[][] =>
    axis === 'row'
      ? rearranged(grid, lineOf, () => [])
      : grid.map((line) => rearranged(line, lineOf, () => '' as const));

  tab.cells = gridOf(tab.cells);
  tab.notes = gridOf(tab.notes);
  tab.validations = layersOf(tab.validations);
  tab.formats = Object.fromEntries(
    Object.entries(tab.formats).map(([name, layers]) => [name, layersOf(layers)]),
  );
  const moved = (lines: number[]): number[] => lines.flatMap((at) => lineOf(at) ?? []);
  if (axis === 'column') {
    tab.columnWidths = Object.fromEntries(
      Object.entries(tab.columnWidths).flatMap(([at, width]) =>
        moved([Number(at)]).map((to) => [to, width]),
      ),
    );
    tab.hiddenColumns = moved(tab.hiddenColumns);
    tab.typedColumns &&= moved(tab.typedColumns);
  } else {
    tab.filteredRows &&= moved(tab.filteredRows);
    tab.hiddenRows &&= moved(tab.hiddenRows);
  }
  tab.merges &&= tab.merges
    .flatMap((area) => areasOf(area))
    .filter((it) => it.rows * it.columns > 1);
  tab.conditionalRules = tab.conditionalRules
    .map((rule) => ({ ...rule, areas: rule.areas.flatMap((area) => areasOf(area, styleShift)) }))
    .filter((rule) => rule.areas.length > 0);
  if (tab.protection) {
    tab.protection.unprotected = tab.protection.unprotected.flatMap((area) => areasOf(area));
  }
  for (const anchored of [...tab.images, ...tab.charts]) {
    anchored[axis] = lineOf(anchored[axis]) ?? anchored[axis];
  }
  followReferences(state, (reference) =>
    reference.tabId === tab.id
      ? areasOf(reference.area).map((area) => ({ tabId: tab.id, area }))
      : [reference],
  );
}

/** Charts and drop-down lists on any tab may point at the one that changed. */
function followReferences(state: HostState, follow: (reference: TabArea) => TabArea[]): void {
  for (const tab of state.tabs) {
    for (const chart of tab.charts) chart.ranges = chart.ranges.flatMap(follow);
    for (const layer of tab.validations) {
      const rule = layer.value;
      if (rule?.criterion.kind !== 'range') continue;
      const { source } = rule.criterion;
      const [moved = { ...source, area: { ...source.area, rows: 0 } }] = follow(source);
      layer.value = { ...rule, criterion: { ...rule.criterion, source: moved } };
    }
  }
}

function rearranged<T>(
  lines: T[],
  lineOf: (line: number) => number | undefined,
  blank: () => T,
): T[] {
  const result: T[] = [];
  lines.forEach((line, index) => {
    const target = lineOf(index + 1);
    if (target !== undefined) result[target - 1] = line;
  });
  return Array.from(result, (line) => line ?? blank());
}
