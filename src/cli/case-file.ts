import type { Problem } from '../input/problem';
import type { Cell } from '../input/row';
import type { Column, Grid } from '../input/table';
import { fold, Names, tidy } from '../input/text';
import { defaultLocations } from '../league/setup/default-map';
import { LIMITS } from '../league/setup/limits';
import {
  HOUSE_RULE_COLUMNS,
  OBJECTIVE_COLUMNS,
  readHouse,
  subjectsOf,
} from '../league/setup/read-house';
import { LOCATION_COLUMNS, readLocations } from '../league/setup/read-map';
import { actionNames } from '../league/setup/vocabulary';
import { boardOf, type Board } from '../rules/board';
import { houseOf, underdogOf, type HouseBook } from '../rules/house';
import { tacOpsKnown } from '../rules/objectives';
import type { Order } from '../rules/order';
import type { Faction, Position, Structure, TacOps } from '../rules/position';
import type { MatchResult } from '../rules/results';
import { DEFAULT_SETTINGS, type Settings } from '../rules/settings';
import { readOrder, readScore } from '../season/read-cells';
import { isObject, type Json } from './json';

export interface CaseFaction extends Faction {
  readonly tacOps: TacOps | null;
}

export interface Case {
  readonly name: string;
  readonly position: Position & { readonly factions: readonly CaseFaction[] };
  readonly orders: readonly (Order & { readonly faction: string })[];
  readonly results: readonly (MatchResult & { readonly where: string })[];
}

const SETTING_NAMES = new Names(Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[]);
// prettier-ignore
const FACTION_FIELDS = [
  'hive', 'holds', 'fobs', 'towers', 'strongholds', 'rp', 'dp', 'tacops', 'intelLeader', 'players',
] as const;

/** A list of objects keyed by header, as a table; null if one of them is no such object. */
function gridOf(
  json: Json,
  noun: string,
  columns: readonly Column[],
  problems: Problem[],
): Grid | null {
  const before = problems.length;
  const headers = columns.map(({ header }) => header);
  const items = json.items(noun);
  const rows = items.map((item) => {
    const fields = item.fields(headers, headers.slice(0, 1));
    return headers.map((header): Cell => {
      const value = fields?.get(header).value;
      return Array.isArray(value) ? value.join(', ') : (fields?.cell(header) ?? '');
    });
  });
  const where = (row: number): string => items[row - 1]?.where ?? json.where;
  return problems.length > before ? null : { name: json.where, cells: [headers, ...rows], where };
}

function readBoard(json: Json, problems: Problem[]): Board | null {
  if (json.absent) return boardOf(defaultLocations());
  const grid = gridOf(json, 'location', LOCATION_COLUMNS, problems);
  const locations = grid && readLocations(grid, problems);
  return locations && boardOf(locations);
}

function readSettings(json: Json): Settings {
  const settings = { ...DEFAULT_SETTINGS };
  for (const [typed, value] of json.members('setting')) {
    const key =
      SETTING_NAMES.find(typed) ?? json.complain(SETTING_NAMES.unknown(typed, 'a setting'));
    if (key === undefined || value.absent) continue;
    const row = value.asRow('It');
    const read = typeof settings[key] === 'boolean' ? row.yes('It') : row.whole('It');
    Object.assign(settings, { [key]: read });
  }
  return settings;
}

function readFaction(
  name: string,
  json: Json,
  locations: Names,
  book: HouseBook,
): CaseFaction | undefined {
  const fields = json.fields(FACTION_FIELDS, ['hive', 'holds']);
  if (!fields) return undefined;
  const places = (key: 'holds' | Structure): string[] => {
    const items = fields.get(key).items(`"${key}" item`);
    const found = items.flatMap((it) => it.asRow('It').oneOf('It', locations, 'a Location') ?? []);
    const twice = found.find((location, index) => found.indexOf(location) !== index);
    if (twice) json.complain(`"${key}" lists ${twice} twice.`);
    return [...new Set(found)];
  };
  const holds = places('holds');
  const built = (key: Structure): string[] => {
    const sites = places(key);
    for (const site of sites) {
      if (!holds.includes(site)) json.complain(`"${key}" lists ${site}, and "holds" does not.`);
    }
    return sites;
  };
  const hive = fields.oneOf('hive', locations, 'a Location') ?? '';
  if (hive && !holds.includes(hive)) json.complain(`"holds" must list the Hive City, ${hive}.`);
  const players = fields.get('players').items('player');
  return {
    name,
    hive,
    holds,
    fobs: built('fobs'),
    towers: built('towers'),
    strongholds: built('strongholds'),
    rp: fields.wholeIfAny('rp') ?? 0,
    dp: fields.wholeIfAny('dp') ?? 0,
    tacOps: fields.optional('tacops', new Names(tacOpsKnown(book)), 'a TacOps') ?? null,
    intelLeader: fields.yes('intelLeader') ?? false,
    players: players.flatMap((player) => player.asRow('The name').name('The name') ?? []),
  };
}

function readFactions(json: Json, locations: Names, book: HouseBook): CaseFaction[] {
  const members = json.members('faction');
  if (isObject(json.value) && members.length === 0) json.complain('"factions" is empty.');
  const factions: CaseFaction[] = [];
  for (const [name, member] of members) {
    const faction = readFaction(tidy(name), member, locations, book);
    if (!faction) continue;
    for (const other of factions) {
      if (fold(other.name) === fold(name)) member.complain(`${other.name} is listed already.`);
      for (const location of faction.holds.filter((it) => other.holds.includes(it))) {
        member.complain(`${location} is held by ${other.name} too.`);
      }
    }
    factions.push(faction);
  }
  return factions;
}

function readCase(json: Json, board: Board, problems: Problem[]): Case | undefined {
  const fields = json.fields(
    ['name', 'cycle', 'settings', 'houseRules', 'objectives', 'factions', 'actions', 'results'],
    ['name', 'factions', 'actions'],
  );
  if (!fields) return undefined;
  const locations = new Names([...board.keys()]);
  const settings = readSettings(fields.get('settings'));
  const { value: typedFactions } = fields.get('factions');
  const sides = new Names(Object.keys(isObject(typedFactions) ? typedFactions : {}).map(tidy));
  const book = readHouse(
    gridOf(fields.get('houseRules'), 'house rule', HOUSE_RULE_COLUMNS, problems),
    gridOf(fields.get('objectives'), 'objective', OBJECTIVE_COLUMNS, problems),
    subjectsOf([...board.values()], sides),
    problems,
  );
  const factions = readFactions(fields.get('factions'), locations, book);
  if (!isObject(typedFactions)) return undefined;
  const cycle = fields.wholeIfAny('cycle', 1, LIMITS.cycles) ?? 1;
  const known = actionNames(book);

  const actions = fields.get('actions').records('action', ['faction', 'action', 'from', 'target']);
  const orders = actions.flatMap((row) => {
    const faction = row.oneOf('faction', sides, 'a faction of this case');
    const action = row.oneOf('action', known, 'an action');
    const players = new Names(factions.find(({ name }) => name === faction)?.players ?? []);
    const order = action && readOrder(row, action, ['from', 'target'], locations, players);
    return faction && order ? { ...order, faction } : [];
  });

  const scoreFields = ['attackerVp', 'defenderVp', 'outcome'] as const;
  const keys = ['location', 'from', 'attacker', 'defender', ...scoreFields] as const;
  const played = fields.get('results').records('result', keys);
  const results = played.flatMap((row) => {
    const location = row.oneOf('location', locations, 'a Location');
    const from = row.oneOf('from', locations, 'a Location');
    const attacker = row.oneOf('attacker', sides, 'a faction of this case');
    const defender = row.oneOf('defender', sides, 'a faction of this case');
    const score = readScore(row, scoreFields);
    if (!location || !from || !attacker || !defender || !score) return [];
    return { location, from, attacker, defender, ...score, where: row.where('location') };
  });
  const { value: name } = fields.get('name');
  return {
    name: typeof name === 'string' ? name : fields.text('name'),
    position: { board, settings, factions, house: houseOf(book, cycle, underdogOf(factions)) },
    orders,
    results,
  };
}

/** The cases that are sound; the others add to `problems`, which must be the list of `json`. */
export function readCases(json: Json, problems: Problem[]): Case[] {
  const file = json.fields(['cases', 'locations'], ['cases']);
  const board = file && readBoard(file.get('locations'), problems);
  if (!board) return [];
  const items = file.get('cases').items('case');
  return items.flatMap((item) => {
    const before = problems.length;
    const read = readCase(item, board, problems);
    return read && problems.length === before ? read : [];
  });
}
