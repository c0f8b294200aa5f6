import { amend, newBattle, replan } from '../../src/cataclysm/battle';
import { bidFault, orderOf } from '../../src/cataclysm/bids';
import { readClock } from '../../src/cataclysm/clock';
import { forceOf, forceWarnings } from '../../src/cataclysm/forces';
import { newAlliance, newPlan, sizeOf } from '../../src/cataclysm/plan';
import {
  fitTiming,
  scheduleOf,
  scheduleWarnings,
  timeText,
  timingOf,
  totalMinutes,
} from '../../src/cataclysm/schedule';
import { leadersOf, scoreFaults, totalsOf } from '../../src/cataclysm/scoring';
import { distance, layoutOf, layoutWarnings } from '../../src/cataclysm/zones';

/** Alliances A, B, C…, with this many players each: A1, A2… */
function planOf(sizes, more = {}) {
  const alliances = sizes.map((length, index) => {
    const name = 'ABCDEF'[index];
    return newAlliance(
      name,
      Array.from({ length }, (_, it) => name + (it + 1)),
    );
  });
  return { ...newPlan(alliances), ...more };
}
const APOCALYPTIC = { pointsPerPlayer: 2000, turns: 6 };
const lines = (plan) =>
  scheduleOf(plan).map((it) => `${timeText(it.start)} ${it.item} ${it.minutes}`);

describe('the plan', () => {
  test.each([
    [500, 'Mini'],
    [999, 'Mini'],
    [1000, 'Classic'],
    [1999, 'Classic'],
    [2000, 'Apocalyptic'],
  ])('%d points a player is %s', (pointsPerPlayer, size) =>
    expect(sizeOf({ pointsPerPlayer })).toBe(size),
  );

  test("the leader's 10% comes after a short-handed alliance is evened out", () => {
    const plan = planOf([4, 3]);
    expect(forceOf(plan, { ...plan.alliances[1], bonusPercent: 10 })).toMatchObject({
      topUp: 1000,
      bonus: 400,
      points: 4400,
      shares: [
        { points: 1467, warpCharge: 1 },
        { points: 1467, warpCharge: 0 },
        { points: 1466, warpCharge: 0 },
      ],
    });
  });

  test.each([
    ['Allies: Anyone may charge into a combat.', 0],
    ['Psychic: Share out your Warp Charge.', 1],
  ])('with the briefing "%s", a short-handed alliance gets %i warp charge', (teamPlay, charge) => {
    const plan = { ...planOf([4, 3]), briefing: { settingUp: '', teamPlay } };
    expect(forceOf(plan, plan.alliances[1]).shares[0].warpCharge).toBe(charge);
  });

  test("a no-show's points go to those who have no agreed share", () => {
    const plan = planOf([3, 3]);
    const [commander, , absent] = plan.alliances[0].players;
    Object.assign(commander, { points: 500 });
    Object.assign(absent, { present: false });
    plan.alliances[0].warmaster = 'A3';
    expect(forceOf(plan, plan.alliances[0]).shares.map((it) => it.points)).toEqual([500, 2500]);
    expect(forceWarnings(plan)).toEqual(['A needs a new warmaster: A3 is not coming.']);
  });

  test('on the suggested table the zones are equal, on the table and 24" apart', () => {
    for (const count of [2, 3, 4, 5, 6])
      for (const [players, pointsPerPlayer] of [
        [1, 500],
        [2, 1000],
        [4, 1500],
        [6, 3000],
      ]) {
        const { table, zones } = layoutOf(planOf(Array(count).fill(players), { pointsPerPlayer }));
        expect(zones).toHaveLength(count);
        zones.forEach((zone, index) => {
          expect((zone.width * zone.height) / 144).toBeCloseTo((players * pointsPerPlayer) / 500);
          expect(
            Math.min(
              zone.x,
              zone.y,
              table.length - zone.x - zone.width,
              table.depth - zone.y - zone.height,
            ),
          ).toBeGreaterThan(-1e-9);
          for (const other of zones.slice(0, index))
            expect(distance(zone, other)).toBeGreaterThan(23.99);
        });
      }
  });

  test('a table that is too small is warned of', () => {
    const on = (length) =>
      layoutWarnings(layoutOf(planOf([4, 4, 4], { table: { length, depth: 48 } })));
    expect(on(48)).toEqual(['The deployment zones do not fit on this table.']);
    expect(on(120)[0]).toMatch(/the zones are [\d.]+" apart, and should be 24"/);
  });
});

describe('the schedule', () => {
  test.each([500, 1000])(
    'three alliances at %d points play the five-hour sample',
    (pointsPerPlayer) => {
      const plan = planOf([2, 2, 2], { pointsPerPlayer });
      expect(lines(plan)).toEqual([
        '10:00 Set up 30',
        '10:30 Deployment 45',
        '11:15 Turn 1 45',
        '12:00 Turn 2 45',
        '12:45 Turn 3 45',
        '13:30 Turn 4 30',
        '14:00 Turn 5 30',
        '14:30 Pack up 30',
      ]);
      expect(totalMinutes(plan)).toBe(300);
    },
  );

  test('two Apocalyptic alliances play the fourteen-hour sample', () => {
    const plan = planOf([4, 4], APOCALYPTIC);
    expect(lines(plan)).toEqual([
      '10:00 Set up 60',
      '11:00 Deployment 60',
      '12:00 Turn 1 110',
      '13:50 Lunch 30',
      '14:20 Turn 2 110',
      '16:10 Turn 3 100',
      '17:50 Turn 4 100',
      '19:30 Dinner 30',
      '20:00 Turn 5 90',
      '21:30 Turn 6 90',
      '23:00 Pack up 60',
    ]);
    expect(totalMinutes(plan)).toBe(840);
  });

  test("a fitted day fills the venue's hours exactly, and no turn outlasts an earlier one", () => {
    for (const plan of [planOf([2, 2, 2]), planOf([3, 3], APOCALYPTIC), planOf([1, 1, 1, 1, 1])])
      for (let minutes = 120; minutes < 1000; minutes += 37) {
        const timing = fitTiming(plan, minutes);
        expect(totalMinutes({ ...plan, timing })).toBe(minutes);
        expect(timing.turns).toEqual([...timing.turns].sort((a, b) => b - a));
      }
    expect(fitTiming(planOf([2, 2, 2]), 15)).toBeNull();
  });

  test('long bids and turns that are all assault are warned of', () => {
    expect(scheduleWarnings(planOf([2, 2]), [])).toEqual([]);
    const timing = timingOf(planOf([2, 2]));
    expect(
      scheduleWarnings(planOf([2, 2], { timing }), [{ minutes: 20 }, { minutes: 11 }]),
    ).toEqual([
      'The bids come to 31 minutes, and deployment has 30.',
      'The 10 minutes reserved for assaults fill the whole of turns 4 and 5.',
    ]);
    expect(scheduleWarnings(planOf([2, 2], APOCALYPTIC), [30, 30])).toEqual([]);
    expect(scheduleWarnings(planOf([2, 2, 2], APOCALYPTIC), [])[0]).toMatch('20 hours');
  });
});

describe('bids', () => {
  test('the lowest goes first, and those who tie roll until they part', () => {
    const dice = { A: [4, 1], B: [2], C: [4, 6] };
    const bids = Object.entries({ A: 9, B: 9, C: 9, D: 3 }).map(([alliance, minutes]) => ({
      alliance,
      minutes,
    }));
    const order = orderOf(bids, (name, round) => dice[name][round]);
    expect(order.map((it) => it.alliance + it.rolls.join(''))).toEqual(['D', 'C46', 'A41', 'B2']);
  });

  test('a bid is whole and within the cap', () => {
    expect([0, 20, 21, 1.5, -1].map((it) => bidFault(planOf([1, 1]), it) === null)).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
  });
});

const scoresOf = (holdings, secondaries = []) => ({
  holdings: holdings.map(([turn, alliance, zone, markers]) => ({ turn, alliance, zone, markers })),
  secondaries: secondaries.map(([alliance, warmasters, warlords, enemyZones, homeClear]) => ({
    alliance,
    warmasters,
    warlords,
    enemyZones,
    homeClear,
  })),
  credits: [],
});
const vpOf = (plan, scores) => totalsOf(plan, scores).map(({ vp }) => vp);

describe('Hold and Repel', () => {
  test("of two alliances, each is the other's target", () => {
    const scores = scoresOf(
      [
        [2, 'A', 'A', 2],
        [2, 'B', 'B', 2],
        [4, 'A', 'B', 1],
        [4, 'B', null, 2],
        [6, 'B', 'A', 2],
      ],
      [
        ['A', 1, 2, 1, false],
        ['B', 0, 0, 1, false],
      ],
    );
    // A: 4 + 3 + 0, and 2 + 2 + 1. B: 4 + 2 + 6, and 1.
    expect(vpOf(planOf([3, 3], APOCALYPTIC), scores)).toEqual([12, 13]);
  });

  test('of three, the zone behind is worth 1, and a tie is a tie', () => {
    const scores = scoresOf(
      [
        [1, 'A', 'B', 1],
        [1, 'B', 'A', 1],
        [3, 'C', 'A', 2],
        [3, 'B', 'B', 2],
        [5, 'A', 'C', 1],
        [4, 'A', 'A', 2],
      ],
      [['B', 0, 0, 0, true]],
    );
    // A: 3 + 1, and nothing for turn 4. B: 1 + 4, and 1. C: 6.
    expect(vpOf(planOf([2, 2, 2]), scores)).toEqual([4, 6, 6]);
    expect(leadersOf(planOf([2, 2, 2]), scores)).toEqual(['B', 'C']);
  });

  test('of four, the zone opposite is worth 1', () => {
    const scores = scoresOf(
      [
        [1, 'A', 'C', 2],
        [1, 'D', 'A', 1],
        [3, 'B', null, 4],
        [5, 'C', 'D', 2],
        [5, 'D', 'C', 1],
      ],
      [['D', 3, 1, 2, false]],
    );
    // A: 2. B: 4. C: 6. D: 3 + 1, and 6 + 1 + 2.
    expect(vpOf(planOf([2, 2, 2, 2]), scores)).toEqual([2, 4, 6, 13]);
  });

  test.each([
    [
      '3 markers are held in the zone of A, which has only 2',
      [
        [1, 'A', 'A', 2],
        [1, 'B', 'A', 1],
      ],
      [],
    ],
    ['4 markers are held in open ground, which has only 3', [[1, 'A', null, 4]], []],
    ['A claims 3 warmasters, but its enemies have only 2', [], [['A', 3, 0, 0]]],
    [
      '4 warmasters are claimed in all, but only 3 exist',
      [],
      [
        ['A', 2, 0, 0],
        ['B', 2, 0, 0],
      ],
    ],
    ['A claims 3 warlords other than warmasters', [], [['A', 0, 3, 0]]],
    ['A claims 3 deployment zones', [], [['A', 0, 0, 3]]],
  ])('refused: %s', (cause, holdings, secondaries) => {
    expect(scoreFaults(planOf([2, 2, 2]), scoresOf(holdings, secondaries))).toEqual([
      expect.stringContaining(cause),
    ]);
  });
});

const bidOn = (plan) => ({
  ...newBattle('id', plan),
  order: [
    { alliance: 'B', minutes: 7 },
    { alliance: 'A', minutes: 12 },
  ],
});

test('two allies each count a marker that they share, and a correction is kept', () => {
  const turn = (markers, own) => ({
    kind: 'turn',
    turn: 1,
    holdings: [{ alliance: 'A', zone: 'A', markers }],
    credits: ['A1', 'A2'].map((player) => ({ alliance: 'A', player, markers: own })),
  });
  const battle = amend(bidOn(planOf([2, 2])), turn(1, 1));
  expect(amend(battle, turn(1, 1))).toEqual(battle);
  expect(amend(battle, turn(1, 2)).faults[0]).toBe('Turn 1: A1 holds 2, but A only 1.');
  expect(amend(battle, turn(2, 1)).corrections).toEqual(['Turn 1: A from 2 to 4 VP']);
  expect(replan(battle, { ...battle.plan, turns: 6 }).faults[0]).toMatch('turns are fixed');
});

describe('the clock', () => {
  function clock(minute, ...pressed) {
    const presses = pressed.map(([at, button, slot]) => ({ at: at * 60_000, button, slot }));
    const reading = readClock({ ...bidOn(planOf([2, 2], APOCALYPTIC)), presses }, minute * 60_000);
    return { ...reading, left: reading.left / 60_000 };
  }
  const OPENING = [
    [0, 'go', 'Set up'],
    [60, 'go', 'Deployment/0'],
  ];
  const TURN = [...OPENING, [67, 'go', 'Deployment/1'], [79, 'go', 'Turn 1/0']];

  test('an alliance deploys in what it bid, and short bids put the day ahead', () => {
    expect(clock(62, ...OPENING)).toMatchObject({ slot: { alliance: 'B' }, left: 5, behind: -41 });
    expect(clock(70, ...OPENING)).toMatchObject({ left: -3, behind: -38 });
  });

  test('it warns at the assault time, and names the reserves', () => {
    expect(clock(118, ...TURN)).toMatchObject({
      assault: false,
      reserves: expect.stringContaining('flyers'),
    });
    expect(clock(119, ...TURN)).toMatchObject({ assault: true, left: 15 });
  });

  test('a pause stops the turn, and not the day', () => {
    expect(
      clock(100, ...TURN, [80, 'pause', 'Turn 1/0'], [90, 'resume', 'Turn 1/0']),
    ).toMatchObject({ left: 44, behind: -31 });
  });

  test('an alliance extends once in the game', () => {
    const extended = [...TURN, [80, 'extend', 'Turn 1/0'], [81, 'extend', 'Turn 1/0']];
    expect(clock(89, ...extended).left).toBe(50);
    expect(clock(90, ...extended, [90, 'go', 'Turn 2/0'], [90, 'extend', 'Turn 2/0']).left).toBe(
      55,
    );
  });

  test('Next on two devices moves on once, and Back takes up the time that was left', () => {
    expect(clock(81, ...TURN, [80, 'go', 'Turn 1/0']).left).toBe(53);
    expect(clock(91, ...TURN, [89, 'go', 'Turn 1/1'], [90, 'go', 'Turn 1/0']).left).toBe(44);
  });
});
