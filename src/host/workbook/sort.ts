import type { HostState } from '../state';
import { mapArea } from './area';
import { lastRow, readCells, writeCells } from './grid';
import { requireEdit } from './permissions';
import type { StoredCell, StoredTab } from './tab';

/** Numbers and dates come before text, and text before truth values. */
function keyOf(cell: StoredCell): [rank: number, number: number, text: string] {
  if (typeof cell === 'number') return [0, cell, ''];
  if (typeof cell === 'string') return [1, 0, cell.toLowerCase()];
  if (typeof cell === 'boolean') return [2, Number(cell), ''];
  return 'date' in cell
    ? [0, Date.parse(cell.date), '']
    : [3, 0, 'formula' in cell ? cell.formula : ''];
}

function compare(one: StoredCell, other: StoredCell, direction: number): number {
  // Empty cells go last in either direction.
  if (one === '' || other === '') return Number(one === '') - Number(other === '');
  const [a, b] = [keyOf(one), keyOf(other)];
  return direction * (a[0] - b[0] || a[1] - b[1] || a[2].localeCompare(b[2], 'en'));
}

/** Sorts whole rows with their notes, or the column `alone`, from `firstRow` to the last with content. */
export function sortRows(
  state: HostState,
  address: string,
  tab: StoredTab,
  column: number,
  firstRow: number,
  ascending: boolean,
  alone = false,
): void {
  const rows = Math.max(1, lastRow(tab) - firstRow + 1);
  const [first, columns] = alone ? [column, 1] : [1, tab.maxColumns];
  const area = { row: firstRow, column: first, rows, columns };
  requireEdit(state, address, tab, area);
  const order = readCells(tab, { ...area, column, columns: 1 })
    .map(([key = ''], index) => ({ key, row: firstRow + index }))
    .sort((one, other) => compare(one.key, other.key, ascending ? 1 : -1));
  for (const grid of [tab.cells, tab.notes]) {
    const sorted = mapArea(area, (row, across) => {
      const from = order[row - firstRow]?.row ?? row;
      return grid[from - 1]?.[across - 1] ?? '';
    });
    writeCells(grid, area, sorted);
  }
}
