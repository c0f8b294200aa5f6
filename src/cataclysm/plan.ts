import * as v from 'valibot';
import { FLAG, from, NUMBER, TEXT, type Shape } from './schema';

export type Size = 'Mini' | 'Classic' | 'Apocalyptic';

/** In minutes: the highest bid, and the least that an assault phase gets. */
export const SIZES: Readonly<Record<Size, { bidCap: number; assault: number }>> = {
  Mini: { bidCap: 10, assault: 5 },
  Classic: { bidCap: 20, assault: 10 },
  Apocalyptic: { bidCap: 30, assault: 15 },
};

export const LEAST_ALLIANCES = 2;
export const MOST_ALLIANCES = 6;
export const MOST_PLAYERS = 40;
export const MOST_POINTS = 20_000;
export const DAY_MINUTES = 24 * 60;
export const UNIQUES = ['allowed', 'one an alliance', 'banned'] as const;

const [BREAK, SLOT, SIDE] = [from(0, DAY_MINUTES), from(1, DAY_MINUTES), from(12, 1200)];

export const COMBATANT = v.object({
  name: TEXT,
  warlord: TEXT,
  present: FLAG,
  /** Points agreed for this player; null for an even share of what is left. */
  points: v.nullable(from(0, MOST_POINTS * MOST_PLAYERS)),
  /** F2: in the league's final, that of their roster. */
  supplyLimit: v.optional(NUMBER),
});
export type Combatant = Shape<typeof COMBATANT>;

const ALLIANCE = v.object({
  /** It stays with the alliance when it is renamed; 0 until the plan is saved. */
  no: NUMBER,
  name: TEXT,
  /** In the league's final: the number of the faction, whose name it follows. */
  faction: v.optional(NUMBER),
  players: v.array(COMBATANT),
  /** A player's name, or empty. */
  commander: TEXT,
  /** The player whose warlord it is, or empty. */
  warmaster: TEXT,
  /** F1 */
  bonusPercent: NUMBER,
});
export type Alliance = Shape<typeof ALLIANCE>;

/** In minutes. `deployment` and `turns` are for each alliance, and a meal of 0 is left out. */
const TIMING = v.object({
  setUp: SLOT,
  deployment: SLOT,
  turns: v.array(SLOT),
  lunch: BREAK,
  dinner: BREAK,
  packUp: BREAK,
});
export type Timing = Shape<typeof TIMING>;

/** In inches. */
const TABLE_SIZE = v.object({ length: SIDE, depth: SIDE });
export type TableSize = Shape<typeof TABLE_SIZE>;

/** Hold and Repel: what each thing is worth. The first three are markers, by where they lie. */
export const USUAL_VP = {
  nextZone: 3,
  ownZone: 2,
  elsewhere: 1,
  warmasters: 2,
  warlords: 1,
  enemyZones: 1,
  homeClear: 1,
};
export type VpValues = Readonly<typeof USUAL_VP>;
export const VP_KINDS = Object.keys(USUAL_VP) as (keyof VpValues)[];
export const MOST_VENUE_CHARS = 200;
export const MOST_VP = 100;
export const MOST_BRIEFING_CHARS = 5000;
const WORDS = v.pipe(TEXT, v.maxLength(MOST_BRIEFING_CHARS));

/** The organiser's own words, each in place of the framework's. */
const OWN_BRIEFING = v.object({
  settingUp: WORDS,
  /** One rule a line. */
  teamPlay: WORDS,
});
export type OwnBriefing = Shape<typeof OWN_BRIEFING>;

export const BATTLE_PLAN = v.object({
  title: TEXT,
  /** Its winner is the league's champion. */
  forLeague: FLAG,
  pointsPerPlayer: from(1, MOST_POINTS),
  turns: v.picklist([5, 6]),
  uniques: v.picklist(UNIQUES),
  /** As 2027-03-01; empty or left out until it is known. */
  date: v.optional(TEXT),
  venue: v.optional(TEXT),
  /** Minutes after midnight. */
  start: BREAK,
  /** Null for the framework's own. */
  timing: v.nullable(TIMING),
  /** Null for the suggested one. */
  table: v.nullable(TABLE_SIZE),
  vp: v.optional(v.object(v.entriesFromList(VP_KINDS, from(0, MOST_VP)))),
  briefing: v.optional(OWN_BRIEFING),
  /** Clockwise round the table. */
  alliances: v.array(ALLIANCE),
});
export type BattlePlan = Shape<typeof BATTLE_PLAN>;

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const vpOf = ({ vp }: BattlePlan): VpValues => vp ?? USUAL_VP;

export const allianceNames = ({ alliances }: BattlePlan): string[] =>
  alliances.map(({ name }) => name);

export const present = ({ players }: Alliance): Combatant[] => players.filter((it) => it.present);

/** Warmasters are declared together, so one stands for all. */
export const hasWarmasters = ({ alliances }: BattlePlan): boolean =>
  alliances.some((it) => it.warmaster !== '');

export function sizeOf({ pointsPerPlayer }: Pick<BattlePlan, 'pointsPerPlayer'>): Size {
  return pointsPerPlayer >= 2000 ? 'Apocalyptic' : pointsPerPlayer >= 1000 ? 'Classic' : 'Mini';
}

export function newPlayer(name: string): Combatant {
  return { name, warlord: '', present: true, points: null };
}

export function newAlliance(name: string, players: readonly string[]): Alliance {
  return {
    no: 0,
    name,
    players: players.map(newPlayer),
    commander: '',
    warmaster: '',
    bonusPercent: 0,
  };
}

export function newPlan(alliances: readonly Alliance[]): BattlePlan {
  return {
    title: 'Cataclysm',
    forLeague: false,
    pointsPerPlayer: 1000,
    turns: 5,
    uniques: 'allowed',
    start: 10 * 60,
    timing: null,
    table: null,
    alliances,
  };
}

function nameFaults(names: readonly string[], what: string): string[] {
  const plain = names.map((name) => name.toLowerCase());
  return names.flatMap((name, index) => {
    if (name === '') return `${what} has no name.`;
    return plain.indexOf(name.toLowerCase()) < index ? `${name} is listed twice.` : [];
  });
}

export function planFaults(plan: BattlePlan): string[] {
  const { alliances, timing, turns } = plan;
  const faults = nameFaults(allianceNames(plan), 'An alliance');
  if (alliances.length < LEAST_ALLIANCES || alliances.length > MOST_ALLIANCES)
    faults.push(`A Cataclysm has ${LEAST_ALLIANCES} to ${MOST_ALLIANCES} alliances.`);
  if (timing && timing.turns.length !== turns) faults.push(`Give a time for all ${turns} turns.`);
  for (const alliance of alliances) {
    const players = alliance.players.map(({ name }) => name);
    faults.push(...nameFaults(players, `A player of ${alliance.name}`));
    for (const office of ['commander', 'warmaster'] as const) {
      if (alliance[office] !== '' && !players.includes(alliance[office]))
        faults.push(`${alliance[office]} is not in ${alliance.name}, so cannot be its ${office}.`);
    }
  }
  return faults;
}
