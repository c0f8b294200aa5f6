import { columnLetter } from '../../input/problem';
import { factionNames, type League } from '../../league/journal/league';
import { inUseOnly } from '../../league/setup/in-use';
import type { MapArt } from '../../league/setup/look';
import { houseRuleText } from '../../league/text/house-text';
import { type View } from '../../league/view/view';
import {
  countedAttacks,
  descriptionOf,
  mapStateOf,
  markersAt,
  sitesOf,
  type Attack,
  type MapState,
} from '../../tacmap/map-state';
import { numbered } from '../../tacmap/numbers';
import { pngOf } from '../../tacmap/png';
import { frameOf, sceneOf } from '../../tacmap/scene';
import { keywordsOf, liveryOf } from '../../tacmap/symbols';
import { sideBySide, tableOf, type Picture, type Tab, type TabColumn, type Value } from '../tab';
import { rasterOf } from './pictures';

const PICTURE: TabColumn = {
  header: 'TacMap',
  // The picture sets it.
  width: 100,
  note: 'Drawn again whenever the map changes. If it is missing, click Hive War → Set up league.',
};

/** The first four fit across a phone, where This Cycle has the picture. */
const HOLDINGS = [
  { header: 'Held By', width: 84, coloured: true, note: 'Empty if it is neutral.' },
  { header: 'Location', width: 84, note: 'In full, where a crowded map shortens it.' },
  { header: 'Markers', width: 84, note: 'What stands there.' },
  { header: 'Attacked By', width: 84, note: 'From the reveal until the matches are settled.' },
  { header: 'Keyword', width: 84, note: 'It applies to matches fought there.' },
] as const satisfies readonly TabColumn[];

const LEGEND = [
  { header: 'Legend', width: 100, note: 'The legend in the picture, in words.' },
  { header: 'Meaning', width: 400, note: 'Anything typed on this tab is overwritten.' },
] as const satisfies readonly TabColumn[];

const SYMBOLS = [
  ['Grey land, and a small ring', 'Neutral'],
  ['Spires', 'Hive City, with its chosen name in gold'],
  ['Gold crate', 'Supply Cache'],
  ['White flag', 'FOB'],
  ['Blue mast', 'Comms Tower'],
  ['Pink battlements', 'Stronghold'],
  ['Striped land', 'Cut off from supply'],
  ['Border, bridge or lane', 'Link'],
  ['Sea, chasm or mountains', 'No link'],
  ['Toothed line', 'A border between two factions'],
  ['Arrow', 'Attack, with a number if there are several. Once the map is settled, a capture'],
];

/** The Locations that the last settle moved, until the next reveal. */
function capturesIn({ cycles, phase }: League): Attack[] {
  const { orders = [], verdicts = [] } = (phase !== 'matches' && cycles[cycles.length - 1]) || {};
  return verdicts.flatMap(({ location, taker }) =>
    orders
      .filter((it) => it.action === 'Attack' && it.target === location && it.faction === taker)
      .slice(0, 1)
      .map(({ faction, from, target }) => ({ faction, from, target })),
  );
}

function captionOf({ cycles, phase }: League): string {
  if (cycles.length === 0) return '';
  return phase === 'matches'
    ? `Cycle ${cycles.length}: attacks`
    : `Cycle ${cycles.length}: captures`;
}

function holdings(state: MapState, captures: readonly Attack[]): Value[][] {
  const [sites, attacks] = [sitesOf(state), countedAttacks(state)];
  const byHolder = [...state.factions, undefined].flatMap((faction) =>
    sites.filter(({ holder }) => holder === faction),
  );
  return tableOf(
    HOLDINGS,
    byHolder.map((site) => ({
      'Held By': site.holder?.name ?? '',
      Location: site.name,
      Markers: [
        captures.some(({ target }) => target === site.name) && 'Just taken',
        ...markersAt(site),
      ]
        .filter(Boolean)
        .join(', '),
      Keyword: site.keyword ?? '',
      'Attacked By': attacks
        .filter(({ target }) => target === site.name)
        .map(
          ({ faction, from, count }) => `${faction} from ${from}${count > 1 ? ` ×${count}` : ''}`,
        )
        .join(', '),
    })),
  );
}

function legend(league: League, state: MapState): Value[][] {
  const shapes = factionNames(league).map((name) => [
    liveryOf(state, name).shape.replace(/^./, (letter) => letter.toUpperCase()),
    `Held by ${name}`,
  ]);
  const key = [...(numbered(state).numbers ?? [])].map(([name, number]) => [number, name]);
  const effects = league.setup.keywords
    .filter(({ name }) => keywordsOf(state).includes(name))
    .map(({ name, effect }) => [name, effect]);
  const stands = (what: string): boolean =>
    sitesOf(state).some((it) => markersAt(it).includes(what));
  const house = league.setup.houseRules
    .filter(({ name }) => state.rules?.some(({ rule }) => rule === name))
    .map((it) => [it.name, houseRuleText(it)]);
  return [
    ...tableOf(LEGEND, []),
    ...key,
    ...shapes,
    ...SYMBOLS.filter(([, meaning = '']) => inUseOnly(league.setup, meaning) || stands(meaning)),
    ...effects,
    ...house,
  ];
}

/** With the row numbers, it fills a phone that is 390 pixels wide. */
export const PHONE_PIXELS = 336;
/** The width that the largest map is lettered for. */
const MOST_PIXELS = 900;
/** Each Location needs about this much of the width for its name. */
const PIXELS_A_LOCATION = 13;
/** At full size the map would not fit between a laptop's toolbar and its tabs. */
const SCALE = 0.72;
/** A more crowded map has small lettering already, and keeps its size. */
const MOST_SHRUNK = 40;

const scaleOf = ({ locations }: MapState): number => (locations.length > MOST_SHRUNK ? 1 : SCALE);

/** One picture serves This Cycle, TacMap and Discord. It is lettered for a phone, unless the names need more room. */
export function pictureOf(state: MapState, art?: MapArt): Uint8Array {
  const raster = art && rasterOf(art.swatch);
  let pixels = Math.max(PHONE_PIXELS, PIXELS_A_LOCATION * state.locations.length);
  for (; ; pixels *= 1.5) {
    const scene = sceneOf(numbered(state), {
      legend: 'below',
      pixels: Math.min(pixels, MOST_PIXELS),
      art: raster ? art.box : undefined,
    });
    if (pixels >= MOST_PIXELS || scene.places.every(({ label }) => label))
      return pngOf(scene, scaleOf(state), raster);
  }
}

/** Once the map is settled, its arrows mark the captures. */
export function mapPicture(
  { league, look }: View,
  art: () => MapArt | undefined,
): Omit<Picture, 'column'> {
  const now = mapStateOf(league);
  const state = {
    ...now,
    title: captionOf(league) || now.title,
    attacks: [...now.attacks, ...capturesIn(league)],
    // Banks and scores are not on the map, so they must not cause it to be drawn again.
    factions: now.factions.map((it) => ({ ...it, rp: 0, dp: 0, intelLeader: false })),
  };
  return {
    title: 'TacMap',
    subject: { ...state, art: look?.map },
    png: () => pictureOf(state, look?.map ? art() : undefined),
  };
}

export const TACMAP: Tab = {
  key: 'tacmap',
  title: 'TacMap',
  columns: [...HOLDINGS, PICTURE, ...LEGEND],
  draw({ league }) {
    const state = mapStateOf(league);
    // A long text would show beside a narrow picture.
    const description = !league.setup.options.picture && descriptionOf(state);
    return sideBySide(
      [holdings(state, capturesIn(league)), HOLDINGS.length],
      [[[PICTURE.header], [[captionOf(league), description].filter(Boolean).join('. ')]], 1],
      [legend(league, state), LEGEND.length],
    );
  },
  picture: (view, art) => ({ ...mapPicture(view, art), column: columnLetter(HOLDINGS.length) }),
  decorations: {
    widths(sheet, league) {
      const state = mapStateOf(league);
      sheet.setColumnWidth(HOLDINGS.length + 1, Math.round(frameOf(state).width * scaleOf(state)));
    },
    style(sheet) {
      sheet.setHiddenGridlines(true);
    },
  },
};
