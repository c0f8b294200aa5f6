import type { Problem } from '../input/problem';
import type { Desk, ResultRow } from '../league/games/desk';
import { faultsAt, matchFaults } from '../league/games/line-ups';
import type { Drawn, Entry, Fixture, Started } from '../league/journal/entries';
import { recordsOf } from '../league/journal/fold';
import { cycleInPlay, termsNow, type League } from '../league/journal/league';
import { joined } from '../league/journal/stored';
import { RECON } from '../league/setup/read-map';
import { planClose } from '../league/steps/close';
import type { Asking, Blocked, Plan } from '../league/steps/plan';
import { planReveal } from '../league/steps/reveal';
import { planSettle } from '../league/steps/settle';
import { matchText, pairResults } from './pair-results';
import { eventsOf, type ChangePlanner, type SeasonEvent } from './plan-events';
import { lastCycle, PHASES, type Moment, type Season, type SeasonGame } from './season';
import { orderRow, reconRows, resultRow, spendingRow } from './season-desk';

/** What the files cannot supply. */
export interface Surroundings extends Pick<Desk, 'tacOps' | 'chance'> {
  readonly planChanges: ChangePlanner;
}

export interface SeasonPlan {
  readonly entries: readonly Entry[];
  readonly league: League;
  /** What Results should hold for the cycle in play. */
  readonly bookings: readonly ResultRow[];
  readonly warnings: readonly Problem[];
}

type When = Pick<Moment, 'cycle' | 'phase'>;
const rank = ({ cycle, phase }: When): number => cycle * PHASES.length + PHASES.indexOf(phase);

export function momentOf({ cycle, phase }: League): When {
  return { cycle, phase: phase === 'matches' ? 'Matches' : phase === 'recon' ? 'Recon' : 'Orders' };
}

/** A mission that the files name takes the place of the one that is drawn. */
function withMissions(entry: Entry, games: readonly SeasonGame[]): Entry {
  const named = <T extends Drawn>(drawn: T): T => {
    const { mission, deployment = '' } = games.find(({ id }) => id === drawn.id) ?? {};
    return mission ? { ...drawn, mission, deployment } : drawn;
  };
  if (entry.kind === 'revealed') return { ...entry, matches: entry.matches.map(named) };
  if (entry.kind === 'settled') return { ...entry, pairings: entry.pairings.map(named) };
  if (entry.kind !== 'ruling') return entry;
  const rulings = entry.rulings.map((it) =>
    it.what === 'Advantage' ? { ...it, match: named(it.match) } : it,
  );
  return { ...entry, rulings };
}

/** Takes a season's steps on paper, with the planners of Resolve Cycle. */
class Playthrough {
  entries: readonly Entry[] = [];
  readonly warnings: Problem[] = [];
  league: League;
  events: SeasonEvent[];
  private rows: readonly ResultRow[] = [];
  private readonly desk: Desk;

  constructor(
    private readonly season: Season,
    started: Started,
    { tacOps, chance, planChanges }: Surroundings,
    private readonly problems: Problem[],
  ) {
    this.league = this.record([started]);
    this.desk = {
      draft: 'applied',
      typed: (faction) => [
        ...this.due(season.orders)
          .filter((it) => it.faction === faction)
          .map((it) => orderRow(this.league, it)),
        ...this.due(season.spending)
          .filter((it) => it.faction === faction && !it.phase)
          .map((it) => spendingRow(this.league, it)),
      ],
      results: () => this.rows,
      sealedOrders: () => null,
      tacOps: (faction) => {
        const given = season.factions.find(({ name }) => name === faction);
        return given?.tacOps && (given.tacOpsCycle ?? 0) <= this.league.cycle
          ? tacOps(faction)
          : null;
      },
      chance,
    };
    this.events = eventsOf(season, this.desk, planChanges);
  }

  /** Plays this phase's events, and then its step. False if the season stops in this phase. */
  playPhase(): boolean {
    const now = momentOf(this.league);
    for (const event of this.events.filter((it) => rank(it) === rank(now)))
      this.record(event.plan(this, this.problems));
    this.events = this.events.filter((it) => rank(it) !== rank(now));
    const { league, season, problems } = this;
    const progress = season.extension?.progress;
    const stops = progress ? rank(now) >= rank(progress) : now.cycle > lastCycle(season);
    const cycle = cycleInPlay(league);
    if (!cycle) return !stops && problems.length === 0 && this.reveal();
    if (now.phase === 'Recon')
      return !stops && this.take(planClose(league, cycle, this.seat(this.bookings())));
    const unplayed = this.pairs(problems).filter(({ result }) => !result?.score);
    if (!stops && unplayed.length === 0)
      return this.take(planSettle(league, cycle, this.seat(this.bookings())));
    for (const row of this.bookings()) {
      const match = cycle.matches.find(({ id }) => id === row.id);
      if (match) problems.push(...faultsAt(row.cells, matchFaults(league, match, row)));
    }
    if (stops || (!progress && now.cycle === lastCycle(season))) return false;
    for (const { match, result } of unplayed) {
      const cause = `Cycle ${now.cycle} has no result for ${matchText(match)}.`;
      problems.push({ where: result?.where ?? 'Results.csv', cause });
    }
    return false;
  }

  crown(): void {
    const { crowned } = this.season.extension ?? {};
    if (!crowned) return;
    const { where, champion, how } = crowned;
    if (this.league.phase === 'over')
      this.record([{ kind: 'crowned', cycle: this.league.cycle - 1, champion, how }]);
    else
      this.problems.push({ where, cause: 'There is no champion until the last cycle is closed.' });
  }

  bookings(): ResultRow[] {
    const { league, season } = this;
    if (!cycleInPlay(league)) return [];
    const matches = this.pairs([]).flatMap(({ match, result }) =>
      result ? resultRow(league, result, match.id) : [],
    );
    return [...matches, ...reconRows(league, season.games)];
  }

  private pairs(problems: Problem[]): { match: Fixture; result: SeasonGame | undefined }[] {
    const games = this.due(this.season.games).filter(({ location }) => location !== RECON);
    const matches = cycleInPlay(this.league)?.matches ?? [];
    // Like matches take their rows in order, so rows with ids are put in the matches' order.
    const place = ({ id }: SeasonGame): number =>
      matches.findIndex((it) => it.id === id) + 1 || matches.length + 1;
    games.sort((a, b) => place(a) - place(b));
    return pairResults(matches, games, problems);
  }

  private reveal(): boolean {
    const { league } = this;
    const terms = termsNow(league);
    const missing = { where: 'Schedule.csv', cause: `There is no row for cycle ${league.cycle}.` };
    if (!terms) return this.take({ problems: [missing] });
    const numbered = this.due(this.season.games).flatMap((it) =>
      it.id ? resultRow(league, it, it.id) : [],
    );
    return this.take(planReveal(league, terms, this.seat(numbered)));
  }

  private due<T extends { cycle: number }>(all: readonly T[]): T[] {
    return all.filter(({ cycle }) => cycle === this.league.cycle);
  }

  private seat(rows: readonly ResultRow[]): Desk {
    this.rows = rows;
    return this.desk;
  }

  private take(plan: Plan | Blocked | Asking): boolean {
    if ('questions' in plan) throw new Error('A season on paper has nobody to ask.');
    this.problems.push(...('problems' in plan ? plan.problems : plan.illegal));
    if ('problems' in plan || this.problems.length > 0) return false;
    for (const { where, cause, code } of plan.warnings) {
      // A TacOps that is still hidden is not in the files.
      if (code !== 'no TacOps')
        this.warnings.push({ where: `Cycle ${this.league.cycle}, ${where}`, cause });
    }
    this.record(plan.entries);
    return true;
  }

  private record(entries: readonly Entry[]): League {
    this.entries = joined(
      this.entries,
      entries.map((it) => withMissions(it, this.season.games)),
    );
    return (this.league = recordsOf(this.entries).league);
  }
}

/** The Journal that a season's files come to; null with the problems of the first phase that has any. */
export function planSeason(
  season: Season,
  started: Started,
  surroundings: Surroundings,
  problems: Problem[],
): SeasonPlan | null {
  const play = new Playthrough(season, started, surroundings, problems);
  while (play.playPhase());
  if (problems.length > 0) return null;
  play.crown();
  const { entries, league, warnings } = play;
  const unrevealed = [...season.orders, ...season.games].filter(
    ({ cycle }) => cycle > league.cycles.length,
  );
  const { cycle, phase } = momentOf(league);
  const cause = `The season stands at cycle ${cycle}, ${phase}, and this comes later.`;
  for (const { where } of [...play.events, ...unrevealed]) problems.push({ where, cause });
  for (const { where } of season.spending.filter((it) => !it.phase && it.cycle >= cycle))
    warnings.push({ where, cause: 'This is paid when its cycle closes.' });
  return problems.length > 0 ? null : { entries, league, warnings, bookings: play.bookings() };
}
