import { soleBest } from './control';
import type { Position } from './position';
import { isPostponed, gamesPlayed, playersIn, winnerOf, type GameResult } from './results';

/** R1, and C7: a postponed match counts for whoever is seated in it. */
export function owingRecon(
  { factions, settings }: Position,
  matches: readonly GameResult[],
): string[] {
  const played = gamesPlayed(matches.map((it) => (isPostponed(it) ? { ...it, outcome: '' } : it)));
  return factions
    .flatMap((faction) => faction.players)
    .filter((player) => (played.get(player) ?? 0) < settings.gamesExpected);
}

export interface Intel {
  readonly faction: string;
  readonly intel: number;
}

/** E4 and R2: a Recon win is Intel if it used up either player's debt, the first player's for choice. */
export function intelFrom(
  { factions, settings }: Position,
  owing: readonly string[],
  recon: readonly GameResult[],
): Intel[] {
  const debts = new Set(owing);
  const owed = recon.filter((game) => {
    const debtor = playersIn(game).find((player) => debts.has(player));
    if (debtor === undefined || game.outcome === 'Void') return false;
    if (settings.oneIntelPerDebt) debts.delete(debtor);
    return true;
  });
  return factions.map(({ name }) => ({
    faction: name,
    intel: owed.filter((game) => winnerOf(game) === name).length * settings.intelPerWin,
  }));
}

/** E4 */
export function intelLeader(intel: readonly Intel[]): string | null {
  const best = soleBest(intel, (a, b) => a.intel - b.intel);
  return best && best.intel > 0 ? best.faction : null;
}
