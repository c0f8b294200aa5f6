import type { JSX } from 'preact';
import { type Standing } from '../../src/league/journal/entries';
import { placings, type Placing } from '../../src/league/journal/records';
import { useSession } from '../app/session';
import { FactionChip } from '../parts/faction-chip';
import { Table } from './table';

interface Props {
  /** In place of the league's own. */
  readonly factions?: readonly Standing[];
  /** A figure that differs from these is shown as a change. */
  readonly before?: readonly Standing[];
}

export function Standings({ factions, before }: Props): JSX.Element {
  const { league } = useSession().view;
  const figures = (it: Placing): (string | number)[] => [it.place, it.dp, it.holds.length, it.rp];
  const rows = placings(factions ?? league.factions).map((now) => {
    const was = figures(placings(before ?? []).find(({ name }) => name === now.name) ?? now);
    const [place, dp, ...rest] = figures(now).map((it, at) =>
      it === was[at] ? (
        it
      ) : (
        <>
          <small class="muted">{was[at]}→</small>
          {it}
        </>
      ),
    );
    return [place, <FactionChip name={now.name} />, <b>{dp}</b>, ...rest];
  });
  return <Table words={['Place', 'Faction']} figures={['DP', 'Holds', 'RP']} rows={rows} />;
}
