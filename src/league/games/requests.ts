// What comes of each thing that a person asks to do to a game: a refusal, or cells and sayings.

import { clashesIn, same } from '../../input/data';
import { quoted, tidy } from '../../input/text';
import { Refused, refuseFor, requireNoClash } from '../../input/refused';
import { playersIn, type Result, type Score } from '../../rules/results';
import type { Decided, Drawn, Officer, Said, Saying, Word } from '../journal/entries';
import { idsAfter, parseGameId } from '../journal/game-ids';
import { cycleInPlay, type League } from '../journal/league';
import type { Side } from '../journal/sides';
import { LIMITS } from '../setup/limits';
import { whyNoReason } from '../text/reason';
import { openCard, cardsInPlay, type Card } from './cards';
import type { Booking, BookingEdit, SheetDesk } from './desk';
import { claimedScore, gamesOf, idsInUse, sameScore, seenOf, spokenOf, type Seen } from './game';
import { statusText } from './game-status';
import { playerNamed, reconFaults } from './line-ups';
import { missionChoices, withMissions } from './missions';
import { seatOf, sideFor, sideOf, whyNot, type GameOption, type Person } from './options';

/** Who asks, and of which league. */
export interface Asker {
  readonly league: League;
  readonly desk: SheetDesk;
  readonly person: Person;
}

export interface GameChanges {
  readonly bookings?: readonly BookingEdit[];
  readonly sayings?: readonly Saying[];
}

/** What was asked for is so already, as when a page sends it twice. */
export const NOTHING: GameChanges = {};

export function cardFor({ league, desk }: Asker, id: string): Card {
  const card = cardsInPlay(league, gamesOf(league, desk)).find((it) => it.id === id);
  if (!card) throw new Refused(`${quoted(id)} is not an open game.`);
  return card;
}

/** A page offers only what is open, so one that is refused shows the game as it no longer is. */
export function requireOption({ league, person }: Asker, card: Card, option: GameOption): void {
  refuseFor(whyNot(option, league, card, person), 'stale');
}

export function requireReason(reason: string): string {
  refuseFor(whyNoReason(reason));
  return tidy(reason);
}

export function typing({ desk }: Asker, id: string, booking: Partial<Booking>): BookingEdit[] {
  const row = desk.results().find((it) => it.id === id);
  if (!row) throw new Refused(`The row of ${id} is gone from Results.`);
  return [{ row: row.row, booking }];
}

const TOPICS: Partial<Record<Word['what'], 'times' | 'rolls' | 'challenges'>> = {
  challenge: 'challenges',
  offer: 'times',
  book: 'times',
  callOff: 'times',
  roll: 'rolls',
  askReroll: 'rolls',
};

interface Allowance {
  readonly most: number;
  readonly refusal: string;
  counted(earlier: Said): boolean;
}

/** What is said of scores is limited by the game, and the rest by the cycle. */
function allowanceFor({ what }: Word, id: string, now: number): Allowance {
  const topic = TOPICS[what];
  const most = topic === 'times' || topic === 'rolls' ? LIMITS[topic] : LIMITS.sayings;
  const cycle = topic === 'rolls' ? parseGameId(id)?.cycle : now;
  return {
    most,
    counted: (it: Said): boolean =>
      TOPICS[it.word.what] === topic && (topic ? it.cycle === cycle : it.id === id),
    refusal: topic
      ? `You can send ${most} ${topic === 'times' ? 'offers and answers' : topic} in a cycle.`
      : `You can report or answer ${most} times on one game. Ask the League Master to settle ${id}.`,
  };
}

export function saying({ league, desk, person }: Asker, id: string, word: Word): Said[] {
  // A Spiremaster who plays speaks as the player in their own games, and for the faction in others.
  const card = person.player !== null && person.faction !== null && openCard(league, desk, id);
  const personal =
    !card || ['accept', 'decline', 'challenge'].includes(word.what) || seatOf(card, person);
  const player = (personal && person.player) || '';
  const faction = (!player && person.faction) || '';
  const { counted, most, refusal } = allowanceFor(word, id, league.cycle);
  const said = league.sayings.filter(
    (it) => it.kind === 'said' && it.player === player && it.faction === faction && counted(it),
  );
  if (said.length >= most && !person.master && !person.remote) throw new Refused(refusal);
  // A roll belongs to its game's cycle, and comes back with that cycle's reveal.
  const cycle = ('key' in word && parseGameId(id)?.cycle) || league.cycle;
  return [{ kind: 'said', cycle, id, at: desk.live.now, player, faction, word }];
}

export function scoreDecision(
  { id, attacker, defender }: Pick<Result, Side> & { readonly id: string },
  cycle: number,
  by: Officer,
  score: Score,
  reason: string,
): Decided {
  const result = { attacker, defender, ...score };
  return { kind: 'decided', cycle, id, by, mission: '', deployment: '', result, reason };
}

export function missionDecision(
  { id, mission, deployment }: Drawn,
  cycle: number,
  by: Officer,
): Decided {
  return { kind: 'decided', cycle, id, by, mission, deployment, result: null, reason: '' };
}

/** It also answers a challenge. */
export function signUp(
  asker: Asker,
  { id, playing }: { id: string; playing: boolean },
): GameChanges {
  const { league, person } = asker;
  const [card, me] = [cardFor(asker, id), playerNamed(league, person.player ?? undefined)];
  if (!playing && !whyNot('decline', league, card, person))
    return { sayings: saying(asker, id, { what: 'decline' }) };
  if (!me || playersIn(card).includes(me.name) === playing) return NOTHING;
  requireOption(asker, card, playing ? 'signUp' : 'dropOut');
  const side = sideOf(card, person) ?? sideFor(card, me.faction) ?? 'defender';
  const others = card[`${side}Players`].filter((name) => name !== me.name);
  return {
    bookings: typing(asker, id, { [`${side}Players`]: playing ? [...others, me.name] : others }),
    sayings: playing && card.opponent ? saying(asker, id, { what: 'accept' }) : [],
  };
}

/** R2. The opponent has no seat until they take it. */
export function challenge(asker: Asker, { opponent }: { opponent: string }): GameChanges {
  const { league, desk, person } = asker;
  const attackerPlayers = [person.player ?? ''];
  if (!cycleInPlay(league)) throw new Refused('Recon is played once the orders are revealed.');
  if (playerNamed(league, opponent)?.left !== false)
    throw new Refused(`${quoted(opponent)} is not a player.`);
  const [fault] = reconFaults(league, { attackerPlayers, defenderPlayers: [opponent] });
  if (fault) throw new Refused(fault.cause);
  const games = gamesOf(league, desk);
  const unplayed = cardsInPlay(league, games).filter((it) => !it.match && !claimedScore(it));
  const namesIn = (it: Card): (string | undefined)[] =>
    it.state === 'challenged' ? [...playersIn(it), it.opponent] : playersIn(it);
  if (
    unplayed.some((it) => [...attackerPlayers, opponent].every((its) => namesIn(it).includes(its)))
  )
    return NOTHING;
  // A game in which they sit alone, as after a challenge that was declined, serves again.
  const spare = unplayed.find((it) => same(namesIn(it), attackerPlayers) && it.attacker !== '');
  const used = [...games.map((it) => it.id), ...idsInUse(league, desk)];
  const id = spare?.id ?? idsAfter(used, league.cycle, true)();
  return {
    bookings: spare ? [] : [{ row: null, booking: { id, attackerPlayers } }],
    sayings: saying(asker, id, { what: 'challenge', opponent }),
  };
}

function confirming(asker: Asker, card: Card, score: Score): GameChanges {
  const { id, attackerPlayers, defenderPlayers } = card;
  return {
    bookings: sameScore(card.score, score) ? [] : typing(asker, id, { score }),
    sayings: saying(asker, id, { what: 'confirm', attackerPlayers, defenderPlayers }),
  };
}

interface Scoring {
  readonly id: string;
  readonly score: Score;
}

/** The same score from the other side confirms it. */
export function reportScore(asker: Asker, { id, score }: Scoring): GameChanges {
  const card = cardFor(asker, id);
  const [side, { report }] = [sideOf(card, asker.person), card];
  if (side && sameScore(claimedScore(card), score) && (!report || report.side === side))
    return NOTHING;
  if (side && card.state === 'reported' && sameScore(report?.score, score))
    return confirming(asker, card, score);
  requireOption(asker, card, 'report');
  return { sayings: side && saying(asker, id, { what: 'report', side, score }) };
}

/** `score` is the one that the page showed, so that nobody answers a score that they never saw. */
export function answerReport(
  asker: Asker,
  { id, score, dispute }: Scoring & { dispute: string | null },
): GameChanges {
  const card = cardFor(asker, id);
  const { report } = card;
  // The score may have reached its cells already, typed or from a run that died.
  const [side, { report: typed }] = [sideOf(card, asker.person), spokenOf(asker.league, id)];
  const agrees = card.state === 'scored' && dispute === null && sameScore(typed?.score, score);
  if (agrees && side && side !== typed?.side) return confirming(asker, card, score);
  const said =
    dispute === null ? !report && sameScore(card.score, score) : report?.dispute === tidy(dispute);
  if (said && (side ?? asker.person.editor)) return NOTHING;
  requireOption(asker, card, dispute === null ? 'confirm' : 'dispute');
  if (!sameScore(report?.score, score))
    throw new Refused('The report has been changed. Look at it again.', 'stale');
  return dispute === null
    ? confirming(asker, card, score)
    : { sayings: saying(asker, id, { what: 'dispute', reason: requireReason(dispute) }) };
}

export function withdrawReport(asker: Asker, { id }: { id: string }): GameChanges {
  const card = cardFor(asker, id);
  if (sideOf(card, asker.person) && !claimedScore(card)) return NOTHING;
  requireOption(asker, card, 'withdraw');
  return { sayings: saying(asker, id, { what: 'withdraw' }) };
}

function requireAsSeen(card: Card, was: Seen | undefined): void {
  if (was && !same(was, seenOf(card)))
    throw new Refused(
      `Someone has changed ${card.id} meanwhile, so nothing was saved. ${statusText(card)}.`,
      'stale',
    );
}

/** Accepting a report that nobody disputes needs no reason; anything else does. */
export function settleGame(
  asker: Asker,
  { id, score, reason = '', was }: Scoring & { reason?: string; was?: Seen },
): GameChanges {
  const card = cardFor(asker, id);
  requireOption(asker, card, 'settle');
  if (card.state === 'final' && sameScore(card.score, score)) return NOTHING;
  if (!sameScore(card.score, score)) requireAsSeen(card, was);
  const { report } = spokenOf(asker.league, id);
  const accepts = report?.dispute === null && sameScore(report.score, score) && reason === '';
  const [fault] = card.match || score.outcome === 'Void' ? [] : reconFaults(asker.league, card);
  if (fault) throw new Refused(fault.cause);
  const why = accepts ? '' : requireReason(reason);
  return {
    bookings: typing(asker, id, { score }),
    sayings: [scoreDecision(card, card.cycle, asker.desk.live.officer(), score, why)],
  };
}

/** It opens the game again, whether its score was reported, agreed or decided. */
export function rejectReport(
  asker: Asker,
  { id, reason, was }: { id: string; reason: string; was?: Seen },
): GameChanges {
  const card = cardFor(asker, id);
  if (card.open && !claimedScore(card)) return NOTHING;
  requireOption(asker, card, 'reject');
  requireAsSeen(card, was);
  const by = asker.desk.live.officer();
  return {
    bookings: card.state === 'final' ? typing(asker, id, { score: null }) : [],
    sayings: saying(asker, id, { what: 'reject', by, reason: requireReason(reason) }),
  };
}

type MissionEdit = Partial<Omit<Drawn, 'id'>>;

export function setMission(
  asker: Asker,
  { id, was = {}, ...changed }: MissionEdit & { id: string; was?: MissionEdit },
): GameChanges {
  const card = cardFor(asker, id);
  requireOption(asker, card, 'setMission');
  requireNoClash(clashesIn<MissionEdit>(changed, was, card), id);
  const { mission = card.mission, deployment = card.deployment } = changed;
  const type = card.match?.missionType ?? 'Recon';
  const choices = missionChoices(withMissions(asker.league).setup.missions, type);
  for (const [part, value] of [
    ['mission', mission],
    ['deployment', deployment],
  ] as const)
    if (value !== card[part] && !choices[part].includes(value))
      throw new Refused(
        `${quoted(value)} is not a ${part} for this type of game, ${type}. Add it on Missions first.`,
      );
  const decided = asker.league.sayings.flatMap((it) =>
    it.kind === 'decided' && it.id === id && !it.result ? it : [],
  );
  const known = [card, decided.pop() ?? card.match ?? card];
  if (known.every((it) => it.mission === mission && it.deployment === deployment)) return NOTHING;
  return {
    bookings: typing(asker, id, { mission, deployment }),
    sayings: [missionDecision({ id, mission, deployment }, card.cycle, asker.desk.live.officer())],
  };
}
