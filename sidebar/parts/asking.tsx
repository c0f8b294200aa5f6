import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Action } from './action';

type Props<Value> = ComponentProps<typeof Action<Value>> & {
  /** Without it, nothing is asked. */
  readonly question: string | false;
  readonly yes: string;
};

/** An Action that asks first. */
export function Asking<Value>({ question, yes, ...action }: Props<Value>): JSX.Element {
  const [asked, setAsked] = useState(false);
  if (!question) return <Action {...action} />;
  if (!asked || action.disabled)
    return (
      <button
        class={action.primary ? 'primary' : ''}
        disabled={action.disabled}
        onClick={() => setAsked(true)}
      >
        {action.children}
      </button>
    );
  return (
    <div class="card" role="group" aria-live="polite" aria-label={question}>
      <p>{question}</p>
      <div class="row wrap">
        <Action {...action} done={(value) => (setAsked(false), action.done?.(value))}>
          {yes}
        </Action>
        <button onClick={() => setAsked(false)}>Cancel</button>
      </div>
    </div>
  );
}
