// House rules and objectives as rows: on their tabs, in season files and in cases.

import { joinNames, readSpans, spansText } from '../../input/lists';
import type { Problem } from '../../input/problem';
import type { Row } from '../../input/row';
import { optional, rowsUpTo, tabGrid, type Column, type Grid } from '../../input/table';
import { fold, Names, quoted } from '../../input/text';
import { SUPPLY_CACHE, type Location } from '../../rules/board';
import { BONUS_ACTIONS } from '../../rules/bonus-actions';
import {
  AIMS,
  EFFECTS,
  IN_MATCHES,
  KINDS,
  REACHES,
  type Effect,
  type HouseBook,
  type HouseObjective,
  type HouseRule,
} from '../../rules/house';
import { BOOK_TACOPS } from '../../rules/objectives';
import { STARTING_BONUSES } from '../../rules/start';
import { LIMITS } from './limits';
import { knownAs, type Register } from './names';
import { ACTION_ALIASES, actionNames } from './vocabulary';

export const HOUSE_RULE_COLUMNS = [
  { header: 'Name', aliases: ['Rule'] },
  { header: 'Kind' },
  ...optional('Subject', 'Cycles', 'Price'),
  { header: 'Effect' },
  ...optional('Amount', 'Reach', 'Text'),
] as const;
export type RuleHeader = (typeof HOUSE_RULE_COLUMNS)[number]['header'];
export type RuleCells = Partial<Record<RuleHeader, string | number>>;

export const OBJECTIVE_COLUMNS = [
  { header: 'Name', aliases: ['Objective', 'TacOps'] },
  { header: 'Goal' },
  ...optional('Subject'),
  { header: 'Needs' },
  { header: 'DP' },
] as const;
export type ObjectiveHeader = (typeof OBJECTIVE_COLUMNS)[number]['header'];
export type ObjectiveCells = Partial<Record<ObjectiveHeader, string | number>>;

export const GOALS = ['Hold', 'Capture', 'Build', 'Win'] as const;
/** H12 */
export const SWITCHABLE: readonly string[] = [
  ...BONUS_ACTIONS,
  ...BOOK_TACOPS,
  ...STARTING_BONUSES,
];

const plural = <T extends string>(all: readonly T[]): [string, T][] =>
  all.map((it) => [`${it}s`, it]);
const STRUCTURES = ['FOB', 'Comms Tower', 'Stronghold'] as const;
const STRUCTURE_NAMES = new Names(STRUCTURES, [...plural(STRUCTURES), ['Tower', 'Comms Tower']]);
const AIM_NAMES = new Names(AIMS, [
  ...plural(AIMS),
  ['Own', 'Own Location'],
  ['Enemy', 'Enemy Location'],
]);
const KIND_NAMES = new Names(KINDS, [
  ['Bonus Action', 'Action'],
  ['Switch off', 'Off'],
]);
const EFFECT_NAMES = new Names(EFFECTS, [
  ['Attack', 'Attacks'],
  ['Tallies', 'Tally'],
]);
const REACH_NAMES = new Names(REACHES);
const GOAL_NAMES = new Names(GOALS);
const OFF_NAMES = new Names(
  SWITCHABLE,
  ACTION_ALIASES.filter(([, it]) => it !== 'Attack'),
);

/** What a Subject can name. */
export interface Subjects {
  /** Locations, keywords and Supply Cache. */
  readonly places: Names;
  readonly factions: Names;
}

/** With the league's names, a Location that has been renamed is still found. */
export function subjectsOf(
  locations: readonly Location[],
  factions: Names,
  names: Register = [],
): Subjects {
  const former = locations.flatMap(({ name }) =>
    (knownAs(names, 'location', name)?.former ?? []).map((it) => [it.name, name] as const),
  );
  const keywords = new Set(locations.flatMap(({ keyword }) => keyword ?? []));
  const all = [SUPPLY_CACHE, ...keywords, ...locations.map(({ name }) => name)];
  return { factions, places: new Names(all, [...plural([SUPPLY_CACHE]), ...former]) };
}

const COUNTED: readonly Effect['effect'][] = ['RP', 'DP', 'Attacks', 'Tally', 'CP', 'Points'];

const A_PLACE = 'a Location, a keyword on the map or Supply Cache';

function placesIn(row: Row<'Subject'>, { places }: Subjects): string[] | undefined {
  const found = row.manyOf('Subject', places, A_PLACE);
  return found && [...new Set(found)];
}

function unused<H extends string>(row: Row<H>, header: H, why: string): void {
  if (row.text(header) !== '') row.complain(header, `${why}, so leave ${header} empty.`);
}

type Heading = Omit<HouseRule, 'effects'>;

/** `onGround`: its effects are those that an Event on Locations can have. */
function readSubject(
  row: Row<RuleHeader>,
  kind: HouseRule['kind'],
  subjects: Subjects,
  onGround: boolean,
): Partial<Heading> {
  const typed = row.text('Subject');
  switch (kind) {
    case 'Perk':
      if (typed === '') row.complain('Subject', `A Perk needs a Subject: ${A_PLACE}.`);
      return { locations: placesIn(row, subjects) ?? [] };
    case 'Action':
      return {
        aim: /^(none|nothing|-)$/i.test(typed)
          ? null
          : (row.optional('Subject', AIM_NAMES, 'what an Action targets') ?? null),
      };
    case 'Event': {
      const [faction, locations] = [
        subjects.factions.find(typed),
        placesIn(row.reportingTo([]), subjects),
      ];
      if (faction && !(onGround && locations)) return { faction };
      if (locations) return { locations };
      if (/^(all|every(one|body))$/i.test(typed)) return {};
      return onGround
        ? { locations: placesIn(row, subjects) ?? [] }
        : { faction: row.oneOf('Subject', subjects.factions, 'a faction') ?? '' };
    }
    case 'Underdog':
      unused(row, 'Subject', 'An Underdog rule goes to whoever is last');
      return {};
    case 'Off':
      row.required('Subject');
      return {
        off:
          row.manyOf(
            'Subject',
            OFF_NAMES,
            "one of the book's bonus actions, TacOps or starting bonuses",
          ) ?? [],
      };
  }
}

function readCycles(row: Row<RuleHeader>): number[] {
  const typed = row.text('Cycles');
  if (typeof row.cell('Cycles') === 'object')
    return (
      row.complain('Cycles', "Sheets turned these cycles into a date. Retype them after a '.") ?? []
    );
  if (/^(all|every( cycle)?|any)?$/i.test(typed)) return [];
  return (
    readSpans(typed, LIMITS.cycles) ??
    row.complain('Cycles', `${quoted(typed)} is not cycles like 4, 3-5 or 2, 6.`) ??
    []
  );
}

const HEADING = ['Kind', 'Subject', 'Cycles', 'Price'] as const;

function readHeading(
  name: string,
  row: Row<RuleHeader>,
  rows: readonly Row<RuleHeader>[],
  subjects: Subjects,
): Heading | undefined {
  const kind = row.oneOf('Kind', KIND_NAMES, 'a kind of rule');
  if (!kind) return undefined;
  const price = row.wholeIfAny('Price', 0, LIMITS.amount) ?? 0;
  if (kind !== 'Action' && price > 0) unused(row, 'Price', 'Only an Action is bought');
  if (
    kind === 'Action' &&
    (actionNames().find(name) ?? ['requisition', 'tacops'].includes(fold(name)))
  )
    row.complain('Name', `${name} is an action of the book. Give yours another name.`);
  const effects = rows.map((it) => EFFECT_NAMES.find(it.text('Effect')));
  const onGround = effects.every((it) => it === 'Closed' || it === 'Text');
  const subject = readSubject(row, kind, subjects, onGround);
  const cycles = readCycles(row);
  if (
    cycles.length > 0 &&
    subject.off?.some((it) => !BONUS_ACTIONS.some((action) => action === it))
  )
    unused(row, 'Cycles', 'A TacOps or a starting bonus is chosen once');
  return { name, kind, locations: [], faction: '', aim: null, off: [], cycles, price, ...subject };
}

/** Why this rule cannot have this effect; null if it can. */
function misfit({ kind, aim, locations }: Heading, effect: Effect['effect']): string | null {
  if (effect === 'Jump' && kind !== 'Perk' && aim !== 'Own Location')
    return 'Jump needs a Location to attack from: a Perk, or an Action on an Own Location.';
  if (effect === 'Raze' && aim !== 'Enemy Location')
    return 'Raze needs an Action on an Enemy Location.';
  const onGround = kind === 'Event' && locations.length > 0;
  if (effect === 'Closed' && !onGround) return 'Closed needs an Event whose Subject is Locations.';
  return onGround && effect !== 'Closed' && effect !== 'Text'
    ? `An Event on Locations can only be Closed or Text. For ${effect}, make it a Perk.`
    : null;
}

const isLocated = ({ aim, locations }: Heading): boolean => aim !== null || locations.length > 0;

function readEffect(row: Row<RuleHeader>, rule: Heading): Effect[] {
  if (rule.kind === 'Off') {
    for (const header of ['Effect', 'Amount', 'Reach'] as const)
      unused(row, header, 'This rule only switches things off');
    return [];
  }
  const effect = row.oneOf('Effect', EFFECT_NAMES, 'an effect');
  const fault = effect && misfit(rule, effect);
  if (!effect || fault) return (fault && row.complain('Effect', fault)) || [];
  const counted = COUNTED.includes(effect);
  if (!counted) unused(row, 'Amount', `${effect} has no amount`);
  const usual = isLocated(rule) ? 'Here' : 'Everywhere';
  const reach = row.optional('Reach', REACH_NAMES, 'a reach') ?? usual;
  if (reach !== 'Everywhere' && !isLocated(rule))
    row.complain(
      'Reach',
      `${reach} needs a rule with a Location. Use Everywhere, or leave it empty.`,
    );
  else if (!IN_MATCHES.includes(effect) && reach !== usual && !(counted && reach === 'Everywhere'))
    unused(row, 'Reach', 'Only Tally, CP, Points and Text have a reach');
  if (effect === 'Text') row.required('Text');
  return [
    {
      effect,
      amount: counted ? (row.whole('Amount', -LIMITS.amount, LIMITS.amount) ?? 0) : 0,
      reach: IN_MATCHES.includes(effect) ? reach : usual,
      text: row.upTo('Text', LIMITS.reasonChars) ?? '',
    },
  ];
}

/** A row as it was read: the rule or objective that it belongs to, or what is wrong with it. */
export interface Reading<T> {
  /** Counted from 1. */
  readonly row: number;
  readonly value: T | undefined;
  readonly problems: readonly Problem[];
  /** The headers of its cells that say otherwise than the rule's first row, and so count for nothing. */
  readonly unread?: readonly string[];
}

/** The sound ones, each once. The faults of the others go to `problems`. */
export function soundOf<T>(readings: readonly Reading<T>[], problems: Problem[]): T[] {
  problems.push(...readings.flatMap((it) => it.problems));
  return [...new Set(readings.flatMap(({ value }) => (value === undefined ? [] : [value])))];
}

/** Rows with one Name are one rule. Only faults of the table as a whole go to `problems`. */
export function readHouseRules(
  grid: Grid,
  subjects: Subjects,
  problems: Problem[],
): Reading<HouseRule>[] {
  const groups = new Map<string, { row: Row<RuleHeader>; own: Problem[]; name?: string }[]>();
  for (const shared of rowsUpTo(grid, HOUSE_RULE_COLUMNS, LIMITS.houseRules, problems)) {
    const own: Problem[] = [];
    const row = shared.reportingTo(own);
    const name = row.name('Name');
    const key = name === undefined ? ` ${row.number}` : fold(name);
    groups.set(key, [...(groups.get(key) ?? []), { row, own, name }]);
  }
  return [...groups.values()].flatMap((group) => {
    const rows = group.map(({ row }) => row);
    // A sort may have put another of its rows first.
    const first = rows.find((it) => it.text('Kind') !== '') ?? rows[0];
    const name = group[0]?.name;
    const heading =
      first && name !== undefined ? readHeading(name, first, rows, subjects) : undefined;
    const isSound = (): boolean => group.every(({ own }) => own.length === 0);
    // An effect cannot be judged against a Subject that could not be read.
    const effects =
      heading && isSound() ? group.flatMap(({ row }) => readEffect(row, heading)) : [];
    const value = heading && isSound() ? { ...heading, effects } : undefined;
    return group.map(({ row, own }) => ({
      row: row.number,
      value,
      problems: own,
      unread: HEADING.filter(
        (it) => !['', fold(first?.text(it) ?? '')].includes(fold(row.text(it))),
      ),
    }));
  });
}

function readObjective(
  row: Row<ObjectiveHeader>,
  name: string,
  subjects: Subjects,
): HouseObjective | undefined {
  const goal = row.oneOf('Goal', GOAL_NAMES, 'a goal');
  const terms = {
    name,
    needs: row.whole('Needs', 1, LIMITS.amount) ?? 0,
    dp: row.whole('DP', 0, LIMITS.amount) ?? 0,
  };
  if (goal === 'Win') unused(row, 'Subject', 'Win counts every match');
  if (goal === 'Build') {
    const subject = row.oneOf('Subject', STRUCTURE_NAMES, 'something that is built');
    return subject && { ...terms, goal, subject };
  }
  if (goal === 'Win') return { ...terms, goal };
  return goal && { ...terms, goal, subject: placesIn(row, subjects) ?? [] };
}

export function readObjectives(
  grid: Grid,
  subjects: Subjects,
  problems: Problem[],
): Reading<HouseObjective>[] {
  const taken = new Map(BOOK_TACOPS.map((it) => [fold(it), 'a TacOps of the book']));
  return rowsUpTo(grid, OBJECTIVE_COLUMNS, LIMITS.objectives, problems).map((shared) => {
    const own: Problem[] = [];
    const row = shared.reportingTo(own);
    const name = row.name('Name') ?? '';
    const other = taken.get(fold(name));
    if (other) row.complain('Name', `${name} is ${other}. Give this one another name.`);
    else if (name) taken.set(fold(name), `in row ${row.number} already`);
    const value = readObjective(row, name, subjects);
    return { row: row.number, value: own.length === 0 ? value : undefined, problems: own };
  });
}

const listCell = (all: readonly string[]): string => joinNames(all, new Names(all), ', ');

/** The rows that read back as these rules. */
export function houseRuleRows(rules: readonly HouseRule[]): RuleCells[] {
  return rules.flatMap((rule): RuleCells[] => {
    const { name: Name, kind, locations, faction, aim, off, cycles, price, effects } = rule;
    const heading = {
      Name,
      Kind: kind,
      Subject: aim ?? (faction || listCell([...locations, ...off])),
      Cycles: spansText(cycles),
      Price: kind === 'Action' ? price : '',
    };
    const rows = effects.map(({ effect, amount, reach, text }, index) => ({
      ...(index === 0 ? heading : { Name }),
      Effect: effect,
      Amount: COUNTED.includes(effect) ? amount : '',
      Reach: IN_MATCHES.includes(effect) ? reach : '',
      Text: text,
    }));
    return rows.length > 0 ? rows : [heading];
  });
}

export function objectiveRows(objectives: readonly HouseObjective[]): ObjectiveCells[] {
  return objectives.map((it) => ({
    Name: it.name,
    Goal: it.goal,
    Subject: it.goal === 'Win' ? '' : it.goal === 'Build' ? it.subject : listCell(it.subject),
    Needs: it.needs,
    DP: it.dp,
  }));
}

/** Either table may be missing. */
export function readHouse(
  rules: Grid | null | undefined,
  objectives: Grid | null | undefined,
  subjects: Subjects,
  problems: Problem[],
): HouseBook {
  return {
    houseRules: rules ? soundOf(readHouseRules(rules, subjects, problems), problems) : [],
    objectives: objectives ? soundOf(readObjectives(objectives, subjects, problems), problems) : [],
  };
}

export const gridOf = <H extends string>(
  name: string,
  columns: readonly Column<H>[],
  rows: readonly Partial<Record<H, string | number>>[],
): Grid =>
  tabGrid(name, [
    columns.map(({ header }) => header),
    ...rows.map((row) => columns.map(({ header }) => row[header] ?? '')),
  ]);

/** As the two tabs would read with these rows. */
export function readHouseRows(
  rules: readonly RuleCells[],
  objectives: readonly ObjectiveCells[],
  subjects: Subjects,
  problems: Problem[],
): HouseBook {
  return readHouse(
    gridOf('House Rules', HOUSE_RULE_COLUMNS, rules),
    gridOf('Objectives', OBJECTIVE_COLUMNS, objectives),
    subjects,
    problems,
  );
}
