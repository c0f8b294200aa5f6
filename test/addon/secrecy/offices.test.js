import { WEBHOOK } from '../../support/calls';
import {
  attack,
  bonus,
  closed,
  justSetUp,
  League,
  MASTER,
  newLeague,
  once,
  ordered,
  PLAYER,
  revealed,
  SITE,
  SPIREMASTERS,
} from '../../support/league';

const { Xenos, Chaos } = SPIREMASTERS;
const HEIR = 'heir@example.com';
const ORDERS = [attack('Mines', 'The Scar')];
const accessOf = (league, address) => league.host.save().sharing[address];
const forMaster = (league) => league.host.values('Start Here')[2][1];
const clicking = (button, replies) => (dialog) =>
  dialog.kind === 'prompt' ? { button: 'OK', text: replies[dialog.title] ?? '' } : button;

describe('naming the Spiremasters', () => {
  test('makes nobody an editor, unless that way is chosen', () => {
    const league = justSetUp();
    const { dialogs } = league.reply('Name the Spiremasters', SPIREMASTERS);
    expect(dialogs[0].message).toMatch(/Yes: .*cheat[^]*No: .*cheat/);
    expect(accessOf(league, Xenos)).toBe('viewer');
    league.click('Name the Spiremasters', { answer: clicking('NO', {}) });
    expect(league.host.as(Xenos).canEdit('Xenos', 'A9')).toBe(true);
    league.reply('Name the Spiremasters', {});
    expect(accessOf(league, Xenos)).toBe('editor');
    league.click('Name the Spiremasters', { answer: clicking('NO', {}) });
    expect(accessOf(league, Xenos)).toBe('viewer');
  });
});

describe("a Spiremaster's office", () => {
  /** Cy leads Xenos, by address and by link. */
  const led = once(() => {
    const league = closed();
    league.type('Factions', { Faction: 'Xenos' }, { Spiremaster: 'Cy' });
    return league;
  });
  const leads = (league, key) => [
    league.visit(key, 'view').ok,
    league.view(Xenos).viewer.faction === 'Xenos',
  ];

  test.each([
    ['another is named on Factions', (it) => it.type('Factions', 3, { Spiremaster: 'Di' })],
    ['they change sides', (it) => it.type('Players', { Name: 'Cy' }, { Faction: 'Chaos' })],
    ['they leave', (it) => [it.type('Players', { Name: 'Cy' }, { Left: 'Yes' }), it.apply()]],
  ])('ends, address, link and all, when %s', (_, change) => {
    const league = led();
    const { Xenos: key } = league.links('Xenos');
    change(league);
    expect(league.visit(key, 'withdrawOrders').ok).toBe(false);
    league.tick();
    expect([accessOf(league, Xenos), league.view().office.spiremasters.length]).toEqual([
      'viewer',
      2,
    ]);
    league.type('Factions', 3, { Spiremaster: 'Cy' });
    expect(league.visit(key, 'view').ok).toBe(false);
  });

  test('outlasts a new name for its holder, and their name being filled in', () => {
    const league = led();
    const { Xenos: key } = league.links('Xenos');
    league.type('Players', { Name: 'Cy' }, { Name: 'Cyrus' });
    league.apply();
    expect(leads(league, key)).toEqual([true, true]);
    expect(league.view().league.setup.banners[1].spiremaster).toBe('Cyrus');
  });

  test.each([
    ['by address', (it) => it.nameSpiremasters({ Xenos: HEIR })],
    ['on Factions', (it) => it.type('Factions', 3, { Spiremaster: 'Di' })],
  ])('that is held by a link alone ends when a successor is named %s', (_, name) => {
    const league = closed();
    league.nameSpiremasters({ Xenos: '' });
    league.type('Factions', 3, { Spiremaster: 'Cy' });
    const { Xenos: key } = league.links('Xenos');
    name(league);
    expect(league.visit(key, 'view').problems).toEqual([expect.stringContaining('does not work')]);
  });
});

describe('a seal', () => {
  const linked = once(() => {
    const league = closed();
    league.must(Xenos, 'sealOrders', { orders: [...ORDERS, bonus('Train Recruits', 'Cy')] });
    return league;
  });

  test('is not shown by a link that the League Master makes, until it is opened for all to see', () => {
    const league = linked();
    const { Xenos: key } = league.links('Xenos');
    const payment = { id: 'payment-1', faction: 'Xenos', player: 'Cy', rp: 4, reason: 'Relic' };
    expect(league.visit(key, 'view').view.secrets).toMatchObject({
      orders: null,
      tacOps: null,
      code: null,
      unopened: { orders: true, tacOps: true },
    });
    expect(league.visit(key, 'spend', payment).problems).toEqual([
      expect.stringContaining('Open them'),
    ]);
    expect(league.visit(key, 'openSeals').view.secrets.tacOps).toBe('Assault');
    league.must(MASTER, 'revokeLink', { holder: { role: 'Spiremaster', name: 'Xenos' } });
    expect(league.sealLine('Xenos')).toMatch(
      'opened on another device or account 2027-03-01 12:00',
    );
    expect(league.view(Xenos).seals[1].orders.opened).toBe('2027-03-01 12:00');
  });

  test('that was made by a link is shown to that browser alone', () => {
    const league = closed();
    const { Xenos: key } = league.links('Xenos');
    league.visit(key, 'sealOrders', { orders: ORDERS }, { browser: 'phone' });
    const seen = (browser) => league.visit(key, 'view', {}, { browser }).view.secrets.orders;
    expect([seen('phone'), seen('laptop')]).toEqual([ORDERS, null]);
  });

  test.each([
    ['in mid-season', closed, ORDERS],
    ['before the start', newLeague, [attack('Cave', 'Mines')]],
  ])('%s, a typed price and a cancelled preview tell nothing of it', (_, make, orders) => {
    const preview = (more) => {
      const league = make();
      league.type('Settings', { Setting: 'Train Recruits price' }, { Value: 0 });
      league.apply();
      league.must(Xenos, 'sealOrders', { orders: [...orders, ...more] });
      league.type('Settings', { Setting: 'Train Recruits price' }, { Value: 99 });
      return league.resolve({ answer: () => 'CANCEL' }).said;
    };
    expect(preview([bonus('Train Recruits', 'Cy')])).toBe(preview([]));
    expect(preview([])).toMatch('Xenos: It has not looked again');
  });

  test('is published by New season only once the season has ended', () => {
    const { calls } = linked().must(MASTER, 'newSeason').run;
    const league = linked();
    const failAt = calls.findIndex(({ name }) => name === 'Sheet.setName') + 1;
    league.call(MASTER, 'newSeason', {}, { failAt });
    const cells = () =>
      league.host
        .tabNames()
        .map((tab) => league.host.values(tab))
        .join();
    expect(cells()).not.toMatch('Xenos, TacOps');
    league.must(MASTER, 'newSeason');
    expect(cells()).toMatch('Xenos, TacOps; Assault');
  });
});

describe('what was revealed', () => {
  const undone = once(() => {
    const league = revealed();
    league.click('Undo last step');
    return league;
  });
  const attacksOf = (league, Faction) => league.rows('Actions', { Faction }).map((it) => it.Target);

  test('stays fixed through an undo, typed or sealed, and so does the TacOps', () => {
    const league = undone();
    const orders = [attack('Delta', 'Water Plant')];
    expect(league.call(Chaos, 'sealOrders', { orders }).problems[0]).toMatch('have been revealed');
    expect(league.call(Xenos, 'sealTacOps', { tacOps: 'Blitz' }).problems[0]).toMatch('final');
    league.type('Chaos', { Action: 'Attack' }, { From: 'Delta', Target: 'Water Plant' }, Chaos);
    league.tickSeal('Chaos');
    league.resolve();
    expect(attacksOf(league, 'Chaos')).toEqual(['Mines']);
  });

  test('is reopened for one named faction, which the Journal records', () => {
    const league = undone();
    league.click('Reopen orders', { answer: league.answers('Chaos') });
    expect(league.events().slice(-2)).toEqual(['Undo', 'Orders reopened']);
    league.must(Chaos, 'sealOrders', { orders: [attack('Delta', 'Water Plant')] });
    expect(league.call(Xenos, 'sealOrders', { orders: [attack('Cave', 'Mines')] }).ok).toBe(false);
    league.resolve();
    expect(attacksOf(league, 'Chaos')).toEqual(['Water Plant']);
  });
});

describe('a TacOps that is sealed after the first reveal', () => {
  const easy = once(() => {
    const league = closed();
    league.type('Settings', { Setting: 'Domination caches' }, { Value: 1 });
    league.type('Settings', { Setting: 'Games expected' }, { Value: 0 });
    league.apply();
    league.must(Chaos, 'sealTacOps', { tacOps: 'Domination' });
    return league;
  });
  const playCycle = (league, options) => [league.resolve(options), league.resolve(options)];

  test('is shown as none, and counts from the next cycle on if the League Master allows it, unseen', () => {
    const league = easy();
    expect(league.view().seals[2].tacOps).toBeNull();
    const [{ titles, dialogs }] = playCycle(league);
    expect([titles[0], dialogs[0].message.includes('Domination')]).toEqual([
      'Allow the TacOps of Chaos?',
      false,
    ]);
    expect(league.standing('Chaos').TacOps).toBe('Hidden');
    playCycle(league);
    expect(league.standing('Chaos').TacOps).toBe('Domination');
  });

  test('never counts if they do not', () => {
    const league = easy();
    playCycle(league, { answer: ({ buttons }) => (buttons.includes('NO') ? 'NO' : 'OK') });
    expect(playCycle(league)[0].titles).toEqual(['Reveal cycle 3?']);
    expect(league.standing('Chaos').TacOps).toBe('None');
  });

  test('in a copy counts at once with its code, which proves that one choice and no other', () => {
    const original = closed();
    const { code } = original.view(Xenos).secrets;
    const league = new League(original.host.makeCopy(MASTER, { keepProperties: false }));
    league.click('Set up league');
    league.nameSpiremasters();
    expect(league.call(Xenos, 'sealTacOps', { tacOps: 'Blitz', code }).problems[0]).toMatch(
      'not the code',
    );
    const unproved = league.clone();
    unproved.must(Xenos, 'sealTacOps', { tacOps: 'Blitz' });
    expect(unproved.resolve({ answer: () => 'CANCEL' }).said).toMatch('nothing proves');
    league.must(Xenos, 'sealTacOps', { tacOps: 'Assault', code });
    expect(league.view().seals[1].tacOps.receipt).toBe(original.view().seals[1].tacOps.receipt);
    expect(league.resolve().titles).toEqual(['Reveal cycle 2?']);
  });
});

describe('the League Master', () => {
  const handOver = (league, by = MASTER, to = HEIR) =>
    league.click('Name the League Master and deputies', { by, answer: league.answers(to) });

  test.each(['Set up league', 'Open the final'])(
    'is the owner, whoever else clicks %s first',
    (item) => {
      const league = League.blank();
      const before = league.everything();
      expect(league.click(item, { by: PLAYER }).said).toMatch("Only the spreadsheet's owner");
      expect(league.everything()).toEqual(before);
    },
  );

  test('is whoever starts, on a shared drive', () => {
    const league = League.blank({ sharedDrive: true });
    league.click('Set up league', { by: PLAYER });
    expect(league.view(PLAYER).viewer.master).toBe(true);
  });

  test('can be replaced by the owner, in a sheet that has only a final too', () => {
    const league = League.blank();
    league.click('Open the final');
    handOver(league);
    expect(league.click('Set up league').titles[0]).toBe('Take this league over?');
    expect([league.view().viewer.master, accessOf(league, HEIR)]).toEqual([true, 'viewer']);
  });

  test('is told on Start Here what a hand-over leaves to do, until it is done', () => {
    const league = ordered();
    handOver(league);
    league.click('Set up league', { by: HEIR });
    league.must(HEIR, 'setSite', { address: SITE });
    handOver(league, HEIR, 'third@example.com');
    expect(forMaster(league)).toMatch(/timer has stopped[^]*website still runs[^]*still an editor/);
    expect(league.host.save().triggers).toEqual([]);
    league.must('third@example.com', 'view');
    expect(forMaster(league)).toMatch(/^The website still runs/);
    expect([accessOf(league, HEIR), league.host.save().triggers.length]).toEqual(['viewer', 2]);
    league.click('Set up league');
    league.host.visitor().get();
    league.host.fireTriggers();
    expect(forMaster(league)).not.toMatch(/website|timer|editor/);
  });
});

describe('no email address', () => {
  test.each([
    [
      'Xenos',
      7,
      { Cycle: 2, Action: 'Requisition', Target: 'Cy', RP: 0, Reason: 'ask cy@club.org' },
    ],
    ['Xenos', 7, { Cycle: 2, Action: 'Train Recruits', Target: 'cy@club.org' }],
    ['Settings', { Setting: 'League name' }, { Value: 'Write to cy@club.org' }],
    ['Missions', 2, { Mission: 'By cy@club.org', Type: 'Recon' }],
    ['Locations', { Location: 'Sump' }, { Keyword: 'cy@club.org' }],
  ])('that is typed on %s reaches another tab or a page', (tab, where, cells) => {
    const league = closed();
    league.type(tab, where, cells);
    expect([1, 2, 3].map(() => league.resolve().said).join()).toMatch('email address');
    const others = league.host.tabNames().filter((it) => it !== tab);
    const shown = [others.map((it) => league.host.values(it)), league.visit('', 'view').view];
    expect(JSON.stringify(shown)).not.toMatch('club.org');
  });

  test("or webhook or Discord id can be read in the script's settings", () => {
    const league = ordered();
    const id = '123456789012345678';
    league.must(MASTER, 'setWebhook', { address: WEBHOOK });
    league.must(MASTER, 'setDiscordId', { holder: { role: 'player', name: 'Cy' }, id });
    expect(JSON.stringify(league.host.properties())).not.toMatch(
      /@example|secret-token|123456789012345678/,
    );
  });
});
