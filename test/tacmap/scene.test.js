import { colord } from 'colord';
import { COLOURS } from '../../src/league/setup/setup';
import { gapTo } from '../../src/tacmap/geometry';
import { legendOf } from '../../src/tacmap/legend';
import { shortenedAmong, widthOf } from '../../src/tacmap/lettering';
import { lit } from '../../src/tacmap/paint';
import { sceneOf } from '../../src/tacmap/scene';
import { liveryOf } from '../../src/tacmap/symbols';
import { dice } from '../support/random';
import { faction, midSeason, SCATTER_NAMES, typedMap } from './support';

const edgesOf = ({ x, y, width, height }) => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y - height / 2,
  bottom: y + height / 2,
});
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const textsOf = ({ paints }) => paints.flatMap(({ text }) => text ?? []);

/** Whatever covers something else, leaves the picture, or is lettered outside its label. */
function faultsOf(scene) {
  const boxes = [
    ...scene.places.flatMap(({ name, marker, label }) => [
      { what: `the marker of ${name}`, ...edgesOf(marker) },
      ...(label ? [{ what: `the name of ${name}`, ...edgesOf(label) }] : []),
    ]),
    ...scene.tallies.map((box) => ({ what: 'a count', ...edgesOf(box) })),
  ];
  const inside = (it) =>
    it.left >= 0 && it.top >= 0 && it.right <= scene.width && it.bottom <= scene.height;
  const lettered = (text, { left, right, top, bottom }) =>
    scene.paints.some(
      (it) =>
        it.text === text &&
        it.x >= left &&
        it.x + it.width <= right &&
        it.y - 0.9 * it.size >= top &&
        it.y + 0.2 * it.size <= bottom,
    );
  return [
    ...boxes.filter((it) => !inside(it)).map(({ what }) => `${what} is outside`),
    ...boxes.flatMap((a, i) =>
      boxes.slice(0, i).flatMap((b) => (meet(a, b) ? `${a.what} covers ${b.what}` : [])),
    ),
    ...scene.places.flatMap((own) =>
      scene.places
        .filter((it) => own.label && gapTo(own.label, it.at) < gapTo(own.label, own.at))
        .map((it) => `${own.name} sits by ${it.name}`),
    ),
    ...scene.places
      .filter(({ label }) => label && !label.lines.every((text) => lettered(text, edgesOf(label))))
      .map(({ name }) => `${name} is not lettered inside its label`),
  ];
}

describe.each([
  ['printed', undefined],
  ['narrow', 276],
])('on the %s map', (_, pixels) => {
  test('every default Location is named in full, and no label covers anything', () => {
    const scene = sceneOf(midSeason(), { pixels });
    expect(faultsOf(scene)).toEqual([]);
    expect(scene.places).toHaveLength(25);
    for (const { name, label } of scene.places) expect(label.lines.join(' ')).toContain(name);
    expect(textsOf(scene).join(' ')).toContain('Kraków Spire');
  });

  test.each(SCATTER_NAMES)('no label covers anything where typed points are %s', (scatter) => {
    const roll = dice(scatter);
    const counts = [2, 3, pixels ? 300 : roll.int(91, 299), roll.int(4, 30), roll.int(4, 90)];
    for (const count of counts) {
      const state = typedMap(`${scatter} ${count}`, count, scatter);
      const scene = sceneOf(state, { pixels });
      expect([count, faultsOf(scene)]).toEqual([count, []]);
      expect(scene.places.map(({ name }) => name)).toEqual(state.locations.map(({ name }) => name));
      if (!pixels) expect(scene.places.filter(({ label }) => !label)).toEqual([]);
    }
  });

  test('badges stay on their marker, where no label can be', () => {
    const state = { ...midSeason(), attacks: [] };
    const bare = {
      ...state,
      locations: state.locations.map((it) => ({ ...it, supplyCache: false, keyword: null })),
      factions: state.factions.map(({ name, holds }) => faction(name, holds)),
    };
    const plain = new Set(
      sceneOf(bare, { pixels, art: { x: 50, y: 50, width: 100, height: 100 } }).paints.map((it) =>
        JSON.stringify(it),
      ),
    );
    const { paints, places } = sceneOf(state, {
      pixels,
      art: { x: 50, y: 50, width: 100, height: 100 },
    });
    const points = paints.flatMap((it) => (plain.has(JSON.stringify(it)) ? [] : it.rings.flat()));
    const markers = places.map(({ marker }) => edgesOf(marker));
    const isOn = ({ x, y }) =>
      markers.some((it) => meet(it, edgesOf({ x, y, width: 0, height: 0 })));
    expect(points.length).toBeGreaterThan(0);
    expect(points.filter((it) => !isOn(it))).toEqual([]);
  });

  test('orders and conquests move no marker and no name', () => {
    const state = midSeason();
    const factions = state.factions.map(({ name, hive }) => faction(name, [hive]));
    const placed = (it) =>
      sceneOf(it, { pixels }).places.map(({ marker, label }) => [marker, label]);
    expect(placed({ ...state, factions, attacks: [] })).toEqual(placed(state));
  });

  test('the legend names every faction, marker and keyword, inside the picture', () => {
    const marks = ['Hive City', 'Supply Cache', 'FOB', 'Comms Tower', 'Stronghold', 'Attack'];
    expect(textsOf(sceneOf(midSeason(), { pixels, legend: true }))).toEqual(
      expect.arrayContaining([...marks, 'Xenos', 'Cut off from supply', 'Eternal Swamp']),
    );
    expect(textsOf(legendOf(midSeason()))).toEqual(expect.arrayContaining(marks));
    const crowded = { ...typedMap(1, 40, 'even'), title: 'The long war '.repeat(5) };
    crowded.locations = crowded.locations.map((it, i) => ({ ...it, keyword: `Storm ${i}` }));
    const { paints, width, height } = sceneOf(crowded, { pixels, legend: true });
    expect(paints.filter((it) => it.x + it.width > width || it.y > height - 4)).toEqual([]);
  });
});

test('in the sidebar, default markers are a fingertip apart and names are at least 9 pixels high', () => {
  const { width, places, paints } = sceneOf(midSeason(), { pixels: 276 });
  const gaps = places.flatMap((a, i) =>
    places.slice(0, i).map((b) => Math.hypot(a.at.x - b.at.x, a.at.y - b.at.y)),
  );
  expect((Math.min(...gaps) * 276) / width).toBeGreaterThanOrEqual(30);
  expect((paints.find(({ text }) => text === 'Mines').size * 276) / width).toBeGreaterThanOrEqual(
    9,
  );
});

test('on a crowded map some names wait for the zoom, which brings them all', () => {
  const state = typedMap('crowded', 120, 'even');
  const waiting = (pixels) =>
    sceneOf(state, { pixels }).places.filter(({ label }) => !label).length;
  expect(waiting(276)).toBeGreaterThan(10);
  expect(waiting(8 * 276)).toBe(0);
});

test('the legend sets a long title smaller, and whole', () => {
  const title = 'The Second War for the Cinder Isles of Vraks Minor';
  expect(textsOf(sceneOf({ ...midSeason(), title }, { legend: true })).join(' ')).toContain(title);
});

test('two attacks along one link are one arrow with a 2', () => {
  const attack = { faction: 'Imperium', from: 'Bay', target: 'Sump' };
  const scene = sceneOf({ ...midSeason(), attacks: [attack, attack] });
  expect(textsOf(scene).filter((text) => /^\d+$/.test(text))).toEqual(['2']);
  expect(scene.description).toMatch('Imperium attacks Sump from Bay, 2 times.');
});

test("no name hides an arrow's head", () => {
  const attacks = [{ faction: 'Chaos', from: 'Water Plant', target: 'Mines' }];
  const [calm, { paints, places }] = [[], attacks].map((it) =>
    sceneOf({ ...midSeason(), attacks: it }, { pixels: 680 }),
  );
  const outline = paints.find((it, i) => JSON.stringify(it) !== JSON.stringify(calm.paints[i]));
  const { label } = places.find(({ name }) => name === 'Mines');
  expect(Math.min(...outline.rings[0].map(({ y }) => y))).toBeGreaterThan(label.y);
});

test('six factions have six shapes and six colours, whatever their order', () => {
  const state = typedMap(1, 30, 'even');
  const liveriesIn = (it) => state.factions.map(({ name }) => liveryOf(it, name));
  const liveries = liveriesIn(state);
  expect(new Set(liveries.flatMap(({ shape, colour }) => [shape, colour])).size).toBe(12);
  expect(liveriesIn({ ...state, factions: [...state.factions].reverse() })).toEqual(liveries);
});

test('before the start a faction may hold nothing', () => {
  const scene = sceneOf({ ...midSeason(), factions: [faction('Xenos', [])], attacks: [] });
  expect(scene.description).toBe('TacMap of 25 Locations. Xenos holds 0.');
  expect(faultsOf(scene)).toEqual([]);
});

test.each([
  ['#000000', '#808080'],
  ['#808080', '#ffffff'],
  ['#006400', '#00ff00'],
])('a faction in %s is plainly darker than one in %s', (dark, light) => {
  expect(colord(lit(light)).brightness() - colord(lit(dark)).brightness()).toBeGreaterThan(0.2);
});

test.each([
  [['Sons of the Northern Spire Eternal', 'Sons of the Southern Spire Eternal', 'Xenos']],
  [
    [
      'Hive Fleet 1 of the Deep Void',
      'Hive Fleet 2 of the Deep Void',
      'Hive Fleet 2 of a Deep Void',
    ],
  ],
  [['WWWWWWWWWWaWWWWWWWWWW', 'WWWWWWWWWWbWWWWWWWWWW', 'WWWWWWWWWWWWWWWWWWWWW']],
])('each of %j gets a label of its own', (names) => {
  for (const ems of [4.6, 9]) {
    const labels = names.map((it) => shortenedAmong(it, names, ems));
    expect(new Set(labels).size).toBe(names.length);
    expect(Math.max(...labels.map(widthOf))).toBeLessThanOrEqual(ems);
  }
});

test('a black or grey faction is drawn in a colour that no other has, so that it cannot pass for neutral', () => {
  const banners = ['#101010', COLOURS[0], '#808080', '#ffffff'].map((colour, at) => ({
    faction: `F${at}`,
    colour,
  }));
  const drawn = banners.map(({ faction }) => liveryOf({ factions: [], banners }, faction).colour);
  expect(drawn).toEqual([COLOURS[1], COLOURS[0], COLOURS[2], '#ffffff']);
});
