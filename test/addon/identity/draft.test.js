import { besieged, seated } from '../../support/calls';
import {
  attack,
  closed,
  justSetUp,
  League,
  MASTER,
  newLeague,
  ordered,
  revealed,
  SPIREMASTERS,
} from '../../support/league';

const price = (league, Setting, Value) => league.type('Settings', { Setting }, { Value });
const startHere = (league, row) => league.host.values('Start Here').find(([it]) => it === row)[1];
const publicLeague = (league) => league.clone().visit('', 'view').view.league;
const NEXT = { kind: 'next' };

describe('a price that is only typed', () => {
  test('binds nobody: At Dawn costs what was recorded', () => {
    const league = besieged();
    price(league, 'At Dawn price', 0);
    league.must(SPIREMASTERS.Xenos, 'declareAtDawn', { location: 'Cave' });
    league.tick();
    price(league, 'At Dawn price', 9);
    expect(league.rows('Journal').at(-1)['What happened']).toMatch('Xenos pays 9 RP');
    expect(league.events()).not.toContain('Set-up changed');
  });

  test('is shown as waiting to the League Master, and not at all to others', () => {
    const league = besieged();
    price(league, 'At Dawn price', 3);
    expect(league.view().office.waiting).toEqual([
      'At Dawn price is now 3, was 9',
      expect.stringMatching('from the next step on'),
    ]);
    expect(startHere(league, 'League Master')).toMatch('Apply changes');
    expect(publicLeague(league).setup.settings.atDawnPrice).toBe(9);
    expect(league.view(SPIREMASTERS.Xenos).league.setup.settings.atDawnPrice).toBe(9);
  });

  test('binds once Apply changes has shown it and is confirmed', () => {
    const league = besieged();
    price(league, 'At Dawn price', 3);
    const before = league.everything();
    expect(league.apply({ answer: () => 'CANCEL' }).said).toMatch('At Dawn price is now 3, was 9');
    expect(league.everything()).toEqual(before);
    league.apply();
    expect(startHere(league, 'League Master')).not.toMatch('Apply changes');
    const { view } = league.must(SPIREMASTERS.Xenos, 'declareAtDawn', { location: 'Cave' });
    expect(view.league.factions.find(({ name }) => name === 'Xenos').rp).toBe(17);
    expect(league.apply().titles).toEqual(['Nothing to apply']);
  });

  test('that is typed while the preview is open is shown before it is recorded', () => {
    const league = closed();
    price(league, 'FOB price', 5);
    let typed = false;
    const { dialogs } = league.apply({
      answer() {
        if (typed) return 'CANCEL';
        typed = !!price(league, 'Stronghold price', 1);
        return 'OK';
      },
    });
    expect(dialogs[1].message).toMatch('Stronghold price is now 1');
    expect(league.events()).not.toContain('Set-up changed');
  });
});

describe('people and dates', () => {
  test('take effect as they are typed', () => {
    const league = closed();
    league.append('Players', [{ Name: 'Gus', Faction: 'Chaos' }]);
    league.type('Schedule', { Cycle: 2 }, { 'Action Deadline': '2027-04-05', Agendas: 7 });
    const { players, schedule } = publicLeague(league).setup;
    expect(players.at(-1)).toMatchObject({ name: 'Gus', faction: 'Chaos' });
    expect(schedule[1]).toMatchObject({ deadline: '2027-04-05', agendas: 2 });
    expect(league.view().office.waiting).toEqual(['Schedule: changed cycle 2']);
  });

  test('nobody leaves without a confirmation, not even by the reveal at the deadline', () => {
    const league = closed();
    price(league, 'Reveal at the deadline', 'Yes');
    price(league, 'Attacks', 1);
    league.type('Schedule', { Cycle: 2 }, { 'Action Deadline': '2027-03-02' });
    league.apply();
    const orders = {
      Imperium: attack('Ash Wastes', 'The Scar'),
      Xenos: attack('Mines', 'The Scar'),
      Chaos: attack('Delta', 'Water Plant'),
    };
    for (const [faction, order] of Object.entries(orders))
      league.must(SPIREMASTERS[faction], 'sealOrders', { orders: [order] });
    league.host.as(MASTER).deleteRows('Players', 2, 6);
    league.host.setTime(new Date('2027-03-03T12:00:00Z'));
    league.tick();
    const { phase, setup } = publicLeague(league);
    expect([phase, setup.players.filter(({ left }) => left)]).toEqual(['matches', []]);
    expect(league.view().office.waiting).toHaveLength(6);
  });

  test('a page records the leaving that it showed, and no other', () => {
    const league = closed();
    league.type('Players', { Name: 'Bo' }, { Left: 'Yes' });
    const players = [{ name: 'Di', cells: { Name: 'Di', Left: 'Yes' } }];
    const { view } = league.must(MASTER, 'savePlayers', { players });
    expect(view.league.setup.players.filter(({ left }) => left)).toMatchObject([{ name: 'Di' }]);
    expect(view.office.waiting).toEqual(['Bo leaves the league']);
  });
});

describe('Save the map', () => {
  const withCache = (league) =>
    league.sketch().map((it) => (it.name === 'Mines' ? { ...it, supplyCache: true } : it));
  const save = (league, locations) =>
    league.call(MASTER, 'saveMap', {
      locations,
      keywords: league.view().league.setup.keywords,
      reason: 'A new seam',
    });

  test('records the map, and leaves what waits on other tabs waiting', () => {
    const league = closed();
    league.type('Players', { Name: 'Di' }, { Left: 'Yes' });
    price(league, 'FOB price', 1);
    const { view } = save(league, withCache(league));
    expect(league.rows('Journal').at(-1)['What happened']).toBe(
      'Map: changed Mines\nReason: A new seam',
    );
    expect(view.office.waiting).toEqual([
      'FOB price is now 1, was 7',
      'Di leaves the league',
      'The new rules act from cycle 2 on',
    ]);
  });

  test('does not write over a map that is typed and waiting', () => {
    const league = closed();
    league.type('Locations', { Location: 'Bay' }, { 'Supply Cache': 'Yes' });
    const before = league.everything();
    expect(save(league, withCache(league)).problems.join()).toMatch('Apply changes');
    expect(league.everything()).toEqual(before);
  });

  test("before the start, the stock map never stands in for the club's own", () => {
    const league = newLeague();
    const own = league.sketch().map((it) => ({ ...it, x: it.x + 1000 }));
    save(league, own);
    const row = league.type('Locations', { Location: 'Isle' }, { Links: 'Deadlnads, Ridge' });
    expect(publicLeague(league).setup.locations.map(({ x }) => x)).toEqual(own.map(({ x }) => x));
    const before = league.everything();
    expect(save(league, league.sketch()).problems).toEqual([
      expect.stringContaining(league.cell('Locations', row, 'Links')),
    ]);
    expect(league.everything()).toEqual(before);
  });

  test.each(['Locations', 'Schedule', 'Factions', 'Players', 'Settings'])(
    'before the start, with a header of %s broken, pages still open and name it',
    (tab) => {
      const league = newLeague();
      league.host.as(MASTER).type(tab, 'A1', 'Whatever');
      const { office, league: seen } = league.view();
      expect(office.problems[0]).toMatch(`${tab}!A1`);
      expect(seen.factions.map(({ name }) => name)).toEqual(['Imperium', 'Xenos', 'Chaos']);
      expect(seen.setup.locations).toHaveLength(tab === 'Locations' ? 0 : 25);
    },
  );
});

describe('before the first reveal', () => {
  test('Start Here says that cycle 1 is open once there are players and each faction has made its picks', () => {
    const league = justSetUp();
    expect(startHere(league, 'Now')).toMatch('The league is being set up.');
    league.append('Players', [{ Name: 'Ada', Faction: 'Xenos' }]);
    for (const { row } of league.rows('Factions'))
      league.type('Factions', row, { 'Starting Bonus': 'Stockpile' });
    expect(startHere(league, 'Now')).toBe('Cycle 1: orders are due.');
    league.type('Schedule', { Cycle: 1 }, { 'Action Deadline': '2027-03-05' });
    expect(startHere(league, 'Now')).toBe('Cycle 1: orders are due by 2027-03-05 UTC.');
    league.type('Factions', { Faction: 'Xenos' }, { Home: '' });
    expect(startHere(league, 'Now')).toMatch('The league is being set up.');
  });

  test('the drawn tabs follow the homes that are typed', () => {
    const league = newLeague();
    const none = { 'Starting Bonus': '', 'Bonus Locations': '' };
    league.type('Factions', { Faction: 'Imperium' }, { Home: 'Deadlands' });
    league.type('Factions', { Faction: 'Xenos' }, { Home: 'The Crown', ...none });
    expect(league.standing('Xenos')['Hive City']).toBe('The Crown');
    expect(league.rows('TacMap', { Location: 'Cave' })[0]['Held By']).toBe('Imperium');
  });

  test('the timer draws a change that no trigger saw', () => {
    const league = newLeague();
    league.host.as(MASTER).deleteRows('Players', 2, 6);
    league.tick();
    expect(startHere(league, 'Now')).toMatch('The league is being set up.');
  });

  test('a note in a spare row of Factions is named, and changes nothing', () => {
    const league = newLeague();
    for (const [index, Faction] of ['Red', 'Green', 'Blue'].entries())
      league.type('Factions', index + 2, { Faction });
    league.type('Factions', 7, { Spiremaster: 'ask Ada' });
    const { league: seen, office } = league.view();
    expect(seen.factions.map(({ name }) => name)).toEqual(['Red', 'Green', 'Blue']);
    expect(office.spiremasters).toHaveLength(3);
    expect(office.problems).toEqual(['Factions!A7: Faction is empty.']);
    expect(league.click('Set up league').said).not.toMatch('is gone');
  });
});

describe("the League Master's open preview", () => {
  const pay = (league) =>
    league.must(SPIREMASTERS.Imperium, 'spend', {
      id: 'payment-1',
      faction: 'Imperium',
      player: 'Ada',
      rp: 1,
      reason: 'Relic',
    });

  test.each([
    ['waits in the Inbox', () => {}],
    ['has reached the Journal', (league) => league.tick()],
  ])('outlasts a payment that %s', (_, then) => {
    const league = closed();
    const { fingerprint } = league.must(MASTER, 'previewStep', { step: NEXT }).value;
    pay(league);
    then(league);
    league.must(MASTER, 'takeStep', { step: NEXT, fingerprint });
    expect(league.events().slice(-2)).toEqual(['Requisition', 'Orders revealed']);
  });

  test('is not mistaken for a step that died when the timer runs between its two reads', () => {
    const league = closed();
    pay(league);
    let ticked = false;
    const onCall = ({ name }) => {
      if (ticked || name !== 'Sheet.getSheetValues') return;
      ticked = true;
      league.tick();
    };
    expect(league.resolve({ onCall }).titles).toEqual(['Reveal cycle 2?']);
  });
});

test('a page that was opened before an upgrade is told to reload, and changes nothing', () => {
  const league = seated();
  const before = league.everything();
  const games = [{ id: 'C1-01', date: '2027-03-09' }];
  const request = JSON.stringify({ call: 'saveGames', args: { games }, stamp: '1 matches' });
  const { value } = league.host.as(MASTER).call('hiveWar', [request]);
  expect(JSON.parse(value).problems).toEqual([expect.stringContaining('Reload it')]);
  expect(league.everything()).toEqual(before);
});

test.each([ordered, revealed])('a property that was edited by hand is named', (make) => {
  const saved = make().host.save();
  const key = Object.keys(saved.properties).find((it) => it.endsWith('/tabs'));
  saved.properties[key] = '{"master":7}';
  expect(League.from(saved).resolve().said).toMatch('Script Properties: "tabs" has been edited');
});
