// The light and the small drawings of each kind of ground. It has no hue, as that says who holds it.

import type { Terrain } from '../league/setup/terrain';
import { polygon, ringOf, stroked, type Ring } from './geometry';

/** Drawn in a square from -10 to 10: what is in shade, and what is lit. */
export type Sketch = readonly [shade: readonly Ring[], light: readonly Ring[]];

const taper = (width: number) => (share: number) =>
  width * (0.25 + Math.sin(Math.PI * share) * 0.75);
const pen = (numbers: number[], width = 1.5): Ring => stroked(ringOf(numbers), taper(width));
const oval = (x: number, y: number, across: number, down: number): Ring =>
  polygon({ x: 0, y: 0 }, 8, [1]).map((it) => ({ x: x + it.x * across, y: y + it.y * down }));

// prettier-ignore
export const PEAK: Sketch = [[ringOf([0,-10, 4,-3, 6,-1, 11,7, 1,7, 2,2, -1,-3])], [ringOf([0,-10, -1,-3, 2,2, 1,7, -11,7, -6,0, -4,-2])]];

// prettier-ignore
export const LOOKS: Readonly<Record<Terrain, { readonly grey: number; readonly sketches: readonly Sketch[] }>> = {
  Ice: { grey: 255, sketches: [
    [[pen([-10,2, -4,0, -1,3, 4,-1, 10,0], 1.1), pen([-1,3, 0,5.5, -2,8], 0.9)], []],
    [[ringOf([0,-7, 6,5, 1,5])], [ringOf([0,-7, 1,5, -5,5]), ringOf([-6,-1, -4,5, -9,5])]],
    [[pen([-8,3, -3,1.4, 3,1.4, 8,3], 1.3)], [pen([-8,1, -3,-1, 3,-1, 8,1], 2.4)]],
  ] },
  Swamp: { grey: 70, sketches: [
    [[pen([0,4, 0,-1, 0.5,-6], 1.3), pen([-2,4, -3,0, -5.5,-3], 1.3), pen([2,4, 3,0, 5.5,-3], 1.3)], [pen([-8,5, 0,5, 8,5], 1.2)]],
    [[oval(0, 0, 9, 3.6), oval(5, 3, 5, 2.4)], [pen([-5,-0.5, -1,-0.8, 3,-0.5], 1.1)]],
    [[pen([-8,0, -2,0, 4,0], 1.2), pen([-3,3.5, 2,3.5, 8,3.5], 1.2)], []],
  ] },
  Desert: { grey: 215, sketches: [
    [[ringOf([0,-4, 5,-1, 11,3, 4,2, 1,3.6, 1.6,0])], [pen([-11,3, -5,-1, 0,-4], 2)]],
    [[pen([-9,1, -4,-1.4, 1,0.6, 8,-1], 1.2), pen([-6,5, -1,3, 4,4.6], 1)], []],
  ] },
  Industry: { grey: 120, sketches: [
    [[ringOf([-8,6, -8,-1, -4,-4, -4,-1, 0,-4, 0,-1, 3,-1, 3.5,-10, 6,-10, 6.5,-1, 8,-1, 8,6])], [ringOf([-6,1.4, 6,1.4, 6,2.6, -6,2.6])]],
    [[ringOf([-7,6, -7,-3, -2,-3, -2,1, 1,1, 1,-7, 6,-5, 6,6])], [ringOf([-7,-3, -5.6,-3, -5.6,6, -7,6]), ringOf([1,-7, 2.4,-6.4, 2.4,6, 1,6])]],
    [[oval(-3, 2, 4, 3), oval(5, 4, 3, 2.2)], [oval(-3, 0.6, 3.4, 2), oval(5, 3, 2.5, 1.5)]],
  ] },
  Ash: { grey: 15, sketches: [
    [[oval(0, 0, 7, 3.6)], [pen([-8,1, -4,4.4, 0,5, 4,4.4, 8,1], 1.6)]],
    [[ringOf([-2,-5, 2,-5, 9,5, -9,5])], [ringOf([-2,-5, 0,-5, -3,5, -9,5])]],
    [[pen([-10,-3, -4,0, -1,-2, 3,3, 10,2], 1.9)], []],
  ] },
  Hills: { grey: 150, sketches: [
    PEAK,
    [[ringOf([0,-4, 5,-2, 10,4, 2,4, 3,0])], [pen([-10,4, -6,-1.5, 0,-4], 2)]],
  ] },
  Forest: { grey: 45, sketches: [
    [[ringOf([0,-10, 3.5,-3, 2,-3, 6,4, 1,4, 1,7, -1,7, -1,4, -6,4, -2,-3, -3.5,-3])], [ringOf([0,-10, -0.5,4, -6,4, -2,-3, -3.5,-3])]],
    [[oval(-3, 0, 5, 4.4), oval(4, 2, 4.4, 4)], [oval(-4, -1.4, 2.6, 2), oval(3, 0.6, 2.2, 1.8)]],
  ] },
  Plains: { grey: 175, sketches: [
    [[pen([-2,2, -3,0, -4,-2], 1.1), pen([0,2, 0,-1, 0,-3], 1.1), pen([2,2, 3,0, 4,-2], 1.1)], []],
    [[pen([-8,0, -2,-0.6, 4,0], 1)], [pen([-4,2.6, 2,2, 8,2.6], 1.2)]],
  ] },
};
