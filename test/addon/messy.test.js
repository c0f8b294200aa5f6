import {
  attack,
  bonus,
  closed,
  League,
  MASTER,
  PLAYER,
  ROSTER,
  scored,
  SPIREMASTERS,
} from '../support/league';

const TYPED = [
  'Settings',
  'Factions',
  'Schedule',
  'Locations',
  'Players',
  'Missions',
  'Imperium',
  'Xenos',
  'Results',
  'Journal',
];

function finish(league) {
  [1, 2].forEach(() => league.resolve());
  const { factions, ledger, cycle } = league.view().league;
  return {
    cycle,
    ledger,
    factions: factions.map((it) => ({ ...it, holds: [...it.holds].sort() })),
  };
}

/** The same sheet, with a format pasted over a tab. */
function formatted(league, name, numberFormat) {
  const saved = league.host.save();
  const tab = saved.tabs.find((it) => it.name === name);
  const day = (number) => ({ date: new Date(Date.UTC(1899, 11, 30 + number)).toISOString() });
  tab.cells = tab.cells.map((row) =>
    row?.map((cell) =>
      typeof cell !== 'number' ? cell : numberFormat === '@' ? String(cell) : day(cell),
    ),
  );
  return League.from(saved);
}

const eachTab = (mess) => (league) => {
  for (const tab of TYPED) mess(league.host.as(MASTER), tab, league);
  return league;
};

describe('a messy sheet gives the clean result', () => {
  let clean;
  beforeAll(() => (clean = finish(scored())));

  test.each([
    [
      'sorted backwards',
      eachTab((user, tab, league) => user.sort(tab, 1, league.header(tab).row + 1, false)),
    ],
    [
      'with a title above each header',
      eachTab((user, tab) => (user.insertRows(tab, 1, 2), user.type(tab, 'B1', 'Our league'))),
    ],
    [
      'with a merged title above each header, and then repaired',
      (league) => {
        eachTab((user, tab) => {
          user.insertRows(tab, 1);
          user.unfreeze(tab);
          user.merge(tab, 'A1:F1');
          user.type(tab, 'A1', 'Our league');
        })(league);
        expect(league.click('Repair').said).toMatch('The league is ready');
        return league;
      },
    ],
    ['with rows hidden by a filter', eachTab((user, tab) => user.filter(tab, [2, 3, 4, 5]))],
    [
      'with empty rows',
      eachTab((user, tab, league) => user.insertRows(tab, league.header(tab).row + 2, 3)),
    ],
    [
      'with columns moved and added',
      eachTab(
        (user, tab) => (
          user.moveColumn(tab, 1, 3),
          user.insertColumns(tab, 2),
          user.type(tab, 'B2', 'mine')
        ),
      ),
    ],
    ['with every tab renamed', eachTab((user, tab) => user.renameTab(tab, `Our ${tab}`))],
    [
      'with date formats pasted over its numbers',
      (league) =>
        ['Results', 'Journal', 'Settings', 'Schedule'].reduce(
          (it, tab) => formatted(it, tab, 'date'),
          league,
        ),
    ],
    [
      'with plain text pasted over its numbers',
      (league) => TYPED.reduce((it, tab) => formatted(it, tab, '@'), league),
    ],
    [
      'with scores and names as people type them',
      (league) => {
        league.score({ Attacker: 'Xenos' }, '72 VP', "'52,0", {
          'Attacker Players': ' cy and DÍ ',
        });
        return league;
      },
    ],
  ])('%s', (_, mess) => {
    expect(finish(mess(scored()))).toEqual(clean);
  });

  test('with any tab but the Journal deleted, once it is repaired', () => {
    const league = closed();
    const before = league.view().league;
    for (const tab of league.host.tabNames().filter((it) => it !== 'Journal'))
      league.host.as(MASTER).deleteTab(tab);
    expect(league.resolve().said).toMatch('Results: This tab is missing');
    league.click('Repair');
    expect(league.view().league).toEqual(before);
    expect(league.rows('Results')[1]).toMatchObject({
      'Attacker Players': 'Cy & Di',
      'Attacker VP': 72,
    });
    expect(league.host.as(PLAYER).canEdit('Settings', 2, 2)).toBe(false);
  });
});

test.each([
  ['de_DE', 'Europe/Berlin'],
  ['en_GB', 'Pacific/Auckland'],
  ['fr_FR', 'America/Los_Angeles'],
])(
  'in %s and %s, names that look like other things stay names, and a deadline is local',
  (locale, timeZone) => {
    const league = League.blank({ locale, timeZone });
    league.click('Set up league');
    league.type('Settings', { Setting: 'TacMap picture' }, { Value: 'No' });
    const names = ['007', '3/4', 'WAHR', 'Vrai', 'May 4', '+Plus', '=)', '1,5'];
    league.must(MASTER, 'savePlayers', {
      players: names.map((Name) => ({ name: Name, cells: { Name, Faction: 'Chaos' } })),
    });
    league.type('Schedule', { Cycle: 1 }, { 'Action Deadline': '2027-03-05 20:00' });
    [1, 2, 3].forEach(() => league.resolve());
    const { setup, cycle } = league.view().league;
    expect([cycle, setup.players.map(({ name }) => name), setup.schedule[0].deadline]).toEqual([
      2,
      names,
      '2027-03-05 20:00',
    ]);
  },
);

test('an edit to any cell of the Journal is noticed and named', () => {
  const start = closed();
  for (const header of start.header('Journal').headers.slice(0, 10)) {
    const league = start.clone();
    league.type('Journal', 3, { [header]: header === 'Format' ? 0 : 'x' });
    const before = league.everything();
    expect([header, league.resolve().said]).toEqual([
      header,
      expect.stringMatching(/Journal!A\d: Entry \d/),
    ]);
    expect(league.everything()).toEqual(before);
  }
});

test('after an old version is restored, the League Master is told, and what was sealed is kept', () => {
  const [old, league] = [scored().host.save(), closed()];
  league.must(SPIREMASTERS.Xenos, 'sealOrders', { orders: [attack('Mines', 'The Scar')] });
  const restored = League.from({ ...league.host.save(), tabs: old.tabs });
  expect(restored.resolve().said).toMatch('restoring an old version');
  expect(restored.click('Repair').titles).toEqual(['The Journal has lost entries']);
  expect(finish(restored)).toEqual(finish(scored()));
  expect(restored.view(SPIREMASTERS.Xenos).secrets).toMatchObject({
    tacOps: 'Assault',
    orders: [attack('Mines', 'The Scar')],
  });
});

test.each([true, false])(
  'a copy offers to be adopted, and asks again for what was sealed (properties copied: %s)',
  (keepProperties) => {
    const original = scored();
    const copy = new League(original.host.makeCopy(PLAYER, { keepProperties }));
    expect(copy.resolve({ by: PLAYER }).said).toMatch('to adopt it');
    expect(copy.click('Set up league', { by: PLAYER }).said).toMatch(
      /Adopt this copy\?[^]*seal their TacOps/,
    );
    expect(JSON.stringify(copy.host.properties())).not.toMatch(/master@|xenos@/);
    copy.reply('Choose hidden TacOps', { Imperium: 'Blitz' }, { by: PLAYER });
    copy.resolve({ by: PLAYER });
    expect(copy.standing('Imperium').DP).toBe(25);
  },
);

describe('limits', () => {
  const long = (what, n) => `${what} ${n} `.padEnd(60, 'é');
  const ring = (count) =>
    Array.from({ length: count }, (_, i) => [
      long('Place', i),
      i < 3 ? ['The Crown', 'Deadlands', 'Riverlands'][i] : '',
      i < 3 ? 'Yes' : '',
      'Yes',
      '',
      i % 20,
      Math.floor(i / 20),
      [1, 3, 7].map((step) => long('Place', (i + step) % count)).join(', '),
    ]);

  function giant({ locations = 300, players = 240, cycles = 100 }) {
    const league = League.blank();
    league.click('Set up league');
    const user = league.host.as(MASTER);
    user.paste('Locations', 2, 1, ring(locations));
    user.paste(
      'Players',
      2,
      1,
      Array.from({ length: players }, (_, i) => [
        long('Player', i),
        Object.keys(ROSTER)[i % 3],
        long('Army', i),
        long('User', i),
      ]),
    );
    user.paste(
      'Schedule',
      2,
      1,
      Array.from({ length: cycles }, (_, i) => [i + 1, '', '', '', 2000, 'No', 3]),
    );
    return league;
  }

  test('at every limit at once, with the longest names, nothing outgrows a cell, a property or the cache', () => {
    const league = giant({});
    const settings = {
      Attacks: 12,
      'Attacks on one path': 12,
      'Bonus actions': 6,
      'Starting bank': 99,
    };
    for (const [Setting, Value] of Object.entries(settings))
      league.type('Settings', { Setting }, { Value });
    league.nameSpiremasters(SPIREMASTERS);
    const orders = [
      ...Array(12).fill(attack(long('Place', 1), long('Place', 4))),
      ...Array(6).fill(bonus('Train Recruits', long('Player', 1))),
    ];
    league.must(SPIREMASTERS.Xenos, 'sealOrders', { orders });
    league.links(...league.view().league.setup.players.map(({ name }) => name));
    [1, 2, 3].forEach(() => league.resolve());
    const visits = [1, 2].map(() => league.visit('', 'view'));
    expect(
      visits.map(({ view }) => [view.league.cycle, view.league.cycles[0].orders.length]),
    ).toEqual([
      [2, 18],
      [2, 18],
    ]);
    expect(visits[1].run.roundTrips).toBe(4);
  });

  test('past them, it refuses with the limit', () => {
    expect(giant({ locations: 301, players: 241, cycles: 101 }).resolve().said).toMatch(
      /from 1 to 100[^]*2 to 300 Locations[^]*At most 240 players/,
    );
  });
});
