import * as v from 'valibot';
import type { LocalDate } from '../../input/dates';
import type { Problem } from '../../input/problem';
import type { TacOps } from '../../rules/objectives';
import type { Order } from '../../rules/order';
import type { Score } from '../../rules/results';
import { SCORE_FIELDS, type Officer, type Requisition } from '../journal/entries';
import type { League } from '../journal/league';
import type { SealedOrders, SealedTacOps } from '../journal/receipts';
import type { Answers } from '../setup/identity';
import type { Look } from '../setup/look';
import { record } from '../setup/schema';
import type { Story } from './tales';

/** One row of a faction's tab. */
export interface TypedRow {
  readonly row: number;
  readonly where: string;
  /** Null if it is missing or unreadable. */
  readonly cycle: number | null;
  readonly kind: 'order' | 'At Dawn' | 'Requisition' | 'Earned' | 'TacOps';
  readonly order: Order | null;
  readonly requisition: Requisition | null;
  readonly earning?: Requisition;
  readonly tacOps?: TacOps;
  /** Why it could not be read. */
  readonly problems: readonly Problem[];
}

/** What has been typed for one game on Results. */
export interface Booking {
  /** Empty only where nothing says which game it is, as on a row that names nobody. */
  readonly id: string;
  readonly attackerPlayers: readonly string[];
  readonly defenderPlayers: readonly string[];
  readonly date: LocalDate | null;
  readonly score: Score | null;
  readonly mission: string;
  readonly deployment: string;
}

/** Cells to type on Results. `row` counts from 1, and is null for a new one. */
export interface BookingEdit {
  readonly row: number | null;
  readonly booking: Partial<Booking>;
}

export interface ResultRow extends Booking {
  /** The match that the row was drawn for, as `matchKey` gives it. */
  readonly key: string;
  /** Whether anything at all is typed as its score. */
  readonly scored: boolean;
  /** A Recon game whose id is not yet in its cell. */
  readonly unnamed?: boolean;
  /** Its id is beside another match's details, as after sorting one column. Nothing on it is believed. */
  readonly misplaced?: boolean;
  /** What is typed as its two VP and its Outcome, whether or not that can be read. */
  readonly scoreTexts?: readonly string[];
  readonly row: number;
  readonly cells: Readonly<Record<'attacker' | 'defender' | 'score', string>>;
  readonly problems: readonly Problem[];
}

/** By game: what its row has held. It is only compared with, so losing it costs a warning at most. */
export const ROWS_SEEN = v.record(
  v.string(),
  record({
    /** E8: when the score that it has now was first seen. */
    since: v.nullable(v.string()),
    /** Its first score, even if that has been cleared, and its players as last seen. */
    held: v.optional(
      record({ attacker: v.string(), defender: v.string(), score: record(SCORE_FIELDS) }),
    ),
  }),
);
export type RowsSeen = v.InferOutput<typeof ROWS_SEEN>;

/** `unready`: the first reveal could not be taken yet. `waiting`: typed changes bind nobody yet. */
export type DraftState = 'unready' | 'waiting' | 'applied';

/** How a player chooses to be reached, such as their name on Discord. */
export interface Handle {
  readonly player: string;
  readonly handle: string;
}

export interface LiveDesk {
  readonly now: LocalDate;
  /** The spreadsheet's time zone, in which all of the league's times are given. */
  readonly zone: string;
  /** The League Master's, to the questions of the step that is being planned. */
  readonly answers: Answers;
  /** The league without anything that is only typed; null before the start. */
  readonly recorded: League | null;
  /** Null until the league has its tabs of stories. */
  readonly voice: { readonly dispatch: Story | null } | null;
  /** Who has ticked their roster for this cycle; null if nobody ever has. */
  rostersUpdated(): readonly string[] | null;
  /** Only for the holders of links. */
  handles(): readonly Handle[];
  readonly look?: Look;
  /** What the League Master has to see to: what Google refused, a stopped timer, the rest of a hand-over. */
  readonly chores: readonly string[];
  rowsSeen(cycle: number): RowsSeen;
  /** Who is taking the step. */
  officer(): Officer;
}

/** All that people have handed in and a step may need. Each part is fetched only when asked for. */
export interface Desk {
  readonly draft: DraftState;
  typed(faction: string): readonly TypedRow[];
  /** As typed. `gamesInPlay` adds what has been said. */
  results(): readonly ResultRow[];
  sealedOrders(faction: string): SealedOrders | null;
  /** Whatever is sealed. `countingTacOps` says whether it counts. */
  tacOps(faction: string): SealedTacOps | null;
  /** What only a league in its own sheet has. A season that is played on paper lacks it. */
  readonly live?: LiveDesk;
  /** A number from 0 up to 1 that nobody can foresee, but that is always the same for one label. */
  chance(label: string): number;
}

/** The desk of a league in its own sheet. */
export interface SheetDesk extends Desk {
  readonly live: LiveDesk;
}
