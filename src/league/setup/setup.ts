import * as v from 'valibot';
import type { Location } from '../../rules/board';
import {
  AIMS,
  EFFECTS,
  KINDS,
  NO_HOUSE,
  REACHES,
  type HouseObjective,
  type HouseRule,
} from '../../rules/house';
import { MISSION_TYPES } from '../../rules/matches';
import { DEFAULT_SETTINGS, type Settings } from '../../rules/settings';
import { defaultLocations } from './default-map';
import { FACTION, many, PLACE, PLAYER, record, type Schema } from './schema';

const DATE = v.nullable(v.string());

/** G5: one row of the schedule. */
export const TERMS = record({
  starts: DATE,
  deadline: DATE,
  ends: DATE,
  commandLimit: v.number(),
  doubles: v.boolean(),
  agendas: v.number(),
});
export type Terms = v.InferOutput<typeof TERMS>;

export const KEYWORD = record({ name: v.string(), effect: v.string() });
export type Keyword = v.InferOutput<typeof KEYWORD>;

/** What a mission's page says. Each part is lines of text, and may be empty. */
const BRIEFING = record({
  story: v.string(),
  setUp: v.string(),
  drawing: v.string(),
  objectives: v.string(),
  scoring: v.string(),
  advantage: v.string(),
  credit: v.string(),
});
export type Briefing = v.InferOutput<typeof BRIEFING>;

const MISSION = record({
  name: v.string(),
  type: v.picklist(MISSION_TYPES),
  link: v.string(),
  deployments: many(v.string()),
  briefing: v.optional(BRIEFING),
});
export type Mission = v.InferOutput<typeof MISSION>;

const LOCATION: Schema<Location> = record({
  name: PLACE,
  home: v.nullable(PLACE),
  hiveCity: v.boolean(),
  supplyCache: v.boolean(),
  keyword: v.nullable(v.string()),
  terrain: v.optional(v.string()),
  x: v.number(),
  y: v.number(),
  // In the order of today's names, as the tab's reader gives them.
  links: v.pipe(
    many(PLACE),
    v.transform((links) => [...links].sort()),
  ),
});

const MEMBERSHIP = {
  name: PLAYER,
  faction: FACTION,
  left: v.boolean(),
  /** Oldest first, each with the moment of the move away from it. */
  formerFactions: many(record({ faction: FACTION, until: v.number() })),
};
export const MEMBER = record(MEMBERSHIP);
export type Member = v.InferOutput<typeof MEMBER>;

const PLAYER_ROW = record({
  ...MEMBERSHIP,
  army: v.string(),
  administratum: v.string(),
  /** Where their roster can be read. */
  roster: v.optional(v.string()),
  /** The cycles that they will miss. */
  away: v.union([many(v.number()), v.literal('always')]),
});
export type Player = v.InferOutput<typeof PLAYER_ROW>;

/** How a faction presents itself; none of it touches the rules. */
const BANNER = record({
  faction: FACTION,
  hiveName: v.string(),
  /** A name, never an address. If it is a player's, it follows them. */
  spiremaster: PLAYER,
  colour: v.string(),
});
export type Banner = v.InferOutput<typeof BANNER>;

export const EFFECT_FIELDS = {
  effect: v.picklist(EFFECTS),
  amount: v.number(),
  reach: v.picklist(REACHES),
  text: v.string(),
};

/** A keyword in a Subject is nobody's name, and so stays text. */
const HOUSE_RULE: Schema<HouseRule> = record({
  name: v.string(),
  kind: v.picklist(KINDS),
  locations: many(PLACE),
  faction: FACTION,
  aim: v.nullable(v.picklist(AIMS)),
  off: many(v.string()),
  cycles: many(v.number()),
  price: v.number(),
  effects: many(record(EFFECT_FIELDS)),
});

const PRIZE = {
  name: v.string(),
  needs: v.number(),
  dp: v.number(),
  withdrawn: v.optional(v.literal(true)),
};
const OBJECTIVE: Schema<HouseObjective> = v.variant('goal', [
  v.object({ ...PRIZE, goal: v.picklist(['Hold', 'Capture']), subject: many(PLACE) }),
  v.object({
    ...PRIZE,
    goal: v.literal('Build'),
    subject: v.picklist(['FOB', 'Comms Tower', 'Stronghold']),
  }),
  v.object({ ...PRIZE, goal: v.literal('Win') }),
]);

/** A row of the Rules tab. With an army, it is only for that army's players. */
const NOTE = record({ heading: v.string(), army: v.string(), text: v.string() });
export type Note = v.InferOutput<typeof NOTE>;

export const OFFER_RULES = ['Banned', 'Removes a scar', 'Allowed'] as const;

/** A row of the Requisitions tab. */
const OFFER = record({ name: v.string(), rp: v.number(), rule: v.picklist(['', ...OFFER_RULES]) });
export type Offer = v.InferOutput<typeof OFFER>;

/** The league's own choices, which the rules do not read. */
export const DEFAULT_OPTIONS = {
  name: 'Hive War',
  starterMissions: true,
  autoReveal: false,
  warRoom: true,
  picture: true,
  mapSeed: 1,
  /** F1 */
  finalBonusPercent: 10,
};
export type Options = Readonly<typeof DEFAULT_OPTIONS>;

/** A league that was stored before a setting existed takes its default. */
function valuesLike<T extends Readonly<Record<string, unknown>>>(defaults: T): Schema<T> {
  const entries = Object.entries(defaults).map(([key, value]) => [
    key,
    v.optional(
      v.custom((it) => typeof it === typeof value),
      value,
    ),
  ]);
  return v.object(Object.fromEntries(entries)) as Schema<T>;
}

export const SETUP_PARTS = {
  // A league that began without the starter missions goes on without.
  options: valuesLike<Options>({ ...DEFAULT_OPTIONS, starterMissions: false }),
  settings: valuesLike<Settings>(DEFAULT_SETTINGS),
  keywords: many(KEYWORD),
  schedule: many(TERMS),
  locations: many(LOCATION),
  missions: many(MISSION),
  banners: many(BANNER),
  players: many(PLAYER_ROW),
  houseRules: v.optional(many(HOUSE_RULE), []),
  objectives: v.optional(many(OBJECTIVE), []),
  /** Null for the book's. */
  rulesText: v.optional(v.nullable(many(NOTE)), null),
  /** Null for the core book's. */
  priceList: v.optional(v.nullable(many(OFFER)), null),
};

/** What the League Master types. */
export const SETUP = record(SETUP_PARTS);
export type Setup = v.InferOutput<typeof SETUP>;

/** Briefings are long, and wait with the history. Without it, a page is told only which missions have one. */
export type ListedMission = Omit<Mission, 'briefing'> & { readonly briefing?: object };
export type PresentSetup = Omit<Setup, 'missions'> & {
  readonly missions: readonly ListedMission[];
};

/** The parts that a step keeps when it is undone and taken again. */
export const RULE_PARTS = ['settings', 'houseRules', 'objectives', 'priceList'] as const;
export type Rules = Pick<PresentSetup, (typeof RULE_PARTS)[number]>;

export function rulesOf({ settings, houseRules, objectives, priceList }: Rules): Rules {
  return { settings, houseRules, objectives, priceList };
}

/** Far enough apart for colour-blind readers, and dark enough to carry white text. */
export const COLOURS = ['#1f63b5', '#1b7a5a', '#b8341f', '#7a3fa8', '#8a6500', '#a82c72'] as const;

export const DEFAULT_KEYWORDS: readonly Keyword[] = [
  { name: 'Freezing Winds', effect: 'Advance and Charge rolls are 1" shorter.' },
  {
    name: 'Eternal Swamp',
    effect: 'A model with over 10 wounds moves 2" less, unless it can Fly.',
  },
  { name: 'Blistering Sandstorm', effect: 'Command Re-roll costs 2 CP.' },
];

export const DEFAULT_SCHEDULE: readonly Terms[] = [625, 750, 1000, 1250, 1500, 2000, 2000].map(
  (commandLimit, index) => ({
    starts: null,
    deadline: null,
    ends: null,
    commandLimit,
    doubles: index < 2,
    agendas: index < 2 ? 2 : 3,
  }),
);

export function defaultSetup(): Setup {
  return {
    options: DEFAULT_OPTIONS,
    settings: DEFAULT_SETTINGS,
    keywords: DEFAULT_KEYWORDS,
    schedule: DEFAULT_SCHEDULE,
    locations: defaultLocations(),
    missions: [],
    banners: [],
    players: [],
    ...NO_HOUSE,
    rulesText: null,
    priceList: null,
  };
}

/** Now, or before a change of faction. */
export function hasPlayedFor(player: Member, faction: string): boolean {
  return player.faction === faction || player.formerFactions.some((it) => it.faction === faction);
}

/** It goes by when a move was made, so that a step which is undone and taken again comes out the same. */
export function factionAt({ faction, formerFactions }: Member, moment: number): string {
  return formerFactions.find(({ until }) => moment < until)?.faction ?? faction;
}

/** The player's past once they are in this faction from this moment on. */
export function pastOf(
  was: Member | undefined,
  faction: string,
  moment: number,
): Member['formerFactions'] {
  if (!was || was.faction === faction) return was?.formerFactions ?? [];
  const earlier = was.formerFactions.map((it) => ({ ...it, until: Math.min(it.until, moment) }));
  return [...earlier, { faction: was.faction, until: moment }];
}

export function isAway({ away }: Player, cycle: number): boolean {
  return away === 'always' || away.includes(cycle);
}
