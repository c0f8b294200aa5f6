import {
  formatDate,
  layerAt,
  type Chart,
  type FormatName,
  type FormatValue,
  type Snapshot,
  type StoredCell,
  type TabSnapshot,
} from '../host';
import { columnLetter } from '../input/problem';
import type { CellView, ChartView, TabView } from './protocol';

/** Sheets' default, in pixels. */
const WIDTH = 100;
/** Empty rows and columns shown after the last that is in use. */
const SPARE_ROWS = 35;
const SPARE_COLUMNS = 6;

function textOf(cell: StoredCell, { timeZone }: Snapshot): string {
  if (typeof cell === 'boolean') return String(cell).toUpperCase();
  if (typeof cell !== 'object') return String(cell);
  if ('formula' in cell) return cell.formula;
  if ('picture' in cell) return `[${cell.picture}]`;
  return formatDate(Date.parse(cell.date), timeZone, 'yyyy-MM-dd HH:mm').replace(' 00:00', '');
}

function styleOf(tab: TabSnapshot, row: number, column: number, text: string): CellView['style'] {
  const format = (name: FormatName): FormatValue | undefined =>
    layerAt(tab.formats[name] ?? [], row, column);
  const shown = text.toLowerCase();
  // Sheets applies the first rule that matches, and ignores case.
  const rule = tab.conditionalRules.find(
    (it) =>
      (it.when === 'textEqualTo'
        ? shown === it.text.toLowerCase()
        : shown.startsWith(it.text.toLowerCase())) &&
      layerAt(
        it.areas.map((area) => ({ area, value: true })),
        row,
        column,
      ),
  );
  const cell = tab.cells[row - 1]?.[column - 1] ?? '';
  const numeric = typeof cell === 'number' || (typeof cell === 'object' && 'date' in cell);
  const size = format('fontSize');
  const style = {
    background: rule?.background ?? format('background'),
    color: rule?.fontColor ?? format('fontColor'),
    fontWeight: rule?.bold ? 'bold' : format('fontWeight'),
    fontSize: size && `${size}pt`,
    whiteSpace: format('wrap') === true && 'pre-wrap',
    textAlign: format('horizontalAlignment') ?? (numeric && 'right'),
    alignItems: { top: 'start', middle: 'center' }[String(format('verticalAlignment'))],
  };
  return Object.fromEntries(
    Object.entries(style).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
}

function chartView(book: Snapshot, chart: Chart): ChartView {
  const { hidden = 'IGNORE_BOTH' } = chart;
  const columns = chart.ranges.flatMap(({ tabId, area }) => {
    const {
      cells = [],
      hiddenRows = [],
      hiddenColumns = [],
    } = book.tabs.find(({ id }) => id === tabId) ?? {};
    const skips = (what: string, all: readonly number[], at: number): boolean =>
      [`IGNORE_${what}`, 'IGNORE_BOTH'].includes(hidden) && all.includes(at);
    const rows = cells
      .slice(area.row - 1, area.row - 1 + area.rows)
      .filter((_, down) => !skips('ROWS', hiddenRows, area.row + down));
    return Array.from({ length: area.columns }, (_, across) => area.column + across)
      .filter((column) => !skips('COLUMNS', hiddenColumns, column))
      .map((column) =>
        rows
          .map((line) => line[column - 1] ?? '')
          .map((cell) => (typeof cell === 'number' ? cell : textOf(cell, book) || null)),
      );
  });
  const guessed = Number(columns.some(([first]) => typeof first === 'string'));
  const headers = chart.headers === null || chart.headers < 0 ? guessed : chart.headers;
  const end = Math.max(
    0,
    ...columns.map((it) => it.map((cell) => cell !== null).lastIndexOf(true) + 1),
  );
  const series = columns.map((values) => ({
    name: values.slice(0, headers).join(' '),
    values: values.slice(headers, end),
  }));
  // A column of text labels the series before it.
  const isText = (at: number): boolean =>
    at > 1 && !!series[at]?.values.some((it) => typeof it === 'string');
  return {
    ...chart,
    series: series.flatMap((it, at) =>
      isText(at) ? [] : { ...it, labels: isText(at + 1) ? series[at + 1]?.values : undefined },
    ),
  };
}

/** A tab with its layers of formats, rules and drop-down lists worked out for each cell. */
export function tabView(book: Snapshot, tab: TabSnapshot): TabView {
  const overlays = [...tab.images, ...tab.charts];
  const wide = Math.max(tab.cells[0]?.length ?? 0, 6, ...overlays.map(({ column }) => column));
  const columns = Array.from(
    { length: Math.min(tab.maxColumns, wide + SPARE_COLUMNS) },
    (_, index) => ({
      letter: columnLetter(index),
      width: tab.columnWidths[index + 1] ?? WIDTH,
      hidden: tab.hiddenColumns.includes(index + 1),
    }),
  );
  const dropdowns = tab.validations.map(({ area, value }, index) => ({
    area,
    value: value ? index : undefined,
  }));

  function cellsOf(row: number): CellView[] {
    const line = tab.cells[row - 1] ?? [];
    let room = 0;
    const cells: CellView[] = [];
    for (const [index, { width, hidden }] of [...columns.entries()].reverse()) {
      const text = textOf(line[index] ?? '', book);
      const style = styleOf(tab, row, index + 1, text);
      const least = tab.rowHeights?.[row];
      if (least) Object.assign(style, { minHeight: `${least}px` });
      const runsOn = text !== '' && !style.whiteSpace && (style.textAlign ?? 'left') === 'left';
      cells[index] = {
        text,
        style,
        spill: runsOn ? room : undefined,
        note: tab.notes[row - 1]?.[index] || undefined,
        list: layerAt(dropdowns, row, index + 1),
      };
      if (!hidden) room = text === '' ? room + width : 0;
    }
    return cells;
  }

  const used = Math.max(tab.cells.length, ...overlays.map(({ row }) => row));
  return {
    id: tab.id,
    name: tab.name,
    columns,
    rows: Array.from({ length: Math.min(tab.maxRows, used + SPARE_ROWS) }, (_, index) => ({
      hidden: !!tab.hiddenRows?.includes(index + 1),
      cells: cellsOf(index + 1),
    })),
    lists: tab.validations.map(({ value }) => value?.choices ?? []),
    frozenRows: tab.frozenRows,
    frozenColumns: tab.frozenColumns,
    gridlines: !tab.hiddenGridlines,
    images: tab.images,
    charts: tab.charts.map((chart) => chartView(book, chart)),
  };
}
