import { join } from 'node:path';
import { run } from '../../src/cli/run';
import { folderOf, hiveWar } from '../cli/support';
import FILE from './final.json';

async function answerTo(changes) {
  const path = join(
    folderOf({ 'final.json': JSON.stringify({ ...FILE, ...changes }) }),
    'final.json',
  );
  const { stdout, ...exit } = await run(['cataclysm', path, '--json']);
  return { ...exit, ...(stdout && JSON.parse(stdout)) };
}
const pair = (a, b) => ({
  alliances: [
    { name: 'A', players: 1, ...a },
    { name: 'B', players: 1, ...b },
  ],
  holdings: [],
  secondaries: [],
});

test('the command plans and scores a final', async () => {
  expect(await answerTo({})).toMatchObject({
    size: 'Classic',
    order: ['Chaos', 'Imperium', 'Xenos'],
    extraPoints: { Imperium: 0, Chaos: 1400, Xenos: 2000 },
    extraWarpCharge: { Imperium: 0, Chaos: 1, Xenos: 2 },
    schedule: expect.arrayContaining([{ item: 'Turn 1', start: '10:45', minutes: 45 }]),
    totalMinutes: 300,
    vp: { Imperium: 9, Chaos: 4, Xenos: 3 },
    winner: 'Imperium',
  });
  expect(hiveWar('cataclysm', 'test/cataclysm/final.json').stdout).toMatch('Imperium wins.');
});

test('it scores by the VP that it is given', async () => {
  const secondaries = [{ alliance: 'A', warmasters: 1, homeClear: true }];
  expect((await answerTo({ ...pair(), secondaries, vp: { warmasters: 10 } })).vp).toEqual({
    A: 11,
    B: 0,
  });
});

test('it rolls no dice: tied bids wait for a roll-off, and missing ones come last', async () => {
  expect(await answerTo(pair({ bid: 5 }, { bid: 5 }))).toMatchObject({
    order: ['A', 'B'],
    winner: null,
    stderr: expect.stringContaining('Roll off'),
  });
  expect((await answerTo(pair({ bid: 5, rollOff: 2 }, { bid: 5, rollOff: 6 }))).order).toEqual([
    'B',
    'A',
  ]);
  expect((await answerTo(pair({}, { bid: 20 }))).order).toEqual(['B', 'A']);
});

test("the day is fitted to the venue's hours, however they are written", async () => {
  expect((await answerTo({ start: '6.30 pm', end: '00:30' })).totalMinutes).toBe(360);
});

test.each([
  [{ turns: 7 }, 'turns must be a whole number, from 5 to 6'],
  [{ start: '25:00' }, 'start must be a time of day'],
  [{ alliances: [] }, '2 to 6 alliances'],
  [pair({ bid: 21 }), 'alliance 1: A bid is a whole number of minutes, from 0 to 20'],
  [pair({ name: 'b' }), 'B is listed twice'],
  [
    { holdings: [{ turn: 1, alliance: 'Choas', markers: 1 }] },
    'holding 1: "Choas" is not an alliance',
  ],
  [{ holdings: [{ turn: 1, alliance: 'Chaos', zone: 'Xenos', markers: 3 }] }, 'which has only 2'],
])('%j is refused', async (changes, cause) => {
  expect(await answerTo(changes)).toEqual({ status: 1, stderr: expect.stringContaining(cause) });
});
