import { writes } from '../../src/addon/access/call';
import { CALLS } from '../../src/addon/doors/calls';
import { EXAMPLES } from '../support/calls';
import { fatalCalls, survives } from '../support/faults';
import {
  attack,
  closed,
  League,
  MASTER,
  once,
  ordered,
  PLAYER,
  revealed,
  scored,
  settled,
  SPIREMASTERS,
} from '../support/league';

const HOUR = 3_600_000;

const retyped = once(() => {
  const league = closed();
  league.score({ Match: 'C1-02' }, 10, 52);
  return league;
});
/** A check changes nothing, except that it clears away the scratch tabs of one that died. */
const littered = once(() => {
  const { calls } = ordered().click('Check this sheet');
  const league = ordered();
  const failAt = calls.findIndex(({ name }) => name === 'Spreadsheet.deleteSheet') + 1;
  league.click('Check this sheet', { failAt });
  return league;
});
const blank = () => {
  const league = League.blank();
  league.host.share(SPIREMASTERS.Xenos, 'editor');
  return league;
};

// The three steps of Resolve Cycle are killed in only-once.test.js.
test.each([
  ['Set up league', blank],
  ['Undo last step', closed],
  ['Correct an old score', retyped],
  ['Suggest players', revealed],
  ['Name the Spiremasters', ordered, ['', '', 'heir@example.com']],
  ['Name the League Master and deputies', ordered, ['', 'deputy@example.com']],
  ['Make a ruling', closed, ['DP', 'Xenos', '+1', 'Best painted']],
  ['Check this sheet', littered],
])('%s survives dying part-way', (caption, make, replies = []) => {
  survives(make, (league, options) => {
    const left = [...replies];
    const answer = ({ kind, buttons }) =>
      kind === 'prompt' ? { button: 'OK', text: left.shift() ?? '' } : buttons[0];
    return league.click(caption, { answer, ...options });
  });
});

// These have another test, as the final's do: they roll dice, take a step as the menu does, or replace a whole season.
const ELSEWHERE = [
  'rollForHomes',
  'sealByBot',
  'previewStep',
  'nameMasters',
  'nameSpiremasters',
  'importSeason',
  'newSeason',
  'endRehearsal',
];
const CALLERS = { 'League Master': MASTER, Spiremaster: SPIREMASTERS.Xenos };

test.each(
  Object.keys(CALLS).filter(
    (name) => writes(CALLS[name]) && !ELSEWHERE.includes(name) && !name.startsWith('final'),
  ),
)('the call %s survives dying part-way', (name) => {
  const { league: make, args, allowed } = EXAMPLES[name];
  const start = make();
  const by = CALLERS[allowed.find((who) => who in CALLERS)];
  const key = by ? undefined : start.links('Cy').Cy;
  const [sent, stamp] = [typeof args === 'function' ? args(start.clone()) : args, start.stamp()];
  survives(
    () => start.clone(),
    (league, options) =>
      league.call(by ?? league.host.visitor(), name, sent, { stamp, key, ...options }).run,
  );
});

test('rolling for homes survives dying part-way, and never rolls a recorded die again', () => {
  const start = blank();
  start.click('Set up league');
  const stamp = start.stamp();
  const roll = (league, options) => league.call(MASTER, 'rollForHomes', {}, { stamp, ...options });
  const dice = (league) => league.rows('Factions').map(({ D6 }) => String(D6));
  for (const failAt of fatalCalls(roll(start.clone()).run)) {
    const league = start.clone();
    roll(league, { failAt });
    const recorded = dice(league);
    roll(league);
    expect(dice(league)).toEqual(recorded.map((it) => it || expect.stringMatching(/^[1-6]/)));
  }
});

describe('the timer survives dying part-way', () => {
  const ORDERS = {
    Imperium: [attack('Ash Wastes', 'The Scar'), attack('Slag Heaps', 'The Scar')],
    Xenos: [attack('Mines', 'The Scar'), attack('Coast', 'Water Plant')],
    Chaos: [attack('High Plains', 'Mines'), attack('Delta', 'Water Plant')],
  };
  const due = once(() => {
    const league = closed();
    league.type('Schedule', { Cycle: 2 }, { 'Action Deadline': '2027-03-01' });
    league.type('Settings', { Setting: 'Reveal at the deadline' }, { Value: 'Yes' });
    league.apply();
    for (const [faction, orders] of Object.entries(ORDERS))
      league.must(SPIREMASTERS[faction], 'sealOrders', { orders: [...orders, ...orders] });
    league.host.advance(12 * HOUR);
    return league;
  });
  const unfollowed = once(() => {
    const league = revealed().loseEditTrigger();
    league.score({ Match: 'C1-01' }, 45, 40);
    return league;
  });
  test.each([
    ['as it reveals at the deadline', due, (league) => league.stamp() === '2 matches'],
    ['as it follows a score', unfollowed, (league) => league.rows('Results')[0].Status !== 'Open'],
  ])('%s', (_, make, isDone) => {
    const league = make();
    league.host.fireTriggers();
    expect([isDone(make()), isDone(league)]).toEqual([false, true]);
    survives(make, ({ host }, options) => host.fireTriggers(options)[0]);
  });
});

test('a lock that is never free changes nothing, and says so', () => {
  const league = scored();
  const during = [];
  const onCall = ({ name }) => {
    if (name !== 'Range.setValues' || during.length > 0) return;
    const before = league.everything();
    during.push(
      league.call(PLAYER, 'saveGames', { games: [{ id: 'C1-01', date: '2027-03-09' }] })
        .problems[0],
    );
    expect(league.everything()).toEqual(before);
  };
  league.resolve({ onCall });
  expect(during).toEqual([expect.stringMatching('busy with someone else')]);
});

test('with the properties full, a seal is refused whole, and works once there is room', () => {
  const roomy = ordered();
  const saved = roomy.host.save();
  const used = Object.entries(saved.properties).flat().join('').length;
  for (let left = 500 * 1024 - used - 200; left > 20; left -= 9000)
    saved.properties[`x${left}`] = 'x'.repeat(Math.min(9000, left) - 10);
  const full = League.from(saved);
  const args = { orders: [{ action: 'Attack', from: 'Cave', target: 'Mines' }] };
  const before = full.everything();
  expect(full.call(SPIREMASTERS.Xenos, 'sealOrders', args).problems[0]).toMatch('storage is full');
  expect(full.everything()).toEqual(before);
  expect(roomy.call(SPIREMASTERS.Xenos, 'sealOrders', args).ok).toBe(true);
});

test('the site is the same when any part of its cache is evicted', () => {
  const league = settled();
  const { view } = league.visit('', 'view');
  const keys = Object.keys(league.host.save().cache);
  expect(keys.length).toBeGreaterThan(1);
  for (const key of keys) {
    const saved = league.host.save();
    delete saved.cache[key];
    expect(League.from(saved).visit('', 'view').view).toEqual(view);
  }
});

test('whatever is typed on Results while the map is being settled is still there afterwards', () => {
  const { calls } = scored().resolve();
  // Nothing can guard the instant between the last look at a row and the write to it.
  const trips = calls.flatMap(({ name, roundTrip }, index) =>
    roundTrip ? { name, at: index + 1 } : [],
  );
  const moments = trips
    .filter(
      ({ name }, index) =>
        name === 'Range.setValues' && trips[index - 1].name !== 'Sheet.getSheetValues',
    )
    .map(({ at }) => at)
    .slice(0, 5);
  for (const at of moments) {
    const league = scored();
    const onCall = (_, index) => {
      if (index !== at) return;
      league.type('Results', 2, { Date: 'Friday' }, PLAYER);
      league.type('Results', 4, { 'Attacker Players': 'Flo' }, PLAYER);
    };
    league.resolve({ onCall });
    const rows = league.rows('Results');
    expect([at, rows[0].Date, rows[2]['Attacker Players'], league.stamp()]).toEqual([
      at,
      'Friday',
      'Flo',
      '1 recon',
    ]);
  }
});
