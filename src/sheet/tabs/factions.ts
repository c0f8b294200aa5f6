import type { Problem } from '../../input/problem';
import type { Row } from '../../input/row';
import { namedRows, readTable, typedOnly, type Grid } from '../../input/table';
import { fold, listed, MAX_NAME_CHARS, Names, quoted } from '../../input/text';
import type { Founding, Standing } from '../../league/journal/entries';
import { bannerOf, factionNames, locationNames, type League } from '../../league/journal/league';
import { LIMITS } from '../../league/setup/limits';
import { namesOf, numberOf, type Register } from '../../league/setup/names';
import { COLOURS, type Banner, type Setup } from '../../league/setup/setup';
import { STARTING_BONUS_NAMES } from '../../league/setup/vocabulary';
import { startRefusalText } from '../../league/text/sentences';
import { boardOf, homesOf } from '../../rules/board';
import { bonusesOffered, startFaction } from '../../rules/start';
import { NUMBER_COLUMN, numberChanges, renameChanges } from '../numbers';
import type { Tab, TabColumn } from '../tab';

const NO_FREE_HOME =
  'Home is empty, and the map has fewer homes than there are factions. Add one in Hive War → Season → Map editor, or delete this row.';
const FIXED = 'The first reveal fixes it.';

const COLUMNS = [
  {
    header: 'Faction',
    width: 150,
    text: true,
    coloured: true,
    note: 'Two to six, until the first reveal. After adding or removing one, click Apply changes. Type over a name to rename it.',
  },
  {
    header: 'Hive City',
    width: 150,
    text: true,
    optional: true,
    note: 'The name that the faction gives its Hive City.',
  },
  {
    header: 'Spiremaster',
    width: 150,
    text: true,
    optional: true,
    note: 'A name. Give their address under Hive War → People and picks.',
  },
  {
    header: 'Colour',
    width: 100,
    text: true,
    optional: true,
    note: 'Like #1f63b5.',
  },
  {
    header: 'D6',
    width: 100,
    text: true,
    optional: true,
    note: 'The roll for the order of picks, then any rolls that broke a tie.',
  },
  {
    header: 'Home',
    width: 150,
    text: true,
    note: `A home region from Locations. ${FIXED}`,
    choices: () => ({ namesOn: 'locations', under: 'Home' }),
  },
  {
    header: 'Starting Bonus',
    width: 150,
    note: `Dig In: a FOB. Scout: Comms Towers. Stockpile: RP. ${FIXED}`,
    changing: true,
    choices: ({ setup }: League) => bonusesOffered(setup),
  },
  {
    header: 'Bonus Locations',
    width: 150,
    text: true,
    optional: true,
    note: 'Where the free structures stand, with commas between.',
  },
  NUMBER_COLUMN,
] as const satisfies readonly TabColumn[];
type Header = (typeof COLUMNS)[number]['header'];

export interface Founded {
  readonly banners: readonly Banner[];
  readonly foundings: readonly Founding[];
  readonly factions: readonly Standing[];
}

/** A row that has no name is named as a problem, and changes nothing. */
function factionRows(grid: Grid, problems: Problem[]): [string, Row<Header>][] | null {
  const table = readTable<Header>(grid, COLUMNS, problems);
  if (!table) return null;
  const rows = namedRows(typedOnly(table, [NUMBER_COLUMN.header]), 'Faction');
  if (rows.length >= LIMITS.leastFactions && rows.length <= LIMITS.factions) return rows;
  const cause = `A league needs from ${LIMITS.leastFactions} to ${LIMITS.factions} factions; this one has ${rows.length}.`;
  problems.push({ where: grid.name, cause });
  return null;
}

/** A row without a colour gets one that no other has: that of its place in the list, if it can. */
function readBannersOf(rows: readonly (readonly [string, Row<Header>])[]): Banner[] {
  const banners = rows.map(([faction, row]) => readBanner(faction, row));
  const taken = new Set(banners.map(({ colour }) => colour));
  return banners.map((it, index) => {
    const colour =
      it.colour ||
      ([...COLOURS.slice(index), ...COLOURS].find((it) => !taken.has(it)) ?? COLOURS[0]);
    taken.add(colour);
    return { ...it, colour };
  });
}

function readBanner(faction: string, row: Row<Header>): Banner {
  const plain = (header: Header): string => row.upTo(header, MAX_NAME_CHARS) ?? '';
  const typed = row.text('Colour');
  const hex = /^#?([\da-f]{6})$/i.exec(typed)?.[1]?.toLowerCase();
  if (typed && !hex)
    row.complain('Colour', `${quoted(typed)} is not a colour. Type one like #1f63b5.`);
  return {
    faction,
    hiveName: plain('Hive City'),
    spiremaster: plain('Spiremaster'),
    colour: hex ? `#${hex}` : '',
  };
}

function readRolls(row: Row<Header>): number[] {
  const typed = row.text('D6');
  if (/^[1-6]?([\s,;/]*(then\s*)?[1-6]){0,20}$/i.test(typed))
    return (typed.match(/\d/g) ?? []).map(Number);
  return (
    row.complain(
      'D6',
      `${quoted(typed)} is not a D6 roll. Type 1 to 6, with commas between rolls.`,
    ) ?? []
  );
}

/** A faction whose choices are not complete: it holds nothing yet. */
export function homeless(name: string): Standing {
  return {
    name,
    hive: '',
    holds: [],
    fobs: [],
    towers: [],
    strongholds: [],
    rp: 0,
    dp: 0,
    intelLeader: false,
  };
}

/** Before the start. Unless the names themselves are wrong, it gives as much as is sound. */
export function readFounding(
  grid: Grid,
  { locations, settings }: Pick<Setup, 'locations' | 'settings'>,
  names: Register,
  problems: Problem[],
): Founded | null {
  const rows = factionRows(grid, problems);
  if (!rows) return null;
  const board = boardOf(locations);
  const [homes, places] = [
    namesOf(names, 'location', homesOf(board)),
    namesOf(names, 'location', [...board.keys()]),
  ];
  const foundings: Founding[] = [];
  const factions = rows.map(([name, row]): Standing => {
    const picked =
      row.text('Home') === '' && rows.length > homes.all.length
        ? row.complain('Home', NO_FREE_HOME)
        : row.oneOf('Home', homes, 'a home on this map');
    const rival = foundings.find(({ home }) => home === picked);
    if (rival) row.complain('Home', `${picked} is the home of ${rival.name} already.`);
    const bonus = row.optional('Starting Bonus', STARTING_BONUS_NAMES, 'a starting bonus');
    const sites = row.manyOf('Bonus Locations', places, 'a Location');
    const home = rival ? '' : (picked ?? '');
    const founding = {
      name,
      home,
      bonus: bonus ?? null,
      bonusLocations: sites ?? [],
      rolls: readRolls(row),
    };
    foundings.push(founding);
    if (!home) return homeless(name);
    let start = startFaction(board, settings, founding);
    if ('cause' in start) {
      if (sites && bonus !== undefined)
        row.complain('Bonus Locations', startRefusalText(founding, start));
      start = startFaction(board, settings, { ...founding, bonus: null, bonusLocations: [] });
    }
    if ('cause' in start) return homeless(name);
    const { hive, holds, fobs, towers, rp } = start;
    return { ...homeless(name), hive, holds, fobs, towers, rp };
  });
  return {
    banners: readBannersOf(rows),
    foundings,
    factions,
  };
}

/** A changed choice would leave the tab saying what is not so. An emptied cell says nothing. */
function refuseNewChoices(
  row: Row<Header>,
  { home, bonus, bonusLocations }: Founding,
  names: Register,
): void {
  const choices = {
    Home: [home],
    'Starting Bonus': bonus ? [bonus] : [],
    'Bonus Locations': bonusLocations,
  };
  for (const header of ['Home', 'Starting Bonus', 'Bonus Locations'] as const) {
    const chosen = choices[header];
    const typed = row.reportingTo([]).manyOf(header, namesOf(names, 'location', chosen), '');
    if (typed && [0, chosen.length].includes(typed.length)) continue;
    const mend = chosen.length > 0 ? `Type ${chosen.join(', ')} again` : 'Empty it again';
    row.complain(header, `The first reveal fixed this. ${mend}, and use a ruling instead.`);
  }
}

/** After the start, when only a faction's presentation can change. */
export function readBanners(grid: Grid, league: League, problems: Problem[]): Banner[] {
  const rows = factionRows(grid, problems) ?? [];
  const names = new Names(factionNames(league));
  for (const [name, row] of rows) {
    if (names.find(name)) continue;
    row.complain(
      'Faction',
      `The league has started with ${listed(names.all)}, and its factions cannot change. To rename one, type over its name.`,
    );
  }
  const typed = names.all.flatMap((faction) => {
    const row = rows.find(([name]) => fold(name) === fold(faction))?.[1];
    const founding = league.foundings.find(({ name }) => name === faction);
    if (row && founding) refuseNewChoices(row, founding, league.names);
    return row ? [[faction, row] as const] : [];
  });
  const banners = readBannersOf(typed);
  return names.all.map(
    (name) => banners.find((it) => it.faction === name) ?? bannerOf(league, name),
  );
}

export const FACTIONS: Tab<Header> = {
  key: 'factions',
  title: 'Factions',
  lists: 'faction',
  columns: COLUMNS,
  annotate: (grid, { league }) => [
    ...numberChanges(grid, FACTIONS, league.names),
    ...renameChanges(
      grid,
      FACTIONS,
      ['Home', 'Bonus Locations'],
      league.names,
      locationNames(league).all,
    ),
  ],
  seed: (league) =>
    league.foundings.map(({ name, home, bonus, bonusLocations, rolls }) => {
      const { hiveName, spiremaster, colour } = bannerOf(league, name);
      return {
        Faction: name,
        'Hive City': hiveName,
        Spiremaster: spiremaster,
        Colour: colour,
        D6: rolls.join(', '),
        Home: home,
        'Starting Bonus': bonus ?? '',
        'Bonus Locations': bonusLocations.join(', '),
        [NUMBER_COLUMN.header]: numberOf(league.names, 'faction', name),
      };
    }),
};
