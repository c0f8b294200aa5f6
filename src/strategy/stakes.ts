import { claimantsOf, judgeLocation, ownerAfter } from '../rules/control';
import type { PlayedOrder } from '../rules/order';
import { holderOf, type Position } from '../rules/position';
import type { MatchResult, Score } from '../rules/results';

export type MatchUp = Omit<MatchResult, keyof Score> & {
  readonly id: string;
  readonly score: Score | null;
};

/** A run of margins, the attacker's VP less the defender's, that all lead to the same. */
export interface Band {
  readonly least: number;
  most: number;
  /** Null if the Location stays neutral; undefined if it still depends on something else. */
  readonly owner: string | null | undefined;
}

export interface Stake {
  readonly location: string;
  readonly holder: string | null;
  /** In order, from minus infinity to infinity. */
  readonly bands: readonly Band[];
  /** The unplayed matches that count for the Location too. */
  readonly waitsFor: readonly string[];
  /** A side of the match that is sure of the Location if it wins these of them as well. */
  readonly sweeps: readonly { readonly faction: string; readonly ids: readonly string[] }[];
  /** Whether wins, and then VP, are all that decides it. */
  readonly byRecord: boolean;
}

/** Beyond this many unplayed matches, one more result settles nothing worth working out. */
const MOST_WAITED_FOR = 6;

/** C2: whether a match is fought at the Location, or is its holder's attack back along a path. */
function countsFor(location: string, match: MatchUp, all: readonly MatchUp[]): boolean {
  return (
    match.location === location ||
    (match.from === location &&
      all.some((it) => it.location === location && it.from === match.location))
  );
}

/** As badly as it can go for one side or the other, or void. What holds in all of these always holds. */
const extremes = (mostVp: number): Score[] => [
  { attackerVp: 0, defenderVp: mostVp, outcome: 'Attacker forfeits' },
  { attackerVp: mostVp, defenderVp: 0, outcome: 'Defender forfeits' },
  { attackerVp: 0, defenderVp: 0, outcome: 'Void' },
];

/** By one VP, with the least and the most that fit. */
const narrowWins = (attacking: boolean, mostVp: number): Score[] =>
  [0, mostVp - 1].map((base) => ({
    attackerVp: base + Number(attacking),
    defenderVp: base + Number(!attacking),
    outcome: '',
  }));

function futuresOf(
  unplayed: readonly MatchUp[],
  endsOf: (match: MatchUp) => Score[],
): MatchResult[][] {
  return unplayed.reduce<MatchResult[][]>(
    (futures, match) =>
      futures.flatMap((future) => endsOf(match).map((end) => [...future, { ...match, ...end }])),
    [[]],
  );
}

const onOnePath = (a: MatchUp, b: MatchUp): boolean =>
  [a.location, a.from].every((end) => end === b.location || end === b.from);

function stakeAt(
  position: Position,
  location: string,
  claimants: readonly string[],
  match: MatchUp,
  all: readonly MatchUp[],
  mostVp: number,
): Stake {
  const others = all.filter((it) => it !== match && countsFor(location, it, all));
  const known = others.flatMap((it) => (it.score ? { ...it, ...it.score } : []));
  const unplayed = others.filter(({ score }) => !score);
  const workable = unplayed.length <= MOST_WAITED_FOR;
  const futures = workable ? futuresOf(unplayed, () => extremes(mostVp)) : [];
  const ownerWith = (results: readonly MatchResult[]): string | null =>
    ownerAfter(judgeLocation(position, location, claimants, [...known, ...results]));
  const sweepBy = (faction: string): Stake['sweeps'] => {
    const own = unplayed.filter(({ attacker, defender }) => [attacker, defender].includes(faction));
    const enough = [own.filter((it) => onOnePath(it, match)), own].find((won) =>
      futuresOf([match, ...unplayed], (it) =>
        it === match || won.includes(it)
          ? narrowWins(it.attacker === faction, mostVp)
          : extremes(mostVp),
      ).every((future) => ownerWith(future) === faction),
    );
    return enough?.length ? [{ faction, ids: enough.map(({ id }) => id) }] : [];
  };
  const ownerAt = (margin: number): Band['owner'] => {
    // Between rival claims the VP themselves can count (C3), so try the least and the most that fit.
    const owners = [0, mostVp - Math.abs(margin)].flatMap((base) =>
      futures.map((future) => {
        const result = {
          ...match,
          attackerVp: base + Math.max(0, margin),
          defenderVp: base + Math.max(0, -margin),
          outcome: '' as const,
        };
        return ownerWith([...future, result]);
      }),
    );
    return owners.every((it) => it === owners[0]) ? owners[0] : undefined;
  };
  // No margin past the VP that are in play changes anything; with matches to come, only its sign is sure to.
  const reach =
    unplayed.length > 0
      ? 1
      : Math.min(
          mostVp,
          known.reduce((sum, it) => sum + it.attackerVp + it.defenderVp, 1),
        );
  const bands: Band[] = [];
  for (let margin = -reach; margin <= reach; margin++) {
    const [owner, last] = [ownerAt(margin), bands[bands.length - 1]];
    const most = margin === reach ? Infinity : margin;
    if (last && last.owner === owner) last.most = most;
    else bands.push({ least: last ? margin : -Infinity, most, owner });
  }
  const holder = holderOf(position, location)?.name ?? null;
  const onePath = others.every((it) => onOnePath(it, match));
  return {
    location,
    holder,
    bands,
    waitsFor: unplayed.map(({ id }) => id),
    sweeps: workable ? [match.attacker, match.defender].flatMap(sweepBy) : [],
    byRecord: holder === null || (onePath && !position.settings.captureNeedsWin),
  };
}

/** What playing this match would decide, given the results so far. */
export function stakesOf(
  position: Position,
  orders: readonly PlayedOrder[],
  all: readonly MatchUp[],
  match: MatchUp,
  mostVp: number,
): Stake[] {
  const claimants = claimantsOf(orders);
  return [match.location, match.from]
    .filter((location) => countsFor(location, match, all))
    .map((location) =>
      stakeAt(position, location, claimants.get(location) ?? [], match, all, mostVp),
    );
}
