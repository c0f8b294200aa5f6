import { closed, MASTER, newLeague, once, settled, SPIREMASTERS } from '../../support/league';

test('after a correction the DP race ends where the standings are', () => {
  const league = closed();
  league.score({ Match: 'C1-02' }, 27, 52);
  league.click('Correct an old score');
  const left = league.column('Standings', 'Cycle') - 1;
  expect(league.host.values('Standings')[2].slice(left, left + 4)).toEqual([1, 25, 6, 7]);
});

const correct = (league, options) => league.click('Correct an old score', options);

/** Imperium takes three Locations unopposed, and fights Xenos for Mines, which is a Supply Cache. */
const blitzing = once(() => {
  const league = newLeague();
  league.type(
    'Locations',
    { Location: 'Mines' },
    { Links: 'Cave, High Plains, Road', 'Supply Cache': 'Yes' },
  );
  league.must(SPIREMASTERS.Imperium, 'sealTacOps', { tacOps: 'Blitz' });
  league.order('Imperium', 1, [
    ['Bay', 'Sump'],
    ['Frozen Lake', 'Black Shore'],
    ['Road', 'Ash Wastes'],
    ['Road', 'Mines'],
  ]);
  league.order('Xenos', 1, [['Cave', 'Mines']]);
  league.resolve();
  league.score({ Attacker: 'Xenos' }, 50, 50);
  return league;
});
const [WON, LOST, VOID] = [
  [60, 40, ''],
  [40, 60, ''],
  [0, 0, 'Void'],
];
const enter = (league, [a, d, Outcome]) =>
  league.score({ Attacker: 'Imperium', Location: 'Mines' }, a, d, { Outcome });

function played(make, score, steps) {
  const league = make();
  enter(league, score);
  for (let step = 0; step < steps; step++) league.resolve();
  return league;
}

function outcome(league) {
  const { factions, debts, cycles } = league.view().league;
  const sorted = (it) => ({ ...it, holds: [...it.holds].sort() });
  return {
    factions: factions.map(sorted),
    debts,
    cycles: cycles.map(({ verdicts, scores, intel, owing, end }) => ({
      verdicts,
      scores,
      intel,
      owing,
      end: end?.map(sorted),
    })),
    players: league.rows('Players'),
  };
}

test.each([
  ['gives a Blitz', LOST, WON, 5],
  ['voids a game', WON, VOID, 4],
])(
  'a correction that %s (%j to %j, %i steps on) leaves the twin that was right all along',
  (_, wrong, right, steps) => {
    const [league, twin] = [played(blitzing, wrong, steps), played(blitzing, right, steps)];
    expect(outcome(league).factions).not.toEqual(outcome(twin).factions);
    enter(league, right);
    correct(league);
    expect(outcome(league)).toEqual(outcome(twin));
    for (const it of [league, twin]) it.resolve();
    expect(outcome(league)).toEqual(outcome(twin));
  },
);

test('a TacOps that was wrongly scored can be scored again', () => {
  const league = played(blitzing, WON, 2);
  enter(league, LOST);
  expect(correct(league).said).toMatch(
    'Imperium had not met Blitz in cycle 1, and can score it again',
  );
  league.type('Settings', { Setting: 'Blitz captures' }, { Value: 1 });
  league.order('Imperium', 2, [['Landbridge', 'Slag Heaps']]);
  [1, 2].forEach(() => league.resolve());
  expect(league.view().league.cycles.map(({ scores }) => scores[0].tacOps)).toEqual([
    null,
    'Blitz',
  ]);
});

const without = (league, name) =>
  league.must(MASTER, 'saveMap', {
    locations: league
      .sketch()
      .filter((it) => it.name !== name)
      .map((it) => ({ ...it, links: it.links.filter((link) => link !== name) })),
    keywords: league.view().league.setup.keywords,
    reason: 'Flooded',
  });

test('a Location that has been removed since is given to nobody, and scores only while it was there', () => {
  const league = closed();
  without(league, 'Mines');
  league.score({ Match: 'C1-02' }, 10, 52);
  correct(league);
  expect(league.view().league.factions.map(({ holds, dp }) => [holds.length, dp])).toEqual([
    [10, 25],
    [6, 6],
    [6, 7],
  ]);
});

test('a typo in the corrected cell is named', () => {
  const league = settled();
  const row = league.type('Results', { Match: 'C1-02' }, { 'Attacker VP': '4o' });
  expect(correct(league).said).toMatch(league.cell('Results', row, 'Attacker VP'));
});

test('Undo takes back a saved map, with what stood on it, and then the step before', () => {
  const league = closed();
  const before = league.view().league;
  without(league, 'Sump');
  expect(league.click('Undo last step').said).toMatch('Ruling on the map');
  const { league: after, office } = league.view();
  expect([after.factions, after.setup, office.waiting]).toEqual([
    before.factions,
    before.setup,
    [],
  ]);
  league.click('Undo last step');
  league.resolve();
  expect(league.view().league.factions).toEqual(before.factions);
});

test("a saved map leaves a club's own notes beside their Locations", () => {
  const league = closed();
  const names = league.rows('Locations').map(({ Location }) => [Location]);
  league.host.as(MASTER).paste('Locations', 1, 12, [['Lore'], ...names]);
  without(league, 'Sump');
  const kept = league.rows('Locations').filter(({ Location }) => Location);
  expect(kept.map(({ Lore }) => Lore)).toEqual(kept.map(({ Location }) => Location));
  expect([kept.length, league.view().office.waiting]).toEqual([24, []]);
});
