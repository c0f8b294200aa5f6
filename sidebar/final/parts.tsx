import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MOST_PLAYERS, MOST_POINTS, type BattlePlan } from '../../src/cataclysm/plan';
import { scheduleOf, timeText, totalMinutes } from '../../src/cataclysm/schedule';
import { inkOn } from '../../src/league/setup/colours';
import type { Field } from '../app/form';
import { Table } from '../league/table';
import { Asking } from '../parts/asking';
import { Input } from '../parts/fields';
import type { Final } from './connection';

export interface Props {
  readonly final: Final;
}

export interface PlanProps {
  readonly plan: BattlePlan;
  set(changes: Partial<BattlePlan>): void;
}

export function Chip({ final, name }: Props & { name: string }): JSX.Element {
  const colour = final.colourOf(name);
  return (
    <span class="chip" style={{ background: colour, color: inkOn(colour) }}>
      {name}
    </span>
  );
}

interface WholeProps {
  readonly label: string;
  readonly value: number | null;
  readonly least?: number;
  readonly most: number;
  /** Without it, an empty field is not allowed. */
  onEmpty?(): void;
  onChange(value: number): void;
}

/** It passes on only what is in range. Anything else is marked, and `hasFaults` finds it. */
export function Whole({ label, value, least = 0, most, ...on }: WholeProps): JSX.Element {
  const [typed, type] = useState<string | null>(null);
  useEffect(() => type((it) => (it === String(value ?? '') ? it : null)), [value]);
  const fits = (text: string): boolean =>
    text === ''
      ? !!on.onEmpty
      : /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  function change(text: string): void {
    type(text);
    if (!fits(text)) return;
    if (text === '') on.onEmpty?.();
    else on.onChange(Number(text));
  }
  return (
    <div class="whole">
      <Input label={label} type="number" value={typed ?? String(value ?? '')} onChange={change} />
      {typed !== null && !fits(typed) && (
        <p class="fault">{`A whole number, from ${least} to ${most}.`}</p>
      )}
    </div>
  );
}

/** A player's points, which are left empty for an even share. */
export function Points(props: { label: string } & Field<number | null>): JSX.Element {
  return (
    <Whole {...props} most={MOST_POINTS * MOST_PLAYERS} onEmpty={() => props.onChange(null)} />
  );
}

export const FIX_FIELDS = 'Put right the fields that are marked in red.';
export const hasFaults = (form: HTMLElement | null): boolean =>
  !!form?.querySelector('.whole .fault');

type Resettable = 'bids' | 'warmasters' | 'clock';

export function Reset({ final, what }: Props & { what: Resettable }): JSX.Element {
  return (
    <Asking
      question="This cannot be undone."
      yes={`Yes, clear the ${what}`}
      run={() => final.ask('finalReset', { what })}
    >
      {what === 'clock' ? 'Reset' : `Take the ${what} again`}
    </Asking>
  );
}

export function Schedule({ plan }: { plan: BattlePlan }): JSX.Element {
  const total = totalMinutes(plan);
  const rows = scheduleOf(plan).map((it) => [timeText(it.start), it.item, it.minutes, it.each]);
  rows.push([timeText(plan.start + total), 'Done', `${total} in all`, '']);
  return (
    <Table
      aria-label="Schedule"
      words={['Start', 'What']}
      figures={['Minutes', 'Each']}
      rows={rows}
    />
  );
}
