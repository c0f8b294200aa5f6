import { sortedAlone } from '../../src/league/games/accidents';

const league = (games = []) => ({
  cycle: 2,
  phase: 'matches',
  cycles: [{ games }],
  sayings: [],
  shelf: [],
});
const row = (id, vp) => ({
  id,
  attackerPlayers: [],
  defenderPlayers: [],
  scored: true,
  scoreTexts: [String(vp), '50', ''],
});
const rows = (...vp) => vp.map((it, at) => row(`C2-0${at + 1}`, it));
const doubted = (state, all) =>
  sortedAlone(state, { results: () => all }).map(({ header, ids }) => [header, ids.length]);

test('scores that nothing has seen are doubted if five lie in order, and their rows were not sorted', () => {
  expect(doubted(league(), rows(90, 71, 60, 44, 20))).toEqual([['Attacker VP', 5]]);
  expect(doubted(league(), rows(90, 71, 60, 44, 20).reverse())).toEqual([]);
  expect(doubted(league(), rows(90, 71, 60, 60, 20))).toEqual([]);
  expect(doubted(league(), rows(90, 60, 71, 44, 20))).toEqual([]);
});

test("a settled game's VP in an open row are doubted", () => {
  const game = (id, attackerVp) => ({
    id,
    attackerPlayers: [],
    defenderPlayers: [],
    attackerVp,
    defenderVp: 50,
    outcome: '',
  });
  const played = league([game('C1-01', 80), game('C1-02', 60)]);
  expect(doubted(played, [row('C1-01', 30), row('C1-02', 40), ...rows(60, 80)])).toEqual([
    ['Attacker VP', 4],
  ]);
  expect(doubted(played, [row('C1-01', 80), row('C1-02', 60), ...rows(60, 80)])).toEqual([]);
});
