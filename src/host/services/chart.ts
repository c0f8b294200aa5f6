import type { Execution } from '../runtime/execution';
import { copyOf, nextId, type HostState } from '../state';
import type { Chart, StoredTab } from '../workbook/tab';
import { integer, text } from './arguments';
import { enumOf, expose, Handles, memberName, setterOf } from './expose';
import { rangeOf, referenceTo } from './range';

type Builder = GoogleAppsScript.Spreadsheet.EmbeddedChartBuilder;
type ChartOptions = GoogleAppsScript.Charts.ChartOptions;
type Charts = GoogleAppsScript.Charts.Charts;
type EmbeddedChart = GoogleAppsScript.Spreadsheet.EmbeddedChart;

/** The types with an embedded builder of their own. Google does not promise to embed the rest. */
const TYPES = ['AREA', 'BAR', 'COLUMN', 'COMBO', 'HISTOGRAM', 'LINE', 'PIE', 'SCATTER', 'TABLE'];

const STRATEGIES = ['IGNORE_BOTH', 'IGNORE_ROWS', 'IGNORE_COLUMNS', 'SHOW_BOTH'];

const charts = new Handles<Chart>('an EmbeddedChart');

export function chartsService(execution: Execution): Charts {
  return expose<Charts>(execution, 'Charts', {
    local: {
      ChartType: enumOf(execution, 'ChartType', TYPES),
      ChartHiddenDimensionStrategy: enumOf(execution, 'ChartHiddenDimensionStrategy', STRATEGIES),
    },
  });
}

export function chartOf(execution: Execution, chart: Chart): EmbeddedChart {
  const getRanges = (): GoogleAppsScript.Spreadsheet.Range[] =>
    chart.ranges.flatMap(({ tabId, area }) =>
      execution.state.tabs
        .filter(({ id }) => id === tabId)
        .map((tab) => rangeOf(execution, tab, area)),
    );
  const optionAt = (path: unknown): object =>
    text(path)
      .split('.')
      .reduce<unknown>(
        (it, key) => (it as Chart['options'] | null)?.[key] ?? null,
        chart.options,
      ) as object;
  const getOptions = (): ChartOptions =>
    expose<ChartOptions>(execution, 'ChartOptions', { local: { get: optionAt } });
  return charts.link(
    expose<EmbeddedChart>(execution, 'EmbeddedChart', {
      trips: { getRanges, getOptions },
      local: { modify: () => chartBuilder(execution, chart) },
    }),
    chart,
  );
}

export function insertChart(state: HostState, tab: StoredTab, handle: unknown): void {
  const chart = charts.meaningOf(handle);
  if (!chart.type || !chart.row) throw new Error('A chart needs a type and a position.');
  if (chart.row > tab.maxRows || chart.column > tab.maxColumns) {
    throw new Error("The chart's position is outside the sheet.");
  }
  tab.charts.push({ ...chart, id: nextId(state) });
}

export function updateChart(tab: StoredTab, handle: unknown): void {
  const chart = charts.meaningOf(handle);
  const index = tab.charts.findIndex(({ id }) => id === chart.id);
  if (index < 0) throw new Error('The chart is not a modified one of this sheet.');
  tab.charts[index] = chart;
}

const BLANK: Chart = {
  id: 0,
  type: '',
  ranges: [],
  headers: null,
  options: {},
  row: 0,
  column: 0,
  offsetX: 0,
  offsetY: 0,
};

export function chartBuilder(execution: Execution, from = BLANK): Builder {
  const draft = { ...from };
  const set = setterOf(draft);
  return expose<Builder>(execution, 'EmbeddedChartBuilder', {
    local: {
      setChartType: (type: unknown) => set({ type: memberName(type, 'ChartType') }),
      addRange: (range: unknown) => set({ ranges: [...draft.ranges, referenceTo(range)] }),
      clearRanges: () => set({ ranges: [] }),
      setHiddenDimensionStrategy: (strategy: unknown) =>
        set({ hidden: memberName(strategy, 'ChartHiddenDimensionStrategy') }),
      setNumHeaders: (count: unknown) => set({ headers: integer(count, 'the headers', -Infinity) }),
      setOption: (name: unknown, value: unknown) =>
        set({ options: { ...draft.options, [text(name)]: value } }),
      setPosition: (row: unknown, column: unknown, x: unknown, y: unknown) =>
        set({
          row: integer(row, 'the row', 1),
          column: integer(column, 'the column', 1),
          offsetX: integer(x, 'the offset', 0),
          offsetY: integer(y, 'the offset', 0),
        }),
      build: () => chartOf(execution, copyOf(draft)),
    },
  });
}
