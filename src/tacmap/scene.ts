import type { Laid } from './art';
import { offensive } from './attacks';
import { along, rectangle, type Box, type Point, type Ring } from './geometry';
import { groundOf, type Ground } from './ground';
import { landOf, neatline } from './land';
import { besideMap, legendOf } from './legend';
import { halved, LEADING, words } from './lettering';
import { descriptionOf, sitesOf, type MapState, type Site } from './map-state';
import { AMBER, CHALK, fill, NIGHT, STEEL, type Paint } from './paint';
import { planOf, TYPE, type Label, type Spot } from './plan';
import { borders, spotlight, washes, ways } from './realms';
import { badge, keywordMark, keywordsOf, liveryOf, spires, token, type Livery } from './symbols';

export interface Place extends Point {
  readonly name: string;
  readonly marker: Box;
  /** Null while it waits for the zoom. */
  readonly label: Label | null;
}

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
  readonly places: readonly Place[];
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
function marker(
  { site, at }: Spot,
  livery: Livery | undefined,
  keywords: string[],
  unit: number,
): Paint[] {
  const rim = (x: number, y: number): Point => ({ x: at.x + x * unit, y: at.y + y * unit });
  const hive = site.holder ? site.seat : site.hiveCity;
  const rule = site.rules.some((it) => it.waits)
    ? 'waits'
    : site.rules.some((it) => it.closed)
      ? 'closed'
      : 'rule';
  return [
    ...(hive ? spires(at, livery?.colour ?? STEEL, unit) : []),
    ...token(livery, at, unit, site.cutOff),
    ...(site.keyword ? keywordMark(site.keyword, keywords, rim(-8.4, -7.5), 3.8 * unit) : []),
    ...(site.rules.length > 0 ? badge(rule, rim(-0.5, -9), 4 * unit) : []),
    ...(site.supplyCache ? badge('cache', rim(7.2, -7), 5.1 * unit) : []),
    ...(site.stronghold ? badge('stronghold', rim(0, 8.5), 5.1 * unit) : []),
    ...(site.fob ? badge('fob', rim(-7.8, 5), 5.1 * unit) : []),
    ...(site.tower ? badge('tower', rim(7.8, 5), 5.1 * unit) : []),
  ];
}

function name({ site, label }: Spot, unit: number): Paint[] {
  if (!label) return [];
  const { lines } = label;
  const chosenLines = site.hiveName ? Math.min(lines.length - 1, halved(site.hiveName).length) : 0;
  return lines.map((text, index) => {
    const y = label.y + (index - (lines.length - 1) / 2) * LEADING * TYPE * unit;
    return words(text, { x: label.x, y }, TYPE * unit, index < chosenLines ? AMBER : CHALK);
  });
}

/** With its corners cut. */
function plate(box: Box, cut: number): Ring {
  const corners = rectangle(box);
  return corners.flatMap((at, i) =>
    [3, 1].map((turn) => along(at, corners[(i + turn) % 4] ?? at, cut)),
  );
}

/** Dims the art, so that pale lines show on a pale picture. */
const VEIL = 0.2;

function laid({ frame, place }: Ground, box: Box): Laid {
  const [middle, corner] = [place(box), place({ x: box.x + box.width, y: box.y + box.height })];
  return { frame, box: { ...middle, width: corner.x - middle.x, height: corner.y - middle.y } };
}

export const frameOf = (state: MapState): Box => groundOf(sitesOf(state), state.seed).frame;

export function sceneOf(
  state: MapState,
  { pixels, legend = false, art }: SceneOptions = {},
): Scene {
  const [sites, seed] = [sitesOf(state), state.seed ?? 1];
  const ground = groundOf(sites, seed);
  const { frame, pitch } = ground;
  const land = art
    ? { sea: [fill([rectangle(frame)], NIGHT, VEIL)], terrain: [], heights: [] }
    : landOf(ground, sites, seed);
  const pixel = frame.width / (pixels ?? frame.width);
  const least = pixels ? (LETTERING.least * pixel) / TYPE : FINEST;
  const plan = planOf(ground, sites, least, (LETTERING.most * pixel) / TYPE);
  const { unit, markerUnit, spots } = plan;
  const liveries = new Map(state.factions.map((it) => [it, liveryOf(state, it.name)]));
  const liveryAt = ({ holder }: Site): Livery | undefined => holder && liveries.get(holder);
  const provinces = ground.territories.flatMap((it, index) => {
    const site = sites[index];
    return site ? { ...it, site, colour: liveryAt(site)?.colour } : [];
  });
  const pen = Math.min(Math.max(0.55 * pixel, Math.min(1.2, pitch / 110)), pitch / 55);
  const keywords = keywordsOf(state);
  const { arrows, tallies, boxes } = offensive(state, plan);
  const below = {
    left: 0,
    top: frame.height,
    width: frame.width,
    columns: 3,
    unit: Math.max(1.4, Math.min(pixel, frame.width / 336)),
  } as const;
  const panel = legend
    ? legendOf(state, legend === 'below' ? below : besideMap(frame.width, frame.height))
    : { ...frame, paints: [] };
  return {
    width: panel.width,
    height: panel.height,
    description: descriptionOf(state),
    places: spots.map(({ site, at, marker, label }) => ({
      name: site.name,
      x: at.x,
      y: at.y,
      marker,
      label,
    })),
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
      fill(
        spots.flatMap(({ label }) => (label ? [plate(label, 1.6 * unit)] : [])),
        NIGHT,
        0.78,
      ),
      ...spots.flatMap((spot) => marker(spot, liveryAt(spot.site), keywords, markerUnit)),
      ...spots.flatMap((spot) => name(spot, unit)),
      ...tallies,
      ...panel.paints,
    ],
  };
}
