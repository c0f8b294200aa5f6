export const OUTCOMES = ['Attacker forfeits', 'Defender forfeits', 'Void', 'Postponed'] as const;
/** Empty for a game that was really played. */
export type Outcome = (typeof OUTCOMES)[number] | '';

export interface Score {
  readonly attackerVp: number;
  readonly defenderVp: number;
  readonly outcome: Outcome;
}

export interface Result extends Score {
  readonly attacker: string;
  readonly defender: string;
}

export interface MatchResult extends Result {
  readonly location: string;
  readonly from: string;
}

/** A result with the people who played it. */
export interface GameResult extends Result {
  readonly attackerPlayers: readonly string[];
  readonly defenderPlayers: readonly string[];
}

/** One faction's showing over some matches (C2). */
export interface MatchRecord {
  readonly wins: number;
  readonly forfeits: number;
  readonly vp: number;
}

/** C7 */
export const isPostponed = (score?: Pick<Score, 'outcome'> | null): boolean =>
  score?.outcome === 'Postponed';

/** Whether it was played or forfeited. */
export const isDecided = (score: Score): boolean => score.outcome !== 'Void' && !isPostponed(score);

/** C1: null for a draw or a voided match. */
export function winnerOf(result: Result): string | null {
  if (result.outcome === 'Attacker forfeits') return result.defender;
  if (result.outcome === 'Defender forfeits') return result.attacker;
  if (!isDecided(result) || result.attackerVp === result.defenderVp) return null;
  return result.attackerVp > result.defenderVp ? result.attacker : result.defender;
}

export function recordOf(faction: string, results: readonly Result[]): MatchRecord {
  const record = { wins: 0, forfeits: 0, vp: 0 };
  for (const result of results) {
    const attacking = result.attacker === faction;
    if (!isDecided(result) || (!attacking && result.defender !== faction)) continue;
    record.vp += attacking ? result.attackerVp : result.defenderVp;
    if (winnerOf(result) === faction) record.wins++;
    else if (result.outcome !== '') record.forfeits++;
  }
  return record;
}

/** C2: positive if `a` is the better record. */
export function compareRecords(a: MatchRecord, b: MatchRecord): number {
  return a.wins - b.wins || b.forfeits - a.forfeits || a.vp - b.vp;
}

export function playersIn(game: Pick<GameResult, 'attackerPlayers' | 'defenderPlayers'>): string[] {
  return [...game.attackerPlayers, ...game.defenderPlayers];
}

/** How many of these games each player really played: forfeited and voided ones do not count. */
export function gamesPlayed(games: readonly GameResult[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const game of games) {
    if (game.outcome !== '') continue;
    for (const player of playersIn(game)) counts.set(player, (counts.get(player) ?? 0) + 1);
  }
  return counts;
}
