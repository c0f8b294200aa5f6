import type { JSX } from 'preact';
import type { League } from '../../src/league/journal/league';
import { forfeitsText, rankedPlayers } from '../../src/league/journal/records';
import { Table } from '../league/table';
import { FactionChip } from '../parts/faction-chip';

export function PlayerTable({ league }: { league: League }): JSX.Element {
  const rows = rankedPlayers(league).map((it) => [
    it.name,
    <FactionChip name={it.faction} />,
    <>
      {it.wins}–{it.draws}–{it.losses}
      <small>{forfeitsText(it)}</small>
    </>,
    it.vp,
  ]);
  return <Table class="who" words={['Player', 'Faction']} figures={['W–D–L', 'VP']} rows={rows} />;
}
