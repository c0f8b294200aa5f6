// A fill, a paste or a sort leaves scores on Results that look sound. Each row is compared with what
// it has held, and what that finds goes in its Status and in the step's preview.

import { same } from '../../input/data';
import type { LocalDate } from '../../input/dates';
import { listed } from '../../input/text';
import { isPostponed, playersIn, type Score } from '../../rules/results';
import { isReconOf, parseGameId } from '../journal/game-ids';
import type { League } from '../journal/league';
import { scoreText } from '../text/game-text';
import type { Desk, ResultRow, RowsSeen, SheetDesk } from './desk';
import { gamesInPlay, idsInUse, sameScore, scoreOf, spokenOf, undoneGame } from './game';
import type { LineUp } from './line-ups';

type Held = NonNullable<RowsSeen[string]['held']>;

const HEADERS = ['Attacker Players', 'Defender Players', 'Attacker VP', 'Defender VP', 'Outcome'];

const heldBy = ({ attackerPlayers, defenderPlayers }: LineUp, score: Score): Held => ({
  attacker: attackerPlayers.join(),
  defender: defenderPlayers.join(),
  score: scoreOf(score),
});

/** In the order of `HEADERS`. */
function cellsOf({ attacker, defender, score }: Held): string[] {
  const vp = [score.attackerVp, score.defenderVp].map((it) => (score.outcome ? '' : String(it)));
  return [attacker, defender, ...vp, score.outcome];
}

/** One row now, beside what it has held. */
interface Compared extends ResultRow {
  /** Its game has yet to be recorded, and has no agreed or decided score. */
  readonly loose: boolean;
  readonly recorded: boolean;
  readonly held: Held | undefined;
}

function compared(league: League, desk: Desk): Compared[] {
  const records = new Map(league.cycles.flatMap(({ games }) => games).map((it) => [it.id, it]));
  const seen = desk.live?.rowsSeen(league.cycle) ?? {};
  return desk.results().map((row) => {
    const record = records.get(row.id);
    const recorded = isPostponed(record) ? undefined : record;
    const final = recorded ? undefined : spokenOf(league, row.id).final;
    const known = recorded ?? undoneGame(league, row.id);
    const held = final ? heldBy(row, final) : known ? heldBy(known, known) : seen[row.id]?.held;
    return { ...row, held, recorded: !!recorded, loose: !recorded && !final };
  });
}

/** A column that seems to have been sorted without the others, and the games whose cell is in doubt. */
export interface Shuffle {
  readonly header: string;
  readonly ids: readonly string[];
}

/** Values that have left their own game's row, and have turned up in another's. */
function swapped(rows: readonly Compared[]): Shuffle[] {
  const cells = rows
    // Both VP going at once is a score that was cleared.
    .filter(({ scored, held }) => scored || held?.score.outcome !== '')
    .map(({ id, recorded, held, score, scoreTexts = [], ...row }) => ({
      id,
      recorded,
      was: held ? cellsOf(held) : [],
      now: score
        ? cellsOf(heldBy(row, score))
        : [row.attackerPlayers.join(), row.defenderPlayers.join(), ...scoreTexts],
    }));
  return HEADERS.flatMap((header, at) => {
    const changed = cells
      .map((it) => ({ ...it, now: it.now[at] ?? '', was: it.was[at] ?? '' }))
      .filter(({ now, was }) => now !== was);
    const moved = changed.filter(({ was }) => was && changed.some(({ now }) => now === was));
    const involved = changed.filter((it) => moved.some((its) => its === it || its.was === it.now));
    // One value alone may be a correction that happens to equal another game's new score.
    const sure = moved.length > 1 || moved[0]?.now === '';
    return sure && involved.some(({ recorded }) => !recorded)
      ? { header, ids: involved.map(({ id }) => id) }
      : [];
  });
}

/** Four different scores lie in order by chance too often to be remarked on. */
const LONG_RUN = 5;

/** Scores that were sorted before anything had seen them: the VP are in order, and the ids still are too. */
function inOrder({ cycle, phase }: League, rows: readonly ResultRow[]): Shuffle[] {
  const matches = rows.flatMap(({ id, scoreTexts }) => {
    const parsed = parseGameId(id);
    return parsed?.cycle === cycle && !parsed.recon ? { id, scoreTexts, n: parsed.n } : [];
  });
  const rises = (all: number[]): boolean => all.every((it, at) => it >= (all[at - 1] ?? it));
  if (phase !== 'matches' || !rises(matches.map(({ n }) => n))) return [];
  return ['Attacker VP', 'Defender VP'].flatMap((header, at) => {
    const vp = matches.map(({ scoreTexts }) => parseInt(scoreTexts?.[at] ?? ''));
    const sorted = new Set(vp).size >= LONG_RUN && (rises(vp) || rises(vp.reverse()));
    return sorted ? { header, ids: matches.map(({ id }) => id) } : [];
  });
}

export function sortedAlone(league: League, desk: Desk, rows = compared(league, desk)): Shuffle[] {
  const seen = swapped(rows);
  return seen.length > 0 ? seen : inOrder(league, rows);
}

const isCopyOf = (row: ResultRow, other: ResultRow): boolean =>
  sameScore(row.score, other.score) &&
  (other.row === row.row - 1 || (other.row < row.row && same(playersIn(row), playersIn(other))));

/** A Recon game is in no entry until the close, so only its row makes it count. */
export function lostRecon(league: League, desk: Desk): string[] {
  const seen = desk.live?.rowsSeen(league.cycle) ?? {};
  return [...new Set(idsInUse(league, desk))]
    .filter((id) => isReconOf(league.cycle, id) && !desk.results().some((it) => it.id === id))
    .filter((id) => seen[id]?.since ?? spokenOf(league, id).final ?? spokenOf(league, id).report)
    .map(
      (id) =>
        `The row of ${id} is gone, so the score that was given for it does not count. To bring it back, type ${id} under Match in an empty row, with its players.`,
    );
}

/** What an accident may have done to the games that the next step records. */
export function accidentsIn(league: League, desk: Desk): string[] {
  const rows = compared(league, desk);
  const shuffles = sortedAlone(league, desk, rows);
  const due = rows.filter(({ id, loose }) => {
    const parsed = parseGameId(id);
    const next = parsed?.cycle === league.cycle && parsed.recon === (league.phase === 'recon');
    return next && loose && !shuffles.some(({ ids }) => ids.includes(id));
  });
  const changed = due.flatMap(({ id, score, held }) => {
    const [was, now] = [held && scoreText(held.score), score ? scoreText(score) : 'no score'];
    return was && was !== now ? `${id} from ${was} to ${now}` : [];
  });
  const copied = due.flatMap((row) => {
    const source = row.score?.outcome === '' && rows.find((it) => isCopyOf(row, it));
    return source ? `${row.id} has the same score as ${source.id}` : [];
  });
  return [
    ...shuffles.map(
      ({ header, ids }) =>
        `${header} looks as if it was sorted alone, so ${listed(ids)} may have each other's. Check them, and undo the sort or type them again.`,
    ),
    ...(changed.length > 0
      ? [`Changed since it was first entered: ${listed(changed)}. Check that this was meant.`]
      : []),
    ...(copied.length > 0 ? [`${listed(copied)}. Was it filled down or pasted?`] : []),
    ...lostRecon(league, desk),
  ];
}

/** The memory with what the rows hold now. A row that cannot be read, or is in doubt, keeps what it had. */
export function rowsSeenBy(league: League, desk: SheetDesk, now: LocalDate): RowsSeen {
  const seen = { ...desk.live.rowsSeen(league.cycle) };
  const doubted = swapped(compared(league, desk)).flatMap(({ ids }) => ids);
  for (const { id, row, state, score, report } of gamesInPlay(league, desk)) {
    const { since = null, held } = seen[id] ?? {};
    if (row.unnamed || row.misplaced || id === '' || doubted.includes(id)) continue;
    if (state === 'recorded' || !(score ?? seen[id])) continue;
    seen[id] = {
      since:
        (score ?? report ?? row.scored)
          ? (since ?? report?.at ?? spokenOf(league, id).since ?? now)
          : null,
      held: state === 'final' ? undefined : score ? heldBy(row, held?.score ?? score) : held,
    };
  }
  return seen;
}
