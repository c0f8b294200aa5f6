import { rgbOf, type Fill } from './paint';

/** Colours are mixed in sixteenths. */
const WHOLE = 16;

/** Too little to see, and enough to mark a pixel as crossed. */
const TRACE = 1e-20;

const greyOf = (rgb: number): number =>
  0x010101 * ((77 * (rgb >> 16) + 151 * ((rgb >> 8) & 255) + 28 * (rgb & 255)) >> 8);

/**
 * Anti-aliased filling by exact area: each edge leaves, in the pixels that it crosses, the change
 * in cover from one pixel to the next. Between two such pixels the cover is even, so the work follows
 * the length of the outlines and not the area. Apps Script may have no JIT, so these loops call little.
 */
export class Canvas {
  /** As 0xrrggbb, row by row. Each row starts with a spare pixel, where a PNG has its filter. */
  readonly pixels: Int32Array;
  private readonly changes: Float32Array;
  /** The pixels that have a change, the first `count` of them. */
  private readonly crossed: Int32Array;
  private count = 0;

  constructor(
    readonly width: number,
    readonly height: number,
    ground: string,
    readonly scale = 1,
  ) {
    this.pixels = new Int32Array((width + 1) * height).fill(rgbOf(ground));
    this.changes = new Float32Array(this.pixels.length + 2);
    this.crossed = new Int32Array(2 * this.changes.length);
  }

  fill({ rings, colour, opacity, drains }: Fill): void {
    for (const ring of rings)
      ring.forEach((to, index) => {
        const from = ring[(index || ring.length) - 1] ?? to;
        if (from.y < to.y) this.edge(from.x, from.y, to.x, to.y, 1);
        else if (from.y > to.y) this.edge(to.x, to.y, from.x, from.y, -1);
      });
    this.sweep(rgbOf(colour), opacity, !!drains);
  }

  private sweep(rgb: number, opacity: number, drains: boolean): void {
    const { changes, pixels, count } = this;
    const crossed = this.crossed.subarray(0, count).sort();
    this.count = 0;
    for (let index = 0, cover = 0; index < count; index++) {
      let at = crossed[index] ?? 0;
      const end = index + 1 < count ? (crossed[index + 1] ?? 0) : at;
      cover += changes[at] ?? 0;
      changes[at] = 0;
      const covered = cover < 0 ? -cover : cover;
      const share = ((covered < 1 ? covered : 1) * opacity * WHOLE + 0.5) | 0;
      if (share === WHOLE) pixels.fill(rgb, at, end);
      else if (share > 0)
        for (; at < end; at++) {
          const under = drains ? greyOf(pixels[at] ?? 0) : (pixels[at] ?? 0);
          const rest = WHOLE - share;
          pixels[at] =
            ((((under & 0xff00ff) * rest + (rgb & 0xff00ff) * share) >> 4) & 0xff00ff) |
            ((((under & 0xff00) * rest + (rgb & 0xff00) * share) >> 4) & 0xff00);
        }
    }
  }

  /** From its upper end to its lower. */
  private edge(x0: number, y0: number, x1: number, y1: number, sign: number): void {
    const { width, height, scale, changes, crossed } = this;
    const slope = (x1 - x0) / (y1 - y0);
    const end = y1 * scale < height ? y1 * scale : height;
    let top = y0 > 0 ? y0 * scale : 0;
    let x = x0 * scale + (top - y0 * scale) * slope;
    for (let row = top | 0; top < end; top = ++row) {
      const fall = (row + 1 < end ? row + 1 : end) - top;
      let left = slope < 0 ? x + fall * slope : x;
      let right = slope < 0 ? x : x + fall * slope;
      x += fall * slope;
      left = left < 0 ? 0 : left > width ? width : left;
      right = right < 0 ? 0 : right > width ? width : right;
      let column = left | 0;
      let at = row * (width + 1) + 1 + column;
      do {
        const from = left > column ? left : column;
        const to = right < column + 1 ? right : column + 1;
        const drop = sign * fall * (right > left ? (to - from) / (right - left) : 1);
        const spilt = drop * ((from + to) / 2 - column);
        if (changes[at] === 0) crossed[this.count++] = at;
        changes[at] = (changes[at] ?? 0) + drop - spilt + TRACE;
        if (changes[++at] === 0) crossed[this.count++] = at;
        changes[at] = (changes[at] ?? 0) + spilt + TRACE;
      } while (++column < right);
    }
  }
}
