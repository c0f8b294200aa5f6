import { joinNames } from '../../input/lists';
import type { Row } from '../../input/row';
import { findHeader, readTable, type Grid } from '../../input/table';
import { listed, type Names } from '../../input/text';
import { cardsOf } from '../../league/games/cards';
import type { Booking, BookingEdit, Desk, ResultRow } from '../../league/games/desk';
import { asRecorded, gamesInPlay, type GameInPlay } from '../../league/games/game';
import { reconSides } from '../../league/games/line-ups';
import { reconMission } from '../../league/games/missions';
import { sortedAlone } from '../../league/games/accidents';
import { exhibitions } from '../../league/games/workload';
import type { Fixture, PlayedGame } from '../../league/journal/entries';
import { isReconOf, parseGameId } from '../../league/journal/game-ids';
import { playerNames, type Cycle, type League } from '../../league/journal/league';
import { RECON } from '../../league/setup/read-map';
import { openStatus, recordedStatus } from '../../league/steps/row-status';
import { commsText, whyText } from '../../league/text/game-text';
import { tableRulesText } from '../../league/text/house-text';
import { isPostponed, type Score } from '../../rules/results';
import { freezeColumns } from '../merges';
import { changesFor, type Cells, type Change, type Tab } from '../tab';
import { RESULTS_COLUMNS, type ResultsHeader as Header } from './results-columns';
import { idOf, NOT_PLAYED, resultsTable, rowsLeftOut, waivedRows } from './results-reader';

/** A game's row: what is drawn, and what its typed cells start with when the row is made. */
interface Line {
  readonly id: string;
  readonly drawn: Cells<Header>;
  readonly typed: Partial<Booking>;
  readonly game: PlayedGame | undefined;
  /** The one that counts, whatever is typed. */
  readonly score: Score | null | undefined;
}

function bookingCells(booking: Partial<Booking>, players: Names): Cells<Header> {
  const { attackerPlayers, defenderPlayers, date, score } = booking;
  return {
    'Attacker Players': attackerPlayers && joinNames(attackerPlayers, players),
    'Defender Players': defenderPlayers && joinNames(defenderPlayers, players),
    Date: date === null ? '' : date,
    'Attacker VP': score === null || isPostponed(score) ? '' : score?.attackerVp,
    'Defender VP': score === null || isPostponed(score) ? '' : score?.defenderVp,
    Outcome: score === null ? '' : score?.outcome,
  };
}

export function bookingChanges(
  grid: Grid,
  league: League,
  edits: readonly BookingEdit[],
): Change[] {
  const columns =
    readTable<Header>(grid, RESULTS_COLUMNS, [])?.columns ?? new Map<Header, number>();
  let end = grid.cells.length;
  return edits.flatMap(({ row, booking }) =>
    changesFor(RESULTS_COLUMNS, columns, row === null ? end++ : row - 1, {
      ...bookingCells(booking, playerNames(league)),
      Match: row === null ? booking.id : undefined,
      Mission: booking.mission,
      Deployment: booking.deployment,
    }),
  );
}

/** Ids for the Recon games that lack one in their cell. */
export function namingChanges(grid: Grid, rows: readonly ResultRow[]): Change[] {
  const columns =
    readTable<Header>(grid, RESULTS_COLUMNS, [])?.columns ?? new Map<Header, number>();
  return rows
    .filter(({ unnamed }) => unnamed)
    .flatMap(({ id, row }) => changesFor(RESULTS_COLUMNS, columns, row - 1, { Match: id }));
}

const finalScore = (game?: GameInPlay): Score | null =>
  game?.state === 'final' ? game.score : null;

function matchLine(cycle: Cycle, match: Fixture, row?: ResultRow, inPlay?: GameInPlay): Line {
  const game = cycle.games.find(({ id }) => id === match.id);
  const drawn = {
    Location: match.location,
    From: match.from,
    Attacker: match.attacker,
    Defender: match.defender,
    Status: game && !inPlay?.late ? recordedStatus(cycle, game, row) : openStatus(inPlay),
    'Mission Type': match.missionType,
    Mission: (game ?? match).mission,
    Deployment: (game ?? match).deployment,
    Advantage: match.advantage ?? 'Nobody',
    Why: whyText(match),
    'Comms CP': commsText(match),
    Fortification: match.fortified ? match.defender : '',
    Keyword: match.keyword?.name ?? '',
    Effect: [match.keyword?.effect, tableRulesText(match)].filter(Boolean).join('\n'),
    Format: cycle.terms.doubles ? 'Doubles' : 'Singles',
  };
  return {
    id: match.id,
    drawn,
    typed: game ? asRecorded(game) : {},
    game,
    score: finalScore(inPlay) ?? game ?? null,
  };
}

function reconLine(
  league: League,
  cycle: Cycle,
  id: string,
  desk: Desk,
  row?: ResultRow,
  inPlay?: GameInPlay,
): Line {
  const game = cycle.games.find((it) => it.id === id);
  const pairing = cycle.pairings.find((it) => it.id === id);
  const suggested = {
    attackerPlayers: pairing?.players.slice(0, 1) ?? [],
    defenderPlayers: pairing?.players.slice(1) ?? [],
  };
  const named = row && row.attackerPlayers.length + row.defenderPlayers.length > 0;
  const sides = game ?? reconSides(league, named ? row : suggested);
  const drawn = {
    ...Object.fromEntries(
      RESULTS_COLUMNS.flatMap((it) => ('drawn' in it ? [[it.header, '']] : [])),
    ),
    Location: RECON,
    Attacker: sides.attacker,
    Defender: sides.defender,
    Status: game
      ? recordedStatus(cycle, game, row)
      : !cycle.end
        ? openStatus(inPlay)
        : row?.score
          ? 'Not counted: its cycle had closed'
          : NOT_PLAYED,
    'Mission Type': 'Recon',
    Mission: (game ?? pairing)?.mission ?? (row ? reconMission(league, row, desk) : ''),
    Format: 'Singles',
  };
  return {
    id,
    drawn,
    typed: game ? asRecorded(game) : suggested,
    game,
    score: game ?? finalScore(inPlay),
  };
}

function linesOf(league: League, desk: Desk, waived: ReadonlySet<string>): Line[] {
  const typed = new Map(desk.results().map((row) => [row.id, row]));
  const inPlay = new Map(gamesInPlay(league, desk).map((it) => [it.id, it]));
  const reconRows = [...typed.values()].filter(({ id }) => parseGameId(id)?.recon);
  return league.cycles.flatMap((cycle) => {
    const recon = [...cycle.pairings, ...cycle.games, ...reconRows].filter(
      ({ id }) => id !== '' && isReconOf(cycle.number, id) && (typed.has(id) || !waived.has(id)),
    );
    const lines = [
      ...cycle.matches.map((match) =>
        matchLine(cycle, match, typed.get(match.id), inPlay.get(match.id)),
      ),
      ...[...new Set(recon.map(({ id }) => id))].map((id) =>
        reconLine(league, cycle, id, desk, typed.get(id), inPlay.get(id)),
      ),
    ];
    // A suggestion's row is being made as this is drawn, so a Recon game counts once it has a score.
    const cards = cardsOf(
      league,
      cycle,
      [...inPlay.values()].filter(({ id }) => id !== ''),
      false,
    ).filter(({ match, score }) => match ?? score);
    const extra = exhibitions(league, cards);
    const shared = {
      Cycle: cycle.number,
      'Command Limit': cycle.terms.commandLimit,
      Agendas: cycle.terms.agendas,
    };
    return lines.map((line) => ({
      ...line,
      drawn: {
        ...line.drawn,
        ...shared,
        Match: line.id,
        'Exhibition For': listed(extra.get(line.id) ?? []),
      },
    }));
  });
}

/** Until its game is recorded or its type changes, a mission that the League Master typed over the drawn one stays. */
function overrides(line: Line, row: Row<Header>): Cells<Header> {
  const stands = !line.game && row.text('Mission Type') === line.drawn['Mission Type'];
  const headers = stands ? (['Mission', 'Deployment'] as const) : [];
  return Object.fromEntries(headers.flatMap((it) => (row.text(it) ? [[it, row.text(it)]] : [])));
}

/** A score that counts comes back when its cells are cleared. An Outcome does not, since it is cleared to make way for VP. */
function cleared({ score }: Line, row: Row<Header>): Partial<Booking> {
  const blank = row.text('Attacker VP') + row.text('Defender VP') + row.text('Outcome') === '';
  return blank && score?.outcome === '' ? { score } : {};
}

export const RESULTS: Tab<Header> = {
  key: 'results',
  title: 'Results',
  columns: RESULTS_COLUMNS,
  annotate(grid, { league }, desk) {
    const table = resultsTable(grid, []);
    if (!table) return [];
    const waived = waivedRows(league, table.rows);
    const live = table.rows.filter((it) => !waived.has(it));
    const leftOut = rowsLeftOut(league, live);
    const rows = new Map(live.flatMap((row) => (leftOut.has(row) ? [] : [[idOf(row), row]])));
    for (const { id, row } of desk.results().filter(({ unnamed }) => unnamed))
      for (const it of table.rows) if (it.number === row) rows.set(id, it);
    const read = new Map(desk.results().map((it) => [it.id, it]));
    const lines = linesOf(league, desk, new Set([...waived].map(idOf)));
    const players = playerNames(league);
    const shuffles = sortedAlone(league, desk);
    let end = grid.cells.length;
    const current = lines.flatMap((line) => {
      const row = rows.get(line.id);
      // Import gives a row only its id.
      const made =
        row &&
        RESULTS_COLUMNS.some(
          (it) => ('open' in it || it.header === 'Status') && row.text(it.header),
        );
      const drawn = { ...line.drawn, ...(row && overrides(line, row)) };
      const shuffle = !line.game && shuffles.find(({ ids }) => ids.includes(line.id));
      if (shuffle) drawn.Status = `⚠ Was ${shuffle.header} sorted alone? ${drawn.Status}`;
      const link = league.setup.missions.find(({ name }) => name === drawn.Mission)?.link ?? '';
      // Drawing over a misplaced row would hide the mistake.
      const cells = read.get(line.id)?.misplaced
        ? { Status: drawn.Status }
        : {
            ...bookingCells(made ? cleared(line, row) : line.typed, players),
            ...drawn,
            'Mission Link': link,
          };
      return changesFor(RESULTS_COLUMNS, table.columns, row ? row.number - 1 : end++, cells);
    });
    const known = new Set(lines.map(({ id }) => id));
    const withdrawn = live.flatMap((row) => {
      const cause = leftOut.get(row);
      const gone = !leftOut.has(row) && idOf(row) !== '' && !known.has(idOf(row));
      const mended = cause === null && row.text('Status').startsWith('✗');
      const Status = cause ? `✗ ${cause}` : gone ? 'Withdrawn' : mended ? '' : undefined;
      return changesFor(RESULTS_COLUMNS, table.columns, row.number - 1, { Status });
    });
    const nameless = desk
      .results()
      .filter(({ id }) => id === '')
      .flatMap(({ row, scored, problems: [fault] }) =>
        changesFor(RESULTS_COLUMNS, table.columns, row - 1, {
          Status: scored && fault ? `✗ ${fault.cause}` : '',
        }),
      );
    const yielding = (change: Change): Change => ({
      ...change,
      yielding: change.row >= grid.cells.length,
    });
    return [...current.map(yielding), ...withdrawn, ...nameless];
  },
  decorations: {
    style(sheet, _, grid) {
      // On a phone, the factions then stay in sight beside their VP.
      const found = grid && findHeader(grid, RESULTS_COLUMNS).found;
      const first = (['Match', 'Attacker', 'Defender'] as const).every(
        (it, at) => found?.get(it)?.[0] === at,
      );
      freezeColumns(sheet, first ? 3 : 1);
    },
  },
};
