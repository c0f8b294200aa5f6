import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_NAME_CHARS, tidy } from '../../src/input/text';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly maxLength?: number;
  /** It changes with each key, and not only on Enter or on leaving it. */
  readonly live?: boolean;
  /** Takes the keyboard as it appears, with its text selected. */
  readonly eager?: boolean;
  /** Gives the reason if the text is refused. */
  onChange(text: string): string | undefined;
}

/**
 * A field whose visit is one change to the map. In a live one, so that leaving it moves nothing under the
 * pointer, all the keys of a visit go to the `onChange` that the first one found.
 */
export function NameField(props: Props): JSX.Element {
  const { label, value, maxLength = MAX_NAME_CHARS, live, eager, onChange } = props;
  const [id, input] = [useId(), useRef<HTMLInputElement>(null)];
  const visit = useRef<Props['onChange'] | null>(null);
  const [fault, setFault] = useState<string | undefined>();
  const leave = (): void => void (visit.current = null);
  const typed = (): string => tidy(input.current?.value ?? '');
  useLayoutEffect(() => {
    if (input.current && !visit.current) input.current.value = value;
  }, [value]);
  useLayoutEffect(() => {
    if (eager) input.current?.select();
    // A phone may leave the keyboard here while something else is tapped.
    addEventListener('pointerdown', leave);
    return () => removeEventListener('pointerdown', leave);
  }, []);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        ref={input}
        maxLength={maxLength}
        onInput={() => live && setFault((visit.current ??= onChange)(typed()))}
        onChange={() => live || setFault(onChange(typed()))}
        onBlur={leave}
      />
      {fault && <p class="fault">{fault}</p>}
    </div>
  );
}
