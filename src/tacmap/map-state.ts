import type { Standing } from '../league/journal/entries';
import { locationsWaiting, cycleInPlay, type Present } from '../league/journal/league';
import { uses } from '../league/setup/in-use';
import type { Banner } from '../league/setup/setup';
import { groundRulesOf, type GroundRule } from '../league/stories/moments';
import { boardOf, type Location } from '../rules/board';
import { holderOf } from '../rules/position';
import { supplied } from '../rules/supply';

export interface Attack {
  readonly faction: string;
  readonly from: string;
  readonly target: string;
}

/** All that the TacMap shows. It is plain data, and all of it is public. */
export interface MapState {
  readonly title: string;
  /** Of the coasts and the terrain. */
  readonly seed?: number;
  readonly locations: readonly Location[];
  readonly banners: readonly Banner[];
  readonly factions: readonly Standing[];
  /** One for each attack, so a path that is used twice is listed twice. */
  readonly attacks: readonly Attack[];
  readonly rules?: readonly GroundRule[];
  /** The structures that the league plays without, which the legend leaves out unless one stands. */
  readonly unused?: readonly string[];
  /** The Locations that a previewed step would move. */
  readonly moving?: readonly string[];
  /** What is written in place of a name. */
  readonly numbers?: ReadonlyMap<string, string>;
}

const WAITING = { rule: 'Waits for a postponed game', closed: false, waits: true } as const;

export function mapStateOf(league: Present): MapState {
  const { options, locations, banners } = league.setup;
  const cycle = cycleInPlay(league);
  const orders = league.phase === 'matches' ? (cycle?.orders ?? []) : [];
  return {
    title: options.name,
    seed: options.mapSeed,
    locations,
    banners,
    factions: league.factions,
    unused: ['FOB', 'Comms Tower', 'Stronghold'].filter((it) => !uses(league.setup, it)),
    rules: [
      ...groundRulesOf(league),
      ...locationsWaiting(league).map((location) => ({ location, ...WAITING })),
    ],
    attacks: orders
      .filter(({ action }) => action === 'Attack')
      .map(({ faction, from, target }) => ({ faction, from, target })),
  };
}

/** A Location, with what its holder has made of it. */
export interface Site extends Location {
  /** Its name, or the number that stands for it. */
  readonly lettered: string;
  readonly holder: Standing | undefined;
  /** Whether a faction has its Hive City here. */
  readonly seat: boolean;
  /** The name that the faction chose for it, or empty. */
  readonly hiveName: string;
  readonly cutOff: boolean;
  readonly fob: boolean;
  readonly tower: boolean;
  readonly stronghold: boolean;
  readonly rules: readonly GroundRule[];
}

export const letteringOf = ({ numbers }: MapState, name: string): string =>
  numbers?.get(name) ?? name;

export function sitesOf(state: MapState): Site[] {
  const { locations, factions, banners, rules = [] } = state;
  const board = boardOf(locations);
  const inSupply = new Map(factions.map((it) => [it, supplied(board, it)]));
  return [...board.values()].map((location) => {
    const { name } = location;
    const holder = holderOf({ factions }, name);
    const seat = holder?.hive === name;
    const banner = seat ? banners.find(({ faction }) => faction === holder.name) : undefined;
    return {
      ...location,
      lettered: letteringOf(state, name),
      holder,
      seat,
      hiveName: banner && banner.hiveName !== name ? letteringOf(state, banner.hiveName) : '',
      cutOff: holder !== undefined && !inSupply.get(holder)?.has(name),
      fob: holder?.fobs.includes(name) ?? false,
      tower: holder?.towers.includes(name) ?? false,
      stronghold: holder?.strongholds.includes(name) ?? false,
      rules: rules.filter((it) => it.location === name),
    };
  });
}

/** All that stands at a Location, in words. */
export function markersAt(site: Site): string[] {
  const markers = [
    (site.holder ? site.seat : site.hiveCity) && `Hive City ${site.hiveName}`.trim(),
    site.supplyCache && 'Supply Cache',
    site.fob && 'FOB',
    site.tower && 'Comms Tower',
    site.stronghold && 'Stronghold',
    site.cutOff && 'Cut off from supply',
    ...site.rules.map(({ rule, closed }) => (closed ? `Closed by ${rule}` : rule)),
  ];
  return markers.flatMap((it) => it || []);
}

/** The attacks of one faction along one path, as one. */
export function countedAttacks({ attacks }: MapState): (Attack & { count: number })[] {
  const paths = new Map<string, Attack & { count: number }>();
  for (const { faction, from, target } of attacks) {
    const key = JSON.stringify([faction, from, target]);
    paths.set(key, { faction, from, target, count: (paths.get(key)?.count ?? 0) + 1 });
  }
  return [...paths.values()];
}

/** For those who cannot see the picture. */
export function descriptionOf(state: MapState): string {
  return [
    `TacMap of ${state.locations.length} Locations.`,
    ...state.factions.map(({ name, holds }) => `${name} holds ${holds.length}.`),
    ...countedAttacks(state).map(
      ({ faction, from, target, count }) =>
        `${faction} attacks ${target} from ${from}${count > 1 ? `, ${count} times` : ''}.`,
    ),
  ].join(' ');
}
