import { TERRAINS } from '../../src/league/setup/terrain';
import { asIn, asPlayed, turningPoints } from '../../src/league/stories/chronicle';
import { mapDigest } from '../../src/league/text/map-digest';
import { generateMap } from '../../src/strategy/generate-map';
import { closed, MASTER, newLeague, ordered, scored } from '../support/league';

test('a new map before the start moves the factions into its homes, and replaces the keywords', () => {
  const league = newLeague();
  const [locations, keywords] = [
    generateMap({ factions: 3, size: 13, seed: 2, keywords: ['Fog'] }),
    [{ name: 'Fog', effect: '=Nothing is seen' }],
  ];
  const { view } = league.must(MASTER, 'saveMap', { locations, keywords, reason: '' });
  expect([view.office.problems, view.league.setup.locations, view.league.setup.keywords]).toEqual([
    [],
    locations,
    keywords,
  ]);
  expect(view.league.foundings.map(({ home, bonus }) => [home, bonus])).toEqual([
    [locations[0].name, 'Stockpile'],
    [locations[1].name, null],
    [locations[2].name, null],
  ]);
});

test('a change in mid-season is a ruling with a reason, and cannot take a Hive City away', () => {
  const league = closed();
  const { locations, keywords } = league.view().league.setup;
  const without = (gone) =>
    locations
      .filter(({ name }) => name !== gone)
      .map((it) => ({ ...it, links: it.links.filter((link) => link !== gone) }));
  const demoted = locations.map((it) => ({
    ...it,
    hiveCity: it.name === 'Isle' || (it.hiveCity && it.name !== 'Deadlands'),
  }));
  const before = league.everything();
  expect(
    league.call(MASTER, 'saveMap', { locations: without('Mines'), keywords, reason: '' })
      .problems[0],
  ).toMatch('Give a reason');
  expect(
    league.call(MASTER, 'saveMap', { locations: demoted, keywords, reason: 'Moved' }).problems[0],
  ).toMatch('must stay one');
  expect(league.everything()).toEqual(before);
  league.must(MASTER, 'saveMap', { locations: without('Mines'), keywords, reason: 'It caved in' });
  expect(league.events().pop()).toBe('Ruling on the map');
  expect(league.rows('Actions', { Action: 'Ruling' })[0]['What came of it']).toMatch(
    /^Map: removed Mines.*Reason: It caved in$/,
  );
  expect(league.standing('Xenos').Locations).toBe(6);
});

test("the chronicle tells of a cycle's turning points", () => {
  const { league } = closed().view();
  expect(turningPoints(league, league.cycles[0])).toEqual([
    'Imperium takes the lead, on 25 DP',
    'Imperium completes Blitz, for 15 DP',
    'Imperium gains 4 Locations',
  ]);
});

test('a sketch of an earlier map does not undo what was typed since, and a retry is no such sketch', () => {
  const league = newLeague();
  const { setup } = league.view().league;
  const locations = league.sketch().map((it) => (it.name === 'Mines' ? { ...it, x: 51 } : it));
  const sketch = { locations, keywords: setup.keywords, base: mapDigest(setup), reason: '' };
  const retried = league.clone();
  retried.must(MASTER, 'saveMap', sketch);
  expect(retried.call(MASTER, 'saveMap', sketch).ok).toBe(true);

  league.type('Locations', { Location: 'Sump' }, { X: 33 });
  const before = league.rows('Locations');
  expect(league.call(MASTER, 'saveMap', sketch).problems).toEqual([
    'The map on Locations has changed since you began to draw.',
  ]);
  expect(league.rows('Locations')).toEqual(before);
});

test('a change of Terrain is a change of map', () => {
  const league = newLeague();
  const { setup } = league.view().league;
  const sketch = {
    locations: league.sketch(),
    keywords: setup.keywords,
    base: mapDigest(setup),
    reason: '',
  };
  league.type('Locations', { Location: 'Sump' }, { Terrain: TERRAINS[0] });
  expect(league.call(MASTER, 'saveMap', sketch).problems[0]).toMatch('has changed since');
});

test('a map of two homes is saved, and the maps that it replaced can be had back', () => {
  const league = newLeague();
  const { locations, keywords } = league.view().league.setup;
  for (const factions of [3, 2])
    league.must(MASTER, 'saveMap', {
      locations: generateMap({ factions, size: 12, seed: factions, keywords: [] }),
      keywords: [],
      reason: '',
    });
  expect(league.view().office.problems).toEqual([expect.stringMatching(/^Factions!F4/)]);
  const [, first] = league.must(MASTER, 'earlierMaps').value;
  const { view } = league.must(MASTER, 'saveMap', { ...first, reason: '' });
  expect([view.office.problems, view.league.setup]).toMatchObject([[], { locations, keywords }]);
});

test.each([
  ['before', newLeague],
  ['after', closed],
])('a Location that is renamed %s the start is renamed wherever it is typed', (_, make) => {
  const league = make();
  league.type('Locations', { Location: 'Cave' }, { Location: 'Grotto' });
  league.type('Locations', { Location: 'Deadlands' }, { Location: 'Wastes' });
  league.apply();
  const typed = JSON.stringify(['Locations', 'Factions'].map((tab) => league.rows(tab)));
  expect(typed).not.toMatch(/Cave|Deadlands/);
  expect(league.rows('Locations', { Location: 'Mines' })[0].Links).toMatch('Grotto');
  expect(league.view().office).toMatchObject({ problems: [], waiting: [] });
});

test('the chronicle has a cycle as it was: its games so far, its sides and its house rules', () => {
  const playing = scored().view();
  expect(asPlayed(playing.league, playing.games).cycles[0].games).toMatchObject([
    { attackerVp: 45 },
    { attackerVp: 72 },
  ]);
  const league = ordered();
  const rule = (Name, Cycles) => ({ Name, Cycles, Kind: 'Event', Effect: 'RP', Amount: 1 });
  const plunder = { Name: 'Plunder', Goal: 'Hold', Subject: 'Mines, Sump', Needs: 3, DP: 5 };
  league.must(MASTER, 'addHouseRules', {
    houseRules: [rule('Aid', '1'), rule('Late', '9')],
    objectives: [plunder],
  });
  expect(
    [...league.rows('House Rules'), ...league.rows('Objectives')].map((it) => it['Reads As']),
  ).toEqual([
    expect.stringMatching(/^✓/),
    '⚠ Late never applies, as the season has 7 cycles.',
    expect.stringMatching(/^⚠ Plunder needs 3.*the map has 2/),
  ]);
  league.resolve();
  league.must(MASTER, 'removeHouseRule', { part: 'houseRules', name: 'Aid' });
  expect(league.view().league.cycles[0].houseRules).toMatchObject([{ name: 'Aid' }]);

  const later = closed();
  later.type('Players', { Name: 'Cy' }, { Faction: 'Chaos' });
  later.apply();
  const sideIn = (cycle) =>
    asIn(later.view().league, cycle).setup.players.find(({ name }) => name === 'Cy').faction;
  expect([1, 2].map(sideIn)).toEqual(['Xenos', 'Chaos']);
});
