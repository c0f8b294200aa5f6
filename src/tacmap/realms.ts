// Who holds the land: its tint, its borders, the front lines, and the ways between Locations.

import { terrainOf } from '../league/setup/terrain';
import {
  along,
  between,
  nearest,
  distance,
  hole,
  line,
  paced,
  polygon,
  stroked,
  type Point,
  type Ring,
} from './geometry';
import type { Ground, Shore } from './ground';
import { grown, type Province } from './land';
import { AMBER, BLACK, CHALK, fill, greyed, lit, NIGHT, PARCHMENT, type Paint } from './paint';
import { LOOKS } from './terrain';

const UNCLAIMED = '#787775';

/** The stretches of an outline that pass the test. One that goes all round ends where it began. */
function stretches(outline: readonly Shore[], test: (shore: Shore) => boolean): Point[][] {
  const start = outline.findIndex((it) => !test(it)) + 1;
  const round = [...outline.slice(start), ...outline.slice(0, start)];
  const runs: Point[][] = [[]];
  for (const shore of round) {
    runs[runs.length - 1]?.push(shore);
    if (!test(shore)) runs.push([]);
  }
  return start > 0 ? runs.filter((it) => it.length > 1) : [[...round, ...round.slice(0, 1)]];
}

/** The hue is the holder's alone. Terrain, or a club's own art, gives only light and shade. */
export function washes(provinces: readonly Province[], overArt: boolean): Paint[] {
  return provinces.map((it) => {
    const colour = it.livery?.colour ?? UNCLAIMED;
    return overArt
      ? { ...fill([it.outline], colour, it.holder ? 0.5 : 0.25), drains: true }
      : fill([it.outline], greyed(colour, LOOKS[terrainOf(it)].grey, 0.2));
  });
}

/** The territories that a step would move are ringed, and the rest are dimmed. */
export function spotlight(
  provinces: readonly Province[],
  names: readonly string[],
  pen: number,
): Paint[] {
  const lighted = provinces.filter(({ name }) => names.includes(name));
  const rest = provinces.filter((it) => !lighted.includes(it)).map(({ outline }) => outline);
  const rims = lighted.flatMap((it) => [it.outline, hole(grown(it, it.outline, -4 * pen))]);
  return lighted.length > 0 ? [fill(rest, BLACK, 0.4), fill(rims, AMBER)] : [];
}

/** Slanting lines that end at the outline. */
function hatching(outline: Ring, step: number): Ring[] {
  const slant = ({ x, y }: Point): number => (x + y) / step;
  const crossings = new Map<number, Point[]>();
  outline.forEach((from, i) => {
    const to = outline[(i + 1) % outline.length] ?? from;
    const [a, b] = [slant(from), slant(to)];
    for (let n = Math.floor(Math.min(a, b)) + 1; n <= Math.max(a, b); n++)
      crossings.set(n, [...(crossings.get(n) ?? []), between(from, to, (n - a) / (b - a))]);
  });
  return [...crossings.values()].flatMap((all) =>
    all
      .sort((a, b) => a.x - b.x)
      .flatMap((from, i) => (i % 2 === 0 ? [line(from, all[i + 1] ?? from, step / 3)] : [])),
  );
}

/** `pen` is the width of a plain line. */
export function borders(provinces: readonly Province[], pitch: number, pen: number): Paint[] {
  const holderBeyond = ({ beyond }: Shore): Province['holder'] => provinces[beyond ?? -1]?.holder;
  const width = Math.max(2.4 * pen, 0.03 * Math.min(pitch, 200));
  const [rims, seams, fronts]: [Paint[], Ring[], Ring[]] = [[], [], []];
  provinces.forEach((own, index) => {
    const { outline, holder, livery } = own;
    // Each border is drawn from one side.
    const shared = (it: Shore): boolean => (it.beyond ?? -1) > index;
    const foreign = (it: Shore): boolean => holderBeyond(it) !== holder;
    seams.push(...stretches(outline, shared).map((it) => stroked(it, 1.1 * pen)));
    if (!livery) return;
    fronts.push(...stretches(outline, (it) => shared(it) && foreign(it) && !!holderBeyond(it)));
    const band = stretches(outline, foreign).map((it) => [...it, ...hole(grown(own, it, -width))]);
    if (own.cutOff) rims.push(fill(hatching(outline, 9 * pen), greyed(livery.colour, 0, 0.55)));
    else rims.push(fill(band, lit(livery.colour)));
  });
  return [...rims, fill(seams, BLACK, 0.6), ...frontLine(fronts, pen)];
}

export function frontLine(fronts: readonly (readonly Point[])[], pen: number): Paint[] {
  const teeth = fronts.flatMap((front) =>
    paced(front, 6 * pen).map(([at, ahead], i) => {
      const side = i % 2 ? pen : -pen;
      return [
        along(at, ahead, 2.4 * side),
        along(at, ahead, 0, 4.4 * side),
        along(at, ahead, -2.4 * side),
      ];
    }),
  );
  const spine = (width: number): Ring[] => fronts.map((it) => stroked(it, width * pen));
  return [fill(spine(4.4), NIGHT), fill(teeth, CHALK), fill(spine(1.5), CHALK)];
}

export const bridge = (from: Point, to: Point, pen: number): Paint[] => [
  fill([line(from, to, 6.4 * pen)], NIGHT),
  fill([line(from, to, 3.6 * pen)], PARCHMENT),
];

export function lane(path: readonly Point[], pen: number): Paint[] {
  const dashes = (width: number, length: number): Ring[] =>
    paced(path, 7 * pen).map(([at, ahead]) =>
      line(along(at, ahead, -length), along(at, ahead, length), width),
    );
  return [
    fill(dashes(3.6 * pen, 2.9 * pen), NIGHT, 0.8),
    fill(dashes(1.8 * pen, 2.1 * pen), PARCHMENT),
  ];
}

/** A bridge where two shores are close, and otherwise a lane from marker to marker. */
function route(
  a: Province,
  b: Province,
  all: readonly Province[],
  pitch: number,
  pen: number,
): Paint[] {
  const middle = between(a.at, b.at);
  const to = nearest(b.outline, nearest(a.outline, middle));
  const from = nearest(a.outline, to);
  const span = between(from, to);
  const inTheWay = (it: Province): boolean =>
    it !== a &&
    it !== b &&
    distance(it.at, span) < 1.5 * pitch &&
    distance(nearest(it.outline, span), span) < 0.4 * distance(from, to);
  if (distance(from, to) < 0.3 * pitch && !all.some(inTheWay))
    return bridge(along(from, to, -4 * pen), along(to, from, -4 * pen), pen);
  // It bends, so that it does not seem to call at a marker on the way.
  const bend = along(middle, b.at, 0, 0.16 * distance(a.at, b.at));
  return lane(
    Array.from({ length: 17 }, (_, i) =>
      between(between(a.at, bend, i / 16), between(bend, b.at, i / 16), i / 16),
    ),
    pen,
  );
}

/** A track over each border, and a bridge or a lane for every other link. */
export function ways(
  { routes, pitch }: Ground,
  provinces: readonly Province[],
  pen: number,
): Paint[] {
  const tracks = provinces.flatMap(({ at, outline }) =>
    [...new Set(outline.map(({ beyond }) => beyond))].flatMap((other) => {
      const far = provinces[other ?? -1]?.at;
      const border = outline.filter(({ beyond }) => beyond === other);
      return far ? paced([at, nearest(border, between(at, far))], 6 * pen) : [];
    }),
  );
  return [
    fill(
      tracks.map(([dot]) => polygon(dot, 4, [1.1 * pen])),
      BLACK,
      0.4,
    ),
    ...routes.flatMap(([i, j]) => {
      const [a, b] = [provinces[i], provinces[j]];
      return a && b ? route(a, b, provinces, pitch, pen) : [];
    }),
  ];
}
