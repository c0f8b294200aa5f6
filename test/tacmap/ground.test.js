import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { polygonContains } from 'd3-polygon';
import { map } from '../../src/cli/map';
import { defaultLocations } from '../../src/league/setup/default-map';
import { terrainOf } from '../../src/league/setup/terrain';
import { boardOf } from '../../src/rules/board';
import { generateMap } from '../../src/strategy/generate-map';
import { groundOf } from '../../src/tacmap/ground';
import { folderOf, hiveWar, sampleFiles } from '../cli/support';
import { dice } from '../support/random';
import { SCATTER_NAMES, typedMap } from './support';

const edgesOf = (ring) => ring.map((from, i) => [from, ring[(i + 1) % ring.length]]);

function toEdge([x, y], [[ax, ay], [bx, by]]) {
  const share = Math.max(
    0,
    Math.min(
      1,
      ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2) || 0,
    ),
  );
  return Math.hypot(x - ax - share * (bx - ax), y - ay - share * (by - ay));
}

/** By the definition in docs/commands.md, from the outlines alone. */
function faultsOf(locations, { width, height, territories, routes }) {
  const pitch = Math.sqrt((width * height) / locations.length);
  const shapes = territories.map((it) => {
    const [xs, ys] = [0, 1].map((axis) => it.outline.map((point) => point[axis]));
    return {
      ...it,
      edges: edgesOf(it.outline),
      box: [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)],
    };
  });
  const near = ([x, y], [left, top, right, bottom]) =>
    x > left - pitch / 60 &&
    x < right + pitch / 60 &&
    y > top - pitch / 60 &&
    y < bottom + pitch / 60;
  const beside = (a, b) =>
    a.edges.reduce((sum, [from, to]) => {
      const middle = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
      const close =
        near(middle, b.box) && b.edges.some((edge) => toEdge(middle, edge) < pitch / 60);
      return close ? sum + Math.hypot(to[0] - from[0], to[1] - from[1]) : sum;
    }, 0);
  const apart = ({ box: a }, { box: b }) =>
    a[0] > b[2] + pitch || b[0] > a[2] + pitch || a[1] > b[3] + pitch || b[1] > a[3] + pitch;
  const routed = new Set(routes.map((ends) => [...ends].sort().join()));
  return shapes.flatMap((a, i) => [
    ...(polygonContains(a.outline, a.marker) ? [] : [`${a.location} is off its ground`]),
    ...(a.box[0] >= 0 && a.box[1] >= 0 && a.box[2] <= width && a.box[3] <= height
      ? []
      : [`${a.location} leaves the frame`]),
    ...shapes.slice(0, i).flatMap((b) => {
      const linked = locations[i].links.includes(b.location);
      const length = apart(a, b) ? 0 : beside(a, b);
      const touch = length > pitch / 12;
      const route = routed.has([a.location, b.location].sort().join());
      const sound = linked ? touch !== route : length === 0 && !route;
      return sound
        ? []
        : `${a.location} and ${b.location}: ${JSON.stringify({ linked, touch, route })}`;
    }),
  ]);
}

function shapesOf(locations, seed) {
  const { frame, territories, routes } = groundOf(locations, seed);
  return {
    ...frame,
    territories: territories.map(({ at, outline }, i) => ({
      location: locations[i].name,
      marker: [at.x, at.y],
      outline: outline.map(({ x, y }) => [x, y]),
    })),
    routes: routes.map((ends) => ends.map((i) => locations[i].name)),
  };
}

const ROUNDS = Number(process.env.MAPS ?? 1);

test.each(SCATTER_NAMES)(
  'only linked territories touch, and every other link is a route, where typed points are %s',
  (scatter) => {
    const roll = dice(scatter);
    for (let round = 0; round < ROUNDS; round++) {
      for (const count of [
        2,
        3,
        roll.int(4, 12),
        roll.int(13, 60),
        ...(scatter === 'even' || round > 0 ? [300] : []),
      ]) {
        const { locations } = typedMap(`${scatter} ${count} ${round}`, count, scatter);
        const tangled = locations.map((it) =>
          roll.chance(0.2)
            ? {
                ...it,
                links: [...it.links, roll.pick(locations.filter((other) => other !== it)).name],
              }
            : it,
        );
        const linked = [...boardOf(tangled).values()];
        expect([count, faultsOf(linked, shapesOf(linked, round))]).toEqual([count, []]);
      }
    }
  },
);

test.each([
  [2, 12],
  [3, 25],
  [6, 120],
])(
  'so it is on a generated map for %i factions, of %i, where nearly every link is a border',
  (factions, size) => {
    for (let seed = 0; seed < ROUNDS; seed++) {
      const locations = generateMap({ factions, size, seed, keywords: [] });
      const shapes = shapesOf(locations, seed);
      expect(faultsOf(locations, shapes)).toEqual([]);
      expect(shapes.routes.length).toBeLessThan(locations.flatMap(({ links }) => links).length / 8);
    }
  },
);

test('a map keeps its proportions, and its ground outlasts a rename but not another seed', () => {
  const wide = defaultLocations().map((it) => ({ ...it, x: 1.6 * it.x }));
  const [crown, bay] = groundOf(wide).territories.map(({ at }) => at);
  expect((crown.x - bay.x) / (crown.y - bay.y)).toBeCloseTo((1.6 * 20) / -13);
  const outlines = (locations, seed) => groundOf(locations, seed).territories;
  const renamed = JSON.parse(JSON.stringify(wide).replaceAll('Sump', 'Abyss'));
  expect(outlines(renamed, 1)).toEqual(outlines(wide, 1));
  expect(outlines(wide, 2)).not.toEqual(outlines(wide, 1));
});

test.each([
  ['all on one spot', () => ({ x: 7, y: 7 }), 8],
  ['on one spot, one in four', (_, i) => i % 4 === 1 && { x: 0, y: 0 }, 2],
  ['in two groups far apart', ({ x }) => x > 50 && { x: x + 2000 }, 10],
  ['in a heap, but for one', ({ name }) => name === 'Isle' && { x: 1e6 }, 5],
])('Locations that are %s still border nearly all that they are linked to', (_, move, most) => {
  const typed = defaultLocations().map((it, i) => ({ ...it, ...move(it, i) }));
  expect(groundOf(typed).routes.length).toBeLessThanOrEqual(most);
});

test('terrain follows its column, then the keyword, then the name', () => {
  const place = { name: 'Ash Wastes', keyword: 'Freezing Winds', terrain: 'Forest' };
  const less = [
    {},
    { terrain: undefined },
    { terrain: undefined, keyword: 'Acid Rain' },
    { terrain: undefined, keyword: null, name: 'Zed' },
  ];
  expect(less.map((it) => terrainOf({ ...place, ...it }))).toEqual([
    'Forest',
    'Ice',
    'Ash',
    'Plains',
  ]);
});

describe('hive-war map', () => {
  test('gives the default ground, on which every link is a border', async () => {
    const { json } = await map.run([], { json: true });
    expect([faultsOf(defaultLocations(), json), json.routes]).toEqual([[], []]);
  });

  test("draws a season's poster", () => {
    const out = join(folderOf({}), 'poster.svg');
    expect(hiveWar('map', folderOf(sampleFiles(0)), '--out', out).status).toBe(0);
    expect(readFileSync(out, 'utf8')).toMatch(/^<svg[^]*>Imperium<[^]*>HIVE WAR</);
  });

  test('names what is wrong with a file, or with the usage', async () => {
    const file = join(
      folderOf({
        'a.csv': 'Location,Home,Hive City,Supply Cache,Links,Terrain\nA,,,,B,Cheese\nB,,,,,\n',
      }),
      'a.csv',
    );
    await expect(map.run([file], { json: true })).rejects.toHaveProperty('problems', [
      { where: `${file}, row 2`, cause: expect.stringMatching('"Cheese" is not a terrain') },
    ]);
    await expect(map.run([], { out: 'map.pdf' })).rejects.toThrow('.svg or .png');
  });
});
