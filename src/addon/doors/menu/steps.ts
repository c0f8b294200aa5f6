import { vitalText } from '../../../league/text/owed-text';
import { progressOf } from '../../../league/view/progress';
import { STEP_CALLS, type Preview, type Step } from '../../features/steps/calls';
import { Refused } from '../../../input/refused';
import { owedIn } from '../../store/owed';
import { viewOf } from '../../store/show';
import type { Click } from './click';
import { agreed, bulleted, confirmed, problemList, tell, toast, yesOrNo } from './dialogs';

function approved({ title, news, lines, warnings, illegal }: Preview, again: boolean): boolean {
  const drop = 'Go on without them, and play the rest? No changes nothing.';
  if (illegal.length > 0 && !agreed('Illegal orders', problemList(illegal), drop)) return false;
  const changed = again
    ? 'Something changed while you were reading. This is how it stands now.'
    : '';
  return confirmed(
    title,
    changed,
    bulleted('', news),
    problemList(warnings, '⚠ '),
    bulleted('', lines),
  );
}

/**
 * Previews a step and, once the League Master confirms it, takes it. A dialog drops any lock, so the
 * step is planned again under the lock, and taken only if it is still the one previewed.
 */
export function takeStep({ call }: Click, step: Step): void {
  const answers: Record<string, boolean> = {};
  for (let again = false; ;) {
    const preview = call(STEP_CALLS.previewStep, { step, answers }).value;
    for (const { id, title, lines } of preview.questions) {
      const answer = yesOrNo(title, lines.join('\n'));
      if (answer === undefined) return;
      answers[id] = answer;
    }
    if (preview.questions.length > 0) continue;
    if (!approved(preview, again)) return;
    try {
      const { snapshot } = call(STEP_CALLS.takeStep, {
        step,
        answers,
        fingerprint: preview.fingerprint,
      });
      if (!snapshot) return;
      const missing = vitalText(owedIn(snapshot.properties));
      return missing
        ? tell('The step is recorded', missing)
        : toast(progressOf(viewOf(snapshot)).now);
    } catch (error) {
      if (!(error instanceof Refused && error.is('changed'))) throw error;
      again = true;
    }
  }
}
