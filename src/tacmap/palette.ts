/** Colours that are too alike to be told apart. The one with the longest run stands for all. */
interface Shade {
  rgb: number;
  longest: number;
  pixels: number;
  /** The nearest entry of the palette, and the square of how far off that is. */
  index: number;
  error: number;
}

export interface Runs {
  /** Reds, greens and blues. The first pixel has the first entry. */
  readonly palette: number[];
  /** Gives each run of one colour in turn: its place in the palette, and its length. */
  each(visit: (index: number, length: number) => void): void;
}

/** A map is mostly flat colour, so it is worked on as runs. Colours that agree in the bits of `mask` count as one. */
export function runsOf(pixels: Int32Array, colours: number, mask = 0xf8f8f8): Runs {
  const byKey = new Map<number, Shade>();
  const [keys, lengths] = [new Int32Array(pixels.length), new Int32Array(pixels.length)];
  let runs = 0;
  for (let at = 0, count = pixels.length; at < count; runs++) {
    const rgb = pixels[at] ?? 0;
    const start = at;
    const key = (keys[runs] = rgb & mask);
    while (++at < count && ((pixels[at] ?? 0) & mask) === key);
    let shade = byKey.get(key);
    if (!shade) byKey.set(key, (shade = { rgb, longest: 0, pixels: 0, index: 0, error: 1e6 }));
    shade.pixels += lengths[runs] = at - start;
    if (at - start <= shade.longest) continue;
    shade.rgb = pixels[(start + at) >> 1] ?? rgb;
    shade.longest = at - start;
  }
  const palette: number[] = [];
  const shades = [...byKey.values()];
  // Each entry goes to the colour that is then worst served, by its error times its pixels.
  for (let index = 0, next = shades[0]; next && index < colours; index++) {
    const [red, green, blue] = [next.rgb >> 16, (next.rgb >> 8) & 255, next.rgb & 255];
    palette.push(red, green, blue);
    let worst = 0;
    next = undefined;
    shades.forEach((shade) => {
      const r = (shade.rgb >> 16) - red;
      const g = ((shade.rgb >> 8) & 255) - green;
      const b = (shade.rgb & 255) - blue;
      if (r * r + g * g + b * b < shade.error) {
        shade.error = r * r + g * g + b * b;
        shade.index = index;
      }
      if (shade.error * shade.pixels <= worst) return;
      worst = shade.error * shade.pixels;
      next = shade;
    });
  }
  return {
    palette,
    each: (visit) =>
      keys
        .subarray(0, runs)
        .forEach((key, run) => visit(byKey.get(key)?.index ?? 0, lengths[run] ?? 0)),
  };
}
