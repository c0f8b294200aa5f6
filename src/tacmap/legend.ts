import { rectangle, type Box, type Point } from './geometry';
import { halved, shortened, shortenedAmong, widthOf, words } from './lettering';
import { letteringOf, type MapState } from './map-state';
import { AMBER, CHALK, fill, PANEL, PARCHMENT, STEEL, type Paint } from './paint';
import { bridge, frontLine, lane } from './realms';
import {
  arrow,
  badge,
  badgeFor,
  keywordMark,
  keywordsOf,
  liveryOf,
  spires,
  tally,
  token,
  type Badge,
} from './symbols';

/** As many as fit beside the map with six factions. The TacMap tab's table has them all. */
const MOST_KEYWORDS = 6;

type Entry = readonly [text: string, symbol: (at: Point, unit: number) => Paint[], figure?: number];

const across = ({ x, y }: Point, unit: number): [Point, Point] => [
  { x: x - 7 * unit, y },
  { x: x + 7 * unit, y },
];

/** What a brief legend leaves out, as the map says it well enough. */
const PLAIN_MARKS: Entry[] = [
  ['Hive City', (at, unit) => spires({ ...at, y: at.y + 6 * unit }, STEEL, unit * 0.5)],
  ['Front line', (at, unit) => frontLine([across(at, unit)], 0.8 * unit)],
  ['Bridge', (at, unit) => bridge(...across(at, unit), 0.9 * unit)],
  ['Lane', (at, unit) => lane(across(at, unit), 0.65 * unit)],
  ['Attack', (at, unit) => arrow(...across(at, unit), STEEL, unit)],
  ['Number of attacks', (at, unit) => tally(2, at, STEEL, unit)],
];

const STRUCTURES = [
  ['FOB', 'fobs'],
  ['Comms Tower', 'towers'],
  ['Stronghold', 'strongholds'],
] as const;

function entriesOf(state: MapState): Entry[] {
  const holders = state.factions.map(({ name, holds }): Entry => [
    name,
    (at, unit) => token(liveryOf(state, name), at, 0.9 * unit),
    holds.length,
  ]);
  const rules = new Set(state.rules?.map(badgeFor));
  const structures = STRUCTURES.filter(
    ([name, kind]) =>
      !state.unused?.includes(name) || state.factions.some((it) => it[kind].length > 0),
  );
  const badges: Badge[] = ['Supply Cache', ...structures.map(([name]) => name), ...rules];
  const all = keywordsOf(state);
  const keywords = all.map((it): Entry => [it, (at, unit) => keywordMark(it, all, at, 6.5 * unit)]);
  const more = keywords.splice(MOST_KEYWORDS).length;
  if (more > 0) keywords.push([`and ${more} more`, () => []]);
  return [
    ...holders,
    ['Neutral', (at, unit) => token(undefined, at, unit)],
    ...badges.map((name): Entry => [name, (at, unit) => badge(name, at, 6 * unit)]),
    ['Cut off from supply', (at, unit) => token(undefined, at, 1.3 * unit, true)],
    ...keywords,
  ];
}

const NOTE = ['Only a border, a bridge or a lane', 'can be attacked across.'];

/** Where a legend goes. With a `height` it is one column, lettered to fit; three columns are brief. */
export interface Panel {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height?: number;
  readonly columns: 1 | 2 | 3;
  readonly unit: number;
}

export const besideMap = (left: number, height: number): Panel => ({
  left,
  top: 0,
  width: 230,
  height,
  columns: 1,
  unit: 1.6,
});

/** `pixel` is how much of the map one covers where it is shown. */
export function belowMap({ width, height }: Box, pixel: number): Panel {
  const unit = Math.max(1.4, Math.min(pixel, width / 336));
  return { left: 0, top: height, width, columns: 3, unit };
}

const ON_A_PHONE: Panel = { left: 0, top: 0, width: 276, columns: 2, unit: 1 };

/** The size is that of all from the origin to the panel's far corner. */
export function legendOf(
  state: MapState,
  panel = ON_A_PHONE,
): { width: number; height: number; paints: Paint[] } {
  const { left, top, width: span, columns } = panel;
  const [marks, note] = columns === 3 ? [[], []] : [PLAIN_MARKS, NOTE];
  const entries = [...entriesOf(state), ...marks];
  const unit = Math.min(panel.unit, (panel.height ?? Infinity) / (17 * (entries.length + 5)));
  const [start, inner] = [left + 9 * unit, span - 18 * unit];
  const paints: Paint[] = [];
  let y = top - 2 * unit;
  const title = letteringOf(state, state.title);
  const heads = widthOf(title) * 13 * unit > inner ? halved(title) : [title];
  // A long title is set smaller before it is cut short.
  const size = Math.max(
    9 * unit,
    Math.min(13 * unit, (inner - 1) / Math.max(...heads.map(widthOf))),
  );
  for (const text of heads) {
    y += size + 2 * unit;
    paints.push(words(shortened(text, inner / size), { x: start, y }, size, PARCHMENT, 0));
  }
  const texts = entries.map(([text]) => letteringOf(state, text));
  entries.forEach(([text, symbol, figure], index) => {
    if (index % columns === 0) y += 17 * unit;
    const x = start + ((index % columns) * inner) / columns;
    const ems = (inner / columns / unit - (figure === undefined ? 19 : 40)) / 10;
    const label = shortenedAmong(letteringOf(state, text), texts, ems);
    const name = words(label, { x: x + 18 * unit, y }, 10 * unit, CHALK, 0);
    const count = { x: name.x + name.width + 4 * unit, y };
    paints.push(...symbol({ x: x + 7 * unit, y }, unit), name);
    if (figure !== undefined) paints.push(words(String(figure), count, 10 * unit, AMBER, 0));
  });
  note.forEach((text, index) => {
    y += (index === 0 ? 19 : 11) * unit;
    paints.push(words(text, { x: start, y }, 8.5 * unit, STEEL, 0));
  });
  const height = panel.height ?? Math.ceil(y + 12 * unit);
  const ground = { x: left + span / 2, y: (top + height) / 2, width: span, height: height - top };
  return { width: left + span, height, paints: [fill([rectangle(ground)], PANEL), ...paints] };
}
