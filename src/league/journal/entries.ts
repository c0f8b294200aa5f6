// What the Journal records: outcomes, so that no later change of rules or code rewrites them. Each
// schema gives an entry its type, checks it when it is read, and marks which of its fields are names.

import * as v from 'valibot';
import { OVERRIDES, type Edge } from '../../rules/advantage';
import { BONUS_ACTIONS } from '../../rules/bonus-actions';
import type { Verdict } from '../../rules/control';
import type { Income } from '../../rules/income';
import { MISSION_TYPES } from '../../rules/matches';
import { STRUCTURES, type Faction } from '../../rules/position';
import { OUTCOMES } from '../../rules/results';
import type { Scoring } from '../../rules/scoring';
import { STARTING_BONUSES } from '../../rules/start';
import { KNOWN } from '../setup/names';
import { FACTION, many, PLACE, PLAYER, record, type Schema } from '../setup/schema';
import { EFFECT_FIELDS, KEYWORD, SETUP, SETUP_PARTS, TERMS } from '../setup/setup';
import { orderWith, PROOF } from './receipts';
import { SIDES } from './sides';

const [TEXT, NUMBER, FLAG] = [v.string(), v.number(), v.boolean()];
const [PLACES, PLAYERS] = [many(PLACE), many(PLAYER)];

const STANDING: Schema<Standing> = record({
  name: FACTION,
  hive: PLACE,
  holds: PLACES,
  fobs: PLACES,
  towers: PLACES,
  strongholds: PLACES,
  rp: NUMBER,
  dp: NUMBER,
  intelLeader: FLAG,
});
/** A faction's place on the map, its bank and its score. */
export type Standing = Omit<Faction, 'players'>;

export const FOUNDING = record({
  name: FACTION,
  home: PLACE,
  bonus: v.nullable(v.picklist(STARTING_BONUSES)),
  bonusLocations: PLACES,
  /** M4 */
  rolls: many(NUMBER),
});
export type Founding = v.InferOutput<typeof FOUNDING>;

/** How a faction's orders arrived. Sealed ones bring what is needed to check their receipt. */
const SUBMISSION = record({
  faction: FACTION,
  door: v.picklist(['typed', 'sealed', 'none']),
  proof: v.nullable(PROOF),
  /** Each illegal order that was dropped, with the cause. */
  dropped: many(TEXT),
});
export type Submission = v.InferOutput<typeof SUBMISSION>;

const REVEALED_ORDER = orderWith({
  faction: FACTION,
  price: NUMBER,
  /** B6: what it adds to Supply Limits. */
  points: NUMBER,
  razes: v.optional(v.literal(true)),
});
export type RevealedOrder = v.InferOutput<typeof REVEALED_ORDER>;

const DRAWN = {
  id: TEXT,
  /** Empty if the Missions tab lists none of its type. */
  mission: TEXT,
  deployment: TEXT,
};
export type Drawn = Readonly<Record<keyof typeof DRAWN, string>>;

const EDGE: Schema<Edge> = record({
  tally: NUMBER,
  tallies: many(
    v.variant('cause', [
      v.object({ cause: v.literal('FOB'), at: PLACE }),
      v.object({ cause: v.literal('more attacks'), attacks: NUMBER, against: NUMBER }),
      v.object({ cause: v.literal('isolated defender') }),
    ]),
  ),
  override: v.nullable(v.picklist(OVERRIDES)),
  cp: NUMBER,
  boons: v.optional(many(record({ ...EFFECT_FIELDS, rule: TEXT, at: PLACE }))),
});

const FIXTURE = record({
  ...DRAWN,
  location: PLACE,
  from: PLACE,
  attacker: FACTION,
  defender: FACTION,
  missionType: v.picklist(MISSION_TYPES),
  advantage: v.nullable(FACTION),
  attackerEdge: EDGE,
  defenderEdge: EDGE,
  keyword: v.nullable(KEYWORD),
  fortified: FLAG,
  /** The reason for a ruling on its Advantage. */
  ruling: v.nullable(TEXT),
});
export type Fixture = v.InferOutput<typeof FIXTURE>;

/** A suggested Recon game. */
const PAIRING = record({ ...DRAWN, players: v.pipe(v.tuple([PLAYER, PLAYER]), v.readonly()) });
export type Pairing = v.InferOutput<typeof PAIRING>;

export const SCORE_FIELDS = {
  attackerVp: NUMBER,
  defenderVp: NUMBER,
  outcome: v.picklist([...OUTCOMES, '']),
};

const PLAYED_GAME = record({
  ...DRAWN,
  attacker: FACTION,
  defender: FACTION,
  attackerPlayers: PLAYERS,
  defenderPlayers: PLAYERS,
  date: v.nullable(TEXT),
  /** No date was given, so `date` is when its score was first seen, and only puts games in order (E8). */
  undated: v.optional(v.literal(true)),
  ...SCORE_FIELDS,
});
export type PlayedGame = v.InferOutput<typeof PLAYED_GAME>;

const MATCH_RECORD = record({ wins: NUMBER, forfeits: NUMBER, vp: NUMBER });

const VERDICT: Schema<Verdict> = record({
  location: PLACE,
  holder: v.nullable(FACTION),
  taker: v.nullable(FACTION),
  movedTo: v.optional(v.nullable(FACTION)),
  waits: v.optional(v.literal(true)),
  claims: many(
    record({
      faction: FACTION,
      record: MATCH_RECORD,
      against: v.nullable(MATCH_RECORD),
      vpThere: NUMBER,
      succeeds: FLAG,
    }),
  ),
});

const SCORING: Schema<Scoring> = record({
  faction: FACTION,
  locations: NUMBER,
  locationDp: NUMBER,
  house: v.optional(many(record({ rule: TEXT, dp: NUMBER }))),
  tacOps: v.nullable(TEXT),
  tacOpsDp: NUMBER,
});

const EARNED = { faction: FACTION, rp: NUMBER };
const INCOME: Schema<Income> = v.variant('cause', [
  v.object({ ...EARNED, cause: v.picklist(['Supply Cache', ...BONUS_ACTIONS]), location: PLACE }),
  v.object({ ...EARNED, cause: v.literal('games'), player: PLAYER, games: NUMBER }),
  v.object({ ...EARNED, cause: v.literal('house rule'), rule: TEXT, location: PLACE }),
]);

const INTEL = many(record({ faction: FACTION, intel: NUMBER }));

/** E6 */
const REQUISITION = record({
  faction: FACTION,
  /** Empty if it is for nobody in particular. */
  player: PLAYER,
  rp: NUMBER,
  reason: TEXT,
  /** The cycle on its row of the faction's tab; null if it was paid from a page. */
  typedIn: v.nullable(NUMBER),
});
export type Requisition = v.InferOutput<typeof REQUISITION>;

const RULING = v.variant('what', [
  v.object({ what: v.literal('Holder'), location: PLACE, faction: v.nullable(FACTION) }),
  v.object({
    what: v.literal('Structure'),
    location: PLACE,
    structure: v.picklist(STRUCTURES),
    stands: FLAG,
  }),
  v.object({ what: v.picklist(['DP', 'RP', 'Intel']), faction: FACTION, change: NUMBER }),
  // The match with its new Advantage, and the mission that follows from it.
  v.object({ what: v.literal('Advantage'), match: FIXTURE }),
  // It corrects the record alone. What the score would have changed comes as further rulings.
  v.object({ what: v.literal('Score'), game: PLAYED_GAME }),
  // So does this: how a cycle would have ended with the right scores. A TacOps is scored if it is here.
  v.object({
    what: v.literal('Record'),
    cycle: NUMBER,
    verdicts: many(VERDICT),
    scores: many(SCORING),
    proofs: many(PROOF),
    owing: PLAYERS,
    intel: INTEL,
    income: many(INCOME),
    end: v.nullable(many(STANDING)),
  }),
]);
export type Ruling = Readonly<v.InferOutput<typeof RULING>>;

const OFFICERS = ['The League Master', 'A deputy'] as const;
export type Officer = (typeof OFFICERS)[number];

export const DICE = ['D3', 'D6', '2D6', 'D66'] as const;
export type Dice = (typeof DICE)[number];

/** A page makes up `key`, so that a roll that is sent twice is made once. */
const ROLL = { key: TEXT, dice: v.picklist(DICE), unit: TEXT };

/** What people say of a game before it is recorded. `games/game.ts` folds these into its state. */
const WORD = v.variant('what', [
  v.object({ what: v.literal('report'), side: v.picklist(SIDES), score: record(SCORE_FIELDS) }),
  // It names who was seated, so that an agreed score cannot be moved to other players.
  v.object({ what: v.literal('confirm'), attackerPlayers: PLAYERS, defenderPlayers: PLAYERS }),
  v.object({ what: v.literal('dispute'), reason: TEXT }),
  v.object({ what: v.literal('withdraw') }),
  v.object({ what: v.literal('reject'), by: v.picklist(OFFICERS), reason: TEXT }),
  v.object({ what: v.literal('challenge'), opponent: PLAYER }),
  v.object({ what: v.picklist(['accept', 'decline']) }),
  v.object({ what: v.literal('offer'), side: v.picklist(SIDES), times: many(TEXT) }),
  v.object({ what: v.literal('book'), time: TEXT }),
  v.object({ what: v.literal('callOff') }),
  v.object({ what: v.literal('roll'), ...ROLL, faces: many(NUMBER) }),
  v.object({ what: v.literal('askReroll'), ...ROLL, reason: TEXT }),
  // Without faces it is refused.
  v.object({
    what: v.literal('reroll'),
    ...ROLL,
    by: v.picklist(OFFICERS),
    faces: v.nullable(many(NUMBER)),
  }),
]);
export type Word = Readonly<v.InferOutput<typeof WORD>>;

/** Dates for one row of Schedule. Those that are left out stay as they are. */
const NEW_DATES = record({
  cycle: NUMBER,
  starts: v.optional(TEXT),
  deadline: v.optional(TEXT),
  ends: v.optional(TEXT),
});
export type NewDates = v.InferOutput<typeof NEW_DATES>;

/** `inboxId` is set on an entry that came through the Inbox, so that it is recorded once. */
const ANY = { inboxId: v.optional(TEXT) };
const DATED = { ...ANY, cycle: NUMBER };

export const ENTRY = v.variant('kind', [
  v.object({
    kind: v.literal('started'),
    ...ANY,
    names: many(KNOWN),
    setup: SETUP,
    foundings: many(FOUNDING),
    factions: many(STANDING),
  }),
  v.object({
    kind: v.literal('setup'),
    ...ANY,
    /** Only those that are new or renamed. */
    names: many(KNOWN),
    /** Each part that changed, whole; but of the players, only those who changed. */
    changes: v.partial(v.object(SETUP_PARTS)),
    notes: many(TEXT),
    /** For a change of rules: from when it acts. */
    actsFrom: v.optional(TEXT),
    /** A change to the map is shown as a ruling. */
    mapNotes: many(TEXT),
  }),
  v.object({
    kind: v.literal('revealed'),
    ...DATED,
    terms: TERMS,
    submissions: many(SUBMISSION),
    orders: many(REVEALED_ORDER),
    matches: many(FIXTURE),
    /** M6: the receipt of each hidden TacOps that counts. Left out where the seals were kept elsewhere. */
    pledges: v.optional(many(record({ faction: FACTION, receipt: TEXT }))),
    /** Who had left before it was first taken. Left out, it is all who have left. */
    gone: v.optional(many(PLAYER)),
  }),
  v.object({ kind: v.literal('atDawn'), ...DATED, order: REVEALED_ORDER, matches: many(TEXT) }),
  v.object({
    kind: v.literal('settled'),
    ...DATED,
    games: many(PLAYED_GAME),
    verdicts: many(VERDICT),
    scores: many(SCORING),
    /** One for each TacOps that this cycle completed. */
    proofs: many(PROOF),
    owing: PLAYERS,
    pairings: many(PAIRING),
  }),
  v.object({
    kind: v.literal('closed'),
    ...DATED,
    games: many(PLAYED_GAME),
    intel: INTEL,
    intelLeader: v.nullable(FACTION),
    income: many(INCOME),
    requisitions: many(REQUISITION),
    /** E10: RP that players reported. It is apart from `income`, which a correction works out again. */
    earned: v.optional(many(REQUISITION)),
    /** Set if the click that settled the map closed the cycle too. */
    atOnce: v.optional(FLAG),
  }),
  // A Requisition paid from a page, in any phase.
  v.object({ kind: v.literal('spent'), ...DATED, moment: NUMBER, requisition: REQUISITION }),
  v.object({ kind: v.literal('ruling'), ...DATED, rulings: many(RULING), reason: TEXT }),
  // M6: the League Master's word on a TacOps that was sealed late. It counts `from` that cycle, or never.
  v.object({
    kind: v.literal('pledged'),
    ...DATED,
    faction: FACTION,
    receipt: TEXT,
    from: v.nullable(NUMBER),
  }),
  // A faction may change its orders, though an undone reveal has shown everyone's.
  v.object({ kind: v.literal('reopened'), ...DATED, faction: FACTION }),
  // The League Master's own word on a game that is not yet recorded: its score, or else its mission.
  v.object({
    kind: v.literal('decided'),
    ...DATED,
    ...DRAWN,
    by: v.picklist(OFFICERS),
    result: v.nullable(record({ attacker: FACTION, defender: FACTION, ...SCORE_FIELDS })),
    reason: TEXT,
  }),
  v.object({
    kind: v.literal('said'),
    ...DATED,
    id: TEXT,
    at: TEXT,
    /** Who spoke: a player, or else the Spiremaster of the faction, or else someone in the sheet. */
    player: PLAYER,
    faction: FACTION,
    word: WORD,
  }),
  // It follows the decisions that a catch-up made, so that Undo takes them back together.
  v.object({
    kind: v.literal('caughtUp'),
    ...DATED,
    decisions: NUMBER,
    days: NUMBER,
    datesBefore: many(NEW_DATES),
  }),
  // It comes first, and makes all that follows a rehearsal.
  v.object({ kind: v.literal('rehearsal'), ...DATED }),
  // F1: the winner of the final.
  v.object({ kind: v.literal('crowned'), ...DATED, champion: FACTION, how: TEXT }),
  v.object({
    kind: v.literal('undo'),
    ...DATED,
    /** The numbers of the entries that no longer count: a step, and what rested on it. */
    rows: many(NUMBER),
    notes: many(TEXT),
  }),
]);

export type Entry = Readonly<v.InferOutput<typeof ENTRY>>;
export type EntryKind = Entry['kind'];
export type EntryOf<K extends EntryKind> = Extract<Entry, { kind: K }>;

export type Started = EntryOf<'started'>;
export type SetupChanged = EntryOf<'setup'>;
export type Revealed = EntryOf<'revealed'>;
export type AtDawn = EntryOf<'atDawn'>;
export type Settled = EntryOf<'settled'>;
export type Closed = EntryOf<'closed'>;
export type Ruled = EntryOf<'ruling'>;
export type Decided = EntryOf<'decided'>;
export type Said = EntryOf<'said'>;
export type Saying = Said | Decided;
export type Crowned = EntryOf<'crowned'>;
