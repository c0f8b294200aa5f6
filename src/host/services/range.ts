import type { Execution } from '../runtime/execution';
import { a1Of, lastColumnOf, lastRowOf, mapArea, type Area } from '../workbook/area';
import { clearCells, readCells, storedCells, writeCells } from '../workbook/grid';
import { withLayer } from '../workbook/layers';
import { clearCovered, merge, mergesOver, unmerge } from '../workbook/merges';
import type { FormatName, FormatValue, StoredCell, StoredTab, TabArea } from '../workbook/tab';
import { requireValid } from '../workbook/validation';
import { color, flag, integer, list, oneOf, text } from './arguments';
import { validations } from './data-validation';
import { enumOf, expose, Handles } from './expose';
import { tabGuards } from './guards';
import { sheetOf } from './sheet';

type CellImage = GoogleAppsScript.Spreadsheet.CellImage;
type Range = GoogleAppsScript.Spreadsheet.Range;
type RangeList = GoogleAppsScript.Spreadsheet.RangeList;

const NOT_IN_TYPED_COLUMNS = ['setDataValidation', 'setDataValidations', 'setNumberFormat'];

export const ranges = new Handles<{ tab: StoredTab; area: Area }>('a Range');

export function referenceTo(range: unknown): TabArea {
  const { tab, area } = ranges.meaningOf(range);
  return { tabId: tab.id, area };
}

/** What `getValues` gives for a picture in a cell. */
function cellImageOf(execution: Execution, title: string): CellImage {
  const { IMAGE } = enumOf<typeof SpreadsheetApp.ValueType>(execution, 'ValueType', ['IMAGE']);
  return expose<CellImage>(execution, 'CellImage', {
    local: { valueType: IMAGE, getAltTextTitle: () => title },
  });
}

/** The host evaluates no formulas, so each reads back as an error. */
function valueOf(execution: Execution, cell: StoredCell): unknown {
  if (typeof cell !== 'object') return cell;
  if ('picture' in cell) return cellImageOf(execution, cell.picture);
  return 'date' in cell ? new Date(cell.date) : '#ERROR!';
}

export const valuesIn = (execution: Execution, tab: StoredTab, area: Area): unknown[][] =>
  readCells(tab, area).map((line) => line.map((it) => valueOf(execution, it)));

function fitted(data: unknown, area: Area): unknown[][] {
  const lines = list(data).map(list);
  const mismatch = (axis: string, given: number, wanted: number): Error =>
    new Error(`The data has ${given} ${axis} but the range has ${wanted}.`);
  if (lines.length !== area.rows) throw mismatch('rows', lines.length, area.rows);
  const ragged = lines.find((line) => line.length !== area.columns);
  if (ragged) throw mismatch('columns', ragged.length, area.columns);
  return lines;
}

const isRefusedIn = (tab: StoredTab, area: Area, method: string): boolean =>
  NOT_IN_TYPED_COLUMNS.includes(method) &&
  !!tab.typedColumns?.some((it) => it >= area.column && it <= lastColumnOf(area));

/** The setters that a Range and a RangeList share. */
function formatters(tab: StoredTab, areas: Area[]): Record<string, (value: unknown) => void> {
  function format(name: FormatName, value: FormatValue): void {
    for (const area of areas) tab.formats[name] = withLayer(tab.formats[name] ?? [], area, value);
  }
  return {
    setBackground: (value) => format('background', color(value)),
    setFontColor: (value) => format('fontColor', color(value)),
    setFontWeight: (value) => format('fontWeight', oneOf(value, ['bold', 'normal', null])),
    setFontSize: (value) => format('fontSize', integer(value, 'the font size', 1)),
    setWrap: (value) => format('wrap', flag(value)),
    setHorizontalAlignment: (value) =>
      format('horizontalAlignment', oneOf(value, ['left', 'center', 'right', 'normal', null])),
    setVerticalAlignment: (value) =>
      format('verticalAlignment', oneOf(value, ['top', 'middle', 'bottom', null])),
    setNumberFormat: (value) => format('numberFormat', text(value)),
  };
}

export function rangeOf(execution: Execution, tab: StoredTab, area: Area): Range {
  const { state } = execution;

  function write(values: unknown[][]): void {
    const cells = storedCells(state, tab, area, values);
    requireValid(state, tab, area, cells);
    writeCells(tab.cells, area, cells);
    clearCovered(tab, area);
  }

  function validate(rule: unknown, where: Area): void {
    const validation = rule === null ? null : validations.meaningOf(rule);
    tab.validations = withLayer(tab.validations, where, validation);
  }

  const self = expose<Range>(execution, 'Range', {
    ...tabGuards(execution, tab, area),
    cells: area.rows * area.columns,
    refuses: (method) => isRefusedIn(tab, area, method),
    local: {
      getSheet: () => sheetOf(execution, tab),
      getRow: () => area.row,
      getColumn: () => area.column,
      getNumRows: () => area.rows,
      getNumColumns: () => area.columns,
      getA1Notation: () => a1Of(area),
    },
    trips: {
      getValues: () => valuesIn(execution, tab, area),
      getMergedRanges: () => mergesOver(tab, area).map((it) => rangeOf(execution, tab, it)),
    },
    writes: {
      setValues: (values: unknown) => write(fitted(values, area)),
      setValue: (value: unknown) => write(mapArea(area, () => value)),
      clearContent() {
        for (let row = area.row; row <= lastRowOf(area); row++) {
          if (!tab.filteredRows?.includes(row)) clearCells(tab, { ...area, row, rows: 1 });
        }
      },
      merge: () => merge(tab, area),
      breakApart: () => unmerge(tab, area),
      setNotes(notes: unknown) {
        const lines = fitted(notes, area).map((line) => line.map((note) => text(note ?? '')));
        writeCells(tab.notes, area, lines);
      },
      setDataValidations(rules: unknown) {
        const [first = [], ...rest] = fitted(rules, area);
        if (rest.some((line) => line.some((rule, at) => rule !== first[at])))
          throw execution.fault('The host takes one rule for each column.');
        first.forEach((rule, at) =>
          validate(rule, { ...area, column: area.column + at, columns: 1 }),
        );
      },
      setDataValidation: (rule: unknown) => validate(rule, area),
      ...formatters(tab, [area]),
    },
  });
  return ranges.link(self, { tab, area });
}

export function rangeListOf(execution: Execution, tab: StoredTab, areas: Area[]): RangeList {
  return expose<RangeList>(execution, 'RangeList', {
    guard: tabGuards(execution, tab).guard,
    writeGuard: () => areas.forEach((area) => tabGuards(execution, tab, area).writeGuard()),
    refuses: (method) => areas.some((area) => isRefusedIn(tab, area, method)),
    writes: formatters(tab, areas),
  });
}
