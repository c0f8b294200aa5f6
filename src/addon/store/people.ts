import { factionNames, type League } from '../../league/journal/league';
import { sameAddress } from '../../input/addresses';
import { numberOf } from '../../league/setup/names';
import type { People } from './property-kinds';
import { Refused } from '../../input/refused';
import type { Properties } from './properties';
import { NO_LEAGUE } from './storage';

let active: string | undefined;
let effective: string | undefined;

/** The only address that says who is calling. It may be empty, and then it is nobody's. */
export const activeAddress = (): string =>
  (active ??= Session.getActiveUser().getEmail().toLowerCase());

/** Whose rights this run has. On the website that is the League Master, whoever visits. */
export const effectiveAddress = (): string => (effective ??= Session.getEffectiveUser().getEmail());

/** A click on the menu runs as whoever clicked, so Google need not be asked. */
export function runsAsCaller(): void {
  effective ??= activeAddress() || undefined;
}

export const peopleIn = (properties: Properties): People | null => properties.get('people');

/** For a call behind a gate that only a league's people pass. */
export function knownPeople(properties: Properties): People {
  const people = peopleIn(properties);
  if (!people) throw new Refused(NO_LEAGUE);
  return people;
}

export function mastersOf(people: People): string[] {
  return [people.master, ...people.deputies];
}

export function isMaster(people: People | null, address: string): boolean {
  return people !== null && mastersOf(people).some((it) => sameAddress(it, address));
}

/** Each faction that has a Spiremaster, with their address. */
export function spiremastersOf(
  people: People | null,
  league: League,
): [faction: string, address: string][] {
  return factionNames(league).flatMap((faction): [string, string][] => {
    const no = numberOf(league.names, 'faction', faction);
    return (people?.spiremasters ?? []).flatMap(([its, address]) =>
      its === no ? [[faction, address]] : [],
    );
  });
}

export function spiremasterOf(
  people: People | null,
  league: League,
  faction: string,
): string | null {
  return spiremastersOf(people, league).find(([name]) => name === faction)?.[1] ?? null;
}

/** Whether this run can write the Journal. It says nothing of who is calling, and grants nothing. */
export function hasAuthority(properties: Properties): boolean {
  return isMaster(peopleIn(properties), effectiveAddress());
}
