import { Names } from '../../input/text';
import type { HouseBook } from '../../rules/house';
import { MISSION_TYPES } from '../../rules/matches';
import { tacOpsOffered } from '../../rules/objectives';
import { BOOK_ACTIONS, type Action } from '../../rules/order';
import type { Structure } from '../../rules/position';
import { OUTCOMES } from '../../rules/results';
import { STARTING_BONUSES } from '../../rules/start';

/** The book's longer names, and what people call them. */
export const ACTION_ALIASES: readonly (readonly [string, Action])[] = [
  ['Attack Action', 'Attack'],
  ['Forward Operating Base', 'FOB'],
  ['Build FOB', 'FOB'],
  ['Construct Comms Tower', 'Comms Tower'],
  ['Raise Comms Tower', 'Comms Tower'],
  ['Comm Tower', 'Comms Tower'],
  ['Tower', 'Comms Tower'],
  ['DEFCON', 'DEFCON WAAGH'],
  ['DEFCON WAAAGH', 'DEFCON WAAGH'],
  ['DEFCON WAAGH!', 'DEFCON WAAGH'],
  ['At Dawn, Look to the East', 'At Dawn'],
];

export const houseActionsOf = (book?: HouseBook): string[] =>
  book?.houseRules.flatMap(({ kind, name }) => (kind === 'Action' ? name : [])) ?? [];

/** All that can be ordered in any cycle. What is switched off is known, so that the rules can say so. */
export const actionNames = (book?: HouseBook, more: readonly string[] = []): Names =>
  new Names([...BOOK_ACTIONS, ...houseActionsOf(book), ...more], ACTION_ALIASES);

export const tacOpsNames = (book?: HouseBook): Names => new Names(tacOpsOffered(book));

export const STARTING_BONUS_NAMES = new Names(STARTING_BONUSES);
export const MISSION_TYPE_NAMES = new Names(MISSION_TYPES);
export const OUTCOME_NAMES = new Names(OUTCOMES, [
  ['Attacker forfeit', 'Attacker forfeits'],
  ['Attacker forfeited', 'Attacker forfeits'],
  ['Defender forfeit', 'Defender forfeits'],
  ['Defender forfeited', 'Defender forfeits'],
  ['Voided', 'Void'],
  ['Postpone', 'Postponed'],
]);

export const STRUCTURE_NAMES: Readonly<Record<Structure, string>> = {
  fobs: 'FOB',
  towers: 'Comms Tower',
  strongholds: 'Stronghold',
};
