// What the real roster means for each side, by plain arithmetic.

import { counted, listed, MAX_NAME_CHARS } from '../../input/text';
import { boonsOf, houseOf, sumOf } from '../../rules/house';
import { positionOf, type Present } from '../journal/league';
import { readyRule, type ReadyMade } from '../setup/ready-made';

export interface SideForecast {
  readonly faction: string;
  readonly players: number;
  /** Matches a player, in the busiest and the quietest kind of cycle that the schedule has. */
  readonly mostGames: number;
  readonly leastGames: number;
  /** RP a cycle. */
  readonly income: number;
}

export interface Forecast {
  readonly sides: readonly SideForecast[];
  readonly uneven: boolean;
  readonly overloaded: boolean;
}

/** The richest side earns this many times what the poorest does. */
const UNEVEN = 1.25;
/** A player has this many times the games that are expected. */
const OVERLOADED = 2;
/** With fewer there is hardly a war. */
const LEAST_ATTACKS = 2;

export const FORECAST_METHOD =
  "It supposes that neutral ground is gone, that each side's attacks fall evenly on its rivals, that Supply Caches are shared equally, and that Recon makes up a player's missing games.";

/** Null until every side has a player. `fewer` is taken from every side's attacks. */
export function forecastOf(league: Present, fewer = 0): Forecast | null {
  const { board, settings, factions } = positionOf(league);
  if (factions.length < 2 || factions.some(({ players }) => players.length === 0)) return null;
  const lasting = league.setup.houseRules.filter(
    ({ kind, cycles }) => kind === 'Event' && cycles.length === 0,
  );
  const house = houseOf({ houseRules: lasting, objectives: [] }, 1, null);
  const boons = factions.map((it) => boonsOf({ board, house }, it));
  const attacks = boons.map((it) => Math.max(0, settings.attacks + sumOf(it, 'Attacks') - fewer));
  const all = attacks.reduce((sum, it) => sum + it, 0);
  const caches = [...board.values()].filter(({ supplyCache }) => supplyCache).length;
  const sides = factions.map(({ name, players: { length: players } }, index) => {
    const own = attacks[index] ?? 0;
    const matches = own + (all - own) / (factions.length - 1);
    const games = league.setup.schedule.map(
      ({ doubles }) => (matches * Math.min(doubles ? 2 : 1, players)) / players,
    );
    const leastGames = Math.min(...games);
    const paid = Math.min(Math.max(leastGames, settings.gamesExpected), settings.gamesThatCount);
    const earned =
      players * paid * settings.rpPerGame + (caches * settings.rpPerCache) / factions.length;
    const income = Math.max(0, Math.round(earned + sumOf(boons[index] ?? [], 'RP')));
    return { faction: name, players, mostGames: Math.max(...games), leastGames, income };
  });
  const incomes = sides.map(({ income }) => income);
  return {
    sides,
    uneven: Math.max(...incomes) > UNEVEN * Math.min(...incomes),
    overloaded: sides.some(
      ({ mostGames }) => mostGames > OVERLOADED * Math.max(1, settings.gamesExpected),
    ),
  };
}

/** Null for a league that has nothing to fear. */
export function worryingForecast(league: Present): Forecast | null {
  const forecast = forecastOf(league);
  return forecast && (forecast.uneven || forecast.overloaded) ? forecast : null;
}

const tenths = (value: number): number => Math.round(10 * value) / 10;

export const gamesText = ({ leastGames, mostGames }: SideForecast): string =>
  [...new Set([leastGames, mostGames].map(tenths))].join('–');

export function forecastText({ sides, uneven, overloaded }: Forecast): string {
  const faults = listed([uneven && 'uneven', overloaded && 'overloaded'].flatMap((it) => it || []));
  const figures = sides.map(
    (it) =>
      `${it.faction} (${counted(it.players, 'player')}) ${gamesText(it)} games a player and ${it.income} RP`,
  );
  return `The sides are ${faults}. Each cycle, expect: ${figures.join('; ')}.`;
}

/** The house rules that would even the sides out. */
export function remediesFor(league: Present, { sides, uneven, overloaded }: Forecast): ReadyMade[] {
  const richest = Math.max(...sides.map(({ income }) => income));
  const levies = sides
    .filter(({ income }) => uneven && income < richest)
    .map(({ faction, income }) =>
      readyRule(
        `Few but fierce: ${faction}`.slice(0, MAX_NAME_CHARS),
        `It brings the income of ${faction} up to ${richest} RP.`,
        { Kind: 'Event', Subject: faction, Effect: 'RP', Amount: richest - income },
      ),
    );
  const most = league.setup.settings.attacks - LEAST_ATTACKS;
  let fewer = Math.min(1, most);
  while (fewer < most && forecastOf(league, fewer)?.overloaded) fewer++;
  const busiest = Math.max(...(forecastOf(league, fewer)?.sides ?? []).map((it) => it.mostGames));
  const singles = league.setup.schedule.some(({ doubles }) => doubles)
    ? ' Singles in place of doubles, on Schedule, help further.'
    : '';
  const lighter = readyRule(
    'A lighter month',
    `The busiest players then have ${tenths(busiest)} games a cycle. Blitz gets harder, so lower "Blitz captures" on Settings.${singles}`,
    { Kind: 'Event', Effect: 'Attacks', Amount: -fewer },
  );
  return [...levies, ...(overloaded && fewer > 0 ? [lighter] : [])].filter(
    ({ name }) => !league.setup.houseRules.some((it) => it.name === name),
  );
}
