import fc from 'fast-check';
import { pairRecon } from '../../src/strategy/seating';

/** The fewest players left without an owing opponent, by trying every pairing. */
function fewestStandIns([first, ...rest]) {
  if (!first) return 0;
  const paired = rest
    .filter((it) => it.faction !== first.faction)
    .map((rival) => fewestStandIns(rest.filter((it) => it !== rival)));
  return Math.min(1 + fewestStandIns(rest), ...paired);
}

test('everyone who owes Recon gets a game against another faction, with as few stand-ins as can be', () => {
  const factions = fc.array(fc.constantFrom(...'ABCDEF'), { maxLength: 9 });
  fc.assert(
    fc.property(factions, (sides) => {
      const owing = sides.map((faction, index) => ({ name: `${faction}${index}`, faction }));
      const spare = [...'AB'].flatMap((faction) =>
        [...'123456789'].map((n) => ({ name: `${faction} spare ${n}`, faction })),
      );
      const pairs = pairRecon(owing, [...owing, ...spare], []);
      expect(pairs.filter(([a, b]) => a[0] === b[0])).toEqual([]);
      expect(
        pairs
          .flat()
          .filter((it) => !it.includes('spare'))
          .sort(),
      ).toEqual(owing.map(({ name }) => name).sort());
      expect(pairs.flat().filter((it) => it.includes('spare'))).toHaveLength(fewestStandIns(owing));
    }),
    { seed: 4, numRuns: 300 },
  );
});

test('old opponents are kept apart', () => {
  const owing = ['A1', 'A2', 'B1', 'B2'].map((name) => ({ name, faction: name[0] }));
  const history = [{ attackerPlayers: ['A1'], defenderPlayers: ['B1'], outcome: '' }];
  expect(pairRecon(owing, owing, history)[0]).toEqual(['A1', 'B2']);
});

test('a spare game goes to whoever has played least in this cycle, whatever they played before', () => {
  const [owing, ...others] = ['A1', 'B1', 'C1'].map((name) => ({ name, faction: name[0] }));
  const games = (length, name) =>
    Array.from({ length }, () => ({ attackerPlayers: [name], defenderPlayers: [], outcome: '' }));
  const thisCycle = [...games(4, 'B1'), ...games(2, 'C1')];
  expect(pairRecon([owing], others, thisCycle, games(9, 'C1'))).toEqual([['A1', 'C1']]);
});
