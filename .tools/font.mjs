// Turns Roboto Condensed Medium into src/tacmap/font/. Run it again after changing RANGES.
import { readFileSync, writeFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import opentype from 'opentype.js';

const SOURCE = 'node_modules/@expo-google-fonts/roboto-condensed/';
const EM = 64;
const ASCII = 95;
// Latin with its extensions and Vietnamese, Greek, Cyrillic, and punctuation.
// prettier-ignore
const RANGES = [
  [0x20, 0x7e], [0xa0, 0x24f], [0x2bb, 0x2bc], [0x384, 0x3ce], [0x400, 0x45f], [0x490, 0x4e9],
  [0x1e00, 0x1ef9], [0x2010, 0x2026], [0x20ac, 0x20ac],
];

const file = readFileSync(`${SOURCE}500Medium/RobotoCondensed_500Medium.ttf`);
const font = opentype.parse(file.buffer.slice(file.byteOffset, file.byteOffset + file.length));
const scaled = (value) => Math.round((value * EM) / font.unitsPerEm);

/** A glyph's contours, each a list of [x, y, whether it is a curve's control point]. */
function contoursOf(glyph) {
  void glyph.path; // Reading it makes the library work out `points`.
  const contours = [[]];
  for (const { x, y, onCurve, lastPointOfContour } of glyph.points ?? []) {
    contours.at(-1).push([x, y, onCurve ? 0 : 1]);
    if (lastPointOfContour) contours.push([]);
  }
  return contours.filter((it) => it.length > 2);
}

// Steps are taken from a contour's first point, so that an accent is the same bytes on any letter.
function bytesOf(glyph) {
  const contours = contoursOf(glyph).flatMap((points) => {
    const [[left, top]] = points;
    let [lastX, lastY] = [0, 0];
    const steps = points.flatMap(([x, y, control]) => {
      const step = [scaled(x - left) - lastX, scaled(y - top) - lastY];
      [lastX, lastY] = [lastX + step[0], lastY + step[1]];
      return [step[0] * 2 + control, step[1]];
    });
    return [scaled(left), scaled(top), points.length, ...steps];
  });
  const bytes = [contoursOf(glyph).length, ...contours];
  if (bytes.some((it) => it < -128 || it > 127)) throw new Error(`${glyph.name} is too large.`);
  return bytes;
}

const glyphs = RANGES.flatMap(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, i) =>
    font.charToGlyph(String.fromCodePoint(first + i)),
  ),
);
// An advance of nothing marks a character that the font lacks.
const advances = glyphs.map((it) => (it.index === 0 ? 0 : scaled(it.advanceWidth)));
// Most maps need only the first range, so it is packed by itself, and the rest refer back to it.
const [ascii, rest] = [glyphs.slice(0, ASCII), glyphs.slice(ASCII)].map((some) =>
  Uint8Array.from(some.flatMap((it) => (it.index === 0 ? [0] : bytesOf(it)))),
);
const packed = (bytes, dictionary) =>
  deflateRawSync(bytes, { level: 9, memLevel: 9, dictionary }).toString('base64');

const head =
  '// Made by .tools/font.mjs.\n/*! Roboto Condensed, (c) 2011 The Roboto Project Authors. SIL Open Font License 1.1: https://openfontlicense.org */\n';
writeFileSync(
  'src/tacmap/font/metrics.ts',
  `${head}export const EM = ${EM};
// prettier-ignore
export const RANGES: readonly (readonly [first: number, last: number])[] = ${JSON.stringify(RANGES)};
/** One character for each glyph: its code, less 40, is the advance. */
// prettier-ignore
export const ADVANCES = ${JSON.stringify(String.fromCharCode(...advances.map((it) => it + 40)))};
`,
);
writeFileSync(
  'src/tacmap/font/outlines.ts',
  `${head}// prettier-ignore\nexport const ASCII = '${packed(ascii)}';\n// prettier-ignore\nexport const BEYOND_ASCII = '${packed(rest, ascii)}';\n`,
);
writeFileSync('src/tacmap/font/OFL.txt', readFileSync(`${SOURCE}LICENSE_FONT`));
