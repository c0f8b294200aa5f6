import { WEBHOOK } from '../../support/calls';
import {
  justSetUp,
  MASTER,
  newLeague,
  once,
  ordered,
  revealed,
  SPIREMASTERS,
} from '../../support/league';

const NOTICE = 'This is a rehearsal. Nothing in it will count.';
const no = ({ buttons }) => buttons.at(-1);
const tabsOf = ({ host }) => Object.fromEntries(host.tabNames().map((it) => [it, host.values(it)]));

function playTo(league, cycle) {
  for (let clicks = 0; league.view().league.cycle < cycle; clicks++) {
    expect(clicks).toBeLessThan(3 * cycle);
    expect(league.resolve().titles).not.toContain('Cannot go on');
  }
  return league;
}

const begun = once(() => {
  const league = justSetUp();
  league.click('Begin a rehearsal');
  return league;
});

test('with nobody in it, a league is rehearsed to its end by Resolve Cycle alone', () => {
  const league = begun();
  const { setup } = league.view().league;
  expect(setup.players).toHaveLength(12);
  const { cycles, phase } = playTo(league, setup.schedule.length + 1).view().league;
  expect(phase).toBe('over');
  for (const { games, matches, submissions } of cycles) {
    expect(submissions.map(({ door }) => door)).toEqual(['sealed', 'sealed', 'sealed']);
    expect(games.length).toBeGreaterThanOrEqual(matches.length);
    for (const it of games) expect(it.attackerPlayers[0]).toMatch('Stand-in');
  }
  expect(league.call(MASTER, 'newSeason').problems.join()).toMatch('End the rehearsal');
  league.click('Open the final');
  expect(league.host.values('Cataclysm').flat()).toContain(NOTICE);
  league.click('End the rehearsal');
  expect(tabsOf(league)).toEqual(tabsOf(justSetUp()));
});

test('every tab says so, before and after a step', () => {
  const league = begun();
  for (const step of [() => {}, () => playTo(league, 2), () => league.click('Repair')]) {
    step();
    for (const [tab, cells] of Object.entries(tabsOf(league)))
      expect([tab, cells.slice(0, 2).flat().join(' ').replaceAll('\n', ' ')]).toEqual([
        tab,
        expect.stringContaining(NOTICE),
      ]);
  }
});

test('ending it keeps the set-up and the links, and the real season starts clean', () => {
  const sent = [];
  const league = newLeague().online((request) => (sent.push(request), { status: 200, body: '{}' }));
  const keys = league.links('Xenos', 'Cy');
  league.must(MASTER, 'setWebhook', { address: WEBHOOK });
  const before = tabsOf(league);
  const posts = () => sent.filter(({ url }) => url.includes('discord'));
  league.click('Begin a rehearsal');
  expect(league.visit(keys.Cy, 'view').view.league.rehearsal).toBe(true);
  league.order('Xenos', 1, [['Cave', 'Mines']]);
  const [first] = playTo(league, 2).view().league.cycles;
  expect(first.orders.filter((it) => it.faction === 'Xenos')).toMatchObject([{ target: 'Mines' }]);
  league.tick();
  league.click('End the rehearsal', { answer: no });
  expect(league.view().league.cycle).toBe(2);
  league.click('End the rehearsal');
  league.tick();
  expect(tabsOf(league)).toEqual(before);
  expect(posts()).toEqual([]);
  const { view } = league.visit(keys.Xenos, 'view');
  expect(view.league.rehearsal).toBeUndefined();
  expect(view.secrets).toMatchObject({ orders: null, tacOps: null });
  league.order('Xenos', 1, [['Cave', 'Mines']]);
  league.resolve();
  expect(league.view().league.cycles[0].orders).toHaveLength(1);
  expect(posts()).not.toEqual([]);
});

test('what is typed on the set-up tabs during it stays', () => {
  const league = playTo(begun(), 2);
  league.append('Players', [{ Name: 'Ada', Faction: 'Xenos' }]);
  league.type('Settings', { Setting: 'Starting bank' }, { Value: 7 });
  league.click('End the rehearsal');
  const { setup, factions } = league.view().league;
  expect(setup.players.map(({ name }) => name)).toEqual(['Ada']);
  expect(factions.map(({ rp }) => rp)).toEqual([7, 7, 7]);
});

test('undoing its first reveal leaves it a rehearsal', () => {
  const league = begun();
  league.resolve();
  league.click('Undo last step');
  expect(league.view().league.rehearsal).toBe(true);
});

test.each([
  ['rows on a tab', ordered, 'Xenos: This faction has sealed or typed something'],
  [
    'a seal',
    () => {
      const league = newLeague();
      league.must(SPIREMASTERS.Chaos, 'sealTacOps', { tacOps: 'Blitz' });
      return league;
    },
    'Chaos: This faction has sealed or typed something',
  ],
  ['a reveal', revealed, 'This league has started'],
])('a league with %s is not rehearsed, ended or filled in', (_, make, cause) => {
  const league = make();
  const before = tabsOf(league);
  expect(league.click('Begin a rehearsal').said).toMatch(cause);
  expect(league.click('End the rehearsal').said).toMatch('No rehearsal is going on');
  expect(league.call(MASTER, 'fillRehearsal').ok).toBe(false);
  expect(tabsOf(league)).toEqual(before);
});

test('an ending that dies part-way is finished by the next click', () => {
  const start = playTo(begun(), 2);
  const { calls } = start.clone().click('End the rehearsal');
  const writes = calls.flatMap(({ name }, at) => (/deleteRows|setProp/.test(name) ? at + 1 : []));
  for (const failAt of writes.filter((_, at) => at % 3 === 0 || at > writes.length - 5)) {
    const league = start.clone();
    league.click('End the rehearsal', { failAt });
    if (league.click('End the rehearsal').titles.includes('Cannot go on')) league.click('Repair');
    expect(tabsOf(league)).toEqual(tabsOf(justSetUp()));
  }
});

test('a score that a player has reported is kept, and holds nothing up', () => {
  const league = newLeague();
  const { Xenos } = league.links('Xenos');
  league.click('Begin a rehearsal');
  league.order('Xenos', 1, [['Cave', 'Mines']]);
  league.order('Chaos', 1, [['High Plains', 'Mines']]);
  league.resolve();
  const { id } = league.view().league.cycles[0].matches.find((it) => it.attacker === 'Xenos');
  league.visit(Xenos, 'reportScore', { id, score: { attackerVp: 1, defenderVp: 2, outcome: '' } });
  league.resolve();
  expect(league.view().league.cycles[0].games.find((it) => it.id === id).defenderVp).toBe(2);
});

test('a second one makes up no name that the first has left', () => {
  const league = begun();
  league.type('Players', { Name: 'Stand-in 2' }, { Army: 'Guard' });
  league.click('End the rehearsal');
  league.click('Begin a rehearsal');
  league.resolve();
  expect(league.stamp()).toBe('1 matches');
});

test('its seals count for nothing once a version from before it is restored', () => {
  const rehearsed = begun();
  rehearsed.resolve({ answer: no });
  const league = rehearsed.restoredTo(justSetUp());
  league.click('Repair');
  for (const it of league.view().seals) expect(it).toMatchObject({ orders: null, tacOps: null });
});

test("the League Master's link makes up scores too", () => {
  const league = begun();
  const { '': key } = league.links('');
  league.resolve();
  expect(league.visit(key, 'fillRehearsal').problems).toBeUndefined();
  expect(league.view().games.filter(({ score }) => !score)).toEqual([]);
});
