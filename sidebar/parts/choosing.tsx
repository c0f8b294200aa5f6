import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Answered } from '../app/server';
import { Action } from './action';
import { Select } from './fields';

interface Props extends Omit<ComponentProps<typeof Action>, 'run'> {
  readonly label: string;
  readonly choices: readonly string[];
  /** What choosing nothing means. Without it, something must be chosen. */
  readonly none?: string;
  run(choice: string): Promise<Answered<unknown>>;
}

/** A list, and the button that acts on what is chosen from it. */
export function Choosing({ label, choices, none, run, ...action }: Props): JSX.Element {
  const [value, onChange] = useState('');
  const disabled = !none && !choices.includes(value);
  return (
    <div class="row wrap">
      <Select {...{ label, choices, value, onChange }} none={none ?? 'Choose…'} />
      <Action {...action} disabled={disabled} run={() => run(value)} done={() => onChange('')} />
    </div>
  );
}
