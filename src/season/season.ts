import type { LocalDate } from '../input/dates';
import type { StoryCells } from '../league/games/tales';
import type { Crowned } from '../league/journal/entries';
import type { RulingKind } from '../league/steps/ruling';
import type { Location } from '../rules/board';
import type { HouseBook } from '../rules/house';
import type { Order } from '../rules/order';
import type { TacOps } from '../rules/position';
import type { Score } from '../rules/results';
import type { StartingChoice } from '../rules/start';
import type { SentFile, SetupFile } from './files';

/** Every row remembers where it was read, so that a problem found in play can point back at it. */
export interface Sourced {
  readonly where: string;
}

export const PHASES = ['Orders', 'Matches', 'Recon'] as const;

/** The time before a cycle's reveal, before its map is settled, or before it closes. */
export interface Moment extends Sourced {
  readonly cycle: number;
  readonly phase: (typeof PHASES)[number];
  /** Orders what happens within one phase. */
  readonly sequence?: number;
}

export interface SeasonRuling extends Moment {
  readonly what: RulingKind | 'Score' | 'Record';
  readonly subject: string;
  readonly value: string;
  readonly reason: string;
  /** For a corrected score. A side without players keeps those that it had. */
  readonly result: Pick<SeasonGame, 'attackerPlayers' | 'defenderPlayers' | 'score'>;
}

/** A cell typed on one of the League Master's tabs. Without a column, its row is removed. */
export interface SeasonChange extends Moment {
  readonly tab: SetupFile;
  readonly row: string;
  readonly column: string;
  readonly value: string;
}

/** What a plain folder cannot tell. */
export interface Extension {
  readonly files: readonly SentFile[];
  readonly rulings: readonly SeasonRuling[];
  readonly changes: readonly SeasonChange[];
  /** Where the season stands; null if it goes as far as its results allow. */
  readonly progress: Moment | null;
  readonly crowned: (Pick<Crowned, 'champion' | 'how'> & Sourced) | null;
}

/** What no export says of a faction, and its League Master may add. */
export interface Leadership extends Sourced {
  readonly name: string;
  /** An email address, or empty. */
  readonly spiremaster: string;
  readonly tacOps: TacOps | null;
}

export interface SeasonFaction extends StartingChoice, Leadership {
  /** The name that the faction gave its Hive City. */
  readonly hiveCity: string;
  /** The first cycle in which the TacOps can score. */
  readonly tacOpsCycle?: number;
}

export interface SeasonPlayer extends Sourced {
  readonly name: string;
  readonly faction: string;
  readonly army: string;
  readonly administratum: string;
}

export interface SeasonOrder extends Order, Sourced {
  readonly cycle: number;
  readonly faction: string;
  /** For At Dawn: its place in the phase, and the matches that were still to be played. */
  readonly sequence?: number;
  readonly fortifies?: readonly string[];
}

export interface SeasonGame extends Sourced {
  readonly cycle: number;
  /** `RECON` for a Recon game, whose `from` is empty. */
  readonly location: string;
  readonly from: string;
  readonly attacker: string;
  readonly defender: string;
  readonly attackerPlayers: readonly string[];
  readonly defenderPlayers: readonly string[];
  /** Null for a game that is arranged but not yet played. */
  readonly score: Score | null;
  readonly id?: string;
  readonly date?: LocalDate;
  readonly mission?: string;
  readonly deployment?: string;
}

export interface SeasonSpending extends Sourced {
  /** E10: the RP come in. */
  readonly earned?: true;
  readonly cycle: number;
  readonly faction: string;
  /** Empty if it was for nobody in particular. */
  readonly player: string;
  readonly rp: number;
  readonly reason: string;
  /** Without one it is paid as its cycle closes. */
  readonly phase?: Moment['phase'];
  readonly sequence?: number;
}

/** A season as its files tell it. Every name is known; whether the orders are legal shows in play. */
export interface Season {
  /** Null for the default map. */
  readonly locations: readonly Location[] | null;
  readonly house: HouseBook;
  readonly factions: readonly SeasonFaction[];
  readonly players: readonly SeasonPlayer[];
  readonly orders: readonly SeasonOrder[];
  readonly games: readonly SeasonGame[];
  /** With what players earned. */
  readonly spending: readonly SeasonSpending[];
  readonly stories?: readonly StoryCells[];
  readonly extension?: Extension;
}

/** The last cycle that has begun; 0 if none has. */
export function lastCycle({ orders, games }: Season): number {
  return [...orders, ...games].reduce((last, { cycle }) => Math.max(last, cycle), 0);
}
