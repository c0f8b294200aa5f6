import { fold } from '../../src/input/text';
import type { Present } from '../../src/league/journal/league';
import { knownAs, numberOf } from '../../src/league/setup/names';
import type { Keyword } from '../../src/league/setup/setup';
import { withNames, type Location } from '../../src/rules/board';

/** A map being drawn. Every link is listed at both ends. */
export interface Sketch {
  /** One that the league has already carries its number, which is how a rename is known. */
  readonly locations: readonly (Location & { readonly no?: number })[];
  readonly keywords: readonly Keyword[];
}

const withLocations = (sketch: Sketch, how: (location: Location) => Location): Sketch => ({
  ...sketch,
  locations: sketch.locations.map(how),
});

export function changed(sketch: Sketch, name: string, changes: Partial<Location>): Sketch {
  return withLocations(sketch, (it) => (it.name === name ? { ...it, ...changes } : it));
}

export function isTaken({ locations }: Sketch, name: string): boolean {
  return locations.some((it) => fold(it.name) === fold(name));
}

export function freeName(sketch: Sketch): string {
  let number = sketch.locations.length + 1;
  while (isTaken(sketch, `Location ${number}`)) number++;
  return `Location ${number}`;
}

export function added(sketch: Sketch, name: string, { x, y }: Pick<Location, 'x' | 'y'>): Sketch {
  const location = {
    name,
    home: null,
    hiveCity: false,
    supplyCache: false,
    keyword: null,
    x,
    y,
    links: [],
  };
  return { ...sketch, locations: [...sketch.locations, location] };
}

/** A home that is named after it follows. */
export function renamed(sketch: Sketch, from: string, to: string): Sketch {
  return { ...sketch, locations: withNames(sketch.locations, (it) => (it === from ? to : it)) };
}

export function removed(sketch: Sketch, name: string): Sketch {
  const rest = { ...sketch, locations: sketch.locations.filter((it) => it.name !== name) };
  return withLocations(rest, (it) => ({ ...it, links: it.links.filter((link) => link !== name) }));
}

export function linkToggled(sketch: Sketch, a: string, b: string): Sketch {
  return withLocations(sketch, (it) => {
    const other = it.name === a ? b : it.name === b ? a : null;
    if (other === null || a === b) return it;
    const rest = it.links.filter((link) => link !== other);
    return { ...it, links: rest.length < it.links.length ? rest : [...rest, other].sort() };
  });
}

/** M1: a Hive City gives its name to a new home, unless it stands in one that has none. A home of one goes with it. */
export function withHiveCity(sketch: Sketch, location: Location, hiveCity: boolean): Sketch {
  const seated = sketch.locations.some((it) => it.hiveCity && it.home === location.home);
  const shared = sketch.locations.some((it) => it !== location && it.home === location.home);
  const founded = location.home === null || seated ? location.name : location.home;
  const home = hiveCity ? founded : shared ? location.home : null;
  return changed(sketch, location.name, { hiveCity, home });
}

/** Null removes it, from its Locations too. */
export function withKeyword(sketch: Sketch, index: number, keyword: Keyword | null): Sketch {
  const old = sketch.keywords[index]?.name;
  const keywords = [...sketch.keywords];
  keywords.splice(index, 1, ...(keyword ? [keyword] : []));
  return withLocations({ ...sketch, keywords }, (it) =>
    it.keyword === old ? { ...it, keyword: keyword?.name ?? null } : it,
  );
}

export function sketchOf({ setup: { locations, keywords }, names }: Present): Sketch {
  return {
    locations: locations.map((it) => ({ ...it, no: numberOf(names, 'location', it.name) })),
    keywords,
  };
}

/** The map under the names that the league has for it, and each new name in words. */
export function asRecorded(
  { names }: Present,
  { locations }: Sketch,
): { locations: Location[]; renames: string[] } {
  const was = new Map(
    locations.map(({ name, no = 0 }) => [name, knownAs(names, 'location', no)?.name ?? name]),
  );
  return {
    locations: withNames(
      locations.map((it) => ({ ...it, no: undefined })),
      (name) => was.get(name) ?? name,
    ),
    renames: [...was].flatMap(([now, then]) =>
      now === then ? [] : `${then} is now called ${now}`,
    ),
  };
}
