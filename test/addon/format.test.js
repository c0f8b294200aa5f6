import { readFileSync } from 'node:fs';
import { decrypted } from '../../src/addon/store/cipher';
import { PROPERTIES } from '../../src/addon/store/property-kinds';
import { battleOf, must } from '../cataclysm/support';
import { attack, League, MASTER, SPIREMASTERS } from '../support/league';
import { imported } from '../support/walk';

const { key, saved } = JSON.parse(readFileSync('test/fixtures/format-1.json', 'utf8'));
const summary = ({ factions }) =>
  factions.map(({ name, holds, fobs, dp, rp }) => [name, holds.length, fobs, dp, rp]);

test('a league stored in format 1 opens whole', () => {
  const league = League.from(saved);
  const { view } = league.visit(key, 'view');
  expect(summary(view.league)).toEqual([
    ['Imperium', 6, [], 6, 28],
    ['Xenos', 5, [], 8, 14],
    ['Chaos', 7, [], 7, 21],
  ]);
  expect(view.league.cycles[0].matches).toMatchObject([{ id: 'C1-01', fortified: true }]);
  expect(view.league.cycles[0].games[0].defenderPlayers).toEqual(['Cyrène', 'Di']);
  expect(view.league.requisitions.map(({ reason }) => reason)).toEqual(['Relic', 'Rearm']);
  expect(view.secrets).toMatchObject({
    faction: 'Imperium',
    tacOps: 'Blitz',
    orders: { length: 5 },
  });
  expect(league.view(SPIREMASTERS.Xenos).secrets.tacOps).toBe('Assault');
  expect(league.view().office).toMatchObject({ master: MASTER, problems: [] });
});

test('it plays on, with the orders and the TacOps that were sealed, and keeps its Journal', () => {
  const league = League.from(saved);
  const before = league.host.values('Journal');
  league.click('Repair');
  [1, 2, 3].forEach(() => league.resolve());
  expect(league.standing('Imperium')).toMatchObject({ DP: 6 + 10 + 15, TacOps: 'Blitz' });
  expect([league.stamp(), league.host.values('Journal').slice(0, before.length)]).toEqual([
    '3 orders',
    before,
  ]);
});

test('a league from a newer release is refused, and left untouched', () => {
  const league = League.from(saved);
  league.type('Journal', league.rows('Journal').at(-1).row, { Format: 4 });
  const before = league.everything();
  for (const item of ['Resolve Cycle', 'Repair', 'Undo last step', 'Name the Spiremasters']) {
    expect(league.click(item).said).toMatch('stored in format 4, by a newer release');
  }
  expect(league.visit(key, 'withdrawOrders', {}, { stamp: '2 orders' }).ok).toBe(false);
  league.host.fireTriggers();
  expect(league.everything()).toEqual(before);
});

/** Each was written by the release that used format 1. `shown` is what that release showed. */
const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/format-1-${name}.json`, 'utf8'));
const [BUSY, UNSTARTED, FINAL] = ['busy', 'unstarted', 'final'].map(fixture);

function shownBy(league) {
  const [{ league: state }, reports] = [league.view(), league.reports()];
  return {
    factions: state.factions,
    players: state.setup.players.map(({ name, faction }) => [name, faction]),
    reports: reports.map(({ id, score, dispute }) => ({ id, score, dispute })),
  };
}

const viewerOf = (league, key) => league.clone().visit(key, 'view').view.viewer;
const bearersOf = (league, keys) =>
  Object.values(keys).map((key) => {
    const { player, faction } = viewerOf(league, key);
    return player || faction;
  });
const keptBy = ({ host }) =>
  Object.entries(host.properties()).filter(([key, text]) => key.includes('/') && text !== 'null');
const kindOf = ([key]) => key.split(/[/\t]/)[2];

/** Opening the file brings this release's menu. */
function opened(saved) {
  const league = League.from(saved);
  league.host.as(MASTER).open();
  return league;
}

function upgraded({ saved }) {
  const league = opened(saved);
  league.click('Repair');
  return league;
}

describe.each([
  ['as it is found', ({ saved }) => opened(saved)],
  ['once it is upgraded', upgraded],
])('format 1, %s', (_, open) => {
  test('a league in mid-cycle has all that waited, and plays on', () => {
    const league = open(BUSY);
    const [{ office, league: state }, reports] = [league.view(), league.reports()];
    expect(BUSY.shown).toEqual({ ...shownBy(league), posts: 3 });
    // The third post was of a settle that had been undone.
    expect(office.outbox.map(({ content }) => content.split('\n')[0])).toEqual([
      '**Chaos has sealed its orders for cycle 2**',
      '**Cycle 2: 1 match revealed**',
    ]);
    expect(office.outbox[0]).toMatchObject({ tries: 1, notBefore: '2027-03-01 12:12' });
    expect(bearersOf(league, BUSY.keys)).toEqual(Object.keys(BUSY.keys));
    expect(state.shelf).toMatchObject([{ step: { kind: 'settled', cycle: 2 } }]);
    expect(state.cycles[1].matches).toMatchObject([{ fortified: true }]);
    expect(league.view(SPIREMASTERS.Xenos).secrets.tacOps).toBe('Assault');
    const answer = { id: 'C2-01', score: reports[0].score, dispute: null };
    expect(league.visit(BUSY.keys.Cyrène, 'answerReport', answer).problems).toBeUndefined();
    league.tick();
    [1, 2].forEach(() => league.resolve());
    expect(league.stamp()).toBe('3 orders');
    expect(league.view().league.requisitions).toMatchObject([{ player: 'Cyrène', rp: 1 }]);
    expect(league.wholeView().league.cycles[1].games).toMatchObject([
      { attacker: 'Chaos', attackerPlayers: ['Bo', 'Ed'], defenderVp: 20 },
    ]);
    const [, lock] = keptBy(league).find((it) => kindOf(it) === 'cipherKey');
    const pings = keptBy(league).filter((it) => kindOf(it) === 'ping');
    expect(
      pings
        .map(([key, id]) => [key.split('ping/')[1], decrypted(JSON.parse(lock), JSON.parse(id))])
        .sort(),
    ).toEqual([
      ['Spiremaster/2', '223456789012345678'],
      ['player/3', '123456789012345678'],
    ]);
  });

  test('a league before its first reveal has its seals and links, and reveals them', () => {
    const league = open(UNSTARTED);
    expect(shownBy(league)).toEqual(UNSTARTED.shown);
    expect(bearersOf(league, UNSTARTED.keys)).toEqual(['Cy', 'Xenos']);
    league.resolve();
    expect(league.view().league.cycles[0].orders).toMatchObject([
      attack('Cave', 'Mines'),
      { action: 'Train Recruits', target: 'Cy' },
      attack('High Plains', 'Mines'),
    ]);
  });

  test("a final has its sealed bids and its commanders' links", () => {
    const league = open(FINAL);
    expect(must(league, MASTER, 'finalView').seals).toMatchObject(FINAL.shown.seals);
    must(league, FINAL.keys.Chaos, 'finalBid', { alliance: 'Chaos', minutes: 6 });
    must(league, FINAL.keys.organiser, 'finalReveal');
    const bids = battleOf(league).order.map(({ alliance, minutes }) => [alliance, minutes]);
    expect(Object.fromEntries(bids)).toEqual({ Imperium: 9, Xenos: 4, Chaos: 6 });
  });
});

test('a season that was exported from format 1 imports whole', () => {
  const { files, shown } = fixture('export');
  const league = imported(files);
  expect([league.stamp(), shownBy(league)]).toEqual(['2 matches', { ...shown, reports: [] }]);
});

describe.each([
  ['in mid-cycle', BUSY],
  ['before the first reveal', UNSTARTED],
])('a rename as the first act after the upgrade, %s,', (_, { saved, shown, keys }) => {
  test.each([
    ['Locations', 'Location', 'Cave', 'Grotto'],
    ['Factions', 'Faction', 'Xenos', 'Orks'],
  ])('on %s is asked about, and keeps everything', (tab, header, was, now) => {
    const league = opened(saved);
    const renamed = (value) => JSON.parse(JSON.stringify(value).replaceAll(`"${was}"`, `"${now}"`));
    const { secrets } = league.view(SPIREMASTERS.Xenos);
    league.type(tab, { [header]: was }, { [header]: now });
    expect(league.apply().said).toMatch(new RegExp(`${was}.*${now}|${now}.*${was}`));
    expect(renamed(shown)).toMatchObject(shownBy(league));
    expect(league.view(SPIREMASTERS.Xenos).secrets).toEqual(renamed(secrets));
    expect(bearersOf(league, keys)).toEqual(renamed(Object.keys(keys)));
    expect(league.view().office.problems).toEqual([]);
  });
});

test('the League Master is told to deploy the website again, beforehand and until it has run', () => {
  const league = opened(BUSY.saved);
  const before = league.everything();
  const { titles, said } = league.click('Repair', { answer: ({ buttons }) => buttons.at(-1) });
  expect([titles, league.everything()]).toEqual([['Upgrade the league?'], before]);
  expect(said).toMatch('deploy it again');
  expect(league.view().office.staleSite).toBe(true);
  league.click('Repair');
  expect(league.view().office.staleSite).toBe(true);
  league.host.visitor().get();
  expect(league.view().office.staleSite).toBe(false);
});

test.each([
  ['in mid-cycle', BUSY],
  ['with a final', FINAL],
])('the upgrade of a league %s survives dying at a write', (_, { saved, keys }) => {
  const outcomeOf = (league) => [
    shownBy(league),
    league.events(),
    keptBy(league).map(kindOf).sort(),
    league.view(SPIREMASTERS.Xenos).secrets,
    keys.organiser ? must(league, keys.Xenos, 'finalView').seals : bearersOf(league, keys),
  ];
  const clean = opened(saved);
  const { calls } = clean.click('Apply changes');
  const expected = outcomeOf(clean);
  // Each old property is deleted by a call of its own, and dying at any of those leaves the same.
  const writes = calls.flatMap(({ name }, index) =>
    /setPropert|deleteProperty|setValues/.test(name) &&
    (process.env.FAULTS || calls[index - 2]?.name !== name)
      ? index + 1
      : [],
  );
  expect(writes.length).toBeGreaterThan(2);
  for (const failAt of writes) {
    const league = opened(saved);
    expect(league.click('Apply changes', { failAt }).error).toBeTruthy();
    league.click('Apply changes');
    expect([failAt, outcomeOf(league)]).toEqual([failAt, expected]);
  }
});

test.each([
  ['format 1', () => opened(BUSY.saved)],
  ['format 2', () => upgraded(BUSY)],
])('a copy of a file in %s keeps the public properties and none of the others', (_, make) => {
  const league = make();
  const copy = new League(league.host.makeCopy(MASTER, { keepProperties: true }));
  copy.click('Set up league');
  expect(shownBy(copy)).toEqual(shownBy(league));
  const closed = keptBy(copy).filter((it) => !PROPERTIES[kindOf(it)].open);
  expect(
    closed
      .map(kindOf)
      .filter((it) => it !== 'allRecorded')
      .sort(),
  ).toEqual([
    'cipherKey',
    'drawn',
    'follower',
    'heartbeat',
    'key',
    'people',
    'protectedFor',
    'script',
    'tabs',
    'timer',
    'zone',
  ]);
  const originals = Object.entries(league.host.properties());
  expect(originals.filter(([key]) => key.includes('/') && key in copy.host.properties())).toEqual(
    [],
  );
  const keyOf = (it) => Object.entries(it.host.properties()).find(([key]) => /\/key$/.test(key))[1];
  expect([keyOf(copy) === keyOf(league), copy.view().office.spiremasters]).toEqual([false, []]);
});
