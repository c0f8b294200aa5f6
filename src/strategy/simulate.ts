import { homesOf, type Board } from '../rules/board';
import { close, reveal, settle } from '../rules/cycle';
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

/** Players take their faction's seats in turn. */
function playMatches(
  world: World,
  position: Position,
  matches: readonly Match[],
  seats: number,
  random: Random,
): (GameResult & MatchResult)[] {
  const taken = new Map<string, number>();
  const side = (name: string): string[] => {
    const { players } = factionNamed(position, name);
    const first = taken.get(name) ?? 0;
    const chosen: string[] = [];
    for (let seat = 0; seat < Math.min(seats, players.length); seat++)
      chosen.push(players[(first + seat) % players.length] ?? '');
    taken.set(name, first + seats);
    return chosen;
  };
  return matches.map((match) =>
    Object.assign(playMatch(match, world.advantageWins, random), {
      attackerPlayers: side(match.attacker),
      defenderPlayers: side(match.defender),
    }),
  );
}

/** Each who owes a game meets another who does, if there is one, and otherwise a stand-in. */
function playRecon({ factions }: Position, owing: readonly string[], random: Random): GameResult[] {
  const waiting = factions.flatMap(({ name, players }) =>
    players.filter((it) => owing.includes(it)).map((player) => ({ name, player })),
  );
  const games: GameResult[] = [];
  while (waiting.length > 0) {
    const [one] = waiting.splice(Math.floor(random() * waiting.length), 1);
    if (!one) break;
    const rivals = waiting.filter(({ name }) => name !== one.name);
    const host = pick(
      factions.filter(({ name }) => name !== one.name),
      random,
    );
    const other =
      rivals.length > 0
        ? pick(rivals, random)
        : { name: host.name, player: pick(host.players, random) };
    if (rivals.length > 0) waiting.splice(waiting.indexOf(other), 1);
    games.push({
      attacker: one.name,
      defender: other.name,
      attackerPlayers: [one.player],
      defenderPlayers: [other.player],
      ...playGame(0.5, random),
    });
  }
  return games;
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
  world.doubles.forEach((doubles, cycle) => {
    const cyclesLeft = world.doubles.length - cycle;
    if (world.house)
      position = {
        ...position,
        house: houseOf(world.house, cycle + 1, underdogOf(position.factions)),
      };
    const orders = campaigns.flatMap(
      ({ home }, index) =>
        commanders[index]?.(openTurn(position, home), { tacOps: hidden(home), cyclesLeft }, random)
          .played ?? [],
    );
    const revealed = reveal(position, orders);
    const matches = playMatches(world, position, revealed.matches, doubles ? 2 : 1, random);
    const {
      position: settled,
      verdicts,
      scores,
    } = settle(revealed.position, orders, matches, hidden);
    const owing = owingRecon(settled, matches);
    const recon = playRecon(settled, owing, random);
    const closed = close(settled, { orders, matches, recon, owing }).position;
    const factions = closed.factions.map((faction) => {
      const { rp } = factionNamed(settled, faction.name);
      return { ...faction, rp: rp + Math.round((faction.rp - rp) * (1 - ROSTER_SHARE)) };
    });
    position = { ...closed, factions };
    campaigns.forEach((campaign, index) => {
      campaign.scored ||= Boolean(scores[index]?.tacOps);
      campaign.dp.push(factions[index]?.dp ?? 0);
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
