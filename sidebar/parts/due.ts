import { atAGlance, type LocalDate } from '../../src/input/dates';
import { dueText, endOf } from '../../src/league/journal/deadline';
import { progressOf } from '../../src/league/view/progress';
import type { PresentView } from '../../src/league/view/view';

/** A date, or a sentence with dates in it, as pages show them: "Sat 3 Jan, 19:30". One that says what to type is left alone. */
export const dayText = (text: string): string =>
  /\bType (it like|one of)/.test(text)
    ? text
    : text.replace(/\b\d{4}-\d\d-\d\d( \d\d:\d\d)?\b/g, (date) =>
        Date.parse(date.slice(0, 10)) >= 0 ? atAGlance(date, Date.now()) : date,
      );

export function daysUntil(date: LocalDate, now: LocalDate): string {
  if (now > endOf(date)) return 'passed';
  const days = (Date.parse(date.slice(0, 10)) - Date.parse(now.slice(0, 10))) / 86_400_000;
  return ['today', 'tomorrow'][days] ?? `in ${days} days`;
}

export const ownZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Swedish dates are written as ours are. */
const clockIn = (timeZone: string, instant: number): LocalDate =>
  new Date(instant).toLocaleString('sv-SE', { timeZone }).slice(0, 16);

const asUtc = (time: LocalDate): number => Date.parse(`${time.replace(' ', 'T')}Z`);

/** A deadline with the league's zone, and with the reader's own time where that differs. */
export function dueFor(deadline: LocalDate, zone: string, own = ownZone()): string {
  if (!zone) return dayText(deadline);
  const wall = asUtc(endOf(deadline));
  // Twice, as the clocks may change between the first guess and the answer.
  const nearer = (guess: number): number => guess + wall - asUtc(clockIn(zone, guess));
  const yours = clockIn(own, nearer(nearer(wall)));
  return dayText(
    dueText(deadline, zone) + (yours === endOf(deadline) ? '' : ` (${yours} your time)`),
  );
}

/** Where the league stands, in a sentence. */
export const nowText = (view: PresentView): string => dayText(progressOf(view, dueFor).now);
