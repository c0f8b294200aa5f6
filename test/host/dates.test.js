import { formatDate, parseDate } from '../../src/host/time-zone';

const MINUTES = 'yyyy-MM-dd HH:mm';

test.each([
  ['a repeated hour is the later one', '2027-10-31 01:30', '2027-10-31T01:30Z'],
  ['a skipped hour moves forward', '2027-03-28 01:30', '2027-03-28T01:30Z'],
])('%s', (_, text, instant) => {
  expect(parseDate(text, 'Europe/London', MINUTES)).toBe(Date.parse(instant));
});

test('what the host does not implement is refused', () => {
  expect(() => formatDate(0, 'UTC', 'DDD')).toThrow('does not implement "DDD"');
  expect(() => formatDate(0, 'Mars/Olympus', 'd')).toThrow('does not implement the time zone');
  expect(() => parseDate('2027-02-31 00:00', 'UTC', MINUTES)).toThrow('Unparseable date');
});
