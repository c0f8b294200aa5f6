// What house rules are worth to a bot, in RP. It plays no armies, so CP, Points and Text count for nothing.

import { attacksAllowed, attacksMade, isComplete } from '../rules/attacks';
import { bonusActionsIn, priceOf, refusePrice } from '../rules/bonus-actions';
import {
  boonAt,
  boonsOfOrder,
  coveredBy,
  holdsIn,
  houseAction,
  inReach,
  type Boon,
  type Effect,
} from '../rules/house';
import type { Order, Turn } from '../rules/order';
import { holderOf, type Position } from '../rules/position';
import { options, playOrder, refuseSlot } from '../rules/turn';

/** A Location gives a DP each cycle. */
const DP = 3;
const TALLY_IN_A_MATCH = 1.5;
const JUMP = 3;
/** The share of attacks that take their Location. */
const TAKEN = 0.45;

/** What an effect is worth in one cycle, wherever it applies. */
function worthOf({ effect, amount, reach }: Effect, cyclesLeft: number): number {
  const each = {
    RP: cyclesLeft > 1 ? 1 : 0,
    DP,
    Attacks: TAKEN * DP * cyclesLeft,
    Tally: TALLY_IN_A_MATCH * { Here: 0.5, Nearby: 1.5, Everywhere: 5 }[reach],
  };
  return effect === 'Jump' ? JUMP : effect in each ? amount * each[effect as keyof typeof each] : 0;
}

/** What a Location's Perks will give until the season ends, in plain Locations. */
export function perkWorth(
  { board, house }: Position,
  location: string,
  cyclesLeft: number,
): number {
  let worth = 0;
  for (const rule of house?.houseRules ?? []) {
    if (!house || rule.kind !== 'Perk' || !coveredBy(board, rule).includes(location)) continue;
    for (let ahead = 0; ahead < cyclesLeft; ahead++)
      if (holdsIn(rule, house.cycle + ahead))
        for (const it of rule.effects) worth += worthOf(it, cyclesLeft - ahead);
  }
  return worth / (DP * cyclesLeft);
}

function worthNow(turn: Turn, boon: Boon, cyclesLeft: number): number {
  const { position, played, boons } = turn;
  if (boon.effect === 'Jump') return boonAt(boons, 'Jump', boon.at) || isComplete(turn) ? 0 : JUMP;
  if (boon.effect === 'Raze') {
    const holder = !boonAt(boons, 'Raze', boon.at) && holderOf(position, boon.at);
    const { fobPrice, towerPrice } = position.settings;
    // A rival's loss is shared with the other factions.
    return holder
      ? 0.7 *
          (fobPrice * Number(holder.fobs.includes(boon.at)) +
            towerPrice * Number(holder.towers.includes(boon.at)))
      : 0;
  }
  if (boon.effect !== 'Tally') return worthOf(boon, cyclesLeft);
  const helped = played.filter(
    ({ action, target }) =>
      action === 'Attack' && inReach(position.board, [boon], target).length > 0,
  );
  return TALLY_IN_A_MATCH * Math.sign(boon.amount) * helped.length * cyclesLeft * 0.5;
}

/** The house Action that is most worth its price now, if any is. */
export function bestHouseOrder(turn: Turn, cyclesLeft: number): Order | undefined {
  let [best, most]: [Order | undefined, number] = [undefined, 0];
  for (const action of bonusActionsIn(turn.position)) {
    if (
      !houseAction(turn.position.house, action) ||
      (refuseSlot(turn, action) ?? refusePrice(turn, action))
    )
      continue;
    // RP that are left at the end are worth nothing.
    const cost = cyclesLeft > 1 ? priceOf(turn, action) : 0;
    for (const order of options(turn, action)) {
      const gain = boonsOfOrder(turn.position, order).reduce(
        (sum, it) => sum + worthNow(turn, it, cyclesLeft),
        -cost,
      );
      if (gain > most && attacksMade(turn) <= attacksAllowed(playOrder(turn, order)))
        [best, most] = [order, gain];
    }
  }
  return best;
}
