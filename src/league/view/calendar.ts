import type { Day } from '../../cataclysm/schedule';
import { utf8Bytes } from '../../input/utf8';
import type { LocalDate } from '../../input/dates';
import { cardsInPlay, cardTitle } from '../games/cards';
import { endOf, hoursAfter } from '../journal/deadline';
import { sideName, SIDES } from '../journal/sides';
import type { View } from './view';

interface Event {
  readonly id: string;
  readonly title: string;
  readonly at: LocalDate;
  readonly hours: number;
  readonly venue?: string;
  /** How long before it the reminder comes, as RFC 5545 writes durations. */
  readonly notice: string;
}

const GAME_HOURS = 3;
const LINE_BYTES = 75;
const UTC_ZONE = [
  'BEGIN:VTIMEZONE',
  'TZID:UTC',
  'BEGIN:STANDARD',
  'DTSTART:19700101T000000',
  'TZOFFSETFROM:+0000',
  'TZOFFSETTO:+0000',
  'END:STANDARD',
  'END:VTIMEZONE',
];

function eventsIn({ league, games: inPlay }: View): Event[] {
  const games = cardsInPlay(league, inPlay).flatMap((card) => {
    const sides = SIDES.map((side) => sideName(card, side));
    const title = `${cardTitle(card)}: ${sides.join(' against ')}`;
    return card.date && card.id
      ? { id: card.id, title, at: card.date, hours: GAME_HOURS, notice: 'P1D' }
      : [];
  });
  const dates = league.setup.schedule.flatMap(({ starts, deadline, ends }, index) => {
    const event = (kind: string, at: LocalDate | null, what: string, notice: string): Event[] =>
      at
        ? [{ id: `${kind}-${index + 1}`, title: `Cycle ${index + 1}${what}`, at, hours: 0, notice }]
        : [];
    return [
      ...event('starts', starts, ' starts', 'PT0M'),
      ...event('orders', deadline && endOf(deadline), ': orders are due', 'P1D'),
      ...event('ends', ends, ': last day to play', 'P3D'),
    ];
  });
  return [...dates, ...games];
}

const escaped = (text: string): string => text.replace(/[\\;,]/g, '\\$&');

function folded(line: string): string {
  let [text, bytes] = ['', 0];
  for (const char of line) {
    const size = utf8Bytes(char).length;
    if (bytes + size > LINE_BYTES) [text, bytes] = [`${text}\r\n `, 1];
    [text, bytes] = [text + char, bytes + size];
  }
  return text;
}

/** An iCalendar file (RFC 5545). `instantOf` reads a time in the league's zone. */
export function calendarOf(
  { view, day, now }: { view: View | null; day: Day | null; now: LocalDate },
  domain: string,
  instantOf: (time: LocalDate) => Date,
): string {
  const name = view?.league.setup.options.name || 'Hive War';
  const utc = (time: LocalDate): string =>
    instantOf(time)
      .toISOString()
      .replace(/[-:]|\.\d+/g, '');
  const final: Event[] = day?.at
    ? [{ ...day, id: 'final', hours: day.minutes / 60, notice: 'P7D' }]
    : [];
  const events = [...(view ? eventsIn(view) : []), ...final].flatMap(
    ({ id, title, at, hours, venue, notice }) => [
      'BEGIN:VEVENT',
      `UID:${id}@${domain}`,
      `DTSTAMP:${utc(now)}`,
      ...(at.length === 10
        ? [`DTSTART;VALUE=DATE:${at.replace(/-/g, '')}`]
        : [`DTSTART:${utc(at)}`, ...(hours > 0 ? [`DTEND:${utc(hoursAfter(at, hours))}`] : [])]),
      `SUMMARY:${escaped(`${name}: ${title}`)}`,
      ...(venue ? [`LOCATION:${escaped(venue)}`] : []),
      'BEGIN:VALARM',
      'ACTION:DISPLAY',
      `DESCRIPTION:${escaped(title)}`,
      `TRIGGER:-${notice}`,
      'END:VALARM',
      'END:VEVENT',
    ],
  );
  const head = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Hive War//League//EN',
    `X-WR-CALNAME:${escaped(name)}`,
  ];
  // A calendar needs a component. A zone is one, and shows in nobody's diary.
  const parts = events.length > 0 ? events : UTC_ZONE;
  return [...head, ...parts, 'END:VCALENDAR'].map((line) => `${folded(line)}\r\n`).join('');
}
