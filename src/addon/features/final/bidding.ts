import type { Battle } from '../../../cataclysm/battle';
import { bidFault, orderOf, type Bid } from '../../../cataclysm/bids';
import { allianceNames, sizeOf, type Alliance } from '../../../cataclysm/plan';
import { listed } from '../../../input/text';
import { SEALED_BID } from '../../../league/journal/receipts';
import { Refused, refuseFor } from '../../../input/refused';
import type { Put } from '../../store/properties';
import type { Storage } from '../../store/storage';
import type { Seat } from './view';

export function sealedBids(
  { vault }: Storage,
  { id, plan }: Battle,
): Omit<Battle['order'][number], 'rolls'>[] {
  return plan.alliances.flatMap(({ no, name: alliance }) => {
    const bid = vault.open('bid', no, SEALED_BID);
    if (bid?.battle !== id || bid.size !== sizeOf(plan)) return [];
    const { minutes, salt, receipt, sealedAs } = bid;
    return { alliance, minutes, salt, receipt, sealedAs };
  });
}

/** The same label gives the same die, so a run that is tried again cannot roll again. */
export const die = ({ vault }: Storage, { id }: Battle, label: string): number =>
  1 + Math.floor(6 * vault.chance(`final ${id} ${label}`));

/** The alliance of this name, if the caller may act for it. */
export function allianceFor({ plan }: Battle, seat: Seat, name: string, deed: string): Alliance {
  if (seat.alliance !== name && !seat.organiser)
    throw new Refused(`You can ${deed} only for your own alliance.`);
  const alliance = plan.alliances.find((it) => it.name === name);
  if (!alliance) throw new Refused(`${name} is not playing.`);
  return alliance;
}

export function bidSealed(
  storage: Storage,
  battle: Battle,
  seat: Seat,
  { alliance, minutes }: Bid,
): Put[] {
  const own = seat.alliance === alliance;
  const { no } = allianceFor(battle, seat, alliance, 'bid');
  if (battle.order.length > 0) throw new Refused('The bids are revealed already.');
  refuseFor(bidFault(battle.plan, minutes));
  if (!own && sealedBids(storage, battle).some((it) => it.alliance === alliance))
    throw new Refused(`${alliance} has sealed its bid. To change it, take all the bids again.`);
  const { vault, now } = storage;
  const { salt, receipt } = vault.proofFor(`${alliance} bids ${minutes}`, now, 'Spiremaster');
  const proof = { minutes, salt, receipt, sealedAs: alliance };
  return [
    vault.sealed('bid', no, SEALED_BID, { battle: battle.id, size: sizeOf(battle.plan), ...proof }),
  ];
}

export function revealBids(storage: Storage, battle: Battle): Battle {
  if (battle.order.length > 0) return battle;
  const bids = sealedBids(storage, battle);
  const late = allianceNames(battle.plan).filter(
    (name) => !bids.some((it) => it.alliance === name),
  );
  if (late.length > 0) throw new Refused(`Still to bid: ${listed(late)}.`);
  const numbers = new Map(battle.plan.alliances.map(({ name, no }) => [name, no]));
  const order = orderOf(bids, (name, round) =>
    die(storage, battle, `${round} ${numbers.get(name)}`),
  ).flatMap(({ alliance, rolls }) =>
    bids.filter((it) => it.alliance === alliance).map((it) => ({ ...it, rolls })),
  );
  return { ...battle, order };
}
