import { MASTER, once, settled, SPIREMASTERS } from '../../support/league';
import { exported, imported } from '../../support/walk';

const { Xenos } = SPIREMASTERS;
const bank = (league) => league.view().league.factions[1].rp;
const lines = (league) => league.rows('Ledger').filter(({ Reason }) => /^Earned/.test(Reason));
const plain = once(() => {
  const league = settled();
  league.resolve();
  return league;
});
const claimed = once(() => {
  const league = settled();
  league.order('Xenos', 1, [{ Action: ' earned', Target: 'cy', RP: 2, Reason: 'Held the relic' }]);
  const claim = { faction: 'Xenos', player: 'Di', rp: 3, reason: '=Agenda' };
  expect([1, 2].map(() => league.must(Xenos, 'bankEarned', claim).value)).toEqual([true, false]);
  return league;
});

test('it is listed in the preview, comes in at the close, and is on the Ledger', () => {
  const league = claimed();
  expect(league.resolve().said).toMatch(
    /2 RP that Cy earned: Held the relic[^]*3 RP that Di earned: =Agenda/,
  );
  expect(bank(league)).toBe(bank(plain()) + 5);
  expect(
    lines(league)
      .map(({ Player }) => Player)
      .sort(),
  ).toEqual(['Cy', 'Di']);
  expect(league.rows('Xenos', { Action: 'Earned' })[0].Verdict).toBe('✓ Banked: 3 RP');
});

test('it goes with an undone close, and comes back once, even if its row has gone', () => {
  const league = claimed();
  const before = bank(league);
  league.resolve();
  league.host.as(Xenos).deleteRows('Xenos', league.rows('Xenos', { Target: 'Di' })[0].row);
  league.click('Undo last step');
  expect(bank(league)).toBe(before);
  league.resolve();
  expect(bank(league)).toBe(bank(plain()) + 5);
});

test('a row that is put right after an undone close comes in once', () => {
  const league = claimed();
  league.resolve();
  league.click('Undo last step');
  league.type('Xenos', { Target: 'cy' }, { Target: 'Di', RP: 1 });
  league.resolve();
  expect(bank(league)).toBe(bank(plain()) + 4);
});

test('the League Master refuses one by typing 0', () => {
  const league = claimed();
  league.type('Xenos', { Target: 'Di' }, { RP: 0 });
  league.resolve();
  expect(lines(league)).toHaveLength(1);
});

test('it outlasts a correction', () => {
  const [league, twin] = [claimed(), plain()];
  league.resolve();
  for (const it of [league, twin]) {
    it.score({ Match: 'C1-02' }, 10, 52);
    it.click('Correct an old score');
  }
  expect(bank(league)).toBe(bank(twin) + 5);
});

test('it is exported, and Earned.csv alone brings it back', () => {
  const league = claimed();
  league.resolve();
  const { 'Season.json': whole, ...files } = exported(league);
  expect(files['Earned.csv']).toMatch('1,Xenos,Cy,2,Held the relic');
  for (const texts of [files, { ...files, 'Season.json': whole }])
    expect(lines(imported(texts))).toEqual(lines(league));
  expect(exported(plain())['Earned.csv']).toBeUndefined();
});

test.each([
  [{ Target: '', RP: 1, Reason: 'x' }, 'Xenos!D'],
  [{ Target: 'Ada', RP: 1, Reason: 'x' }, 'Ada does not play for Xenos'],
  [{ Target: 'Cy', RP: '', Reason: 'Relic' }, 'Xenos!F'],
  [{ Target: 'Cy', RP: 1, Reason: '' }, 'Xenos!G'],
])('a row with %j is named', (cells, cause) => {
  const league = settled();
  league.order('Xenos', 1, [{ Action: 'Earned', ...cells }]);
  const { illegal } = league.must(MASTER, 'previewStep', { step: { kind: 'next' } }).value;
  expect(illegal.map((it) => `${it.where} ${it.cause}`).join()).toMatch(cause);
});
