import type { User } from '../host';
import { only } from '../input/data';
import type { League } from '../league/journal/league';
import { playerRecords } from '../league/journal/records';
import { ask } from './ask';
import { textTable } from './text-table';

type ByFaction<T> = Readonly<Record<string, T>>;

export interface SeasonSummary {
  /** Each closed cycle, as things stood at its end. */
  readonly cycles: readonly {
    readonly cycle: number;
    readonly control: ByFaction<readonly string[]>;
    readonly dp: ByFaction<number>;
    readonly rp: ByFaction<number>;
  }[];
  readonly players: readonly { name: string; games: number; supplyLimit: number }[];
}

/** The season so far, as the add-on shows it to this person's pages. */
export const leagueOf = (user: User): League => ask(user, 'view').view.league;

export const outcomeOf = (user: User): SeasonSummary => outcomeIn(leagueOf(user));

export function outcomeIn(league: League): SeasonSummary {
  return {
    cycles: league.cycles.flatMap(({ end }, index) =>
      end
        ? {
            cycle: index + 1,
            control: Object.fromEntries(end.map(({ name, holds }) => [name, [...holds].sort()])),
            dp: Object.fromEntries(end.map(({ name, dp }) => [name, dp])),
            rp: Object.fromEntries(end.map(({ name, rp }) => [name, rp])),
          }
        : [],
    ),
    players: playerRecords(league).map((it) => only(it, 'name', 'games', 'supplyLimit')),
  };
}

function standingsText(cycles: SeasonSummary['cycles']): string[] {
  const last = cycles.at(-1);
  if (!last) return ['No cycle has closed yet.'];
  const ranked = Object.entries(last.dp).sort(([, a], [, b]) => b - a);
  const standings = ranked.map(([name, dp]) => {
    const holds = last.control[name] ?? [];
    return [name, dp, last.rp[name] ?? 0, holds.length, holds.join(', ')];
  });
  const progress = ranked.map(([name]) => [name, ...cycles.map(({ dp }) => dp[name] ?? 0)]);
  return [
    `Standings after cycle ${last.cycle}`,
    textTable([['Faction', 'DP', 'RP', 'Locations', 'Holds'], ...standings]),
    textTable([['DP after cycle', ...cycles.map(({ cycle }) => cycle)], ...progress]),
  ];
}

export function outcomeText(
  { cycles, players }: SeasonSummary,
  { cycle, phase, crowned }: League,
): string {
  const records = players.map(({ name, games, supplyLimit }) => [name, games, supplyLimit]);
  return [
    ...standingsText(cycles),
    textTable([['Player', 'Games', 'Supply Limit'], ...records]),
    ...(phase === 'matches' ? [`Cycle ${cycle} is revealed and waits for results.`] : []),
    ...(phase === 'recon' ? [`Cycle ${cycle} is settled and waits for Recon.`] : []),
    ...(crowned ? [`${crowned.champion} is the champion.`] : []),
  ].join('\n\n');
}
