import type { JSX } from 'preact';
import type { Terms } from '../../src/league/setup/setup';
import { useSession } from '../app/session';
import { dayText, dueFor } from '../parts/due';
import { Table } from './table';

interface Props {
  readonly schedule: readonly Terms[];
  readonly current: number;
}

export function Schedule({ schedule, current }: Props): JSX.Element {
  const { zone } = useSession().view;
  const dated = schedule.some(({ starts, deadline, ends }) => starts ?? deadline ?? ends);
  const rows = schedule.map(({ starts, deadline, ends, commandLimit, doubles, agendas }, index) => [
    index + 1,
    <>
      {(starts ?? ends) && (
        <div>{dayText([starts, ends && `to ${ends}`].filter(Boolean).join(' '))}</div>
      )}
      {deadline && <div class="muted">Orders by {dueFor(deadline, zone)}</div>}
      <div class="muted">
        {doubles ? 'Doubles' : 'Singles'}, {agendas} Agendas
      </div>
    </>,
    commandLimit,
  ]);
  return (
    <Table
      words={['Cycle', dated ? 'When' : 'Games']}
      figures={['Points']}
      rows={rows}
      current={current - 1}
    />
  );
}
