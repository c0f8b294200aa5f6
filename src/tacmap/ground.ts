// The land: a territory for each Location, which shares a border only with those that it is linked to.
//
// Each is first a convex cell, held back from all but its linked neighbours. Its free shores are then
// worn inwards, and one smooth warp bends everything together, so no gap closes and no border opens.

import { createNoise2D } from 'simplex-noise';
import type { Plotted } from '../league/setup/lay-out';
import { linksAmong } from '../rules/board';
import { seeded } from '../strategy/random';
import {
  along,
  between,
  distance,
  polygon,
  rectangle,
  type Box,
  type Point,
  type Ring,
} from './geometry';
import { sitingOf, type Siting } from './positions';

const { abs, max, min } = Math;

// All in pitches.
/** How far a territory keeps from the line between it and one that it must not touch. */
const HELD_BACK = 0.058;
/** A shorter border could not be made out, so its link becomes a bridge. */
const LEAST_BORDER = 0.17;
const REACH = { least: 0.62, most: 1.25 };
/** The size and the strength of each layer of the warp. Together they are too gentle to fold the land over. */
const WARP = [
  { size: 1.3, by: 0.062 },
  { size: 0.42, by: 0.022 },
  { size: 0.14, by: 0.0075 },
] as const;
const RIM_SIDES = 14;
/** The finest detail, in pixels. */
const STEP = 5.5;

/** A point of an outline, and the territory beyond the stretch that follows it. */
export interface Shore extends Point {
  readonly beyond: number | null;
}

export interface Territory {
  readonly at: Point;
  readonly outline: readonly Shore[];
}

type Pair = readonly [number, number];

/** Territories are in the order of the Locations. */
export interface Ground extends Omit<Siting, 'points'> {
  readonly territories: readonly Territory[];
  /** The links whose territories do not touch. */
  readonly routes: readonly Pair[];
  /** The middle of what lies between two neighbours that have no link. */
  readonly barriers: readonly Ring[];
  /** From -1 to 1. It changes over about `size` pitches. */
  noise(at: Point, size: number): number;
}

interface Seat extends Point {
  readonly index: number;
  readonly near: Seat[];
  readonly touches: Set<Seat>;
  reach: number;
  cell: Ring;
}

/** The part of a convex outline that is nearer to `own` than to `other`. */
function clipped(cell: Ring, own: Point, other: Point): Ring {
  const { x, y } = between(own, other);
  const past = (at: Point): number => (at.x - x) * (other.x - x) + (at.y - y) * (other.y - y);
  const kept: Point[] = [];
  cell.forEach((from, i) => {
    const to = cell[(i + 1) % cell.length] ?? from;
    if (past(from) <= 0) kept.push(from);
    if (past(from) * past(to) < 0)
      kept.push(between(from, to, past(from) / (past(from) - past(to))));
  });
  return kept;
}

function cellOf(seat: Seat, bounds: Box, heldBack: number): Ring {
  // A cell ends halfway to each other point, so points twice as far off set its reach and its gaps.
  const rim = polygon(seat, RIM_SIDES, [2 * seat.reach], (seat.x + seat.y) % 1);
  const others = seat.near.map((other) =>
    seat.touches.has(other)
      ? other
      : along(other, seat, 2 * min(heldBack, 0.3 * distance(seat, other))),
  );
  return [...others, ...rim].reduce((cell, it) => clipped(cell, seat, it), rectangle(bounds));
}

type Stretch = readonly [Point, Point];

/** The part of the line between two seats that both of their cells reach. */
function borderOf(a: Seat, b: Seat): Stretch | null {
  const middle = between(a, b);
  const offsets = (cell: Ring): number[] =>
    cell
      .filter((it) => abs(distance(it, a) - distance(it, b)) < 1e-4)
      .map((it) => ((it.y - a.y) * (b.x - a.x) - (it.x - a.x) * (b.y - a.y)) / distance(a, b));
  const [ours, theirs] = [offsets(a.cell), offsets(b.cell)];
  const [from, to] = [max(min(...ours), min(...theirs)), min(max(...ours), max(...theirs))];
  return from < to ? [along(middle, b, 0, from), along(middle, b, 0, to)] : null;
}

function toStretch(at: Point, [from, to]: Stretch): number {
  const share =
    ((at.x - from.x) * (to.x - from.x) + (at.y - from.y) * (to.y - from.y)) /
    distance(from, to) ** 2;
  return distance(at, between(from, to, max(0, min(1, share))));
}

/** From `from`, and short of `to`. Both sides of a border get the same points. */
function divided(from: Point, to: Point): Point[] {
  const count = Math.ceil(distance(from, to) / STEP - 1e-6);
  return Array.from({ length: count }, (_, i) => between(from, to, i / count));
}

/** Parts the linked cells whose border is too short, until none is. */
function settle(seats: readonly Seat[], shape: (seat: Seat) => Ring, least: number): void {
  for (let changed = new Set(seats); changed.size > 0;) {
    const reshaped = [...changed];
    for (const seat of reshaped) seat.cell = shape(seat);
    changed = new Set();
    for (const seat of reshaped) {
      const lengths = [...seat.touches].map((other) => {
        const border = borderOf(seat, other);
        return { other, length: border ? distance(...border) : 0 };
      });
      for (const { other } of lengths.filter(({ length }) => length < least)) {
        seat.touches.delete(other);
        other.touches.delete(seat);
        changed.add(seat).add(other);
      }
    }
  }
}

function outlineOf(seat: Seat, pitch: number, noise: Ground['noise']): Shore[] {
  const borders = [...seat.touches].flatMap((other) => {
    const stretch = borderOf(seat, other);
    const [low, high] = seat.index < other.index ? [seat, other] : [other, seat];
    const across = {
      x: (high.x - low.x) / distance(low, high),
      y: (high.y - low.y) / distance(low, high),
    };
    return stretch ? { beyond: other.index, stretch, across, room: distance(low, high) / 2 } : [];
  });
  const bearing = ({ x, y }: Point): number => Math.atan2(y - seat.y, x - seat.x);
  const corners = [...seat.cell, ...borders.flatMap(({ stretch }) => stretch)].sort(
    (a, b) => bearing(a) - bearing(b),
  );
  return corners.flatMap((from, i) => {
    const to = corners[(i + 1) % corners.length] ?? from;
    const border = borders.find(({ stretch }) => toStretch(between(from, to), stretch) < 1e-3);
    return divided(from, to).map((at) => {
      if (border) {
        // Both sides wander alike, and less near the ends, where other land is close.
        const { stretch, across, room, beyond } = border;
        const most = min(
          0.04 * pitch,
          0.25 * room,
          ...stretch.map((end) => 0.2 * distance(at, end)),
        );
        const by = most * (0.7 * noise(at, 0.24) + 0.3 * noise(at, 0.085));
        return { x: at.x + by * across.x, y: at.y + by * across.y, beyond };
      }
      const out = distance(at, seat);
      const free = min(1, ...borders.map(({ stretch }) => toStretch(at, stretch) / (0.16 * pitch)));
      // An open coast has bays, and a shore that faces other land only nicks.
      const facing = min(...seat.near.map((other) => distance(at, other))) - out;
      const open = max(0.16, min(1, facing / (0.5 * pitch) - 0.2));
      const bays = 0.5 + 0.42 * noise(at, 0.55) + 0.17 * noise(at, 0.21) + 0.05 * noise(at, 0.08);
      const worn = free * open * max(0, bays) * 0.3 * pitch;
      const { x, y } = along(at, seat, min(worn, 0.45 * out));
      return { x, y, beyond: null };
    });
  });
}

function surveyed(locations: readonly Plotted[], seed: number): Ground {
  const { points, ...siting } = sitingOf(locations);
  const { frame, pitch } = siting;
  const simplex = createNoise2D(seeded(seed));
  const noise: Ground['noise'] = ({ x, y }, size) =>
    simplex(x / (size * pitch) + 40 * size, y / (size * pitch));
  const drift = (at: Point): number =>
    WARP.reduce((sum, { size, by }) => sum + by * pitch * noise(at, size), 0);
  const warped = ({ x, y, beyond = null }: Point & Partial<Shore>): Shore => ({
    x: x + drift({ x, y }),
    y: y + drift({ x: y + 2000, y: x }),
    beyond,
  });
  // The point that the warp carries to the marker.
  const unwarped = (at: Point): Point => {
    let guess = at;
    for (let tries = 0; tries < 6; tries++) {
      const lands = warped(guess);
      guess = { x: guess.x + 0.8 * (at.x - lands.x), y: guess.y + 0.8 * (at.y - lands.y) };
    }
    return guess;
  };
  const seats = points.map((at, index): Seat => ({
    ...unwarped(at),
    index,
    near: [],
    touches: new Set(),
    reach: REACH.least * pitch,
    cell: [],
  }));
  const links = linksAmong(locations, seats);
  for (const [a, b] of links) {
    const needed = 0.72 * distance(a, b);
    if (needed > REACH.most * pitch) continue;
    a.touches.add(b);
    b.touches.add(a);
    for (const seat of [a, b]) seat.reach = max(seat.reach, needed);
  }
  for (const a of seats)
    for (const b of seats)
      if (a !== b && distance(a, b) < 1.05 * (a.reach + b.reach) + 2 * HELD_BACK * pitch)
        a.near.push(b);
  const sea = min(0.2 * pitch, 0.1 * min(frame.width, frame.height)) + 16;
  const bounds = { ...frame, width: frame.width - sea, height: frame.height - sea };
  for (const seat of seats) seat.cell = cellOf(seat, bounds, 0);
  const linked = (a: Seat, b: Seat): boolean =>
    !!locations[a.index]?.links.includes(locations[b.index]?.name ?? '');
  const barriers = seats.flatMap((a) =>
    a.near.flatMap((b) => {
      const line = a.index < b.index && !linked(a, b) && borderOf(a, b);
      const isInland = (at: Point): boolean => distance(at, a) < 0.8 * pitch;
      return line
        ? [
            divided(...line)
              .filter(isInland)
              .map(warped),
          ]
        : [];
    }),
  );
  settle(seats, (seat) => cellOf(seat, bounds, HELD_BACK * pitch), LEAST_BORDER * pitch);
  return {
    ...siting,
    noise,
    barriers,
    territories: seats.map((seat) => ({
      at: points[seat.index] ?? seat,
      outline: outlineOf(seat, pitch, noise).map(warped),
    })),
    routes: links.flatMap(([a, b]) => (a.touches.has(b) ? [] : [[a.index, b.index] as const])),
  };
}

let last: { readonly key: string; readonly ground: Ground } | undefined;

/** It follows from the seed, the X and Y and the links alone, so it is the same in every cycle. Links must be listed at both ends. */
export function groundOf(locations: readonly Plotted[], seed = 1): Ground {
  const key = JSON.stringify([seed, locations.map(({ name, x, y, links }) => [name, x, y, links])]);
  if (last?.key !== key) last = { key, ground: surveyed(locations, seed) };
  return last.ground;
}
