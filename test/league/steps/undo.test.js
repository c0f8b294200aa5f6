import { closed, revealed, settled } from '../../support/decide';

test('each undo goes back one step', () => {
  const paper = closed();
  expect([1, 2].map(() => paper.undo() && paper.stamp)).toEqual(['1 recon', '1 matches']);
});

test('a score that is corrected after undoing the settlement decides the Location', () => {
  const paper = settled();
  paper.undo();
  expect(paper.score('C1-02', 10, 52).resolve().said).toMatch('Chaos takes Mines');
});

test('steps that are undone and taken again come out the same', () => {
  const paper = closed();
  const { factions, cycles } = paper.league;
  [1, 2].forEach(() => paper.undo());
  paper.resolve(2);
  expect([paper.league.factions, paper.league.cycles]).toEqual([factions, cycles]);
});

test('a ruling is undone alone, and leaves a debt if its RP have been spent', () => {
  const paper = revealed();
  paper.rule('RP', 'Xenos', '5');
  expect(paper.pay('Xenos', 'Cy', 4).undo().said).toMatch('Xenos owes 4 RP');
  expect([paper.stamp, paper.league.debts]).toEqual(['1 matches', [{ faction: 'Xenos', rp: 4 }]]);
});
