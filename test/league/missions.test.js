import fc from 'fast-check';
import { drawMission } from '../../src/league/games/missions';
import { mostVp } from '../../src/league/setup/briefing';
import { covers, readDeployment } from '../../src/league/setup/deployment';
import { starterPack } from '../../src/league/setup/starter-pack';
import { briefingParagraphs } from '../../src/league/text/mission-text';
import { MISSION_TYPES } from '../../src/rules/matches';

const PACK = starterPack();

test('the starter pack has two missions of each type', () => {
  expect(PACK.map(({ type }) => type).sort()).toEqual([...MISSION_TYPES, ...MISSION_TYPES].sort());
});

describe.each(PACK)('$name', ({ type, briefing }) => {
  test('has every part, and scores out of exactly 100', () => {
    expect(Object.values(briefing)).not.toContain('');
    expect(briefing.credit).toMatch(/We wrote it.*not been playtested/);
    expect(mostVp(briefing.scoring)).toBe(100);
    for (const line of briefing.scoring.split('\n')) {
      const [, cap, each] = /^Up to (\d+) VP: (\d+) VP/.exec(line);
      expect(cap % each).toBe(0);
    }
  });

  test('gives each side room, and is even unless its type names a side', () => {
    const { zones, markers, faults } = readDeployment(briefing.drawing);
    expect(faults).toEqual([]);
    const inches = Array.from({ length: 60 * 44 }, (_, it) => [
      (it % 60) + 0.5,
      Math.floor(it / 60) + 0.5,
    ]);
    const [attacker, defender] = ['Attacker', 'Defender'].map((side) =>
      inches.filter((at) => zones.some((it) => it.kind === side && covers(it, at))),
    );
    const away = (zone, [x, y]) => Math.min(...zone.map(([a, b]) => Math.hypot(a - x, b - y)));
    expect(Math.min(attacker.length, defender.length)).toBeGreaterThanOrEqual(390);
    expect(Math.min(...attacker.map((at) => away(defender, at)))).toBeGreaterThan(12);
    if (type.endsWith('Advantage')) return;
    const walks = (zone) => markers.map(({ at }) => away(zone, at)).sort((a, b) => a - b);
    expect(walks(attacker)).toEqual(walks(defender).map((it) => expect.closeTo(it, 0)));
  });
});

test("a mission with a drawing is not given another's deployment zones", () => {
  const own = { name: 'Zulu', type: "No Man's Land", link: '', deployments: ['Corners'] };
  const setup = { missions: [...PACK, own], options: {} };
  const drawn = (luck) => drawMission(setup, own.type, 'C1-01', { chance: () => luck });
  expect(drawn(0)).toEqual({ mission: 'The Fallen Standard', deployment: '' });
  expect(drawn(0.9)).toEqual({ mission: 'Zulu', deployment: 'Corners' });
});

test('scoring is added up only if every line has a cap', () => {
  expect(mostVp('Up to 30 VP: hold\nup to 15VP for kills')).toBe(45);
  expect(mostVp('Up to 30 VP: hold\n5 VP for each kill')).toBeNull();
});

describe('a drawing', () => {
  const CLEAN =
    'Table 48 x 30\nAttacker 0,0 to 48,7.5\nArea Old bridge 24,15 radius 4\nMarker 1 24,15';

  test('reads the same however it is typed', () => {
    expect(readDeployment(CLEAN)).toMatchObject({
      table: [48, 30],
      zones: [{ kind: 'Attacker' }, { name: 'Old bridge', radius: 4 }],
      markers: [{ name: '1', at: [24, 15] }],
      faults: [],
    });
    expect(
      readDeployment(
        'ATTACKER zone: from (0, 0) to (48, 7.5); area Old bridge at 24,15 Radius 4";\n\nObjective 1: 24", 15".\ntable 48"×30"',
      ),
    ).toEqual(readDeployment(CLEAN));
  });

  test.each([
    ['Atacker 0,0 to 60,10', 'Did you mean Attacker?'],
    ['Attacker 0,0 to 44,60', 'has 44,60 off the table, which is 60 across and 44 down'],
    ['Attacker 0,0', 'needs a second corner'],
    ['Attacker 0,0 to 60,0', 'has no width or no depth'],
    ['Attacker 0,0 to 60,0 to 0,10 to 60,10', 'crosses itself'],
    ['Attacker 0,0 to 60,7,5', 'Write it like Attacker 0,0 to 60,10'],
    ['Defender 0,0 to 9,9 radius 3', 'takes one point'],
    ['Marker 30,22', 'needs a name'],
    ['Marker A 1,1; Marker a 2,2', 'name of another marker'],
    ['Table 6 x 4', 'sides of 20 to 144 inches'],
    ['Table 60 x 44; Table 44 x 30', 'second table'],
    ['Marker A 1,1;'.repeat(31), 'at most 30 lines'],
  ])('refuses %s', (typed, cause) => {
    expect(readDeployment(typed).faults).toEqual([expect.stringContaining(cause)]);
  });

  test('is told in numbers, whatever is typed', () => {
    const word = fc.constantFrom(...CLEAN.split(/(\s)/), 'Defender', '-3,2', ';', '60,44');
    const told = fc.property(fc.array(word, { maxLength: 30 }), (words) => {
      const paragraphs = briefingParagraphs({ ...PACK[0].briefing, drawing: words.join(' ') });
      expect(paragraphs.join()).not.toMatch(/NaN|undefined/);
    });
    fc.assert(told, { seed: 1 });
  });
});
