import type { Problem } from '../../input/problem';
import { playersIn, type Result } from '../../rules/results';
import { cycleInPlay, momentAt, type League, type Present } from '../journal/league';
import { SIDES, type Side } from '../journal/sides';
import { factionAt, hasPlayedFor, type Player } from '../setup/setup';
import type { Booking } from './desk';

export interface LineUpFault {
  readonly side: Side;
  readonly cause: string;
}

export type LineUp = Pick<Booking, 'attackerPlayers' | 'defenderPlayers'>;

export function playerNamed(league: Present, name: string | undefined): Player | undefined {
  return league.setup.players.find((player) => player.name === name);
}

export function faultsAt(
  cells: Readonly<Record<Side, string>>,
  faults: readonly LineUpFault[],
): Problem[] {
  return faults.map(({ side, cause }) => ({ where: cells[side], cause }));
}

/** A player who has changed faction may have played this match before the change. */
export function matchFaults(
  league: League,
  match: Pick<Result, Side>,
  lineUp: LineUp,
): LineUpFault[] {
  const seen = new Set<string>();
  return SIDES.flatMap((side) =>
    lineUp[`${side}Players`].flatMap((name) => {
      if (seen.has(name)) return { side, cause: `${name} is named twice in this match.` };
      seen.add(name);
      const player = playerNamed(league, name);
      if (!player) return { side, cause: `${name} is not a player.` };
      const ours = hasPlayedFor(player, match[side]);
      return ours
        ? []
        : { side, cause: `${name} plays for ${player.faction}, not ${match[side]}.` };
    }),
  );
}

/** Nobody is fielded who had left, or gone over to another faction, before this cycle's reveal. */
function formerFaults(league: League, sides: Pick<Result, Side>, lineUp: LineUp): LineUpFault[] {
  const gone = cycleInPlay(league)?.gone ?? [];
  const since = momentAt({ cycle: league.cycle, phase: 'orders' });
  return SIDES.flatMap((side) =>
    lineUp[`${side}Players`].flatMap((name) => {
      const player = playerNamed(league, name);
      if (!player || !hasPlayedFor(player, sides[side])) return [];
      if (player.left && gone.includes(name))
        return { side, cause: `${name} had left the league before this cycle.` };
      const factions = [
        player.faction,
        ...player.formerFactions.flatMap((it) => (it.until > since ? it.faction : [])),
      ];
      return factions.includes(sides[side])
        ? []
        : { side, cause: `${name} has played for ${player.faction} since before this cycle.` };
    }),
  );
}

/** All that is wrong with a game's players. Without `match` it is Recon. A season on paper does not say when people left. */
export function seatFaults(
  league: League,
  match: Pick<Result, Side> | undefined,
  game: LineUp & Pick<Booking, 'score'>,
  live = true,
): LineUpFault[] {
  // The close leaves out a void Recon game whose players cannot meet.
  if (!match && game.score?.outcome === 'Void') return [];
  if (!match && game.score?.outcome === 'Postponed')
    return [
      { side: 'attacker', cause: 'Only a match can be postponed. Unplayed Recon is waived.' },
    ];
  const complete = game.score !== null || playersIn(game).length > 1;
  return [
    ...(match ? matchFaults(league, match, game) : complete ? reconFaults(league, game) : []),
    ...(live ? formerFaults(league, match ?? reconSides(league, game), game) : []),
  ];
}

/** R1 and R2: one player a side, from different factions. */
export function reconFaults(league: Present, lineUp: LineUp): LineUpFault[] {
  const faults = SIDES.filter((side) => lineUp[`${side}Players`].length !== 1).map((side) => ({
    side,
    cause: 'A Recon game needs one player on each side.',
  }));
  const { attacker, defender } = reconSides(league, lineUp);
  if (faults.length > 0 || attacker !== defender) return faults;
  return [
    { side: 'defender', cause: `Both play for ${attacker}. Recon is against another faction.` },
  ];
}

/** Recon is played for the faction that a player had when the map was settled. */
export function reconSides(league: Present, lineUp: LineUp): Pick<Result, Side> {
  const sideOf = ([name]: readonly string[]): string => {
    const player = playerNamed(league, name);
    return player ? factionAt(player, momentAt({ cycle: league.cycle, phase: 'matches' })) : '';
  };
  return { attacker: sideOf(lineUp.attackerPlayers), defender: sideOf(lineUp.defenderPlayers) };
}
