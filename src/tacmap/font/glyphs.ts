import { zlib } from '../zlib';
import { moved, type Point, type Ring } from '../geometry';
import type { Words } from '../paint';
import { advanceOf, glyphIndex } from './measure';
import { EM } from './metrics';
import { ASCII, BEYOND_ASCII } from './outlines';

interface Knot extends Point {
  /** It pulls a curve, and is not on it. */
  readonly control: boolean;
}

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** Apps Script has no `atob`, and this folder uses none of Google's services. */
function fromBase64(text: string): Uint8Array {
  const bytes: number[] = [];
  let [held, bits] = [0, 0];
  for (const digit of text.replace(/=+$/, '')) {
    held = ((held << 6) | DIGITS.indexOf(digit)) & 0xffff;
    bits += 6;
    if (bits >= 8) bytes.push(held >> (bits -= 8));
  }
  return new Uint8Array(bytes);
}

interface Glyphs {
  readonly bytes: Int8Array;
  readonly starts: number[];
}

function unpack(text: string, earlier?: Glyphs): Glyphs {
  const dictionary = earlier && new Uint8Array(earlier.bytes);
  const bytes = new Int8Array(zlib().inflateSync(fromBase64(text), { dictionary }));
  const starts: number[] = [];
  for (let at = 0; at < bytes.length;) {
    starts.push(at);
    for (let left = bytes[at++] ?? 0; left > 0; left--) at += 3 + 2 * (bytes[at + 2] ?? 0);
  }
  return { bytes, starts };
}

/** Each is unpacked when it is first needed, because Google loads the script for every call. */
let ascii: Glyphs | undefined, beyond: Glyphs | undefined;

/** TrueType's quadratic curves as short straight lines. */
function flattened(knots: readonly Knot[]): Ring {
  return knots.flatMap((knot, i): Point[] => {
    if (!knot.control) return [knot];
    const end = (other: Knot = knot): Point =>
      other.control ? { x: (knot.x + other.x) / 2, y: (knot.y + other.y) / 2 } : other;
    const [a, b] = [end(knots[(i || knots.length) - 1]), end(knots[(i + 1) % knots.length])];
    return [a, { x: (a.x + 2 * knot.x + b.x) / 4, y: (a.y + 2 * knot.y + b.y) / 4 }];
  });
}

/** In ems from the left end of its baseline. */
function outlineOf(character: string): Ring[] {
  const index = glyphIndex(character);
  if (index < 0) return [];
  const first = (ascii ??= unpack(ASCII)).starts.length;
  const { bytes, starts } = index < first ? ascii : (beyond ??= unpack(BEYOND_ASCII, ascii));
  let at = starts[index < first ? index : index - first] ?? 0;
  const next = (): number => bytes[at++] ?? 0;
  return Array.from({ length: next() }, () => {
    let [x, y] = [next(), next()];
    const knots = Array.from({ length: next() }, () => {
      const step = next();
      x += step >> 1;
      y += next();
      return { x: x / EM, y: -y / EM, control: (step & 1) === 1 };
    });
    return flattened(knots);
  });
}

const outlines = new Map<string, Ring[]>();

export function ringsOf({ text, x, y, size }: Words, scale = 1): Ring[] {
  // A baseline between two rows of pixels would blur.
  const pen = { x, y: Math.round(y * scale) / scale };
  return [...text].flatMap((character) => {
    const outline = outlines.get(character) ?? outlineOf(character);
    outlines.set(character, outline);
    const rings = outline.map((ring) => moved(ring, pen, size));
    pen.x += advanceOf(character) * size;
    return rings;
  });
}
