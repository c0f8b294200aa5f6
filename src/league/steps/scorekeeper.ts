import type { Problem } from '../../input/problem';
import type { Score } from '../../rules/results';
import { accidentsIn } from '../games/accidents';
import type { BookingEdit, Desk } from '../games/desk';
import { claimedScore, datesOf, sameScore, type GameInPlay } from '../games/game';
import { reportText, unlikelyText } from '../games/game-status';
import { missionDecision, scoreDecision } from '../games/requests';
import { type Decided, type Drawn, type PlayedGame } from '../journal/entries';
import type { Cycle, League } from '../journal/league';
import { resultText, speakerOf } from '../text/game-text';
import type { Question } from './plan';

/** A game as the Journal records it. */
export function playedGame(game: GameInPlay, drawn: Drawn, score: Score): PlayedGame {
  const { attacker, defender, attackerPlayers, defenderPlayers } = game;
  const sides = { attacker, defender, attackerPlayers, defenderPlayers };
  return { ...drawn, ...sides, ...datesOf(game), ...score };
}

/** Goes through a step's games, and gathers what holds it up and what the League Master decides on the way. */
export class Scorekeeper {
  readonly problems: Problem[] = [];
  readonly warnings: Problem[] = [];
  readonly questions: Question[] = [];
  readonly decisions: Decided[] = [];
  /** The scores that count and are not in their cells. */
  readonly bookings: BookingEdit[] = [];

  constructor(
    private readonly cycle: Cycle,
    private readonly desk: Desk,
  ) {}

  /** The score that counts; null if there is none, and undefined if the game holds up the step. */
  scoreOf(game: GameInPlay): Score | null | undefined {
    const score = this.decidedScore(game);
    const unlikely = this.desk.live && unlikelyText(game.score ?? claimedScore(game));
    if (unlikely)
      this.warnings.push({ where: game.row.cells.score, cause: `${game.id}: ${unlikely}` });
    if (score && !sameScore(score, game.row.score))
      this.bookings.push({ row: game.row.row, booking: { score } });
    return score;
  }

  /** The League Master is asked about a report that waits, and about a score that is typed over a final one. */
  private decidedScore(game: GameInPlay): Score | null | undefined {
    const [{ live }, { report, row, score }] = [this.desk, game];
    const typed = report || !sameScore(row.score, score) ? row.score : null;
    if (!live || !(report ?? typed)) return score;
    const told = (it: Score): string => resultText({ ...game, ...it });
    const offered = typed ?? (report?.dispute === null ? report.score : null);
    const state = report
      ? reportText(report, game)
      : `It was agreed or decided: ${score && told(score)}`;
    const id = `score ${game.id} ${JSON.stringify([offered, state])}`;
    if (offered && !(id in live.answers)) {
      const otherwise = report
        ? 'No leaves the game open.'
        : 'No keeps the score that was agreed or decided.';
      this.questions.push({
        id,
        title: `${typed ? 'Use the typed score for' : 'Accept the report of'} ${game.id}?`,
        lines: [
          `${state}.`,
          ...(typed ? [`Results says: ${told(typed)}.`] : []),
          `Yes counts it, and the Journal records that you decided. ${otherwise}`,
        ],
      });
      return undefined;
    }
    if (offered && live.answers[id]) {
      const reason =
        report && !typed
          ? `As ${speakerOf(report)} reported it`
          : `It was typed on Results. ${state}`;
      this.decisions.push(scoreDecision(game, this.cycle.number, live.officer(), offered, reason));
      return offered;
    }
    if (!report) return score;
    this.problems.push({
      where: row.cells.score,
      cause: `${game.id}: ${state}. Settle it under Matches, or type the right score on Results.`,
    });
    return undefined;
  }

  noteAccidents(league: League): void {
    const causes = this.desk.live ? accidentsIn(league, this.desk) : [];
    this.warnings.push(...causes.map((cause) => ({ where: 'Results', cause })));
  }

  /** A mission that was typed over the drawn one is the League Master's doing. */
  noteMission(drawn: Drawn, played: Drawn): void {
    const known =
      this.cycle.decisions.filter(({ id, result }) => id === drawn.id && !result).pop() ?? drawn;
    const swapped = known.mission !== '' && known.mission !== played.mission;
    if (swapped && this.desk.live)
      this.decisions.push(missionDecision(played, this.cycle.number, this.desk.live.officer()));
  }
}
