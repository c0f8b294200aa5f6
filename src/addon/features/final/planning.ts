import * as v from 'valibot';
import { noting, replan, vpMoves, type Battle } from '../../../cataclysm/battle';
import { bidsVoidText } from '../../../cataclysm/bids';
import { pointsByName, sharesFault, withShares, type Allotment } from '../../../cataclysm/forces';
import { hasWarmasters, present, sizeOf, type BattlePlan } from '../../../cataclysm/plan';
import { holdsAddress } from '../../../input/addresses';
import { clashesIn } from '../../../input/data';
import { mergedPlan } from '../../../league/view/edits';
import { revoking } from '../../access/links';
import { Refused, refuseFor, requireNoClash } from '../../../input/refused';
import type { Put } from '../../store/properties';
import type { Storage } from '../../store/storage';
import { allianceFor, sealedBids } from './bidding';
import { inLeague, whyNoRescoring } from './league-final';
import { accepted } from './record';
import { PLAN } from './schemas';
import type { Seat } from './view';
import { sealedWarmasters } from './warmasters';

/** What people typed of a plan, without what the add-on fills in. */
function typedOf(plan: BattlePlan): string {
  const { alliances, ...rest } = v.parse(PLAN, plan);
  const filledIn = { no: 0, ...(plan.forLeague && { bonusPercent: 0 }) };
  return JSON.stringify([rest, alliances.map((it) => ({ ...it, ...filledIn }))]);
}

/** In the league's final the bonus is not typed, and an alliance that takes another faction's name is a new one. */
function allowed({ plan: old }: Battle, plan: BattlePlan): BattlePlan {
  if (!plan.forLeague || !old.forLeague) return plan;
  const alliances = plan.alliances.map((it) => {
    const was = old.alliances.find(({ no, name }) => no === it.no && name === it.name);
    return { ...it, no: was?.no ?? 0, bonusPercent: was?.bonusPercent ?? 0 };
  });
  return { ...plan, alliances };
}

export interface Replanning {
  readonly plan: BattlePlan;
  /** The plan that the page had when it began to edit. */
  readonly was: BattlePlan;
  /** The organiser agrees that VP already scored will change, or that sealed bids will be void. */
  readonly rescore?: boolean;
}

export function changePlan(
  storage: Storage,
  battle: Battle,
  { plan: wanted, was, rescore }: Replanning,
): { battle: Battle; properties?: Put[] } {
  // A second try, whose first was saved and gave any new alliance its number.
  if (typedOf(was) !== typedOf(wanted) && typedOf(wanted) === typedOf(battle.plan))
    return { battle };
  const { value: plan, clashes } = mergedPlan(was, wanted, v.parse(PLAN, battle.plan));
  requireNoClash(clashes, 'the plan');
  if ([...Object.values(plan.briefing ?? {}), plan.venue ?? ''].some(holdsAddress))
    throw new Refused(
      'Anyone can read the briefing and the venue, so leave email addresses out of them.',
    );
  if (hasWarmasters(plan) && !hasWarmasters(battle.plan))
    throw new Refused('Warmasters are sealed under Bids, and declared together.');
  // Otherwise an organiser could declare them, look, and hide them again with no trace.
  if (!hasWarmasters(plan) && hasWarmasters(battle.plan) && battle.declared?.length)
    throw new Refused('The warmasters are declared. To clear them, take them again under Bids.');
  const after = inLeague(storage, accepted(replan(battle, allowed(battle, plan))));
  const [crowned, moves] = [whyNoRescoring(storage, battle, after), vpMoves(battle, after)];
  if (crowned) throw new Refused(crowned);
  if (moves.length > 0 && !rescore)
    throw new Refused(
      `That changes VP already scored: ${moves.join(', ')}. Look at the plan again, and confirm it.`,
    );
  const voided =
    battle.order.length === 0 &&
    sizeOf(plan) !== sizeOf(battle.plan) &&
    sealedBids(storage, battle).length > 0;
  if (voided && !rescore)
    throw new Refused(`${bidsVoidText(plan)} Look at the plan again, and confirm it.`);
  // A link that was made before there was a commander is the first one's.
  const replaced = battle.plan.alliances.filter(({ no, commander }) => {
    const now = after.plan.alliances.find((it) => it.no === no);
    return !now || (commander !== '' && now.commander !== commander);
  });
  // A void seal is dropped, or changing the plan back would revive it.
  const standing = sealedWarmasters(storage, after).map(({ no }) => String(no));
  const dropped = storage.properties.select((kind, no) =>
    kind === 'warmaster'
      ? !standing.includes(no)
      : kind === 'bid' && (voided || !after.plan.alliances.some((it) => String(it.no) === no)),
  );
  return {
    battle: voided ? noting(after, `Bids taken again, as the game became ${sizeOf(plan)}`) : after,
    properties: [...dropped, ...replaced.map(({ no }) => revoking({ role: 'commander', no }))],
  };
}

export interface Sharing {
  readonly alliance: string;
  /** Only those that were changed, and what the page showed for each. */
  readonly shares: readonly Allotment[];
  readonly was?: readonly Allotment[];
}

export function shareOut(
  battle: Battle,
  seat: Seat,
  { alliance: name, shares, was = [] }: Sharing,
): Battle {
  const { plan } = battle;
  const alliance = allianceFor(battle, seat, name, 'share out points');
  if (!seat.organiser && battle.scored.length > 0)
    throw new Refused('Scoring has begun, so only the organiser can change the points.');
  const players = present(alliance);
  if (!shares.every((share) => players.some((it) => it.name === share.name)))
    throw new Refused(`The players of ${name} have changed. Look at the shares again.`, 'stale');
  const clashes = clashesIn(pointsByName(shares), pointsByName(was), pointsByName(players));
  requireNoClash(clashes.map(String), 'the shares');
  const shared = withShares(alliance, shares);
  refuseFor(sharesFault(plan, shared));
  return {
    ...battle,
    plan: { ...plan, alliances: plan.alliances.map((it) => (it === alliance ? shared : it)) },
  };
}
