import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Preview, Step } from '../../src/addon/features/steps/calls';
import { describeProblem } from '../../src/input/problem';
import { stampOf } from '../../src/league/journal/league';
import type { Answers } from '../../src/league/setup/identity';
import type { Answered } from '../app/server';
import { useSession } from '../app/session';
import { Standings } from '../league/standings';
import { Action } from '../parts/action';
import { Cited } from '../parts/cited';
import { Alert, Lines, Warnings } from '../parts/notices';
import { dayText } from '../parts/due';
import { TacMap } from '../parts/tacmap';

interface Props {
  readonly step: Step;
  done?(): void;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
}

/** The same preview and confirmation as the menu gives. */
export function StepButton({ step, done, children, ...looks }: Props): JSX.Element {
  const { ask, view } = useSession();
  const [shown, show] = useState<{ preview: Preview; step: Step; answers: Answers } | null>(null);

  // Someone else has taken a step, so what was previewed is past.
  useEffect(() => show(null), [stampOf(view.league)]);

  async function preview(): Promise<Answered<Preview>> {
    const filled =
      step.kind === 'next' && view.league.rehearsal && (await ask('fillRehearsal', {}));
    return filled && !filled.ok ? filled : ask('previewStep', { step });
  }

  function finish(): void {
    show(null);
    done?.();
  }

  // A preview of what the form said a moment ago must not be confirmed.
  if (!shown || JSON.stringify(shown.step) !== JSON.stringify(step)) {
    return (
      <Action {...looks} run={preview} done={(it) => show({ preview: it, step, answers: {} })}>
        {children}
      </Action>
    );
  }
  const { questions, news, outlook, warnings, illegal, fingerprint } = shown.preview;
  const [question] = questions;
  const { title, lines } = question ?? shown.preview;
  const answer = (id: string, yes: boolean): JSX.Element => {
    const answers = { ...shown.answers, [id]: yes };
    return (
      <Action
        run={() => ask('previewStep', { step, answers })}
        done={(preview) => show({ preview, step, answers })}
      >
        {yes ? 'Yes' : 'No'}
      </Action>
    );
  };
  return (
    <div class="card" role="group" aria-live="polite" aria-label={title}>
      <h3>{dayText(title)}</h3>
      <Lines lines={news} />
      {outlook && <TacMap state={outlook.after} />}
      {outlook && <Standings factions={outlook.after.factions} before={outlook.before} />}
      <Alert lines={illegal.map(describeProblem)} />
      <Warnings lines={warnings.map(describeProblem).map(dayText)} />
      {lines.map((line, index) => (
        <p key={index} class={news.length > 0 ? 'muted' : undefined}>
          <Cited text={dayText(line)} />
        </p>
      ))}
      <div class="row wrap">
        {question ? (
          [true, false].map((yes) => answer(question.id, yes))
        ) : (
          <Action
            primary
            run={() => ask('takeStep', { step, answers: shown.answers, fingerprint })}
            done={finish}
          >
            {illegal.length > 0 ? 'Drop them and confirm' : 'Confirm'}
          </Action>
        )}
        <button onClick={() => show(null)}>Cancel</button>
      </div>
    </div>
  );
}
