import { types } from 'node:util';
import type { HostState } from '../state';
import { DAY_MS, formatDate, instantOf } from '../time-zone';
import { conventionsOf } from './locale';
import type { StoredCell } from './tab';
import { DAY_ZERO, parseTypedDate } from './typed-date';

const MAX_CELL_CHARACTERS = 50_000;
const PLAIN_TEXT = /^@+$|^@STRING@$/;

/** What a cell with this number format holds after the value is typed or written there. */
export function coerce(value: unknown, numberFormat: string, state: HostState): StoredCell {
  const plainText = PLAIN_TEXT.test(numberFormat);
  const cell = typeof value === 'string' ? fromText(value, plainText, state) : fromValue(value);
  if (plainText) return typeof cell === 'object' && 'formula' in cell ? cell : textOf(cell, state);
  if (typeof cell === 'number' && /[dy]/i.test(numberFormat.replace(/"[^"]*"|\[.*?\]/g, ''))) {
    return dateCell(instantOf(DAY_ZERO + Math.round(cell * DAY_MS), state.timeZone));
  }
  return cell;
}

export function textOf(cell: StoredCell, state: HostState): string {
  if (typeof cell === 'boolean') return String(cell).toUpperCase();
  if (typeof cell !== 'object') return String(cell);
  if ('formula' in cell) return cell.formula;
  if ('picture' in cell) return '';
  return formatDate(Date.parse(cell.date), state.timeZone, 'yyyy-MM-dd HH:mm:ss');
}

function dateCell(instant: number): StoredCell {
  return { date: new Date(instant).toISOString() };
}

function fromValue(value: unknown): StoredCell {
  if (value === null || value === undefined) return '';
  if (typeof value === 'boolean') return value;
  if (typeof value === 'number') return Number.isFinite(value) ? value || 0 : '#NUM!';
  if (types.isDate(value)) return dateCell(value.getTime());
  throw new Error(`A cell cannot hold ${Object.prototype.toString.call(value)}.`);
}

function fromText(text: string, plainText: boolean, state: HostState): StoredCell {
  if (text.length > MAX_CELL_CHARACTERS) {
    throw new Error(`A cell holds at most ${MAX_CELL_CHARACTERS} characters.`);
  }
  if (text.startsWith("'")) return text.slice(1);
  if (/^=./s.test(text)) return { formula: text };
  if (plainText || text === '') return text;
  const conventions = conventionsOf(state.locale);
  const trimmed = text.trim();
  const parsed =
    conventions.booleans.get(trimmed.toUpperCase()) ?? conventions.parseNumber(trimmed);
  if (parsed !== null) return fromValue(parsed);
  const instant = parseTypedDate(trimmed, conventions, state);
  if (instant !== null) return dateCell(instant);
  return /^\+.|^-[A-Za-z(]/s.test(text) ? { formula: `=${text}` } : text;
}
