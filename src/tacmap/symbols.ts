import { COLOURS } from '../league/setup/setup';
import { type GroundRule } from '../league/stories/moments';
import {
  along,
  disc,
  distance,
  moved,
  polygon,
  ringOf,
  stroked,
  type Point,
  type Ring,
} from './geometry';
import { words } from './lettering';
import type { MapState } from './map-state';
import { AMBER, CHALK, fill, isGrey, lit, NIGHT, STEEL, type Paint } from './paint';

/** Corners, radii and turn. The radii make the shapes look equally large. */
const SHAPES = {
  circle: [20, [1], 0],
  square: [4, [1.24], 0.5],
  triangle: [3, [1.42], 0],
  diamond: [4, [1.26], 0],
  star: [10, [1.42, 0.8], 0],
  hexagon: [6, [1.12], 0.5],
} as const;
type Shape = keyof typeof SHAPES;
/** In the order in which factions get them. */
export const SHAPE_NAMES = Object.keys(SHAPES) as Shape[];

/** How a holder is told from the others: by colour, and by shape for those who cannot. */
export interface Livery {
  readonly colour: string;
  readonly shape: Shape;
}

export function liveryOf(
  { factions, banners }: Pick<MapState, 'factions' | 'banners'>,
  faction: string,
): Livery {
  // By the order of the banners, which callers do not rearrange as they may the factions.
  const names = [...banners.map((it) => it.faction), ...factions.map((it) => it.name)];
  const index = [...new Set(names)].indexOf(faction);
  // Black or grey land would pass for neutral, so such a faction gets a colour that no other has.
  const free = COLOURS.filter((it) => !banners.some(({ colour }) => colour === it));
  const colours = banners.map(({ colour }) => (isGrey(colour) ? free.shift() : colour));
  return {
    colour: colours[index] ?? COLOURS[index] ?? STEEL,
    shape: SHAPE_NAMES[index] ?? 'circle',
  };
}

export function outlineOf(shape: Shape, at: Point, radius: number): Ring {
  const [corners, radii, turn] = SHAPES[shape];
  const scaled = radii.map((it) => it * radius);
  return polygon(at, corners, scaled, turn);
}

const stroke = (numbers: number[]): Ring => stroked(ringOf(numbers), 2.9);

/** An icon is drawn in a square from -10 to 10. */
const icon = (rings: readonly Ring[], at: Point, radius: number): Ring[] =>
  rings.map((ring) => moved(ring, at, radius / 10));

/** Colour and outline tell them apart where they are too small for the icon to. */
// prettier-ignore
const BADGES = {
  'Supply Cache': [AMBER, 'hexagon', [[0,-10, 8,-5.6, 0,-1.4, -8,-5.6], [-9,-4, -1,0.3, -1,10, -9,5.4], [9,-4, 9,5.4, 1,10, 1,0.3]]],
  FOB: [CHALK, 'circle', [[-8,-10, 10,-3, -3.6,3, -3.6,10, -8,10]]],
  'Comms Tower': ['#6fe9ff', 'circle', [[0,-5, 6.5,10, -6.5,10], [-9,-10, 9,-10, 4,-4, -4,-4]]],
  Stronghold: ['#ff9ecb', 'square', [[-8,-8, -4,-8, -4,-4, -2,-4, -2,-8, 2,-8, 2,-4, 4,-4, 4,-8, 8,-8, 8,8, 2.5,8, 2.5,2, -2.5,2, -2.5,8, -8,8]]],
  'House rule': ['#d9b8ff', 'circle', [[0,-11, 2.5,-2.5, 11,0, 2.5,2.5, 0,11, -2.5,2.5, -11,0, -2.5,-2.5]]],
  Postponed: ['#b8f0a0', 'circle', [[-6.5,-8, 6.5,-8, 0,0], [0,0, 6.5,8, -6.5,8]]],
  Closed: ['#ff8a7a', 'circle', [[-9,-2.8, 9,-2.8, 9,2.8, -9,2.8]]],
} as const;
export type Badge = keyof typeof BADGES;

export const badgeFor = ({ waits, closed }: GroundRule): Badge =>
  waits ? 'Postponed' : closed ? 'Closed' : 'House rule';

/** A dark icon on a bright plate. */
export function badge(name: Badge, at: Point, radius: number): Paint[] {
  const [colour, shape, outlines] = BADGES[name];
  return [
    fill([outlineOf(shape, at, radius * 1.1)], NIGHT),
    fill([outlineOf(shape, at, radius * 0.94)], colour),
    fill(icon(outlines.map(ringOf), at, radius * 0.66), NIGHT),
  ];
}

/** The colour and the strokes of each of the book's keywords. */
// prettier-ignore
const WEATHER = new Map<string, [string, number[][]]>([
  ['freezing winds', ['#a9e2ff', [[0,-10, 0,10], [-8.7,-5, 8.7,5], [-8.7,5, 8.7,-5]]]],
  ['eternal swamp', ['#a5d98a', [-7.5, -1.5, 4.5].map((y) => [-9,y+3, -4.5,y, 0,y+3, 4.5,y, 9,y+3])]],
  ['blistering sandstorm', ['#f2bf85', [[-9,-7, 9,-7], [-6,-2, 8,-2], [-6,3, 3,3], [-2,8, 2,8]]]],
]);

export const keywordsOf = ({ locations }: MapState): string[] => [
  ...new Set(locations.flatMap(({ keyword }) => keyword ?? [])),
];

/** The book's keywords have icons; a league's own are lettered A to Z, then numbered. */
export function keywordMark(keyword: string, all: string[], at: Point, radius: number): Paint[] {
  const [colour = CHALK, strokes] = WEATHER.get(keyword.toLowerCase()) ?? [];
  const ground = fill([disc(at, radius * 1.12)], NIGHT);
  if (strokes) return [ground, fill(icon(strokes.map(stroke), at, radius * 0.85), colour)];
  const index = all.filter((it) => !WEATHER.has(it.toLowerCase())).indexOf(keyword);
  const letter = index < 26 ? String.fromCharCode(65 + index) : String(index + 1);
  return [ground, words(letter, at, (radius * 3.6) / (letter.length + 1), colour)];
}

/** A Location's marker: solid if it is in supply, and hollow and struck through if it is not. A neutral one has no livery. */
export function token(
  livery: Livery | undefined,
  at: Point,
  unit: number,
  cutOff = false,
): Paint[] {
  const { colour, shape } = livery ?? { colour: STEEL, shape: 'circle' };
  const ring = (by: number): Ring => outlineOf(shape, at, ((livery ? 5.8 : 4) + by) * unit);
  const solid = livery && !cutOff;
  const cross = cutOff ? [stroke([-6, -6, 6, 6]), stroke([6, -6, -6, 6])] : [];
  return [
    fill([ring(1.2)], NIGHT),
    fill([ring(0)], solid ? CHALK : lit(colour)),
    fill([ring(solid ? -0.8 : -1.2)], solid ? lit(colour) : NIGHT),
    fill(icon(cross, at, 4.5 * unit), CHALK),
  ];
}

/** A Hive City, which stands behind its marker. */
// prettier-ignore
export function spires(at: Point, colour: string, unit: number): Paint[] {
  const towers = [[-8, 3.2, 14], [8, 3.2, 16], [-4.4, 3.6, 21], [4.4, 3.6, 19], [0, 4.2, 26]] as const;
  return towers.flatMap(([x, half, height]) => {
    const side = (sign: number, grow: number): number[] => [x, -height - 2 * grow, x + sign * (0.35 * half + grow), -0.68 * height, x + sign * (0.7 * half + grow), -0.62 * height, x + sign * (half + grow), 4, x, 4];
    const face = (sign: number, grow = 0): Ring => moved(ringOf(side(sign, grow)), at, unit);
    return [fill([face(-1, 0.6), face(1, 0.6)], NIGHT), fill([face(-1)], CHALK), fill([face(1)], lit(colour))];
  });
}

export function arrow(from: Point, tip: Point, colour: string, unit: number): Paint[] {
  const length = distance(from, tip);
  const head = Math.min(8 * unit, length * 0.7);
  const shape = (grow: number): Ring => {
    const side = (sign: number): Point[] => [
      along(from, tip, -grow, sign * (0.9 * unit + grow)),
      along(from, tip, length - head - grow, sign * (1.7 * unit + grow)),
      along(from, tip, length - head - grow, sign * (4.6 * unit + 2 * grow)),
    ];
    return [...side(-1), along(from, tip, length + 2 * grow), ...side(1).reverse()];
  };
  return [
    fill([shape(1.1 * unit)], NIGHT),
    fill([shape(0.4 * unit)], CHALK),
    fill([shape(0)], lit(colour)),
  ];
}

/** The side, in units, of the square that `tally` fills. */
export const TALLY = 11;

export function tally(count: number, at: Point, colour: string, unit: number): Paint[] {
  return [
    fill([disc(at, (TALLY / 2) * unit)], lit(colour)),
    fill([disc(at, (TALLY / 2 - 1) * unit)], NIGHT),
    words(String(count), at, (count > 9 ? 7 : 8.6) * unit, CHALK),
  ];
}
