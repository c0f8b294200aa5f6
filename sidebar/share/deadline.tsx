import type { JSX } from 'preact';
import { endOf, isLate } from '../../src/league/journal/deadline';
import { termsNow } from '../../src/league/journal/league';
import { useEdits } from '../app/form';
import { useSession } from '../app/session';
import { StepButton } from '../manage/step-button';
import { Action } from '../parts/action';
import { dueFor } from '../parts/due';
import { Input } from '../parts/fields';

export function Deadline(): JSX.Element | null {
  const { view, ask } = useSession();
  const deadline = termsNow(view.league)?.deadline;
  const edits = useEdits('new deadline', { until: endOf(deadline ?? '') });
  if (view.league.phase !== 'orders' || !deadline) return null;
  const [{ until }, ends] = [edits.values, termsNow(view.league)?.ends];
  const pauses = !!ends && edits.dirty && until > endOf(ends);
  return (
    <section>
      <h2>Action Deadline</h2>
      {isLate(view.league, view.now) && <p class="fault">It has passed, so orders are refused.</p>}
      <p class="muted">It is set for {dueFor(deadline, view.zone)}.</p>
      <Input
        label="Orders are due by"
        type="datetime-local"
        value={until.replace(' ', 'T')}
        onChange={(it) => edits.set({ until: it.replace('T', ' ') })}
      />
      {pauses && (
        <>
          <p>That is after the cycle's end, so every later date moves by as many days.</p>
          <StepButton
            step={{ kind: 'overrun', games: [], ends: '', deadline: until }}
            done={edits.close}
          >
            Pause the league
          </StepButton>
        </>
      )}
      {!pauses && (
        <Action
          disabled={!edits.dirty || until === ''}
          run={() => edits.sending(ask('extendDeadline', { until, was: edits.was.until }))}
          done={edits.close}
        >
          Extend the deadline
        </Action>
      )}
    </section>
  );
}
