import type { JSX } from 'preact';
import {
  FORECAST_METHOD,
  gamesText,
  remediesFor,
  worryingForecast,
} from '../../src/league/text/forecast';
import { useSession } from '../app/session';
import { Table } from '../league/table';
import { FactionChip } from '../parts/faction-chip';
import { Offers } from './rule-card';

/** It draws nothing unless the sides are uneven or overloaded. */
export function SidesForecast(): JSX.Element | null {
  const { league } = useSession().view;
  const forecast = worryingForecast(league);
  if (!forecast) return null;
  return (
    <section>
      <h2>{forecast.uneven ? 'Your sides are uneven' : 'Your players will be busy'}</h2>
      <Table
        class="narrow"
        aria-label="Each cycle"
        words={['Each cycle']}
        figures={['Players', 'Games each', 'RP']}
        rows={forecast.sides.map((it) => [
          <FactionChip name={it.faction} />,
          it.players,
          gamesText(it),
          it.income,
        ])}
      />
      <p class="muted">{FORECAST_METHOD}</p>
      <Offers offers={remediesFor(league, forecast)} />
    </section>
  );
}
