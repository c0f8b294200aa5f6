import type { Row } from '../input/row';
import { namedRows, readTable } from '../input/table';
import { fold } from '../input/text';
import { identify, type NamedRow, type NameDoubt, type KnownNames } from '../league/setup/identity';
import { namesOf, type Register } from '../league/setup/names';
import { RECON } from '../league/setup/read-map';
import type { Member } from '../league/setup/setup';
import type { Location } from '../rules/board';
import { NUMBER_COLUMN } from './numbers';
import type { Tab } from './tab';
import { FACTIONS } from './tabs/factions';
import { LOCATIONS } from './tabs/locations';
import { PLAYERS } from './tabs/players';
import type { BookReader } from './workbook';

/** The names on a tab. Its own reader says what is wrong with any that are left out here. */
function rowsOn(book: BookReader, tab: Tab, numberHeader: string): (NamedRow & { row: Row })[] {
  const [grid, header] = [book.grid(tab.key), tab.columns[0]?.header ?? ''];
  const table = grid && readTable(grid, tab.columns, []);
  return (table ? namedRows(table, header) : [])
    .filter(([name]) => tab !== LOCATIONS || fold(name) !== fold(RECON))
    .map(([name, row]) => ({
      name,
      row,
      no: row.whole(numberHeader, 1),
      where: () => row.where(header),
    }));
}

/** Who and what each row of Locations, Factions and Players is. `mapped` is null before the start. */
export function readNames(
  book: BookReader,
  knownNames: KnownNames,
  members: readonly Member[],
  mapped: readonly Location[] | null,
): { names: Register; questions: NameDoubt[] } {
  const offMap = (name: string): boolean => !!mapped && !mapped.some((it) => it.name === name);
  const places = identify(
    'location',
    rowsOn(book, LOCATIONS, NUMBER_COLUMN.header),
    offMap,
    knownNames,
  );
  const factionRows = rowsOn(book, FACTIONS, NUMBER_COLUMN.header);
  const factions = identify('faction', factionRows, () => false, {
    ...knownNames,
    names: places.names,
  });
  const sides = namesOf(
    factions.names,
    'faction',
    factionRows.map(({ name }) => name),
  );
  const member = new Map(members.map((it) => [it.name, it]));
  const playerRows = rowsOn(book, PLAYERS, 'No.').map((it) => ({
    ...it,
    left: it.row.yes('Left'),
    unlike: (name: string) =>
      member.has(name) &&
      sides.find(it.row.text('Faction')) !== sides.find(member.get(name)?.faction ?? ''),
  }));
  const isGone = (name: string): boolean => member.get(name)?.left ?? false;
  const players = identify('player', playerRows, isGone, { ...knownNames, names: factions.names });
  return {
    names: players.names,
    questions: [places, factions, players].flatMap((it) => it.questions),
  };
}
