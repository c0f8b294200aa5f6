import { findAndReplace } from '../../support/find-and-replace';
import { attack, closed, scored, SPIREMASTERS } from '../../support/league';

test.each([
  ['player', 'Ada', 'Zed'],
  ...['Bo', 'Cy', 'Di', 'Ed'].map((name) => ['player whose name is in other words', name, 'Zed']),
  ['Location', 'Mines', 'The Pits'],
  ['faction', 'Xenos', 'Orks'],
])('Find and replace renames a %s, %s, and the Journal gets its rows back', (_, from, to) => {
  const league = scored();
  const rows = league.host.values('Journal');
  findAndReplace(league, from, to);
  expect(league.resolve().titles).toEqual(['Settle cycle 1?']);
  expect(league.host.values('Journal').slice(0, rows.length)).toEqual(rows);
  expect(league.rows('Journal')[rows.length - 1]['What happened']).toMatch(
    `${from} is now called ${to}`,
  );
});

test('a Spiremaster can seal after a Find and replace, and the timer mends the Journal', () => {
  const league = closed();
  const rows = league.host.values('Journal');
  findAndReplace(league, 'Mines', 'Pits');
  league.must(SPIREMASTERS.Xenos, 'sealOrders', { orders: [attack('Pits', 'The Scar')] });
  league.tick();
  expect(league.host.values('Journal').slice(0, rows.length)).toEqual(rows);
});

test('the timer mends the Journal though nothing is recorded', () => {
  const league = closed();
  const rows = league.host.values('Journal');
  findAndReplace(league, 'Flo', 'Florence');
  league.tick();
  expect(league.host.values('Journal').slice(0, rows.length)).toEqual(rows);
  expect(league.view().league.setup.players.map(({ name }) => name)).toContain('Florence');
});
