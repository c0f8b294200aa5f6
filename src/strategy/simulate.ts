import { homesOf, type Board } from '../rules/board';
import { close, reveal, settle, type Closing, type Settlement } from '../rules/cycle';
import { houseOf, underdogOf, type HouseBook } from '../rules/house';
import type { Match } from '../rules/matches';
import { tacOpsOffered } from '../rules/objectives';
import type { Turn } from '../rules/order';
import { factionNamed, type Faction, type Position, type TacOps } from '../rules/position';
import { owingRecon } from '../rules/recon';
import type { GameResult, MatchResult } from '../rules/results';
import type { Settings } from '../rules/settings';
import {
  bonusesOffered,
  bonusSites,
  homeRegion,
  startFaction,
  type StartingBonus,
} from '../rules/start';
import { openTurn } from '../rules/turn';
import { pick, shuffled, type Random } from './random';
import { freest, pairRecon } from './seating';
import { playGame, playMatch } from './table';
import type { Aims } from './worth';

/** A league to play out: one faction in each home, named after it. */
export interface World {
  readonly board: Board;
  readonly settings: Settings;
  /** For each cycle, whether it is doubles. */
  readonly doubles: readonly boolean[];
  readonly playersAFaction: number;
  /** By home, where a side has another number. */
  readonly rosters?: ReadonlyMap<string, number>;
  readonly advantageWins: number;
  /** An Event names a faction by its home. */
  readonly house?: HouseBook;
}

/** All of it that a cycle needs, beside the position. */
export type Conditions = Pick<World, 'doubles' | 'advantageWins' | 'house'>;

export const playersAt = ({ rosters, playersAFaction }: World, home: string): number =>
  rosters?.get(home) || playersAFaction;

export type Commander = (turn: Turn, aims: Omit<Aims, 'style'>, random: Random) => Turn;

export interface Campaign {
  readonly home: string;
  readonly tacOps: TacOps | null;
  readonly bonus: StartingBonus | null;
  scored: boolean;
  /** After each cycle. */
  readonly dp: number[];
}

export interface SimulatedSeason {
  readonly campaigns: readonly Campaign[];
  /** How many there were in each cycle. */
  readonly matches: readonly number[];
  /** A Location for each time that one was taken from its holder. */
  readonly conquests: readonly string[];
}

/** The part of its income that a faction spends on its players' rosters. */
const ROSTER_SHARE = 0.25;

function found(world: World, { home, bonus }: Campaign, random: Random): Faction {
  const { board, settings } = world;
  const sites = shuffled(homeRegion(board, home), random);
  const bonusLocations = sites.slice(0, bonusSites(settings, bonus));
  const faction = startFaction(board, settings, { name: home, home, bonus, bonusLocations });
  if ('cause' in faction) throw new Error(`The home ${home} has no Hive City.`);
  return {
    ...faction,
    players: Array.from({ length: playersAt(world, home) }, (_, index) => `${home}\n${index}`),
  };
}

function playMatches(
  { advantageWins }: Conditions,
  position: Position,
  matches: readonly Match[],
  seats: number,
  random: Random,
): (GameResult & MatchResult)[] {
  const load = new Map<string, number>();
  const side = (faction: string): string[] => {
    const { players } = factionNamed(position, faction);
    // Loads never differ by more than one, so nobody is the freest twice running.
    return players.slice(0, seats).map(() => {
      const name = freest(players, load) ?? '';
      load.set(name, (load.get(name) ?? 0) + 1);
      return name;
    });
  };
  return matches.map((match) =>
    Object.assign(playMatch(match, advantageWins, random), {
      attackerPlayers: side(match.attacker),
      defenderPlayers: side(match.defender),
    }),
  );
}

function playRecon(
  { factions }: Position,
  owing: readonly string[],
  matches: readonly GameResult[],
  random: Random,
): GameResult[] {
  if (owing.length === 0) return [];
  // The order of the factions must not decide who gets the odd game.
  const all = shuffled(factions, random).flatMap(({ name: faction, players }) =>
    players.map((name) => ({ name, faction })),
  );
  const sideOf = (player: string): string => all.find((it) => it.name === player)?.faction ?? '';
  const debtors = all.filter(({ name }) => owing.includes(name));
  return pairRecon(debtors, all, matches).map(([one, other]) => ({
    attacker: sideOf(one),
    defender: sideOf(other),
    attackerPlayers: [one],
    defenderPlayers: [other],
    ...playGame(0.5, random),
  }));
}

interface SimulatedCycle extends Settlement, Pick<Closing, 'income'> {
  readonly matches: readonly GameResult[];
  readonly recon: readonly GameResult[];
}

/** One cycle by the real rules, counted from 1. The commanders are in the order of the factions. */
export function simulateCycle(
  world: Conditions,
  before: Position,
  cycle: number,
  commanders: readonly Commander[],
  random: Random,
  hidden: (faction: string) => TacOps | null = () => null,
): SimulatedCycle {
  const house = world.house && houseOf(world.house, cycle, underdogOf(before.factions));
  const [position, cyclesLeft] = [{ ...before, house }, world.doubles.length + 1 - cycle];
  const orders = position.factions.flatMap(
    ({ name }, index) =>
      commanders[index]?.(openTurn(position, name), { tacOps: hidden(name), cyclesLeft }, random)
        .played ?? [],
  );
  const revealed = reveal(position, orders);
  const seats = world.doubles[cycle - 1] ? 2 : 1;
  const matches = playMatches(world, position, revealed.matches, seats, random);
  const {
    position: settled,
    verdicts,
    scores,
  } = settle(revealed.position, orders, matches, hidden);
  const owing = owingRecon(settled, matches);
  const recon = playRecon(settled, owing, matches, random);
  const { position: closed, income } = close(settled, { orders, matches, recon, owing });
  const factions = closed.factions.map((faction) => {
    const { rp } = factionNamed(settled, faction.name);
    return { ...faction, rp: rp + Math.round((faction.rp - rp) * (1 - ROSTER_SHARE)) };
  });
  return { position: { ...closed, factions }, verdicts, scores, income, matches, recon };
}

/** One season by the real rules, with each TacOps and starting bonus drawn at random. */
export function simulateSeason(
  world: World,
  commanders: readonly Commander[],
  random: Random,
): SimulatedSeason {
  const anyOf = <T>(all: readonly T[]): T | null => (all.length > 0 ? pick(all, random) : null);
  const campaigns = homesOf(world.board).map((home): Campaign => ({
    home,
    tacOps: anyOf(tacOpsOffered(world.house)),
    bonus: anyOf(bonusesOffered(world.house)),
    scored: false,
    dp: [],
  }));
  const hidden = (name: string): TacOps | null =>
    campaigns.find((it) => it.home === name && !it.scored)?.tacOps ?? null;
  let position: Position = {
    board: world.board,
    settings: world.settings,
    factions: campaigns.map((it) => found(world, it, random)),
  };
  const [counts, conquests]: [number[], string[]] = [[], []];
  world.doubles.forEach((_, index) => {
    const played = simulateCycle(world, position, index + 1, commanders, random, hidden);
    const { matches, verdicts, scores } = played;
    position = played.position;
    campaigns.forEach((campaign, index) => {
      campaign.scored ||= Boolean(scores[index]?.tacOps);
      campaign.dp.push(position.factions[index]?.dp ?? 0);
    });
    counts.push(matches.length);
    for (const { location, holder, taker } of verdicts)
      if (holder !== null && taker !== null) conquests.push(location);
  });
  return { campaigns, matches: counts, conquests };
}

/** Each faction's share of first place after this many cycles: a tie is split. */
export function firstPlaces({ campaigns }: SimulatedSeason, cycles = Infinity): number[] {
  const dps = campaigns.map(({ dp }) => dp[Math.min(cycles, dp.length) - 1] ?? 0);
  const leaders = dps.filter((dp) => dp === Math.max(...dps)).length;
  return dps.map((dp) => (dp === Math.max(...dps) ? 1 / leaders : 0));
}
