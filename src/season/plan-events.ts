// What happens between a cycle's steps: changes to the set-up, rulings, At Dawn and payments.
import type { Problem } from '../input/problem';
import { quoted } from '../input/text';
import type { Desk } from '../league/games/desk';
import { matchFaults, reconSides } from '../league/games/line-ups';
import { checkTypedAtDawn, problemsIn } from '../league/games/typed-rows';
import type { Entry, Ruled, Ruling } from '../league/journal/entries';
import { advance, type Records } from '../league/journal/fold';
import { parseGameId } from '../league/journal/game-ids';
import { hasStarted, momentAt, type League } from '../league/journal/league';
import { asIf, objectivesIn, recordOfCycle } from '../league/steps/as-if';
import { readRuling } from '../league/steps/ruling';
import { whyNoReason } from '../league/text/reason';
import { factionNamed } from '../rules/position';
import type {
  Moment,
  Season,
  SeasonChange,
  SeasonOrder,
  SeasonRuling,
  SeasonSpending,
} from './season';
import { currentName, orderRow } from './season-desk';

export interface SeasonEvent extends Moment {
  plan(records: Records, problems: Problem[]): Entry[];
}

export type ChangePlanner = (
  records: Records,
  changes: readonly SeasonChange[],
  problems: Problem[],
) => Entry[];

function scoreRuling(league: League, { subject, result }: SeasonRuling): Ruling | string {
  const was = league.cycles
    .flatMap(({ games }) => games)
    .find(({ id }) => id === subject.toUpperCase());
  if (!was) return `${quoted(subject)} is not a game that has been recorded by then.`;
  const side = (key: 'attackerPlayers' | 'defenderPlayers'): readonly string[] =>
    result[key].length > 0 ? result[key].map(currentName(league)) : was[key];
  const game = {
    ...was,
    ...result.score,
    attackerPlayers: side('attackerPlayers'),
    defenderPlayers: side('defenderPlayers'),
  };
  const { cycle = 0, recon } = parseGameId(was.id) ?? {};
  const sides = recon ? reconSides({ ...league, cycle }, game) : game;
  return (
    matchFaults(league, sides, game)[0]?.cause ?? { what: 'Score', game: { ...game, ...sides } }
  );
}

/** It is worked out from the scores that the same ruling corrects. */
function recordRuling(
  records: Records,
  { rulings }: Ruled,
  { subject }: SeasonRuling,
  desk: Desk,
): Ruling | string {
  const games = rulings.flatMap((it) => (it.what === 'Score' ? it.game : []));
  const { cycles } = asIf(records, games, objectivesIn(records.league, desk, false)).league;
  const cycle = cycles[Number(subject) - 1];
  return cycle ? recordOfCycle(cycle) : `${quoted(subject)} is not a cycle that has begun by then.`;
}

function planRulings(
  records: Records,
  rows: readonly SeasonRuling[],
  desk: Desk,
  problems: Problem[],
): Entry[] {
  const { league } = records;
  let entry: Ruled = {
    kind: 'ruling',
    cycle: league.cycle,
    rulings: [],
    reason: rows[0]?.reason ?? '',
  };
  for (const row of rows) {
    const { what, where } = row;
    const now = advance(league, [entry]);
    const ruling =
      (hasStarted(league)
        ? whyNoReason(row.reason)
        : 'No ruling can come before the first reveal.') ??
      (what === 'Score'
        ? scoreRuling(now, row)
        : what === 'Record'
          ? recordRuling(records, entry, row, desk)
          : readRuling(now, { ...row, what }, desk));
    if (typeof ruling === 'string') problems.push({ where, cause: ruling });
    else entry = { ...entry, rulings: [...entry.rulings, ruling] };
  }
  return [entry];
}

function planAtDawn(league: League, order: SeasonOrder, problems: Problem[]): Entry[] {
  const checked = checkTypedAtDawn(league, order.faction, [orderRow(league, order)], []);
  problems.push(...problemsIn(checked));
  return checked.value.map((entry) => {
    const matches = order.fortifies ?? entry.matches;
    for (const id of matches.filter((it) => !entry.matches.includes(it)))
      problems.push({
        where: order.where,
        cause: `${quoted(id)} is not a match that this fortifies.`,
      });
    return { ...entry, matches };
  });
}

function planPayment(
  league: League,
  { where, cycle, faction, player, rp, reason }: SeasonSpending,
  problems: Problem[],
): Entry[] {
  const bank = factionNamed(league, faction).rp;
  const cause = !hasStarted(league)
    ? 'The bank opens with the first reveal.'
    : rp > bank
      ? `This costs ${rp} RP, and the bank has ${bank}.`
      : whyNoReason(reason);
  if (cause) problems.push({ where, cause });
  const requisition = { faction, player: currentName(league)(player), rp, reason, typedIn: null };
  return cause ? [] : [{ kind: 'spent', cycle, moment: momentAt(league), requisition }];
}

/** Rows of one moment make one entry. */
function grouped<T extends Moment>(rows: readonly T[], also: (row: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const row of rows) {
    const key = [row.cycle, row.phase, row.sequence, also(row)].join();
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return [...groups.values()];
}

/** In the order in which they happen within a phase. */
export function eventsOf(
  { extension, orders, spending }: Season,
  desk: Desk,
  planChanges: ChangePlanner,
): SeasonEvent[] {
  const event = (moment: Moment, plan: SeasonEvent['plan']): SeasonEvent => ({ ...moment, plan });
  return [
    ...grouped(extension?.changes ?? [], () => '').map((rows) =>
      event(rows[0], (records, problems) => planChanges(records, rows, problems)),
    ),
    ...grouped(extension?.rulings ?? [], ({ reason }) => reason).map((rows) =>
      event(rows[0], (records, problems) => planRulings(records, rows, desk, problems)),
    ),
    ...orders
      .filter(({ action }) => action === 'At Dawn')
      .map((it) =>
        event({ ...it, phase: 'Matches' }, ({ league }, problems) =>
          planAtDawn(league, it, problems),
        ),
      ),
    ...spending.flatMap(({ phase, ...it }) =>
      phase
        ? event({ ...it, phase }, ({ league }, problems) => planPayment(league, it, problems))
        : [],
    ),
  ].sort((a, b) => (a.sequence ?? 0) - (b.sequence ?? 0));
}
