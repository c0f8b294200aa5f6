import type { JSX } from 'preact';
import { factionNames } from '../../src/league/journal/league';
import type { Decision, Details, SignUp } from '../../src/league/sign-ups/sign-ups';
import { useSession } from '../app/session';
import { Check, Input, Select } from '../parts/fields';
import { Panel } from '../parts/panel';

const FATES: Readonly<Record<SignUp['fate'], string>> = {
  add: '',
  update: ' (to update)',
  ask: ' (waits)',
  'leave out': ' (left out)',
  'on the roster': ' (on the roster already)',
};

interface Props {
  readonly signUp: SignUp;
  readonly open: boolean;
  readonly decision: Decision;
  onDecide(decision: Decision): void;
}

/** One person as they were read. */
export function SignUpLine({ signUp, open, decision, onDecide }: Props): JSX.Element {
  const { league } = useSession().view;
  const { line, name, faction, army, fate, namesake, question } = signUp;
  const field = (key: keyof Details): { value: string; onChange(value: string): void } => ({
    value: decision[key] ?? signUp[key],
    // Who it is has to be said again of another name.
    onChange: (value) =>
      onDecide({ ...decision, [key]: value, ...(key === 'name' && { choice: undefined }) }),
  });
  const tick = (choice: Decision['choice'], label: string): JSX.Element => (
    <Check
      label={label}
      value={decision.choice === choice}
      onChange={(it) => onDecide({ ...decision, choice: it ? choice : undefined })}
    />
  );
  const title = [name || `Line ${line}`, faction, army].filter(Boolean).join(' · ');
  return (
    <Panel title={title + FATES[fate]} open={open}>
      <div role="group" aria-label={`Line ${line}`}>
        {question && <p class="fault">{question}</p>}
        <div class="row">
          <Input label="Name" {...field('name')} />
          <Select
            label="Faction"
            none="Choose…"
            choices={factionNames(league)}
            {...field('faction')}
          />
        </div>
        <div class="row">
          <Input label="Army" {...field('army')} />
          <Input label="Administratum" {...field('administratum')} />
        </div>
        {namesake && fate !== 'on the roster' && tick('update', 'The same person: update them')}
        {tick('leave out', `Leave out line ${line}`)}
      </div>
    </Panel>
  );
}
