// The tabs of a club's own rules and prices. None is made until it is asked for.

import { readTable, type Column, type Grid } from '../../input/table';
import { listed } from '../../input/text';
import { factionLookup, type League } from '../../league/journal/league';
import {
  GOALS,
  HOUSE_RULE_COLUMNS,
  houseRuleRows,
  OBJECTIVE_COLUMNS,
  objectiveRows,
  readHouseRules,
  readObjectives,
  subjectsOf,
  SWITCHABLE,
  type ObjectiveHeader,
  type Reading,
  type RuleHeader,
  type Subjects,
} from '../../league/setup/read-house';
import { OFFER_COLUMNS, offerRows, offersOf } from '../../league/setup/price-list';
import { OFFER_RULES } from '../../league/setup/setup';
import { STRUCTURE_NAMES } from '../../league/setup/vocabulary';
import { whyNever } from '../../league/text/check-map';
import { houseRuleText } from '../../league/text/house-text';
import { objectiveText } from '../../league/text/tacops-text';
import {
  AIMS,
  EFFECTS,
  KINDS,
  REACHES,
  type HouseObjective,
  type HouseRule,
} from '../../rules/house';
import { listedObjectives } from '../../rules/objectives';
import { changesFor, MOST_CHOICES, type Change, type Tab, type TabColumn } from '../tab';

const READS_AS = {
  header: 'Reads As',
  width: 380,
  drawn: true,
  optional: true,
  note: 'Filled in as you type. A change counts once Apply changes or the next step records it.',
} as const satisfies TabColumn;

type Looks = Omit<TabColumn, keyof Column>;

const dressed = <H extends string>(
  columns: readonly Column<H>[],
  looks: Record<H, Looks>,
): TabColumn[] => [...columns.map((it) => ({ ...it, ...looks[it.header] })), READS_AS];

const subjectsIn = (league: League): Subjects =>
  subjectsOf(league.setup.locations, factionLookup(league), league.names);

const choicesOf = (...lists: (readonly string[])[]): string[] =>
  [...new Set(lists.flat())].slice(0, MOST_CHOICES);

function readingChanges<T extends HouseRule | HouseObjective>(
  grid: Grid,
  { setup }: League,
  columns: readonly TabColumn[],
  readings: readonly Reading<T>[],
  sentence: (value: T) => string,
): Change[] {
  const table = readTable(grid, columns, []);
  const texts = new Map(table?.rows.map(({ number }) => [number, '']));
  readings.forEach(({ row, value, problems: [fault], unread = [] }, index) => {
    const first = readings.find((it) => it.value === value);
    const never = value && whyNever(setup, value);
    const whole = value && (never ? `⚠ ${never}` : `✓ ${sentence(value)}`);
    const told = value && (first === readings[index] ? whole : `Part of row ${first?.row}.`);
    const verdict = fault
      ? `✗ ${fault.cause}`
      : (told ?? 'Another row of this rule has a mistake.');
    const warning = ` ⚠ Only a rule's first row gives its ${listed(unread)}. To make this another rule, give it another Name.`;
    texts.set(row, unread.length > 0 ? verdict + warning : verdict);
  });
  return [...texts].flatMap(([row, text]) =>
    changesFor(columns, table?.columns ?? new Map(), row - 1, { [READS_AS.header]: text }),
  );
}

const RULE_COLUMNS = dressed<RuleHeader>(HOUSE_RULE_COLUMNS, {
  Name: {
    width: 140,
    text: true,
    note: 'Rows with one Name are one rule, and each adds an effect. An Action is ordered by its Name.',
  },
  Kind: {
    width: 90,
    choices: () => KINDS,
    note: "Perk: for holding a Location. Action: a new bonus action. Event: it just happens. Underdog: for the faction with least DP. Off: it switches off parts of the book. Only a rule's first row needs Kind, Subject, Cycles and Price.",
  },
  Subject: {
    width: 170,
    text: true,
    changing: true,
    choices: (league) => {
      const { places, factions } = subjectsIn(league);
      return choicesOf(AIMS, factions.all, places.all, SWITCHABLE);
    },
    note: 'Perk: Locations, keywords or Supply Cache, with commas between. Action: Own Location, Enemy Location or nothing. Event: a faction, nothing for all of them, or Locations to close. Off: actions, TacOps or starting bonuses of the book.',
  },
  Cycles: { width: 65, text: true, note: 'Like 4, 3-5 or 2, 6. Empty means every cycle.' },
  Price: { width: 55, note: 'For an Action, in RP. Empty means free.' },
  Effect: {
    width: 85,
    choices: () => EFFECTS,
    note: 'RP, DP and Attacks come each cycle. Tally, CP, Points and Text act in matches. Jump: attacks from the Location need no link. Raze: its FOB and Comms Tower fall. Closed: no attack starts or lands there.',
  },
  Amount: { width: 65, note: 'A whole number, which may be negative.' },
  Reach: {
    width: 100,
    choices: () => REACHES,
    note: "For Tally, CP, Points and Text. Here: matches at the rule's Location. Nearby: one link away too. Empty means Here if the rule has a Location, and otherwise Everywhere.",
  },
  Text: {
    width: 220,
    text: true,
    note: 'For the effect Text: the rule for the table, printed on the match. Otherwise a remark.',
  },
});

export const HOUSE_RULES: Tab = {
  key: 'houseRules',
  title: 'House Rules',
  columns: RULE_COLUMNS,
  dispensable: true,
  wanted: ({ setup }) => setup.houseRules.length > 0,
  // Changes.csv tells a rule's rows apart by their Line.
  seed: ({ setup }) =>
    setup.houseRules.flatMap((rule) =>
      houseRuleRows([rule]).map((it, index) => ({ ...it, Line: index + 1 })),
    ),
  annotate: (grid, { league }) =>
    readingChanges(
      grid,
      league,
      RULE_COLUMNS,
      readHouseRules(grid, subjectsIn(league), []),
      houseRuleText,
    ),
};

const GOAL_COLUMNS = dressed<ObjectiveHeader>(OBJECTIVE_COLUMNS, {
  Name: {
    width: 140,
    text: true,
    note: 'Each row is one more hidden TacOps. One that is removed after the start still scores for whoever has sealed it.',
  },
  Goal: {
    width: 90,
    choices: () => GOALS,
    note: 'Hold: Locations held. Capture: Locations taken in one cycle. Build: structures standing. Win: matches won in one cycle.',
  },
  Subject: {
    width: 170,
    text: true,
    changing: true,
    choices: (league) => choicesOf(Object.values(STRUCTURE_NAMES), subjectsIn(league).places.all),
    note: 'Hold and Capture: Locations, keywords or Supply Cache, or nothing for any. Build: FOB, Comms Tower or Stronghold.',
  },
  Needs: { width: 60, note: 'How many.' },
  DP: { width: 60, note: 'Scored once, when the map is settled with the goal met.' },
});

export const OBJECTIVES: Tab = {
  key: 'objectives',
  title: 'Objectives',
  columns: GOAL_COLUMNS,
  dispensable: true,
  wanted: ({ setup }) => setup.objectives.length > 0,
  seed: ({ setup }) => objectiveRows(listedObjectives(setup)),
  annotate: (grid, { league }) =>
    readingChanges(
      grid,
      league,
      GOAL_COLUMNS,
      readObjectives(grid, subjectsIn(league), []),
      (it) => `A faction may aim to ${objectiveText(it)}.`,
    ),
};

const [OFFER_NAME, OFFER_PRICE] = OFFER_COLUMNS;

export const REQUISITIONS: Tab = {
  key: 'priceList',
  title: 'Requisitions',
  dispensable: true,
  wanted: ({ setup }) => setup.priceList !== null,
  seed: ({ setup }) => offerRows(offersOf(setup)),
  columns: [
    {
      ...OFFER_NAME,
      width: 220,
      text: true,
      note: 'What Spiremasters can pick. Add, change or delete rows, then click Hive War → Apply changes.',
    },
    { ...OFFER_PRICE, width: 50, note: 'Its usual price. A Spiremaster can type another.' },
    {
      header: 'Rule',
      optional: true,
      width: 130,
      choices: () => OFFER_RULES,
      note: "Banned: the bank never pays for it. Removes a scar: only from the end of the cycle after the scar's. Allowed: the book's bans do not apply to it.",
    },
  ],
};
