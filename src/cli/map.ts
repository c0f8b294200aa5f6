import { writeFileSync } from 'node:fs';
import { defaultLocations } from '../league/setup/default-map';
import { addressOf, type MapArt, type Pictures } from '../league/setup/look';
import { COLOURS, DEFAULT_OPTIONS } from '../league/setup/setup';
import { presentMoment } from '../league/stories/moments';
import { boardOf, homesOf, type Location } from '../rules/board';
import { DEFAULT_SETTINGS } from '../rules/settings';
import { startFaction } from '../rules/start';
import { unpacked } from '../tacmap/art';
import { groundOf } from '../tacmap/ground';
import { mapStateOf, sitesOf, type MapState } from '../tacmap/map-state';
import { keyText, numbered } from '../tacmap/numbers';
import { pngOf } from '../tacmap/png';
import { posterOf, PRINT_SCALE } from '../tacmap/poster';
import { svgOf } from '../tacmap/svg';
import { ask } from './ask';
import { Misuse, type Command } from './command';
import { isFile, withPath } from './files';
import { leagueOf } from './outcome';
import { replayed } from './replay';
import { readMap } from './season-folder';

const USUAL_FILE = 'tacmap.svg';

/** Each home is held by a faction of its own name. */
function atTheStart(locations: readonly Location[]): MapState {
  const board = boardOf(locations);
  const factions = homesOf(board)
    .slice(0, COLOURS.length)
    .flatMap((home) => {
      const choice = { name: home, home, bonus: null, bonusLocations: [] };
      const faction = startFaction(board, DEFAULT_SETTINGS, choice);
      return 'cause' in faction ? [] : faction;
    });
  return { title: DEFAULT_OPTIONS.name, locations, banners: [], factions, attacks: [] };
}

interface Pictured {
  readonly state: MapState;
  readonly caption: string;
  readonly art?: MapArt;
}

async function mapIn(source: string | undefined): Promise<Pictured> {
  if (source === undefined || (isFile(source) && !/\.xlsx$/i.test(source))) {
    const locations = source === undefined ? defaultLocations() : readMap(source);
    return { state: atTheStart(locations), caption: 'The start' };
  }
  const { host } = await replayed(source);
  const owner = host.as(host.owner);
  const league = leagueOf(owner);
  const art = ask<Pictures>(owner, 'pictures', { whole: true }).value.map;
  return { state: mapStateOf(league), caption: presentMoment(league).title, art };
}

function posterFile({ state, caption, art }: Pictured, png: boolean): string | Uint8Array {
  const poster = posterOf(png ? numbered(state) : state, caption, { art: art?.box });
  if (!png) return svgOf(poster, art && addressOf(art));
  const swatch = art?.swatch;
  const raster =
    swatch && unpacked(swatch.width, swatch.height, Buffer.from(swatch.data, 'base64'));
  return pngOf(poster, PRINT_SCALE, raster);
}

function groundJson(state: MapState): object {
  const sites = sitesOf(state);
  const { frame, territories, routes } = groundOf(sites, state.seed);
  const short = (value: number): number => Math.round(100 * value) / 100;
  return {
    width: frame.width,
    height: frame.height,
    territories: territories.map(({ at, outline }, index) => ({
      location: sites[index]?.name,
      marker: [short(at.x), short(at.y)],
      outline: outline.map(({ x, y }) => [short(x), short(y)]),
    })),
    routes: routes.map((ends) => ends.map((index) => sites[index]?.name)),
  };
}

export const map: Command = {
  operands: '[SOURCE]',
  summary: 'draw a poster of a Locations.csv, a season or the default map',
  options: { out: { value: 'FILE', summary: `an .svg or a .png (${USUAL_FILE})` } },
  async run([source], given) {
    const out = typeof given.out === 'string' ? given.out : given.json ? null : USUAL_FILE;
    if (out !== null && !/\.(svg|png)$/i.test(out))
      throw new Misuse('--out takes a file that ends in .svg or .png.');
    const [png, found] = [/png$/i.test(out ?? ''), await mapIn(source)];
    if (out !== null) {
      const content = posterFile(found, png);
      withPath(out, (path) => writeFileSync(path, content));
    }
    const key = png ? keyText(found.state) : '';
    return { json: groundJson(found.state), text: `Wrote ${out}. ${key}`.trim() };
  },
};
