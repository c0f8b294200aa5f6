import type { ComponentChildren, JSX } from 'preact';
import { Cited } from './cited';

/** Each of these leaves out the lines that are empty or false. */
interface Props<Other = never> {
  readonly lines: readonly (string | Other | false | null | undefined)[];
  readonly class?: string;
}

/** Its head is set in bold. */
type Headed = readonly [head: string, rest: ComponentChildren];

const shown = (line: string | Headed): ComponentChildren =>
  typeof line === 'string' ? line : [line[0] && <b>{line[0]}</b>, ' ', line[1]];

/** A paragraph for each line. */
export function Lines({ lines, ...look }: Props<Headed>): JSX.Element {
  return <>{lines.map((line) => line && <p {...look}>{shown(line)}</p>)}</>;
}

export function List({ lines, ...list }: Props<Headed> & JSX.AriaAttributes): JSX.Element {
  return <ul {...list}>{lines.map((line) => line && <li>{shown(line)}</li>)}</ul>;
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
