import type { PlayedOrder } from './order';
import { holderOf, type Faction, type Position } from './position';
import {
  isDecided,
  isPostponed,
  compareRecords,
  recordOf,
  winnerOf,
  type MatchRecord,
  type MatchResult,
} from './results';

export interface Claim {
  readonly faction: string;
  readonly record: MatchRecord;
  /** The holder's record in the same matches; null at a neutral Location. */
  readonly against: MatchRecord | null;
  /** Its VP in the matches at the Location itself (C3). */
  readonly vpThere: number;
  readonly succeeds: boolean;
}

/** What became of one attacked Location, and why. */
export interface Verdict {
  readonly location: string;
  readonly holder: string | null;
  readonly taker: string | null;
  /** Who really holds it, if a ruling has moved it from `holder` since the reveal. */
  readonly movedTo?: string | null;
  readonly claims: readonly Claim[];
  /** C7: a match that bears on it is postponed. */
  readonly waits?: true;
}

/** The one item that is better than all the others, if there is one. */
export function soleBest<T>(items: readonly T[], compare: (a: T, b: T) => number): T | undefined {
  return items.find((item, i) => items.every((other, j) => i === j || compare(item, other) > 0));
}

/** C2: whether the faction won every match of some head-on path, and one at each end. */
function sweepsAPath(
  faction: string,
  there: readonly MatchResult[],
  back: readonly MatchResult[],
): boolean {
  return back.some(({ location }) =>
    [there.filter((it) => it.from === location), back.filter((it) => it.location === location)]
      .map((end) => end.filter(isDecided))
      .every((end) => end.length > 0 && end.every((it) => winnerOf(it) === faction)),
  );
}

/** C2: a faction's attacks on a Location, and the holder's attacks back along the same paths. */
export function matchesOfClaim<M extends Pick<MatchResult, 'location' | 'from' | 'attacker'>>(
  location: string,
  faction: string,
  matches: readonly M[],
): { there: M[]; back: M[] } {
  const there = matches.filter((it) => it.location === location && it.attacker === faction);
  const back = matches.filter(
    (it) => it.from === location && there.some((attack) => attack.from === it.location),
  );
  return { there, back };
}

/** C2 */
function claimOnHeld(
  position: Pick<Position, 'settings'>,
  location: string,
  holder: string,
  faction: string,
  results: readonly MatchResult[],
): Claim {
  const { there, back } = matchesOfClaim(location, faction, results);
  const judged = there.concat(back);
  const record = recordOf(faction, judged);
  const against = recordOf(holder, judged);
  const { wins, vp } = recordOf(faction, there);
  const { captureNeedsWin, voidAttackCaptures, headOnWinCaptures } = position.settings;
  const better =
    compareRecords(record, against) > 0 &&
    (wins > 0 || !captureNeedsWin) &&
    (voidAttackCaptures || there.some(isDecided));
  const succeeds = better || (headOnWinCaptures && sweepsAPath(faction, there, back));
  return { faction, record, against, vpThere: vp, succeeds };
}

function judged(
  position: Pick<Position, 'settings'> & { readonly factions: readonly Omit<Faction, 'players'>[] },
  location: string,
  claimants: readonly string[],
  results: readonly MatchResult[],
): Verdict {
  // A ruling may have moved it since the reveal, and the matches were fought against who held it then.
  const defender = results.find((it) => it.location === location)?.defender;
  const now = holderOf(position, location)?.name;
  const holder = defender === undefined ? now : claimants.includes(defender) ? undefined : defender;
  const moved = holder !== now && { movedTo: now ?? null };
  if (holder !== undefined) {
    const claims = claimants.map((it) => claimOnHeld(position, location, holder, it, results));
    // C3
    const best = soleBest(
      claims.filter((claim) => claim.succeeds),
      (a, b) => a.vpThere - b.vpThere,
    );
    return { location, holder, taker: best?.faction ?? null, claims, ...moved };
  }
  // C4; a lone claimant has nobody to beat (G2).
  const there = results.filter((result) => result.location === location);
  const records = claimants.map((faction) => ({ faction, record: recordOf(faction, there) }));
  const taker = soleBest(records, (a, b) => compareRecords(a.record, b.record))?.faction ?? null;
  const claims = records.map(({ faction, record }) => ({
    faction,
    record,
    against: null,
    vpThere: record.vp,
    succeeds: faction === taker,
  }));
  return { location, holder: null, taker, claims, ...moved };
}

export function judgeLocation(...given: Parameters<typeof judged>): Verdict {
  const [verdict, [, location, claimants, results]] = [judged(...given), given];
  const waits =
    results.some(isPostponed) &&
    claimants
      .map((faction) => matchesOfClaim(location, faction, results))
      .some(({ there, back }) => [...there, ...(verdict.holder ? back : [])].some(isPostponed));
  if (!waits) return verdict;
  const claims = verdict.claims.map((it) => ({ ...it, succeeds: false }));
  return { ...verdict, taker: null, claims, waits };
}

/** Who holds the Location once the verdict is carried out. */
export const ownerAfter = ({ taker, holder, movedTo = holder }: Verdict): string | null =>
  taker ?? movedTo;

/** The factions that attack each Location. */
export function claimantsOf(orders: readonly PlayedOrder[]): Map<string, string[]> {
  const claimants = new Map<string, string[]>();
  for (const { action, faction, target } of orders) {
    if (action !== 'Attack') continue;
    const known = claimants.get(target);
    if (!known) claimants.set(target, [faction]);
    else if (!known.includes(faction)) known.push(faction);
  }
  return claimants;
}

/** C5: every Location is judged on the position before any of them changes hands. */
export function judgeControl(
  position: Position,
  orders: readonly PlayedOrder[],
  results: readonly MatchResult[],
): Verdict[] {
  const verdicts: Verdict[] = [];
  claimantsOf(orders).forEach((claimants, location) => {
    verdicts.push(judgeLocation(position, location, claimants, results));
  });
  return verdicts;
}

/** The faction without these Locations, and so without what it built on them (C6). */
export function afterLosing<F extends Omit<Faction, 'players'>>(
  faction: F,
  lost: readonly string[],
): F {
  const kept = (location: string): boolean => !lost.includes(location);
  return {
    ...faction,
    holds: faction.holds.filter(kept),
    fobs: faction.fobs.filter(kept),
    towers: faction.towers.filter(kept),
    strongholds: faction.strongholds.filter(kept),
  };
}

export function afterVerdicts<F extends Omit<Faction, 'players'>>(
  faction: F,
  verdicts: readonly Verdict[],
): F {
  const lost: string[] = [];
  const won: string[] = [];
  for (const { location, taker } of verdicts) {
    if (taker === null) continue;
    if (taker !== faction.name) lost.push(location);
    // After a corrected score, its taker may have held it all along.
    else if (!faction.holds.includes(location)) won.push(location);
  }
  const rest = afterLosing(faction, lost);
  return { ...rest, holds: rest.holds.concat(won) };
}
