import { addressIn } from '../input/addresses';
import type { Problem } from '../input/problem';
import type { Row } from '../input/row';
import { namedRows, readTable, type Column, type Grid, type Table } from '../input/table';
import { fold, MAX_NAME_CHARS, Names, quoted } from '../input/text';
import { parseGameId } from '../league/journal/game-ids';
import { defaultLocations } from '../league/setup/default-map';
import { LIMITS } from '../league/setup/limits';
import { readHouse, subjectsOf } from '../league/setup/read-house';
import { readLocations, RECON } from '../league/setup/read-map';
import { actionNames, STARTING_BONUS_NAMES } from '../league/setup/vocabulary';
import { boardOf, homesOf } from '../rules/board';
import { tacOpsKnown } from '../rules/objectives';
import {
  EXTENDED_FILES,
  gridsOf,
  OPTIONAL_FILES,
  SEASON_COLUMNS,
  type HeaderOf,
  type SeasonFile,
  type SentFile,
} from './files';
import { readOrder, readScore } from './read-cells';
import {
  namesBroughtBy,
  PHASE_NAMES,
  readChange,
  readCrowned,
  readMoment,
  readRuling,
} from './read-history';
import type {
  Leadership,
  Season,
  SeasonFaction,
  SeasonGame,
  SeasonOrder,
  SeasonPlayer,
  SeasonSpending,
} from './season';

type RowOf<F extends SeasonFile> = Row<HeaderOf<F>>;

interface Lookup {
  readonly locations: Names;
  /** Where a game can be: a Location, or Recon. */
  readonly venues: Names;
  readonly homes: Names;
  readonly factions: Names;
  readonly players: Names;
  readonly actions: Names;
  readonly tacOps: Names;
}

function readLeadership(name: string, row: RowOf<'Factions'>, offered: Names): Leadership {
  const spiremaster = addressIn(row.text('Spiremaster')) ?? '';
  if (row.text('Spiremaster') && !spiremaster) {
    row.complain('Spiremaster', `${quoted(row.text('Spiremaster'))} is not an email address.`);
  }
  const tacOps = row.optional('TacOps', offered, 'a TacOps') ?? null;
  return { where: row.where('Faction'), name, spiremaster, tacOps };
}

/** All that is read of Factions.csv beside a Season.json. */
export function readLeaderships(
  grid: Grid,
  factions: Names,
  offered: Names,
  problems: Problem[],
): Leadership[] {
  const columns = SEASON_COLUMNS.Factions.map((it) => ({
    ...it,
    optional: it.header !== 'Faction',
  }));
  const table = readTable(grid, columns, problems);
  return (table ? namedRows(table, 'Faction') : []).map(([name, row]) =>
    readLeadership(row.oneOf('Faction', factions, 'a faction') ?? name, row, offered),
  );
}

function readFaction(name: string, row: RowOf<'Factions'>, known: Lookup): SeasonFaction {
  return {
    ...readLeadership(name, row, known.tacOps),
    hiveCity: row.upTo('Hive City', MAX_NAME_CHARS) ?? '',
    home: row.oneOf('Home', known.homes, 'a home') ?? '',
    tacOpsCycle: row.wholeIfAny('TacOps Cycle'),
    bonus: row.optional('Starting Bonus', STARTING_BONUS_NAMES, 'a starting bonus') ?? null,
    bonusLocations: row.manyOf('Bonus Locations', known.locations, 'a Location') ?? [],
  };
}

function readPlayer(name: string, row: RowOf<'Players'>, known: Lookup): SeasonPlayer {
  return {
    where: row.where('Name'),
    name,
    faction: row.oneOf('Faction', known.factions, 'a faction') ?? '',
    army: row.text('Army'),
    administratum: row.text('Administratum'),
  };
}

function readAction(row: RowOf<'Actions'>, known: Lookup): SeasonOrder | undefined {
  const cycle = row.whole('Cycle', 1, LIMITS.cycles);
  const faction = row.oneOf('Faction', known.factions, 'a faction');
  const action = row.oneOf('Action', known.actions, 'an action');
  const order =
    action && readOrder(row, action, ['From', 'Target'], known.locations, known.players);
  const [sequence, ids] = [row.wholeIfAny('Sequence'), row.text('Fortifies').toUpperCase()];
  const fortifies = ids.match(/[^\s,;&]+/g) ?? undefined;
  return cycle && faction && order
    ? { ...order, cycle, faction, where: row.where('Action'), sequence, fortifies }
    : undefined;
}

function readGame(
  row: RowOf<'Results'>,
  known: Lookup,
  roster: readonly SeasonPlayer[],
): SeasonGame {
  const cycle = row.whole('Cycle', 1, LIMITS.cycles) ?? 0;
  const location = row.oneOf('Location', known.venues, 'a Location') ?? '';
  const onMap = location !== RECON && location !== '';
  const from = onMap ? (row.oneOf('From', known.locations, 'a Location') ?? '') : '';
  const side = (role: 'Attacker' | 'Defender'): [string, string[]] => {
    const faction = row.oneOf(role, known.factions, 'a faction') ?? '';
    const players = row.manyOf(`${role} Players`, known.players, 'a player') ?? [];
    // In the sheet a Recon game's sides follow from its players, so a mismatch would pass unseen.
    for (const player of location === RECON && faction ? roster : []) {
      if (!players.includes(player.name) || [faction, ''].includes(player.faction)) continue;
      row.complain(
        `${role} Players`,
        `${player.name} plays for ${player.faction}, not ${faction}.`,
      );
    }
    return [faction, players];
  };
  const [attacker, attackerPlayers] = side('Attacker');
  const [defender, defenderPlayers] = side('Defender');
  const score = readScore(row, ['Attacker VP', 'Defender VP', 'Outcome']) ?? null;
  const where = row.where('Location');
  // A league's own numbering of its games may stand under this header too.
  const id = row.text('Match').toUpperCase();
  const parsed = parseGameId(id);
  return {
    where,
    cycle,
    location,
    from,
    attacker,
    defender,
    attackerPlayers,
    defenderPlayers,
    score,
    id: parsed?.cycle === cycle && parsed.recon === (location === RECON) ? id : undefined,
    date: row.reportingTo([]).date('Date') ?? undefined,
    mission: row.text('Mission').slice(0, MAX_NAME_CHARS) || undefined,
    deployment: row.text('Deployment').slice(0, MAX_NAME_CHARS) || undefined,
  };
}

function readAmount(row: RowOf<'Earned'>, known: Lookup): SeasonSpending {
  return {
    where: row.where('RP'),
    cycle: row.whole('Cycle', 1, LIMITS.cycles) ?? 0,
    faction: row.oneOf('Faction', known.factions, 'a faction') ?? '',
    player: row.optional('Player', known.players, 'a player') ?? '',
    rp: row.whole('RP') ?? 0,
    reason: row.upTo('Reason', LIMITS.reasonChars) ?? '',
  };
}

function readSpending(row: RowOf<'Spending'>, known: Lookup): SeasonSpending {
  return {
    ...readAmount(row, known),
    phase: row.optional('Phase', PHASE_NAMES, 'a phase') ?? undefined,
    sequence: row.wholeIfAny('Sequence'),
  };
}

/** A season folder's tables as a season, or null with every problem that reading alone can find. */
export function readSeason(files: readonly SentFile[], problems: Problem[]): Season | null {
  const grids = gridsOf(files);
  const before = problems.length;
  const table = <F extends SeasonFile>(file: F): Table<HeaderOf<F>> | null => {
    const grid = grids[file];
    if (grid)
      return readTable(grid, SEASON_COLUMNS[file] as readonly Column<HeaderOf<F>>[], problems);
    const cause = 'A season needs this file, and it is missing.';
    if (!OPTIONAL_FILES.includes(file)) problems.push({ where: `${file}.csv`, cause });
    return null;
  };
  const map = grids.Locations ? readLocations(grids.Locations, problems) : defaultLocations();
  const factionTable = table('Factions');
  const playerTable = table('Players');
  const actionRows = table('Actions')?.rows ?? [];
  const resultRows = table('Results')?.rows ?? [];
  const earnedRows = table('Earned')?.rows ?? [];
  const spendingRows = table('Spending')?.rows ?? [];
  const stories = table('Stories')?.rows.map((row) =>
    Object.fromEntries(
      SEASON_COLUMNS.Stories.map(({ header }) => [header, String(row.cell(header))]),
    ),
  );
  const rulingRows = table('Rulings')?.rows ?? [];
  const changes = (table('Changes')?.rows ?? []).map(readChange);
  const [progress, surplus] = table('Progress')?.rows ?? [];
  surplus?.complain('Cycle', 'A season stands at one point. Keep one row.');
  // Without these, every name in the other files would be reported as unknown.
  if (!map || !factionTable || !playerTable) return null;
  const count = factionTable.rows.length;
  if (count < LIMITS.leastFactions || count > LIMITS.factions) {
    const cause = `A season needs from ${LIMITS.leastFactions} to ${LIMITS.factions} factions; this one has ${count}.`;
    problems.push({ where: factionTable.grid.name, cause });
    return null;
  }

  const factionRows = namedRows(factionTable, 'Faction');
  const playerRows = namedRows(playerTable, 'Name');
  const places = [
    ...namesBroughtBy(changes, 'Locations', 'Location'),
    ...map.map(({ name }) => name),
  ];
  const sides = new Names(factionRows.map(([name]) => name));
  const sound = problems.length;
  const house = readHouse(grids.HouseRules, grids.Objectives, subjectsOf(map, sides), problems);
  // Every order of an Action that cannot be read would be reported too.
  if (problems.length > sound) return null;
  const known = {
    actions: actionNames(house, namesBroughtBy(changes, 'HouseRules', 'Name')),
    tacOps: new Names([...tacOpsKnown(house), ...namesBroughtBy(changes, 'Objectives', 'Name')]),
    locations: new Names(places),
    venues: new Names([...places, RECON]),
    homes: new Names(homesOf(boardOf(map))),
    factions: sides,
    players: new Names([
      ...namesBroughtBy(changes, 'Players', 'Name'),
      ...playerRows.map(([name]) => name),
    ]),
  };
  const factions = factionRows.map(([name, row]) => readFaction(name, row, known));
  const players = playerRows.map(([name, row]) => readPlayer(name, row, known));
  const unchanged = players.filter(
    ({ name }) => !changes.some(({ tab, row }) => tab === 'Players' && fold(row) === fold(name)),
  );
  const season = {
    locations: grids.Locations ? map : null,
    house,
    stories,
    factions,
    players,
    orders: actionRows.flatMap((row) => readAction(row, known) ?? []),
    games: resultRows.map((row) => readGame(row, known, unchanged)),
    spending: [
      ...earnedRows.map((row) => ({ ...readAmount(row, known), earned: true as const })),
      ...spendingRows.map((row) => readSpending(row, known)),
    ],
  };
  season.games.forEach(({ id, where }, index) => {
    if (id && season.games.findIndex((it) => it.id === id) < index)
      problems.push({ where, cause: `An earlier row is ${id} already.` });
  });
  const extension = {
    files,
    changes,
    rulings: rulingRows.map((row) => readRuling(row, known.players)),
    progress: progress ? readMoment(progress) : null,
    crowned: progress ? readCrowned(progress, known.factions) : null,
  };
  const extended =
    EXTENDED_FILES.some((file) => grids[file]) ||
    factions.some(({ tacOpsCycle }) => tacOpsCycle) ||
    playerRows.some(([, row]) => row.reportingTo([]).yes('Left')) ||
    season.spending.some(({ phase }) => phase);
  if (problems.length > before) return null;
  return extended ? { ...season, extension } : season;
}
