import { inflateSync } from 'node:zlib';
import { colord } from 'colord';
import { COLOURS, defaultSetup } from '../../src/league/setup/setup';
import { TERRAINS } from '../../src/league/setup/terrain';
import { boardOf } from '../../src/rules/board';
import { generateMap } from '../../src/strategy/generate-map';
import { between } from '../../src/tacmap/geometry';
import { groundOf } from '../../src/tacmap/ground';
import { dice } from '../support/random';

export function faction(name, holds, built = {}) {
  const bare = { fobs: [], towers: [], strongholds: [], rp: 0, dp: 0, intelLeader: false };
  return { name, hive: holds[0] ?? '', holds, ...bare, ...built };
}

const banner = (name, hiveName, index) => ({
  faction: name,
  hiveName,
  spiremaster: '',
  colour: COLOURS[index],
});

/** The default map with every marker on it. Imperium's Mines is cut off. */
export function midSeason() {
  const list = (text) => text.split(', ');
  const attack = (name, from, target) => ({ faction: name, from, target });
  return {
    title: 'Hive War',
    locations: defaultSetup().locations,
    banners: [
      banner('Imperium', 'Hive Sécundus', 0),
      banner('Xenos', 'Kraków Spire', 1),
      banner('Chaos', 'Улей Скорби', 2),
    ],
    factions: [
      faction(
        'Imperium',
        list('The Crown, Bay, Ore Fields, Frozen Lake, Landbridge, Road, Ash Wastes, Mines'),
        { fobs: ['Road', 'Ore Fields'], towers: ['Ore Fields'], strongholds: ['Ore Fields'] },
      ),
      faction('Xenos', list('Deadlands, Isle, Hills, Coast, Ridge, Cave, Black Shore'), {
        fobs: ['Cave'],
        towers: ['Ridge'],
      }),
      faction('Chaos', list('Riverlands, Delta, River, Cliffs, High Plains, Overlook, Sump'), {
        strongholds: ['Sump'],
      }),
    ],
    attacks: [
      attack('Imperium', 'Ash Wastes', 'Ridge'),
      attack('Imperium', 'Ash Wastes', 'The Scar'),
      attack('Imperium', 'Bay', 'Sump'),
      attack('Imperium', 'Bay', 'Sump'),
      attack('Xenos', 'Ridge', 'Ash Wastes'),
      attack('Xenos', 'Cave', 'Mines'),
      attack('Xenos', 'Coast', 'Water Plant'),
      attack('Chaos', 'High Plains', 'Mines'),
      attack('Chaos', 'Overlook', 'Slag Heaps'),
    ],
  };
}

const WORDS = ['Ash', 'Łódź', 'Ωμέγα', 'Шахта', 'Đồng Hới', 'Gate', 'Manufactorum', '巢都', 'Þing'];

const SCATTERS = {
  even: (roll) => [roll.int(0, 100), roll.int(0, 100)],
  tiny: (roll) => [roll.int(0, 100) * 1e-9, roll.int(0, 100) * 1e-9],
  vast: (roll) => [roll.int(-100, 100) * 1e306, roll.int(-100, 100) * 1e306],
  heaped: (roll) => [roll.int(0, 1), roll.int(0, 1)],
  point: () => [7, 7],
  line: (roll, i) => [i, 0],
  outlier: (roll, i) => (i === 0 ? [1e6, -1e6] : [roll.int(0, 9), roll.int(0, 9)]),
};
export const SCATTER_NAMES = Object.keys(SCATTERS);

/** A war on a typed map, with up to six factions. */
export function typedMap(seed, count, scatter) {
  const roll = dice(seed);
  const wordy = roll.chance(0.5);
  const nameOf = (i) => {
    if (wordy && roll.chance(0.05)) return `${'W'.repeat(56)}${i}`;
    const words = Array.from({ length: wordy ? roll.int(1, 4) : 1 }, () => roll.pick(WORDS));
    return `${words.join(' ')} ${i}`;
  };
  const typed = [];
  for (let i = 0; i < count; i++) {
    const [x, y] = SCATTERS[scatter](roll, i);
    const apart = (it) => Math.hypot(it.x / 4 - x / 4, it.y / 4 - y / 4);
    const nearest = [...typed].sort((a, b) => apart(a) - apart(b)).slice(0, 2);
    typed.push({
      name: nameOf(i),
      home: null,
      hiveCity: false,
      supplyCache: roll.chance(0.3),
      keyword: roll.pick([null, null, 'Eternal Swamp', 'Acid Rain']),
      x,
      y,
      links: nearest.map(({ name }) => name),
    });
  }
  const board = boardOf(typed);
  const holdings = typed.slice(0, 6).map(({ name }) => [name]);
  for (const { name, links } of typed.slice(6)) {
    const neighbour = holdings.find((holds) => holds.includes(links[0]));
    if (roll.chance(0.9)) (neighbour ?? roll.pick(holdings)).push(name);
  }
  const factions = holdings.map((holds, i) => {
    const some = () => holds.filter(() => roll.chance(0.15));
    return faction(nameOf(i), holds, { fobs: some(), towers: some(), strongholds: some() });
  });
  return {
    title: nameOf(0),
    locations: [...board.values()],
    banners: factions.map(({ name }, i) => banner(name, roll.chance(0.7) ? nameOf(i) : '', i)),
    factions,
    attacks: factions.flatMap(({ name, holds }) =>
      Array.from({ length: Math.min(5, holds.length) }, () => {
        const from = roll.pick(holds);
        return { faction: name, from, target: roll.pick(board.get(from).links) };
      }),
    ),
  };
}

export const OWN_COLOURS = ['#ffff00', '#0000ff', '#4b0082', '#ffb6c1', '#00ced1', '#5c3a1e'];

/** Art in stripes of black, white and the brightest hues. */
export const RAINBOW = {
  box: { x: 50, y: 50, width: 400, height: 400 },
  width: 320,
  height: 1,
  bytes: Uint8Array.from([
    ...Array.from({ length: 480 }, (_, at) => 255 * (((at / 3) >> (at % 3)) & 1)),
    ...Array.from({ length: 320 }, (_, x) => x % 8),
  ]),
};

/** Each of six factions, and nobody, holds each terrain. Some of it is cut off. */
export function sixSides(colours = COLOURS) {
  const locations = generateMap({ factions: 6, size: 60, seed: 1, keywords: [] }).map((it, i) => ({
    ...it,
    terrain: TERRAINS[i % TERRAINS.length],
  }));
  const factions = colours.map((_, side) =>
    faction(
      `Side ${side}`,
      locations.slice(8 * side, 8 * side + 8).map(({ name }) => name),
    ),
  );
  const banners = factions.map(({ name }, i) => ({ ...banner(name, '', i), colour: colours[i] }));
  return { title: 'Six', locations, banners, factions, attacks: [] };
}

/** Reads a PNG that has a palette, or red, green and blue, by Node's zlib. */
function pixelsOf(file) {
  const [png, chunks] = [Buffer.from(file), {}];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at))
    (chunks[png.toString('latin1', at + 4, at + 8)] ??= []).push(
      png.subarray(at + 8, at + 8 + png.readUInt32BE(at)),
    );
  const rows = inflateSync(Buffer.concat(chunks.IDAT));
  const depth = { 3: 1, 2: 3, 6: 4 }[png[25]];
  const stride = png.readUInt32BE(16) * depth + 1;
  rows.forEach((_, at) => {
    const column = at % stride;
    if (column === 0) return;
    const [left, corner] = [at, at - stride].map((it) => (column > depth && rows[it - depth]) || 0);
    const up = rows[at - stride] ?? 0;
    const off = (it) => Math.abs(left + up - corner - it);
    const paeth = [left, up, corner].reduce((a, b) => (off(b) < off(a) ? b : a));
    rows[at] += [0, left, up, (left + up) >> 1, paeth][rows[at - column]];
  });
  return ({ x, y }) => {
    const at = Math.floor(y) * stride + 1 + Math.floor(x) * depth;
    const [r, g, b] = chunks.PLTE?.[0].subarray(3 * rows[at]) ?? rows.subarray(at);
    return colord({ r, g, b });
  };
}

/** The territories in which under half of the pixels, names and markers included, are within 20 degrees of the holder's hue, or grey if neutral. */
export function hueFaults({ locations, factions, banners }, png) {
  const pixelAt = pixelsOf(png);
  return groundOf(locations).territories.flatMap(({ at, outline }, index) => {
    const { name, terrain } = locations[index];
    const colour = banners[factions.findIndex(({ holds }) => holds.includes(name))]?.colour;
    const pixels = outline.flatMap((it) =>
      [0.4, 0.55, 0.7, 0.8, 0.9].map((share) => pixelAt(between(at, it, share))),
    );
    const right = pixels.filter((it) => {
      const { h, s } = it.toHsv();
      return colour
        ? s > 10 && Math.abs(((h - colord(colour).hue() + 540) % 360) - 180) <= 20
        : s < 12;
    });
    return right.length > pixels.length / 2
      ? []
      : `${name}, ${terrain}, ${colour}: ${right.length} of ${pixels.length}`;
  });
}
