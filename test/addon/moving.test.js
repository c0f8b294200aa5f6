// A league that moves: to another sheet, to another script, or back to an earlier version.
import { attack, closed, League, MASTER, newLeague, scored, SPIREMASTERS } from '../support/league';
import { blankLeague, exported, imported, sent } from '../support/walk';

test('a TacOps that was scored before an import is not asked about, even after an undo', () => {
  const league = newLeague();
  league.must(SPIREMASTERS.Imperium, 'sealTacOps', { tacOps: 'Blitz' });
  league.order('Imperium', 1, [
    ['Bay', 'Sump'],
    ['Frozen Lake', 'Black Shore'],
    ['Road', 'Ash Wastes'],
    ['Landbridge', 'Slag Heaps'],
  ]);
  league.resolve();
  league.resolve();
  expect(league.view().league.cycles[0].proofs).toHaveLength(1);
  const copy = imported(exported(league));
  expect(copy.clone().resolve().said).not.toMatch('TacOps of Imperium');
  copy.click('Undo last step');
  copy.resolve();
  expect(copy.standing('Imperium').DP).toBe(league.standing('Imperium').DP);
  expect(copy.events()).not.toContain('Late TacOps');
});

describe('deadlines of 20:00 in London', () => {
  const texts = () => {
    const league = closed();
    league.must(MASTER, 'setTimeZone', { zone: 'London' });
    league.type('Schedule', { Cycle: 2 }, { 'Action Deadline': '2027-06-09 20:00' });
    return exported(league);
  };

  test('are still so after an import, which says that it changes the zone', () => {
    const [league, files] = [blankLeague(), sent(texts())];
    expect(league.must(MASTER, 'previewImport', files).value.lines).toContainEqual(
      expect.stringMatching(/time zone .*Europe\/London/),
    );
    league.must(MASTER, 'importSeason', files);
    expect(league.view().zone).toBe('Europe/London');
    league.tick();
    expect(league.rows('Schedule', { Cycle: 2 })[0]['Orders Close']).toMatch(/20:00.*London/);
  });

  test('get a warning from files that name no zone', () => {
    const csv = Object.entries(texts()).filter(([name]) => name.endsWith('.csv'));
    const { value } = blankLeague().must(MASTER, 'previewImport', sent(Object.fromEntries(csv)));
    expect(value.warnings).toContainEqual(expect.stringMatching(/deadlines .* UTC/));
  });
});

test("after a restore, Repair says that a later cycle's seal is kept", () => {
  const league = closed();
  league.must(SPIREMASTERS.Xenos, 'sealOrders', { orders: [attack('Mines', 'The Scar')] });
  const { said } = league.restoredTo(scored()).click('Repair');
  expect(said).toMatch('Orders that are sealed for a later cycle are kept');
  expect(said).not.toMatch(/seals.* not kept/);
});

test('a script that another has taken over from seals nothing, until it takes the league back', () => {
  const first = closed();
  const second = League.from({ ...first.host.save(), properties: {}, triggers: [] });
  expect(second.click('Set up league').titles).toContain('Take this league over?');
  second.nameSpiremasters();
  // The two hosts have one seed, and would otherwise draw the same number next.
  first.must(SPIREMASTERS.Chaos, 'sealOrders', { orders: [] });
  const league = first.restoredTo(second);
  league.order('Xenos', 2, [['Mines', 'The Scar']]);
  league.tickSeal('Xenos');
  league.tick();
  expect(league.host.values('Xenos').filter(([cycle]) => cycle === 2)).toHaveLength(1);
  expect(league.resolve().said).toMatch('Another script has taken this league over');

  expect(league.click('Set up league').titles).toContain('Take this league back?');
  expect(league.resolve().said).not.toMatch('Another script');
  expect(second.restoredTo(league).resolve().said).toMatch('Another script');
});
