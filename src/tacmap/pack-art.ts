import { deflateSync } from 'fflate';
import { ART_COLOURS } from './art';
import { runsOf } from './palette';

/** A `Raster`'s bytes, compressed, from pixels as 0xrrggbb. Only pages do this, so the script has no compressor. */
export function packed(pixels: Int32Array): Uint8Array {
  const { palette, each } = runsOf(pixels, ART_COLOURS, 0xfcfcfc);
  const bytes = new Uint8Array(3 * ART_COLOURS + pixels.length);
  bytes.set(palette);
  let at = 3 * ART_COLOURS;
  each((index, length) => bytes.fill(index, at, (at += length)));
  return deflateSync(bytes);
}
