export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle about its centre. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** A closed outline. One that runs the other way round inside another is a hole in it. */
export type Ring = readonly Point[];

const { abs, cos, max, sin, sqrt, PI } = Math;

/** `Math.hypot` is several times slower. */
const hypot = (x: number, y: number): number => sqrt(x * x + y * y);

export const distance = (a: Point, b: Point): number => hypot(a.x - b.x, a.y - b.y);

export const overlap = (a: Box, b: Box): boolean =>
  2 * abs(a.x - b.x) < a.width + b.width && 2 * abs(a.y - b.y) < a.height + b.height;

export const within = (box: Box, frame: Box): boolean =>
  2 * abs(box.x - frame.x) + box.width <= frame.width &&
  2 * abs(box.y - frame.y) + box.height <= frame.height;

/** The point `ahead` of `from` on the way to `to`, and `aside` to the right of that line. */
export function along(from: Point, to: Point, ahead: number, aside = 0): Point {
  const length = distance(from, to) || 1;
  const dx = (to.x - from.x) / length;
  const dy = (to.y - from.y) / length;
  return { x: from.x + dx * ahead - dy * aside, y: from.y + dy * ahead + dx * aside };
}

export function crosses(a: Point, b: Point, box: Box): boolean {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const span = { x: a.x + dx / 2, y: a.y + dy / 2, width: abs(dx), height: abs(dy) };
  const offLine = abs(dx * (box.y - a.y) - dy * (box.x - a.x));
  return 2 * offLine < abs(dx) * box.height + abs(dy) * box.width && overlap(span, box);
}

/** Corners at these radii in turn, clockwise from the top after `turn` of a step. */
export function polygon(centre: Point, corners: number, radii: number[], turn = 0): Ring {
  return Array.from({ length: corners }, (_, i) => {
    const angle = (2 * PI * (i + turn)) / corners;
    const radius = radii[i % radii.length] ?? 0;
    return { x: centre.x + radius * sin(angle), y: centre.y - radius * cos(angle) };
  });
}

export const disc = (centre: Point, radius: number): Ring => polygon(centre, 16, [radius]);

export const hole = (ring: Ring): Ring => [...ring].reverse();

export function rectangle({ x, y, width, height }: Box): Ring {
  const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
  return ringOf([left, top, right, top, right, bottom, left, bottom]);
}

/** From a flat list of x and y. */
export function ringOf(numbers: readonly number[]): Ring {
  return Array.from({ length: numbers.length / 2 }, (_, i) => ({
    x: numbers[2 * i] ?? 0,
    y: numbers[2 * i + 1] ?? 0,
  }));
}

export const moved = (ring: Ring, to: Point, scale: number): Ring =>
  ring.map(({ x, y }) => ({ x: to.x + x * scale, y: to.y + y * scale }));

export const nearest = (ring: Ring, at: Point): Point =>
  ring.reduce((best, it) => (distance(it, at) < distance(best, at) ? it : best), ring[0] ?? at);

export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** From a point to the nearest part of a box. */
export const gapTo = (box: Box, { x, y }: Point): number =>
  hypot(max(0, abs(x - box.x) - box.width / 2), max(0, abs(y - box.y) - box.height / 2));

/** A line along these points. Its width may change on the way, by the share that is behind it. */
export function stroked(path: readonly Point[], width: number | ((share: number) => number)): Ring {
  const [left, right]: [Point[], Point[]] = [[], []];
  path.forEach((at, i) => {
    const before = path[i - 1] ?? at;
    const after = path[i + 1] ?? at;
    const half = (typeof width === 'number' ? width : width(i / (path.length - 1))) / 2;
    const ahead = { x: at.x + after.x - before.x, y: at.y + after.y - before.y };
    left.push(along(at, ahead, 0, -half));
    right.push(along(at, ahead, 0, half));
  });
  return left.concat(right.reverse());
}

export const line = (from: Point, to: Point, width: number): Ring => stroked([from, to], width);

/** Points at equal steps along a path, each with the point that it heads for. The ends are half a step or more away. */
export function paced(path: readonly Point[], step: number): [at: Point, ahead: Point][] {
  const lengths = path.slice(1).map((to, i) => distance(path[i] ?? to, to));
  const whole = lengths.reduce((sum, it) => sum + it, 0);
  const count = Math.max(1, Math.floor(whole / step));
  const steps: [Point, Point][] = [];
  let behind = 0;
  lengths.forEach((length, i) => {
    const [from, to] = [path[i], path[i + 1]];
    for (let next; from && to && (next = ((steps.length + 0.5) * whole) / count) < behind + length;)
      steps.push([along(from, to, next - behind), along(from, to, next - behind + step)]);
    behind += length;
  });
  return steps;
}
