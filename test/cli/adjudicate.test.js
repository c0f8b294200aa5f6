import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf, hiveWar } from './support';

const EXAMPLE = /```json\n(\{\s+"cases"[^]*?)```/.exec(readFileSync('docs/commands.md', 'utf8'))[1];
const [CASE] = JSON.parse(EXAMPLE).cases;

function adjudicate(content, ...flags) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  const folder = folderOf({ 'cases.json': text });
  const exit = hiveWar('adjudicate', join(folder, 'cases.json'), ...flags);
  return { ...exit, stderr: exit.stderr.replaceAll(join(folder, 'cases.json'), 'cases.json') };
}
const answer = (changes, more) =>
  JSON.parse(adjudicate({ cases: [{ ...CASE, ...changes }], ...more }, '--json').stdout).cases[0];

test("in the manual's example Xenos takes Mines on VP, and is told why", () => {
  expect(answer({}).after.Xenos).toMatchObject({
    holds: ['Cave', 'Deadlands', 'Hills', 'Mines'],
    dp: 4,
    rp: 1,
  });
  expect(adjudicate(EXAMPLE).stdout).toContain(
    'Xenos takes Mines from Chaos: level on wins, ahead on VP, 112–97',
  );
});

test('a case that lacks a result gives its matches and no more', () => {
  const { matches, after } = answer({ results: CASE.results.slice(1) });
  expect(matches).toHaveLength(2);
  expect(after).toBeUndefined();
});

test('a postponed result leaves its Location as it is', () => {
  const [first, ...rest] = CASE.results;
  const results = [{ ...first, attackerVp: 0, defenderVp: 0, outcome: 'Postponed' }, ...rest];
  expect(answer({ results }).after.Xenos.holds).not.toContain('Mines');
});

test('an illegal order is an answer, not bad input', () => {
  const actions = [{ faction: 'Xenos', action: 'Attack', from: 'Cave', target: 'Sump' }];
  const { status, stdout } = adjudicate({ cases: [{ ...CASE, actions }] }, '--json');
  const message = 'Attack from Cave to Sump: No link joins Cave to Sump.';
  expect(status).toBe(0);
  expect(JSON.parse(stdout).cases).toEqual([
    { name: CASE.name, refused: [{ faction: 'Xenos', rule: 'A2', message }] },
  ]);
});

test('a file may bring its own map and numbers', () => {
  const locations = [
    { Location: 'Spire', Home: 'Spire', 'Hive City': 'Yes', Links: 'Well' },
    { Location: 'Well', 'Supply Cache': true },
  ];
  const changes = {
    settings: { rpPerCache: 5 },
    factions: { Guild: { hive: 'Spire', holds: ['Spire'] } },
    actions: [{ faction: 'Guild', action: 'Attack', from: 'Spire', target: 'Well' }],
    results: [],
  };
  expect(answer(changes, { locations }).after.Guild).toMatchObject({
    holds: ['Spire', 'Well'],
    rp: 5,
  });
});

test.each([
  ['', 'cases.json: The file is empty.'],
  ['{\n"cases": [],\n}', 'cases.json, line 3: This is not valid JSON'],
  ['[]', 'cases.json: This must be an object'],
  [
    EXAMPLE.replace('"results"', '"result"'),
    'case 1: "result" is not a field. Did you mean results?',
  ],
  [EXAMPLE.replace('"Hills"', '"Mines"'), 'case 1, faction Chaos: Mines is held by Xenos too.'],
  [EXAMPLE.replace('72', '"lots"'), 'case 1, result 2: defenderVp must be a whole number'],
  [
    EXAMPLE.replace('"location": "Mines"', '"location": "Sump"'),
    'case 1, result 1: The orders make no match',
  ],
])('bad file %# gets one plain message', (text, message) => {
  const { status, stdout, stderr } = adjudicate(text, '--json');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
});
