import { receiptHolds } from '../../../src/league/stories/story';
import { seated } from '../../support/calls';
import {
  attack,
  bonus,
  closed,
  MASTER,
  newLeague,
  ordered,
  PLAYER,
  revealed,
  scored,
  settled,
  SPIREMASTERS,
} from '../../support/league';

const FIRST = { Players: 'Name', Locations: 'Location', Factions: 'Faction' };
const rename = (league, tab, was, now) =>
  league.type(tab, { [FIRST[tab]]: was }, { [FIRST[tab]]: now });
const faction = (league, name) => league.view().league.factions.find((it) => it.name === name);
const saying = (button) => (dialog) => (dialog.title.startsWith('The same') ? button : 'OK');
const undo = (league) => league.click('Undo last step');
const whoIs = (league, key) => {
  const { view, problems } = league.visit(key, 'view');
  return view ? (view.viewer.player ?? view.viewer.faction) : problems.join();
};
const saveMap = (league, locations) =>
  league.must(MASTER, 'saveMap', { locations, keywords: [], reason: 'New names' });
const inEditor = (league, names) => {
  const now = (name) => names[name] ?? name;
  return league
    .sketch()
    .map((it) => ({ ...it, name: now(it.name), home: now(it.home), links: it.links.map(now) }));
};

describe('a Location that is typed over', () => {
  test('keeps its holder, links and history, and a cell with its old name still reads', () => {
    const league = closed();
    rename(league, 'Locations', 'Cave', 'Cave of Teeth');
    expect(league.view().office.problems).toEqual([]);
    league.order('Xenos', 2, [{ Action: 'Comms Tower', Target: 'Cave' }]);
    league.click('Make a ruling', { answer: league.answers('RP', 'Xenos', '+9', 'A gift') });
    expect(league.rows('Journal').at(-2)['What happened']).toBe('Cave is now called Cave of Teeth');
    league.resolve();
    expect(faction(league, 'Xenos')).toMatchObject({
      holds: expect.arrayContaining(['Cave of Teeth']),
      fobs: ['Cave of Teeth'],
      towers: ['Cave of Teeth'],
    });
    expect(league.rows('Actions', { Cycle: 1, Faction: 'Xenos' })[0].From).toBe('Cave of Teeth');
    expect(league.rows('Results', { Attacker: 'Xenos' })[0].From).toBe('Cave of Teeth');
  });

  test('can be a Hive City, or under attack', () => {
    const league = scored();
    rename(league, 'Locations', 'Deadlands', 'The Maw');
    league.apply();
    rename(league, 'Locations', 'Mines', 'Pits');
    expect(league.resolve().said).toMatch('Xenos takes Pits');
    const { foundings, setup } = league.view().league;
    expect([faction(league, 'Xenos').hive, foundings[1].home]).toEqual(['The Maw', 'The Maw']);
    expect(setup.locations.find(({ name }) => name === 'Cave').home).toBe('The Maw');
  });

  test('several at once are asked about, and until then nothing changes', () => {
    const league = closed();
    rename(league, 'Locations', 'Isle', 'Skerry');
    rename(league, 'Locations', 'Hills', 'Downs');
    expect(faction(league, 'Xenos').holds).toEqual(expect.arrayContaining(['Isle', 'Hills']));
    expect(league.apply({ answer: () => 'CANCEL' }).said).toMatch('Is Skerry a new name for Isle?');
    league.apply({ answer: saying('YES') });
    expect(faction(league, 'Xenos').holds).toEqual(expect.arrayContaining(['Skerry', 'Downs']));
  });

  test('a pasted map is not 25 renames', () => {
    const league = newLeague();
    league.must(SPIREMASTERS.Xenos, 'sealOrders', { orders: [attack('Cave', 'Mines')] });
    const renamed = (text) => text && text.replace(/[^,]+/g, (name) => `${name} II`);
    const rows = league.host.values('Locations').slice(1);
    const block = rows.map((row) =>
      row.slice(0, 8).map((cell, at) => ([0, 1, 7].includes(at) ? renamed(cell) : cell)),
    );
    league.host.as(MASTER).paste('Locations', 2, 1, block);
    for (const [index, Home] of ['The Crown II', 'Deadlands II', 'Riverlands II'].entries())
      league.type('Factions', index + 2, { Home, 'Starting Bonus': '', 'Bonus Locations': '' });
    const { titles } = league.apply({ answer: saying('NO') });
    expect(titles).toEqual(['The same Locations, or new ones?', 'Apply these changes?']);
    expect(league.view(SPIREMASTERS.Xenos).secrets.orders).toEqual([attack('Cave', 'Mines')]);
    expect(league.rows('Locations')[0]['Lasting No.']).toBe(26);
  });

  test('sorting the names alone renames nothing', () => {
    const league = closed();
    const names = league.rows('Players').map(({ Name }) => [Name]);
    league.host.as(MASTER).paste('Players', 2, 1, [names[1], names[0]]);
    expect(league.rows('Players', { Name: 'Ada' })[0]).toMatchObject({ 'No.': 1, row: 3 });
    expect(league.rows('Players', { Name: 'Ada' })[0]['Supply Limit']).toBe(2300);
  });
});

describe('in the map editor', () => {
  test('before the start, homes and starting bonuses follow new names', () => {
    const league = newLeague();
    saveMap(league, inEditor(league, { 'The Crown': 'Zenith', Deadlands: 'Abyss', Cave: 'Den' }));
    expect(faction(league, 'Imperium').hive).toBe('Zenith');
    expect(faction(league, 'Xenos')).toMatchObject({ hive: 'Abyss', fobs: ['Den'] });
  });

  test('two Locations can swap their names', () => {
    const league = closed();
    saveMap(league, inEditor(league, { Cave: 'Bay', Bay: 'Cave' }));
    expect(faction(league, 'Xenos').fobs).toEqual(['Bay']);
    expect(faction(league, 'Imperium').holds).toContain('Cave');
    expect(league.view().office).toMatchObject({ waiting: [], problems: [] });
    // The row was typed when the names were the other way round.
    expect(league.rows('Xenos')[0].Verdict).toBe('✓ Played');
  });
});

describe('a faction that is typed over', () => {
  test.each([
    ['before the start', ordered, [attack('Cave', 'Mines')]],
    ['in mid-season', closed, [attack('Mines', 'The Scar')]],
  ])('%s keeps its tab, Spiremaster, link, players and seals', (_, make, orders) => {
    const league = make();
    const { Xenos: key } = league.links('Xenos');
    league.must(SPIREMASTERS.Xenos, 'sealOrders', { orders });
    rename(league, 'Factions', 'Xenos', 'The Swarm');
    expect(whoIs(league, key)).toBe('The Swarm');
    expect(league.view(SPIREMASTERS.Xenos).secrets).toMatchObject({ orders, tacOps: 'Assault' });
    league.resolve();
    expect(league.host.tabNames()).toContain('The Swarm');
    expect(league.host.tabNames()).not.toContain('Xenos');
    expect(league.host.as(SPIREMASTERS.Xenos).canEdit('The Swarm', 'A9')).toBe(true);
    const { cycles, setup } = league.view().league;
    expect(setup.players.find(({ name }) => name === 'Cy').faction).toBe('The Swarm');
    expect(receiptHolds(cycles.at(-1), cycles.at(-1).submissions[1])).toBe(true);
  });
});

describe('a player who is typed over', () => {
  test('keeps a payment and a link that were made before anything recorded them', () => {
    const league = closed();
    league.append('Players', [{ Name: 'Gsu', Faction: 'Imperium' }]);
    const payment = { id: 'payment-1', faction: 'Imperium', player: 'Gsu', rp: 1, reason: 'Relic' };
    league.must(SPIREMASTERS.Imperium, 'spend', payment);
    const { Gsu: key } = league.links('Gsu');
    rename(league, 'Players', 'Gsu', 'Gus');
    league.resolve();
    expect(league.rows('Ledger').at(-1)).toMatchObject({ Player: 'Gus', RP: -1 });
    expect(whoIs(league, key)).toBe('Gus');
  });

  test('stays in a sealed order, whose receipt still holds after every name in it has changed', () => {
    const league = newLeague();
    const orders = [attack('Bay', 'Sump'), bonus('Train Recruits', 'Ada')];
    league.must(SPIREMASTERS.Imperium, 'sealOrders', { orders });
    rename(league, 'Players', 'Ada', 'Adah');
    expect(league.resolve().titles).toEqual(['Reveal cycle 1?']);
    rename(league, 'Locations', 'Sump', 'Fen');
    rename(league, 'Factions', 'Imperium', 'Throne');
    league.apply();
    const [cycle] = league.view().league.cycles;
    expect(cycle.orders.map(({ target }) => target)).toEqual(['Fen', 'Adah']);
    expect(receiptHolds(cycle, cycle.submissions[0])).toBe(true);
    const forged = { ...cycle, orders: cycle.orders.map((it) => ({ ...it, from: 'Road' })) };
    expect(receiptHolds(forged, cycle.submissions[0])).toBe(false);
  });

  test('stays the author of a report', () => {
    const league = seated();
    const score = { attackerVp: 10, defenderVp: 20, outcome: '' };
    league.visit(league.links('Cy').Cy, 'reportScore', { id: 'C1-01', score });
    rename(league, 'Players', 'Cy', 'Cyrus');
    expect(league.reports()).toMatchObject([{ player: 'Cyrus' }]);
  });

  test('keeps their link in a new season', () => {
    const league = closed();
    const { Cy: key } = league.links('Cy');
    rename(league, 'Players', 'Cy', 'Cyrus');
    league.must(MASTER, 'newSeason');
    expect(whoIs(league, key)).toBe('Cyrus');
  });

  test('is still read under their old name after the first reveal is undone', () => {
    const league = scored();
    rename(league, 'Players', 'Cy', 'Cyrus');
    league.type('Players', { Name: 'Ada' }, { Faction: 'Chaos' });
    league.resolve();
    const before = league.view().league.factions;
    undo(league);
    undo(league);
    expect(league.resolve().titles).toEqual(['Reveal cycle 1?']);
    league.resolve();
    expect(league.view().league.factions).toEqual(before);
  });

  test('leaves their old games to them when a newcomer takes the old name', () => {
    const league = closed();
    rename(league, 'Players', 'Cy', 'Cyrus');
    league.apply();
    league.append('Players', [{ Name: 'Cy', Faction: 'Chaos' }]);
    expect(league.resolve().said).not.toMatch('other players than were recorded');
    expect(league.rows('Players', { Name: 'Cyrus' })[0]).toMatchObject({ 'No.': 3, Games: 2 });
    expect(league.rows('Players', { Name: 'Cy' })[0]).toMatchObject({ 'No.': 7, Games: 0 });
  });
});

describe('a newcomer', () => {
  function afterDiLeft() {
    const league = closed();
    const { Di: key } = league.links('Di');
    league.type('Players', { Name: 'Di' }, { Left: 'Yes' });
    league.apply();
    return { league, key };
  }

  test('who is typed over the row of one who left is asked about, and inherits nothing', () => {
    const { league, key } = afterDiLeft();
    league.type('Players', { Name: 'Di' }, { Name: 'Zed', Faction: 'Chaos', Left: '' });
    expect(whoIs(league, key)).toMatch('does not work any more');
    expect(league.apply({ answer: saying('NO') }).said).toMatch('Is Zed a new name for Di?');
    expect(league.rows('Players', { Name: 'Zed' })[0]).toMatchObject({ 'No.': 7, Games: 0 });
    expect(whoIs(league, key)).toMatch('does not work any more');
  });

  test('of another faction, typed over a player who is still there, is asked about', () => {
    const league = closed();
    const { Di: key } = league.links('Di');
    league.type('Players', { Name: 'Di' }, { Name: 'Zed', Faction: 'Chaos' });
    expect(whoIs(league, key)).toBe('Di');
    const same = league.clone();
    same.apply({ answer: saying('YES') });
    expect(whoIs(same, key)).toBe('Zed');
    expect(league.apply({ answer: saying('NO') }).said).toMatch('Di leaves the league');
    expect(whoIs(league, key)).toMatch('does not work any more');
  });

  test.each([
    ['YES', { 'No.': 4, Games: 2 }],
    ['NO', { 'No.': 7, Games: 0 }],
  ])('with the name of one who left is asked about: %s', (button, record) => {
    const { league } = afterDiLeft();
    league.host.as(MASTER).deleteRows('Players', 5, 1);
    league.append('Players', [{ Name: 'Di', Faction: 'Xenos' }]);
    expect(league.apply({ answer: saying(button) }).said).toMatch('the Di who left the league?');
    expect(league.rows('Players', { Name: 'Di' })[0]).toMatchObject(record);
    expect(league.resolve().said).not.toMatch('other players than were recorded');
  });

  test('in a new season gets neither the link nor the number of one who left', () => {
    const league = closed();
    const { Flo: key } = league.links('Flo');
    league.host.as(MASTER).deleteRows('Players', 7, 1);
    league.apply();
    league.must(MASTER, 'newSeason');
    league.append('Players', [
      { Name: 'Gus', Faction: 'Chaos' },
      { Name: 'Flo', Faction: 'Chaos' },
    ]);
    league.apply({ answer: saying('NO') });
    expect(league.rows('Players').map((it) => it['No.'])).toEqual([1, 2, 3, 4, 5, 7, 8]);
    expect(whoIs(league, key)).toMatch('does not work any more');
  });

  test("in a copy of another's row is new", () => {
    const league = closed();
    league.append('Players', [{ Name: 'Gus', Faction: 'Xenos' }]);
    league.type('Players', { Name: 'Gus' }, { 'No.': 3 });
    league.apply();
    expect(league.rows('Players', { Name: 'Gus' })[0]).toMatchObject({ 'No.': 7, Games: 0 });
  });
});

test('a game stays with the faction that it was played for, however often it is undone', () => {
  const league = settled();
  const [{ row }] = league.rows('Results', { Location: 'Recon', 'Attacker Players': 'Ada' });
  league.type('Results', row, { 'Attacker VP': 50, 'Defender VP': 10 }, PLAYER);
  league.resolve();
  const before = league.view().league.factions;
  league.type('Players', { Name: 'Ada' }, { Faction: 'Chaos' });
  for (const step of [undo, undo, (it) => it.resolve(), (it) => it.resolve()]) step(league);
  expect(league.view().league.factions).toEqual(before);
  expect(faction(league, 'Imperium').intelLeader).toBe(true);
});

test('a pair is not saved as the one player who has both their names', () => {
  const league = revealed();
  league.append('Players', [{ Name: 'Cy & Di', Faction: 'Xenos' }]);
  const seat = (defenderPlayers) =>
    league.must(MASTER, 'saveGames', { games: [{ id: 'C1-01', defenderPlayers }] }).view.games[0]
      .defenderPlayers;
  expect(seat(['Cy', 'Di'])).toEqual(['Cy', 'Di']);
  expect(seat(['Cy & Di'])).toEqual(['Cy & Di']);
});
