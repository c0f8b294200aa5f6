import { seeded, shuffled } from '../../../src/strategy/random';
import {
  attack,
  justSetUp,
  MASTER,
  once,
  PLAYER,
  revealed,
  SPIREMASTERS,
} from '../../support/league';
import { exported, imported } from '../../support/walk';

const LATE = { Match: 'C1-02' };
const SEATS = { 'Attacker Players': 'Cy & Di', 'Defender Players': 'Ed & Flo' };
const VP = { 'Attacker VP': 72, 'Defender VP': 52 };
const cancel = ({ buttons }) => buttons.at(-1);
const holder = (league) => league.rows('TacMap', { Location: 'Mines' })[0];
const offered = (league) => league.resolve({ answer: cancel }).titles.at(-1);

function outcome(league) {
  const { factions, cycles, debts } = league.view().league;
  const sorted = factions.map((it) => ({ ...it, holds: [...it.holds].sort() }));
  return { sorted, debts, cycles: cycles.map(({ intel, scores }) => ({ intel, scores })) };
}

function playTo(league, stamp) {
  for (let clicks = 0; league.stamp() !== stamp; clicks++) {
    expect(clicks).toBeLessThan(9);
    league.resolve();
  }
  return league;
}

/** Xenos takes Mines if it wins C1-02 by enough. */
function withSecond(cells) {
  const league = revealed();
  league.score({ Match: 'C1-01' }, 45, 40);
  league.type('Results', LATE, { ...SEATS, ...cells }, PLAYER);
  return league;
}
const unsettled = once(() => withSecond({ Outcome: 'postponed' }));
const waiting = once(() => playTo(unsettled(), '2 orders'));
const onTime = once(() => playTo(withSecond(VP), '2 orders'));

test('the Locations that it bears on wait, are named and marked, and its players owe no Recon for it', () => {
  const league = unsettled();
  const { said } = league.resolve();
  expect(said).toMatch('Mines stays as it is, and waits for a postponed game');
  expect(said).toMatch('Recon is owed by Ada and Bo\n');
  expect(holder(league)).toMatchObject({
    'Held By': '',
    Markers: expect.stringMatching('Waits for'),
  });
});

test('it stays in sight and open, two reveals later', () => {
  const league = playTo(waiting(), '3 matches');
  const [{ row, Status }] = league.rows('Results', LATE);
  expect(Status).toMatch('Postponed, and open');
  expect(league.host.values('This Cycle').flat().join()).toMatch(/Postponed,• C1-02/);
  expect(
    league.host.as(PLAYER).canEdit('Results', row, league.column('Results', 'Attacker VP')),
  ).toBe(true);
  expect(
    league.host.as(PLAYER).canEdit('Results', row - 1, league.column('Results', 'Attacker VP')),
  ).toBe(false);
});

test.each(['2 orders', '2 matches', '3 orders', '3 recon'])(
  'a result that comes at %s ends as a twin that played on time',
  (stamp) => {
    const league = playTo(waiting(), stamp);
    league.type('Results', LATE, VP, PLAYER);
    expect(league.host.values('Start Here')[2][1]).toMatch(
      'The result of the postponed C1-02 is in',
    );
    expect(outcome(playTo(league, '4 orders'))).toEqual(outcome(playTo(onTime(), '4 orders')));
    expect(holder(league)['Held By']).toBe('Xenos');
  },
);

test('once anyone has sealed, it is offered only after the settle, or by Correct an old score', () => {
  const league = waiting();
  league.type('Results', LATE, VP, PLAYER);
  expect(offered(league)).toBe('Count the result of C1-02?');
  league.must(SPIREMASTERS.Chaos, 'sealOrders', { orders: [attack('Delta', 'Water Plant')] });
  expect(offered(league)).toBe('Reveal cycle 2?');
  expect(offered(playTo(league.clone(), '2 recon'))).toBe('Count the result of C1-02?');
  league.click('Correct an old score');
  expect(holder(league)['Held By']).toBe('Xenos');
});

test('an unreadable or retyped row elsewhere neither holds it up nor goes with it', () => {
  for (const typed of ['lots', 99]) {
    const league = waiting();
    league.type('Results', { Match: 'C1-01' }, { 'Attacker VP': typed });
    league.type('Results', LATE, VP, PLAYER);
    league.resolve();
    expect(outcome(league)).toEqual(outcome(onTime()));
  }
});

test('after Catch up, it is reported and confirmed by link, and the result can be undone', () => {
  const league = withSecond({});
  const step = { kind: 'overrun', games: [{ id: 'C1-02', outcome: 'Postponed' }], ends: '' };
  league.must(MASTER, 'takeStep', { step, ...league.must(MASTER, 'previewStep', { step }).value });
  playTo(league, '2 orders');
  const keys = league.links('Cy', 'Ed');
  const args = { id: 'C1-02', score: { attackerVp: 72, defenderVp: 52, outcome: '' } };
  expect(league.visit(keys.Cy, 'reportScore', args).ok).toBe(true);
  expect(offered(league)).toBe('Reveal cycle 2?');
  expect(league.visit(keys.Ed, 'answerReport', { ...args, dispute: null }).ok).toBe(true);
  league.resolve();
  expect(outcome(league)).toEqual(outcome(onTime()));
  league.click('Undo last step');
  expect(holder(league).Markers).toMatch('Waits for');
  expect(offered(league)).toBe('Count the result of C1-02?');
});

test('one that is unplayed at the last settle is voided', () => {
  const [league, twin] = [waiting(), playTo(withSecond({ Outcome: 'Void' }), '2 orders')];
  for (const it of [league, twin]) {
    it.host.as(MASTER).deleteRows('Schedule', 4, it.rows('Schedule').length - 2);
    playTo(it, '3 over');
  }
  expect(outcome(league)).toEqual(outcome(twin));
  expect(league.rows('Results', LATE)[0].Outcome).toBe('Void');
});

test('it travels in the CSV files, before and after its result', () => {
  const league = waiting();
  for (const step of [() => {}, () => (league.type('Results', LATE, VP), league.resolve())]) {
    step();
    const files = exported(league);
    delete files['Season.json'];
    const copy = imported(files);
    expect([holder(copy), copy.view().league.factions]).toEqual([
      holder(league),
      league.view().league.factions,
    ]);
  }
});

test('Recon cannot be postponed', () => {
  const league = playTo(unsettled(), '1 recon');
  league.type('Results', league.rows('Results', { Location: 'Recon' })[0].row, {
    Outcome: 'Postponed',
  });
  expect(league.resolve().said).toMatch('Only a match can be postponed');
});

test('in a full league, any matches can be postponed and come in one by one', () => {
  const start = justSetUp();
  start.click('Begin a rehearsal');
  for (const cycle of [1, 2]) {
    playTo(start, `${cycle} matches`).must(MASTER, 'fillRehearsal');
    const [league, next] = [start.clone(), `${cycle + 1} orders`];
    const late = shuffled(league.view().games, seeded(cycle)).slice(0, 3);
    const blank = { 'Attacker VP': '', 'Defender VP': '', Outcome: 'Postponed' };
    for (const { id } of late) league.type('Results', { Match: id }, blank);
    const take = (it, step = { kind: 'next' }) =>
      it.must(MASTER, 'takeStep', { step, ...it.must(MASTER, 'previewStep', { step }).value });
    for (const it of [league, start]) while (it.stamp() !== next) take(it);
    for (const { id, score } of late) {
      const cells = { 'Attacker VP': score.attackerVp, 'Defender VP': score.defenderVp };
      league.type('Results', { Match: id }, cells, PLAYER);
      take(league);
    }
    expect(outcome(league)).toEqual(outcome(start));
  }
});
