// One feature meets another: a rename and a link, a deadline and a slip, an undo and a receipt.
import { receiptHolds } from '../../src/league/stories/story';
import {
  attack,
  bonus,
  closed,
  League,
  MASTER,
  newLeague,
  ordered,
  PLAYER,
  scored,
  settled,
  SPIREMASTERS,
} from '../support/league';

const { Imperium, Xenos, Chaos } = SPIREMASTERS;

/** The league after something that the host's people cannot do by hand. */
function altered(league, alter) {
  const saved = league.host.save();
  alter(saved);
  return League.from(saved);
}

describe("a renamed player's old name", () => {
  test.each([
    ['is recorded', (league) => league.resolve()],
    ['is only typed', () => {}],
  ])('goes to nobody else, and neither does their link, once the rename %s', (_, record) => {
    const league = scored();
    const { Cy } = league.links('Cy');
    league.type('Players', { Name: 'Cy' }, { Name: 'Cy K' });
    record(league);
    const [row] = league.append('Players', [{ Name: 'cy', Faction: 'Chaos' }]);
    expect(league.visit(Cy, 'view').view.viewer.player).not.toBe('cy');
    expect(league.resolve().said).toMatch(
      `${league.cell('Players', row, 'Name')}: Cy K (No. 3) was called cy`,
    );
    league.type('Players', row, { Name: 'Cy B' });
    league.resolve();
    expect(league.visit(Cy, 'view').view.viewer.player).toBe('Cy K');
    expect(league.rows('Players').map((it) => [it.Name, it.Games])).toEqual(
      expect.arrayContaining([
        ['Cy K', 2],
        ['Cy B', 0],
      ]),
    );
  });

  test('can go back to them', () => {
    const league = scored();
    league.type('Players', { Name: 'Cy' }, { Name: 'Cy K' });
    league.resolve();
    league.type('Players', { Name: 'Cy K' }, { Name: 'Cy' });
    expect(league.resolve().said).toMatch('Cy K is now called Cy');
  });
});

test('a payment stays when the League Master changes whether the season goes on', () => {
  const league = closed();
  const bank = league.standing('Xenos').RP;
  const last = league.rows('Schedule').length;
  league.host.as(MASTER).deleteRows('Schedule', 3, last - 1);
  league.apply();
  const payment = { id: 'payment-1', faction: 'Xenos', player: 'Cy', rp: 1, reason: 'Relic' };
  const { view } = league.must(Xenos, 'spend', payment);
  expect(view.league.phase).toBe('over');
  league.host.fireTriggers();
  expect(league.standing('Xenos').RP).toBe(bank - 1);
});

test('each typed Requisition is paid under its own reason, wherever its row is put', () => {
  const league = settled();
  const requisition = (Reason) => ({ Action: 'Requisition', Target: 'Cy', RP: 1, Reason });
  const [row] = league.order('Xenos', 1, [requisition('Relic')]);
  league.resolve();
  league.host.as(Xenos).insertRows('Xenos', row);
  league.type('Xenos', row, { Cycle: 2, ...requisition('Banner') }, Xenos);
  expect(league.rows('Xenos', { Action: 'Requisition' })).toMatchObject([
    { Reason: 'Banner', Verdict: '✓ Due when cycle 2 closes: 1 RP' },
    { Reason: 'Relic', Verdict: '✓ Paid: 1 RP' },
  ]);
});

test('a receipt with a dropped order still holds when its reveal is taken again a cycle later', () => {
  const league = newLeague();
  const orders = [attack('Bay', 'Sump'), bonus('Train Recruits', 'Ada')];
  league.must(Imperium, 'sealOrders', { orders });
  league.type('Players', { Name: 'Ada' }, { Left: 'Yes' });
  for (let step = 0; step < 3; step++) league.resolve();
  const [before] = league.view().league.cycles[0].submissions;
  league.must(Xenos, 'sealOrders', { orders: [attack('Cave', 'Mines')] });
  for (let step = 0; step < 3; step++) league.click('Undo last step');
  league.resolve();
  const now = league.view().league;
  expect(before.dropped).toHaveLength(1);
  expect(now.cycles[0].submissions[0]).toEqual(before);
  expect(receiptHolds(now.cycles[0], now.cycles[0].submissions[0])).toBe(true);
});

test('whoever owes Recon once the map is settled again is given a game', () => {
  const league = settled();
  const recon = () => league.rows('Results', { Location: 'Recon' });
  const before = recon();
  league.click('Undo last step');
  league.resolve();
  expect(recon()).toEqual(before);
  league.click('Undo last step');
  league.type('Players', { Name: 'Bo' }, { Left: 'Yes' });
  league.append('Players', [{ Name: 'Gus', Faction: 'Imperium' }]);
  league.resolve();
  expect(recon().map((it) => it['Attacker Players'])).toContain('Gus');
  expect(recon().slice(0, before.length)).toEqual(before);
});

test("the timer knows its trigger, even if Google gives the id's 19 digits as a number", () => {
  const id = '4034124084959907503';
  const league = altered(closed(), (saved) => {
    saved.properties[`${saved.id}/3/timer`] = JSON.stringify(id);
    saved.triggers[0].id = Number(id);
  });
  league.must(Xenos, 'spend', {
    id: 'payment-1',
    faction: 'Xenos',
    player: '',
    rp: 1,
    reason: 'x',
  });
  league.host.fireTriggers();
  expect(league.events().pop()).toBe('Requisition');
});

describe('a Spiremaster who is replaced', () => {
  const spiremasters = [{ faction: 'Chaos', address: 'new@example.com' }];
  const replace = (league, options) =>
    league.call(MASTER, 'nameSpiremasters', { spiremasters }, { stamp: '1 orders', ...options });

  test('ends as a viewer, even if the first try dies', () => {
    const { calls } = replace(ordered()).run;
    const fatal = calls.flatMap(({ name }, index) =>
      /removeEditor$|addViewer/.test(name) ? index + 1 : [],
    );
    const access = fatal.map((failAt) => {
      const league = ordered();
      replace(league, { failAt });
      replace(league);
      return league.host.save().sharing[Chaos];
    });
    expect(access).toEqual(['viewer', 'viewer']);
  });

  test('is pinged no more', () => {
    const league = ordered();
    const id = '123456789012345678';
    league.must(Chaos, 'setDiscordId', { holder: { role: 'Spiremaster', name: 'Chaos' }, id });
    replace(league);
    expect(JSON.stringify(league.host.properties())).not.toMatch(id);
  });
});

test("starting a league leaves the properties of the user's own script alone", () => {
  const own = { token: 'abc', 'shop/people': 'three' };
  const league = altered(League.blank(), ({ properties }) => Object.assign(properties, own));
  league.click('Set up league');
  expect(league.host.properties()).toMatchObject(own);
});

test('Repair locks a tab whose protection was changed to a mere warning', () => {
  const league = altered(newLeague(), ({ tabs }) => {
    tabs.find(({ name }) => name === 'Journal').protection.warningOnly = true;
  });
  expect(league.host.as(PLAYER).canEdit('Journal', 1, 1)).toBe(true);
  league.click('Repair');
  expect(league.host.as(PLAYER).canEdit('Journal', 1, 1)).toBe(false);
});

test('Recon counts for the faction that a player had, though they move before the close', () => {
  const league = settled();
  const game = { 'Attacker Players': 'Ada', 'Defender Players': 'Cy' };
  league.type('Results', { Match: 'C1-R1' }, { ...game, 'Attacker VP': 50, 'Defender VP': 10 });
  league.type('Players', { Name: 'Ada' }, { Faction: 'Chaos' });
  expect(league.resolve().said).toMatch('Intel: Imperium 1, Xenos 0, Chaos 0');
  expect(league.rows('Ledger', { Reason: 'Ada played 1 game' })).toMatchObject([
    { Faction: 'Imperium' },
  ]);
});

describe('a Location that is retyped in a running league', () => {
  test("in another case or spacing is still its holder's", () => {
    const league = settled();
    league.type('Locations', { Location: 'Ore Fields' }, { Location: 'orefields' });
    league.type('Locations', { Location: 'The Crown' }, { Location: 'the crown' });
    expect(league.view().league.factions[0]).toMatchObject({
      hive: 'the crown',
      holds: expect.arrayContaining(['orefields']),
    });
    expect(league.view().office.problems).toEqual([]);
  });

  test('under a new name and without its number is lost, and the preview says so', () => {
    const league = closed();
    for (const { row, Links } of league.rows('Locations'))
      if (Links.includes('Sump'))
        league.type('Locations', row, { Links: Links.replace('Sump', 'Pit') });
    league.type('Locations', { Location: 'Sump' }, { Location: 'Pit', 'Lasting No.': '' });
    expect(league.resolve({ answer: () => 'CANCEL' }).said).toMatch('Imperium loses Sump');
  });
});

test("a keyword's effect reaches its matches, in whichever case Locations spells it", () => {
  const league = ordered();
  league.type('Settings', { Setting: 'Keyword: Eternal Swamp' }, { Setting: 'Keyword: Deep Dark' });
  league.type('Locations', { Location: 'Mines' }, { Keyword: 'deep dark' });
  league.resolve();
  expect(league.rows('Results')[0].Effect).toMatch('over 10 wounds');
});
