import {
  closed,
  MASTER,
  newLeague,
  once,
  ordered,
  PLAYER,
  revealed,
  scored,
  settled,
} from '../support/league';

const ledgerOf = (league, Faction) =>
  league.rows('Ledger', { Faction }).map((it) => [it.RP, it.Reason]);

/** Cycle 2, revealed: Xenos and Chaos meet head-on between Mines and High Plains. */
const headOn = once(() => {
  const league = closed();
  league.order('Xenos', 2, [
    ['Mines', 'High Plains'],
    ['Mines', 'High Plains'],
  ]);
  league.order('Chaos', 2, [['High Plains', 'Mines']]);
  league.resolve();
  return league;
});

describe('the preview', () => {
  test.each([
    ['Reveal cycle 1?', ordered],
    ['Settle cycle 1?', scored],
    ['Close cycle 1?', settled],
  ])('"%s" changes nothing unless it is confirmed', (title, make) => {
    const league = make();
    const before = league.everything();
    for (const button of ['CANCEL', 'CLOSE']) {
      expect(league.resolve({ answer: () => button }).titles).toEqual([title]);
    }
    expect(league.everything()).toEqual(before);
  });
});

describe('the reveal', () => {
  test('the orders go on Actions, and bonus actions are paid for', () => {
    const league = revealed();
    expect(league.rows('Actions').map((it) => [it.Faction, it.Action, it.Target])).toEqual([
      ...['Sump', 'Black Shore', 'Ash Wastes', 'Slag Heaps'].map((it) => [
        'Imperium',
        'Attack',
        it,
      ]),
      ['Imperium', 'Train Recruits', 'Ada'],
      ['Xenos', 'Attack', 'Mines'],
      ['Chaos', 'Attack', 'Mines'],
    ]);
    expect(league.standing('Imperium').RP).toBe(4);
    expect(league.rows('Players', { Name: 'Ada' })[0]['Supply Limit']).toBe(2300);
  });

  test("a match's row says all that its players need, and leaves room for theirs", () => {
    const matches = headOn().rows('Results', { Cycle: 2 });
    expect(matches.map((it) => it.Match)).toEqual(['C2-01', 'C2-02', 'C2-03']);
    expect(matches[0]).toMatchObject({
      Location: 'High Plains',
      From: 'Mines',
      Attacker: 'Xenos',
      Defender: 'Chaos',
      'Mission Type': "Attacker's Advantage",
      Advantage: 'Xenos',
      Why: expect.stringMatching(/attacks/),
      'Comms CP': 'Chaos +2',
      Fortification: '',
      Keyword: 'Eternal Swamp',
      Effect: expect.stringMatching(/Fly/),
      'Command Limit': 750,
      Format: 'Doubles',
      'Attacker Players': '',
      Date: '',
      'Attacker VP': '',
    });
  });

  test('At Dawn fortifies the matches that its faction defends there, and is paid once', () => {
    const league = newLeague();
    league.type('Settings', { Setting: 'Starting bank' }, { Value: 20 });
    league.type('Locations', { Location: 'Cave' }, { Links: 'Coast, Hills, High Plains' });
    league.order('Xenos', 1, [['Cave', 'High Plains']]);
    league.resolve();
    league.order('Chaos', 1, [{ Action: 'At Dawn', Target: 'High Plains' }]);
    expect(league.resolve().titles).toEqual(['Record At Dawn?']);
    expect(league.rows('Results')).toMatchObject([{ Fortification: 'Chaos' }]);
    league.score({ Match: 'C1-01' }, 10, 20);
    league.resolve();
    expect(league.events().at(-1)).toBe('Map settled');
    expect(league.standing('Chaos').RP).toBe(11);
  });

  test("one cycle's orders never carry into the next", () => {
    const league = closed();
    league.order('Xenos', 3, [['Mines', 'The Scar']]);
    league.resolve();
    expect(league.rows('Actions', { Cycle: 2 }).map((it) => it.Action)).toEqual(
      Array(3).fill('No orders'),
    );
    expect(league.rows('Results', { Cycle: 2 })).toEqual([]);
    expect(league.rows('Imperium', { Cycle: 1 })).toHaveLength(5);
  });
});

describe('settling the map', () => {
  test('each change of control has its reason', () => {
    const outcomes = settled()
      .rows('Actions')
      .map((it) => it['What came of it']);
    expect(outcomes).toContainEqual(
      expect.stringMatching(/^Xenos takes Mines.*level on wins, ahead on VP, 112–97/),
    );
    expect(outcomes).toContainEqual(expect.stringMatching(/^Imperium takes Sump: nobody else/));
  });

  test('DP count Locations and a TacOps that is met; the others stay hidden', () => {
    const league = settled();
    expect(league.standing('Imperium')).toMatchObject({ Locations: 10, DP: 25, TacOps: 'Blitz' });
    expect(league.standing('Xenos')).toMatchObject({ Locations: 7, DP: 7, TacOps: 'Hidden' });
    expect(league.standing('Chaos')).toMatchObject({ Locations: 6, DP: 6 });
  });

  test('neither a preview nor the stored properties give a TacOps away', () => {
    const league = scored();
    expect(league.resolve({ answer: () => 'CANCEL' }).said).not.toMatch(/Blitz|25 DP|15 DP/);
    expect(JSON.stringify(league.host.properties())).not.toMatch(/Blitz|Assault/);
  });

  test('those who owe Recon are named, and each is offered a game', () => {
    const league = settled();
    expect(Object.fromEntries(league.host.values('Start Here')).Now).toMatch(
      'Recon is owed by Ada and Bo',
    );
    const offered = league.rows('Results', { Location: 'Recon' });
    expect(offered.map((it) => it['Attacker Players'])).toEqual(['Ada', 'Bo']);
  });

  test('a score changed afterwards rewrites nothing', () => {
    const league = settled();
    league.score({ Match: 'C1-01' }, 100, 0);
    league.resolve();
    expect(league.standing('Xenos').Locations).toBe(7);
  });
});

test('a wrong score is put right by deleting the step from the Journal and setting up again', () => {
  const league = settled();
  league.host.as(MASTER).deleteRows('Journal', league.rows('Journal').at(-1).row);
  expect(league.click('Set up league').titles).toEqual(['The Journal has lost entries']);
  league.score({ Attacker: 'Chaos' }, 100, 0);
  league.resolve();
  expect(league.standing('Chaos')).toMatchObject({ Locations: 7, DP: 7 });
  expect(league.standing('Imperium').DP).toBe(25);
});

describe('closing the cycle', () => {
  const recon = {
    'Attacker Players': 'Ada',
    'Defender Players': 'Cy',
    'Attacker VP': 50,
    'Defender VP': 10,
  };

  test('each RP has its reason', () => {
    const league = closed();
    expect(ledgerOf(league, 'Xenos')).toEqual([
      [1, 'Supply Cache at Hills'],
      [2, 'Cy played 2 games'],
      [2, 'Di played 2 games'],
    ]);
    expect(ledgerOf(league, 'Imperium').slice(0, 2)).toEqual([
      [6, 'Starting bonus: Stockpile'],
      [-2, expect.stringMatching('Train Recruits')],
    ]);
  });

  test('a Recon win gives the Intel lead for one cycle, and counts once', () => {
    const league = settled();
    league.append('Results', [recon], PLAYER);
    league.resolve();
    expect(['Imperium', 'Xenos'].map((it) => league.standing(it).Attacks)).toEqual([5, 4]);
    for (let step = 0; step < 3; step++) league.resolve();
    expect(league.events().filter((it) => it === 'Cycle closed')).toHaveLength(2);
    expect(league.standing('Imperium').Attacks).toBe(4);
    expect(league.rows('Players', { Name: 'Ada' })[0].Games).toBe(1);
  });

  test('a Requisition is paid after income and once; one that the bank cannot cover is refused', () => {
    const league = settled();
    const [, dear] = league.order('Xenos', 1, [
      { Action: 'Requisition', Target: 'Cy', RP: 4, Reason: 'Relic' },
      { Action: 'Requisition', Target: 'Di', RP: 40, Reason: 'Titan' },
    ]);
    expect(league.resolve().said).toMatch(
      `${league.cell('Xenos', dear, 'Action')}: This costs 40 RP`,
    );
    expect(league.standing('Xenos').RP).toBe(1);
    for (let step = 0; step < 3; step++) league.resolve();
    expect(ledgerOf(league, 'Xenos').filter(([rp]) => rp < 0)).toEqual([
      [-4, 'Requisition: Relic'],
    ]);
  });

  test('after the last cycle nothing more is resolved', () => {
    const league = settled();
    league.host.as(MASTER).deleteRows('Schedule', 3, 6);
    league.resolve();
    const before = league.everything();
    expect(league.resolve().said).toMatch('last cycle is closed');
    expect(league.everything()).toEqual(before);
  });
});
