import { readFileSync } from 'node:fs';
import { unordered } from '../support/random';
import { edited, EXPECTED, folderOf, hiveWar, inProcess, SAMPLE, sampleFiles } from './support';

async function replay(files) {
  const { status, stdout, stderr } = await inProcess('replay', folderOf(files), '--json');
  return {
    status,
    json: stdout && JSON.parse(stdout),
    messages: stderr.split('\n').filter(Boolean),
  };
}

const ONE = sampleFiles(1);
const TWO = sampleFiles(2);

test.each([SAMPLE, 'test/fixtures/house-season'])(
  '%s ends as expected, cycle by cycle and player by player',
  async (folder) => {
    const expected = JSON.parse(readFileSync(`${folder}.expected.json`, 'utf8'));
    const { status, stdout, stderr } = await inProcess('replay', folder, '--json');
    expect([status, stderr]).toEqual([
      0,
      folder === SAMPLE ? '' : 'Warning: Cycle 4: Xenos: It uses 2 of its 4 attacks.\n',
    ]);
    expect(JSON.parse(stdout).cycles).toEqual(expected.cycles);
    expect(unordered(JSON.parse(stdout).players)).toEqual(unordered(expected.players));
  },
);

test('a payment that the book bans still counts, with a warning', async () => {
  const spending = ONE['Spending.csv'].replace('Relic', 'Increase Supply Limit');
  const { status, json, messages } = await replay({ ...ONE, 'Spending.csv': spending });
  expect([status, json.cycles]).toEqual([0, EXPECTED.cycles.slice(0, 1)]);
  expect(messages).toEqual([expect.stringMatching(/^Warning: Spending.csv.*Supply Limit/)]);
});

test('people get the standings, leader first', () => {
  const { stdout } = hiveWar('replay', folderOf(TWO));
  expect(stdout).toMatch(
    /^Standings after cycle 2\n\n.*\nChaos +17 +17 +9 +Cliffs.*\nImperium +16 +15 +7 .*\nXenos +15 +24 +9 /,
  );
});

describe('a season that is still running', () => {
  test('has no cycles before its first orders', async () => {
    const { status, json } = await replay(sampleFiles(0));
    expect([status, json.cycles]).toEqual([0, []]);
    expect(json.players).toContainEqual({ name: 'Aurex', games: 0, supplyLimit: 2000 });
  });

  test('leaves its last cycle revealed while a match lacks its result', async () => {
    const files = edited(TWO, 'Results.csv', /^2,.*\n/m, '');
    const { status, json, messages } = await replay(files);
    expect([status, json.cycles]).toEqual([0, EXPECTED.cycles.slice(0, 1)]);
    expect(messages).toContain(
      'Warning: Spending.csv, row 10: Cycle 2 has not closed, so this does not count yet.',
    );
    expect((await inProcess('replay', folderOf(files))).stdout).toContain(
      'Cycle 2 is revealed and waits for results.',
    );
  });

  test('has the results that are in checked', async () => {
    const running = edited(ONE, 'Results.csv', '83,20', ',');
    expect(
      await replay(edited(running, 'Results.csv', 'Dravik & Eudora', 'Dravik & Pyre')),
    ).toEqual({
      status: 1,
      json: '',
      messages: ['Results.csv, row 2: Pyre plays for Chaos, not Imperium.'],
    });
  });

  test('may have a match with players and no score yet', async () => {
    const { status, json } = await replay(edited(ONE, 'Results.csv', '69,63', ','));
    expect([status, json.cycles]).toEqual([0, []]);
  });
});

describe('a warning', () => {
  test('is given for short orders, which are played as they stand', async () => {
    const { status, json, messages } = await replay(
      edited(ONE, 'Actions.csv', '1,Imperium,Attack,Bay,Sump\n', ''),
    );
    expect([status, json.cycles[0].dp]).toEqual([0, { Imperium: 8, Xenos: 6, Chaos: 8 }]);
    expect(messages).toContainEqual(expect.stringMatching(/^Warning: .*Imperium.*attack/));
  });

  test('is given for unplayed Recon, which is waived', async () => {
    const { status, json, messages } = await replay(
      edited(ONE, 'Results.csv', /^1,Recon.*\n/gm, ''),
    );
    expect([status, json.cycles[0].control]).toEqual([0, EXPECTED.cycles[0].control]);
    expect(messages).toContainEqual(expect.stringMatching(/^Warning: .*Recon/));
  });

  test('is given for a match without players, at its row', async () => {
    const { status, messages } = await replay(edited(ONE, 'Results.csv', 'Dravik & Eudora', ''));
    expect(status).toBe(0);
    expect(messages).toContainEqual(expect.stringMatching(/^Warning: Results.csv, row 2: /));
  });
});

test.each([
  [
    'an illegal attack',
    'Actions.csv',
    'Cave,Mines',
    'Cave,Sump',
    /^Actions.csv, row 8: .*No link joins Cave to Sump/,
  ],
  [
    'an illegal At Dawn',
    'Actions.csv',
    /\n/,
    '\n1,Chaos,At Dawn,,River\n',
    /^Actions.csv, row 2: Chaos has no match left to defend at River/,
  ],
  [
    'a result that fits no match',
    'Results.csv',
    '1,Black Shore,Frozen Lake',
    '1,Black Shore,Road',
    /^Results.csv, row 2: The orders make no match/,
  ],
  [
    'a missing result before the last cycle',
    'Results.csv',
    /^1,.*\n/m,
    '',
    /^Results.csv: Cycle 1 has no result for Imperium against Xenos at Black Shore/,
  ],
  [
    "a player on the enemy's side",
    'Results.csv',
    'Dravik & Eudora',
    'Dravik & Pyre',
    /^Results.csv, row 2: .*Pyre/,
  ],
  ['spending beyond the bank', 'Spending.csv', 'Fenn,1', 'Fenn,99', /^Spending.csv, row 2: .*RP/],
  [
    'a bonus built abroad',
    'Factions.csv',
    'Dig In,Frozen Lake',
    'Dig In,Mines',
    /^Factions.csv, row 2: Mines is not in the home/,
  ],
  [
    'two factions in one home',
    'Factions.csv',
    'Riverlands',
    'Deadlands',
    /^Factions.csv, row 4: .*Deadlands/,
  ],
  [
    'an unknown name',
    'Players.csv',
    'Aurex,Imperium',
    'Aurex,Tau',
    /^Players.csv, row 2: "Tau" is not a faction/,
  ],
])('%s is bad input, named by file and row', async (_, name, from, to, message) => {
  expect(await replay(edited(TWO, name, from, to))).toEqual({
    status: 1,
    json: '',
    messages: [expect.stringMatching(message)],
  });
});
