import type { Problem } from '../../../input/problem';
import { cycleInPlay, hasStarted, playerNames } from '../../../league/journal/league';
import type { SealedTacOps } from '../../../league/journal/receipts';
import { gridsOf, WHOLE_FILE, type SentFile } from '../../../season/files';
import { planSeason, type SeasonPlan } from '../../../season/plan-season';
import { readSeason } from '../../../season/read-season';
import type { Season } from '../../../season/season';
import { gameCells, orderCells, spendingCells } from '../../../season/season-desk';
import type { Cells } from '../../../sheet/tab';
import type { Snapshot } from '../../store/snapshot';
import { Refused } from '../../../input/refused';
import { changePlanner, PaperBook, startOf } from './import-setup';
import { inOurNumbers, type ImportPlan } from './import-plan';

/** Drawing fills in a recorded game's row, so it needs only its id. */
function resultRows({ league, bookings }: SeasonPlan): Cells<string>[] {
  const recorded = new Set(cycleInPlay(league)?.games.map(({ id }) => id));
  const ids = league.cycles.flatMap((it) =>
    [...it.matches, ...it.pairings, ...it.games].map(({ id }) => id),
  );
  const typed = bookings
    .filter(({ id }) => !recorded.has(id))
    .map((it) => ({
      Match: it.id,
      ...gameCells(it, playerNames(league)),
      Date: it.date ?? '',
      Mission: it.mission,
      Deployment: it.deployment,
    }));
  return [
    ...[...new Set(ids)].map((id) => typed.find(({ Match }) => Match === id) ?? { Match: id }),
    ...typed.filter(({ Match }) => !ids.includes(Match)),
  ];
}

/** With these on its tab, a step that is undone can be taken again. */
function factionRows({ orders, spending }: Season, faction: string): Cells<string>[] {
  return [
    ...orders.filter((it) => it.faction === faction).map(orderCells),
    ...spending.filter((it) => it.faction === faction && !it.phase).map(spendingCells),
  ].sort((a, b) => Number(a.Cycle) - Number(b.Cycle));
}

/** A TacOps has no proof until it is sealed, and needs none to check the files. */
const UNPROVED = {
  receipt: '',
  salt: '',
  text: '',
  spelt: [],
  by: 'League Master',
  readers: [],
} as const;

/** CSV files alone. Each step is planned as Resolve Cycle would plan it. */
export function played(
  before: Snapshot,
  files: readonly SentFile[],
  problems: Problem[],
): ImportPlan {
  const season = readSeason(files, problems);
  if (!season) throw new Refused(problems);
  const play = (
    snapshot: Snapshot,
    tacOps: (faction: string) => SealedTacOps | null,
  ): SeasonPlan => {
    const paper = new PaperBook();
    const started = startOf(paper, gridsOf(files), season, problems);
    const surroundings = {
      tacOps,
      chance: snapshot.desk.chance,
      planChanges: changePlanner(paper),
    };
    const plan = problems.length === 0 && planSeason(season, started, surroundings, problems);
    if (!plan) throw new Refused(problems);
    return { ...plan, ...inOurNumbers(snapshot, plan) };
  };
  const plan = play(before, (faction) => {
    const tacOps = season.factions.find(({ name }) => name === faction)?.tacOps;
    return tacOps ? { ...UNPROVED, tacOps, sealedAt: before.now } : null;
  });
  return {
    league: plan.league,
    entries: (snapshot) =>
      hasStarted(plan.league)
        ? play(snapshot, (faction) => snapshot.vault.tacOps(faction)).entries
        : [],
    factions: season.factions,
    results: resultRows(plan),
    factionTabs: season.factions.map(({ name }) => factionRows(season, name)),
    properties: [],
    battle: null,
    stories: season.stories,
    how: `There is no ${WHOLE_FILE}, so the CSV files are played from the start.`,
    warnings: plan.warnings,
  };
}
