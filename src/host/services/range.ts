import type { Execution } from '../runtime/execution';
import { a1Of, lastColumnOf, lastRowOf, mapArea, type Area } from '../workbook/area';
import { clearCells, readCells, storedCells, writeCells } from '../workbook/grid';
import { withLayer } from '../workbook/layers';
import { clearCovered, merge, mergesOver, unmerge } from '../workbook/merges';
import type {
  FormatName,
  FormatValue,
  StoredCell,
  StoredTab,
  TabArea,
  StoredValue,
} from '../workbook/tab';
import { requireValid } from '../workbook/validation';
import { color, flag, integer, list, oneOf, text } from './arguments';
import { validations } from './data-validation';
import { expose, Handles } from './expose';
import { tabGuards } from './guards';
import { cellImageOf } from './cell-image';
import { sheetOf } from './sheet';

type Range = GoogleAppsScript.Spreadsheet.Range;

const NOT_IN_TYPED_COLUMNS = ['setDataValidation', 'setNumberFormat'];

export const ranges = new Handles<{ tab: StoredTab; area: Area }>('a Range');

export function referenceTo(range: unknown): TabArea {
  const { tab, area } = ranges.meaningOf(range);
  return { tabId: tab.id, area };
}

/** The host evaluates no formulas, so each reads back as an error. */
function valueOf(execution: Execution, cell: StoredCell): StoredValue | object {
  if (typeof cell !== 'object') return cell;
  if ('picture' in cell) return cellImageOf(execution, cell.picture);
  return 'date' in cell ? new Date(cell.date) : '#ERROR!';
}

export const valuesIn = (
  execution: Execution,
  tab: StoredTab,
  area: Area,
): (StoredValue | object)[][] =>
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

export function rangeOf(execution: Execution, tab: StoredTab, area: Area): Range {
  const { state } = execution;

  function write(values: unknown[][]): Range {
    const cells = storedCells(state, tab, area, values);
    requireValid(state, tab, area, cells);
    writeCells(tab.cells, area, cells);
    clearCovered(tab, area);
    return self;
  }

  function format(name: FormatName, value: FormatValue): Range {
    tab.formats[name] = withLayer(tab.formats[name] ?? [], area, value);
    return self;
  }

  const self: Range = expose<Range>(execution, 'Range', {
    ...tabGuards(execution, tab, area),
    cells: area.rows * area.columns,
    refuses: (method) =>
      NOT_IN_TYPED_COLUMNS.includes(method) &&
      !!tab.typedColumns?.some((it) => it >= area.column && it <= lastColumnOf(area)),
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
        return self;
      },
      merge() {
        merge(tab, area);
        return self;
      },
      breakApart() {
        unmerge(tab, area);
        return self;
      },
      setNotes(notes: unknown) {
        const lines = fitted(notes, area).map((line) => line.map((note) => text(note ?? '')));
        writeCells(tab.notes, area, lines);
        return self;
      },
      setDataValidation(rule: unknown) {
        const validation = rule === null ? null : validations.meaningOf(rule);
        tab.validations = withLayer(tab.validations, area, validation);
        return self;
      },
      setBackground: (value: unknown) => format('background', color(value)),
      setFontColor: (value: unknown) => format('fontColor', color(value)),
      setFontWeight: (value: unknown) =>
        format('fontWeight', oneOf(value, ['bold', 'normal', null])),
      setFontSize: (value: unknown) => format('fontSize', integer(value, 'the font size', 1)),
      setWrap: (value: unknown) => format('wrap', flag(value)),
      setHorizontalAlignment: (value: unknown) =>
        format('horizontalAlignment', oneOf(value, ['left', 'center', 'right', 'normal', null])),
      setVerticalAlignment: (value: unknown) =>
        format('verticalAlignment', oneOf(value, ['top', 'middle', 'bottom', null])),
      setNumberFormat: (value: unknown) => format('numberFormat', text(value)),
    },
  });
  return ranges.link(self, { tab, area });
}
