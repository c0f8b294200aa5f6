import { line, rectangle, type Box, type Point } from './geometry';
import { halved, shortened, shortenedAmong, widthOf, words } from './lettering';
import type { MapState } from './map-state';
import { AMBER, CHALK, fill, PANEL, STEEL, type Paint } from './paint';
import { bridge, frontLine, lane } from './realms';
import { arrow, badge, keywordMark, keywordsOf, liveryOf, spires, tally, token } from './symbols';

/** As many as fit beside the map with six factions. The TacMap tab's table has them all. */
const MOST_KEYWORDS = 6;

interface Entry {
  readonly text: string;
  readonly figure?: string;
  symbol(at: Point, unit: number): Paint[];
}

const across = ({ x, y }: Point, unit: number): [Point, Point] => [
  { x: x - 7 * unit, y },
  { x: x + 7 * unit, y },
];

function sections(state: MapState): [heading: string, entries: Entry[]][] {
  const holders = state.factions.map(({ name, holds }): Entry => ({
    text: name,
    figure: String(holds.length),
    symbol: (at, unit) => token({ livery: liveryOf(state, name) }, at, unit * 0.85),
  }));
  const livery = { colour: STEEL, shape: 'circle' } as const;
  const badged = (text: string, name: Parameters<typeof badge>[0]): Entry => ({
    text,
    symbol: (at, unit) => badge(name, at, 6 * unit),
  });
  const marks: Entry[] = [
    {
      text: 'Hive City',
      symbol: (at, unit) => spires({ ...at, y: at.y + 6 * unit }, STEEL, unit * 0.42),
    },
    badged('Supply Cache', 'cache'),
    badged('FOB', 'fob'),
    badged('Comms Tower', 'tower'),
    badged('Stronghold', 'stronghold'),
    ...(state.rules?.some((it) => !it.closed && !it.waits) ? [badged('House rule', 'rule')] : []),
    ...(state.rules?.some(({ waits }) => waits) ? [badged('Postponed', 'waits')] : []),
    ...(state.rules?.some(({ closed }) => closed) ? [badged('Closed', 'closed')] : []),
    {
      text: 'Cut off from supply',
      symbol: (at, unit) => token({ livery, cutOff: true }, at, unit),
    },
    { text: 'Front line', symbol: (at, unit) => frontLine([across(at, unit)], 0.8 * unit) },
    { text: 'Bridge', symbol: (at, unit) => bridge(...across(at, unit), 0.9 * unit) },
    { text: 'Lane', symbol: (at, unit) => lane(across(at, unit), 0.65 * unit) },
    {
      text: 'Attack',
      symbol: (at, unit) => arrow(...across(at, unit), STEEL, unit),
    },
    { text: 'Number of attacks', symbol: (at, unit) => tally(2, at, STEEL, unit) },
  ];
  const all = keywordsOf(state);
  const keywords = all.slice(0, MOST_KEYWORDS).map((text): Entry => ({
    text,
    symbol: (at, unit) => keywordMark(text, all, at, 6.5 * unit),
  }));
  const more = all.length - keywords.length;
  if (more > 0) keywords.push({ text: `and ${more} more`, symbol: () => [] });
  return [
    ['TERRITORY', [...holders, { text: 'Neutral', symbol: (at, unit) => token({}, at, unit) }]],
    ['MARKERS', marks],
    ['KEYWORDS', keywords],
  ];
}

const NOTE = ['Only a border, a bridge or a lane', 'can be attacked across.'];

/** A panel beside a map, and the size of both; or without one, two columns for a phone. */
export function legendOf(
  state: MapState,
  map?: Pick<Box, 'width' | 'height'>,
): { width: number; height: number; paints: Paint[] } {
  const rows = sections(state).reduce((sum, [, entries]) => sum + entries.length + 1.3, 4.6);
  const [left, top, span, columns, unit] = map
    ? [map.width, 0, 230, 1, Math.min(1.6, map.height / (17.5 * rows))]
    : [0, 0, 276, 2, 1];
  const [margin, pitch] = [11 * unit, 17.5 * unit];
  const [start, inner] = [left + margin, span - 2 * margin];
  const paints: Paint[] = [];
  let y = top + 2 * unit;
  const heads = widthOf(state.title) * 14 * unit > inner ? halved(state.title) : [state.title];
  // A long title is set smaller before it is cut short.
  const size = Math.max(
    9 * unit,
    Math.min(14 * unit, ...heads.map((it) => (inner - 1) / widthOf(it))),
  );
  for (const text of heads) {
    y += size + 2 * unit;
    paints.push(words(shortened(text, inner / size), { x: start, y }, size, CHALK, 0));
  }
  for (const [heading, entries] of sections(state).filter(([, it]) => it.length > 0)) {
    y += 22 * unit;
    const title = words(heading, { x: start, y }, 8.5 * unit, AMBER, 0);
    const rule = line({ x: start + title.width + 5 * unit, y }, { x: start + inner, y }, 1);
    paints.push(title, fill([rule], STEEL, 0.4));
    entries.forEach(({ text, figure, symbol }, index) => {
      if (index % columns === 0) y += pitch;
      const [x, width] = [start + ((index % columns) * inner) / columns, inner / columns];
      const name = shortenedAmong(
        text,
        entries.map((it) => it.text),
        (width / unit - (figure ? 44 : 22)) / 10,
      );
      paints.push(
        ...symbol({ x: x + 7 * unit, y }, unit),
        words(name, { x: x + 20 * unit, y }, 10 * unit, CHALK, 0),
      );
      if (figure) paints.push(words(figure, { x: x + width - 7 * unit, y }, 10 * unit, STEEL, 1));
    });
  }
  y += 6 * unit;
  for (const text of NOTE)
    paints.push(words(text, { x: start, y: (y += 11 * unit) }, 8.5 * unit, STEEL, 0));
  const height = map?.height ?? Math.ceil(y + pitch);
  const panel = { x: left + span / 2, y: (top + height) / 2, width: span, height: height - top };
  return { width: left + span, height, paints: [fill([rectangle(panel)], PANEL), ...paints] };
}
