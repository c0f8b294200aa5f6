// A recorded cycle in words, with its corrections marked.

import { listed } from '../../input/text';
import { judgeLocation, matchesOfClaim, type Verdict } from '../../rules/control';
import { isPostponed } from '../../rules/results';
import type { PlayedGame } from '../journal/entries';
import type { Cycle } from '../journal/league';
import { resultText } from './game-text';
import { verdictText, type Fought } from './sentences';

/** The matches that have a result. */
export function foughtIn({ matches, games }: Pick<Cycle, 'matches' | 'games'>): Fought[] {
  return matches.flatMap(({ id, location, from }) =>
    games.filter((it) => it.id === id).map((game) => ({ ...game, location, from })),
  );
}

/** How a corrected game was first recorded; empty for any other. */
export function firstRecordedText({ games, miscounted }: Cycle, id: string): string {
  const [was, now] = [miscounted, games].map((all) => all.find((it) => it.id === id));
  if (!was || !now) return '';
  if (isPostponed(was)) return 'it had been postponed';
  return resultText(was) === resultText(now)
    ? 'its result is the same'
    : `first recorded as: ${resultText(was)}`;
}

export function recordedText(cycle: Cycle, game: PlayedGame): string {
  const first = firstRecordedText(cycle, game.id);
  return first ? `${resultText(game)} (corrected; ${first})` : resultText(game);
}

/** The ids of the corrected matches that count for a Location. */
function correctedFor(cycle: Cycle, { location, claims }: Verdict): string[] {
  return claims
    .map(({ faction }) => matchesOfClaim(location, faction, cycle.matches))
    .flatMap(({ there, back }) => [...there, ...back].map(({ id }) => id))
    .filter((id) => cycle.miscounted.some((it) => it.id === id));
}

/** A correction that did not retell its cycle left the verdicts as they were, so those are judged here. */
export function rightVerdicts(cycle: Cycle): readonly Verdict[] {
  if (cycle.miscounted.length === 0) return cycle.verdicts;
  const position = { settings: cycle.settings, factions: cycle.fought };
  return cycle.verdicts.map((it) => {
    const claimants = it.claims.map(({ faction }) => faction);
    return correctedFor(cycle, it).length > 0
      ? judgeLocation(position, it.location, claimants, foughtIn(cycle))
      : it;
  });
}

/** Whether the cycle's recorded map and DP still follow from a score that was wrong. */
export const endsWrongly = (cycle: Cycle): boolean =>
  rightVerdicts(cycle).some(({ taker }, index) => taker !== cycle.verdicts[index]?.taker);

/** What became of each Location that was attacked. */
export function verdictTexts(cycle: Cycle): Map<string, string> {
  const results = foughtIn(cycle);
  return new Map(
    rightVerdicts(cycle).map((verdict) => {
      const ids = correctedFor(cycle, verdict);
      const late = cycle.miscounted.every((it) => !ids.includes(it.id) || isPostponed(it));
      const mark =
        ids.length > 0
          ? ` (after the ${late ? 'late result' : 'correction'} of ${listed(ids)})`
          : '';
      return [verdict.location, verdictText(verdict, results) + mark];
    }),
  );
}

/** What to put after a cycle's map, DP or banks. */
export function endingMark(cycle: Cycle): string {
  if (endsWrongly(cycle)) return ' (as first recorded, before a correction)';
  return cycle.retold ? ' (corrected)' : '';
}

export function correctionLines(cycle: Cycle): string[] {
  return cycle.games
    .filter(({ id }) => firstRecordedText(cycle, id))
    .map((game) => `${game.id}: ${recordedText(cycle, game)}`);
}
