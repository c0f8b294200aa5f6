import { withoutAddresses } from '../../input/addresses';
import { memoised, same } from '../../input/data';
import type { Problem } from '../../input/problem';
import { isError, type Row } from '../../input/row';
import { readTable, rowAboveHeader, type Grid, type Table } from '../../input/table';
import { fold, MAX_NAME_CHARS, quoted, type Names } from '../../input/text';
import type { ResultRow } from '../../league/games/desk';
import type { Fixture } from '../../league/journal/entries';
import { idsAfter, matchKey, parseGameId } from '../../league/journal/game-ids';
import {
  cycleOfGame,
  factionLookup,
  locationNames,
  momentAt,
  playerNames,
  type League,
} from '../../league/journal/league';
import { knownAs } from '../../league/setup/names';
import { RECON } from '../../league/setup/read-map';
import type { NameKind } from '../../league/setup/schema';
import { isPostponed, playersIn } from '../../rules/results';
import { readScore } from '../../season/read-cells';
import { RESULTS_COLUMNS, type ResultsHeader } from './results-columns';

export const idOf = (row: Row<ResultsHeader>): string => row.text('Match').toUpperCase();

const SCORE = ['Attacker VP', 'Defender VP', 'Outcome'] as const;

export const NOT_PLAYED = 'Not played';

type Lookups = Readonly<Record<'players' | 'places' | 'factions', Names>>;

function readRow(shared: Row<ResultsHeader>, { players, places, factions }: Lookups): ResultRow {
  const today = (names: Names, header: ResultsHeader): string =>
    names.find(shared.text(header)) ?? shared.text(header);
  const problems: Problem[] = [];
  const row = shared.reportingTo(problems);
  const attackerPlayers = row.manyOf('Attacker Players', players, 'a player') ?? [];
  const defenderPlayers = row.manyOf('Defender Players', players, 'a player') ?? [];
  return {
    id: idOf(row),
    row: row.number,
    key: matchKey({
      location: today(places, 'Location'),
      attacker: today(factions, 'Attacker'),
      from: today(places, 'From'),
      defender: today(factions, 'Defender'),
    }),
    scored: SCORE.some((header) => row.text(header) !== ''),
    attackerPlayers,
    defenderPlayers,
    scoreTexts: SCORE.map((it) => row.text(it)),
    // The date decides nothing, so "Friday?" does not hold up the league.
    date: shared.reportingTo([]).date('Date') ?? null,
    score: readScore(row, SCORE) ?? null,
    mission: withoutAddresses(isError(row.cell('Mission')) ? '' : row.text('Mission')).slice(
      0,
      MAX_NAME_CHARS,
    ),
    deployment: withoutAddresses(row.text('Deployment')).slice(0, MAX_NAME_CHARS),
    cells: {
      get attacker(): string {
        return row.where('Attacker Players');
      },
      get defender(): string {
        return row.where('Defender Players');
      },
      get score(): string {
        return row.where('Attacker VP');
      },
    },
    problems,
  };
}

/** A row that was drawn for a game, and has lost its id, is that game's still. */
function lostId(
  league: League,
  row: Row<ResultsHeader>,
  read: ResultRow,
  used: readonly string[],
): string | undefined {
  const {
    matches = [],
    games = [],
    pairings = [],
  } = league.cycles[Number(row.text('Cycle')) - 1] ?? {};
  const free = ({ id }: { id: string }): boolean => !used.includes(id);
  const recon = [
    ...games
      .filter(({ id }) => parseGameId(id)?.recon)
      .map((it) => ({ ...it, players: playersIn(it) })),
    ...pairings,
  ];
  return (
    matches.filter(free).find((it) => matchKey(it) === read.key) ??
    recon
      .filter(free)
      .find(({ players }) => row.text('Location') === RECON && same(players, playersIn(read)))
  )?.id;
}

/** Any other game on a row of its own is the next Recon game of its cycle, or else of the last to be revealed. */
function named(
  league: League,
  rows: readonly (readonly [Row<ResultsHeader>, ResultRow])[],
  idsInUse: readonly string[],
): ResultRow[] {
  const used = rows.map(([, { id }]) => id);
  const recorded = league.cycles
    .flatMap(({ pairings, games }) => [...pairings, ...games])
    .map(({ id }) => id);
  return rows.map(([row, read]) => {
    if (read.id !== '') return read;
    const cycle = league.cycles[Number(row.text('Cycle')) - 1]?.number ?? league.cycles.length;
    const isRecon =
      cycle > 0 && playersIn(read).length > 0 && ['', RECON].includes(row.text('Location'));
    const id =
      lostId(league, row, read, used) ??
      (isRecon && idsAfter([...used, ...recorded, ...idsInUse], cycle, true)());
    if (id) used.push(id);
    if (id) return { ...read, id, unnamed: true };
    const original = league.cycles[cycle - 1]?.matches.find((it) => matchKey(it) === read.key);
    if (!original) return read;
    const cause = `This is a copy of the row of ${original.id}. Delete it; a new Recon game goes on an empty row.`;
    return { ...read, problems: [{ where: row.where('Match'), cause }] };
  });
}

/** Whether what was drawn beside an id is of another match. Any name that a thing has had will do. */
function isMisplaced({ cycles, names }: League, row: Row<ResultsHeader>): boolean {
  const { cycle = 0, recon } = parseGameId(idOf(row)) ?? {};
  const typedCycle = row.text('Cycle');
  if (recon)
    return !['', RECON].includes(row.text('Location')) || !['', String(cycle)].includes(typedCycle);
  const match = cycles[cycle - 1]?.matches.find(({ id }) => id === idOf(row));
  const fits = (header: ResultsHeader, kind: NameKind, name: string): boolean =>
    ['', name, ...(knownAs(names, kind, name)?.former ?? []).map((it) => it.name)]
      .map(fold)
      .includes(fold(row.text(header)));
  return (
    !!match &&
    !(
      ['', String(cycle)].includes(typedCycle) &&
      fits('Location', 'location', match.location) &&
      fits('From', 'location', match.from) &&
      fits('Attacker', 'faction', match.attacker) &&
      fits('Defender', 'faction', match.defender)
    )
  );
}

function fixtureOf(league: League, id: string): Fixture | undefined {
  return [cycleOfGame(league, id), ...league.shelf.map(({ step }) => step)]
    .flatMap((it) => (it && 'matches' in it ? it.matches : []))
    .find((it) => it.id === id);
}

function checked(league: League, row: Row<ResultsHeader>, read: ResultRow): ResultRow {
  // Where one of its columns has been deleted, a row is still its own match's.
  const own = read.key.split('\n').includes('') && fixtureOf(league, read.id);
  if (!isMisplaced(league, row)) return own ? { ...read, key: matchKey(own) } : read;
  const cause = `${read.id} is beside the details of another game, as when one column is sorted alone. Undo that, or type the right id.`;
  return {
    ...read,
    score: null,
    misplaced: true,
    problems: [{ where: row.where('Match'), cause }],
  };
}

const TABLES = new WeakMap<Grid, Table<ResultsHeader>>();

/** Null unless every row can be read. Its rows report to nobody. */
export function resultsTable(grid: Grid, problems: Problem[]): Table<ResultsHeader> | null {
  const faults: Problem[] = [];
  const table = TABLES.get(grid) ?? readTable<ResultsHeader>(grid, RESULTS_COLUMNS, faults);
  const strays = table ? rowAboveHeader(table, 'Match', (it) => !!parseGameId(it)) : [];
  problems.push(...faults, ...strays);
  if (table) TABLES.set(grid, table);
  return strays.length > 0 ? null : table;
}

/**
 * The rows of Recon games that a closed cycle did without. A large league gathers many, and they are
 * neither read nor drawn again until someone types a score under one's id.
 */
export function waivedRows(
  league: League,
  rows: Table<ResultsHeader>['rows'],
): Set<Row<ResultsHeader>> {
  const isIdle = (row: Row<ResultsHeader>): boolean =>
    row.cell('Status') === NOT_PLAYED &&
    !!parseGameId(idOf(row))?.recon &&
    SCORE.every((it) => row.cell(it) === '');
  const live = new Set(rows.filter((it) => !isIdle(it)).map(idOf));
  return new Set(rows.filter((it) => !live.has(idOf(it)) && cycleOfGame(league, idOf(it))?.end));
}

/** The rows that are no game's. Each has the cause for which it holds up a step, or null if it does no harm. */
export function rowsLeftOut(
  league: League,
  rows: readonly Row<ResultsHeader>[],
): Map<Row<ResultsHeader>, string | null> {
  const seen = new Map<string, Row<ResultsHeader>>();
  const out = new Map<Row<ResultsHeader>, string | null>();
  for (const row of rows) {
    const id = idOf(row);
    if (id === '') continue;
    const [parsed, first] = [parseGameId(id), seen.get(id)];
    const cycle = league.cycles[(parsed?.cycle ?? 0) - 1];
    // A row that was drawn for a match outlasts the undoing of its reveal.
    const invented =
      !(parsed?.recon ? cycle : cycle?.matches.some((it) => it.id === id)) &&
      (['Attacker', 'Location', 'Cycle'] as const).every((it) => row.text(it) === '');
    if (!parsed || invented) {
      const cause = `${quoted(row.text('Match'))} is not a match's id. For a Recon game, leave it empty.`;
      // Without a score it is somebody's heading or remark.
      out.set(row, row.text('Attacker VP') === '' ? null : cause);
    } else if (first) {
      const cause = `${id} is in row ${first.number} already. Delete one of the two; a new Recon game goes on an empty row.`;
      const matters =
        parsed.cycle === league.cycle || SCORE.some((it) => row.text(it) !== first.text(it));
      out.set(row, matters ? cause : null);
    } else seen.set(id, row);
  }
  return out;
}

/** Only faults of the tab as a whole go to `problems`; each row carries its own. */
export function readResults(
  grid: Grid,
  league: League,
  problems: Problem[],
  idsInUse: readonly string[] = [],
): ResultRow[] {
  const [places, factions] = [locationNames(league), factionLookup(league)];
  const lookups = memoised((asAt: number) => ({
    players: playerNames(league, asAt),
    places,
    factions,
  }));
  const table = resultsTable(grid, problems)?.rows ?? [];
  const waived = waivedRows(league, table);
  const all = table.filter((it) => !waived.has(it));
  const leftOut = rowsLeftOut(league, all);
  for (const [row, cause] of leftOut) if (cause) row.reportingTo(problems).complain('Match', cause);
  const rows = all
    .filter((row) => !leftOut.has(row))
    .map((row): [Row<ResultsHeader>, ResultRow] => {
      const cycle = parseGameId(idOf(row))?.cycle;
      if (cycle === undefined) return [row, readRow(row, lookups(Infinity))];
      // A recorded game's row was typed under the names of its time.
      const recorded = league.cycles[cycle - 1]?.games.some(
        (it) => it.id === idOf(row) && !isPostponed(it),
      );
      const asAt = recorded ? momentAt({ cycle, phase: 'orders' }) : Infinity;
      return [row, checked(league, row, readRow(row, lookups(asAt)))];
    });
  return named(league, rows, [...idsInUse, ...table.map(idOf)]);
}
