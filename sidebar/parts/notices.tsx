import type { ComponentChildren, JSX } from 'preact';
import { Cited } from './cited';

/** Something went wrong. It draws nothing without lines. */
export function Alert({ lines }: { lines: readonly string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <div class="notice bad" role="alert">
      {lines.map((line) => (
        <p key={line}>
          <Cited text={line} />
        </p>
      ))}
    </div>
  );
}

type Tone = 'good' | 'warn' | 'bad' | 'loud';

export function Notice(props: { tone?: Tone; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`notice ${props.tone ?? ''}`} role="status">
      {props.children}
    </div>
  );
}

export function Warnings({
  lines,
  tone = 'warn',
}: {
  lines: readonly string[];
  tone?: Tone;
}): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <Notice tone={tone}>
      {lines.map((line, index) => (
        <p key={index}>
          <Cited text={line} />
        </p>
      ))}
    </Notice>
  );
}
