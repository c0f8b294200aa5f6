// The forecast for a league's real roster, in words, and the house rules that would help.

import type { Problem } from '../../input/problem';
import { counted, listed, MAX_NAME_CHARS } from '../../input/text';
import type { HouseRule } from '../../rules/house';
import { forecastFrom, RUNS, type Spread, type Stretch } from '../../strategy/forecast';
import { ADVANTAGE_WINS } from '../../strategy/table';
import { hasStarted, positionOf, type Present } from '../journal/league';
import { inUseOnly } from '../setup/in-use';
import { readyRule, type ReadyMade } from '../setup/ready-made';
import { cyclesText } from './house-text';

export interface Forecast {
  readonly stretches: readonly Stretch[];
  /** The last of them, which is most like the rest of the season. */
  readonly usual: Stretch;
  readonly uneven: boolean;
  readonly overloaded: boolean;
}

/** The richest side earns this many times what the poorest does. */
const UNEVEN = 1.25;
/** A side's players have this many times the games that are expected. */
const OVERLOADED = 2;
/** With fewer there is hardly a war. */
const LEAST_ATTACKS = 2;

const [LEVY, LIGHTER] = ['Few but fierce: ', 'A lighter month'];

export const FORECAST_METHOD = `Bots played these cycles ${RUNS} times with your roster, map and rules. Nine real cycles in ten should fall within the ranges.`;

/** Null until every side has a player and a home. `fewer` is taken from every side's attacks. */
export function forecastOf(
  league: Present,
  houseRules = league.setup.houseRules,
  fewer = 0,
): Forecast | null {
  const { players, schedule, objectives } = league.setup;
  const absent = players.flatMap(({ name, away }) => (away === 'always' ? name : []));
  const position = positionOf(league);
  const settings = { ...position.settings, attacks: position.settings.attacks - fewer };
  const factions = position.factions.map((it) => ({
    ...it,
    players: it.players.filter((name) => !absent.includes(name)),
  }));
  if (factions.length < 2 || factions.some((it) => it.players.length === 0)) return null;
  const rules = {
    doubles: schedule.map(({ doubles }) => doubles),
    advantageWins: ADVANTAGE_WINS,
    house: { houseRules, objectives },
  };
  const stretches = forecastFrom(rules, { ...position, settings, factions }, league.cycle);
  const usual = stretches[stretches.length - 1];
  if (!usual) return null;
  const incomes = usual.sides.map(({ income }) => income.mean);
  const most = OVERLOADED * Math.max(1, settings.gamesExpected);
  return {
    stretches,
    usual,
    uneven: Math.max(...incomes) > UNEVEN * Math.min(...incomes),
    overloaded: usual.sides.some(({ games }) => games.mean > most),
  };
}

export const isWorrying = (forecast: Forecast | null): forecast is Forecast =>
  !!forecast && (forecast.uneven || forecast.overloaded);

export const spreadText = ({ least, most }: Spread): string =>
  [...new Set([least, most])].join('–');

/** The house rules that would even the sides out. */
export function remediesFor(
  league: Present,
  { usual, uneven, overloaded }: Forecast,
  houseRules = league.setup.houseRules,
): ReadyMade[] {
  const most = league.setup.settings.attacks - LEAST_ATTACKS;
  let [fewer, lighter]: [number, Forecast | null] = [0, null];
  while (overloaded && fewer < most && lighter?.overloaded !== false)
    lighter = forecastOf(league, houseRules, ++fewer);
  const richest = Math.max(...usual.sides.map(({ income }) => income.mean));
  const levies = usual.sides.flatMap(({ faction, income }) => {
    const Amount = Math.round(richest - income.mean);
    return uneven && Amount > 1
      ? readyRule(
          (LEVY + faction).slice(0, MAX_NAME_CHARS),
          `It brings the income of ${faction} up to about ${Math.round(richest)} RP.`,
          { Kind: 'Event', Subject: faction, Effect: 'RP', Amount },
        )
      : [];
  });
  const [busiest] = (lighter?.usual.sides ?? [])
    .map(({ games }) => games)
    .sort((a, b) => b.mean - a.mean);
  if (!busiest) return levies;
  const why = [
    `The busiest side's players then have ${spreadText(busiest)} games a cycle.`,
    'Blitz gets harder, so lower "Blitz captures" on Settings.',
    league.setup.schedule.slice(league.cycle - 1).some(({ doubles }) => doubles)
      ? 'Singles in place of doubles, on Schedule, help further.'
      : '',
  ];
  const cells = { Kind: 'Event', Effect: 'Attacks', Amount: -fewer };
  return [...levies, readyRule(LIGHTER, inUseOnly(league.setup, why.join(' ').trim()), cells)];
}

export const isRemedy = ({ name }: HouseRule): boolean => name === LIGHTER || name.startsWith(LEVY);

/** Of each remedy that was taken, and that today's roster could do without. */
export function spareRemedies(league: Present): string[] {
  const { houseRules } = league.setup;
  const [taken, rest] = [houseRules.filter(isRemedy), houseRules.filter((it) => !isRemedy(it))];
  const without = taken.length > 0 && forecastOf(league, rest);
  if (!without) return [];
  const needed = remediesFor(league, without, rest).map(({ name }) => name);
  return taken
    .filter(({ name }) => !needed.includes(name))
    .map(({ name }) => `The house rule "${name}" is no longer needed by these players.`);
}

/** For the preview of a reveal: before the start, what to expect; later, only help that can go. */
export function forecastWarnings(league: Present): Problem[] {
  const forecast = hasStarted(league) ? null : forecastOf(league);
  const causes = spareRemedies(league).map((it) => `${it} Delete its row on House Rules.`);
  if (isWorrying(forecast)) {
    const { uneven, overloaded, usual } = forecast;
    const faults = [uneven && 'uneven', overloaded && 'overloaded'].flatMap((it) => it || []);
    const figures = usual.sides.map(
      (it) =>
        `${it.faction} (${counted(it.players, 'player')}) ${spreadText(it.games)} games a player and ${spreadText(it.income)} RP`,
    );
    causes.push(
      `The sides are ${listed(faults)}. In ${cyclesText(usual.cycles)}, expect: ${figures.join('; ')}. Hive War → Season → Make it your campaign offers rules that help.`,
    );
  }
  return causes.map((cause) => ({ where: 'Players', cause, code: 'forecast' }));
}
