// Where a game stands, in words.

import { isPostponed, type Result, type Score } from '../../rules/results';
import type { Side } from '../journal/sides';
import { resultText, speakerOf } from '../text/game-text';
import type { Game, Report } from './game';

export function reportText(report: Report, sides: Pick<Result, Side>): string {
  const state =
    report.dispute === null ? 'It waits for the other side' : `Disputed: ${report.dispute}`;
  return `Reported by ${speakerOf(report)}: ${resultText({ ...sides, ...report.score })}. ${state}`;
}

export function statusText(game: Game & Pick<Result, Side>): string {
  const { state, fault, report, opponent, score } = game;
  if (fault) return `✗ ${fault}`;
  if (report) return reportText(report, game);
  if (opponent)
    return `${opponent} has ${state === 'declined' ? 'declined the challenge' : 'been challenged'}`;
  if (!score) return game.late ? 'Postponed, and open' : 'Open';
  if (isPostponed(score)) return 'Postponed';
  const result = resultText({ ...game, ...score });
  return state === 'recorded' ? result : `${state === 'final' ? 'Final' : 'Scored'}: ${result}`;
}

/** Far above what a game of Crusade gives. */
const LIKELY_VP = 150;

export function unlikelyText(score: Score | null): string | null {
  const most = Math.max(score?.attackerVp ?? 0, score?.defenderVp ?? 0);
  return most > LIKELY_VP ? `${most} VP is unlikely. Is it a slip?` : null;
}
