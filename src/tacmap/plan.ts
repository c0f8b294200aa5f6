// Where the markers and the names go. Orders and conquests do not enter into it, so the map holds still.

import { linksAmong } from '../rules/board';
import { crosses, gapTo, overlap, within, type Box, type Point } from './geometry';
import type { Ground } from './ground';
import { type Province } from './land';
import { halved, LEADING, shortened, widthOf } from './lettering';

/** Sizes are in units, which are as large as the lettering allows. */
export const TYPE = 10;
/** The side of the square that a marker keeps for itself and every badge that it may gain. */
const MARKER = 27;
/** A Hive City's spires rise this far above it. */
const SPIRES = 14;
const PADDING = 4;
/** In ems. */
const LONGEST_LINE = 14;
/** Names that would cover this share of the frame are thinned out to show the land. */
const CROWDED = 0.4;
/** The ruled edge of the map. */
const EDGE = 8;

export interface Label extends Box {
  readonly lines: readonly string[];
}

export interface Spot extends Province {
  readonly marker: Box;
  /** Null if there is no room for it until the map is enlarged. */
  readonly label: Label | null;
}

export interface Survey {
  readonly frame: Box;
  /** Of the lettering, and of the markers. */
  readonly unit: number;
  readonly markerUnit: number;
  readonly spots: readonly Spot[];
}

function wordings({ lettered: name, hiveName }: Province): string[][] {
  const [short, long] = [[name], halved(name)];
  const all = hiveName
    ? [[hiveName, name], [...halved(hiveName), name], [...halved(hiveName), ...long], short]
    : [short, long];
  const whole = all.filter((lines) => lines.every((it) => widthOf(it) <= LONGEST_LINE));
  return whole.length > 0 ? whole : [long.map((it) => shortened(it, LONGEST_LINE))];
}

/** Below, above, beside, then the corners: best first. */
// prettier-ignore
const SIDES = [
  [0, 1], [0, -1], [1, 0], [-1, 0], [0.35, 1], [-0.35, 1], [0.35, -1], [-0.35, -1],
  [1, 0.5], [-1, 0.5], [1, -0.5], [-1, -0.5],
] as const;

function labelsAround(site: Province, marker: Box, frame: Box, unit: number): Label[] {
  return wordings(site).flatMap((lines) => {
    const width = (Math.max(...lines.map(widthOf)) * TYPE + PADDING) * unit;
    const height = lines.length * LEADING * TYPE * unit;
    const slack = (frame.width - width) / 2 - EDGE;
    return SIDES.map(([across, down]) => ({
      lines,
      width,
      height,
      x: Math.max(
        frame.x - slack,
        Math.min(frame.x + slack, marker.x + (across * (marker.width + width + 0.2)) / 2),
      ),
      y: marker.y + (down * (marker.height + height + 0.2)) / 2,
    }));
  });
}

/** `air` is kept between one name and the next. */
function planAt(
  frame: Box,
  sites: readonly Province[],
  unit: number,
  markerUnit: number,
  air: number,
): Spot[] {
  const clash = (a: Box, b: Box): boolean =>
    overlap(a, { x: b.x, y: b.y, width: b.width + 2 * air, height: b.height + 2 * air });
  const seats = sites.map((site) => {
    const { at } = site;
    const [side, rise] = [MARKER * markerUnit, site.hiveCity ? SPIRES * markerUnit : 0];
    return { ...site, marker: { x: at.x, y: at.y - rise / 2, width: side, height: side + rise } };
  });
  const links = linksAmong(sites, seats);
  let waiting = seats.map((seat) => {
    const { at, marker } = seat;
    const around = labelsAround(seat, marker, frame, unit);
    const span = (size: 'width' | 'height'): number =>
      2 * (Math.max(...around.map((it) => it[size])) + 2 * marker[size]);
    const reach = { ...at, width: span('width'), height: span('height') };
    const others = seats.filter((it) => it !== seat && overlap(it.marker, reach));
    const own = links.filter((ends) => ends.includes(seat));
    const choices = around
      .flatMap((label, rank) => {
        const ours = Math.max(gapTo(label, at), marker.width / 2);
        const theirs = Math.min(...others.map((it) => gapTo(label, it.at)));
        // A name must be plainly nearer to its own marker than to any other.
        const clear =
          within(label, frame) &&
          theirs > 1.15 * ours &&
          ![seat, ...others].some((it) => overlap(it.marker, label));
        // A link needs room for an arrow.
        const crossed = own.filter(([a, b]) => crosses(a.at, b.at, label)).length;
        const dropped = seat.hiveName !== '' && label.lines.length === 1;
        return clear
          ? { label, cost: rank + 5 * crossed + (theirs < 2.2 * ours ? 9 : 0) + (dropped ? 40 : 0) }
          : [];
      })
      .sort((a, b) => a.cost - b.cost);
    return { seat, reach, choices };
  });
  const labels = new Map<(typeof seats)[number], Label>();
  while ((waiting = waiting.filter(({ choices }) => choices.length > 0)).length > 0) {
    // Hive Cities choose first, and then whichever has the fewest choices left.
    const rank = ({ seat, choices }: (typeof waiting)[number]): number =>
      choices.length - (seat.hiveCity ? 100 : 0);
    const next = waiting.reduce((a, b) => (rank(b) < rank(a) ? b : a));
    const near = waiting.filter((it) => it !== next && clash(it.reach, next.reach));
    const leaves = ({ label }: { label: Label }): boolean =>
      near.every(({ choices }) => choices.some((it) => !clash(it.label, label)));
    const label = (next.choices.find(leaves) ?? next.choices[0])?.label;
    next.choices = [];
    if (!label) continue;
    labels.set(next.seat, label);
    for (const it of near) it.choices = it.choices.filter((choice) => !clash(choice.label, label));
  }
  return seats.map((it) => ({ ...it, label: labels.get(it) ?? null }));
}

/** The largest lettering between these two sizes at which every name has room, or else the smallest. */
export function planOf(
  { frame, pitch }: Ground,
  sites: readonly Province[],
  least: number,
  most: number,
): Survey {
  const apart = (a: Point, b: Point): number =>
    a === b ? Infinity : Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  const gaps = sites.map((a) => Math.min(...sites.map((b) => apart(a.at, b.at))));
  const ems = sites.reduce((sum, it) => sum + Math.min(LONGEST_LINE, widthOf(it.lettered)), 0);
  const first = Math.max(least, Math.min(most, Math.max(1.15 * least, pitch / 85)));
  for (let unit = first; ; unit = Math.max(least, unit * 0.85)) {
    const markerUnit = Math.min(unit, Math.min(...gaps) / (MARKER + SPIRES / 2));
    const crowded = ems * LEADING * (TYPE * unit) ** 2 > CROWDED * frame.width * frame.height;
    if (crowded && unit > least) continue;
    const spots = planAt(frame, sites, unit, markerUnit, crowded ? TYPE * unit : 0);
    if (unit === least || spots.every(({ label }) => label))
      return { frame, unit, markerUnit, spots };
  }
}
