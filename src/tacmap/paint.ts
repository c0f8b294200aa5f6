import type { Point, Ring } from './geometry';

export interface Fill {
  readonly rings: readonly Ring[];
  /** As #rrggbb. */
  readonly colour: string;
  readonly opacity: number;
  /** What lies under it turns grey first, so that it lends only its light and shade. */
  readonly drains?: true;
}

/** One line of text, `width` wide, from `x`; `y` is its baseline. */
export interface Words extends Point {
  readonly text: string;
  readonly size: number;
  readonly width: number;
  readonly colour: string;
}

/** The only two things that a renderer must be able to draw. */
export type Paint = Fill | Words;

export const NIGHT = '#0a161d';
export const [BLACK, WHITE] = ['#000000', '#ffffff'];
export const PARCHMENT = '#e6d8b4';
export const PANEL = '#111b27';
export const STEEL = '#8496a9';
export const CHALK = '#eef3f8';
export const AMBER = '#ffd166';

export const fill = (rings: readonly Ring[], colour: string, opacity = 1): Fill => ({
  rings,
  colour,
  opacity,
});

export const rgbOf = (colour: string): number => parseInt(colour.slice(1), 16);

/** With this share of a grey, from 0 to 255, mixed in. That never changes a hue. */
export const greyed = (colour: string, grey: number, share: number): string =>
  colour.replace(/\w\w/g, (channel) =>
    Math.round(parseInt(channel, 16) * (1 - share) + grey * share)
      .toString(16)
      .padStart(2, '0'),
  );

/** Whether it has next to no hue, and is not near white. */
export function isGrey(colour: string): boolean {
  const channels = [16, 8, 0].map((by) => (rgbOf(colour) >> by) & 255);
  return Math.max(...channels) - Math.min(...channels) < 24 && Math.min(...channels) < 208;
}

/** A faction's colour, lit for a dark ground. Of two colours, the darker stays the darker. */
export const lit = (colour: string): string => greyed(colour, 255, 0.36);
