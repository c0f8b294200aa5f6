import type { JSX } from 'preact';
import { counted } from '../../src/input/text';
import { cyclesRevealed } from '../../src/league/journal/league';
import { LIMITS } from '../../src/league/setup/limits';
import { monthlySchedule } from '../../src/league/setup/monthly';
import { useEdits } from '../app/form';
import { useSession } from '../app/session';
import { Schedule } from '../league/schedule';
import { Action } from '../parts/action';
import { Check, Input, Select, within } from '../parts/fields';
import { Lines, Notice } from '../parts/notices';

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
  const from = cyclesRevealed(league) + 1;
  const [fewest, saved] = [Math.max(1, from - 1), league.setup.schedule.length];
  const usual = { cycles: String(saved), start: '', weeks: '', day: '5', time: '20:00', loss: '' };
  const form = useEdits('schedule', usual);
  const { cycles, start, weeks, day, time } = form.values;
  const lastDay = 7 * Number(weeks) || LAST_DAY;
  const dated = /^\d{4}-/.test(start);
  const counts = isWithin(cycles, fewest, LIMITS.cycles);
  const faults = [
    !counts && `Cycles needs a number from ${fewest} to ${LIMITS.cycles}.`,
    !isWithin(day, 1, lastDay) && `Orders are due on a day from 1 to ${lastDay}.`,
    !dated &&
      (start || (form.changed.weeks ?? form.changed.day ?? form.changed.time)) &&
      `Deadlines are counted from the date on which cycle ${from} starts. Give that too.`,
  ].filter(Boolean);
  const schedule = monthlySchedule(league.setup.schedule, {
    cycles: counts ? Number(cycles) : saved,
    start: dated ? start : null,
    from,
    weeks: Number(weeks),
    deadlineDay: within(day, 1, lastDay),
    deadlineTime: time,
  });
  const lost = saved - schedule.length;
  const loss = `Delete ${lost > 1 ? `cycles ${schedule.length + 1} to` : 'cycle'} ${saved}`;
  const agreed = form.values.loss === loss;
  return (
    <>
      <p class="muted">
        This lays out the cycles, in the spreadsheet's time zone. Fine-tune any of it on the
        Schedule tab.
      </p>
      <div class="row">
        <Input label="Cycles" type="number" {...form.field('cycles')} />
        <Select label="Each lasts" none="A month" choices={WEEKS} {...form.field('weeks')} />
      </div>
      <Input label={`Cycle ${from} starts`} type="date" {...form.field('start')} />
      <div class="row">
        <Input label="Orders due on day" type="number" {...form.field('day')} />
        <Input label="At" type="time" {...form.field('time')} />
      </div>
      <Lines class="fault" lines={faults} />
      {lost > 0 && (
        <Notice tone="warn">
          <Check
            label={`${loss}, with ${lost > 1 ? 'their' : 'its'} dates and limits`}
            value={agreed}
            onChange={(it) => form.set({ loss: it ? loss : '' })}
          />
        </Notice>
      )}
      <div class="row wrap">
        <Action
          disabled={!form.dirty || faults.length > 0 || (lost > 0 && !agreed)}
          run={() => ask('saveSchedule', { schedule, was: league.setup.schedule })}
          done={form.close}
        >
          Save schedule
        </Action>
        {form.dirty && <button onClick={form.close}>Cancel</button>}
      </div>
      <Schedule schedule={schedule} current={league.cycle} />
    </>
  );
}
