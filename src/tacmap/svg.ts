import type { Laid } from './art';
import type { Box, Ring } from './geometry';
import { NIGHT, type Paint } from './paint';
import type { Drawing } from './scene';

const FONTS = "'Roboto Condensed','Arial Narrow','Liberation Sans Narrow',Arial,sans-serif";

const escaped = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const short = (value: number): number => Math.round(value * 10) / 10;

/** Each point is given from the last, in whole tenths, which halves the text. */
function pathOf(ring: Ring): string {
  let [left, top] = [0, 0];
  const steps = ring.map((it) => {
    const [x, y] = [Math.round(it.x * 10), Math.round(it.y * 10)];
    const step = `${x - left} ${y - top}`;
    [left, top] = [x, y];
    return step;
  });
  return `M${steps[0]}l${steps.slice(1).join(' ')}z`.replace(/ -/g, '-');
}

function element(paint: Paint): string {
  if ('text' in paint) {
    const { x, y, size, width, colour, text } = paint;
    // The length is forced, so that no font of the reader's can push a name over its neighbour.
    return `<text x="${short(x)}" y="${short(y)}" font-size="${short(size)}" textLength="${short(width)}" lengthAdjust="spacingAndGlyphs" fill="${colour}">${escaped(text)}</text>`;
  }
  const path = paint.rings.filter((ring) => ring.length > 0).map(pathOf);
  const opacity = paint.opacity < 1 ? ` fill-opacity="${paint.opacity}"` : '';
  const filled = (how: string): string =>
    `<path d="${path.join('')}" ${how} transform="scale(.1)"/>`;
  const drain = paint.drains ? filled('style="mix-blend-mode:saturation"') : '';
  return drain + filled(`fill="${paint.colour}"${opacity}`);
}

function image({ box, frame }: Laid, address: string): string {
  const edges = ({ x, y, width, height }: Box): number[] =>
    [x - width / 2, y - height / 2, width, height].map(short);
  const at = (it: Box): string =>
    ['x', 'y', 'width', 'height'].map((name, i) => `${name}="${edges(it)[i]}"`).join(' ');
  return `<svg ${at(frame)} viewBox="${edges(frame).join(' ')}"><image ${at(box)} preserveAspectRatio="none" href="${escaped(address)}"/></svg>`;
}

/** It has no ids and refers to nothing outside itself, so a page can hold any number of them. `picture` is the art, as a data address. */
export function svgOf({ width, height, description, paints, art }: Drawing, picture = ''): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" role="img" aria-label="${escaped(description)}" font-family="${FONTS}" font-weight="500" text-rendering="geometricPrecision">`,
    `<rect width="${width}" height="${height}" fill="${NIGHT}"/>`,
    art && picture ? image(art, picture) : '',
    ...paints.map(element),
    '</svg>',
  ].join('');
}
