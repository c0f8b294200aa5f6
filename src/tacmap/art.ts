// A club's own art under the map: where it lies, and its pixels for the PNG.

import type { Canvas } from './canvas';
import type { Box } from './geometry';
import { groundOf } from './ground';
import { sitesOf, type MapState } from './map-state';
import { zlib } from './zlib';

/** It leaves the rest of a PNG's 256 for what is drawn on top. */
export const ART_COLOURS = 160;

export interface Raster {
  readonly width: number;
  readonly height: number;
  /** The palette's reds, greens and blues, and then each pixel's place in it. */
  readonly bytes: Uint8Array;
}

/** Null unless these are the packed pixels of a picture of this size. */
export function unpacked(width: number, height: number, data: Uint8Array): Raster | null {
  const length = 3 * ART_COLOURS + width * height;
  try {
    const bytes = zlib().inflateSync(data, { out: new Uint8Array(length + 1) });
    return bytes.length === length ? { width, height, bytes } : null;
  } catch {
    return null;
  }
}

/** Where art lies in a drawing, and the map's frame, outside which it is cut off. */
export interface Laid {
  readonly box: Box;
  readonly frame: Box;
}

export function underlay(canvas: Canvas, { box, frame }: Laid, raster: Raster): void {
  const { width, height, bytes } = raster;
  const palette = Array.from({ length: ART_COLOURS }, (_, index) =>
    bytes.subarray(3 * index, 3 * index + 3).reduce((rgb, channel) => (rgb << 8) | channel),
  );
  /** For each column or row of the canvas, the art's; or less than 0 if it has none there. */
  const sources = (axis: 'x' | 'y', size: 'width' | 'height', count: number): number[] =>
    Array.from({ length: canvas[size] }, (_, pixel) => {
      const shareOf = (it: Box): number => ((pixel + 0.5) / canvas.scale - it[axis]) / it[size];
      const inside = [box, frame].every((it) => Math.abs(shareOf(it)) < 0.5);
      return inside ? Math.floor((shareOf(box) + 0.5) * count) : -1;
    });
  const columns = sources('x', 'width', width);
  sources('y', 'height', height).forEach((row, y) => {
    const [from, to] = [3 * ART_COLOURS + row * width, y * (canvas.width + 1) + 1];
    columns.forEach((column, x) => {
      if (row >= 0 && column >= 0) canvas.pixels[to + x] = palette[bytes[from + column] ?? 0] ?? 0;
    });
  });
}

/** The map's frame, in the X and Y of its Locations. */
export function typedFrame(state: MapState): Box {
  const { frame, place } = groundOf(sitesOf(state), state.seed);
  const { x = 0, y = 0 } = state.locations[0] ?? {};
  const at = place({ x, y });
  const scale = place({ x: x + 1, y }).x - at.x;
  return {
    x: x + (frame.x - at.x) / scale,
    y: y + (frame.y - at.y) / scale,
    width: frame.width / scale,
    height: frame.height / scale,
  };
}
