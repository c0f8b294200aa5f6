import type { JSX } from 'preact';
import { factionNames, scoredTacOps } from '../../src/league/journal/league';
import { uses } from '../../src/league/setup/in-use';
import { withHistory, type Whole } from '../app/history';
import { useSession } from '../app/session';
import { FinalDay } from '../final/final-day';
import { Rulings } from '../league/rulings';
import { Schedule } from '../league/schedule';
import { Panel } from '../parts/panel';
import { Copyable } from '../share/copyable';
import { Standings } from '../league/standings';
import { DpRace } from './dp-race';
import { PlayerTable } from './player-table';

export const StandingsScreen = withHistory(({ view }: Whole): JSX.Element => {
  const { league } = view;
  return (
    <div class="facing">
      <div>
        <section>
          <h2>Standings</h2>
          <Standings />
          {uses(league.setup, 'TacOps') && (
            <p class="muted">
              TacOps:{' '}
              {factionNames(league)
                .map((name) => `${name} ${scoredTacOps(league, name) ?? 'hidden'}`)
                .join(', ')}
              .
            </p>
          )}
        </section>
        <section>
          <h2>The DP race</h2>
          <DpRace league={league} />
        </section>
      </div>
      <div>
        <section>
          <h2>Players</h2>
          <PlayerTable league={league} />
        </section>
        <Rulings />
      </div>
    </div>
  );
});

export function ScheduleScreen(): JSX.Element {
  const { view, boot } = useSession();
  return (
    <div class="narrow">
      <Schedule schedule={view.league.setup.schedule} current={view.league.cycle} />
      <FinalDay />
      {boot.calendar && (
        <Panel title="Add it to your calendar">
          <p>Subscribe to this address, and your calendar follows the league's dates and games.</p>
          <Copyable label="calendar address" text={boot.calendar} />
          <ul>
            <li>
              Google Calendar, on a computer: beside Other calendars, click + and From URL. It can
              take a day to show a change, and leaves out our reminders.
            </li>
            <li>iPhone: in Calendar, tap Calendars, Add Calendar and Add Subscription Calendar.</li>
            <li>Outlook: Add calendar, then Subscribe from web.</li>
          </ul>
          <p>
            <a href={boot.calendar} target="_blank" rel="noreferrer">
              Download it
            </a>{' '}
            instead for a copy that never changes.
          </p>
        </Panel>
      )}
    </div>
  );
}
