import { edgesAtHeld, lead, withBoons } from '../rules/advantage';
import {
  attackPaths,
  attacksAllowed,
  attacksAlong,
  attacksDue,
  attacksLeft,
  attacksMade,
} from '../rules/attacks';
import { linksOf, reachable } from '../rules/board';
import {
  bonusActionsIn,
  CACHE_ACTIONS,
  extraCacheRp,
  priceOf,
  refusePrice,
  type BonusAction,
} from '../rules/bonus-actions';
import { inReach } from '../rules/house';
import { objectiveOf } from '../rules/objectives';
import type { Order, Turn } from '../rules/order';
import { progressOn } from '../rules/scoring';
import { options, playOrder, refuseSlot } from '../rules/turn';
import { bestHouseOrder } from './house-worth';
import { pick, type Random } from './random';
import { ADVANTAGE_WINS } from './table';
import { appraiser, type Aims, type Prize } from './worth';

/** The share of its chance at a Location that each rival who could also attack it takes away. */
const LOST_TO_A_CONTENDER = { neutral: 0.2, held: 0.08 };
/** A second attack on one Location adds a game, and hardly any chance of taking it. */
const SECOND_ATTACK = 0.05;

function chanceOf(
  { position, faction, boons }: Turn,
  order: Order,
  { holder, contenders }: Prize,
): number {
  if (!holder) return (1 - LOST_TO_A_CONTENDER.neutral) ** contenders;
  const attack = {
    action: order.action,
    from: order.from,
    target: order.target,
    faction: faction.name,
    price: 0,
  };
  const book = edgesAtHeld(position, [attack], attack, faction, holder);
  const edges =
    boons.length === 0
      ? book
      : {
          ...book,
          attackerEdge: withBoons(book.attackerEdge, inReach(position.board, boons, order.target)),
        };
  const ahead = Math.sign(lead(edges));
  return (0.5 + ahead * (ADVANTAGE_WINS - 0.5)) * (1 - LOST_TO_A_CONTENDER.held) ** contenders;
}

export function withAttacks(start: Turn, aims: Aims, random: Random, second = SECOND_ATTACK): Turn {
  if (attacksMade(start) >= attacksAllowed(start)) return start;
  const prizeAt = appraiser(start, aims);
  const paths = attackPaths(start).map((order) => {
    const prize = prizeAt(order.target);
    return {
      order,
      gain:
        prize.worth * chanceOf(start, order, prize) * (1 + aims.style.whim * (2 * random() - 1)),
    };
  });
  let turn = start;
  for (let left = attacksLeft(start); left > 0; left--) {
    let [best, most]: [Order | null, number] = [null, -1];
    for (const { order, gain } of paths) {
      const again = turn.played.some((it) => it.action === 'Attack' && it.target === order.target);
      if (
        again &&
        attacksAlong(turn.played, order.from, order.target) >= turn.position.settings.attacksPerPath
      )
        continue;
      const marginal = again ? gain * second : gain;
      if (marginal > most) [best, most] = [order, marginal];
    }
    if (best) turn = playOrder(turn, best);
  }
  return turn;
}

/** Higher the deeper it lies behind the faction's own lines. A Hive City is never lost. */
function safetyOf({ position: { board }, faction }: Turn): (location: string) => number {
  const foreign = (location: string): number =>
    linksOf(board, location).filter((it) => !faction.holds.includes(it)).length;
  const nearHome = [...reachable(board, faction.hive, () => true)];
  return (location) =>
    location === faction.hive
      ? Infinity
      : -10 * foreign(location) -
        linksOf(board, location).reduce((sum, it) => sum + foreign(it), 0) -
        Number(nearHome.indexOf(location) > linksOf(board, faction.hive).length);
}

function bestOf(
  orders: readonly Order[],
  merit: (location: string) => number,
  random: Random,
): Order | undefined {
  const merits = orders.map(({ target }) => merit(target) + random() / 100);
  return orders[merits.indexOf(Math.max(...merits))];
}

function withBonusActions(start: Turn, { tacOps }: Aims, random: Random): Turn {
  let turn = start;
  const safety = safetyOf(start);
  const attacksFrom = (location: string): number =>
    turn.played.filter((it) => it.from === location).length;
  const affordable = (action: BonusAction): Order[] =>
    (refuseSlot(turn, action) ?? refusePrice(turn, action)) ? [] : options(turn, action);
  const { board, settings } = start.position;
  const objective = objectiveOf(start.position, tacOps);
  for (;;) {
    // One to spare, in case a Location falls.
    const wanted =
      objective?.goal === 'Build' && progressOn(board, turn.faction, objective) <= objective.needs;
    const frontline = (orders: Order[]): Order[] =>
      orders.filter(({ target }) => target !== turn.faction.hive && attacksFrom(target) > 0);
    const order = wanted
      ? bestOf(affordable(objective.subject), safety, random)
      : (bestOf(frontline(affordable('Stronghold')), attacksFrom, random) ??
        bestOf(frontline(affordable('FOB')), attacksFrom, random));
    if (!order) break;
    turn = playOrder(turn, order);
  }
  for (const action of CACHE_ACTIONS) {
    const pays = priceOf(turn, action) < extraCacheRp(settings, action);
    const order = pays && bestOf(affordable(action), safety, random);
    if (order) turn = playOrder(turn, order);
  }
  return turn;
}

function withHouseActions(turn: Turn, aims: Aims): Turn {
  const order = bestHouseOrder(turn, aims.cyclesLeft);
  return order ? withHouseActions(playOrder(turn, order), aims) : turn;
}

/** Completes a faction's orders. It sees only the public position and the faction's own aims. */
export function botOrders(turn: Turn, aims: Aims, random: Random): Turn {
  if (!turn.position.house) return withBonusActions(withAttacks(turn, aims, random), aims, random);
  // Some house Actions give attacks, and others are worth something only once the attacks are known.
  const round = (now: Turn): Turn => withAttacks(withHouseActions(now, aims), aims, random);
  return withBonusActions(round(round(turn)), aims, random);
}

/** Legal orders with no thought behind them, to measure the bots against. */
export function randomOrders(start: Turn, random: Random): Turn {
  let turn = start;
  const actions = bonusActionsIn(start.position);
  // H2: the bonus actions may change what the attacks can be.
  for (let left = turn.position.settings.bonusActions; left > 0 && actions.length > 0; left--) {
    const legal = options(turn, pick(actions, random));
    if (legal.length > 0) turn = playOrder(turn, pick(legal, random));
  }
  for (let left = attacksDue(turn); left > 0; left--)
    turn = playOrder(turn, pick(options(turn, 'Attack'), random));
  return turn;
}
