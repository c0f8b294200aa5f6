import { besieged } from '../support/calls';
import {
  attack,
  bonus,
  closed,
  MASTER,
  newLeague,
  ordered,
  revealed,
  scored,
  settled,
  SPIREMASTERS,
} from '../support/league';

const { Imperium, Xenos } = SPIREMASTERS;

function rule(league, ...replies) {
  return league.click('Make a ruling', {
    answer: ({ kind }) =>
      kind === 'alert' ? 'OK' : replies.length ? { button: 'OK', text: replies.shift() } : 'CANCEL',
  });
}
const factionIn = (league, name) => league.view().league.factions.find((it) => it.name === name);
const spend = (league, rp, id = 'payment-1') =>
  league.call(Xenos, 'spend', { id, faction: 'Xenos', player: 'Cy', rp, reason: 'Relic' });

describe('Undo last step', () => {
  test('it goes back one step at a time to before the start, and deletes nothing', () => {
    const league = closed();
    const phases = [1, 2, 3].map(() => league.click('Undo last step') && league.stamp());
    expect(phases).toEqual(['1 recon', '1 matches', '1 orders']);
    expect(league.events()).toEqual([
      'League started',
      'Orders revealed',
      'Map settled',
      'Cycle closed',
      'Undo',
      'Undo',
      'Undo',
    ]);
    expect(league.rows('Actions')).toEqual([]);
    expect(league.rows('Results', { Match: 'C1-02' })[0]).toMatchObject({
      Status: 'Withdrawn',
      'Attacker VP': 72,
    });
    expect(league.click('Undo last step').said).toMatch('There is no step to undo');
    league.type(
      'Factions',
      { Faction: 'Xenos' },
      { 'Starting Bonus': 'Stockpile', 'Bonus Locations': '' },
    );
    league.resolve();
    expect(factionIn(league, 'Xenos')).toMatchObject({ rp: 6, fobs: [] });
  });

  test('At Dawn and payments are set aside with the reveal, and come back with it', () => {
    const league = besieged();
    league.must(Xenos, 'declareAtDawn', { location: 'Cave' });
    spend(league, 3);
    league.click('Undo last step');
    expect(factionIn(league, 'Xenos').rp).toBe(20);
    league.resolve();
    expect(factionIn(league, 'Xenos').rp).toBe(8);
    expect(league.rows('Results')[0].Fortification).toBe('Xenos');
  });

  test('sealed orders stand after their reveal is undone, even once a later seal has replaced them', () => {
    const league = newLeague();
    league.must(Imperium, 'sealOrders', { orders: [attack('Bay', 'Sump')] });
    [1, 2, 3].forEach(() => league.resolve());
    league.must(Imperium, 'sealOrders', { orders: [attack('Road', 'Ash Wastes')] });
    [1, 2, 3].forEach(() => league.click('Undo last step'));
    expect(league.view(Imperium).secrets.orders).toEqual([attack('Bay', 'Sump')]);
    expect(league.call(Imperium, 'withdrawOrders').problems[0]).toMatch('so they stand');
    [1, 2, 3, 4].forEach(() => league.resolve());
    expect(league.rows('Actions', { Faction: 'Imperium' }).map((it) => it.Target)).toEqual([
      'Sump',
      'Ash Wastes',
    ]);
  });

  test('a double click undoes once', () => {
    const league = revealed();
    rule(league, 'DP', 'Xenos', '+1', 'Best painted');
    const { titles } = league.click('Undo last step', {
      answer: ({ title }) => (title.startsWith('Undo') && league.click('Undo last step'), 'OK'),
    });
    expect(titles).toEqual(['Undo the last step?', 'Already done']);
    expect(league.stamp()).toBe('1 matches');
  });

  test('a ruling whose RP have been spent leaves a debt when it is undone', () => {
    const league = revealed();
    rule(league, 'RP', 'Xenos', '5', 'Miscounted');
    spend(league, 4);
    expect(league.click('Undo last step').said).toMatch('Xenos owes 4 RP');
    expect(league.rows('Ledger').at(-1)).toMatchObject({
      RP: -4,
      Bank: 0,
      Reason: expect.stringContaining('4 RP are owed'),
    });
  });
});

describe('Make a ruling', () => {
  test.each([
    [
      ['holder', 'cave', 'chaos'],
      'Xenos',
      { fobs: [], holds: expect.not.arrayContaining(['Cave']) },
    ],
    [['Forward Operating Base', 'Cave', 'No'], 'Xenos', { fobs: [] }],
  ])('%j', (replies, faction, after) => {
    const league = closed();
    const before = league.view().league.factions;
    rule(league, ...replies, 'Agreed at the club');
    expect(factionIn(league, faction)).toMatchObject(after);
    expect(league.rows('Actions', { Action: 'Ruling' })[0]['What came of it']).toMatch(
      'Reason: Agreed at the club',
    );
    league.click('Undo last step');
    expect(league.view().league.factions).toEqual(before);
  });

  test.each([
    [['Holder', 'Mines', 'Chaos'], 'Mines is under attack'],
    [['DP', 'Xenos', '+1', ' '], 'Give a reason'],
  ])('%j is refused', (replies, cause) => {
    const league = revealed();
    const before = league.everything();
    expect(rule(league, ...replies).said).toMatch(cause);
    expect(league.everything()).toEqual(before);
  });

  test('a new Advantage brings its mission type, and a mission of that type', () => {
    const league = besieged();
    league.append('Missions', [{ Mission: 'Hold the Line', Type: "Defender's Advantage" }]);
    league.type('Results', 2, { Mission: 'Typed over' });
    rule(league, 'Advantage', 'c1-01', 'Xenos', 'The bridge is out');
    expect(league.rows('Results')[0]).toMatchObject({
      Advantage: 'Xenos',
      'Mission Type': "Defender's Advantage",
      Mission: 'Hold the Line',
      Why: 'By ruling: The bridge is out',
    });
  });

  test('whether it makes sealed orders illegal, the League Master is not told', () => {
    const said = [[attack('Mines', 'The Scar')], [attack('Coast', 'Water Plant')]].map((orders) => {
      const league = closed();
      league.must(Xenos, 'sealOrders', { orders });
      return rule(league, 'Holder', 'Mines', 'Chaos', 'Miscounted').said;
    });
    expect(said[0]).toBe(said[1]);
  });
});

describe('Correct an old score', () => {
  test('a month later, it gives what playing it right would have given', () => {
    const play = (xenosVp) => {
      const league = scored();
      league.type('Locations', { Location: 'Mines' }, { 'Supply Cache': 'Yes' });
      league.score({ Match: 'C1-02' }, xenosVp, 52);
      [1, 2, 3, 4, 5].forEach(() => league.resolve());
      return league;
    };
    const [wrong, right] = [play(72), play(27)];
    wrong.score({ Match: 'C1-02' }, 27, 52);
    expect(wrong.resolve({ answer: () => 'CANCEL' }).said).toMatch(
      'C1-02 was recorded as "Xenos won 72–52", and now reads "Chaos won 52–27"',
    );
    expect(wrong.click('Correct an old score').said).toMatch(
      'Mines goes to Chaos; Xenos loses 2 DP; Chaos gains 2 DP; Xenos loses 2 RP; Chaos gains 2 RP',
    );
    expect(wrong.view().league.factions).toEqual(right.view().league.factions);
    const [mended, twin] = [wrong, right].map(({ host }) =>
      host.values('Standings').map((row) => row.slice(0, 9)),
    );
    twin[7][0] = expect.stringMatching('the correction of C1-02');
    expect(mended).toEqual(twin);
    expect(wrong.click('Correct an old score').said).toMatch(
      'Every settled score is as it was recorded',
    );
  });
});

describe('the bank', () => {
  test('a payment that is sent twice is made once, and reaches the Ledger', () => {
    const league = besieged();
    spend(league, 3);
    league.host.fireTriggers();
    spend(league, 3);
    league.host.fireTriggers();
    expect(league.rows('Ledger', { Player: 'Cy' })).toMatchObject([
      { RP: -3, Bank: 17, Reason: 'Requisition: Relic' },
    ]);
  });

  test('free payments cannot flood the Journal', () => {
    const league = besieged();
    const stamp = league.stamp();
    const payment = { faction: 'Xenos', player: 'Cy', rp: 0, reason: 'Free' };
    const replies = Array.from(
      { length: 201 },
      (_, n) => league.call(Xenos, 'spend', { ...payment, id: `payment-${n}` }, { stamp }).ok,
    );
    expect(replies.indexOf(false)).toBe(200);
  });

  test('what sealed orders will cost cannot be spent', () => {
    const league = closed();
    const { rp } = factionIn(league, 'Xenos');
    league.must(Xenos, 'sealOrders', { orders: [bonus('Train Recruits', 'Cy')] });
    expect(spend(league, rp - 1).problems).toEqual([
      `This costs ${rp - 1} RP, and the bank has ${rp}, of which your orders need 2.`,
    ]);
    expect(spend(league, rp - 2).ok).toBe(true);
  });

  test('closing a cycle tells each player what to enter in Administratum', () => {
    const league = settled();
    league.order('Xenos', 1, [{ Action: 'Requisition', Target: 'Cy', RP: 1, Reason: 'Relic' }]);
    league.append('Results', [
      { 'Attacker Players': 'Cy', 'Defender Players': 'Ada', 'Attacker VP': 1, 'Defender VP': 2 },
    ]);
    league.resolve();
    expect(league.rows('Players', { Name: 'Cy' })[0]['To Update']).toBe(
      'Cycle 1: record C1-01 and C1-02. Leave out C1-R3. Enter as free: Relic. Supply Limit 2000, Command Limit 750.',
    );
  });
});

describe('people', () => {
  const canEdit = (league, address, tab) => league.host.as(address).canEdit(tab, 5, 1);

  test('a replaced Spiremaster loses all access, and the new one has what was sealed', () => {
    const league = ordered();
    league.must(Xenos, 'sealOrders', { orders: [attack('Cave', 'Mines')] });
    league.reply('Name the Spiremasters', { Xenos: 'heir@example.com' });
    expect(league.must('heir@example.com', 'openSeals').view.secrets).toMatchObject({
      tacOps: 'Assault',
      orders: { length: 1 },
    });
    expect(league.host.as(Xenos).open().menus).toEqual([]);
    league.host.share(Xenos, 'editor');
    expect([canEdit(league, Xenos, 'Xenos'), league.view(Xenos).secrets]).toEqual([false, null]);
  });

  test('a deputy resolves, but cannot take the league over', () => {
    const league = ordered();
    league.must(MASTER, 'nameMasters', { master: MASTER, deputies: 'deputy@example.com' });
    league.resolve({ by: 'deputy@example.com' });
    expect(league.stamp()).toBe('1 matches');
    expect(
      league.call('deputy@example.com', 'nameMasters', {
        master: 'deputy@example.com',
        deputies: '',
      }).ok,
    ).toBe(false);
  });

  test("after a handover only the new League Master resolves, and the file's owner can take it back", () => {
    const league = ordered();
    league.reply('Name the League Master and deputies', { 'League Master': 'heir@example.com' });
    expect(league.resolve().said).toMatch('Only the League Master');
    league.resolve({ by: 'heir@example.com' });
    league.reply('Name the League Master and deputies', { 'League Master': MASTER });
    expect([league.view().viewer.master, canEdit(league, 'heir@example.com', 'Journal')]).toEqual([
      true,
      false,
    ]);
  });
});
