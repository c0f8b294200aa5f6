import { Names, quoted, tidy } from '../../input/text';
import { bookRule } from '../../rules/bonus-actions';
import { missionTypeFor } from '../../rules/matches';
import { factionNamed, holderOf, STRUCTURES } from '../../rules/position';
import type { Desk } from '../games/desk';
import { drawMission } from '../games/missions';
import type { Ruled, Ruling } from '../journal/entries';
import { advance } from '../journal/fold';
import {
  cycleInPlay,
  factionNames,
  hasStarted,
  locationNames,
  type League,
  type Present,
} from '../journal/league';
import { uses } from '../setup/in-use';
import { STRUCTURE_NAMES } from '../setup/vocabulary';
import { entryLines } from '../text/entry-text';
import { whyNoReason } from '../text/reason';
import { blocked, planOf, type Blocked, type Plan } from './plan';

export const RULING_KINDS = [
  'Holder',
  'FOB',
  'Comms Tower',
  'Stronghold',
  'DP',
  'RP',
  'Intel',
  'Advantage',
] as const;
export type RulingKind = (typeof RULING_KINDS)[number];
export const RULING_ALIASES = [
  ['Forward Operating Base', 'FOB'],
  ['Tower', 'Comms Tower'],
] as const;

/** Those to offer: not what the league plays without, unless some of it still stands. */
export function rulingKindsFor({ setup, factions }: Present): RulingKind[] {
  const stands = (kind: RulingKind): boolean =>
    factions.some((it) => it[bookRule(kind)?.builds ?? 'holds'].length > 0) && kind !== 'Intel';
  return RULING_KINDS.filter((it) => uses(setup, it) || stands(it));
}

/** A ruling as a person gives it: at a prompt, on a page or in a file. */
export interface RulingText {
  readonly what: RulingKind;
  readonly subject: string;
  /** An amount is a new total, or a change if it has a sign. */
  readonly value: string;
}

const NOBODY = 'Nobody';
const MOST = 100_000;

/** What a ruling of this kind can be about. */
export function rulingSubjects(league: Present, what: RulingKind): { label: string; names: Names } {
  if (what === 'DP' || what === 'RP' || what === 'Intel')
    return { label: 'faction', names: new Names(factionNames(league)) };
  if (what !== 'Advantage') return { label: 'Location', names: locationNames(league) };
  const matches = league.phase === 'matches' ? (cycleInPlay(league)?.matches ?? []) : [];
  return { label: 'match in play', names: new Names(matches.map(({ id }) => id)) };
}

/** What it can say of that subject; null if it takes an amount. */
export function rulingValues(league: Present, what: RulingKind, subject: string): Names | null {
  if (what === 'DP' || what === 'RP' || what === 'Intel') return null;
  if (what !== 'Holder' && what !== 'Advantage') return new Names(['Yes', 'No']);
  const match = cycleInPlay(league)?.matches.find(({ id }) => id === subject);
  const sides =
    what === 'Advantage' && match ? [match.attacker, match.defender] : factionNames(league);
  return new Names(
    [NOBODY, ...sides],
    [
      ['Neutral', NOBODY],
      ['None', NOBODY],
    ],
  );
}

/** Why this Location cannot change hands now; null if it can. */
export function whyNoHolder(league: League, location: string): string | null {
  if (league.factions.some(({ hive }) => hive === location))
    return `${location} is a Hive City, which cannot be lost.`;
  const orders = league.phase === 'matches' ? (cycleInPlay(league)?.orders ?? []) : [];
  const attacked = orders.some(({ action, target }) => action === 'Attack' && target === location);
  return attacked
    ? `${location} is under attack. Rule on it once the map is settled, or undo the reveal first.`
    : null;
}

function amountRuling(
  league: League,
  what: 'DP' | 'RP' | 'Intel',
  faction: string,
  text: string,
): Ruling | string {
  const [, sign, digits] = /^([+\-−–]?) ?(\d+) ?(dp|rp|intel)?$/i.exec(text) ?? [];
  if (!digits || Number(digits) > MOST)
    return `${quoted(text)} is not an amount. Type a total like 12, or a change like +3 or -2.`;
  const { dp, rp } = factionNamed(league, faction);
  const intel =
    league.cycles[league.cycles.length - 1]?.intel.find((it) => it.faction === faction)?.intel ?? 0;
  const has = { DP: dp, RP: rp, Intel: intel }[what];
  const change = sign ? Number(digits) * (sign === '+' ? 1 : -1) : Number(digits) - has;
  if (change === 0) return `${faction} has ${has} ${what} already.`;
  // Intel that is still to be won in Recon can be taken away in advance.
  const floored = what !== 'Intel' || !cycleInPlay(league);
  return floored && has + change < 0
    ? `${faction} has only ${has} ${what}.`
    : { what, faction, change };
}

function advantageRuling(
  league: League,
  id: string,
  advantage: string | null,
  desk: Desk,
): Ruling | string {
  const match = cycleInPlay(league)?.matches.find((it) => it.id === id);
  if (!match || match.advantage === advantage)
    return `${advantage ?? NOBODY} has Advantage in ${id} already.`;
  if (match.missionType === 'Uncontested')
    return { what: 'Advantage', match: { ...match, advantage } };
  const missionType = missionTypeFor(match.attacker, advantage);
  const drawn = drawMission(league.setup, missionType, id, desk);
  return { what: 'Advantage', match: { ...match, ...drawn, advantage, missionType } };
}

/** The ruling, or why it cannot be made. */
export function readRuling(
  league: League,
  { what, ...typed }: RulingText,
  desk: Desk,
): Ruling | string {
  const { label, names } = rulingSubjects(league, what);
  const subject = names.find(tidy(typed.subject));
  if (subject === undefined) return names.unknown(typed.subject, `a ${label}`);
  if (what === 'DP' || what === 'RP' || what === 'Intel')
    return amountRuling(league, what, subject, tidy(typed.value));
  const values = rulingValues(league, what, subject) ?? new Names([]);
  const value = values.find(tidy(typed.value));
  if (value === undefined) return values.unknown(typed.value, 'a choice here');
  const faction = factionNames(league).includes(value) ? value : null;
  if (what === 'Advantage') return advantageRuling(league, subject, faction, desk);
  const holder = holderOf(league, subject);
  const structure = STRUCTURES.find((it) => STRUCTURE_NAMES[it] === what);
  if (!structure) {
    if ((holder?.name ?? null) === faction) return `${value} holds ${subject} already.`;
    return whyNoHolder(league, subject) ?? { what: 'Holder', location: subject, faction };
  }
  const stands = value === 'Yes';
  if (!holder) return `Nobody holds ${subject}, so nothing can stand there.`;
  if (holder[structure].includes(subject) === stands)
    return `${subject} has ${stands ? 'a' : 'no'} ${what} already.`;
  return { what: 'Structure', location: subject, structure, stands };
}

export function planRuling(
  league: League,
  texts: readonly RulingText[],
  reason: string,
  desk: Desk,
): Plan | Blocked {
  const faults = [
    whyNoReason(reason) ?? [],
    hasStarted(league) ? [] : 'Until the first reveal, change Factions and Settings instead.',
  ].flat();
  let entry: Ruled = { kind: 'ruling', cycle: league.cycle, rulings: [], reason: tidy(reason) };
  for (const text of texts) {
    const ruling = readRuling(advance(league, [entry]), text, desk);
    if (typeof ruling === 'string') faults.push(ruling);
    else entry = { ...entry, rulings: [...entry.rulings, ruling] };
  }
  if (faults.length > 0) return blocked(...faults);
  const onMap = entry.rulings.some(({ what }) => what === 'Holder' || what === 'Structure');
  const notes = {
    orders: ['If this makes sealed orders illegal, their Spiremaster is told in the sidebar.'],
    matches: onMap ? ["This cycle's matches keep the Advantage that they have."] : [],
    recon: [],
    over: [],
  };
  return planOf('Make this ruling?', [...entryLines(entry), ...notes[league.phase]], [entry]);
}
