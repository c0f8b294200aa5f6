import { closed, MASTER, newLeague, ordered, revealed } from '../../support/league';

const master = (league) => league.host.as(MASTER);
const valuesOn = (league, tabs) => tabs.map((tab) => league.host.values(tab));

describe('a deleted header row', () => {
  test.each([
    ['before the start', ordered],
    ['in mid-season', closed],
  ])('is put back by Repair %s', (_, start) => {
    const league = start();
    const tabs = [
      'Players',
      'Factions',
      'Locations',
      'Schedule',
      'Settings',
      'Results',
      'Xenos',
      'Journal',
    ];
    const before = valuesOn(league, tabs);
    for (const tab of tabs) master(league).deleteRows(tab, league.header(tab).row);
    if (start === closed)
      expect(league.resolve().said).toMatch(
        /Players!A1: No column is headed .* Repair puts it back/,
      );
    expect(league.click('Repair').said).toMatch('Players: Its header row had been deleted');
    expect(valuesOn(league, tabs)).toEqual(before);
    expect(league.resolve({ answer: () => 'CANCEL' }).said).not.toMatch('Cannot go on');
  });

  test('that was only cleared is written in its place, under a title', () => {
    const league = closed();
    master(league).insertRows('Schedule', 1);
    master(league).type('Schedule', 'A1', 'Our dates');
    const before = league.host.values('Schedule');
    master(league).paste('Schedule', 2, 1, [before[1].map(() => '')]);
    league.click('Repair');
    expect(league.host.values('Schedule')).toEqual(before);
  });

  test('is not guessed over columns that were moved', () => {
    const league = closed();
    master(league).moveColumn('Players', 2, 7);
    master(league).deleteRows('Players', 1);
    const before = league.host.values('Players');
    expect(league.click('Repair').said).toMatch('Players!A1: No column is headed Name');
    expect(league.host.values('Players')).toEqual(before);
  });
});

test.each([
  ['before the start', newLeague],
  ['before the deadline is recorded', closed],
])('a renamed Action Deadline header is named by Repair %s', (_, start) => {
  const league = start();
  league.type('Schedule', { Cycle: 2 }, { 'Action Deadline': '2027-03-09' });
  league.type('Schedule', 1, { 'Action Deadline': 'Due' });
  expect(league.click('Repair').said).toMatch(
    'Schedule!C1: No column is headed Action Deadline any more. If it is the one headed "Due"',
  );
});

test('a column of checkboxes does not push the matches down Results', () => {
  const league = ordered();
  const column = league.header('Results').headers.length + 1;
  master(league).paste('Results', 1, column, [['Paid'], ...Array(900).fill([false])]);
  league.resolve();
  const rows = league.rows('Results').filter(({ Match }) => Match);
  expect(rows.map(({ row, Paid }) => [row, Paid])).toEqual([
    [2, false],
    [3, false],
  ]);
});

test.each([1, 2, 3])('sorting a whole faction tab by column %i leaves one Seal box', (column) => {
  const league = revealed();
  const starts = (text) =>
    league.host.values('Imperium').flatMap(([first], at) => (text.test(first) ? at : []));
  master(league).sort('Imperium', column);
  league.click('Repair');
  expect(starts(/^Seal$/)).toHaveLength(1);
  const [header] = starts(/^Cycle$/);
  const headers = league.host.values('Imperium')[header];
  master(league).deleteRows('Imperium', header + 1);
  master(league).insertRows('Imperium', 1);
  master(league).paste('Imperium', 1, 1, [headers]);
  league.click('Repair');
  expect([starts(/^Seal$/), starts(/^Cycle 1:/)]).toEqual([[0], [1]]);
  expect(league.host.values('Imperium').filter(([first]) => first === 1)).toHaveLength(5);
});
