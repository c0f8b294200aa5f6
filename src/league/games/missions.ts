import { fold } from '../../input/text';
import type { MissionType } from '../../rules/matches';
import { parseGameId } from '../journal/game-ids';
import type { League } from '../journal/league';
import { starterPack } from '../setup/starter-pack';
import type { Booking, Desk } from './desk';
import type { ListedMission, Mission, Setup } from '../setup/setup';

export interface MissionDraw {
  readonly mission: string;
  readonly deployment: string;
}

/** The club's own and, unless they are turned off, the starter missions of each type that it has none of. */
function missionsOf({ missions, options }: Setup): Mission[] {
  const starters = options.starterMissions ? starterPack() : [];
  return [...missions, ...starters.filter(({ type }) => !missions.some((it) => it.type === type))];
}

/** With all the missions that its games can draw, or have drawn. */
export function withMissions(league: League): League {
  const missions = missionsOf(league.setup);
  const games = league.cycles.flatMap((it) => [...it.matches, ...it.pairings]);
  const drawn = new Set(games.map(({ mission }) => mission));
  const past = starterPack().filter(
    ({ name }) => !missions.some((it) => it.name === name) && drawn.has(name),
  );
  return { ...league, setup: { ...league.setup, missions: [...missions, ...past] } };
}

/** What the League Master can give a game of this type. */
export function missionChoices(
  missions: readonly ListedMission[],
  type: MissionType,
): Record<keyof MissionDraw, string[]> {
  const ofType = missions.filter((it) => it.type === type);
  return {
    mission: ofType.map(({ name }) => name),
    deployment: [...new Set(ofType.flatMap((it) => it.deployments))],
  };
}

/** G4: only in No Man's Land are the deployment zones drawn too, from the mission's own or, if it has no drawing either, from all. */
export function drawMission(
  setup: Setup,
  type: MissionType,
  gameId: string,
  { chance }: Pick<Desk, 'chance'>,
): MissionDraw {
  const pick = <T>(items: readonly T[], what: string): T | undefined =>
    items[Math.floor(chance(`${gameId} ${what}`) * items.length)];
  const ofType = missionsOf(setup)
    .filter((it) => it.type === type)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const mission = pick(ofType, 'mission');
  const zones =
    mission?.deployments.length || mission?.briefing?.drawing
      ? mission.deployments
      : missionChoices(ofType, type).deployment;
  return {
    mission: mission?.name ?? '',
    deployment: type === "No Man's Land" ? (pick(zones, 'deployment') ?? '') : '',
  };
}

/** For a Recon game that was not suggested. Empty for a match. */
export function reconMission(league: League, { id }: Booking, desk: Desk): string {
  return parseGameId(id)?.recon ? drawMission(league.setup, 'Recon', id, desk).mission : '';
}

/** The mission of this name that has a briefing. One that is listed under several types needs it only once. */
export function briefedMission<M extends ListedMission>(
  missions: readonly M[],
  name: string,
  type: MissionType,
): M | undefined {
  const rows = missions.filter((it) => it.briefing && fold(it.name) === fold(name));
  const row = rows.find((it) => it.type === type) ?? rows[0];
  return row && { ...row, type };
}
