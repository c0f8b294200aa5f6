import { readSpans } from '../../input/lists';
import type { Problem } from '../../input/problem';
import type { Row } from '../../input/row';
import { namedRows, readTable, type Grid } from '../../input/table';
import { fold, MAX_NAME_CHARS, quoted, type Names } from '../../input/text';
import { cardsOf } from '../../league/games/cards';
import { cycleInPlay, factionNames, playerNames, type League } from '../../league/journal/league';
import { forfeitsText, playerRecords } from '../../league/journal/records';
import { LIMITS } from '../../league/setup/limits';
import { numberOf, type Register } from '../../league/setup/names';
import { pastOf, type Member, type Player } from '../../league/setup/setup';
import { rosterUpdates } from '../../league/view/roster-updates';
import { gamesPlayed } from '../../rules/results';
import { changesFor, YES_OR_NO, yesOrEmpty, type Cells, type Tab, type TabColumn } from '../tab';

const drawn = { drawn: true, optional: true } as const;

const COLUMNS = [
  {
    header: 'Name',
    width: 140,
    text: true,
    aliases: ['Player', 'Full name', 'Your name'],
    note: 'Type over a name to rename the player; their games stay theirs.',
  },
  {
    header: 'Faction',
    width: 140,
    text: true,
    coloured: true,
    choices: factionNames,
    note: 'Change it to move the player. Past games stay with the old faction.',
  },
  { header: 'Army', width: 140, text: true, optional: true, note: 'The army that they field.' },
  {
    header: 'Administratum',
    width: 140,
    text: true,
    optional: true,
    note: 'Their user name there.',
  },
  {
    header: 'Away',
    width: 65,
    text: true,
    optional: true,
    open: true,
    note: 'The cycles that they will miss, like 3, 4; or Yes until further notice.',
  },
  {
    header: 'Left',
    width: 65,
    optional: true,
    choices: YES_OR_NO,
    note: 'Yes once they have left the league. Their record stays.',
  },
  {
    header: 'No.',
    width: 65,
    ...drawn,
    note: 'Filled in for you. It tells a renamed player from a new one.',
  },
  {
    header: 'Supply Limit',
    width: 100,
    ...drawn,
    note: 'Points, with all that bonus actions have added.',
  },
  { header: 'Games', width: 100, ...drawn, note: 'Really played. Recon games count.' },
  {
    header: 'This Cycle',
    width: 100,
    ...drawn,
    note: 'Games with a score so far in the cycle in play.',
  },
  {
    header: 'Record',
    width: 100,
    ...drawn,
    note: 'Wins, draws and losses, and any games that they forfeited.',
  },
  { header: 'RP Earned', width: 100, ...drawn, note: 'What their games have paid into the bank.' },
  {
    header: 'To Update',
    width: 520,
    ...drawn,
    note: 'What to enter in Administratum after the last cycle that closed.',
  },
  {
    header: 'Roster Updated',
    width: 100,
    text: true,
    optional: true,
    offered: true,
    open: true,
    choices: ({ setup }) => setup.schedule.map((_, index) => `Cycle ${index + 1}`),
    note: 'Players: once you have done that, pick the cycle that your roster is now ready for.',
  },
  {
    header: 'Roster Link',
    width: 100,
    text: true,
    clipped: true,
    optional: true,
    offered: true,
    open: true,
    note: 'Players: where your opponents can read your roster, if you like.',
  },
] as const satisfies readonly TabColumn[];
type Header = (typeof COLUMNS)[number]['header'];

function readAway(row: Row<Header>): Player['away'] {
  const cell = row.cell('Away');
  const cycles = typeof cell !== 'object' && readSpans(row.text('Away'), LIMITS.cycles);
  if (cycles) return cycles;
  const always = row.reportingTo([]).yes('Away');
  if (always === undefined)
    row.complain('Away', `${quoted(row.text('Away'))} is not Yes, or cycles like 3, 4.`);
  return always ? 'always' : [];
}

/** Any editor can type these, so a mistake in one counts as an empty cell, and holds nothing up. */
function readDetails(typed: Row<Header>, faults: Problem[]): Pick<Player, 'away' | 'roster'> {
  const row = typed.reportingTo(faults);
  const roster = row.upTo('Roster Link', LIMITS.rosterChars);
  return { ...(roster && { roster }), away: readAway(row) };
}

function faultsOf(row: Row<Header>): Problem[] {
  const faults: Problem[] = [];
  if (row.text('Name') !== '') readDetails(row, faults);
  return faults;
}

/** The mistakes under Away and Roster Link. */
export function detailFaults(grid: Grid | undefined): Problem[] {
  return ((grid && readTable<Header>(grid, COLUMNS, []))?.rows ?? []).flatMap(faultsOf);
}

/** Rows of the cycle in play may still use a name that was given up during it, and would pass to its new bearer. */
function refuseFreshlyFreed(
  row: Row<Header>,
  name: string,
  { names, known, moment }: Roster,
): void {
  const opened = moment - (moment % 3);
  const bearer = names.find(
    (it) =>
      it.kind === 'player' &&
      it.name !== name &&
      known.some((player) => player.name === it.name && !player.left) &&
      it.former.some((was) => was.until > opened && fold(was.name) === fold(name)),
  );
  if (moment === opened || !bearer) return;
  row.complain(
    'Name',
    `${bearer.name} (No. ${bearer.no}) was called ${name}, and this cycle's results may still say so. Give this player another name until the cycle closes.`,
  );
}

/** What the Players tab is read against. */
export interface Roster {
  readonly factions: Names;
  /** With each row's player in it. */
  readonly names: Register;
  /** Those whom the league has had, under today's names. */
  readonly known: readonly Member[];
  readonly moment: number;
}

/** By name; null for a row that cannot be read. */
export function readPlayers(
  grid: Grid,
  roster: Roster,
  problems: Problem[],
): Map<string, Player | null> | null {
  const table = readTable<Header>(grid, COLUMNS, problems);
  if (!table) return null;
  // Clearing a player's typed cells leaves the drawn ones behind.
  const typed = table.rows.filter(
    (row) => row.text('Name') + row.text('Faction') + row.text('Army') !== '',
  );
  const known = new Map(roster.known.map((it) => [it.name, it]));
  return new Map(
    namedRows({ ...table, rows: typed }, 'Name').map(([name, row]) => {
      const before = problems.length;

      if (!known.has(name)) refuseFreshlyFreed(row, name, roster);
      const faction = row.oneOf('Faction', roster.factions, 'a faction') ?? '';
      const { away, ...link } = readDetails(row, []);
      const player = {
        ...link,
        name,
        faction,
        army: row.upTo('Army', MAX_NAME_CHARS) ?? '',
        administratum: row.upTo('Administratum', MAX_NAME_CHARS) ?? '',
        away,
        left: row.yes('Left') ?? false,
        formerFactions: pastOf(known.get(name), faction, roster.moment),
      };
      return [name, problems.length === before ? player : null];
    }),
  );
}

function playerRow(player: Player, names: Register): Cells<Header> {
  return {
    Name: player.name,
    Faction: player.faction,
    Army: player.army,
    Administratum: player.administratum,
    Away: player.away === 'always' ? 'Yes' : player.away.join(', '),
    Left: yesOrEmpty(player.left),
    'Roster Link': player.roster,
    'No.': numberOf(names, 'player', player.name),
  };
}

const tickedFor = (row: Row<Header>): number =>
  Number(/^(?:cycle|c)? ?(\d+)$/i.exec(row.text('Roster Updated'))?.[1]);

/** Null if nobody has ever ticked theirs. */
export function rostersUpdatedIn(grid: Grid | undefined, league: League): string[] | null {
  const rows = ((grid && readTable<Header>(grid, COLUMNS, []))?.rows ?? []).filter(
    (it) => tickedFor(it) > 0,
  );
  const names = playerNames(league);
  return rows.length === 0
    ? null
    : rows.flatMap(
        (row) => (tickedFor(row) === league.cycle && names.find(row.text('Name'))) || [],
      );
}

function updateText(row: Row<Header>, cycle: number, lines: readonly string[] = []): string {
  const unread = row.text('Roster Updated') !== '' && !tickedFor(row);
  const mark = unread
    ? [`✗ Under Roster Updated, pick Cycle ${cycle}.`]
    : tickedFor(row) === cycle
      ? ['✓ Done.']
      : [];
  return [...faultsOf(row).map(({ cause }) => `✗ ${cause}`), ...mark, ...lines].join(' ');
}

export const PLAYERS: Tab<Header> = {
  key: 'players',
  title: 'Players',
  columns: COLUMNS,
  lists: 'player',
  seed: ({ setup, names }) => setup.players.map((it) => playerRow(it, names)),
  annotate(grid, { league, games }) {
    const table = readTable<Header>(grid, COLUMNS, []);
    const updates = rosterUpdates(league);
    const cycle = cycleInPlay(league);
    const played =
      cycle &&
      gamesPlayed(
        cardsOf(league, cycle, games).flatMap((it) => (it.score ? { ...it, ...it.score } : [])),
      );
    const records = new Map(playerRecords(league).map((record) => [fold(record.name), record]));
    return (table?.rows ?? []).flatMap((row) => {
      const it = records.get(fold(row.text('Name')));
      if (!table || (!it && row.text('Name') !== '')) return [];
      return changesFor(COLUMNS, table.columns, row.number - 1, {
        'No.': it ? numberOf(league.names, 'player', it.name) : '',
        'Supply Limit': it?.supplyLimit ?? '',
        Games: it?.games ?? '',
        'This Cycle': it && played ? (played.get(it.name) ?? 0) : '',
        Record: it ? `${it.wins}–${it.draws}–${it.losses}${forfeitsText(it)}` : '',
        'RP Earned': it?.rpEarned ?? '',
        'To Update': it ? updateText(row, league.cycle, updates.get(it.name)) : '',
      });
    });
  },
};
