import { layerAt } from '../../src/host';
import {
  closed,
  League,
  MASTER,
  newLeague,
  PLAYER,
  revealed,
  SPIREMASTERS,
} from '../support/league';

const FACTIONS = Object.keys(SPIREMASTERS);
const MASTERS_TABS = ['Players', 'Factions', 'Schedule', 'Missions', 'Locations', 'Settings'];
const DRAWN_TABS = ['Start Here', 'TacMap', 'Standings', 'Actions', 'Ledger'];
const TABS = [...DRAWN_TABS, 'Results', ...FACTIONS, ...MASTERS_TABS, 'Journal'];

const valuesOf = (league, tabs = TABS) => tabs.map((tab) => [tab, league.host.values(tab)]);

describe('Set up league', () => {
  test('one click turns a blank spreadsheet into a league, open at Start Here', () => {
    const league = League.blank();
    expect(league.click('Set up league').said).toMatch('ready');
    expect(league.host.tabNames()).toEqual(expect.arrayContaining(TABS));
    expect(league.host.snapshot().activeTabId).toBe(league.tab('Start Here').id);
    expect(league.rows('Locations')).toHaveLength(25);
    expect(league.rows('Schedule').map((it) => it['Command Limit'])).toEqual([
      625, 750, 1000, 1250, 1500, 2000, 2000,
    ]);
    const advice = Object.fromEntries(league.host.values('Start Here'));
    for (const role of ['League Master', 'Spiremaster', 'Player'])
      expect(advice[role]).toMatch(/\w/);
  });

  test.each(TABS)(
    '%s has a bold header, its first row frozen, with a note and a width for each column',
    (name) => {
      const league = newLeague();
      const { row, headers } = league.header(name);
      const tab = league.tab(name);
      // Above a faction's header is too much to keep on a phone's screen.
      expect(tab.frozenRows).toBe(1);
      headers.forEach((_, index) => {
        expect(tab.notes[row - 1][index]).toMatch(/\w/);
        expect(tab.columnWidths[index + 1]).toBeGreaterThanOrEqual(40);
        expect(layerAt(tab.formats.fontWeight, row, index + 1)).toBe('bold');
      });
    },
  );

  test('each faction has its own colour, on its tab and wherever it is named', () => {
    const league = newLeague();
    const colours = FACTIONS.map((faction) => league.tab(faction).tabColor);
    expect(new Set(colours).size).toBe(3);
    for (const name of ['Results', 'Actions', 'Standings', 'Ledger', 'Players']) {
      const rules = league.tab(name).conditionalRules;
      expect(FACTIONS.map((it) => rules.find(({ text }) => text === it).background)).toEqual(
        colours,
      );
    }
  });

  test.each([
    ['Xenos', 'Action', ['Attack', 'FOB', 'At Dawn', 'Requisition']],
    ['Xenos', 'From', ['Cave']],
    ['Xenos', 'Target', ['Mines', 'Cy']],
    ['Results', 'Attacker Players', ['Ada', 'Flo']],
    ['Results', 'Outcome', ['Attacker forfeits', 'Defender forfeits', 'Void']],
    ['Players', 'Faction', FACTIONS],
    ['Factions', 'Starting Bonus', ['Dig In', 'Scout', 'Stockpile']],
    ['Missions', 'Type', ['Recon', "No Man's Land"]],
  ])('%s has a dropdown for %s', (name, header, choices) => {
    const league = newLeague();
    const rule = layerAt(league.tab(name).validations, 50, league.column(name, header));
    expect(rule.choices).toEqual(expect.arrayContaining(choices));
  });

  test("a faction's tab has its Seal box, and no cell shows an address", () => {
    const league = closed();
    expect(league.host.values('Xenos')[0][0]).toBe('Seal');
    expect(JSON.stringify(valuesOf(league))).not.toMatch('@example.com');
  });

  test('it works on a shared drive and for a gmail.com owner', () => {
    for (const options of [{ sharedDrive: true }, { owner: 'someone@gmail.com' }]) {
      const league = League.blank(options);
      league.click('Set up league', { by: options.owner });
      expect(league.host.as(PLAYER).canEdit('Journal', 2, 1)).toBe(false);
    }
  });
});

describe('who may edit what', () => {
  const EVERYONE = [MASTER, ...Object.values(SPIREMASTERS), PLAYER];
  const editors = (league, tab, row, column) =>
    EVERYONE.filter((who) => league.host.as(who).canEdit(tab, row, column));

  test.each(FACTIONS)("%s's tab is for its Spiremaster and the owner", (faction) => {
    expect(editors(newLeague(), faction, 5, 2)).toEqual([MASTER, SPIREMASTERS[faction]]);
  });

  test("all else is the League Master's alone", () => {
    const league = newLeague();
    for (const tab of [...DRAWN_TABS, ...MASTERS_TABS, 'Journal']) {
      expect([tab, editors(league, tab, 2, 2)]).toEqual([tab, [MASTER]]);
    }
  });

  test('on Results any editor types players, date and score, and nothing more', () => {
    const league = revealed();
    const open = (row) =>
      league
        .header('Results')
        .headers.filter((_, i) => league.host.as(PLAYER).canEdit('Results', row, i + 1));
    expect(open(2)).toEqual([
      'Attacker Players',
      'Defender Players',
      'Attacker VP',
      'Defender VP',
      'Outcome',
      'Date',
    ]);
    expect(open(1)).toEqual([]);
  });

  test('a Spiremaster who is replaced loses the tab', () => {
    const league = newLeague();
    league.reply('Name the Spiremasters', { Xenos: PLAYER });
    expect(editors(league, 'Xenos', 5, 2)).toEqual([MASTER, PLAYER]);
  });

  test('one person cannot lead two factions', () => {
    const league = newLeague();
    const before = league.everything();
    expect(league.reply('Name the Spiremasters', { Xenos: SPIREMASTERS.Chaos }).said).toMatch(
      'cannot lead both',
    );
    expect(league.everything()).toEqual(before);
  });
});

describe('setting up again', () => {
  test('it changes no cell of a running league', () => {
    const league = closed();
    league.order('Xenos', 2, [['Mines', 'The Scar']]);
    league.click('Set up league');
    expect(league.rows('Xenos', { Cycle: 2 })).toMatchObject([
      { From: 'Mines', Target: 'The Scar' },
    ]);
    const before = valuesOf(league);
    league.click('Set up league');
    expect(valuesOf(league)).toEqual(before);
    const others = TABS.filter((tab) => tab !== 'Xenos');
    expect(valuesOf(league, others)).toEqual(valuesOf(closed(), others));
  });

  test('it brings back deleted tabs and rows, protected as before, and mends drawn cells', () => {
    const league = closed();
    const lost = ['Ledger', 'Players', 'Locations', 'Settings', 'Schedule', 'Factions'];
    const before = valuesOf(league, [...lost, 'Standings']);
    const master = league.host.as(MASTER);
    for (const tab of lost) master.deleteTab(tab);
    master.deleteRows('Results', 2);
    league.type('Standings', 2, { DP: 999 });
    expect(league.resolve().said).toMatch('Players: This tab is missing');
    league.click('Set up league');
    expect(valuesOf(league, [...lost, 'Standings'])).toEqual(before);
    expect(league.rows('Results', { Match: 'C1-01' })).toMatchObject([{ 'Attacker VP': 45 }]);
    expect(league.host.as(PLAYER).canEdit('Ledger', 2, 1)).toBe(false);
  });

  test("it leaves the user's own tabs alone, even one with a name that it wants", () => {
    const league = League.blank();
    league.host.as(MASTER).addTab('Results');
    for (const tab of ['Sheet1', 'Results']) league.host.as(MASTER).type(tab, 'B2', 'Mine');
    const before = ['Sheet1', 'Results'].map((tab) => league.tab(tab));
    league.click('Set up league');
    league.click('Set up league');
    expect(['Sheet1', 'Results'].map((tab) => league.tab(tab))).toEqual(before);
    expect(league.host.tabNames().filter((tab) => tab.startsWith('Results'))).toHaveLength(2);
  });

  test('it finishes a first set-up that died part-way', () => {
    const whole = League.blank();
    const { calls } = whole.click('Set up league');
    const writes = calls.flatMap(({ name }, i) =>
      /insertSheet|protect$|setValues|setProp/.test(name) ? i + 1 : [],
    );
    for (const failAt of writes.filter((_, i) => i % 5 === 0)) {
      const league = League.blank();
      league.click('Set up league', { failAt });
      league.click('Set up league');
      expect([failAt, league.host.tabNames().sort()]).toEqual([
        failAt,
        whole.host.tabNames().sort(),
      ]);
      expect(valuesOf(league)).toEqual(valuesOf(whole));
    }
  });

  test('a faction renamed before the start gets a tab in place of the old one', () => {
    const league = League.blank();
    league.click('Set up league');
    league.type('Factions', { Faction: 'Xenos' }, { Faction: 'Orks' });
    league.click('Set up league');
    expect(league.host.tabNames()).toContain('Orks');
    expect(league.host.tabNames()).not.toContain('Xenos');
  });
});

test("a new spreadsheet's empty first tab goes, and an empty tab that is added later stays", () => {
  const league = League.blank();
  league.click('Set up league');
  expect(league.host.tabNames()).not.toContain('Sheet1');
  league.host.as(MASTER).addTab('Sheet1');
  league.click('Set up league');
  expect(league.host.tabNames()).toContain('Sheet1');
});

test("the list of homes on Factions follows the map's Home column", () => {
  const league = newLeague();
  const { validations } = league.tab('Factions');
  expect(layerAt(validations, 2, league.column('Factions', 'Home'))).toMatchObject({
    criterion: { source: { area: { column: league.column('Locations', 'Home') } } },
  });
});

test('a new faction gets a colour that no other has, and the charts follow the table', () => {
  const league = newLeague();
  league.type('Factions', { Faction: 'Xenos' }, { Colour: '#7a3fa8' });
  league.append('Factions', [{ Faction: 'Squats' }]);
  league.click('Set up league');
  const colours = league.view().league.setup.banners.map(({ colour }) => colour);
  expect(new Set(colours).size).toBe(4);
  const [, race] = league.tab('Standings').charts;
  expect(colours.map((_, index) => race.options.series[index].color)).toEqual(colours);
});

test('Schedule shows how each deadline was read', () => {
  const league = newLeague();
  const deadlines = ['2027-03-05 24:00', 'April 5 2027 noon', '5 May 2027 7pm PST'];
  deadlines.forEach((it, at) =>
    league.type('Schedule', { Cycle: at + 1 }, { 'Action Deadline': it }),
  );
  league.tick();
  expect(
    league
      .rows('Schedule')
      .slice(0, 4)
      .map((it) => it['Orders Close']),
  ).toEqual(['end of Sat 6 March 2027 UTC', '12:00 on Mon 5 April 2027 UTC', 'Not understood', '']);
});

test('a newcomer never replaces the player who has the name, but a retry is let through', () => {
  const league = newLeague();
  const add = (Name, Faction) =>
    league.call(MASTER, 'savePlayers', { players: [{ cells: { Name, Faction } }] });
  expect([add('Gus', 'Chaos').ok, add('Gus', 'Chaos').ok]).toEqual([true, true]);
  expect(add('ada', 'Chaos').problems).toEqual([
    'Players, row 2: There is a player called "ada" already. Give the newcomer another name.',
  ]);
  expect(league.rows('Players')).toHaveLength(7);
  expect(league.rows('Players', { Name: 'Ada' })).toMatchObject([{ Faction: 'Imperium' }]);
});

test('Set up league ends in the sidebar until the league has started', () => {
  const pages = (league) => league.click('Set up league').pages.map(({ kind }) => kind);
  expect([pages(League.blank()), pages(revealed())]).toEqual([['sidebar'], []]);
});
