import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  FORECAST_METHOD,
  forecastOf,
  isWorrying,
  remediesFor,
  spareRemedies,
  spreadText,
  type Forecast,
} from '../../src/league/text/forecast';
import { cyclesText } from '../../src/league/text/house-text';
import { useSession } from '../app/session';
import { Table } from '../league/table';
import { FactionChip } from '../parts/faction-chip';
import { Warnings } from '../parts/notices';
import { Offers } from './rule-card';

/** Bots play for it, so it is worked out again only when the league changes. */
export function useForecast(): Forecast | null {
  const { league } = useSession().view;
  return useMemo(() => forecastOf(league), [JSON.stringify([league.setup, league.factions])]);
}

function titleOf({ uneven, overloaded }: Forecast): string {
  if (uneven) return 'Your sides are uneven';
  return overloaded ? 'Your players will be busy' : 'Your sides are fair';
}

export function SidesForecast({ forecast }: { forecast: Forecast | null }): JSX.Element | null {
  const { league } = useSession().view;
  const spare = useMemo(() => spareRemedies(league), [forecast]);
  // More help would be sized against help that is to go.
  const offers = useMemo(
    () => (isWorrying(forecast) && spare.length === 0 ? remediesFor(league, forecast) : []),
    [forecast],
  );
  if (!forecast) return null;
  return (
    <section>
      <h2>{titleOf(forecast)}</h2>
      <Warnings lines={spare.map((it) => `${it} Remove it under Your house rules.`)} />
      {forecast.stretches.map(({ cycles, sides }) => (
        <Table
          key={cycles[0]}
          class="narrow"
          aria-label={`In ${cyclesText(cycles)}`}
          words={[`In ${cyclesText(cycles)}`]}
          figures={['Players', 'Games each', 'RP']}
          rows={sides.map((it) => [
            <FactionChip name={it.faction} />,
            it.players,
            spreadText(it.games),
            spreadText(it.income),
          ])}
        />
      ))}
      <p class="muted">{FORECAST_METHOD}</p>
      <Offers offers={offers} />
    </section>
  );
}
