import type { Laid } from './art';
import { offensive } from './attacks';
import { rectangle, type Box, type Point } from './geometry';
import { groundOf, type Ground } from './ground';
import { landOf, neatline, type Province } from './land';
import { belowMap, besideMap, legendOf } from './legend';
import { halved, LEADING, words } from './lettering';
import { descriptionOf, sitesOf, type MapState } from './map-state';
import { AMBER, CHALK, fill, NIGHT, STEEL, type Paint } from './paint';
import { planOf, TYPE, type Spot } from './plan';
import { sitingOf } from './positions';
import { borders, spotlight, washes, ways } from './realms';
import { badge, badgeFor, keywordMark, keywordsOf, liveryOf, spires, token } from './symbols';

/** Paints in order, over a dark ground, which any renderer can draw. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** For those who cannot see it. */
  readonly description: string;
  readonly paints: readonly Paint[];
  /** Under the paints. The renderer is given the picture itself. */
  readonly art?: Laid;
}

export interface Scene extends Drawing {
  readonly places: readonly Spot[];
  /** Where the counts of the attacks are. */
  readonly tallies: readonly Box[];
}

export interface SceneOptions {
  /** How many pixels wide the map will be shown, zoom included. Without it, it is for print, and every name has room. */
  readonly pixels?: number;
  /** To the right of the map, or a brief one below it. */
  readonly legend?: boolean | 'below';
  /** Where a club's own art lies, in the X and Y of Locations. It takes the place of the sea and the terrain. */
  readonly art?: Box;
}

/** The height of the lettering on a screen, in pixels. */
const LETTERING = { least: 9, most: 16 };
/** In print, as a unit. */
const FINEST = 0.2;

/** Each kind of badge has its own place on a marker's rim, so it can be known by that too. */
function marker(spot: Spot, keywords: string[], unit: number): Paint[] {
  const { at, livery, keyword, rules } = spot;
  const rim = (x: number, y: number): Point => ({ x: at.x + x * unit, y: at.y + y * unit });
  const rule = rules.find((it) => it.waits) ?? rules.find((it) => it.closed) ?? rules[0];
  return [
    ...((spot.holder ? spot.seat : spot.hiveCity) ? spires(at, livery?.colour ?? STEEL, unit) : []),
    ...token(livery, at, unit, spot.cutOff),
    ...(keyword ? keywordMark(keyword, keywords, rim(-8.4, -7.5), 3.8 * unit) : []),
    ...(rule ? badge(badgeFor(rule), rim(-0.5, -9), 4 * unit) : []),
    ...(spot.supplyCache ? badge('Supply Cache', rim(7.2, -7), 5.1 * unit) : []),
    ...(spot.stronghold ? badge('Stronghold', rim(0, 8.5), 5.1 * unit) : []),
    ...(spot.fob ? badge('FOB', rim(-7.8, 5), 5.1 * unit) : []),
    ...(spot.tower ? badge('Comms Tower', rim(7.8, 5), 5.1 * unit) : []),
  ];
}

function name({ hiveName, label }: Spot, unit: number): Paint[] {
  if (!label) return [];
  const { lines } = label;
  const chosenLines = hiveName ? Math.min(lines.length - 1, halved(hiveName).length) : 0;
  return lines.map((text, index) => {
    const y = label.y + (index - (lines.length - 1) / 2) * LEADING * TYPE * unit;
    return words(text, { x: label.x, y }, TYPE * unit, index < chosenLines ? AMBER : CHALK);
  });
}

/** Dims the art, so that pale lines show on a pale picture. */
const VEIL = 0.2;

function laid({ frame, place }: Ground, box: Box): Laid {
  const [middle, corner] = [place(box), place({ x: box.x + box.width, y: box.y + box.height })];
  return { frame, box: { ...middle, width: corner.x - middle.x, height: corner.y - middle.y } };
}

export const frameOf = (state: MapState): Box => sitingOf(sitesOf(state)).frame;

export function sceneOf(
  state: MapState,
  { pixels, legend = false, art }: SceneOptions = {},
): Scene {
  const [sites, seed] = [sitesOf(state), state.seed ?? 1];
  const ground = groundOf(sites, seed);
  const { frame, pitch } = ground;
  const provinces = sites.map((site, index): Province => ({
    ...site,
    ...(ground.territories[index] ?? { at: frame, outline: [] }),
    livery: site.holder && liveryOf(state, site.holder.name),
  }));
  const land = art
    ? { sea: [fill([rectangle(frame)], NIGHT, VEIL)], terrain: [], heights: [] }
    : landOf(ground, provinces, seed);
  const pixel = frame.width / (pixels ?? frame.width);
  const least = pixels ? (LETTERING.least * pixel) / TYPE : FINEST;
  const plan = planOf(ground, provinces, least, (LETTERING.most * pixel) / TYPE);
  const { unit, markerUnit, spots } = plan;
  const pen = Math.min(Math.max(0.55 * pixel, Math.min(1.2, pitch / 110)), pitch / 55);
  const keywords = keywordsOf(state);
  const { arrows, tallies, boxes } = offensive(state, plan);
  const place = legend === 'below' ? belowMap(frame, pixel) : besideMap(frame.width, frame.height);
  const panel = legend ? legendOf(state, place) : { ...frame, paints: [] };
  const plates = spots.flatMap(({ label }) => (label ? [rectangle(label)] : []));
  return {
    ...panel,
    description: descriptionOf(state),
    places: spots,
    tallies: boxes,
    art: art && laid(ground, art),
    paints: [
      ...land.sea,
      ...washes(provinces, !!art),
      ...land.terrain,
      ...borders(provinces, pitch, pen),
      ...land.heights,
      ...ways(ground, provinces, pen),
      ...spotlight(provinces, state.moving ?? [], pen),
      ...neatline(ground),
      ...arrows,
      fill(plates, NIGHT, 0.75),
      ...spots.flatMap((spot) => marker(spot, keywords, markerUnit)),
      ...spots.flatMap((spot) => name(spot, unit)),
      ...tallies,
      ...panel.paints,
    ],
  };
}
