import type { Problem } from '../../input/problem';
import { counted, fold, listed } from '../../input/text';
import {
  boardOf,
  homesOf,
  linksAmong,
  reachable,
  type Board,
  type Location,
} from '../../rules/board';
import {
  type HouseBook,
  type HouseObjective,
  type HouseRule,
  type Objective,
} from '../../rules/house';
import { mostPossible, objectiveOf, tacOpsOffered } from '../../rules/objectives';
import type { Settings } from '../../rules/settings';
import { gridOf } from '../setup/read-house';
import { LOCATION_COLUMNS, locationRows, readLocations } from '../setup/read-map';
import type { PresentSetup } from '../setup/setup';
import { needsText } from './tacops-text';

/** A map that is not on a tab yet, judged by the tab's own reader. Each problem is at a Location's name. */
export function checkMap(locations: readonly Location[], problems: Problem[]): Location[] | null {
  const grid = gridOf('The map', LOCATION_COLUMNS, locationRows(locations));
  return readLocations({ ...grid, where: (row) => locations[row - 1]?.name ?? '' }, problems);
}

function cross(a: Location, b: Location, c: Location, d: Location): boolean {
  const side = (p: Location, q: Location, r: Location): number =>
    Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

export function linkPairs(locations: readonly Location[]): [Location, Location][] {
  const sites = [...boardOf(locations).values()];
  return linksAmong(sites, sites);
}

export function crossingLinks(locations: readonly Location[]): string[] {
  const pairs = linkPairs(locations);
  return pairs.flatMap(([a, b], index) =>
    pairs
      .slice(index + 1)
      .filter(([c, d]) => cross(a, b, c, d))
      .map(([c, d]) => `${a.name}–${b.name} crosses ${c.name}–${d.name}`),
  );
}

function whyBeyond(board: Board, name: string, objective: Objective): string | null {
  const has = mostPossible(board, objective);
  return has < objective.needs
    ? `${name} needs ${needsText(objective)}, and the map has ${has}.`
    : null;
}

/** Why a rule that reads well can come to nothing in this league. */
export function whyNever(
  { locations, schedule }: Pick<PresentSetup, 'locations' | 'schedule'>,
  it: HouseRule | HouseObjective,
): string | null {
  if ('goal' in it) return whyBeyond(boardOf(locations), it.name, it);
  return it.cycles.length > 0 && Math.min(...it.cycles) > schedule.length
    ? `${it.name} never applies, as the season has ${counted(schedule.length, 'cycle')}.`
    : null;
}

/** What is legal, and probably not meant. */
export function mapWarnings(
  locations: readonly Location[],
  factions: number,
  settings: Settings,
  house?: HouseBook,
): string[] {
  const board = boardOf(locations);
  const homes = homesOf(board).map((home) =>
    locations.filter((it) => fold(it.home ?? '') === fold(home)),
  );
  const broken = homes.filter((region) => {
    const names = region.map(({ name }) => name);
    return reachable(board, names[0] ?? '', (it) => names.includes(it)).size < names.length;
  });
  const warnings = [
    homes.length < factions &&
      `There are ${factions} factions and only ${homes.length} homes. Draw more, or save and then delete the rows on Factions that have no Home.`,
    homes.length > factions &&
      `There are ${homes.length} homes for ${factions} factions. Add factions on the Factions tab, or the spare homes start neutral.`,
    new Set(homes.map(({ length }) => length)).size > 1 &&
      `The homes differ in size: ${listed(homes.map((it) => `${it[0]?.home} ${it.length}`))}.`,
    ...broken.map(
      (region) => `The home ${region[0]?.home} is in pieces, so part of it starts cut off.`,
    ),
    ...tacOpsOffered(house).map((name) => {
      const objective = objectiveOf({ settings, house }, name);
      return objective && whyBeyond(board, name, objective);
    }),
    ...crossingLinks(locations)
      .slice(0, 3)
      .map((it) => `${it}.`),
  ];
  return warnings.flatMap((it) => it || []);
}
