import type { ComponentChildren, JSX } from 'preact';
import { Cited } from './cited';

/** Each of these leaves out the lines that are empty or false. */
interface Props {
  readonly lines: readonly (string | false | null | undefined)[];
  readonly class?: string;
}

/** A paragraph for each line. */
export function Lines({ lines, ...look }: Props): JSX.Element {
  return <>{lines.map((line) => line && <p {...look}>{line}</p>)}</>;
}

export function List({ lines, ...list }: Props & JSX.AriaAttributes): JSX.Element {
  return <ul {...list}>{lines.map((line) => line && <li>{line}</li>)}</ul>;
}

type Tone = 'good' | 'warn' | 'bad' | 'loud';

export function Notice(props: { tone?: Tone; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`notice ${props.tone ?? ''}`} role="status">
      {props.children}
    </div>
  );
}

/** It draws nothing without lines. */
export function Warnings({ lines, ...look }: Props & { role?: 'alert' }): JSX.Element | null {
  if (!lines.some(Boolean)) return null;
  return (
    <div class="notice warn" role="status" {...look}>
      {lines.map(
        (line) =>
          line && (
            <p>
              <Cited text={line} />
            </p>
          ),
      )}
    </div>
  );
}

/** Something went wrong. */
export function Alert({ lines }: Props): JSX.Element {
  return <Warnings class="notice bad" role="alert" lines={lines} />;
}
