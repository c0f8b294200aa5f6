import { along, crosses, distance, overlap, within, type Box, type Point } from './geometry';
import { countedAttacks, type MapState } from './map-state';
import type { Paint } from './paint';
import type { Survey } from './plan';
import { arrow, liveryOf, tally, TALLY } from './symbols';

/** In units: the length of an arrow's head. */
const HEAD = 10;

/** Places on the shaft first, and then ever further to either side. */
function* placesNear(from: Point, tip: Point, unit: number, reach: number): Generator<Point> {
  for (let aside = 0; aside < reach; aside += 3 * unit)
    for (const share of [0.36, 0.28, 0.44, 0.2, 0.52, 0.12])
      for (const side of [aside, -aside]) yield along(from, tip, distance(from, tip) * share, side);
}

export interface Offensive {
  readonly arrows: Paint[];
  readonly tallies: Paint[];
  /** Where the tallies are. */
  readonly boxes: Box[];
}

export function offensive(state: MapState, { frame, markerUnit: unit, spots }: Survey): Offensive {
  const markers = new Map(spots.map((it) => [it.name, it]));
  const taken: Box[] = spots.flatMap(({ marker, label }) => (label ? [marker, label] : [marker]));
  const names = spots.flatMap(({ label }) => label ?? []);
  const drawn: Offensive = { arrows: [], tallies: [], boxes: [] };
  const attacks = countedAttacks(state);
  for (const { faction, from, target, count } of attacks) {
    const [start, end] = [markers.get(from), markers.get(target)];
    if (!start || !end) continue;
    const [a, b] = [start.at, end.at];
    // Two that meet on one link each keep to the right.
    const aside = attacks.some((it) => it.from === target && it.target === from) ? 6 * unit : 0;
    // It stops short of the target's badges, where the link is long enough.
    const short = Math.min(13 * unit, 0.27 * distance(a, b));
    const tail = along(a, b, 8 * unit, aside);
    // Names are drawn on top, so it stops before one that would hide its head.
    const stops = Array.from({ length: 12 }, (_, i) =>
      along(b, a, short + (i / 12) * (0.62 * distance(a, b) - short), -aside),
    );
    const shows = (at: Point): boolean =>
      !names.some((it) => crosses(at, along(at, tail, HEAD * unit), it));
    const tip = stops.find(shows) ?? along(b, a, short, -aside);
    const { colour } = liveryOf(state, faction);
    drawn.arrows.push(...arrow(tail, tip, colour, 1.05 * unit));
    for (const place of count > 1 ? placesNear(tail, tip, unit, frame.width + frame.height) : []) {
      const box = { x: place.x, y: place.y, width: TALLY * unit, height: TALLY * unit };
      if (!within(box, frame) || taken.some((it) => overlap(it, box))) continue;
      taken.push(box);
      drawn.boxes.push(box);
      drawn.tallies.push(...tally(count, box, colour, unit));
      break;
    }
  }
  return drawn;
}
