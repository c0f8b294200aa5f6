import type { User } from '../../host';
import { joinNames } from '../../input/lists';
import { type Column } from '../../input/table';
import { Names } from '../../input/text';
import {
  HOUSE_RULE_COLUMNS,
  houseRuleRows,
  OBJECTIVE_COLUMNS,
  objectiveRows,
} from '../../league/setup/read-house';
import { locationRows } from '../../league/setup/read-map';
import { OPTION_LABELS } from '../../league/setup/setting-labels';
import { type HouseBook } from '../../rules/house';
import { lastCycle, type Season, type SeasonFaction } from '../../season/season';
import { type TypedLine, type Typist } from './desk';

const FACTIONS_FILE = 'Factions.csv';

/** Who types a faction's orders: its Spiremaster, or else the League Master. */
export function spiremasterOf(desk: Typist, { spiremaster }: SeasonFaction): User {
  return spiremaster ? desk.host.as(spiremaster) : desk.leagueMaster;
}

function typeLeague(desk: Typist, { locations, factions, players }: Season): void {
  const map = locationRows(locations ?? []);
  desk.replace('Locations', map, (cells) => ({ where: 'Locations.csv', cells }));
  const places = new Names((locations ?? []).map(({ name }) => name));
  desk.replace('Factions', factions, (it) => ({
    where: it.where,
    cells: {
      Faction: it.name,
      'Hive City': it.hiveCity,
      Colour: '',
      Home: it.home,
      'Starting Bonus': it.bonus ?? '',
      'Bonus Locations': joinNames(it.bonusLocations, places, ', '),
    },
  }));
  desk.replace('Players', players, ({ where, name, faction, army, administratum }) => ({
    where,
    cells: { Name: name, Faction: faction, Army: army, Administratum: administratum },
  }));
}

function typeHouseRules(desk: Typist, { house }: Season): void {
  function type(
    part: keyof HouseBook,
    tab: string,
    columns: readonly Column[],
    rows: readonly TypedLine['cells'][],
  ): void {
    if (rows.length === 0) return;
    const where = `${tab.replace(' ', '')}.csv`;
    desk.ask('addHouseRules', { [part]: [] }, where);
    const blank = Object.fromEntries(columns.map(({ header }) => [header, '']));
    desk.replace(tab, rows, (cells) => ({ where, cells: { ...blank, ...cells } }));
  }
  type('houseRules', 'House Rules', HOUSE_RULE_COLUMNS, houseRuleRows(house.houseRules));
  type('objectives', 'Objectives', OBJECTIVE_COLUMNS, objectiveRows(house.objectives));
}

/** A season longer than the book's goes on as the book's last cycle does. */
function extendSchedule(desk: Typist, cycles: number): void {
  const repeated = ['Command Limit', 'Doubles', 'Agendas'];
  const rows = desk.rows('Schedule', ['Cycle', ...repeated]);
  const like = Object.fromEntries(repeated.map((it) => [it, rows.at(-1)?.text(it) ?? '']));
  desk.append(
    'Schedule',
    Array.from({ length: Math.max(0, cycles - rows.length) }, (_, index) => ({
      where: 'Actions.csv',
      cells: { Cycle: rows.length + index + 1, ...like },
    })),
  );
}

function turnOff(desk: Typist, setting: string): void {
  const rows = desk.rows('Settings', ['Setting']).filter((row) => row.text('Setting') === setting);
  desk.fill(
    'Settings',
    rows.map(({ number }) => ({ row: number, where: 'Settings', cells: { Value: 'No' } })),
  );
}

/** From a blank spreadsheet to a league that waits for its first orders. */
export function setUp(desk: Typist, season: Season, unseen: boolean): void {
  desk.setUp(FACTIONS_FILE);
  if (unseen) turnOff(desk, OPTION_LABELS.picture.label);
  typeLeague(desk, season);
  typeHouseRules(desk, season);
  extendSchedule(desk, lastCycle(season));
  desk.setUp(FACTIONS_FILE);
  nameSpiremasters(desk, season.factions);
  for (const faction of season.factions) {
    const { name, tacOps, where } = faction;
    if (tacOps)
      desk.ask('sealTacOps', { faction: name, tacOps }, where, spiremasterOf(desk, faction));
  }
}

export function nameSpiremasters(
  desk: Typist,
  factions: readonly Pick<SeasonFaction, 'name' | 'spiremaster'>[],
): void {
  const spiremasters = factions.flatMap(({ name, spiremaster }) =>
    spiremaster ? { faction: name, address: spiremaster } : [],
  );
  if (spiremasters.length > 0)
    desk.ask('nameSpiremasters', { spiremasters, way: 'sheet' }, FACTIONS_FILE);
}
