import { balance } from '../../src/cli/balance';
import { readyMade } from '../../src/league/setup/ready-made';
import { defaultSetup } from '../../src/league/setup/setup';
import { ruleFindings, worldWith } from '../../src/league/text/balance-text';
import { Balance, without } from '../../src/strategy/balance';
import { generateMap } from '../../src/strategy/generate-map';
import { houseFrom } from '../support/house';

const rowsOf = (offers, part) => offers.flatMap((it) => it[part] ?? []);

test.each(
  [defaultSetup().locations, generateMap({ factions: 5, size: 60, seed: 3, keywords: [] })].map(
    (it) => [it.length, it],
  ),
)('every ready-made rule is sound on a map of %i', (_, locations) => {
  const offers = readyMade(locations, 5);
  const { book, problems } = houseFrom(rowsOf(offers, 'houseRules'), rowsOf(offers, 'objectives'), {
    locations,
  });
  expect([problems, book.houseRules.length + book.objectives.length]).toEqual([[], offers.length]);
});

test('a trial sees a rule that favours one side, and claims nothing of one that bots cannot judge', () => {
  const sides = [{ name: 'Xenos', home: 'Deadlands' }];
  const { book } = houseFrom([
    { Name: 'Gift', Kind: 'Event', Subject: 'Xenos', Effect: 'DP', Amount: 9 },
    { Name: 'Guard', Kind: 'Event', Subject: 'Xenos', Effect: 'Points', Amount: 500 },
  ]);
  const world = worldWith({ ...defaultSetup(), ...book }, sides, []);
  const [ruled, ...plain] = [world, without(world, 'Gift'), without(world, 'Guard')].map((it) => {
    const study = new Balance(it, 1);
    study.play(120);
    return study.report();
  });
  expect(ruleFindings('Gift', ruled, plain[0], sides)).toContainEqual(
    expect.stringMatching(/^Xenos finishes first: [7-9]\d% with it, [2-4]\d% without\.$/),
  );
  for (const line of ruleFindings('Guard', ruled, plain[1], sides))
    expect(line).toMatch('no clear change');
});

test("the balance command tries each of a season's rules with and without", () => {
  const { json } = balance.run(['test/fixtures/house-season'], { seasons: '5' });
  expect(json.houseRules.map(({ name }) => name)).toEqual([
    'Manufactorum',
    'Spaceport',
    'Bombardment',
    'Warp storm',
    'Nothing to lose',
    'The last push',
    'Deep strike',
    'Plunder',
  ]);
  expect(json.houseRules[0].findings[3]).toMatch('The leader after cycle 3 finishes first');
  expect(json.findings.at(-1)).toMatch('no judge of armies');
});
