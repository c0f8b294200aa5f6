import { readFileSync } from 'node:fs';
import { adjudicate } from '../../src/cli/adjudicate';
import { unordered } from '../support/random';

describe.each(['book', 'random', 'house'])('the %s cases', (file) => {
  const path = `test/fixtures/cases/${file}.json`;
  const { cases } = JSON.parse(readFileSync(path, 'utf8'));
  const { json } = adjudicate.run([path]);

  test('are all read and answered in order', () => {
    expect(json.cases.map(({ name }) => name)).toEqual(cases.map(({ name }) => name));
  });

  test.each(cases.map((it, index) => [it.name, it.expect, index]))('%s', (_, expected, index) => {
    const { refused, matches, after } = json.cases[index];
    const rules = refused.map(({ faction, rule }) => ({ faction, rule }));
    const whole = expected.matches?.map((it) => ({ attackerPoints: 0, defenderPoints: 0, ...it }));
    expect(unordered({ refused: rules, matches, after })).toEqual(
      unordered({ ...expected, matches: whole }),
    );
  });
});
