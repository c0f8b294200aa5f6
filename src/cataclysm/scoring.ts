import * as v from 'valibot';
import { allianceNames, present, sum, vpOf, type BattlePlan, type VpValues } from './plan';
import { COUNT, FLAG, NUMBER, TEXT, type Shape } from './schema';

/** A zone has its alliance's home marker and its neighbour's target. */
const MARKERS_A_ZONE = 2;

export const HOLDING = v.object({
  turn: NUMBER,
  alliance: TEXT,
  /** The alliance in whose deployment zone the markers lie; null for open ground. */
  zone: v.nullable(TEXT),
  markers: COUNT,
});
export type Holding = Shape<typeof HOLDING>;

/** Markers that one player's units held. Allies on the same marker each count it. */
export const CREDIT = v.object({ turn: NUMBER, alliance: TEXT, player: TEXT, markers: COUNT });
export type Credit = Shape<typeof CREDIT>;

export const SECONDARY = v.object({
  alliance: TEXT,
  warmasters: COUNT,
  /** Other than warmasters. */
  warlords: COUNT,
  enemyZones: COUNT,
  homeClear: FLAG,
});
export type Secondary = Shape<typeof SECONDARY>;

export const SCORES = v.object({
  holdings: v.array(HOLDING),
  credits: v.array(CREDIT),
  secondaries: v.array(SECONDARY),
});
export type Scores = Shape<typeof SCORES>;

export interface Total {
  readonly name: string;
  /** One for each scoring turn. */
  readonly primaries: readonly number[];
  readonly secondary: number;
  readonly vp: number;
}

export const scoringTurns = ({ turns }: BattlePlan): number[] =>
  turns === 5 ? [1, 3, 5] : [2, 4, 6];

export const markersIn = (plan: BattlePlan, zone: string | null): number =>
  zone === null ? plan.alliances.length : MARKERS_A_ZONE;

export const zoneText = (zone: string | null): string =>
  zone === null ? 'open ground' : `the zone of ${zone}`;

export function markerValue(plan: BattlePlan, alliance: string, zone: string | null): number {
  const names = allianceNames(plan);
  if (zone === names[(names.indexOf(alliance) + 1) % names.length]) return vpOf(plan).nextZone;
  return vpOf(plan)[zone === alliance ? 'ownZone' : 'elsewhere'];
}

const secondaryVp = (vp: VpValues, it: Secondary): number =>
  sum(
    (['warmasters', 'warlords', 'enemyZones', 'homeClear'] as const).map(
      (what) => vp[what] * Number(it[what]),
    ),
  );

const markers = (all: readonly { markers: number }[]): number => sum(all.map((it) => it.markers));

export function totalsOf(plan: BattlePlan, { holdings, secondaries }: Scores): Total[] {
  return allianceNames(plan).map((name) => {
    const primaries = scoringTurns(plan).map((turn) =>
      sum(
        holdings
          .filter((it) => it.turn === turn && it.alliance === name)
          .map((it) => it.markers * markerValue(plan, name, it.zone)),
      ),
    );
    const secondary = sum(
      secondaries.filter((it) => it.alliance === name).map((it) => secondaryVp(vpOf(plan), it)),
    );
    return { name, primaries, secondary, vp: sum(primaries) + secondary };
  });
}

/** More than one is a tie. */
export function leadersOf(plan: BattlePlan, scores: Scores): string[] {
  const totals = totalsOf(plan, scores);
  const most = Math.max(...totals.map(({ vp }) => vp));
  return totals.filter(({ vp }) => vp === most).map(({ name }) => name);
}

export const heldBy = ({ credits }: Scores, alliance: string, player: string): number =>
  markers(credits.filter((it) => it.alliance === alliance && it.player === player));

function holdingFaults(plan: BattlePlan, { holdings, credits }: Scores): string[] {
  const overfull = [...new Set(holdings.map(({ turn }) => turn))].flatMap((turn) =>
    [...allianceNames(plan), null].flatMap((zone) => {
      const held = markers(holdings.filter((it) => it.turn === turn && it.zone === zone));
      return held > markersIn(plan, zone)
        ? `Turn ${turn}: ${held} markers are held in ${zoneText(zone)}, which has only ${markersIn(plan, zone)}.`
        : [];
    }),
  );
  const unearned = credits.flatMap(({ turn, alliance, player }) => {
    const team = plan.alliances.find(({ name }) => name === alliance);
    if (!team || !present(team).some(({ name }) => name === player))
      return `Turn ${turn}: ${player} held markers, but is not playing for ${alliance}.`;
    const theirs = (it: Holding | Credit): boolean => it.turn === turn && it.alliance === alliance;
    const own = markers(credits.filter((it) => theirs(it) && it.player === player));
    const held = markers(holdings.filter(theirs));
    return own > held ? `Turn ${turn}: ${player} holds ${own}, but ${alliance} only ${held}.` : [];
  });
  return [...overfull, ...unearned];
}

function secondaryFaults(plan: BattlePlan, secondaries: readonly Secondary[]): string[] {
  const exist = (what: 'warmasters' | 'warlords' | 'enemyZones', except?: string): number =>
    sum(
      plan.alliances
        .filter(({ name }) => name !== except)
        .map((it) => (what === 'warlords' ? Math.max(0, present(it).length - 1) : 1)),
    );
  const nouns = {
    warmasters: 'warmasters',
    warlords: 'warlords other than warmasters',
    enemyZones: 'deployment zones',
  };
  const faults = secondaries.flatMap((it, index) =>
    secondaries.findIndex(({ alliance }) => alliance === it.alliance) < index
      ? `${it.alliance} has its secondaries twice.`
      : (['warmasters', 'warlords', 'enemyZones'] as const)
          .filter((what) => it[what] > exist(what, it.alliance))
          .map(
            (what) =>
              `${it.alliance} claims ${it[what]} ${nouns[what]}, but its enemies have only ${exist(what, it.alliance)}.`,
          ),
  );
  if (faults.length > 0) return faults;
  return (['warmasters', 'warlords'] as const).flatMap((what) => {
    const slain = sum(secondaries.map((it) => it[what]));
    return slain > exist(what)
      ? `${slain} ${nouns[what]} are claimed in all, but only ${exist(what)} exist.`
      : [];
  });
}

/** What cannot have happened on the table. */
export function scoreFaults(plan: BattlePlan, scores: Scores): string[] {
  const strangers = [
    ...[...scores.holdings, ...scores.secondaries].map((it) => it.alliance),
    ...scores.holdings.flatMap((it) => it.zone ?? []),
  ].filter((name) => !allianceNames(plan).includes(name));
  if (strangers.length > 0) return [`${strangers[0]} is not an alliance in this battle.`];
  return [...holdingFaults(plan, scores), ...secondaryFaults(plan, scores.secondaries)];
}

/** Two claims of which one must be wrong, though either might be right. */
export function scoreWarnings(plan: BattlePlan, { secondaries }: Scores): string[] {
  return secondaries.flatMap(({ alliance, enemyZones }) => {
    const clear = secondaries.filter((it) => it.alliance !== alliance && it.homeClear).length;
    return enemyZones > plan.alliances.length - 1 - clear
      ? `${alliance} has scoring units in an enemy zone that is said to be clear.`
      : [];
  });
}
