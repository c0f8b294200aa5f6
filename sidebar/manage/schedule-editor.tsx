import type { JSX } from 'preact';
import { counted } from '../../src/input/text';
import { cyclesRevealed } from '../../src/league/journal/league';
import { LIMITS } from '../../src/league/setup/limits';
import { monthlySchedule } from '../../src/league/setup/monthly';
import { useForm } from '../app/form';
import { useSession } from '../app/session';
import { Schedule } from '../league/schedule';
import { Action } from '../parts/action';
import { Input, Select, within } from '../parts/fields';
import { Notice } from '../parts/notices';

/** Every month has it. */
const LAST_DAY = 28;

const WEEKS = Array.from({ length: 52 }, (_, index) => ({
  value: String(index + 1),
  label: counted(index + 1, 'week'),
}));

const isWithin = (text: string, least: number, most: number): boolean =>
  text !== '' && within(text, least, most) === Number(text);

export function ScheduleEditor(): JSX.Element {
  const { view, ask } = useSession();
  const { league } = view;
  const form = useForm('schedule');
  const from = cyclesRevealed(league) + 1;
  const [fewest, saved] = [Math.max(1, from - 1), league.setup.schedule.length];
  const cycles = form.field('cycles', String(saved));
  const [start, day, time] = [
    form.field('start', ''),
    form.field('day', '5'),
    form.field('time', '20:00'),
  ];

  const weeks = form.field('weeks', '');
  const lastDay = 7 * Number(weeks.value) || LAST_DAY;
  const dated = /^\d{4}-/.test(start.value);
  const counts = isWithin(cycles.value, fewest, LIMITS.cycles);
  const faults = [
    !counts && `Cycles needs a number from ${fewest} to ${LIMITS.cycles}.`,
    !isWithin(day.value, 1, lastDay) && `Orders are due on a day from 1 to ${lastDay}.`,
    !dated &&
      (start.value || (form.entered('weeks') ?? form.entered('day') ?? form.entered('time'))) &&
      `Deadlines are counted from the date on which cycle ${from} starts. Give that too.`,
  ].flatMap((it) => it || []);
  const schedule = monthlySchedule(league.setup.schedule, {
    cycles: counts ? Number(cycles.value) : saved,
    start: dated ? start.value : null,
    from,
    weeks: Number(weeks.value),
    deadlineDay: within(day.value, 1, lastDay),
    deadlineTime: time.value,
  });
  const lost = saved - schedule.length;
  const loss = `Delete ${lost > 1 ? `cycles ${schedule.length + 1} to` : 'cycle'} ${saved}`;
  const agreed = form.entered('loss') === loss;
  return (
    <>
      <p class="muted">
        This lays out the cycles, in the spreadsheet's time zone. Fine-tune any of it on the
        Schedule tab.
      </p>
      <div class="row">
        <Input label="Cycles" type="number" {...cycles} />
        <Select label="Each lasts" none="A month" choices={WEEKS} {...weeks} />
      </div>
      <Input label={`Cycle ${from} starts`} type="date" {...start} />
      <div class="row">
        <Input label="Orders due on day" type="number" {...day} />
        <Input label="At" type="time" {...time} />
      </div>
      {faults.map((it) => (
        <p class="fault" key={it}>
          {it}
        </p>
      ))}
      {lost > 0 && (
        <Notice tone="warn">
          <label class="choice">
            <input
              type="checkbox"
              checked={agreed}
              onChange={() => form.set({ loss: agreed ? '' : loss })}
            />
            {loss}, with {lost > 1 ? 'their' : 'its'} dates and limits
          </label>
        </Notice>
      )}
      <div class="row wrap">
        <Action
          disabled={!form.dirty || faults.length > 0 || (lost > 0 && !agreed)}
          run={() => ask('saveSchedule', { schedule, was: league.setup.schedule })}
          done={form.clear}
        >
          Save schedule
        </Action>
        {form.dirty && <button onClick={form.clear}>Cancel</button>}
      </div>
      <Schedule schedule={schedule} current={league.cycle} />
    </>
  );
}
