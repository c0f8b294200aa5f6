import { type JSX } from 'preact';
import { useId } from 'preact/hooks';
import { type Field } from '../app/form';

export interface Choice {
  readonly value: string;
  readonly label?: string;
}

interface FieldProps<T = string> extends Field<T> {
  readonly label: string;
}

interface SelectProps extends FieldProps {
  readonly choices: readonly (string | Choice)[];
  /** The words for a choice that has no label. */
  labelOf?(value: string): string;
  /** The words for having chosen nothing. Without them there is no such choice. */
  readonly none?: string;
}

export function Select(props: SelectProps): JSX.Element {
  const [id, { label, value, onChange, choices, labelOf, none }] = [useId(), props];
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {none !== undefined && <option value="">{none}</option>}
        {choices
          .map((it): Choice => (typeof it === 'string' ? { value: it, label: labelOf?.(it) } : it))
          .map((it) => (
            <option key={it.value} value={it.value}>
              {it.label ?? it.value}
            </option>
          ))}
      </select>
    </div>
  );
}

interface InputProps
  extends FieldProps, Pick<JSX.InputHTMLAttributes, 'placeholder' | 'min' | 'max' | 'step'> {
  /** That of an `input`, or "lines". */
  readonly type?: string;
}

export function Input({ label, onChange, type = 'text', ...rest }: InputProps): JSX.Element {
  const id = useId();
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void =>
    onChange(currentTarget.value);
  const shared = { id, onInput, ...rest };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {type === 'lines' ? (
        <textarea rows={5} {...shared} />
      ) : (
        <input type={type as 'text'} {...shared} />
      )}
    </div>
  );
}

/** Paragraphs, with a count against their limit. */
export function LongText({ most, ...field }: FieldProps & { most: number }): JSX.Element {
  const { length } = field.value;
  return (
    <>
      <Input type="lines" {...field} />
      <p class={length > most ? 'fault' : 'muted'}>
        {length > most ? `Too long by ${length - most}: ` : `${length} of `}
        {most} characters{length > most && ' fit'}. Everyone can read this.
      </p>
    </>
  );
}

export function Check({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} /> {label}
    </label>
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
