import { factionNames, type League } from '../../league/journal/league';
import type { MapArt } from '../../league/setup/look';
import { houseRuleText } from '../../league/text/house-text';
import { groundOf } from '../../tacmap/ground';
import {
  countedAttacks,
  descriptionOf,
  mapStateOf,
  markersAt,
  sitesOf,
  type Attack,
  type MapState,
} from '../../tacmap/map-state';
import { pngOf } from '../../tacmap/png';
import { scaled, sceneOf } from '../../tacmap/scene';
import { keywordsOf, liveryOf } from '../../tacmap/symbols';
import { sideBySide, tableOf, type Tab, type TabColumn, type Value } from '../tab';
import { rasterOf } from './pictures';

const PICTURE: TabColumn = {
  header: 'TacMap',
  width: 1140,
  note: 'Drawn again whenever the map changes. If it is missing, click Hive War → Set up league.',
};

const HOLDINGS = [
  { header: 'Held By', width: 110, coloured: true, note: 'Empty if it is neutral.' },
  { header: 'Location', width: 150, note: 'In full, where a crowded map shortens it.' },
  { header: 'Markers', width: 220, note: 'What stands there.' },
  { header: 'Keyword', width: 150, note: 'It applies to matches fought there.' },
  { header: 'Attacked By', width: 240, note: 'From the reveal until the matches are settled.' },
] as const satisfies readonly TabColumn[];

const LEGEND = [
  { header: 'Legend', width: 150, note: 'The legend in the picture, in words.' },
  { header: 'Meaning', width: 400, note: 'Anything typed on this tab is overwritten.' },
] as const satisfies readonly TabColumn[];

const SYMBOLS = [
  ['Small grey ring', 'Neutral'],
  ['Spires', 'Hive City, with its chosen name in gold'],
  ['Gold crate', 'Supply Cache'],
  ['Flag', 'FOB'],
  ['Mast', 'Comms Tower'],
  ['Battlements', 'Stronghold'],
  ['Grey and striped', 'Cut off from supply'],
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
  const effects = league.setup.keywords
    .filter(({ name }) => keywordsOf(state).includes(name))
    .map(({ name, effect }) => [name, effect]);
  const house = league.setup.houseRules
    .filter(({ name }) => state.rules?.some(({ rule }) => rule === name))
    .map((it) => [it.name, houseRuleText(it)]);
  return [...tableOf(LEGEND, []), ...shapes, ...SYMBOLS, ...effects, ...house];
}

/** At full size the map would not fit between a laptop's toolbar and its tabs. */
const SCALE = 0.7;
/** A more crowded map has small lettering already, and keeps its size. */
const MOST_SHRUNK = 40;

const scaleOf = (state: MapState): number => (sitesOf(state).length > MOST_SHRUNK ? 1 : SCALE);

const roomFor = (state: MapState): number => Math.round(PICTURE.width * scaleOf(state));

/** Art compresses badly. Google takes 2 MB. */
const MOST_BYTES_WITH_ART = 1_000_000;

export function pictureOf(state: MapState, art?: MapArt): Uint8Array {
  const raster = art && rasterOf(art.swatch);
  const pixels = groundOf(sitesOf(state), state.seed).frame.width * scaleOf(state);
  const scene = sceneOf(state, { legend: true, pixels, art: raster ? art.box : undefined });
  const drawing = scaled(scene, scaleOf(state));
  return raster ? pngOf(drawing, MOST_BYTES_WITH_ART, raster) : pngOf(drawing);
}

export const TACMAP: Tab = {
  key: 'tacmap',
  title: 'TacMap',
  columns: [PICTURE, ...HOLDINGS, ...LEGEND],
  draw({ league }) {
    const state = mapStateOf(league);
    // A long text would show beside a narrow picture.
    const description = !league.setup.options.picture && descriptionOf(state);
    return sideBySide(
      [[[PICTURE.header], [[captionOf(league), description].filter(Boolean).join('. ')]], 1],
      [holdings(state, capturesIn(league)), HOLDINGS.length],
      [legend(league, state), LEGEND.length],
    );
  },
  picture({ league, look }, art) {
    if (!league.setup.options.picture) return null;
    const now = mapStateOf(league);
    const state = {
      ...now,
      title: captionOf(league) || now.title,
      attacks: [...now.attacks, ...capturesIn(league)],
    };
    // Banks and scores are not on the map, so they must not cause it to be drawn again.
    const factions = state.factions.map((it) => ({ ...it, rp: 0, dp: 0, intelLeader: false }));
    return {
      title: 'TacMap',
      subject: { ...state, factions, art: look?.map },
      room: roomFor(state),
      png: () => pictureOf(state, look?.map ? art() : undefined),
    };
  },
  decorations: {
    widths(sheet, league) {
      sheet.setColumnWidth(1, roomFor(mapStateOf(league)));
    },
    style(sheet) {
      sheet.setHiddenGridlines(true);
    },
  },
};
