import { readMessage } from '../../../src/league/games/message';
import { fatalCalls } from '../../support/faults';
import { attack, bonus, closed, MASTER, newLeague, once, SPIREMASTERS } from '../../support/league';

const { Xenos } = SPIREMASTERS;
const MINUTE = 60_000;
const ORDERS = [attack('Mines', 'The Scar'), attack('Coast', 'Water Plant')];
const due = (league) => league.rows('Xenos', { Cycle: 2 });
const sealed = (league) => league.view(Xenos).secrets.orders;
const wait = (league, ticks) => {
  for (let tick = 0; tick < ticks; tick++) {
    league.host.advance(15 * MINUTE);
    league.tick();
  }
};
const typeOrders = (league) =>
  league.order(
    'Xenos',
    2,
    ORDERS.map(({ from, target }) => [from, target]),
  );
const typed = once(() => {
  const league = closed();
  typeOrders(league);
  return league;
});
const withDeadline = (league, deadline) =>
  league.type('Schedule', { Cycle: 2 }, { 'Action Deadline': deadline });

describe('ticking Seal', () => {
  test('gives a receipt, and the rows leave the tab until the reveal, with all that was in them', () => {
    const league = typed();
    league.host.as(Xenos).type('Xenos', 'H3', 'Why');
    league.type('Xenos', due(league)[0].row, { Why: 'For the cache' }, Xenos);
    league.order('Xenos', 2, [{ Action: 'Requisition', Target: 'Cy', RP: 1, Reason: 'Relic' }]);
    expect(league.sealLine('Xenos')).toMatch('tick Seal');
    league.tickSeal('Xenos');
    expect(league.sealLine('Xenos')).toMatch(
      /in the bank Orders: Sealed 2027-03-01 12:00 on its tab, receipt \w{4}-/,
    );
    expect(league.host.values('Xenos')[0][1]).toBe('');
    expect(due(league)).toMatchObject([{ Action: 'Requisition' }]);
    expect(JSON.stringify([league.host.values('Xenos'), league.host.properties()])).not.toMatch(
      /For the cache|Water Plant","/,
    );
    expect(sealed(league)).toEqual(ORDERS);
    league.resolve();
    league.click('Repair');
    expect(due(league).slice(1)).toMatchObject([
      { Target: 'The Scar', Why: 'For the cache', Verdict: '✓ Played' },
      { Target: 'Water Plant', Verdict: '✓ Played' },
    ]);
  });

  test('leaves a set with a mistake where it is, with its verdict', () => {
    const league = typed();
    league.order('Xenos', 2, [['Cave', 'Sump']]);
    league.tickSeal('Xenos');
    wait(league, 2);
    expect(due(league).map(({ Verdict }) => Verdict[0])).toEqual(['✓', '✓', '✗']);
    expect(league.sealLine('Xenos')).toMatch('Put right what is marked ✗');
    expect(sealed(league)).toBeNull();
  });

  test('seals a typed TacOps, which never comes back', () => {
    const league = newLeague();
    league.append('Xenos', [{ Action: 'tacops', Target: 'blitz ' }], Xenos);
    league.tickSeal('Xenos');
    expect(league.view(Xenos).secrets.tacOps).toBe('Blitz');
    league.resolve();
    expect(league.rows('Xenos')).toEqual([]);
  });

  test('loses nothing, and seals once, wherever the run dies', () => {
    const tick = (league, options) => league.host.as(Xenos).type('Xenos', 'B1', true, options);
    for (const failAt of fatalCalls(tick(typed()), 8)) {
      const league = typed();
      expect(tick(league, { failAt }).error?.message ?? 'died').toMatch('died');
      wait(league, 1);
      expect([failAt, due(league), sealed(league)]).toEqual([failAt, [], ORDERS]);
    }
  });

  test('does not delete a row that is typed while it runs', () => {
    const league = typed();
    const [{ row }] = due(league);
    let writes = 0;
    // The first write is the seal. The typist's own trigger is lost.
    const onCall = ({ name }) => {
      if (name !== 'Properties.setProperties' || ++writes !== 1) return;
      league.host.as(Xenos).insertRows('Xenos', row);
      league.host
        .as(Xenos)
        .paste('Xenos', row, 1, [[2, 'Attack', 'Isle', 'Black Shore']], { failAt: 1 });
    };
    league.host.as(Xenos).type('Xenos', 'B1', true, { onCall });
    expect(sealed(league)).toEqual(ORDERS);
    expect(due(league).map(({ Target }) => Target)).toContain('Black Shore');
  });
});

describe('a set that is forgotten', () => {
  test('is sealed within half an hour, but not while it is being typed', () => {
    const league = typed();
    wait(league, 1);
    typeOrders(league);
    wait(league, 1);
    expect(due(league)).toHaveLength(4);
    wait(league, 1);
    expect([due(league), sealed(league).length]).toEqual([[], 4]);
    expect(league.sealLine('Xenos')).toMatch('by the timer');
  });

  test('never replaces a seal; only the box does', () => {
    const league = typed();
    league.tickSeal('Xenos');
    [1, 2].forEach(() => typeOrders(league));
    wait(league, 3);
    expect(due(league)[0].Verdict).toMatch(
      'tick Seal, and the rows here replace the sealed orders',
    );
    expect(sealed(league)).toEqual(ORDERS);
    expect(league.resolve({ answer: () => 'CANCEL' }).said).toMatch(
      'orders on its tab are not used',
    );
    league.tickSeal('Xenos');
    expect(sealed(league)).toEqual([...ORDERS, ...ORDERS]);
  });

  test('is sealed if it was typed in time, though the deadline passes before the timer comes', () => {
    const league = typed();
    typeOrders(league);
    withDeadline(league, '2027-03-01 12:05');
    wait(league, 2);
    expect(sealed(league)).toEqual([...ORDERS, ...ORDERS]);
  });

  test('counts, TacOps and all, when Resolve Cycle is clicked in time', () => {
    const league = newLeague();
    league.order('Xenos', 1, [['Cave', 'Mines'], { Action: 'TacOps', Target: 'Assault' }]);
    expect(league.resolve().said).not.toMatch('Xenos: It has chosen no hidden TacOps');
    expect(league.rows('Xenos')).toMatchObject([{ Target: 'Mines', Verdict: '✓ Played' }]);
    expect(league.view().seals[1].tacOps).toMatchObject({ by: 'tab' });
  });
});

describe('after the deadline', () => {
  const late = once(() => {
    const league = closed();
    withDeadline(league, '2027-03-01 11:00');
    league.order('Xenos', 2, [['Mines', 'The Scar']]);
    league.tickSeal('Xenos');
    wait(league, 2);
    return league;
  });

  test.each([
    ['YES', 1],
    ['NO', 0],
  ])('typed rows count only if the League Master allows them: %s', (button, count) => {
    const league = late();
    expect(due(league)[0].Verdict).toMatch('Late');
    const { titles } = league.resolve({
      answer: ({ buttons }) => (buttons.includes(button) ? button : 'OK'),
    });
    expect(titles).toEqual(['Allow the late orders of Xenos?', 'Reveal cycle 2?']);
    expect(league.rows('Actions', { Cycle: 2, Faction: 'Xenos', Action: 'Attack' })).toHaveLength(
      count,
    );
  });

  test('an extension lets them be sealed', () => {
    const league = late();
    league.must(MASTER, 'extendDeadline', { until: '2027-03-02' });
    league.tickSeal('Xenos');
    expect(sealed(league)).toHaveLength(1);
  });
});

test('sealing in the sidebar takes the typed orders off the tab', () => {
  const league = typed();
  league.must(Xenos, 'sealOrders', { orders: ORDERS.slice(1) });
  expect(due(league)).toEqual([]);
  league.resolve();
  expect(due(league).map(({ Verdict }) => Verdict)).toEqual(['Not played', '✓ Played']);
});

test('a tab whose first rows were deleted or retitled gets its box back', () => {
  const league = typed();
  league.host.as(MASTER).deleteRows('Xenos', 1, 1);
  league.click('Repair');
  league.tickSeal('Xenos');
  expect(sealed(league)).toEqual(ORDERS);
});

describe('orders sent by message', () => {
  const send = (league, ...replies) =>
    league.click('Seal orders for a faction', { answer: league.answers('xenos', ...replies) });

  test.each([
    ['Attack from Mines to The Scar; coast -> water plant', ORDERS],
    ['1. attack the scar from mines\n2. Coast to Water Plant', ORDERS],
    ['- Mines → The Scar x2', [ORDERS[0], ORDERS[0]]],
    [
      'Build FOB at Mines; Train Recruits: cy; DEFCON',
      [bonus('FOB', 'Mines'), bonus('Train Recruits', 'Cy'), bonus('DEFCON WAAGH')],
    ],
  ])('%j is read', (text, orders) => {
    const problems = [];
    expect([readMessage(text, closed().view().league, problems), problems]).toEqual([orders, []]);
  });

  test('are sealed by the League Master, as the receipt and the Journal say', () => {
    const league = closed();
    const { said } = send(league, 'Mines to Teh Scar', 'Mines to The Scar; Coast to Water Plant');
    expect(said).toMatch('"Mines to Teh Scar": This is not an order');
    expect(league.sealLine('Xenos')).toMatch('by the League Master');
    expect(sealed(league)).toEqual(ORDERS);
    league.resolve();
    expect(league.rows('Journal').at(-1)['What happened']).toMatch(
      'Xenos (sealed by the League Master)',
    );
  });

  test("never replace the faction's own seal in silence, and never show it", () => {
    const league = typed();
    league.tickSeal('Xenos');
    const args = { faction: 'Xenos', message: 'Isle to Black Shore' };
    const { run, ...refusal } = league.call(MASTER, 'sealForFaction', args);
    expect(refusal.problems).toEqual([expect.stringContaining('Xenos has sealed its own')]);
    expect(JSON.stringify([refusal, run.logs])).not.toMatch('The Scar');
    expect(send(league, args.message).titles).toContain('Replace its seal?');
    expect(league.sealLine('Xenos')).toMatch("It replaces the faction's own");
  });

  test("the League Master's tick on a faction's tab is their seal too", () => {
    const league = typed();
    league.tickSeal('Xenos', MASTER);
    expect(league.sealLine('Xenos')).toMatch('by the League Master');
  });
});
