// What the simple triggers are passed.
import type { Execution } from '../runtime/execution';
import type { Area } from '../workbook/area';
import { textOf } from '../workbook/coercion';
import { readCells } from '../workbook/grid';
import type { StoredTab } from '../workbook/tab';
import { rangeOf } from './range';
import { userOf } from './session';
import { spreadsheetOf } from './spreadsheet';

export function openEvent(execution: Execution): object {
  return {
    source: spreadsheetOf(execution),
    user: userOf(execution, execution.caller.activeAddress),
  };
}

/** `value` is text, and comes only for a single cell that is filled. */
export function editEvent(execution: Execution, tab: StoredTab, area: Area): object {
  const [cell = '', ...others] = readCells(tab, area).flat();
  return {
    ...openEvent(execution),
    range: rangeOf(execution, tab, area),
    value: cell === '' || others.length > 0 ? undefined : textOf(cell, execution.state),
  };
}
