import type { Row } from '../input/row';
import { fold, Names } from '../input/text';
import { LIMITS } from '../league/setup/limits';
import { RULING_KINDS } from '../league/steps/ruling';
import { SETUP_FILES, type HeaderOf, type SetupFile } from './files';
import { readScore } from './read-cells';
import {
  PHASES,
  type Extension,
  type Moment,
  type SeasonChange,
  type SeasonRuling,
} from './season';

export const PHASE_NAMES = new Names(PHASES);
const KINDS = new Names([...RULING_KINDS, 'Score' as const, 'Record' as const]);
const TABS = new Names(SETUP_FILES);

/** After the last cycle has closed, it is the Orders phase of the next. */
export function readMoment(row: Row<'Cycle' | 'Phase'>): Moment {
  return {
    where: row.where('Cycle'),
    cycle: row.whole('Cycle', 1, LIMITS.cycles + 1) ?? 0,
    phase: row.oneOf('Phase', PHASE_NAMES, 'a phase') ?? 'Orders',
  };
}

export function readCrowned(row: Row<HeaderOf<'Progress'>>, factions: Names): Extension['crowned'] {
  const champion = row.optional('Champion', factions, 'a faction');
  const how = row.upTo('How', 2 * LIMITS.reasonChars) || 'Recorded by the League Master';
  return champion ? { where: row.where('Champion'), champion, how } : null;
}

export function readRuling(row: Row<HeaderOf<'Rulings'>>, players: Names): SeasonRuling {
  const what = row.oneOf('Ruling', KINDS, 'a kind of ruling') ?? 'DP';
  const score = readScore(row, ['Attacker VP', 'Defender VP', 'Outcome']);
  if (what === 'Score' && score === null)
    row.complain('Attacker VP', 'A corrected score needs both VP, or an Outcome.');
  return {
    ...readMoment(row),
    sequence: row.wholeIfAny('Sequence'),
    what,
    subject: row.required('Subject') ?? '',
    value: row.text('Value'),
    reason: row.required('Reason') ?? '',
    result: {
      attackerPlayers: row.manyOf('Attacker Players', players, 'a player') ?? [],
      defenderPlayers: row.manyOf('Defender Players', players, 'a player') ?? [],
      score: score ?? null,
    },
  };
}

export function readChange(row: Row<HeaderOf<'Changes'>>): SeasonChange {
  if (row.text('Column') === '' && fold(row.text('Value')) !== 'removed')
    row.complain('Column', 'Column is empty. Name one, or give the Value "Removed".');
  return {
    ...readMoment(row),
    sequence: row.wholeIfAny('Sequence'),
    tab: row.oneOf('Tab', TABS, "one of the League Master's tabs") ?? 'Settings',
    row: row.required('Row') ?? '',
    column: row.text('Column'),
    value: row.lines('Value'),
  };
}

/** The names that a tab's rows take on in the course of the season. */
export function namesBroughtBy(
  changes: readonly SeasonChange[],
  tab: SetupFile,
  header: string,
): string[] {
  return changes
    .filter((it) => it.tab === tab)
    .flatMap(({ row, column, value }) => (fold(column) === fold(header) ? [row, value] : row));
}
