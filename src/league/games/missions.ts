import { fold } from '../../input/text';
import type { MissionType } from '../../rules/matches';
import { parseGameId } from '../journal/game-ids';
import type { League } from '../journal/league';
import type { Booking, Desk } from './desk';
import type { ListedMission, Mission } from '../setup/setup';

export interface MissionDraw {
  readonly mission: string;
  readonly deployment: string;
}

/** G4: only in No Man's Land are the deployment zones drawn too, from the mission's own or, if it has no drawing either, from all. */
export function drawMission(
  missions: readonly Mission[],
  type: MissionType,
  gameId: string,
  { chance }: Pick<Desk, 'chance'>,
): MissionDraw {
  const pick = <T>(items: readonly T[], what: string): T | undefined =>
    items[Math.floor(chance(`${gameId} ${what}`) * items.length)];
  const ofType = missions
    .filter((it) => it.type === type)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const mission = pick(ofType, 'mission');
  const zones =
    mission?.deployments.length || mission?.briefing?.drawing
      ? mission.deployments
      : [...new Set(ofType.flatMap((it) => it.deployments))];
  return {
    mission: mission?.name ?? '',
    deployment: type === "No Man's Land" ? (pick(zones, 'deployment') ?? '') : '',
  };
}

/** For a Recon game that was not suggested. Empty for a match. */
export function reconMission(league: League, { id }: Booking, desk: Desk): string {
  return parseGameId(id)?.recon
    ? drawMission(league.setup.missions, 'Recon', id, desk).mission
    : '';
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
