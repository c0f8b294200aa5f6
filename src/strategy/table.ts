import type { Match } from '../rules/matches';
import type { MatchResult, Score } from '../rules/results';
import { pick, type Random } from './random';

/** How often the side with Advantage wins between equally good players. It is a guess, not a measurement. */
export const ADVANTAGE_WINS = 0.55;

/** The winner's and the loser's VP, each pair as likely as the next. No game is drawn or forfeited. */
export const SCORE_LINES = Array.from({ length: 20 }, (_, i) => [56 + 2 * i, 55 - i] as const);

export function attackerChance(
  { attacker, advantage }: Pick<Match, 'attacker' | 'advantage'>,
  advantageWins: number,
): number {
  if (advantage === null) return 0.5;
  return advantage === attacker ? advantageWins : 1 - advantageWins;
}

export function playGame(chance: number, random: Random): Score {
  const [winner, loser] = pick(SCORE_LINES, random);
  return random() < chance
    ? { attackerVp: winner, defenderVp: loser, outcome: '' }
    : { attackerVp: loser, defenderVp: winner, outcome: '' };
}

export function playMatch(match: Match, advantageWins: number, random: Random): MatchResult {
  const { location, from, attacker, defender } = match;
  const { attackerVp, defenderVp } = playGame(attackerChance(match, advantageWins), random);
  return { location, from, attacker, defender, attackerVp, defenderVp, outcome: '' };
}
