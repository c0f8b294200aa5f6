import { playersIn } from '../../rules/results';
import type { Card } from './cards';
import type { Present } from '../journal/league';

/** E8: the games that each player has played, in that order, and then those that they are down for. */
export function gamesByPlayer(cards: readonly Card[]): Map<string, Card[]> {
  const when = ({ match, date, since, score }: Card): string =>
    `${score ? 0 : match ? 1 : 2} ${date ?? since ?? '~'}`;
  const games = new Map<string, Card[]>();
  const real = cards.filter(({ score }) => !score || score.outcome === '');
  for (const card of real.sort((a, b) => Number(when(a) > when(b)) - Number(when(a) < when(b)))) {
    for (const player of playersIn(card)) games.set(player, [...(games.get(player) ?? []), card]);
  }
  return games;
}

/** By game id: the players for whom it is past those that count for a roster. */
export function exhibitions(league: Present, cards: readonly Card[]): Map<string, string[]> {
  const extra = new Map<string, string[]>();
  for (const [player, games] of gamesByPlayer(cards)) {
    for (const { id } of games.slice(league.setup.settings.gamesThatCount))
      extra.set(id, [...(extra.get(id) ?? []), player]);
  }
  return extra;
}
