// A step that is taken again uses the rules that it first had, unless the League Master chooses the new ones.

import { same } from '../../input/data';
import type { Entry } from '../journal/entries';
import { withLaterRules, type League } from '../journal/league';
import { shortDigest } from '../journal/receipts';
import { RULE_PARTS, rulesOf, type Rules } from '../setup/setup';
import type { Plan, Question } from './plan';
import { setupNotes } from './setup-changes';

/** Null unless the next step was undone, and the rules have been changed since it was first taken. */
export function firstRulesQuestion(league: League): Question | null {
  if (!league.laterRules) return null;
  const notes = setupNotes(league.setup, withLaterRules(league).setup);
  return {
    id: `first rules ${shortDigest(league.laterRules)}`,
    title: 'Keep the rules that this step first had?',
    lines: [
      'It was undone, and the rules have been changed since it was first taken:',
      ...RULE_PARTS.flatMap((part) => notes[part]),
      'Yes: it is taken as it was the first time, and the changes act afterwards.',
      'No: it is taken under the changed rules.',
    ],
  };
}

function changing(from: Rules, to: Rules, note: string): Entry {
  const parts = RULE_PARTS.filter((part) => !same(from[part], to[part]));
  const changes = Object.fromEntries(parts.map((part) => [part, to[part]]));
  return { kind: 'setup', names: [], changes, notes: [note], mapNotes: [] };
}

/** The Journal has the first rules before such a step and the later ones after it, so that whatever replays it needs to know no more. */
export function underFirstRules(league: League, plan: Plan): Plan {
  const later = league.laterRules ?? rulesOf(league.setup);
  const entries = plan.entries.flatMap((entry) => {
    const first = league.shelf.find(
      ({ step }) => step.kind === entry.kind && 'cycle' in entry && step.cycle === entry.cycle,
    )?.rules;
    return !first || same(first, later)
      ? entry
      : [
          changing(later, first, 'The next step is taken again under the rules that it first had'),
          entry,
          changing(first, later, 'The changed rules hold again'),
        ];
  });
  const kept = entries.length > plan.entries.length;
  return {
    ...plan,
    entries,
    lines: [...(kept ? ['It keeps the rules that it first had.'] : []), ...plan.lines],
  };
}
