import * as v from 'valibot';
import type { Problem } from '../../../input/problem';
import type { EntryKind } from '../../../league/journal/entries';
import { isSaying, isStep } from '../../../league/journal/history';
import { hasStarted } from '../../../league/journal/league';
import type { Answers } from '../../../league/setup/identity';
import { planCorrection, planLateResults } from '../../../league/steps/correction';
import { planCrowning } from '../../../league/steps/crowning';
import { nextStep } from '../../../league/steps/next-step';
import { outlookOf } from '../../../league/steps/outlook';
import { planOverrun } from '../../../league/steps/overrun';
import { planOf, type Blocked, type Plan, type Question } from '../../../league/steps/plan';
import { planRuling, RULING_KINDS } from '../../../league/steps/ruling';
import { planReopening, planUndo } from '../../../league/steps/undo';
import { entryLines } from '../../../league/text/entry-text';
import { forecastWarnings } from '../../../league/text/forecast';
import { questionText } from '../../../league/text/question-text';
import { OUTCOMES } from '../../../rules/results';
import { detailFaults, PLAYERS } from '../../../sheet/tabs/players';
import { mapStateOf, type MapState } from '../../../tacmap/map-state';
import { call, listOf, TEXT } from '../../access/call';
import { REFEREES } from '../../access/gates';
import { put } from '../../store/properties';
import { isAllRecorded, readDraftAs, withAnswers, type Snapshot } from '../../store/snapshot';
import { Refused } from '../../../input/refused';
import { victoryOf } from '../final/league-final';
import { collectTacOps } from '../orders/letterbox';
import { SCORE } from '../games/calls';
import { followStories } from '../stories/stories';
import { decided, planned, previewed, stepChanges, type Planner } from './steps';

const STEP = v.union([
  v.object({ kind: v.picklist(['next', 'apply', 'undo']) }),
  /** Without a game, it corrects what has been retyped on Results. */
  v.object({ kind: v.literal('correct'), game: v.optional(v.object({ id: TEXT, score: SCORE })) }),
  v.object({
    kind: v.literal('ruling'),
    rulings: listOf(v.object({ what: v.picklist(RULING_KINDS), subject: TEXT, value: TEXT }), 40),
    reason: TEXT,
  }),
  v.object({
    kind: v.literal('overrun'),
    games: listOf(v.object({ id: TEXT, outcome: v.picklist(OUTCOMES) }), 200),
    ends: TEXT,
    deadline: v.optional(TEXT),
  }),
  v.object({ kind: v.literal('reopen'), faction: TEXT }),
  /** Without a champion, the final's scores decide. */
  v.object({ kind: v.literal('crown'), champion: TEXT }),
]);

/** Something that the League Master can preview and then confirm, from the menu or from a page. */
export type Step = v.InferOutput<typeof STEP>;

const ANSWERS = v.optional(v.record(v.string(), v.boolean()));

function planApplying({ league, typed, problems }: Snapshot): Plan | Blocked {
  // What a faulty tab says is not in force, and the step lists the faults.
  if (problems.length > 0) return { problems: [] };
  if (typed?.kind === 'setup') return planOf('Apply these changes?', [], []);
  if (!hasStarted(league))
    return planOf(
      'Apply these changes?',
      [
        "Until the first reveal, what is typed is the league. This makes any new faction's tab, removes a spare one, and draws the rest again.",
      ],
      [],
    );
  const cause = 'All that is typed on your tabs is in force.';
  return { problems: [{ where: '', cause, code: 'nothing waits' }] };
}

function plannerFor(step: Step): Planner {
  return (snapshot) => {
    const { league, desk, entries } = snapshot;
    switch (step.kind) {
      case 'next':
        return planLateResults(snapshot, desk) ?? nextStep(league, desk);
      case 'apply':
        return planApplying(snapshot);
      case 'undo':
        return planUndo(league, entries, desk);
      case 'reopen':
        return planReopening(league, step.faction);
      case 'overrun':
        return planOverrun(league, desk, step);
      case 'correct':
        return planCorrection(snapshot, desk, step.game);
      case 'ruling':
        return planRuling(league, step.rulings, step.reason, desk);
      case 'crown':
        return planCrowning(league, victoryOf(snapshot, step.champion));
    }
  };
}

export interface Preview {
  /** Until these are answered, there is nothing else. */
  readonly questions: readonly Question[];
  readonly title: string;
  /** What it comes to, in a few words. The lines say why. */
  readonly news: readonly string[];
  readonly lines: readonly string[];
  /** The standings now, and the map and standings afterwards. */
  readonly outlook?: { readonly before: MapState['factions']; readonly after: MapState };
  readonly warnings: readonly Problem[];
  readonly illegal: readonly Problem[];
  /** The steps of a cycle that it would take, or else its ruling. */
  readonly takes: readonly EntryKind[];
  /** Confirming sends it back, and the step is taken only if it would still do the same. */
  readonly fingerprint: string;
}

const stepsTaken = ({ journal }: Snapshot): number =>
  journal.entries.filter((it) => !it.inboxId && !isSaying(it)).length;

/**
 * Names the steps taken so far, and all that this one would rest on and write; a payment or a report
 * of another game changes neither. It is keyed, as a page is given it, and could otherwise try guesses at a TacOps against it.
 */
function fingerprintOf(snapshot: Snapshot, plan: Plan): string {
  const { setup, names, foundings } = snapshot.league;
  // The count is signed too, or two previews could tell whether a ruling between them dropped an order.
  const steps = stepsTaken(snapshot);
  const all = [steps, setup, names, foundings, plan.entries, plan.illegal, plan.dates];
  return `${steps} ${snapshot.vault.sign(JSON.stringify(all))}`;
}

/** A confirmed step records all that is typed on the League Master's tabs, so its preview shows that. */
const withDraft = (snapshot: Snapshot, answers?: Answers): Snapshot =>
  snapshot.glanced || isAllRecorded(snapshot)
    ? withAnswers(snapshot, answers)
    : readDraftAs(snapshot, { select: 'all', answers });

export const STEP_CALLS = {
  previewStep: call({
    gate: REFEREES,
    args: v.object({ step: STEP, answers: ANSWERS }),
    isStep: true,
    glances: ({ step }) => step.kind === 'next',
    read(found, { step, answers }): Preview {
      const snapshot = withDraft(found, answers);
      const questions = snapshot.questions.map((it) => ({ id: it.id, ...questionText(it) }));
      const plan = questions.length > 0 ? { questions } : previewed(snapshot, plannerFor(step));
      if ('questions' in plan)
        return {
          questions: plan.questions,
          title: '',
          news: [],
          lines: [],
          warnings: [],
          illegal: [],
          takes: [],
          fingerprint: '',
        };
      const { title, illegal } = plan;
      const ignored =
        step.kind === 'next' && !found.glanced ? detailFaults(snapshot.book.grid(PLAYERS.key)) : [];
      const warnings = [
        ...plan.warnings,
        ...(plan.entries.some((it) => it.kind === 'revealed')
          ? forecastWarnings(snapshot.league)
          : []),
        ...ignored.map((it) => ({ ...it, cause: `${it.cause} The cell is ignored.` })),
      ];
      const starts = step.kind === 'next' || hasStarted(snapshot.league);
      // What an undo takes back is its news.
      const [lead, working] = step.kind === 'undo' ? [plan.lines, []] : [[], plan.lines];
      const lines = [...(starts ? snapshot.pending.flatMap(entryLines) : []), ...working];
      const takes = plan.entries
        .filter((it) => isStep(it) || it.kind === 'ruling')
        .map(({ kind }) => kind);
      const outlook = outlookOf(snapshot, plan);
      return {
        questions: [],
        title,
        news: [...lead, ...(outlook?.news ?? [])],
        lines,
        outlook: outlook
          ? {
              before: snapshot.league.factions,
              after: { ...mapStateOf(outlook.after), moving: outlook.moving },
            }
          : undefined,
        warnings,
        illegal,
        takes,
        fingerprint: fingerprintOf(snapshot, plan),
      };
    },
  }),
  takeStep: call({
    gate: REFEREES,
    args: v.object({ step: STEP, answers: ANSWERS, fingerprint: TEXT }),
    isStep: true,
    perform(transaction, { step, answers, fingerprint }): void {
      const found = transaction.snapshot();
      if (parseInt(fingerprint) !== stepsTaken(found))
        throw new Refused(
          'The league moved on while this was open, so this click did nothing.',
          'overtaken',
        );
      // The preview may have been a glance, and the next must not be.
      const unseen = !!found.properties.get('allRecorded') && !isAllRecorded(found);
      if (unseen) transaction.set(put('allRecorded', null));
      const snapshot = withDraft(found, answers);
      const plan =
        !(unseen && step.kind === 'next') &&
        snapshot.questions.length === 0 &&
        planned(snapshot, plannerFor(step));
      if (!plan || 'questions' in plan || fingerprintOf(snapshot, plan) !== fingerprint)
        throw new Refused(
          'Something has changed since this preview, so nothing was done. Cancel, and look again.',
          'changed',
        );
      // Sealing a typed TacOps adds its receipt to the first reveal.
      const first =
        step.kind === 'next' &&
        !hasStarted(snapshot.league) &&
        !snapshot.league.shelf.length &&
        collectTacOps(transaction);
      const taken = first ? decided(planned(snapshot, plannerFor(step))) : plan;
      transaction.commit(stepChanges(snapshot, taken, { select: 'all', answers }));
      // A dispatch that was written for a later cycle comes out with it.
      const { league, desk } = transaction.snapshot();
      if (league.cycle !== snapshot.league.cycle && desk.live.voice) followStories(transaction);
    },
  }),
};
