import { same } from '../../input/data';
import type { Problem } from '../../input/problem';
import { listed, quoted } from '../../input/text';
import { targetKind } from '../../rules/bonus-actions';
import { factionNamed, holderOf, STRUCTURES } from '../../rules/position';
import { intelLeader } from '../../rules/recon';
import { isPostponed, type Score } from '../../rules/results';
import type { Desk } from '../games/desk';
import { gamesInPlay, sameScore, scoreOf } from '../games/game';
import { statusText } from '../games/game-status';
import { faultsAt, matchFaults, reconFaults } from '../games/line-ups';
import { shownOrders } from '../games/sealing';
import { rowsDue } from '../games/typed-rows';
import type { PlayedGame, RevealedOrder, Ruled, Ruling } from '../journal/entries';
import { advance, type Records } from '../journal/fold';
import { parseGameId } from '../journal/game-ids';
import { cyclesWaiting, factionNames, owedBy, type League } from '../journal/league';
import { uses } from '../setup/in-use';
import { rulingText } from '../text/entry-text';
import { debtText } from '../text/ledger-text';
import { orderText, verdictText } from '../text/sentences';
import { asIf, objectivesIn, recordOfCycle, type AsIf, type Objectives } from './as-if';
import type { Blocked, Plan } from './plan';
import {
  correctionsIn,
  correctionText,
  lateResults,
  type Correction,
  uncountedScores,
  unreadableScores,
} from './retyped-scores';

/** The season with the scores as recorded, and with the right ones. Only what differs is mended. */
interface Twins {
  readonly wrong: AsIf;
  readonly right: AsIf;
}

function twinsOf(real: Records, games: readonly PlayedGame[], objectives: Objectives): Twins {
  const wrong = asIf(real, [], objectives);
  // A TacOps that the recorded scores met, and that was not scored, cannot have counted by then.
  const [stray] = wrong.league.cycles.flatMap(({ number, scores }, index) =>
    scores
      .filter(
        ({ faction, tacOps }) =>
          tacOps &&
          !real.league.cycles[index]?.scores.some((it) => it.faction === faction && it.tacOps),
      )
      .map(({ faction }) => ({ faction, number })),
  );
  if (!stray) return { wrong, right: asIf(real, games, objectives) };
  return twinsOf(real, games, (faction, cycle) =>
    faction === stray.faction && cycle <= stray.number ? null : objectives(faction, cycle),
  );
}

const holderIn = (league: Pick<League, 'factions'>, location: string): string | null =>
  holderOf(league, location)?.name ?? null;

function mapRulings(league: League, { wrong, right }: Twins): Ruling[] {
  return league.setup.locations.flatMap(({ name: location }): Ruling[] => {
    const faction = holderIn(right.league, location);
    const moves = faction !== holderIn(wrong.league, location);
    const stands = (it: League, structure: (typeof STRUCTURES)[number]): boolean =>
      !!holderOf(it, location)?.[structure].includes(location);
    // C6: a change of holder razes all that stands there.
    const structures = STRUCTURES.filter(
      (it) => stands(right.league, it) !== (!moves && stands(wrong.league, it)),
    ).map((structure) => ({
      what: 'Structure' as const,
      location,
      structure,
      stands: stands(right.league, structure),
    }));
    return moves ? [{ what: 'Holder', location, faction }, ...structures] : structures;
  });
}

const AMOUNTS = {
  DP: (league: League, faction: string) => factionNamed(league, faction).dp,
  RP: (league: League, faction: string) =>
    factionNamed(league, faction).rp - owedBy(league, faction),
  Intel: ({ cycles }: League, faction: string) =>
    cycles[cycles.length - 1]?.intel.find((it) => it.faction === faction)?.intel ?? 0,
};

/** What changes the league as it is now. */
function correctingRulings(league: League, twins: Twins): Ruling[] {
  const amounts = (['DP', 'RP', 'Intel'] as const).flatMap((what) =>
    factionNames(league).flatMap((faction) => {
      const change =
        AMOUNTS[what](twins.right.league, faction) - AMOUNTS[what](twins.wrong.league, faction);
      return change === 0 ? [] : { what, faction, change };
    }),
  );
  return [...mapRulings(league, twins), ...amounts];
}

function records({ wrong, right }: Twins): Ruling[] {
  const was = wrong.league.cycles.map(recordOfCycle);
  return right.league.cycles.map(recordOfCycle).filter((it, index) => !same(it, was[index]));
}

function differences({ wrong, right }: Twins): string[] {
  return right.league.cycles.flatMap((cycle, index) => {
    const was = wrong.league.cycles[index] ?? cycle;
    const verdicts = cycle.verdicts.flatMap((it) => {
      const old = was.verdicts.find(({ location }) => location === it.location);
      if (old?.waits && !it.waits) return verdictText(it);
      return old && old.taker !== it.taker ? `It should have been: ${verdictText(it)}` : [];
    });
    const tacOps = cycle.scores.flatMap(({ faction, tacOps }) => {
      const before = was.scores.find((it) => it.faction === faction)?.tacOps ?? null;
      if (before === tacOps) return [];
      return tacOps
        ? `${faction} scores ${tacOps} in cycle ${cycle.number}`
        : `${faction} had not met ${before} in cycle ${cycle.number}, and can score it again`;
    });
    return [...verdicts, ...tacOps];
  });
}

/** What has happened since, and stays as it happened. */
function beyondCorrecting({ wrong, right }: Twins): string[] {
  return right.league.cycles.flatMap(({ number, orders, verdicts, intel, end }, index) => {
    const [was = [], now = []] = [wrong.openings[index], right.openings[index]];
    const misplaced = (location: string): boolean =>
      holderIn({ factions: was }, location) !== holderIn({ factions: now }, location);
    const relied = ({ action, from, target }: RevealedOrder): boolean =>
      action === 'Attack'
        ? misplaced(from) || misplaced(target)
        : targetKind(action) !== 'player' && misplaced(target);
    const leader = intelLeader(intel);
    const led =
      end &&
      number < right.league.cycles.length &&
      leader !== intelLeader(wrong.league.cycles[index]?.intel ?? []);
    return [
      ...new Set(
        orders
          .filter(relied)
          .map(
            (it) =>
              `Given on the wrong map in cycle ${number}, and not played again: ${it.faction}, ${orderText(it)}`,
          ),
      ),
      ...verdicts
        .filter(({ taker, location }) => taker && misplaced(location))
        .map(
          ({ location }) =>
            `${location} changed hands again in cycle ${number}, and stays as it is`,
        ),
      ...(led
        ? [
            `${leader ?? 'Nobody'} would have led on Intel, but the next cycle's attacks are made already`,
          ]
        : []),
    ];
  });
}

/** Nothing says what a ruling was for, so one that may have mended this already is pointed out. */
function earlierRulings({ rulings }: League, since: number): Problem[] {
  return rulings
    .filter((it) => it.cycle >= since && !it.rulings.some(({ what }) => what === 'Score'))
    .map(({ reason }) => ({
      where: '',
      cause: `If the ruling "${reason}" was for the same mistake, undo or reverse it, or it counts twice.`,
    }));
}

const NOTHING_RETYPED =
  'Every settled score is as it was recorded. Type the right one over it first.';

/** A page's form stands for typing the right score over a recorded one. Nothing is typed until it is confirmed. */
export interface RightScore {
  readonly id: string;
  readonly score: Score;
}

/** The ruling that corrects every score that has been retyped. */
export function planCorrection(real: Records, found: Desk, given?: RightScore): Plan | Blocked {
  const { league } = real;
  const row = given && found.results().find(({ id, misplaced }) => id === given.id && !misplaced);
  if (given && !row)
    return { problems: [{ where: 'Results', cause: `It has no row for ${quoted(given.id)}.` }] };
  const rows = found
    .results()
    .map((it) => (given && it === row ? { ...it, score: given.score, problems: [] } : it));
  const desk = { ...found, results: () => rows };
  const [corrected, late] = [correctionsIn(league, desk), lateResults(league, desk)];
  // A row that cannot be read does not hold up a postponed game's result.
  const problems = corrected.length > 0 || late.length === 0 ? unreadableScores(league, desk) : [];
  if (problems.length > 0) return { problems };
  const plan = planCorrecting(real, desk, [...corrected, ...late]);
  const bookings = row && [{ row: row.row, booking: { score: given.score } }];
  return 'entries' in plan ? { ...plan, bookings } : plan;
}

/**
 * C7: what Resolve Cycle offers first, while that can cost nobody an attack; null if there is nothing.
 * Once the last map is settled, whatever is still unplayed is voided.
 */
export function planLateResults(real: Records, desk: Desk): Plan | Blocked | null {
  const { league } = real;
  if (cyclesWaiting(league).length === 0 || league.phase === 'matches') return null;
  const hasOrdered = (faction: string): boolean =>
    !!(desk.sealedOrders(faction) ?? shownOrders(league, faction)) ||
    rowsDue(league, desk.typed(faction), 'order').length > 0;
  if (league.phase === 'orders' && factionNames(league).some(hasOrdered)) return null;
  const last = league.phase !== 'orders' && league.cycle >= league.setup.schedule.length;
  const late = lateResults(league, desk, last);
  const problems = gamesInPlay(league, desk)
    .filter((it) => last && it.late && !late.some(({ was }) => was.id === it.id))
    .map((it) => ({
      where: it.row.cells.score,
      cause: `${it.id} was postponed, and needs its result now. ${statusText(it)}.`,
    }));
  if (problems.length > 0) return { problems };
  const plan = late.length > 0 ? planCorrecting(real, desk, late) : null;
  const bookings = late
    .filter(({ row, now }) => !sameScore(row.score, now))
    .map(({ row, now }) => ({ row: row.row, booking: { score: scoreOf(now) } }));
  return plan && 'entries' in plan ? { ...plan, bookings } : plan;
}

function planCorrecting(
  real: Records,
  desk: Desk,
  corrections: readonly Correction[],
): Plan | Blocked {
  const { league } = real;
  const problems = corrections.flatMap(({ cycle, row, now }) =>
    faultsAt(
      row.cells,
      parseGameId(now.id)?.recon
        ? reconFaults({ ...league, cycle: cycle.number }, now)
        : matchFaults(league, now, now),
    ),
  );
  const [first] = corrections;
  if (problems.length > 0) return { problems };
  if (!first)
    return {
      problems: [...uncountedScores(league, desk), { where: 'Results', cause: NOTHING_RETYPED }],
    };
  const late = corrections.every(({ was }) => isPostponed(was));
  const games = corrections.map(({ now }) => now);
  const ruled = (rulings: readonly Ruling[]): Ruled => ({
    kind: 'ruling',
    cycle: league.cycle,
    rulings: [...games.map((game) => ({ what: 'Score' as const, game })), ...rulings],
    reason: `${listed(games.map(({ id }) => id))} had been ${late ? 'postponed' : 'recorded wrongly'}`,
  });
  // A preview can be cancelled, so it must not tell whether a hidden TacOps is met.
  const blind = twinsOf(real, games, objectivesIn(league, desk, true));
  const shown = correctingRulings(league, blind);
  const twins = twinsOf(real, games, objectivesIn(league, desk, false));
  return {
    title: late
      ? `Count the result of ${listed(games.map(({ id }) => id))}?`
      : `Correct cycle ${listed([...new Set(corrections.map(({ cycle }) => String(cycle.number)))])}?`,
    lines: [
      ...corrections.map(correctionText),
      ...differences(blind),
      shown.length > 0
        ? `The ruling that mends it: ${shown.map(rulingText).join('; ')}`
        : "It changes nothing now but the players' records.",
      ...advance(league, [ruled(shown)]).debts.map(debtText),
      ...beyondCorrecting(blind),
      ...(uses(league.setup, 'TacOps')
        ? ['Hidden TacOps are checked again when you confirm.']
        : []),
    ],
    warnings: shown.length > 0 && !late ? earlierRulings(league, first.cycle.number) : [],
    illegal: [],
    entries: [ruled([...correctingRulings(league, twins), ...records(twins)])],
    shown: [ruled(shown)],
  };
}
