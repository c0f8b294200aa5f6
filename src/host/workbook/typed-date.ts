import { Info } from 'luxon';
import { timeOf, type HostState } from '../state';
import { instantOf, wallClockOf } from '../time-zone';
import type { Conventions } from './locale';

/** Sheets counts days from here, so a time typed alone falls on this date. */
export const DAY_ZERO = Date.UTC(1899, 11, 30);

const LONGEST_DATE_CHARACTERS = 40;
const TIME = /(?:^|[ T])(\d{1,2}):([0-5]\d)(?::([0-5]\d))?(?: ?([ap])m)?$/i;

const MONTHS = Info.months('long', { locale: 'en-US' }).map((it) => it.toLowerCase());

/** From 1, for an English name or its first three letters. */
const monthNamed = (name = ''): number =>
  MONTHS.findIndex((it) => [it, it.slice(0, 3)].includes(name.toLowerCase())) + 1;

type DateFields = [year: string | undefined, month: number, day: number];

/** The instant that Sheets would make of this text, or null if it would not see a date. */
export function parseTypedDate(
  text: string,
  conventions: Conventions,
  state: HostState,
): number | null {
  if (text.length > LONGEST_DATE_CHARACTERS || !/\d/.test(text)) return null;
  const [time = '', hours = 0, minutes = 0, seconds = 0, half] = TIME.exec(text) ?? [];
  const dayText = text.slice(0, text.length - time.length);
  const day = dayText === '' ? DAY_ZERO : dayOf(fieldsOf(dayText, conventions), state);
  if (day === null) return null;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const sinceMidnight = (hour * 3600 + Number(minutes) * 60 + Number(seconds)) * 1000;
  return instantOf(day + sinceMidnight, state.timeZone);
}

function fieldsOf(text: string, { dayFirst, dottedDates }: Conventions): DateFields | null {
  const slashed = dottedDates ? text.replaceAll('.', '/') : text;
  let match = /^(\d{4})[-/](\d\d?)(?:[-/](\d\d?))?$/.exec(slashed);
  if (match) return [match[1], Number(match[2]), Number(match[3] ?? 1)];
  match = /^(\d\d?)[-/](\d\d?)(?:[-/](\d{4}|\d\d?))?$/.exec(slashed);
  if (match) return [match[3], Number(match[dayFirst ? 2 : 1]), Number(match[dayFirst ? 1 : 2])];
  match = /^(\d\d?)[ -]([a-z]+)(?:[ -](\d{4}))?$/i.exec(text);
  if (match) return [match[3], monthNamed(match[2]), Number(match[1])];
  match = /^([a-z]+)(?: (\d\d?),?)?(?: (\d{4}))?$/i.exec(text);
  if (match) return [match[3], monthNamed(match[1]), Number(match[2] ?? 1)];
  return null;
}

function dayOf(fields: DateFields | null, state: HostState): number | null {
  if (!fields) return null;
  const [typedYear, month, day] = fields;
  let year = Number(typedYear ?? wallClockOf(timeOf(state), state.timeZone).getUTCFullYear());
  if (year < 100) year += year < 30 ? 2000 : 1900;
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : null;
}
