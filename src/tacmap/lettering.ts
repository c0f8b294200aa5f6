import type { Point } from './geometry';
import { advanceOf, glyphIndex } from './font/measure';
import type { Words } from './paint';

/** In ems: the room that a line takes, accents and descenders included. */
export const LEADING = 1.16;
const BASELINE = 0.35;

const plain = (text: string): string =>
  text.normalize('NFC').replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');

export const canLetter = (text: string): boolean =>
  [...plain(text)].every((it) => glyphIndex(it) >= 0 || advanceOf(it) === 0);

/** In ems. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of plain(text)) width += advanceOf(character);
  return width;
}

/** The middle goes, because names that share a beginning differ at the end. */
export function shortened(text: string, ems: number): string {
  if (widthOf(text) <= ems) return text;
  const rest = [...plain(text)];
  let [head, tail, room] = ['', '', ems - widthOf('…')];
  for (let turn = 0; rest.length > 0; turn++) {
    const character = (turn % 2 ? rest.pop() : rest.shift()) ?? '';
    room -= advanceOf(character);
    if (room < 0) break;
    if (turn % 2) tail = character + tail;
    else head += character;
  }
  return `${head.trimEnd()}…${tail.trimStart()}`;
}

/** Like `shortened`, but it shows where the name differs from any of `all` that would get the same label. */
export function shortenedAmong(text: string, all: readonly string[], ems: number): string {
  const label = shortened(text, ems);
  const twins = all.filter((it) => it !== text && shortened(it, ems) === label);
  const letters = [...text];
  const parting = letters.findIndex((it, at) => twins.some((twin) => [...twin][at] !== it));
  const cut = parting < 0 ? letters.length - 1 : parting;
  if (twins.length === 0 || cut <= 1) return label;
  const rest = (name: string): string => `…${[...name].slice(cut).join('')}`;
  return shortenedAmong(rest(text), twins.map(rest), ems);
}

/** Two lines as even as its spaces allow, or one if it has none. */
export function halved(text: string): string[] {
  const widest = (lines: string[]): number => Math.max(...lines.map(widthOf));
  return [...text.matchAll(/ /g)]
    .map(({ index }) => [text.slice(0, index), text.slice(index + 1)])
    .reduce((best, lines) => (widest(lines) < widest(best) ? lines : best), [text]);
}

/** `anchor` is the share of the text that lies left of `at`, which is level with its middle. */
export function words(text: string, at: Point, size: number, colour: string, anchor = 0.5): Words {
  const width = widthOf(text) * size;
  const [x, y] = [at.x - width * anchor, at.y + BASELINE * size];
  return { text: plain(text), x, y, size, width, colour };
}
