import { closed, PaperLeague, revealed, settled } from '../../support/decide';

test.each([
  [['Holder', 'cave', 'chaos'], 'Xenos', { fobs: [], holds: expect.not.arrayContaining(['Cave']) }],
  [['Holder', 'Mines', 'neutral'], 'Xenos', { holds: { length: 6 } }],
  [['Stronghold', 'Mines', 'yes'], 'Xenos', { strongholds: ['Mines'] }],
  [['FOB', 'Cave', 'No'], 'Xenos', { fobs: [] }],
  [['DP', 'Xenos', '20'], 'Xenos', { dp: 20 }],
  [['DP', 'Xenos', '-2'], 'Xenos', { dp: 5 }],
  [['Intel', 'Chaos', '+1'], 'Chaos', { intelLeader: true }],
])('%j is made with its reason, and can be undone', (ruling, faction, after) => {
  const paper = closed();
  const before = paper.league.factions;
  expect(paper.rule(...ruling).said).toMatch('Reason: Agreed at the club');
  expect(paper.faction(faction)).toMatchObject(after);
  paper.undo();
  expect(paper.league.factions).toEqual(before);
});

test.each([
  [['Holder', 'Deadlands', 'Chaos'], 'Deadlands is a Hive City'],
  [['Holder', 'Mines', 'Chaos'], 'Mines is under attack'],
  [['RP', 'Xenos', '-1'], 'Xenos has only 0 RP'],
  [['FOB', 'The Scar', 'Yes'], 'Nobody holds The Scar'],
  [['DP', 'Xenos', '+1', ' '], 'Give a reason'],
  [['DP', 'Xenos', '+1', 'Ask cy@example.com'], 'leave out the email address'],
])('%j is refused', (ruling, cause) => {
  const { said, entries } = revealed().rule(...ruling);
  expect([said, entries]).toEqual([expect.stringMatching(cause), undefined]);
});

test('there is no ruling before the first reveal', () => {
  expect(new PaperLeague().rule('DP', 'Xenos', '+1').said).toMatch('Until the first reveal');
});

test('Intel that is ruled before the close counts at the close', () => {
  const paper = settled();
  paper.rule('Intel', 'Xenos', '+2');
  expect(paper.resolve().said).toMatch('Xenos leads');
});
