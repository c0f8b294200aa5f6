import type { Desk } from '../games/desk';
import { gamesInPlay } from '../games/game';
import { checkTypedAtDawn, problemsIn } from '../games/typed-rows';
import { dueText, hoursAfter, isLate } from '../journal/deadline';
import { advance } from '../journal/fold';
import {
  cycleInPlay,
  factionNames,
  termsNow,
  withLaterRules,
  type Cycle,
  type League,
} from '../journal/league';
import { entryLines } from '../text/entry-text';
import { planClose } from './close';
import { firstRulesQuestion, underFirstRules } from './first-rules';
import { lateTacOps } from './late-tacops';
import { planOf, type Asking, type Blocked, type Plan } from './plan';
import { correctionWarnings, lateResults } from './retyped-scores';
import { lateRowQuestions, planReveal } from './reveal';
import { planSettle } from './settle';
import { withShelved } from './undo';

function joined(title: string, first: Plan, second: Plan): Plan {
  return {
    title,
    lines: [...first.lines, ...second.lines],
    warnings: [...first.warnings, ...second.warnings],
    illegal: [...first.illegal, ...second.illegal],
    entries: [...first.entries, ...second.entries],
    bookings: [...(first.bookings ?? []), ...(second.bookings ?? [])],
  };
}

function planAtDawn(league: League, desk: Desk): Plan {
  const checked = factionNames(league).map((faction) =>
    checkTypedAtDawn(league, faction, desk.typed(faction), gamesInPlay(league, desk)),
  );
  const entries = checked.flatMap(({ value }) => value);
  const plan = planOf('Record At Dawn?', entries.flatMap(entryLines), entries);
  return { ...plan, illegal: checked.flatMap(problemsIn) };
}

function planAfterMatches(league: League, cycle: Cycle, desk: Desk): Plan | Blocked | Asking {
  const atDawn = planAtDawn(league, desk);
  const settling = planSettle(advance(league, atDawn.entries), cycle, desk);
  if ('questions' in settling) return settling;
  if ('problems' in settling) {
    return atDawn.entries.length > 0
      ? atDawn
      : { problems: [...atDawn.illegal, ...settling.problems] };
  }
  const plan = joined(settling.title, atDawn, settling);
  const settled = advance(league, plan.entries);
  const after = cycleInPlay(settled);
  // A late result comes between the two steps.
  const late = lateResults(settled, desk, cycle.number >= league.setup.schedule.length);
  if (!after || after.owing.length > 0 || late.length > 0) return plan;
  const closing = planClose(settled, after, desk);
  return !('entries' in closing)
    ? closing
    : joined(`Settle and close cycle ${cycle.number}?`, plan, {
        ...closing,
        entries: closing.entries.map((it) => (it.kind === 'closed' ? { ...it, atOnce: true } : it)),
      });
}

function plainStep(league: League, desk: Desk): Plan | Blocked | Asking {
  const cycle = cycleInPlay(league);
  if (cycle) return (league.phase === 'recon' ? planClose : planAfterMatches)(league, cycle, desk);
  const terms = termsNow(league);
  if (terms) return planReveal(league, terms, desk);
  const cause = `The season's last cycle is closed. To play on, add a row for cycle ${league.cycle}.`;
  return { problems: [{ where: 'Schedule', cause }] };
}

const DAYS_FOR_ORDERS = 7;

/** A cycle that closes after the next Action Deadline would open with its orders locked. */
function withOpenOrders(before: League, plan: Plan, { live }: Desk): Plan | Asking {
  if (!live || before.rehearsal || !plan.entries.some(({ kind }) => kind === 'closed')) return plan;
  const after = advance(before, plan.entries);
  if (!isLate(after, live.now)) return plan;
  const cause = `The Action Deadline of cycle ${after.cycle}, ${dueText(termsNow(after)?.deadline, live.zone)}, has passed, so no orders can be sealed until it is moved.`;
  const until = hoursAfter(live.now, 24 * DAYS_FOR_ORDERS).slice(0, 10);
  const id = `deadline ${until}`;
  if (!(id in live.answers))
    return { questions: [{ id, title: `Move the next deadline to ${until}?`, lines: [cause] }] };
  return live.answers[id]
    ? {
        ...plan,
        lines: [...plan.lines, `Its orders are due by ${until}.`],
        dates: [{ cycle: after.cycle, deadline: until }],
      }
    : { ...plan, warnings: [...plan.warnings, { where: 'Schedule', cause }] };
}

/** What Resolve Cycle would do now. */
export function nextStep(found: League, desk: Desk): Plan | Blocked | Asking {
  const answers = desk.live?.answers ?? {};
  const keepsRules = firstRulesQuestion(found);
  if (keepsRules && !(keepsRules.id in answers)) return { questions: [keepsRules] };
  const before = keepsRules && !answers[keepsRules.id] ? withLaterRules(found) : found;
  const late = lateTacOps(before, desk);
  const questions = [...late.map(({ question }) => question), ...lateRowQuestions(before, desk)];
  if (questions.some(({ id }) => !(id in answers)))
    return { questions: questions.filter(({ id }) => !(id in answers)) };
  const pledged = late.map(({ question, entry }) => entry(answers[question.id] === true));
  const league = advance(before, pledged);
  const step = plainStep(league, desk);
  if (!('entries' in step)) return step;
  const plan = joined(
    step.title,
    planOf('', pledged.flatMap(entryLines), pledged),
    withShelved(league, step),
  );
  const warnings = [...correctionWarnings(league, desk), ...plan.warnings];
  const whole = withOpenOrders(before, { ...plan, warnings }, desk);
  return 'entries' in whole ? underFirstRules(before, whole) : whole;
}
