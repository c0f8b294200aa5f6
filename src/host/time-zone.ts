import { DateTime, Info, type Zone } from 'luxon';
import type { HostState } from './state';

export const DAY_MS = 86_400_000;

/** A spreadsheet that has no zone keeps its dates in UTC. */
export function zoneNamed(timeZone: string): Zone {
  const zone = Info.normalizeZone(timeZone || 'Etc/UTC');
  if (!zone.isValid) throw new Error(`The host does not implement the time zone "${timeZone}".`);
  return zone;
}

/** How far the zone's clocks are ahead of UTC at that instant, in milliseconds. */
export function offsetOf(instant: number, timeZone: string): number {
  return Math.round(zoneNamed(timeZone).offset(instant) * 60_000);
}

/** A date whose UTC fields are what the zone's clocks show at that instant. */
export function wallClockOf(instant: number, timeZone: string): Date {
  return new Date(instant + offsetOf(instant, timeZone));
}

/** The reverse. As in Java, a repeated hour means the later one, and a skipped one moves forward. */
export function instantOf(wallClock: number, timeZone: string): number {
  const meanings = DateTime.fromMillis(wallClock, { zone: 'utc' })
    .setZone(zoneNamed(timeZone), { keepLocalTime: true })
    .getPossibleOffsets();
  return Math.max(...meanings.map((it) => it.toMillis()));
}

/** A cell holds what a clock shows, not an instant, so it reads the same in the new zone. */
export function changeZone(state: HostState, timeZone: string): void {
  zoneNamed(timeZone);
  const moved = (date: string): string =>
    new Date(
      instantOf(wallClockOf(Date.parse(date), state.timeZone).getTime(), timeZone),
    ).toISOString();
  for (const tab of state.tabs)
    tab.cells = tab.cells.map((line) =>
      line.map((cell) =>
        typeof cell === 'object' && 'date' in cell ? { date: moved(cell.date) } : cell,
      ),
    );
  state.timeZone = timeZone;
}

/** Luxon spells these fields as Java's SimpleDateFormat does. Any other throws. */
function checked(pattern: string): string {
  const [other] = /[A-Za-z']+/.exec(pattern.replace(/\b(yyyy|MM|dd|HH|mm|ss)\b/g, '')) ?? [];
  if (other) throw new Error(`The host does not implement "${other}" in dates.`);
  return pattern;
}

export function formatDate(instant: number, timeZone: string, pattern: string): string {
  const date = DateTime.fromMillis(instant, { locale: 'en-US', zone: zoneNamed(timeZone) });
  if (!date.isValid) throw new Error('The host does not implement formatting an invalid Date.');
  return date.toFormat(checked(pattern));
}

/** Stricter than Java's, which rolls 31 February into March and ignores text after the pattern. */
export function parseDate(text: string, timeZone: string, pattern: string): number {
  const date = DateTime.fromFormat(text, checked(pattern), { locale: 'en-US', zone: 'utc' });
  if (!date.isValid) throw new Error(`Unparseable date: "${text}"`);
  return instantOf(date.toMillis(), timeZone);
}
