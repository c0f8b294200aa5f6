import { present, sum, type Alliance, type BattlePlan, type Combatant } from './plan';

export interface Share {
  readonly name: string;
  readonly points: number;
  /** F2: how many of them are above the player's Supply Limit. */
  readonly outside: number;
  /** Extra base amounts of warp charge, each worth the phase's D6. */
  readonly warpCharge: number;
}

export interface Force {
  readonly name: string;
  /** What evens it out with the largest alliance. */
  readonly topUp: number;
  /** F1: on the evened total, rounded down. */
  readonly bonus: number;
  readonly points: number;
  readonly warpCharge: number;
  readonly shares: readonly Share[];
}

const largest = ({ alliances }: BattlePlan): number =>
  Math.max(...alliances.map((it) => present(it).length));

/** What every alliance fields before any bonus. */
export const evenedPoints = (plan: BattlePlan): number => largest(plan) * plan.pointsPerPlayer;

/** The first players take what does not divide. */
const part = (whole: number, among: number, index: number): number =>
  Math.floor(whole / among) + (index < whole % among ? 1 : 0);

export function forceOf(plan: BattlePlan, alliance: Alliance): Force {
  const players = present(alliance);
  const fewer = largest(plan) - players.length;
  const bonus = Math.floor((evenedPoints(plan) * alliance.bonusPercent) / 100);
  const points = evenedPoints(plan) + bonus;
  // A club that has written warp charge out of its briefing plays another edition.
  const charge = !plan.briefing || /\b(warp|base) charge/i.test(plan.briefing.teamPlay) ? fewer : 0;
  const open = players.filter((it) => it.points === null);
  const left = Math.max(0, points - sum(players.map((it) => it.points ?? 0)));
  return {
    name: alliance.name,
    topUp: fewer * plan.pointsPerPlayer,
    bonus,
    points,
    warpCharge: charge,
    shares: players.map((it, index) => {
      const share = it.points ?? part(left, open.length, open.indexOf(it));
      return {
        name: it.name,
        points: share,
        outside: Math.max(0, share - (it.supplyLimit ?? share)),
        warpCharge: part(charge, players.length, index),
      };
    }),
  };
}

/** What is to be said of a player's share, but for its points. */
export const shareNotes = ({ outside, warpCharge }: Share): string[] =>
  [
    outside && `${outside} from outside their roster`,
    warpCharge && `${warpCharge} extra base warp charge`,
  ].flatMap((it) => it || []);

/** Their warlord and their offices. */
export const roleNotes = ({ players, commander, warmaster }: Alliance, { name }: Share): string[] =>
  [
    players.find((it) => it.name === name)?.warlord,
    name === commander && 'commander',
    name === warmaster && 'warmaster',
  ].flatMap((it) => it || []);

export const extrasOf = ({ topUp, bonus }: Force): string[] =>
  [topUp && `${topUp} to even out`, bonus && `${bonus} as a bonus`].flatMap((it) => it || []);

export function forceWarnings(plan: BattlePlan): string[] {
  // A plan that nobody has begun to fill in has nothing wrong with it.
  if (plan.alliances.every(({ players }) => players.length === 0)) return [];
  const small = plan.pointsPerPlayer < 500 ? ['Under 500 points a player is treated as Mini.'] : [];
  const warnings = plan.alliances.flatMap((alliance) => {
    const { name, shares } = forceOf(plan, alliance);
    if (shares.length === 0) return `${name} has no players.`;
    const absent = (['commander', 'warmaster'] as const)
      .filter((office) => alliance[office] && !shares.some((it) => it.name === alliance[office]))
      .map((office) => `${name} needs a new ${office}: ${alliance[office]} is not coming.`);
    const unprovided = present(alliance)
      .filter(({ points }, index) => points === null && shares[index]?.points === 0)
      .map((it) => `${name} has no points left for ${it.name}. Share them out again.`);
    return absent.concat(sharesFault(plan, alliance) ?? unprovided);
  });
  return [...small, ...warnings];
}

/** A player's points as their commander gives them; null for an even share of what is left. */
export type Allotment = Pick<Combatant, 'name' | 'points'>;

export const pointsByName = (shares: readonly Allotment[]): Record<string, number | null> =>
  Object.fromEntries(shares.map(({ name, points }) => [name, points]));

export const withShares = (alliance: Alliance, shares: readonly Allotment[]): Alliance => ({
  ...alliance,
  players: alliance.players.map((it) => {
    const share = shares.find(({ name }) => name === it.name);
    return share ? { ...it, points: share.points } : it;
  }),
});

/** Why the players' points are not the alliance's. */
export function sharesFault(plan: BattlePlan, alliance: Alliance): string | null {
  const { name, points, shares } = forceOf(plan, alliance);
  const shared = sum(shares.map((it) => it.points));
  return shared === points || shares.length === 0
    ? null
    : `${name} has ${points} points, but its players' shares come to ${shared}.`;
}
