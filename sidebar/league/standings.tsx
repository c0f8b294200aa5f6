import type { JSX } from 'preact';
import { placings } from '../../src/league/journal/records';
import { useSession } from '../app/session';
import { FactionChip } from '../parts/faction-chip';
import { Table } from './table';

export function Standings(): JSX.Element {
  const { league } = useSession().view;
  const rows = placings(league.factions).map(({ place, name, dp, holds, rp }) => [
    place,
    <FactionChip name={name} />,
    <b>{dp}</b>,
    holds.length,
    rp,
  ]);
  return <Table words={['Place', 'Faction']} figures={['DP', 'Holds', 'RP']} rows={rows} />;
}
