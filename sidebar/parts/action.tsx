import type { ComponentChildren, JSX } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { isStale, type Answered } from '../app/server';
import { SessionContext } from '../app/session';
import { Alert, Notice } from './notices';
import { dayText } from './due';

const SLOW_SECONDS = 6;

interface Props<Value> {
  run(): Promise<Answered<Value>>;
  /** Runs only if the server agreed, so that a failure clears nothing that was entered. */
  done?(value: Value): void;
  /** What it then says, until a form that it saved is changed again. */
  readonly says?: string | ((value: Value) => string);
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
}

/** A button that calls the server, once at a time, and shows beside itself how that went. */
export function Action<Value>({
  run,
  done,
  says,
  primary,
  disabled,
  children,
}: Props<Value>): JSX.Element {
  /** How long the call has taken so far; null if none is under way. */
  const [seconds, setSeconds] = useState<number | null>(null);
  // A refusal was true of the league as it was then, and goes when a newer view comes.
  const view = useRef<unknown>();
  view.current = useContext(SessionContext)?.view;
  const [refusal, setRefusal] = useState<{ lines: readonly string[]; view: unknown } | null>(null);

  const [said, say] = useState('');

  async function click(): Promise<void> {
    if (seconds !== null) return;
    setSeconds(0);
    setRefusal(null);
    say('');
    const started = Date.now();
    const timer = setInterval(() => setSeconds(Math.round((Date.now() - started) / 1000)), 1000);
    const reply = await run();
    clearInterval(timer);
    setSeconds(null);
    if (reply.ok && says) say(typeof says === 'string' ? says : says(reply.value));
    if (reply.ok) done?.(reply.value);
    else if (!isStale(reply))
      setRefusal({ lines: reply.problems.map(dayText), view: view.current });
  }

  return (
    <>
      <button
        class={primary ? 'primary' : ''}
        disabled={disabled}
        aria-busy={seconds !== null}
        onClick={click}
      >
        {children}
      </button>
      {(seconds ?? 0) >= SLOW_SECONDS && (
        <p class="muted" role="status">
          Google is slow to answer. Keep this page open; nothing that you entered is lost.{' '}
          <span aria-hidden>{seconds} s so far, of at most six minutes.</span>
        </p>
      )}
      {said && disabled !== false && <Notice tone="good">{said}</Notice>}
      <Alert lines={refusal && refusal.view === view.current ? refusal.lines : []} />
    </>
  );
}

/** The foot of a form, which closes once it is saved or cancelled. */
export function Submit<Value>({ close, ...action }: Props<Value> & { close(): void }): JSX.Element {
  return (
    <div class="row wrap">
      <Action primary done={close} {...action} />
      <button onClick={close}>Cancel</button>
    </div>
  );
}
