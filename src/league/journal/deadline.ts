import type { LocalDate } from '../../input/dates';
import { termsNow, type Present } from './league';

/** A day without a time lasts until its end. */
export const endOf = (date: LocalDate): LocalDate => (date.length === 10 ? `${date} 23:59` : date);

/** By the wall clock, so a change to summer time shifts it by an hour. */
export function hoursAfter(date: LocalDate, hours: number): LocalDate {
  const time = Date.parse(`${endOf(date).replace(' ', 'T')}:00Z`) + hours * 3_600_000;
  return new Date(time).toISOString().slice(0, 16).replace('T', ' ');
}

export function isLate(league: Present, at: LocalDate): boolean {
  const deadline = termsNow(league)?.deadline;
  return league.phase === 'orders' && !!deadline && at > endOf(deadline);
}

/** The date that the league is working towards: this cycle's, or once that is past the next orders'. */
export function nextDeadline(
  league: Present,
  now: LocalDate,
): { what: string; date: LocalDate } | null {
  if (league.phase === 'over') return null;
  const { deadline, ends } = termsNow(league) ?? {};
  if (league.phase === 'orders')
    return deadline ? { what: 'Orders are due', date: deadline } : null;
  const next = league.setup.schedule[league.cycle]?.deadline;
  if (ends && (now <= endOf(ends) || !next)) return { what: 'Games are due', date: ends };
  return next ? { what: `Orders for cycle ${league.cycle + 1} are due`, date: next } : null;
}

export function lateText(league: Present, zone?: string): string {
  return `The Action Deadline was ${dueText(termsNow(league)?.deadline, zone)}. Ask the League Master to extend it.`;
}

/** "New York time" for America/New_York. The sign in a name such as Etc/GMT+5 is the reverse of everyone else's. */
export function zoneText(zone: string): string {
  const [fixed, sign, hours] = /^(?:Etc\/)?(?:GMT|UTC)(?:([+-])(\d+))?$/.exec(zone) ?? [];
  if (fixed) return Number(hours) ? `UTC${sign === '+' ? '-' : '+'}${hours}` : 'UTC';
  return `${zone.replace(/.*\//, '').replace(/_/g, ' ')} time`;
}

/** A season that is played on paper has no zone. */
export const dueText = (deadline: LocalDate | null | undefined, zone = ''): string =>
  deadline ? [deadline, zone && zoneText(zone)].join(' ').trim() : '';
