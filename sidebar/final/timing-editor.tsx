import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DAY_MINUTES, type Timing } from '../../src/cataclysm/plan';
import { fitTiming, minutesUntil, timeText, timingOf } from '../../src/cataclysm/schedule';
import { fieldsOf } from '../app/form';
import { Input } from '../parts/fields';
import { Panel } from '../parts/panel';
import { Whole, type PlanProps } from './parts';

const ITEMS = [
  ['setUp', 'Set up', 1],
  ['deployment', 'Deployment, each', 1],
  ['lunch', 'Lunch', 0],
  ['dinner', 'Dinner', 0],
  ['packUp', 'Pack up', 1],
] as const;

const minutesIn = (time: string): number =>
  Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));

export function TimingEditor({ plan, set }: PlanProps): JSX.Element {
  const [closes, close] = useState('');
  const timing = timingOf(plan);
  const time = (changes: Partial<Timing>): void => set({ timing: { ...timing, ...changes } });
  const field = fieldsOf(timing, time);
  const turn = fieldsOf<Record<number, number>>(timing.turns, (it) =>
    time({ turns: Object.assign([...timing.turns], it) }),
  );
  const fitted = closes ? fitTiming(plan, minutesUntil(plan.start, minutesIn(closes))) : null;
  return (
    <Panel title="Times">
      <div class="fields">
        <Input
          label="Start"
          type="time"
          value={timeText(plan.start)}
          onChange={(it) => it && set({ start: minutesIn(it) })}
        />
        <Input label="The venue closes" type="time" value={closes} onChange={close} />
      </div>
      {closes && !fitted && <p class="fault">That leaves no time for {plan.turns} turns.</p>}
      <div class="row wrap">
        <button disabled={!fitted} onClick={() => set({ timing: fitted })}>
          Fit to these hours
        </button>
        <button disabled={!plan.timing} onClick={() => set({ timing: null })}>
          Use the usual times
        </button>
      </div>
      <p class="muted">In minutes. “Each” is for each alliance.</p>
      <div class="fields">
        {ITEMS.map(([key, label, least]) => (
          <Whole key={key} label={label} least={least} most={DAY_MINUTES} {...field(key)} />
        ))}
        {timing.turns.map((_, at) => (
          <Whole
            key={at}
            label={`Turn ${at + 1}, each`}
            least={1}
            most={DAY_MINUTES}
            {...turn(at)}
          />
        ))}
      </div>
    </Panel>
  );
}
