import type { ResultRow } from '../games/desk';
import { sameScore, type GameInPlay } from '../games/game';
import { statusText, unlikelyText } from '../games/game-status';
import type { PlayedGame } from '../journal/entries';
import type { Cycle } from '../journal/league';
import { recordedText } from '../text/cycle-text';
import { resultText } from '../text/game-text';
import { retyped } from './retyped-scores';

export function recordedStatus(cycle: Cycle, game: PlayedGame, row: ResultRow | undefined): string {
  if (row?.misplaced) return `✗ ${row.problems[0]?.cause}`;
  const differs = row && (retyped(game, row) ?? (row.scored && !row.score));
  return differs
    ? `⚠ Recorded: ${resultText(game)}. What is typed counts only after Correct an old score`
    : recordedText(cycle, game);
}

/** What Resolve Cycle would make of a game that is not yet recorded. One whose row is being made is open. */
export function openStatus(game: GameInPlay | undefined): string {
  if (!game) return 'Open';
  const [state, { row, score, match }] = [statusText(game), game];
  const typedOver = row.score && !sameScore(row.score, score);
  const doubt = typedOver ? 'Only the League Master can change it' : unlikelyText(score);
  if (game.fault) return state;
  if (doubt) return `⚠ ${state}. ${doubt}`;
  // At a neutral Location the table roles are rolled off, so "Attacker" could mean either.
  return match && game.state === 'open' && game.attackerPlayers.length > 0
    ? `${state}. The VP of ${match.attacker} go under Attacker VP`
    : state;
}
