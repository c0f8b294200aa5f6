import { underlay, type Raster } from './art';
import { Canvas } from './canvas';
import { ringsOf } from './font/glyphs';
import { fill, NIGHT } from './paint';
import { runsOf, type Runs } from './palette';
import type { Drawing } from './scene';

const SIGNATURE = [137, 80, 78, 71, 13, 10, 26, 10];
/** Eight bits a pixel, from a palette, and not interlaced. */
const FORMAT = [8, 3, 0, 0, 0];
const ADLER = 65521;
const LONGEST_REPEAT = 257;

const fourBytes = (value: number): number[] => [24, 16, 8, 0].map((by) => (value >>> by) & 255);

function joined(...parts: ArrayLike<number>[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const body = joined(
    [...type].map((letter) => letter.charCodeAt(0)),
    data,
  );
  const table = new Int32Array(256).map((_, crc) => {
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
    return crc;
  });
  const crc = body.reduce((sum, byte) => (sum >>> 8) ^ (table[(sum ^ byte) & 255] ?? 0), -1);
  return joined(fourBytes(data.length), body, fourBytes(~crc));
}

/** The fixed Huffman code (RFC 1951, 3.2.6): from which symbol on, its first code, and how many bits each has. */
// prettier-ignore
const CODES = [[280, 192, 8], [256, 0, 7], [144, 400, 9], [0, 48, 8]] as const;

/** With its first bit lowest, as a stream has it. */
function codeOf(symbol: number): { code: number; bits: number } {
  const [from, first, bits] = CODES.find((it) => symbol >= it[0]) ?? CODES[3];
  let code = 0;
  for (let bit = 0; bit < bits; bit++) code = (code << 1) | (((first + symbol - from) >> bit) & 1);
  return { code, bits };
}

/** The runs as a zlib stream, in which each is a byte and a repeat of it. A library would search every pixel for them again. */
function deflated({ each }: Runs, pixels: number): Uint8Array {
  const codes = Array.from({ length: 285 }, (_, symbol) => codeOf(symbol));
  const bytes = new Uint8Array(2 * pixels + 8);
  // It starts with the three bits that say "last block, fixed codes".
  let [held, count, size, low, high] = [3, 3, 0, 1, 0];
  function put(symbol: number, extra: number, extraBits: number): void {
    const { code, bits } = codes[symbol] ?? codeOf(symbol);
    held |= (code | (extra << bits)) << count;
    for (count += bits + extraBits; count >= 8; count -= 8, held >>= 8) bytes[size++] = held;
  }
  each((index, length) => {
    high = (high + length * low + (index * length * (length + 1)) / 2) % ADLER;
    low = (low + index * length) % ADLER;
    for (let left = length, repeat; left > 0; left -= repeat) {
      repeat = left === length || left < 3 ? 1 : left < LONGEST_REPEAT ? left : LONGEST_REPEAT;
      if (repeat === 1) put(index, 0, 0);
      else {
        const extra = repeat < 11 ? 0 : 29 - Math.clz32(repeat - 3);
        // Five zeros more say that it is one byte back.
        put(257 + 4 * extra + ((repeat - 3) >> extra), (repeat - 3) % (1 << extra), extra + 5);
      }
    }
  });
  put(256, 0, 7);
  return joined([0x78, 1], bytes.subarray(0, size), fourBytes((high << 16) | low));
}

/** Sheets takes no SVG, and Apps Script has no canvas. A pixel takes at most nine bits. */
export function pngOf(drawing: Drawing, scale = 1, raster?: Raster | null): Uint8Array {
  const [width, height] = [Math.round(drawing.width * scale), Math.round(drawing.height * scale)];
  const canvas = new Canvas(width, height, NIGHT, scale);
  if (drawing.art && raster) underlay(canvas, drawing.art, raster);
  for (const it of drawing.paints)
    canvas.fill('text' in it ? fill(ringsOf(it, scale), it.colour) : it);
  // Each row's spare pixel gets the palette's first entry, and 0 is the filter that does nothing.
  const runs = runsOf(canvas.pixels, 256, raster ? undefined : 0xf0f0f0);
  return joined(
    SIGNATURE,
    chunk('IHDR', [...fourBytes(width), ...fourBytes(height), ...FORMAT]),
    chunk('PLTE', runs.palette),
    chunk('IDAT', deflated(runs, canvas.pixels.length)),
    chunk('IEND', []),
  );
}
