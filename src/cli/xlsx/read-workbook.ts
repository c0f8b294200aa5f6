import readExcelFile from 'read-excel-file/universal';
import type { Cell } from '../../input/row';
import { tabGrid, type Grid } from '../../input/table';
import { badInput, readBytes } from '../files';

const MINUTE_MS = 60_000;
const NO_WORKBOOK =
  'This is not an .xlsx workbook, or it is damaged or has a password. In Google Sheets, use File → Download → Microsoft Excel.';

/** A workbook has no time zone, so the library gives each date's wall clock as UTC. */
function cellOf(value: unknown): Cell {
  if (!(value instanceof Date)) return (value ?? '') as Cell;
  // A day's fraction is rarely exact, and 19:30 must not become 19:29.
  const date = new Date(Math.round(value.getTime() / MINUTE_MS) * MINUTE_MS);
  if (Number.isNaN(date.getTime())) return '#NUM!';
  return { date: date.toISOString().slice(0, 16).replace('T', ' ').replace(' 00:00', '') };
}

/** The tabs of an .xlsx file. A formula gives the value that it last showed. */
export async function readWorkbook(path: string): Promise<Grid[]> {
  const { buffer } = new Uint8Array(readBytes(path));
  const tabs = await readExcelFile(buffer, { trim: false }).catch(() => {
    throw badInput(path, NO_WORKBOOK);
  });
  const cellsOf = (line: unknown[]): Cell[] => line.map(cellOf);
  return tabs.map(({ sheet, data }) => tabGrid(sheet, data.map(cellsOf)));
}
