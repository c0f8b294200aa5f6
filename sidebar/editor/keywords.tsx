import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { fold, MAX_NAME_CHARS, tidy } from '../../src/input/text';
import { LIMITS } from '../../src/league/setup/limits';
import { withKeyword, type Sketch } from './sketch';

interface SettledProps {
  readonly label: string;
  readonly value: string;
  readonly maxLength?: number;
  /** Gives the reason if the text is refused. */
  onSettle(text: string): string | undefined;
}

/** A text field that counts as one change, made on Enter or on leaving it. */
function Settled({
  label,
  value,
  maxLength = MAX_NAME_CHARS,
  onSettle,
}: SettledProps): JSX.Element {
  const [id, input] = [useId(), useRef<HTMLInputElement>(null)];
  const [fault, setFault] = useState<string | undefined>();
  useLayoutEffect(() => {
    if (input.current) input.current.value = value;
  }, [value]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        ref={input}
        maxLength={maxLength}
        onChange={(event) => setFault(onSettle(tidy(event.currentTarget.value)))}
      />
      {fault && <p class="fault">{fault}</p>}
    </div>
  );
}

export function Keywords({
  sketch,
  onChange,
}: {
  sketch: Sketch;
  onChange(sketch: Sketch): void;
}): JSX.Element {
  const { keywords } = sketch;

  function name(index: number, text: string): string | undefined {
    if (keywords.some((it, at) => at !== index && fold(it.name) === fold(text)))
      return `There is a ${text} already.`;
    const effect = keywords[index]?.effect ?? '';
    onChange(withKeyword(sketch, index, text ? { name: text, effect } : null));
    return undefined;
  }

  return (
    <>
      <p class="muted">
        A keyword's effect is shown on each match at such a Location. Empty a name to remove it.
      </p>
      {keywords.map((keyword, index) => (
        <div class="form" key={index}>
          <Settled
            label={`Keyword ${index + 1}`}
            value={keyword.name}
            onSettle={(text) => name(index, text)}
          />
          <Settled
            label={`Effect of ${keyword.name}`}
            value={keyword.effect}
            maxLength={LIMITS.reasonChars}
            onSettle={(effect) => void onChange(withKeyword(sketch, index, { ...keyword, effect }))}
          />
        </div>
      ))}
      <Settled
        key={keywords.length}
        label="New keyword"
        value=""
        onSettle={(text) => name(keywords.length, text)}
      />
    </>
  );
}
