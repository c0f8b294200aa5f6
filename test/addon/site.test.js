import { receiptHolds } from '../../src/league/stories/story';
import { seated } from '../support/calls';
import {
  attack,
  closed,
  League,
  MASTER,
  newLeague,
  once,
  ordered,
  PLAYER,
  revealed,
  SPIREMASTERS,
} from '../support/league';

const HOUR = 3_600_000;
const SCORE = { attackerVp: 45, defenderVp: 40, outcome: '' };
const tabsRead = ({ calls }) => calls.filter(({ name }) => name === 'Sheet.getSheetValues').length;
const get = (league, format) => league.host.visitor().get({ format });

describe('the public site', () => {
  test('with a warm cache a visit reads no tab, and any change is seen at once', () => {
    const league = revealed();
    expect(tabsRead(league.visit('', 'view').run)).toBeGreaterThan(0);
    expect(
      [
        league.host.visitor().get(),
        league.visit('', 'view').run,
        get(league, 'json'),
        get(league, 'ics'),
      ].map(tabsRead),
    ).toEqual([0, 0, 0, 0]);
    const scores = () => league.visit('', 'view').view.games.map(({ score }) => score?.attackerVp);
    league.score({ Match: 'C1-01' }, 7, 8);
    expect(scores()).toEqual([7, undefined]);
    league.must(PLAYER, 'saveGames', { games: [{ id: 'C1-02', score: SCORE }] });
    expect(scores()).toEqual([7, 45]);
    league.resolve();
    expect(league.visit('', 'view').view.league.phase).toBe('recon');
  });

  test("a link's page reads no tab after any other visit, and still shows its own secrets alone", () => {
    const league = closed();
    const { Xenos, Chaos } = league.links('Xenos', 'Chaos');
    league.visit(Xenos, 'sealOrders', { orders: [attack('Mines', 'The Scar')] });
    league.visit('', 'view');
    const visits = [Xenos, Chaos].map((key) => league.visit(key, 'view'));
    expect(visits.map(({ run }) => tabsRead(run))).toEqual([0, 0]);
    expect(visits.map(({ view }) => view.secrets.orders?.length)).toEqual([1, undefined]);
    expect(tabsRead(league.visit(Chaos, 'sealOrders', { orders: [] }).run)).toBeGreaterThan(0);
  });

  test('the JSON has the public state, and no address or secret, even for the League Master', () => {
    const league = closed();
    league.must(SPIREMASTERS.Xenos, 'sealOrders', { orders: [attack('Mines', 'The Scar')] });
    const { content } = league.host.visitor(MASTER).get({ format: 'json' }).text;
    const state = JSON.parse(content);
    expect(state).toMatchObject({
      cycle: 2,
      phase: 'orders',
      factions: [
        { name: 'Imperium', dp: 25, tacOpsScored: 'Blitz' },
        { sealed: { sealedAt: '2027-03-01 12:00' } },
        {},
      ],
    });
    expect(state.cycles).toHaveLength(1);
    expect(content).not.toMatch(/@|Assault/);
  });

  test("the calendar gives the deadline in the league's time zone, with a reminder", () => {
    const league = League.blank({ timeZone: 'Europe/Berlin' });
    league.click('Set up league');
    league.type(
      'Settings',
      { Setting: 'League name' },
      { Value: `Krieg; über, ${'ä'.repeat(40)}` },
    );
    league.type(
      'Schedule',
      { Cycle: 1 },
      { Starts: '2027-07-01', 'Action Deadline': '2027-07-05 20:00' },
    );
    const { content } = get(league, 'ics').text;
    expect(content.replace(/\r\n /g, '')).toMatch(
      /DTSTART;VALUE=DATE:20270701[^]*DTSTART:20270705T180000Z\r\nSUMMARY:Krieg\\; über\\, ä{40}: [^]*TRIGGER:-P1D/,
    );
    expect(
      Math.max(...content.split('\r\n').map((line) => Buffer.byteLength(line))),
    ).toBeLessThanOrEqual(75);
  });

  test('if Google denies the web app its spreadsheet, the site says what to do', () => {
    const league = League.blank({ activeSpreadsheetInWebApp: false });
    league.click('Set up league');
    expect(league.visit('', 'view').problems[0]).toMatch('--wide-scope');
  });

  test('a receipt holds for the orders that were sealed, and for no others', () => {
    const sheet = ordered();
    sheet.must(SPIREMASTERS.Xenos, 'sealOrders', {
      orders: [attack('Cave', 'Mines'), attack('Coast', 'Water Plant')],
    });
    sheet.resolve();
    const { league } = sheet.view();
    const [cycle] = league.cycles;
    const xenos = cycle.submissions[1];
    const fewer = { ...cycle, orders: cycle.orders.filter(({ from }) => from !== 'Coast') };
    const moved = { ...cycle, orders: cycle.orders.map((it) => ({ ...it, target: 'Sump' })) };
    const salted = { ...xenos, proof: { ...xenos.proof, salt: '0' } };
    const checks = [
      [cycle, cycle.submissions[0]],
      [cycle, xenos],
      [fewer, xenos],
      [moved, xenos],
      [cycle, salted],
    ];
    expect(checks.map((it) => receiptHolds(...it))).toEqual([null, true, false, false, false]);
  });
});

describe('private links', () => {
  test('a key is stored nowhere, and a new one replaces the old', () => {
    const league = ordered();
    const [old, fresh] = [league.links('Xenos').Xenos, league.links('Xenos').Xenos];
    expect(fresh).toMatch(/^[0-9a-f]{40}$/);
    expect(JSON.stringify([league.everything(), league.view()])).not.toMatch(fresh);
    expect([old, fresh].map((key) => league.visit(key, 'view').ok)).toEqual([false, true]);
  });

  test("a player's link follows a new name, and dies when they leave; a Spiremaster's when they are replaced", () => {
    const league = revealed();
    const keys = league.links('Cy', 'Di', 'Xenos');
    league.type('Players', { Name: 'Cy' }, { Name: 'Cyrus' });
    league.type('Players', { Name: 'Di' }, { Left: 'Yes' });
    league.apply();
    league.reply('Name the Spiremasters', { Xenos: 'heir@example.com' });
    expect(Object.values(keys).map((key) => league.visit(key, 'view').view?.viewer.player)).toEqual(
      ['Cyrus', undefined, undefined],
    );
    league.must(MASTER, 'revokeLink', { holder: { role: 'player', name: 'Cyrus' } });
    expect(league.visit(keys.Cy, 'view').ok).toBe(false);
  });

  test('Check secrecy names each editor and each typed tab, until the gaps are closed', () => {
    const league = ordered();
    league.links('Xenos');
    expect(league.click('Check secrecy').said).toMatch(
      /Imperium has orders typed[^]*xenos@example.com, Spiremaster of Xenos, is an editor/,
    );
    for (const address of [PLAYER, ...Object.values(SPIREMASTERS)])
      league.host.share(address, 'viewer');
    league.resolve();
    expect(league.click('Check secrecy').said).not.toMatch(/is an editor|typed/);
  });
});

describe('reported scores', () => {
  let keys;
  const reported = once(() => {
    const league = seated();
    keys = league.links('Ed', 'Cy');
    league.score({ Match: 'C1-02' }, 72, 52);
    league.visit(keys.Ed, 'reportScore', { id: 'C1-01', score: SCORE });
    return league;
  });
  const answer = (league, dispute, score = SCORE) =>
    league.visit(keys.Cy, 'answerReport', { id: 'C1-01', score, dispute });
  const typedVp = (league) => league.rows('Results')[0]['Attacker VP'];

  test('one reaches its cells when the opponent confirms that very score', () => {
    const league = reported();

    expect([answer(league, null, { ...SCORE, attackerVp: 1 }).ok, typedVp(league)]).toEqual([
      false,
      '',
    ]);
    expect([answer(league, null).ok, answer(league, null).ok, typedVp(league)]).toEqual([
      true,
      true,
      45,
    ]);
  });

  test('30 reports that arrive in the middle of one another are all kept', () => {
    const league = newLeague();
    league.type('Settings', { Setting: 'Attacks' }, { Value: 12 });
    league.type('Settings', { Setting: 'Attacks on one path' }, { Value: 12 });
    league.type('Locations', { Location: 'Mines' }, { Links: 'Cave, High Plains, Road' });
    for (const [faction, from] of Object.entries({
      Imperium: 'Road',
      Xenos: 'Cave',
      Chaos: 'High Plains',
    })) {
      league.must(SPIREMASTERS[faction], 'sealOrders', {
        orders: Array(5).fill(attack(from, 'Mines')),
      });
    }
    league.resolve();
    const [links, stamp] = [league.links(...Object.keys(SPIREMASTERS)), league.stamp()];
    const waiting = league.rows('Results').map(({ Match: id, Attacker }, attackerVp) => ({
      id,
      key: links[Attacker],
      score: { ...SCORE, attackerVp },
    }));
    const sent = new Set();
    // A report that finds the lock held would wait for it on Google; here it is sent again later.
    const send = ({ key, ...args }, options) =>
      league.visit(key, 'reportScore', args, { stamp, ...options }).ok && sent.add(args.id);
    for (let at = 1; waiting.some(({ id }) => !sent.has(id)); at++) {
      const [first, second] = waiting.filter(({ id }) => !sent.has(id));
      let calls = 0;
      send(first, {
        onCall: (_, index) =>
          (calls = index) >= 4 * at - 3 && second && !sent.has(second.id) && send(second),
      });
      expect(calls).toBeGreaterThan(10);
    }
    expect(
      league
        .reports()
        .map(({ score }) => score.attackerVp)
        .sort((a, b) => a - b),
    ).toEqual([...Array(30).keys()]);
  });
});

describe('the Action Deadline', () => {
  const ORDERS = {
    Imperium: [attack('Ash Wastes', 'The Scar'), attack('Slag Heaps', 'The Scar')],
    Xenos: [attack('Mines', 'The Scar'), attack('Coast', 'Water Plant')],
    Chaos: [attack('High Plains', 'Mines'), attack('Delta', 'Water Plant')],
  };
  const seal = (league, faction, times = 2) =>
    league.call(SPIREMASTERS[faction], 'sealOrders', {
      orders: Array(times).fill(ORDERS[faction]).flat(),
    });
  const due = once(() => {
    const league = closed();
    league.type('Schedule', { Cycle: 2 }, { 'Action Deadline': '2027-03-01' });
    league.type('Settings', { Setting: 'Reveal at the deadline' }, { Value: 'Yes' });
    league.apply();
    seal(league, 'Imperium');
    seal(league, 'Xenos');
    return league;
  });
  const afterwards = (league) => {
    league.host.advance(12 * HOUR);
    league.host.fireTriggers();
    return league.stamp();
  };

  test('late orders are refused, sealed or typed, until it is extended', () => {
    const league = due();
    afterwards(league);
    expect(seal(league, 'Chaos').problems[0]).toMatch('The Action Deadline was 2027-03-01');
    league.order('Chaos', 2, [['Delta', 'Water Plant']]);
    expect(league.rows('Chaos').pop().Verdict).toMatch('Late: it counts only if');
    expect(league.resolve({ answer: () => 'CANCEL' }).titles).toEqual([
      expect.stringMatching(/late/),
    ]);
    league.must(MASTER, 'extendDeadline', { until: '2027-03-02 18:00' });
    expect([league.rows('Chaos').pop().Verdict, seal(league, 'Chaos').ok]).toEqual([
      '✓ Legal',
      true,
    ]);
  });

  test('with every faction sealed, the timer reveals at the deadline, and not again after an undo', () => {
    const league = due();
    seal(league, 'Chaos');
    league.host.fireTriggers();
    expect([league.stamp(), afterwards(league)]).toEqual(['2 orders', '2 matches']);
    league.click('Undo last step');
    expect(afterwards(league)).toBe('2 orders');
  });

  test.each([
    ['a faction has not sealed', () => {}],
    ['its orders are short', (league) => seal(league, 'Chaos', 1)],
    [
      'the setting is off',
      (league) =>
        seal(league, 'Chaos') &&
        league.type('Settings', { Setting: 'Reveal at the deadline' }, { Value: 'No' }),
    ],
    [
      'a ruling has made orders illegal',
      (league) => {
        seal(league, 'Chaos');
        const step = {
          kind: 'ruling',
          rulings: [{ what: 'Holder', subject: 'Delta', value: 'Nobody' }],
          reason: 'Flooded',
        };
        league.must(MASTER, 'takeStep', {
          step,
          fingerprint: league.must(MASTER, 'previewStep', { step }).value.fingerprint,
        });
      },
    ],
  ])('it does not if %s', (_, arrange) => {
    const league = due();
    arrange(league);
    expect(afterwards(league)).toBe('2 orders');
  });
});
