import { atAGlance } from '../../src/input/dates';
import { battlesOf } from '../../src/league/view/battles';
import { nextDeadline } from '../../src/league/journal/deadline';
import { honoursOf } from '../../src/league/stories/honours';

test('a date has its year only when it is far off', () => {
  const today = Date.UTC(2025, 11, 20);
  expect(
    ['2026-01-03', '2026-01-03 19:30', '2025-01-03'].map((it) => atAGlance(it, today)),
  ).toEqual(['Sat 3 Jan', 'Sat 3 Jan, 19:30', 'Fri 3 Jan 2025']);
});

test.each([
  ['orders', '2027-03-09 10:00', '2027-03-05'],
  ['matches', '2027-03-28 23:00', '2027-03-28'],
  ['recon', '2027-03-29 00:00', '2027-04-02'],
  ['over', '2027-03-09 10:00', undefined],
])('in the %s phase at %s, the next deadline is %s', (phase, now, date) => {
  const schedule = [{ deadline: '2027-03-05', ends: '2027-03-28' }, { deadline: '2027-04-02' }];
  expect(nextDeadline({ phase, cycle: 1, setup: { schedule } }, now)?.date).toBe(date);
});

test('an attack and its counter-attack are one battle, and Recon is in none', () => {
  const cards = ['A>B', 'C>D', 'B>A', 'E>B', 'D>F', ''].map((id) => {
    const [from, location] = id.split('>');
    return { id, match: id ? { from, location } : null };
  });
  expect(battlesOf(cards).map((it) => [it.title, it.cards.map(({ id }) => id).join()])).toEqual([
    ['B and A', 'A>B,B>A,E>B'],
    ['D', 'C>D'],
    ['F', 'D>F'],
  ]);
});

describe('honours', () => {
  const leagueOf = (cycles) => ({
    setup: { settings: {}, players: ['Ada', 'Cy'].map((name) => ({ name })) },
    cycles: cycles.map((it, index) => ({
      ...{ number: index + 1, orders: [], income: [], earned: [], miscounted: [] },
      ...{ matches: [], games: [], verdicts: [], ...it },
    })),
  });
  const at = (holder, taker = null) => ({ verdicts: [{ location: 'Mines', holder, taker }] });

  test('a siege ends with a quiet cycle or with the fall, and neutral ground has none', () => {
    const cycles = [
      at(null),
      at(null, 'Xenos'),
      at('Xenos'),
      {},
      at('Xenos'),
      at('Xenos', 'Chaos'),
      at('Chaos'),
    ];
    expect(honoursOf(leagueOf(cycles))).toEqual([
      {
        title: 'Longest siege',
        to: 'Mines',
        text: 'Xenos defended Mines from cycle 5 until its fall in cycle 6.',
      },
    ]);
  });

  test('those who are level share one, and a forfeit earns none', () => {
    const game = (id, attackerVp, defenderVp, outcome = '') => ({
      ...{ id, attackerVp, defenderVp, outcome, attacker: 'Imperium', defender: 'Xenos' },
      ...{ attackerPlayers: ['Ada'], defenderPlayers: ['Cy'] },
    });
    const games = [
      game('C1-01', 60, 10),
      game('C1-02', 5, 70),
      game('C1-03', 99, 0, 'Defender forfeits'),
    ];
    expect(honoursOf(leagueOf([{ games }])).map(({ to, text }) => [to, text])).toEqual([
      ['Ada and Cy', '1 game won.'],
      ['Cy', '70 VP in one game.'],
    ]);
  });
});
