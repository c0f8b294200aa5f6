import type { JSX } from 'preact';
import { holdersIn } from '../../src/league/view/link-holders';
import type { Holder } from '../../src/league/view/view';
import { type Field } from '../app/form';
import { useSession } from '../app/session';
import { Select } from '../parts/fields';

export const holderText = ({ role, name }: Holder): string =>
  role === 'player' ? name : role === 'League Master' ? role : `Spiremaster of ${name}`;

export function HolderSelect(props: { label: string } & Field<Holder | undefined>): JSX.Element {
  const holders = holdersIn(useSession().view.league);
  return (
    <Select
      label={props.label}
      none="Choose…"
      value={props.value ? JSON.stringify(props.value) : ''}
      choices={holders.map((it) => ({ value: JSON.stringify(it), label: holderText(it) }))}
      onChange={(value) => props.onChange(holders.find((it) => JSON.stringify(it) === value))}
    />
  );
}
