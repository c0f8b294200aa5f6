import { readTable } from '../../input/table';
import type { League } from '../../league/journal/league';
import { defaultLocations } from '../../league/setup/default-map';
import { numberOf } from '../../league/setup/names';
import { LOCATION_COLUMNS, locationRows } from '../../league/setup/read-map';
import { TERRAINS } from '../../league/setup/terrain';
import { NUMBER_COLUMN, numberChanges, renameChanges } from '../numbers';
import { YES_OR_NO, type Tab, type TabColumn } from '../tab';

type Header = (typeof LOCATION_COLUMNS)[number]['header'];

const LOOKS: Readonly<Record<Header, Omit<TabColumn, 'header'>>> = {
  Location: {
    width: 130,
    text: true,
    note: 'Type over a name to rename it. The links and caches that come with the sheet are stand-ins: type your own map over them.',
  },
  Home: {
    width: 130,
    text: true,
    note: 'The home region that it belongs to. Empty if it starts neutral.',
  },
  'Hive City': { width: 100, choices: YES_OR_NO, note: 'Yes for one Location in each home.' },
  'Supply Cache': { width: 100, choices: YES_OR_NO, note: 'Yes if it pays RP.' },
  Keyword: {
    width: 160,
    text: true,
    choices: ({ setup }: League) => setup.keywords.map(({ name }) => name),
    note: 'Its effect is a row on Settings.',
  },
  X: {
    width: 50,
    note: 'Across the TacMap, from the left. Any scale. Without X and Y, it is placed by its links.',
  },
  Y: { width: 50, note: 'Down the TacMap, from the top.' },
  Links: {
    width: 380,
    text: true,
    note: 'Its neighbours, with commas between. A link typed on one side runs both ways.',
  },
  Terrain: {
    width: 100,
    offered: true,
    choices: () => TERRAINS,
    note: 'How it looks on the TacMap, and no more. Left empty, it follows the Keyword or the name.',
  },
};

export const LOCATIONS: Tab<Header | typeof NUMBER_COLUMN.header> = {
  key: 'locations',
  title: 'Locations',
  lists: 'location',
  columns: [
    ...LOCATION_COLUMNS.map((column) => ({ ...LOOKS[column.header], ...column })),
    NUMBER_COLUMN,
  ],
  seed: ({ setup: { locations }, names }) =>
    locationRows(locations.length > 0 ? locations : defaultLocations()).map((row) => ({
      ...row,
      [NUMBER_COLUMN.header]: numberOf(names, 'location', String(row.Location)) || '',
    })),
  annotate(grid, { league: { names } }) {
    const typed = readTable(grid, LOCATION_COLUMNS, [])?.rows.map((it) => it.text('Location'));
    return [
      ...numberChanges(grid, LOCATIONS, names),
      ...renameChanges(grid, LOCATIONS, ['Home', 'Links'], names, typed ?? []),
    ];
  },
};
