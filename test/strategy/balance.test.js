import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { balanceFindings, worldOf } from '../../src/league/text/balance-text';
import { defaultSetup } from '../../src/league/setup/setup';
import { Balance } from '../../src/strategy/balance';
import { Mean } from '../../src/strategy/estimate';
import { folderOf, hiveWar } from '../cli/support';
import Papa from 'papaparse';

/** The default map without some links. */
function mapWithout(...cuts) {
  const rows = Papa.parse(readFileSync('test/fixtures/Locations.csv', 'utf8').trim(), {
    header: true,
  }).data.map((row) => {
    const links = row.Links.split(/\s*[,;]\s*/).filter(
      (other) => !cuts.some((cut) => cut.includes(row.Location) && cut.includes(other)),
    );
    return { ...row, Links: links.join(', ') };
  });
  return join(folderOf({ 'Locations.csv': Papa.unparse(rows) }), 'Locations.csv');
}

const report = (...args) => JSON.parse(hiveWar('balance', ...args, '--json').stdout);
const homeIn = ({ homes }, name) => homes.find((it) => it.name === name);

test('on the default map each home wins about a third', () => {
  const { homes, winShare, findings } = report('--seasons', '1500', '--seed', '1');
  expect(Object.keys(winShare).sort()).toEqual(['Deadlands', 'Riverlands', 'The Crown']);
  for (const { wins } of homes) expect(Math.abs(wins.value - 1 / 3)).toBeLessThan(0.035);
  expect(findings.join(' ')).toMatch(/^No unfairness shows among the homes.*Bots are not people/);
});

test('without the link from Cave to Mines, it finds that Riverlands gets Mines too cheaply', () => {
  const unfair = report(mapWithout(['Cave', 'Mines']), '--seasons', '600');
  expect(unfair.findings[0]).toMatch(/^The homes are unfair: they favour Riverlands/);
});

test('it finds that a home with a single way out is held back', () => {
  const unfair = report(
    mapWithout(['Bay', 'Sump'], ['Frozen Lake', 'Black Shore'], ['Landbridge', 'Slag Heaps']),
    '--seasons',
    '500',
  );
  expect(homeIn(unfair, 'The Crown').verdict).toBe('weak');
});

test('the report is the same however the seasons are split up', () => {
  const [whole, split] = [[30], [7, 1, 22]].map((batches) => {
    const study = new Balance(worldOf(defaultSetup(), 0), 5);
    batches.forEach((seasons) => study.play(seasons));
    return study.report();
  });
  expect(split).toEqual(whole);
});

test("a share's interval is Wilson's", () => {
  const mean = new Mean();
  for (let i = 0; i < 100; i++) mean.add(Number(i < 20));
  expect(mean.share()).toEqual({
    value: 0.2,
    low: expect.closeTo(0.1334, 4),
    high: expect.closeTo(0.2888, 4),
  });
});

test('bad usage and a map without homes are refused', () => {
  expect(hiveWar('balance', '--seasons', 'many')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching('--seasons takes a number'),
  });
  const file = join(
    folderOf({ 'map.csv': 'Location,Home,Hive City,Supply Cache,Links\nA,,,,B\nB,,,,A\n' }),
    'map.csv',
  );
  expect(hiveWar('balance', file)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching('this map has 0'),
  });
});

test('a TacOps that the map has no room for is not called fair', () => {
  const setup = defaultSetup();
  const caches = setup.locations.filter((it) => it.supplyCache).slice(0, 2);
  const locations = setup.locations.map((it) => ({ ...it, supplyCache: caches.includes(it) }));
  const study = new Balance(worldOf({ ...setup, locations }, 18), 1);
  study.play(5);
  expect(study.report().tacOps[0]).toMatchObject({ name: 'Domination', verdict: 'weak' });
  expect(balanceFindings(study.report(), 2)[1]).toMatch('Domination cannot be completed');
});
