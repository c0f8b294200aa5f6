import { BOOK_ACTIONS } from '../../src/rules/order';
import { OUTCOMES } from '../../src/rules/results';
import { randomSeason } from '../support/random';

test('a seed gives the same season every time, and another seed another', () => {
  expect(randomSeason(1)).toEqual(randomSeason(1));
  expect(randomSeason(1)).not.toEqual(randomSeason(2));
});

test('random seasons reach every action and final outcome, doubles, Recon and spending', () => {
  const seasons = Array.from({ length: 40 }, (_, seed) => randomSeason(seed));
  const seen = (file, read) => new Set(seasons.flatMap((season) => season[file].map(read)));
  expect(new Set(seasons.map(({ factions }) => factions.length))).toEqual(new Set([2, 3, 4, 5, 6]));
  expect(seen('orders', ({ action }) => action)).toEqual(new Set(BOOK_ACTIONS));
  expect(seen('games', ({ score }) => score.outcome)).toEqual(
    new Set(['', ...OUTCOMES.filter((it) => it !== 'Postponed')]),
  );
  expect(seen('games', ({ attackerPlayers }) => attackerPlayers.length)).toEqual(new Set([1, 2]));
  expect(seen('games', ({ location }) => location)).toContain('Recon');
  expect(seen('spending', ({ rp }) => rp > 0)).toEqual(new Set([true]));
});
