// Booking a game, public dice, and a pause.
import { seated, WEBHOOK } from '../../support/calls';
import { closed, MASTER, PLAYER } from '../../support/league';

const id = 'C1-01';
const [THURSDAY, FRIDAY] = ['2027-03-04 19:30', '2027-03-05 18:00'];

function club(league = seated()) {
  const posts = [];
  const online = league.online((it) => (posts.push(String(it.body)), { status: 200, body: '{}' }));
  const keys = online.links('', 'Cy', 'Ed', 'Di');
  online.must(MASTER, 'setWebhook', { address: WEBHOOK });
  const as = (name, call, args) => online.visit(keys[name], call, { id, ...args });
  return { league: online, as, told: () => posts.splice(0).join() };
}
const game = (league) => league.view().games[0];

describe('booking', () => {
  test('one side offers, the other counters, and the time taken is the Date everywhere', () => {
    const { league, as, told } = club();
    as('Ed', 'offerTimes', { times: [THURSDAY] });
    expect(told()).toMatch('which waits for Cy');
    expect(as('Ed', 'bookTime', { time: THURSDAY }).ok).toBe(false);
    expect(as('Di', 'offerTimes', { times: [FRIDAY] }).ok).toBe(false);
    as('Cy', 'offerTimes', { times: [FRIDAY, '6 March 2027'] });
    expect(as('Cy', 'bookTime', { time: THURSDAY }).ok).toBe(false);
    expect([1, 2].map(() => as('Ed', 'bookTime', { time: FRIDAY }).ok)).toEqual([true, true]);
    expect(game(league)).toMatchObject({ date: FRIDAY });
    expect(league.events().length - seated().events().length).toBe(3);
    expect(league.host.values('This Cycle').join()).toMatch(`When: ${FRIDAY}`);
    expect(league.host.visitor().get({ format: 'ics' }).text.content).toMatch('20270305T180000Z');

    told();
    league.host.advance(3 * 24 * 3_600_000);
    league.tick();
    expect(told()).toBe('');
    league.host.advance(7 * 3_600_000);
    [1, 2].forEach(() => league.tick());
    expect(told().match(/A game is coming up/g)).toHaveLength(1);

    expect(as('Cy', 'callOff', { date: THURSDAY }).ok).toBe(false);
    as('Cy', 'callOff', { date: FRIDAY });
    expect([game(league).date, told()]).toEqual([null, expect.stringMatching('called off')]);
  });

  test('a time that has passed is refused, and offers do not use up the reports', () => {
    const { as } = club();
    expect(as('Ed', 'offerTimes', { times: ['2027-02-01'] }).problems).toEqual([
      '2027-02-01 has passed.',
    ]);
    for (let day = 10; day < 23; day++) as('Ed', 'offerTimes', { times: [`2027-03-${day}`] });
    const score = { attackerVp: 1, defenderVp: 2, outcome: '' };
    expect(as('Ed', 'reportScore', { score }).ok).toBe(true);
  });

  test('a game that had no date is shown with none', () => {
    const league = closed();
    league.host.as(MASTER).deleteRows('Results', 2);
    league.click('Repair');
    expect(league.rows('Results', { Match: id })[0].Date).toBe('');
    const { cycles } = JSON.parse(league.host.visitor().get({ format: 'json' }).text.content);
    expect(cycles[0].games.map(({ date }) => date)).toEqual([null, null]);
  });
});

describe('dice', () => {
  const roll = { key: 'first-roll', dice: '2D6', unit: 'Boyz' };
  const rolls = (league) => league.view().league.cycles[0].rolls;
  function played() {
    const league = seated();
    league.type('Results', 2, { 'Attacker VP': 45, 'Defender VP': 40 }, PLAYER);
    return club(league);
  }

  test('only a player of a game that was played rolls, once however often it is sent', () => {
    expect(club().as('Cy', 'rollDice', roll).ok).toBe(false);
    const { league, as, told } = played();
    expect(as('Di', 'rollDice', roll).ok).toBe(false);
    [1, 2].forEach(() => as('Cy', 'rollDice', roll));
    const [{ faces }, more] = rolls(league);
    expect([faces.length, more]).toEqual([2, undefined]);
    const line = `Cy rolls 2D6 for Boyz after C1-01: ${faces[0] + faces[1]}`;
    expect(league.rows('Journal').at(-1)['What happened']).toMatch(line);
    expect(told()).toMatch('Cy rolls 2D6 for Boyz');
  });

  test('a roll and its re-roll stand through an undo of the reveal', () => {
    const { league, as } = played();
    as('Cy', 'rollDice', roll);
    expect(as('Ed', 'askReroll', { ...roll, reason: 'Unfair' }).ok).toBe(false);
    as('Cy', 'askReroll', { ...roll, reason: 'Wrong table' });
    expect(
      [true, true, false].map((allowed) => as('', 'answerReroll', { ...roll, allowed }).ok),
    ).toEqual([true, true, false]);
    const before = rolls(league);
    expect(before[0].again).toHaveLength(2);
    league.click('Undo last step');
    league.resolve();
    expect(rolls(league)).toEqual(before);
  });

  test('every face comes up, and no other', () => {
    const { league, as } = played();
    for (let n = 0; n < 16; n++)
      as('Cy', 'rollDice', { ...roll, key: `roll-no-${n}`, dice: 'D66' });
    expect([...new Set(rolls(league).flatMap(({ faces }) => faces))].sort()).toEqual([
      1, 2, 3, 4, 5, 6,
    ]);
  });
});

test('a deadline past the end of its cycle pauses the league, until that is undone', () => {
  const league = closed();
  league.type('Schedule', { Cycle: 2 }, { 'Action Deadline': '2027-03-05', Ends: '2027-03-28' });
  league.type(
    'Schedule',
    { Cycle: 3 },
    { 'Action Deadline': '2027-04-05 20:00', Ends: '2027-04-28' },
  );
  const { '': key } = league.links('');
  const dates = () =>
    league
      .view()
      .league.setup.schedule.slice(1, 3)
      .flatMap((it) => [it.deadline, it.ends]);
  const [before, deadline] = [dates(), '2027-04-04 21:00'];
  expect(league.visit(key, 'extendDeadline', { until: deadline }).problems.join()).toMatch('pause');
  const step = { kind: 'overrun', games: [], ends: '', deadline };
  const { title, fingerprint } = league.visit(key, 'previewStep', { step }).value;
  league.visit(key, 'takeStep', { step, fingerprint });
  expect([title, ...dates()]).toEqual([
    'Pause the league for 30 days?',
    deadline,
    '2027-04-27',
    '2027-05-05 20:00',
    '2027-05-28',
  ]);
  league.click('Undo last step');
  expect(dates()).toEqual(before);
});
