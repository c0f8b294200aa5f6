// No slip at any door costs an attack.
import { botAttacks } from '../../../src/league/games/stand-ins';
import { seeded } from '../../../src/strategy/random';
import { WEBHOOK } from '../../support/calls';
import { attack, bonus, closed, justSetUp, MASTER, once, SPIREMASTERS } from '../../support/league';

const { Xenos, Chaos, Imperium } = SPIREMASTERS;
const FOUR = [
  ['Mines', 'The Scar'],
  ['Mines', 'The Scar'],
  ['Coast', 'Water Plant'],
  ['Coast', 'Water Plant'],
];
const ORDERS = FOUR.map((it) => attack(...it));
const RECRUITS = { Action: 'Train Recruits', Target: 'Cy' };
const cancel = ({ buttons }) => buttons.at(-1);
const sealed = (league) => league.view(Xenos).secrets.orders;
const top = (league, faction = 'Xenos') => league.sealLine(faction);
const revealed = (league) =>
  league.view().league.cycles[1].orders.filter((it) => it.faction === 'Xenos');
const wait = (league) =>
  [1, 2].forEach(() => {
    league.host.advance(15 * 60_000);
    league.tick();
  });
const rule = (league, ...ruling) =>
  league.click('Make a ruling', { answer: league.answers(...ruling, 'Fair is fair') });

const full = once(() => {
  const league = closed();
  league.order('Xenos', 2, FOUR);
  league.tickSeal('Xenos');
  return league;
});

describe("on a faction's tab", () => {
  test('the timer leaves half a set, so that the other half can follow', () => {
    const league = closed();
    expect(top(league)).toMatch('Cycle 2: nothing is sealed');
    league.order('Xenos', 2, FOUR.slice(0, 2));
    wait(league);
    expect(top(league)).toMatch('Cycle 2: these rows can be read by everyone');
    league.order('Xenos', 2, FOUR.slice(2));
    wait(league);
    expect(top(league)).toMatch('Cycle 2: sealed in full');
    expect(sealed(league)).toEqual(ORDERS);
  });

  test('the box seals a short set, and says so', () => {
    const league = closed();
    league.order('Xenos', 2, FOUR.slice(1));
    league.tickSeal('Xenos');
    expect(top(league)).toMatch('Cycle 2: sealed but short');
  });

  test('a bonus action that is added to a seal replaces nothing, and the whole set does', () => {
    const league = full();
    league.order('Xenos', 2, [RECRUITS]);
    league.tickSeal('Xenos');
    wait(league);
    expect(top(league)).toMatch('type the whole set again');
    expect(sealed(league)).toEqual(ORDERS);
    league.order('Xenos', 2, FOUR);
    wait(league);
    expect(top(league)).toMatch('Its bonus actions go too');
    expect(sealed(league)).toEqual(ORDERS);
    league.tickSeal('Xenos');
    expect(sealed(league)).toEqual([bonus('Train Recruits', 'Cy'), ...ORDERS]);
  });

  test.each([1, 3])('one row of four that says cycle %i holds the others back', (Cycle) => {
    const league = closed();
    const [row] = league.order('Xenos', Cycle, FOUR.slice(0, 1));
    league.order('Xenos', 2, FOUR.slice(1));
    league.tickSeal('Xenos');
    expect(league.rows('Xenos', { row })[0].Verdict).toMatch(`✗ This row says cycle ${Cycle}`);
    expect(sealed(league)).toBeNull();
    expect(league.resolve({ answer: cancel }).said).toMatch(`says cycle ${Cycle}`);
    league.type('Xenos', row, { Cycle: 2 }, Xenos);
    league.tickSeal('Xenos');
    expect(sealed(league)).toEqual(ORDERS);
  });

  test('so does an old row that is typed over, and keeps its number', () => {
    const league = closed();
    const rows = league.rows('Imperium', { Action: 'Attack' }).map(({ row }) => row);
    league.type('Imperium', rows[0], { From: 'Sump', Target: 'Bay' }, Imperium);
    league.type('Imperium', rows[1], { Cycle: 2 }, Imperium);
    expect(league.rows('Imperium', { row: rows[0] })[0].Verdict).toMatch('✗ This row says cycle 1');
    expect(league.rows('Imperium', { row: rows[2] })[0].Verdict).toBe('✓ Played');
  });

  test('reopened rows that are changed and not sealed are named in the preview', () => {
    const league = full();
    league.resolve();
    league.click('Undo last step');
    const step = { kind: 'reopen', faction: 'Xenos' };
    const { fingerprint } = league.must(MASTER, 'previewStep', { step }).value;
    league.must(MASTER, 'takeStep', { step, fingerprint });
    const said = () => league.resolve({ answer: cancel }).said;
    expect(said()).not.toMatch('are not used');
    league.type('Xenos', league.rows('Xenos').at(-1).row, { Target: 'Hills' }, Xenos);
    expect(said()).toMatch('Xenos: The orders on its tab are not used');
  });

  test('Start Here and the tab agree on when orders open', () => {
    const league = justSetUp();
    const said = () => [league.host.values('Start Here')[1][1], top(league)];
    league.append('Players', [{ Name: 'Cy', Faction: 'Xenos' }]);
    for (const it of said()) expect(it).toMatch('Orders are not open yet');
    for (const { row } of league.rows('Factions'))
      league.type('Factions', row, { 'Starting Bonus': 'Stockpile' });
    for (const it of said()) expect(it).not.toMatch('not open');
  });
});

describe('on a page', () => {
  function phones() {
    const league = closed();
    const { Xenos: key } = league.links('Xenos');
    const on = (browser, call, args) => league.visit(key, call, args, { browser });
    return { league, on, receipt: () => league.view().seals[1].orders };
  }

  test('a seal that the page did not show is not replaced', () => {
    const { on, receipt } = phones();
    on('phone', 'sealOrders', { orders: ORDERS, over: '' });
    const one = ORDERS.slice(0, 1);
    expect(on('laptop', 'sealOrders', { orders: one }).ok).toBe(false);
    expect(on('phone', 'sealOrders', { orders: one, over: '' }).ok).toBe(false);
    expect(on('phone', 'sealOrders', { orders: ORDERS, over: '' }).ok).toBe(true);
    expect(on('laptop', 'sealOrders', { orders: one, over: receipt().receipt }).ok).toBe(true);
  });

  test('its word opens a seal anywhere with no alarm, outlasts a change, and is stored nowhere', () => {
    const { league, on, receipt } = phones();
    on('phone', 'sealOrders', { orders: ORDERS, word: 'Grey Squig' });
    expect(on('wiped', 'view').view.secrets).toMatchObject({ orders: null, worded: true });
    expect(on('wiped', 'openSeals', { word: ' grey squig' }).view.secrets.orders).toEqual(ORDERS);
    on('wiped', 'sealOrders', { orders: ORDERS.slice(1) });
    expect(on('third', 'openSeals', { word: 'Grey Squig' }).value).toBe(true);
    expect(receipt().opened).toBeUndefined();
    league.resolve();
    const all = [league.host.save(), league.must(MASTER, 'seasonRecord').value];
    expect(JSON.stringify(all)).not.toMatch(/squig|"word"/i);
  });

  test('whoever opens a seal without its word cannot hide that by sealing it again', () => {
    const { on, receipt } = phones();
    on('phone', 'sealOrders', { orders: ORDERS, word: 'squig' });
    on('spy', 'openSeals');
    on('spy', 'sealOrders', { orders: ORDERS });
    expect(receipt().opened).toBeDefined();
  });

  test('wrong words are counted for the faction, and the sixth try is not heard', () => {
    const { league, on, receipt } = phones();
    on('phone', 'sealOrders', { orders: ORDERS, word: 'squig' });
    for (const word of 'abcde') expect(on('spy', 'openSeals', { word }).value).toBe(false);
    expect(top(league)).toMatch('A wrong word has been given for it 5 times');
    expect(on('spy', 'openSeals', { word: 'squig' }).view.secrets.orders).toBeNull();
    expect(on('phone', 'view').view.secrets.orders).toEqual(ORDERS);
    on('spy', 'openSeals');
    expect(receipt().opened).toBeDefined();
  });
});

test('a second message that is short replaces the first only after a question', () => {
  const league = closed();
  const send = (message, more) =>
    league.call(MASTER, 'sealForFaction', { faction: 'Xenos', message, ...more });
  const { value: over } = send('Mines to The Scar x2; Coast to Water Plant x2');
  expect(send('Train Recruits Cy').problems.join()).toMatch('use 0 of its 4 attacks');
  expect(send('Train Recruits Cy', { over: 'stale' }).ok).toBe(false);
  expect(sealed(league)).toEqual(ORDERS);
  expect(send('Train Recruits Cy', { over }).ok).toBe(true);
});

describe('after a change', () => {
  test.each([
    ['page', (league) => league.must(Xenos, 'sealOrders', { orders: ORDERS })],
    ['tab', (league) => (league.order('Xenos', 2, FOUR), league.tickSeal('Xenos'))],
  ])(
    'a faction that is asked can seal once more on its %s, though the deadline has passed',
    (_, seal) => {
      const league = full();
      league.type('Schedule', { Cycle: 2 }, { 'Action Deadline': '2027-03-01' });
      league.host.advance(24 * 3_600_000);
      rule(league, 'Holder', 'Hills', 'Chaos');
      seal(league);
      expect(top(league)).toMatch(/sealed in full.*Sealed 2027-03-02/);
      expect(league.call(Xenos, 'sealOrders', { orders: ORDERS.slice(1) }).ok).toBe(false);
    },
  );

  test("a new set with last cycle's number is not taken for keeping the old one", () => {
    const league = full();
    rule(league, 'Holder', 'Hills', 'Chaos');
    league.order('Xenos', 1, FOUR);
    league.tickSeal('Xenos');
    expect(top(league)).toMatch('look again');
    expect(league.resolve({ answer: cancel }).said).toMatch('says cycle 1');
  });

  test('RP that were given, spent and taken back are a change to the bank', () => {
    const league = full();
    rule(league, 'RP', 'Xenos', '+2');
    const payment = { id: 'payment-1', faction: 'Xenos', player: 'Cy', rp: 2, reason: 'Relic' };
    league.must(Xenos, 'spend', payment);
    expect(top(league)).toMatch('sealed in full');
    rule(league, 'RP', 'Xenos', '-2');
    expect(top(league)).toMatch(/look again.*a bank/);
  });

  test('every faction that has sealed is asked, and the reveal at the deadline waits for each', () => {
    const posts = [];
    const league = full().online(
      (it) => (posts.push(String(it.body)), { status: 200, body: '{}' }),
    );
    league.must(MASTER, 'setWebhook', { address: WEBHOOK });
    for (const faction of ['Chaos', 'Imperium']) league.must(MASTER, 'sealByBot', { faction });
    league.type('Settings', { Setting: 'Reveal at the deadline' }, { Value: 'Yes' });
    league.type('Schedule', { Cycle: 2 }, { 'Action Deadline': '2027-03-01' });
    league.apply();
    expect(top(league)).toMatch('sealed in full');
    rule(league, 'Holder', 'Mines', 'Chaos');
    league.host.advance(24 * 3_600_000);
    wait(league);
    for (const faction of Object.keys(SPIREMASTERS)) {
      expect(top(league, faction)).toMatch(/look again.*who holds what.*Mines/);
      expect(posts.join()).toMatch(`${faction}, look at your sealed orders again`);
    }
    league.must(Chaos, 'lookAgain');
    league.must(Imperium, 'lookAgain');
    wait(league);
    expect(league.stamp()).toBe('2 orders');
    league.tickSeal('Xenos');
    wait(league);
    expect(revealed(league).map(({ from }) => from)).toEqual(['Coast', 'Coast']);
  });

  test('a payment, or a ruling that gives RP or DP, asks nobody', () => {
    const league = full();
    league.must(Xenos, 'spend', {
      id: 'payment-1',
      faction: 'Xenos',
      player: 'Cy',
      rp: 1,
      reason: 'Relic',
    });
    rule(league, 'RP', 'Chaos', '+2');
    rule(league, 'DP', 'Xenos', '+2');
    expect(top(league)).toMatch('sealed in full');
  });

  test('a full seal is short once more attacks are due, and a change that is only typed says whom it has not told', () => {
    const league = full();
    league.type('Settings', { Setting: 'Attacks' }, { Value: 5 });
    expect(league.resolve({ answer: cancel }).said).toMatch('Xenos: It has not been told');
    league.apply();
    expect(league.resolve({ answer: cancel }).said).not.toMatch('It has not been told');
    league.tickSeal('Xenos');
    expect(top(league)).toMatch('sealed but short');
  });

  test("a preview's fingerprint differs after any ruling", () => {
    const league = full();
    const signed = () =>
      league
        .must(MASTER, 'previewStep', { step: { kind: 'next' } })
        .value.fingerprint.split(' ')[1];
    const before = signed();
    rule(league, 'Holder', 'Hills', 'Chaos');
    expect(signed()).not.toBe(before);
  });
});

describe('a bot', () => {
  test('is offered in the preview, keeps legal typed attacks, and is shown to the Spiremaster alone', () => {
    const league = closed();
    expect(league.resolve({ answer: cancel }).said).toMatch('A bot can seal its attacks');
    league.order('Xenos', 2, [FOUR[2], ['Cave', 'Sump'], RECRUITS]);
    const { said } = league.click('Seal orders for a faction', {
      answer: league.answers('Xenos', 'Bot'),
    });
    expect(top(league)).toMatch(/sealed in full.*by a bot/);
    expect(sealed(league).map(({ action }) => action)).toEqual(Array(4).fill('Attack'));
    expect(sealed(league)[0]).toEqual(ORDERS[2]);
    expect(said.split('are sealed')[1]).not.toMatch('Water Plant');
    expect(league.view().secrets).toBeNull();
  });

  test("is called by the League Master's link, once, and never over a faction's own seal", () => {
    const league = full();
    const { '': key } = league.links('');
    expect(league.visit(key, 'sealByBot', { faction: 'Xenos' }).ok).toBe(false);
    const [first, again] = [1, 2].map(
      () => league.visit(key, 'sealByBot', { faction: 'Chaos' }).value,
    );
    expect(again).toBe(first);
    expect(first).toHaveLength(64);
  });

  test('can be called again after a change, and makes up the attacks that it spoilt', () => {
    const league = closed();
    league.order('Xenos', 2, FOUR);
    league.must(MASTER, 'sealByBot', { faction: 'Xenos' });
    rule(league, 'Holder', 'Mines', 'Chaos');
    league.must(MASTER, 'sealByBot', { faction: 'Xenos' });
    expect(top(league)).toMatch('sealed in full');
    league.resolve();
    expect(revealed(league)).toHaveLength(4);
    expect(revealed(league).slice(0, 2)).toMatchObject(ORDERS.slice(2));
  });

  test('gives way to the rows of a Spiremaster who comes back', () => {
    const league = closed();
    league.must(MASTER, 'sealByBot', { faction: 'Xenos' });
    league.order('Xenos', 2, FOUR);
    expect(league.resolve({ answer: cancel }).titles).toEqual(['Allow the typed orders of Xenos?']);
    wait(league);
    expect(sealed(league)).toEqual(ORDERS);
  });

  test.each(Object.keys(SPIREMASTERS))('cannot be foreseen for %s', (faction) => {
    const { league } = closed().view();
    const counts = new Map();
    for (let seed = 0; seed < 300; seed++) {
      const targets = botAttacks(league, faction, [], seeded(seed)).map((it) => it.target);
      expect(targets).toHaveLength(4);
      const key = targets.sort().join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(Math.max(...counts.values())).toBeLessThan(150);
  });
});
