import { League, MASTER, ordered, PLAYER, reportIn } from '../../support/league';

const failuresIn = (report) => report.match(/^✗.*/gm) ?? [];

test('Check this sheet passes on the host, and leaves the league as it was', () => {
  const league = ordered();
  league.tick();
  const before = league.everything();
  const report = reportIn(league.click('Check this sheet'));
  expect(failuresIn(report)).toEqual([]);
  expect(report).toMatch(/^Every check passed\nNothing needs doing/);
  expect(report.match(/✓/g)).toHaveLength(35);
  expect(report).toMatch('The timer last fired: 2027-03-01 12:00');
  expect(report).toMatch('The edit trigger last fired: 2027-03-01 12:00');
  expect(report).toMatch('rejecting dropdown is refused: at the call');
  expect(report).toMatch(/Reading 200 cells: \d+ ms/);
  expect(league.everything()).toEqual(before);
});

test('it leads with what to do about a league that has been damaged, and Repair mends that', () => {
  const saved = ordered().host.save();
  const tab = (name) => saved.tabs.find((it) => it.name === name);
  tab('Journal').protection.editors.push(PLAYER);
  tab('Ledger').protection.warningOnly = true;
  tab('Standings').charts[0].ranges.pop();
  tab('TacMap').images.push({ id: 0, row: 2, column: 1, altTitle: 'TacMap' });
  const league = League.from({ ...saved, triggers: [] }).expectRefusals();
  league.host.advance(7 * 3_600_000);
  // Drawing the short cycle's picture is most of a check's time.
  const check = () => {
    league.host.refuse({ methods: ['Range.setValues'] });
    const report = reportIn(league.click('Check this sheet'));
    league.host.refuse();
    return report;
  };
  const ofLeague = (report) => failuresIn(report.split('What we expect of Google')[0]);
  const report = check();
  expect(report).toMatch(/^\d+ checks failed\nWhat to do:\n• .*timer again.*Repair/);
  expect(ofLeague(report)).toEqual(
    [
      'timer exists',
      'edit trigger exists',
      'in the last hour',
      /protected.*Ledger.*Journal/,
      'one picture',
      'their series',
    ].map((it) => expect.stringMatching(it)),
  );
  expect(report).toMatch('edit trigger last fired: not in the last six hours');
  expect(report).not.toMatch('@');
  league.click('Repair');
  expect(ofLeague(check())).toEqual([]);
});

test('in a blank spreadsheet it names each guess that is wrong, even by a late error', () => {
  const league = League.blank().expectRefusals();
  league.host.refuse({ methods: ['Range.merge', 'OverGridImage.replace'], late: true });
  const by = league.host.as(MASTER, { addressWithheld: true });
  const report = reportIn(league.click('Check this sheet', { by }));
  expect(report).toMatch(/What to do:\n• .*bug report/);
  expect(failuresIn(report)).toEqual([
    '✗ Google says who clicked',
    expect.stringMatching(/Merged cells.*Range.merge/),
    expect.stringMatching(/picture of TacMap/),
  ]);
  expect(league.host.tabNames()).toEqual(['Sheet1']);
});
