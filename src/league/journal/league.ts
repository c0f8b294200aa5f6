import { same } from '../../input/data';
import type { Names } from '../../input/text';
import { boardOf, type Location } from '../../rules/board';
import type { Verdict } from '../../rules/control';
import { houseOf, underdogOf, type Effect, type House, type HouseRule } from '../../rules/house';
import type { Income } from '../../rules/income';
import type { Position, TacOps } from '../../rules/position';
import type { Intel } from '../../rules/recon';
import { isPostponed } from '../../rules/results';
import type { Scoring } from '../../rules/scoring';
import type { Settings } from '../../rules/settings';
import { namesOf, type Register } from '../setup/names';
import {
  COLOURS,
  factionAt,
  type Banner,
  type Player,
  type PresentSetup,
  type Rules,
  type Setup,
  type Terms,
} from '../setup/setup';
import type {
  Crowned,
  Decided,
  Dice,
  Fixture,
  Founding,
  Pairing,
  PlayedGame,
  Requisition,
  RevealedOrder,
  Ruled,
  Saying,
  Standing,
  Submission,
} from './entries';
import { parseGameId } from './game-ids';
import type { Shelved } from './history';
import type { Proof } from './receipts';

/** What the league waits for. */
export type Phase = 'orders' | 'matches' | 'recon' | 'over';

/** A public roll after a game. */
export interface Roll {
  readonly id: string;
  readonly key: string;
  readonly player: string;
  readonly unit: string;
  readonly dice: Dice;
  readonly faces: readonly number[];
  /** Why they asked to roll again. */
  readonly reason?: string;
  /** The answer to that: the new faces, or null for a refusal. */
  readonly again?: readonly number[] | null;
}

export const awaitsAnswer = ({ reason, again }: Roll): boolean => !!reason && again === undefined;

/** A cycle from its reveal on. Its lists fill as its steps are taken. */
export interface Cycle {
  readonly number: number;
  readonly terms: Terms;
  readonly submissions: readonly Submission[];
  orders: readonly RevealedOrder[];
  matches: readonly Fixture[];
  /** The factions as the matches are fought: orders paid for and built. */
  fought: readonly Standing[];
  /** As they were when its map was settled. */
  settings: Settings;
  /** H4: as it opened. */
  readonly underdog: string | null;
  /** The house Actions that were ordered, as they read then. A later change does not touch them. */
  readonly actions: readonly HouseRule[];
  /** All that were in force at its reveal. */
  readonly houseRules: readonly HouseRule[];
  /** Matches, then Recon games. */
  games: readonly PlayedGame[];
  verdicts: readonly Verdict[];
  scores: readonly Scoring[];
  proofs: readonly Proof[];
  owing: readonly string[];
  pairings: readonly Pairing[];
  decisions: readonly Decided[];
  rolls: readonly Roll[];
  /** The games that have been corrected, as they were first recorded. */
  miscounted: readonly PlayedGame[];
  /** Whether a correction, of this cycle or an earlier one, has replaced how it ended. */
  retold: boolean;
  /** The players who had left before its reveal. */
  readonly gone: readonly string[];

  /** Until it is closed, only what rulings have given. */
  intel: readonly Intel[];
  income: readonly Income[];
  earned: readonly Requisition[];
  /** Null until it is closed. */
  end: readonly Standing[] | null;
}

/** Why a bank changed. */
export type LedgerCause =
  | { readonly start: 'Stockpile' | 'bank' }
  | { readonly order: RevealedOrder }
  | { readonly income: Income }
  | { readonly requisition: Requisition }
  | { readonly earned: Requisition }
  | { readonly ruling: string }
  | { readonly correction: string };

export interface LedgerLine {
  readonly cycle: number;
  readonly faction: string;
  readonly rp: number;
  /** The bank after this line, and what it then owes (E7). */
  readonly bank: number;
  readonly owed: number;
  readonly cause: LedgerCause;
}

/** The parts of the league that do not grow with the season. */
interface Lasting {
  /** The rules as last recorded, while an undone step keeps others in force. */
  laterRules?: Rules;
  /** The house rules at this cycle's reveal, if they have been changed since. */
  revealedRules?: readonly HouseRule[];
  names: Register;
  readonly foundings: readonly Founding[];
  readonly start: readonly Standing[];
  factions: readonly Standing[];
  /** The number of the cycle in play; one past the last when the season is over. */
  cycle: number;
  phase: Phase;
  debts: readonly { readonly faction: string; readonly rp: number }[];
  /** All that has been said of games, those of undone reveals included. */
  sayings: readonly Saying[];
  /** M6: the receipts of hidden TacOps, each with the first cycle in which it counts, if it does. */
  pledges: readonly {
    readonly faction: string;
    readonly receipt: string;
    readonly from: number | null;
  }[];
  /** Whether the first reveal knew who had sealed one. */
  pledgesKnown: boolean;
  readonly rehearsal?: true;
  /** Null until the final is won, and again if the league plays on. */
  crowned: Crowned | null;
  /** Whether there has been a ruling, on the map or anything else, since the last close. */
  ruledSinceClose: boolean;
  /** What has been undone and not yet done again. */
  readonly shelf: readonly Shelved[];
}

/** What the Journal folds into. All of it is public, and only folding changes it. */
export interface League extends Lasting {
  /** With the rules that hold now. */
  setup: Setup;
  readonly cycles: Cycle[];
  readonly ledger: LedgerLine[];
  readonly requisitions: (Requisition & { readonly cycle: number; readonly moment: number })[];
  readonly rulings: Ruled[];
  /** Changes to the map since the start, each with the map that it replaced. */
  readonly mapRulings: {
    readonly cycle: number;
    readonly moment: number;
    readonly text: string;
    readonly before: readonly Location[];
  }[];
}

/** The league without its history, as a page first gets it. */
export interface Abridged extends Lasting {
  readonly setup: PresentSetup;
  readonly lastCycle: Cycle | null;
  /** The earlier ones of `cyclesWaiting`. */
  readonly earlierWaiting: readonly Cycle[];
  readonly tacOpsScores: readonly Scoring[];
  /** Payments that stood through an undo, and were made later in the season than it now is. */
  readonly paidLater: League['requisitions'];
}

/** For whatever needs no history. */
export type Present = League | Abridged;

/** The latest whose orders have been revealed. */
export function lastCycleOf(league: Present): Cycle | undefined {
  return 'cycles' in league
    ? league.cycles[league.cycles.length - 1]
    : (league.lastCycle ?? undefined);
}

/** Those with a postponed match, or with a request for a re-roll that has no answer. */
export function cyclesWaiting(league: Present): Cycle[] {
  const all =
    'cycles' in league ? league.cycles : [...league.earlierWaiting, league.lastCycle ?? []].flat();
  return all.filter(({ games, rolls }) => games.some(isPostponed) || rolls.some(awaitsAnswer));
}

/** C7: the Locations that wait for a postponed match. */
export const locationsWaiting = (league: Present): string[] =>
  cyclesWaiting(league).flatMap(({ verdicts }) =>
    verdicts.flatMap(({ waits, location }) => (waits ? location : [])),
  );

export const cyclesRevealed = (league: Present): number => lastCycleOf(league)?.number ?? 0;

export const hasStarted = (league: Present): boolean => cyclesRevealed(league) > 0;

/** The cycle whose orders are revealed but which is not yet closed. */
export function cycleInPlay(league: Present): Cycle | undefined {
  return cyclesRevealed(league) === league.cycle ? lastCycleOf(league) : undefined;
}

/** The cycle that a game's id names, once it has been revealed. */
export const cycleOfGame = ({ cycles }: League, id: string): Cycle | undefined =>
  cycles[(parseGameId(id)?.cycle ?? 0) - 1];

export function termsNow(league: Present): Terms | undefined {
  return league.setup.schedule[league.cycle - 1];
}

const STEPS_TAKEN: Readonly<Record<Phase, number>> = { orders: 0, matches: 1, recon: 2, over: 0 };

/** A point in the season: how many reveals, settles and closes lie before it. */
export function momentAt({ cycle, phase }: Pick<Present, 'cycle' | 'phase'>): number {
  return 3 * (cycle - 1) + STEPS_TAKEN[phase];
}

/** The map as it was just before the step that ended this moment. */
export function locationsAt(league: League, moment: number): readonly Location[] {
  const next = moment < momentAt(league) && league.mapRulings.find((it) => it.moment > moment);
  return next ? next.before : league.setup.locations;
}

/** Who plays for which faction at this point of the season. */
export function presentPlayers(league: Present): Player[] {
  return league.setup.players
    .filter(({ left }) => !left)
    .map((it) => ({ ...it, faction: factionAt(it, momentAt(league)) }));
}

/**
 * What a step has to spend. A payment stands through an undo, but one that was made later in the season
 * must not make the step illegal when it is taken again.
 */
export function fundsOf(league: Present, { name, rp }: Standing): number {
  const later = ('cycles' in league ? league.requisitions : league.paidLater).filter(
    (it) => it.faction === name && it.moment > momentAt(league),
  );

  return Math.max(
    0,
    later.reduce((sum, it) => sum + it.rp, rp - owedBy(league, name)),
  );
}

const isEarning = ({ effect }: Effect): boolean => effect === 'RP' || effect === 'DP';

/** A reveal fixes the orders and the matches, so of a later change only the RP and DP act in its cycle. */
function sinceReveal(revealed: readonly HouseRule[], now: readonly HouseRule[]): HouseRule[] {
  const changed = (all: readonly HouseRule[], others: readonly HouseRule[]): HouseRule[] =>
    all.filter((it) => !others.some((other) => same(it, other)));
  const [gone, fresh] = [changed(revealed, now), changed(now, revealed)];
  const parts = [
    ...gone.map((it) => ({ ...it, effects: it.effects.filter((its) => !isEarning(its)) })),
    ...fresh
      .filter(({ kind }) => kind !== 'Action')
      .map((it) => ({ ...it, off: [], effects: it.effects.filter(isEarning) })),
  ];
  return [...changed(now, fresh), ...parts.filter((it) => it.effects.length + it.off.length > 0)];
}

/** The house rules that hold now, for every tab, card and step. */
export function houseIn(league: Present): House | undefined {
  const [{ houseRules, objectives }, cycle] = [league.setup, cycleInPlay(league)];
  const ordered = cycle?.actions ?? [];
  const holding = league.revealedRules ? sinceReveal(league.revealedRules, houseRules) : houseRules;
  const others = holding.filter(({ name }) => !ordered.some((it) => it.name === name));
  return houseOf(
    { houseRules: [...others, ...ordered], objectives },
    league.cycle,
    cycle ? cycle.underdog : underdogOf(league.factions),
  );
}

/** The league as the League Master's tabs have it, in which no undone step keeps its first rules. */
export function withLaterRules<L extends Present>(league: L): L {
  if (!league.laterRules) return league;
  const shelf = league.shelf.map((it) => ({ ...it, rules: undefined }));
  return {
    ...league,
    setup: { ...league.setup, ...league.laterRules },
    laterRules: undefined,
    shelf,
  };
}

const STEP_AFTER = { orders: 'revealed', matches: 'settled', recon: 'closed', over: null };

/** The next step, if it has been taken before and undone. */
export function nextOnShelf({ shelf, cycle, phase }: League): Shelved | undefined {
  return shelf.find(({ step }) => step.cycle === cycle && step.kind === STEP_AFTER[phase]);
}

export function positionOf(league: Present, factions = league.factions): Position {
  const { locations, settings } = league.setup;
  const players = presentPlayers(league);
  return {
    board: boardOf(locations),
    settings,
    house: houseIn(league),
    factions: factions.map((faction) => ({
      ...faction,
      rp: fundsOf(league, faction),
      players: players.filter((it) => it.faction === faction.name).map((it) => it.name),
    })),
  };
}

export function bannerOf(league: Present, faction: string): Banner {
  const banner = league.setup.banners.find((it) => it.faction === faction);
  return banner ?? { faction, hiveName: '', spiremaster: '', colour: COLOURS[0] };
}

export function scoredTacOps(league: Present, faction: string): TacOps | null {
  const scores =
    'cycles' in league ? league.cycles.flatMap((cycle) => cycle.scores) : league.tacOpsScores;
  return scores.find((score) => score.faction === faction && score.tacOps)?.tacOps ?? null;
}

const nameOf = ({ name }: { readonly name: string }): string => name;

export const factionNames = (league: Present): string[] => league.factions.map(nameOf);

/** `asAt` is for a cell that was typed by an earlier moment, when names may have had other bearers. */
export const locationNames = ({ names, setup }: Present, asAt?: number): Names =>
  namesOf(names, 'location', setup.locations.map(nameOf), asAt);

export const playerNames = ({ names, setup }: Present, asAt?: number): Names =>
  namesOf(names, 'player', setup.players.map(nameOf), asAt);

/** Finds a faction by any name that it has had. */
export function factionLookup(league: Present): Names {
  return namesOf(league.names, 'faction', factionNames(league));
}

/** Names the moment that a page shows, so that what it sends later can be refused as stale. */
export function stampOf({ cycle, phase }: Present): string {
  return `${cycle} ${phase}`;
}

/** E7: RP that were taken back from a bank that no longer held them. They come out of its next income. */
export function owedBy({ debts }: Pick<Present, 'debts'>, faction: string): number {
  return debts.find((it) => it.faction === faction)?.rp ?? 0;
}
