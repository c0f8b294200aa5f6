import type { Execution } from '../runtime/execution';
import { parseA1, parseRange, type Area } from '../workbook/area';
import { dataArea, lastColumn, lastRow } from '../workbook/grid';
import { requireUncut } from '../workbook/merges';
import { deleteLines, insertLines, moveColumn, type Axis } from '../workbook/restructure';
import type { StoredTab } from '../workbook/tab';
import { hideTab, renameTab } from '../workbook/tabs';
import { color, flag, integer, list, text } from './arguments';
import { chartBuilder, chartOf, insertChart, updateChart } from './chart';
import { ruleFor, ruleOf } from './conditional-format';
import { expose, Handles, memberName } from './expose';
import { tabGuards } from './guards';
import { imageOf, insertImage } from './image';
import { protectionOf } from './protection';
import { rangeListOf, rangeOf, referenceTo, valuesIn } from './range';

type Sheet = GoogleAppsScript.Spreadsheet.Sheet;
type Filter = GoogleAppsScript.Spreadsheet.Filter;

export const sheets = new Handles<StoredTab>('a Sheet');

export function sheetOf(execution: Execution, tab: StoredTab): Sheet {
  const { state } = execution;
  const guards = tabGuards(execution, tab);
  const remove = (): void => void delete tab.filteredRows;
  const rowIn = (value: unknown): number => integer(value, 'the row', 1, tab.maxRows);
  const columnIn = (value: unknown): number => integer(value, 'the column', 1, tab.maxColumns);

  /** How many lines, from this one on. */
  const rowsIn = (row: unknown, count: unknown): number =>
    integer(count ?? 1, 'the number of rows', 1, tab.maxRows - rowIn(row) + 1);
  const columnsIn = (column: unknown, count: unknown): number =>
    integer(count ?? 1, 'the number of columns', 1, tab.maxColumns - columnIn(column) + 1);
  const rowsFrom = (row: unknown, count: unknown): number[] =>
    Array.from({ length: rowsIn(row, count) }, (_, index) => rowIn(row) + index);
  const columnsFrom = (column: unknown, count: unknown): number[] =>
    Array.from({ length: columnsIn(column, count) }, (_, index) => columnIn(column) + index);

  const areaAt = (row: unknown, column: unknown, rows: unknown, columns: unknown): Area => ({
    row: rowIn(row),
    column: columnIn(column),
    rows: rowsIn(row, rows),
    columns: columnsIn(column, columns),
  });

  function insertAfter(axis: Axis, line: number, count: unknown): void {
    if (axis === 'row' && tab.filteredRows?.length) {
      throw new Error('Rows cannot be inserted while a filter hides some.');
    }
    insertLines(state, tab, axis, line + 1, integer(count, 'the count', 1), { inherit: true });
  }

  const self = expose<Sheet>(execution, 'Sheet', {
    ...guards,
    local: {
      getSheetId: () => tab.id,
      getName: () => tab.name,
      getMaxRows: () => tab.maxRows,
      getMaxColumns: () => tab.maxColumns,
      getRange(row: unknown, column?: unknown, rows?: unknown, columns?: unknown) {
        if (typeof row === 'string') {
          const last = /^A:([A-Z]+)$/.exec(row)?.[1];
          if (!last) throw execution.fault(`The host does not implement the A1 notation ${row}.`);
          return rangeOf(execution, tab, areaAt(1, 1, tab.maxRows, parseA1(`${last}1`).column));
        }
        return rangeOf(execution, tab, areaAt(row, column, rows, columns));
      },
      getRangeList(notations: unknown) {
        const areas = list(notations).map((it) => {
          const { row, column, rows, columns } = parseRange(text(it));
          return areaAt(row, column, rows, columns);
        });
        if (areas.length === 0) throw new Error('Ranges must have at least one range.');
        return rangeListOf(execution, tab, areas);
      },
      getDataRange: () => rangeOf(execution, tab, dataArea(tab)),
      newChart: () => chartBuilder(execution),
    },
    trips: {
      // The reference is silent on an empty sheet, so the host assumes the worst.
      getSheetValues(row: unknown, column: unknown, rows: unknown, columns: unknown) {
        const toEnd = (count: unknown, first: number, last: number): unknown =>
          count === -1 ? last - first + 1 : count;
        const area = areaAt(
          row,
          column,
          toEnd(rows, rowIn(row), lastRow(tab)),
          toEnd(columns, columnIn(column), lastColumn(tab)),
        );
        execution.countCells(area.rows * area.columns);
        return valuesIn(execution, tab, area);
      },
      getLastRow: () => lastRow(tab),
      getConditionalFormatRules: () =>
        tab.conditionalRules.map((rule) => ruleOf(execution, tab, rule)),
      getProtections: (type: unknown) =>
        memberName(type, 'ProtectionType') === 'SHEET' && tab.protection
          ? [protectionOf(execution, tab, tab.protection)]
          : [],
      getFilter: () =>
        tab.filteredRows
          ? expose<Filter>(execution, 'Filter', { ...guards, writes: { remove } })
          : null,
      getImages: () => tab.images.map((image) => imageOf(execution, tab, image)),
      getCharts: () => tab.charts.map((chart) => chartOf(execution, chart)),
    },
    writes: {
      setName: (name: unknown) => renameTab(state, tab, text(name)),
      insertRowsAfter: (row: unknown, count: unknown) => insertAfter('row', rowIn(row), count),
      insertRowsBefore: (row: unknown, count: unknown) => insertAfter('row', rowIn(row) - 1, count),
      deleteRows: (row: unknown, count: unknown) =>
        deleteLines(state, tab, 'row', rowIn(row), rowsIn(row, count)),
      insertColumnsAfter: (column: unknown, count: unknown) =>
        insertAfter('column', columnIn(column), count),
      moveColumns(range: unknown, destination: unknown) {
        const { column, columns } = referenceTo(range).area;
        if (columns > 1) throw execution.fault('The host moves one column at a time.');
        // The destination is counted before the move.
        const before = integer(destination, 'the destination', 1, tab.maxColumns + 1);
        for (const edge of [column - 1, column, before - 1])
          requireUncut(tab.merges ?? [], 0, edge);
        moveColumn(state, tab, column, before > column ? before - 1 : before);
      },
      setFrozenRows(rows: unknown) {
        const count = integer(rows, 'the frozen rows', 0, tab.maxRows - 1);
        requireUncut(tab.merges ?? [], count, 0);
        tab.frozenRows = count;
      },
      setFrozenColumns(columns: unknown) {
        const count = integer(columns, 'the frozen columns', 0, tab.maxColumns - 1);
        requireUncut(tab.merges ?? [], 0, count);
        tab.frozenColumns = count;
      },
      setColumnWidth(column: unknown, width: unknown) {
        tab.columnWidths[columnIn(column)] = integer(width, 'the width', 1);
      },
      setRowHeight(row: unknown, height: unknown) {
        tab.rowHeights = { ...tab.rowHeights, [rowIn(row)]: integer(height, 'the height', 1) };
      },
      setColumnWidths(column: unknown, count: unknown, width: unknown) {
        for (const it of columnsFrom(column, count))
          tab.columnWidths[it] = integer(width, 'the width', 1);
      },
      hideColumns(column: unknown, count?: unknown) {
        const hidden = new Set([...tab.hiddenColumns, ...columnsFrom(column, count)]);
        if (hidden.size === tab.maxColumns) throw new Error('A sheet must show one column.');
        tab.hiddenColumns = [...hidden].sort((one, other) => one - other);
      },
      hideRows(row: unknown, count?: unknown) {
        const hidden = new Set([...(tab.hiddenRows ?? []), ...rowsFrom(row, count)]);
        if (hidden.size === tab.maxRows) throw new Error('A sheet must show one row.');
        tab.hiddenRows = [...hidden].sort((one, other) => one - other);
      },
      showRows(row: unknown, count?: unknown) {
        const shown = new Set(rowsFrom(row, count));
        tab.hiddenRows = tab.hiddenRows?.filter((hidden) => !shown.has(hidden));
      },
      hideSheet: () => hideTab(state, tab),
      setTabColor(value: unknown) {
        tab.tabColor = color(value);
      },
      setHiddenGridlines(hidden: unknown) {
        tab.hiddenGridlines = flag(hidden);
      },
      setConditionalFormatRules(rules: unknown) {
        tab.conditionalRules = list(rules).map((rule) => ruleFor(tab, rule));
      },
      protect() {
        tab.protection ??= { description: '', editors: null, domainEdit: false, unprotected: [] };
        return protectionOf(execution, tab, tab.protection);
      },
      insertImage: (blob: unknown, column: unknown, row: unknown) =>
        insertImage(execution, tab, blob, rowIn(row), columnIn(column)),
      insertChart: (chart: unknown) => insertChart(state, tab, chart),
      updateChart: (chart: unknown) => updateChart(tab, chart),
    },
  });
  return sheets.link(self, tab);
}
