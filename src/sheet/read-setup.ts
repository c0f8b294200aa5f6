import type { Problem } from '../input/problem';
import { findHeader, readTable, rowAboveHeader, type Grid } from '../input/table';
import type { Started } from '../league/journal/entries';
import { withLaterRules } from '../league/journal/league';
import { underNames, type Records } from '../league/journal/fold';
import { factionLookup } from '../league/journal/league';
import { identify, type NameDoubt, type KnownNames } from '../league/setup/identity';
import { LIMITS } from '../league/setup/limits';
import { knownAs, namesOf, numberOf, respelt, type Register } from '../league/setup/names';
import {
  readHouse,
  readHouseRules,
  readObjectives,
  soundOf,
  subjectsOf,
} from '../league/setup/read-house';
import { soundLocations } from '../league/setup/read-map';
import { readPriceList } from '../league/setup/price-list';
import { readRulesText } from '../league/setup/rules-text';
import { many, type NameKind } from '../league/setup/schema';
import {
  COLOURS,
  defaultSetup,
  MEMBER,
  type Banner,
  type Member,
  type Player,
} from '../league/setup/setup';
import { mapProblems, type Draft } from '../league/steps/setup-changes';
import { switchedOff } from '../rules/house';
import { isBlank } from './layout';
import { lostColumn } from './lost-headers';
import { readNames } from './read-names';
import type { Tab } from './tab';
import { FACTIONS, homeless, readBanners, readFounding, type Founded } from './tabs/factions';
import { HOUSE_RULES, OBJECTIVES, REQUISITIONS } from './tabs/house-rules';
import { LOCATIONS } from './tabs/locations';
import { MISSIONS, readMissions } from './tabs/missions';
import { PLAYERS, readPlayers, type Roster } from './tabs/players';
import { RULES } from './tabs/rules';
import { readSchedule, SCHEDULE } from './tabs/schedule';
import { readSettings, SETTINGS } from './tabs/settings';
import type { BookReader } from './workbook';

const CLUB_TABS = [HOUSE_RULES, OBJECTIVES, RULES, REQUISITIONS];

const BOOK_HOMES = { Imperium: 'The Crown', Xenos: 'Deadlands', Chaos: 'Riverlands' };

/** Factions of which only the name and the home are known. */
function bare(homes: readonly (readonly [faction: string, home: string])[]): Founded {
  return {
    banners: homes.map(([faction], i) => ({
      faction,
      hiveName: '',
      spiremaster: '',
      colour: COLOURS[i] ?? COLOURS[0],
    })),
    foundings: homes.map(([name, home]) => ({
      name,
      home,
      bonus: null,
      bonusLocations: [],
      rolls: [],
    })),
    factions: homes.map(([name]) => homeless(name)),
  };
}

/** A Spiremaster who is a player may be typed under a former name. */
function ledBy(banners: readonly Banner[], names: Register): Banner[] {
  return banners.map((it) => ({
    ...it,
    spiremaster: knownAs(names, 'player', it.spiremaster)?.name ?? it.spiremaster,
  }));
}

/** A tab that is not there, or has nothing on it, leaves its part as it is given. */
function read<T>(book: BookReader, tab: Tab, unmade: T, reader: (grid: Grid) => T): T {
  const grid = book.grid(tab.key);
  const typed = grid && reader(grid);
  return typed && !isBlank(grid) ? typed : unmade;
}

function typedOn(book: BookReader, tab: Tab): Grid | undefined {
  const grid = book.grid(tab.key);
  return isBlank(grid) ? undefined : grid;
}

/** Whether one of these rows, known by its first column, has come to stand above the tab's headers. */
function hasStrayRow(
  book: BookReader,
  { key, columns }: Tab,
  known: () => readonly unknown[],
  problems: Problem[],
): boolean {
  const [grid, first] = [book.grid(key), columns[0]?.header ?? ''];
  const table = grid && findHeader(grid, columns).row > 0 && readTable(grid, columns, []);
  const strays = table
    ? rowAboveHeader(table, first, (it) => known().map(String).includes(it))
    : [];
  problems.push(...strays);
  return strays.length > 0;
}

/** In the order in which they came. One whose row cannot be read stays as they were, and one without a row has left. */
function readRoster(
  book: BookReader,
  roster: Roster,
  recorded: readonly Player[],
  problems: Problem[],
): Player[] {
  const grid = book.grid(PLAYERS.key);
  const rows = grid && readPlayers(grid, roster, problems);
  if (!rows) return [...recorded];
  const players = new Map(
    recorded.map((it) => [it.name, rows.has(it.name) ? it : { ...it, left: true }]),
  );
  for (const [name, player] of rows) if (player) players.set(name, player);
  if (players.size > LIMITS.players) {
    const left = [...players.values()].filter((it) => it.left).length;
    const counting = left > 0 ? `, counting ${left} who left this season` : '';
    problems.push({
      where: grid.name,
      cause: `At most ${LIMITS.players} players fit; there are ${players.size}${counting}.`,
    });
    return [...recorded];
  }
  const no = ({ name }: Player): number => numberOf(roster.names, 'player', name);
  return [...players.values()].sort((a, b) => no(a) - no(b));
}

/**
 * How the league would start, going by its tabs as they are now. What cannot be read is left out, and
 * no default stands in for it. `members` are the players whom an earlier reading knew.
 */
export function readStart(
  book: BookReader,
  knownNames: KnownNames,
  members: readonly Member[],
  problems: Problem[],
): { started: Started; questions: NameDoubt[] } {
  const { names, questions } = readNames(book, knownNames, members, null);
  const had = (kind: NameKind): string[] =>
    knownNames.names.flatMap((it) => (it.kind === kind ? it.name : []));
  for (const tab of [LOCATIONS, FACTIONS, PLAYERS])
    hasStrayRow(book, tab, () => (tab.lists ? had(tab.lists) : []), problems);
  for (const tab of [SCHEDULE, LOCATIONS, MISSIONS, FACTIONS, PLAYERS, ...CLUB_TABS])
    problems.push(...lostColumn(book, tab));
  const defaults = defaultSetup();
  const values = read(book, SETTINGS, defaults, (grid) => ({
    ...defaults,
    ...readSettings(grid, defaults, problems),
  }));
  const schedule = read(book, SCHEDULE, defaults.schedule, (grid) => readSchedule(grid, problems));
  const before = problems.length;
  const locations = read(
    book,
    LOCATIONS,
    had('location').length > 0 ? [] : defaults.locations,
    (grid) => soundLocations(grid, names, problems),
  );
  // Homes cannot be judged against a map that could not be read.
  const mapFailed = problems.length > before || locations.length === 0;
  const missions = read(book, MISSIONS, [], (grid) => readMissions(grid, problems));
  const remembered = bare(
    had('faction')
      .slice(-LIMITS.factions)
      .map((name) => [name, '']),
  );
  const unmade = had('faction').every((it) => it in BOOK_HOMES)
    ? bare(Object.entries(BOOK_HOMES))
    : remembered;
  const { banners, foundings, factions } = read(
    book,
    FACTIONS,
    unmade,
    (grid) =>
      readFounding(grid, { ...values, locations }, names, mapFailed ? [] : problems) ?? remembered,
  );
  const roster = {
    factions: namesOf(
      names,
      'faction',
      factions.map(({ name }) => name),
    ),
    names,
    known: respelt(many(MEMBER), members, knownNames.names, names),
    moment: 0,
  };
  const players = readRoster(book, roster, [], problems);
  const house = readHouse(
    typedOn(book, HOUSE_RULES),
    typedOn(book, OBJECTIVES),
    subjectsOf(locations, roster.factions, names),
    mapFailed ? [] : problems,
  );
  for (const { name, bonus } of foundings) {
    const off = bonus && switchedOff(house, bonus);
    if (off)
      problems.push({
        where: FACTIONS.title,
        cause: `${name} has chosen ${bonus}, which the house rule ${off.name} switches off.`,
      });
  }
  const [rules, prices] = [book.grid(RULES.key), book.grid(REQUISITIONS.key)];
  const rulesText = rules ? readRulesText(rules, problems) : null;
  const setup = {
    ...values,
    ...house,
    rulesText,
    priceList: prices ? readPriceList(prices, rulesText, problems) : null,
    schedule,
    locations,
    missions,
    banners: ledBy(banners, names),
    players,
  };
  // What stands in for a tab that is not made yet needs numbers too.
  const number = (all: Register, kind: NameKind, things: readonly { name: string }[]): Register =>
    identify(
      kind,
      things.map(({ name }) => ({ name, no: undefined, where: () => '' })),
      () => true,
      { ...knownNames, names: all, sure: [] },
    ).names;
  const all = number(number(names, 'location', locations), 'faction', factions);
  return { started: { kind: 'started', names: all, setup, foundings, factions }, questions };
}

/** The League Master's tabs after the start. A tab that is missing or wrong leaves its part as recorded. */
export function readDraft(
  book: BookReader,
  records: Records,
  knownNames: KnownNames,
  problems: Problem[],
): Draft {
  const { players, locations } = records.league.setup;
  const { names, questions } = readNames(book, knownNames, players, locations);
  const league = withLaterRules(underNames(records, names));
  const old = league.setup;
  const firsts = (tab: Tab): unknown[] =>
    tab.seed?.(league).map((row) => row[tab.columns[0]?.header ?? '']) ?? [];
  const damaged = (tab: Tab): boolean => {
    const lost = lostColumn(book, tab, league);
    problems.push(...lost);
    return lost.length > 0 || hasStrayRow(book, tab, () => firsts(tab), problems);
  };
  const sound = <T>(tab: Tab, recorded: T, reader: (grid: Grid) => T): T => {
    const [grid, before] = [book.grid(tab.key), problems.length];
    if (!grid || damaged(tab)) return recorded;
    const typed = reader(grid);
    return problems.length === before ? typed : recorded;
  };
  const setup = {
    ...sound(SETTINGS, old, (grid) => ({ ...old, ...readSettings(grid, old, problems) })),
    schedule: sound(SCHEDULE, old.schedule, (grid) => {
      const before = problems.length;
      const schedule = readSchedule(grid, problems);
      const cause = `Cycle ${league.cycles.length} has been revealed, so it needs its row.`;
      if (problems.length === before && schedule.length < league.cycles.length)
        problems.push({ where: grid.name, cause });
      return schedule;
    }),
    locations: sound(LOCATIONS, old.locations, (grid) => {
      const before = problems.length;
      const map = soundLocations(grid, names, problems);
      if (problems.length === before) problems.push(...mapProblems(league, map, grid));
      return map;
    }),
    missions: sound(MISSIONS, old.missions, (grid) => readMissions(grid, problems)),
    banners: sound(FACTIONS, old.banners, (grid) =>
      ledBy(readBanners(grid, league, problems), names),
    ),
    players: damaged(PLAYERS)
      ? old.players
      : readRoster(
          book,
          { factions: factionLookup(league), names, known: old.players, moment: knownNames.moment },
          old.players,
          problems,
        ),
  };
  const subjects = subjectsOf(setup.locations, factionLookup(league), names);
  const houseRules = sound(HOUSE_RULES, old.houseRules, (grid) =>
    soundOf(readHouseRules(grid, subjects, problems), problems),
  );
  const objectives = sound(OBJECTIVES, old.objectives, (grid) => {
    const typed = soundOf(readObjectives(grid, subjects, problems), problems);
    // Whether anyone has chosen one is secret, so its terms are kept either way.
    const gone = old.objectives.filter(({ name }) => !typed.some((it) => it.name === name));
    return [...typed, ...gone.map((it) => ({ ...it, withdrawn: true as const }))];
  });
  const rulesText = sound(RULES, old.rulesText, (grid) => readRulesText(grid, problems));
  const priceList = sound(REQUISITIONS, old.priceList, (grid) =>
    readPriceList(grid, rulesText, problems),
  );
  return { setup: { ...setup, houseRules, objectives, rulesText, priceList }, names, questions };
}
