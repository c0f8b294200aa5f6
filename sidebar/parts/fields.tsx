import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

export interface Choice {
  readonly value: string;
  readonly label?: string;
}

interface FieldProps {
  readonly label: string;
  readonly value: string;
  onChange(value: string): void;
}

interface SelectProps extends FieldProps {
  readonly choices: readonly (string | Choice)[];
  /** The words for having chosen nothing. Without them there is no such choice. */
  readonly none?: string;
}

export function Select({ label, value, onChange, choices, none }: SelectProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {none !== undefined && <option value="">{none}</option>}
        {choices
          .map((it): Choice => (typeof it === 'string' ? { value: it } : it))
          .map((it) => (
            <option key={it.value} value={it.value}>
              {it.label ?? it.value}
            </option>
          ))}
      </select>
    </div>
  );
}

interface InputProps extends FieldProps {
  readonly type?:
    'text' | 'number' | 'date' | 'time' | 'datetime-local' | 'email' | 'url' | 'lines';
}

export function Input({ label, value, onChange, type = 'text' }: InputProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {type === 'lines' ? (
        <textarea
          id={id}
          rows={5}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      ) : (
        <input
          id={id}
          type={type as 'text'}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </div>
  );
}

/** The whole number in this range that is nearest to what a field holds. */
export const within = (text: string, least: number, most: number): number =>
  Math.min(most, Math.max(least, Math.round(Number(text)) || 0));

export function Cross({ label, onClick }: { label: string; onClick(): void }): JSX.Element {
  return (
    <button class="icon" aria-label={label} onClick={onClick}>
      ×
    </button>
  );
}
