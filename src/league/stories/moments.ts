import { boardOf, type Location } from '../../rules/board';
import { coveredBy, holdsIn } from '../../rules/house';
import type { RevealedOrder, Standing } from '../journal/entries';
import {
  cyclesRevealed,
  lastCycleOf,
  locationsAt,
  momentAt,
  type Cycle,
  type League,
  type Present,
} from '../journal/league';
import { endingMark } from '../text/cycle-text';

/** The map at one moment of the season, with the Locations and links that it had then. */
export interface MapMoment {
  readonly title: string;
  readonly locations: readonly Location[];
  readonly factions: readonly Standing[];
  readonly attacks: readonly RevealedOrder[];
  /** Only the present has any. */
  readonly rules: readonly GroundRule[];
}

/** A Perk or an Event that lies on a Location. */
export interface GroundRule {
  readonly location: string;
  readonly rule: string;
  readonly closed: boolean;
  /** It is no rule, but a postponed match that the Location waits for. */
  readonly waits?: true;
}

export function groundRulesOf(league: Present): GroundRule[] {
  const { houseRules, locations } = league.setup;
  const rules = houseRules.filter((it) => league.phase !== 'over' && holdsIn(it, league.cycle));
  const board = boardOf(rules.length > 0 ? locations : []);
  return rules.flatMap((it) =>
    coveredBy(board, it).map((location) => ({
      location,
      rule: it.name,
      closed: it.effects.some(({ effect }) => effect === 'Closed'),
    })),
  );
}

const QUIET = { attacks: [], rules: [] };

export function startMoment(league: League): MapMoment {
  const locations = locationsAt(league, -1);
  return { title: 'The start', locations, factions: league.start, ...QUIET };
}

export const isSettled = ({ scores }: Cycle): boolean => scores.length > 0;

function attacksOn(locations: readonly Location[], league: Present, cycle: Cycle): MapMoment {
  return {
    title: `Cycle ${cycle.number}: attacks`,
    locations,
    factions: isSettled(cycle) ? cycle.fought : league.factions,
    attacks: cycle.orders.filter(({ action }) => action === 'Attack'),
    rules: isSettled(cycle) ? [] : groundRulesOf(league),
  };
}

export function attacksMoment(league: League, cycle: Cycle): MapMoment {
  const moment = momentAt({ cycle: cycle.number, phase: 'matches' });
  return attacksOn(locationsAt(league, moment), league, cycle);
}

const afterTitle = (cycle: Cycle): string => `After cycle ${cycle.number}${endingMark(cycle)}`;

/** For a cycle whose map is settled. */
export function afterMoment(league: League, cycle: Cycle): MapMoment {
  const locations = locationsAt(league, momentAt({ cycle: cycle.number, phase: 'recon' }));
  return { title: afterTitle(cycle), locations, factions: cycle.end ?? league.factions, ...QUIET };
}

/** Whether rulings have taken the league on from how its last cycle ended. */
const hasMovedOn = ({ ruledSinceClose, phase }: Present): boolean =>
  ruledSinceClose && (phase === 'orders' || phase === 'over');

/** The last of the moments. */
export function presentMoment(league: Present): MapMoment {
  const cycle = lastCycleOf(league);
  if (cycle && !isSettled(cycle)) return attacksOn(league.setup.locations, league, cycle);
  const title = hasMovedOn(league) ? 'Now' : cycle ? afterTitle(cycle) : 'The start';
  const { setup, factions } = league;
  return { title, locations: setup.locations, factions, attacks: [], rules: groundRulesOf(league) };
}

/** How many moments come before the present. */
export function pastMoments(league: Present): number {
  return (
    2 * cyclesRevealed(league) - Number(league.phase === 'matches') + Number(hasMovedOn(league))
  );
}

/** From the start to now: each cycle's attacks, and then what they led to. */
export function momentsOf(league: League): MapMoment[] {
  const all = [
    startMoment(league),
    ...league.cycles.flatMap((cycle) => [attacksMoment(league, cycle), afterMoment(league, cycle)]),
  ];
  return [...all.slice(0, pastMoments(league)), presentMoment(league)];
}

/** The factions at the start and after each settled cycle. The last has the rulings since in it. */
export function standingsByCycle(league: League): Pick<MapMoment, 'factions'>[] {
  const ends = league.cycles.filter(isSettled).map(({ end }, index, all) => ({
    // The last is today's, so that it agrees with the table after a ruling.
    factions: end && index < all.length - 1 ? end : league.factions,
  }));
  return [{ factions: league.start }, ...ends];
}
