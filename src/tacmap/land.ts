// All that never changes hands: the sea, the terrain, and what lies between Locations that have no link.

import { terrainOf } from '../league/setup/terrain';
import { pick, seeded, type Random } from '../strategy/random';
import {
  along,
  between,
  disc,
  distance,
  hole,
  moved,
  nearest,
  paced,
  polygon,
  rectangle,
  stroked,
  type Point,
  type Ring,
} from './geometry';
import type { Ground, Territory } from './ground';
import type { Site } from './map-state';
import { BLACK, fill, NIGHT, PARCHMENT, WHITE, type Paint } from './paint';
import { type Livery } from './symbols';
import { LOOKS, PEAK, type Sketch } from './terrain';

/** A Location as it is drawn. */
export interface Province extends Site, Territory {
  readonly livery: Livery | undefined;
}

/** From the deep to the shore, each with its distance from the land in pitches. */
const SHALLOWS = [
  ['#102431', 0.19],
  ['#203a48', 0.06],
] as const;

/** The outline, moved away from its marker; or towards it, by less than nothing. */
export function grown({ at }: Territory, outline: Ring, by: number): Ring {
  return outline.map((it) => along(it, at, Math.min(-by, 0.6 * distance(it, at))));
}

const coarse = (ring: Ring): Ring => ring.filter((_, index) => index % 3 === 0);

const placed = (sketch: Sketch, part: 0 | 1, at: Point, radius: number): Ring[] =>
  sketch[part].map((ring) => moved(ring, at, radius / 10));

/** Mountains and chasms. Any other gap is a channel of the sea. */
function barriers(ground: Ground, random: Random): { under: Paint[]; over: Paint[] } {
  const { pitch } = ground;
  const [rock, embers, peaks]: [Ring[], Ring[], Point[]] = [[], [], []];
  for (const inland of ground.barriers.filter((it) => it.length > 2)) {
    const sort = ground.noise(inland[inland.length >> 1] ?? ground.frame, 2.3);
    if (Math.abs(sort) < 0.12) continue;
    rock.push(stroked(inland, 0.24 * pitch));
    const jagged = (share: number): number => 0.05 * pitch * random() * Math.sin(Math.PI * share);
    if (sort < -0.45) embers.push(stroked(inland, jagged));
    else peaks.push(...paced(inland, 0.09 * pitch).map(([at]) => at));
  }
  return {
    under: [fill(rock, '#1d1c20'), fill(embers, '#c9793a')],
    over: peaks
      .sort((a, b) => a.y - b.y)
      .flatMap((at) => {
        const radius = pitch * (0.065 + 0.03 * random());
        return [
          fill(placed(PEAK, 0, at, radius), '#24232a'),
          fill(placed(PEAK, 1, at, radius), '#8d8a8c'),
        ];
      }),
  };
}

/** In the corner that has most room. */
function compass({ frame }: Ground, shore: Ring): Paint[] {
  const radius = 0.05 * Math.min(frame.width, frame.height);
  const inset = 2 * radius + 40;
  const [corner] = rectangle({ ...frame, width: frame.width - inset, height: frame.height - inset })
    .map((at) => ({ at, room: distance(at, nearest(shore, at)) }))
    .sort((a, b) => b.room - a.room);
  if (!corner || corner.room < 1.2 * radius) return [];
  const { at } = corner;
  const star = polygon(at, 16, [radius, 0.2 * radius, 0.55 * radius, 0.2 * radius]);
  const facets = star.flatMap((tip, i) => (i % 2 === 0 ? [[at, tip, star[i + 1] ?? tip]] : []));
  return [
    fill([disc(at, 0.74 * radius), hole(disc(at, 0.71 * radius)), star], PARCHMENT, 0.4),
    fill(facets, PARCHMENT, 0.75),
  ];
}

/** A ruled edge, as a printed chart has. */
export function neatline({ frame }: Ground): Paint[] {
  const inset = (by: number): Ring =>
    rectangle({ ...frame, width: frame.width - 2 * by, height: frame.height - 2 * by });
  return [
    fill([inset(0), hole(inset(8))], NIGHT),
    fill([inset(4), hole(inset(6))], PARCHMENT, 0.5),
  ];
}

export interface Land {
  /** Under the territories' own colours. */
  readonly sea: readonly Paint[];
  readonly terrain: readonly Paint[];
  /** Over the borders. */
  readonly heights: readonly Paint[];
}

export function landOf(ground: Ground, provinces: readonly Province[], seed: number): Land {
  const { territories, pitch, frame } = ground;
  const random = seeded(seed, 1);
  const count = Math.min(16, Math.floor(pitch / 14));
  // They wind out from the marker to the shore, as a sunflower's seeds do.
  const drawn = provinces.flatMap((province) => {
    const [{ at, outline }, turn] = [province, random()];
    const { sketches } = LOOKS[terrainOf(province)];
    return Array.from({ length: count }, (_, step) => {
      const shore = outline[Math.floor(((turn + 0.618 * step) % 1) * outline.length)] ?? at;
      const spot = between(at, shore, 0.8 * Math.sqrt((step + 3) / (count + 2)));
      const radius = Math.min(13, 0.12 * pitch, 0.7 * distance(spot, shore));
      return { sketch: pick(sketches, random), spot, radius };
    });
  });
  const texture = (part: 0 | 1): Ring[] =>
    drawn.flatMap(({ sketch, spot, radius }) => placed(sketch, part, spot, radius));
  const { under, over } = barriers(ground, random);
  const onChart = ({ x, y }: Point): Point => ({
    x: Math.max(0, Math.min(frame.width, x)),
    y: Math.max(0, Math.min(frame.height, y)),
  });
  const shallows = SHALLOWS.map(([colour, out]) =>
    fill(
      territories.map((it) =>
        grown(it, coarse(it.outline), out * Math.min(pitch, 200)).map(onChart),
      ),
      colour,
    ),
  );
  const shore = territories.flatMap(({ outline }) => coarse(outline));
  return {
    sea: [...shallows, ...compass(ground, shore), ...under],
    terrain: [fill(texture(0), BLACK, 0.36), fill(texture(1), WHITE, 0.3)],
    heights: over,
  };
}
