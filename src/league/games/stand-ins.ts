// Orders, seats and scores for people who are not there: a missing Spiremaster, a rehearsal, the practice league.

import type { Order, Turn } from '../../rules/order';
import type { TacOps } from '../../rules/position';
import { playersIn } from '../../rules/results';
import { checkOrders, openTurn } from '../../rules/turn';
import { botOrders, withAttacks } from '../../strategy/bot';
import { pick, type Random } from '../../strategy/random';
import { STRATEGIST, STYLES, type Style } from '../../strategy/styles';
import type { Aims } from '../../strategy/worth';
import { positionOf, presentPlayers, scoredTacOps, type Present } from '../journal/league';
import { cardsInPlay, type Card } from './cards';
import { claimedScore, type Game } from './game';
import type { GameChange } from './save-games';

interface Known {
  readonly faction: string;
  readonly tacOps: TacOps | null;
}

export function aimsOf(
  league: Present,
  { faction, tacOps }: Known,
  style: Style = STRATEGIST,
): Aims {
  return {
    tacOps: scoredTacOps(league, faction) ? null : tacOps,
    cyclesLeft: league.setup.schedule.length - league.cycle + 1,
    style,
  };
}

const ordersIn = ({ played }: Turn): Order[] =>
  played.map(({ action, from, target }) => ({ action, from, target }));

export function chooseOrders(league: Present, secrets: Known, random: Random): Order[] {
  const turn = openTurn(positionOf(league), secrets.faction);
  return ordersIn(botOrders(turn, aimsOf(league, secrets, pick(STYLES, random)), random));
}

/** It strays so far from its own best idea, and so readily attacks one place twice, that nobody can foresee it. */
const UNFORESEEABLE = { whim: 0.9, secondAttack: 0.7 };

/** A6: the legal attacks among those that are `typed`, and the rest of those that are due. It knows only what is public. */
export function botAttacks(
  league: Present,
  faction: string,
  typed: readonly Order[],
  random: Random,
): Order[] {
  const attacks = typed.filter(({ action }) => action === 'Attack');
  const { turn } = checkOrders(openTurn(positionOf(league), faction), attacks);
  const style = { ...pick(STYLES, random), whim: UNFORESEEABLE.whim };
  const aims = aimsOf(league, { faction, tacOps: null }, style);
  return ordersIn(withAttacks(turn, aims, random, UNFORESEEABLE.secondAttack));
}

const lacksPlayers = ({ attackerPlayers, defenderPlayers, playersASide, score }: Card): boolean =>
  !score?.outcome && Math.min(attackerPlayers.length, defenderPlayers.length) < playersASide;

/** Scores each open game that has no score or report, and seats whoever has played least in any empty seat. */
export function playOut(league: Present, games: readonly Game[], random: Random): GameChange[] {
  const cards = cardsInPlay(league, games);
  const seated = cards.flatMap(playersIn);
  const gamesOf = (player: string): number => seated.filter((it) => it === player).length;

  function lineUp(named: readonly string[], faction: string, seats: number): string[] {
    const added = presentPlayers(league)
      .filter((it) => it.faction === faction && !named.includes(it.name))
      .map(({ name }) => name)
      .sort((a, b) => gamesOf(a) - gamesOf(b))
      .slice(0, Math.max(0, seats - named.length));
    seated.push(...added);
    return [...named, ...added];
  }

  const vp = (): number => 20 + Math.floor(random() * 71);
  return cards
    .filter((it) => it.open && it.attacker && it.defender && (!it.score || lacksPlayers(it)))
    .map((card) => ({
      id: card.id,
      attackerPlayers: lineUp(card.attackerPlayers, card.attacker, card.playersASide),
      defenderPlayers: lineUp(card.defenderPlayers, card.defender, card.playersASide),
      score: claimedScore(card) ? undefined : { attackerVp: vp(), defenderVp: vp(), outcome: '' },
    }));
}
