import type { Point } from '../../src/tacmap/geometry';

/** The drawing is this many units wide and high, and a map's own units are fitted into it. */
export const CANVAS = { width: 680, height: 620 };
const MARGIN = 30;

/** Where on the map the drawing's margins meet, and how many of its units make one of the map's. */
type Axes = Point & { readonly scale: number };

export interface Frame {
  /** All that is needed to make it again. */
  readonly axes: Axes;
  toCanvas(point: Point): Point;
  toMap(point: Point): Point;
}

/** It takes in 0 to 100 unless the map has a scale of its own, so that there is room to draw in. Both axes have one scale, as on the TacMap. */
export function frameFor(locations: readonly Point[]): Frame {
  const [xs, ys] = [locations.map(({ x }) => x), locations.map(({ y }) => y)];
  const spanOf = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const span = Math.max(spanOf(xs), spanOf(ys));
  const isUsual = (it: Point): boolean => it.x >= -10 && it.x <= 110 && it.y >= 0 && it.y <= 100;
  const usual = locations.length < 2 || span === 0 || (span > 30 && locations.every(isUsual));
  const [across, down] = [xs, ys].map((it) => (usual ? [0, 100, ...it] : it)) as [
    number[],
    number[],
  ];
  const [width, height] = [CANVAS.width - 2 * MARGIN, CANVAS.height - 2 * MARGIN];
  const scale = Math.min(width / spanOf(across), height / spanOf(down));
  const least = (values: number[], size: number): number =>
    Math.min(...values) - (size / scale - spanOf(values)) / 2;
  return frameOn({ x: least(across, width), y: least(down, height), scale });
}

export function frameOn(axes: Axes): Frame {
  const { x, y, scale } = axes;
  function back(value: number, least: number, size: number): number {
    const inside = Math.min(size - MARGIN, Math.max(MARGIN, value)) - MARGIN;
    return Number((least + inside / scale).toPrecision(scale > 100 ? 6 : 4));
  }
  return {
    axes,
    toCanvas: (it) => ({ x: MARGIN + (it.x - x) * scale, y: MARGIN + (it.y - y) * scale }),
    toMap: (it) => ({ x: back(it.x, x, CANVAS.width), y: back(it.y, y, CANVAS.height) }),
  };
}
