// What a person may do to a game now. A card's buttons and the server's checks both come from here.

import type { Present } from '../journal/league';
import { SIDES, type Side } from '../journal/sides';
import { resultText, speakerOf } from '../text/game-text';
import type { Card } from './cards';
import { claimedScore, isToBePlayed } from './game';
import { playerNamed, reconFaults } from './line-ups';

/** One person can be several things: a League Master may lead a faction. */
export interface Person {
  /** The League Master or a deputy. */
  readonly master: boolean;
  /** They came by the League Master's link. */
  readonly remote: boolean;
  /** The faction whose Spiremaster they are. */
  readonly faction: string | null;
  /** The player whose private link they came by. */
  readonly player: string | null;
  /** They could type on Results themselves. */
  readonly editor: boolean;
}

export const seatOf = (card: Card, { player }: Person): Side | undefined =>
  SIDES.find((side) => player !== null && card[`${side}Players`].includes(player));

/** The side of a game that they speak for: a player's seat, or else a Spiremaster's faction. */
export const sideOf = (card: Card, person: Person): Side | undefined =>
  seatOf(card, person) ?? SIDES.find((side) => card[side] === person.faction);

/** The side on which a faction's players sit. */
export const sideFor = (card: Card, faction: string | undefined): Side | undefined =>
  SIDES.find((it) => card[it] === faction) ?? SIDES.find((it) => card[it] === '');

/** Why none of the faction's players can take a seat. An empty one in a game that was played can still be filled. */
export function whyNoSeat(card: Card, faction: string | undefined): string | false {
  const [side, score] = [sideFor(card, faction), isToBePlayed(card) ? null : claimedScore(card)];
  if (!side) return `${faction} is not in ${card.id}.`;
  if (score?.outcome) return `${card.id} will not be played: ${resultText({ ...card, ...score })}.`;
  const seated = card[`${side}Players`];
  return (
    seated.length >= card.playersASide &&
    `${card.id} is full: ${seated.join(' & ')} got there first.`
  );
}

interface Situation {
  readonly league: Present;
  readonly card: Card;
  readonly person: Person;
  readonly side: Side | undefined;
}

const notIn = ({ card, side }: Situation): string | false => !side && `You are not in ${card.id}.`;

const noReferee = ({ person }: Situation): string | false =>
  !person.master && !person.remote && 'Only the League Master or a deputy can do this.';

const hasScore = ({ card }: Situation): string | false =>
  !isToBePlayed(card) && `${card.id} has a score already. Ask the League Master to change it.`;

const isSpoken = (card: Card): boolean =>
  !!card.report || (card.state === 'final' && !isToBePlayed(card));

function noAnswer({ card: { id, report }, side }: Situation): string | false {
  if (!report)
    return `No report of ${id} is waiting. To change a score that stands, ask the League Master.`;
  if (report.side === side) return 'The other side answers a report.';
  return report.dispute !== null && 'It is disputed, so the League Master settles it.';
}

/** For each option, why it is not open. */
const WHY_NOT = {
  signUp({ league, card, person }): string | false {
    const me = playerNamed(league, person.player ?? undefined);
    if (!me || seatOf(card, person)) return 'Only a player who is not in the game can sign up.';
    if (card.state === 'challenged' && card.opponent !== me.name)
      return `${card.opponent} has been challenged to ${card.id}.`;
    return whyNoSeat(card, me.faction);
  },
  dropOut: (it) =>
    it.person.player === null
      ? 'Only a player can drop out.'
      : notIn({ ...it, side: seatOf(it.card, it.person) }) || hasScore(it),
  decline: ({ card, person }) =>
    (card.state !== 'challenged' || card.opponent !== person.player) &&
    'No challenge waits for you.',
  /** A Spiremaster's own side, and the date. */
  assign: (it) =>
    it.person.faction === null || !it.side
      ? "With this link you can set your own faction's players and the date."
      : whyNoSeat(it.card, it.person.faction ?? '') && hasScore(it),
  /** Either side's players, and the date. */
  seat: (it) => !it.person.editor && noReferee(it),
  /** As if on Results. */
  typeScore: ({ card, person }) =>
    !person.editor && !person.master
      ? 'A score is typed in the sheet. With a link, it is reported or settled.'
      : isSpoken(card) &&
        `The score of ${card.id} has been reported or agreed. The League Master changes it with Settle it.`,
  /** The side that reported may correct its report until that is answered. */
  report(it): string | false {
    const { league, card, side } = it;
    const waiting = card.state === 'reported' && card.report;
    if (waiting && side && waiting.side !== side)
      return `Reported already by ${speakerOf(waiting)}: ${resultText({ ...card, ...waiting.score })}. Confirm that, or dispute it.`;
    const short = !card.match && reconFaults(league, card).length > 0;
    return (
      notIn(it) ||
      (!waiting && hasScore(it)) ||
      (short && 'A Recon game needs both its players first.')
    );
  },
  withdraw: (it) =>
    notIn(it) ||
    (it.card.report?.side !== it.side && `Your side has no report of ${it.card.id} waiting.`),
  confirm: (it) => notIn(it) || noAnswer(it),
  /** An editor with no link cannot show whose side they are on, so they can dispute and not confirm. */
  dispute: (it) => (!it.person.editor && notIn(it)) || noAnswer(it),
  /** Times for it, or others than were offered. */
  offer: (it) =>
    (!seatOf(it.card, it.person) && `You have no seat in ${it.card.id}.`) ||
    hasScore(it) ||
    (!(it.card.attacker && it.card.defender) && 'It has no opponent yet.'),
  book: (it) =>
    notIn(it) ||
    ((!it.card.offer || it.card.offer.side === it.side) && 'No offer of times waits for you.'),
  callOff: (it) =>
    notIn(it) ||
    hasScore(it) ||
    (!it.card.date && !it.card.offer && `${it.card.id} has no time to call off.`),
  settle: noReferee,
  reject: (it) =>
    noReferee(it) || (!isSpoken(it.card) && `${it.card.id} has no report or decision to reject.`),
  setMission: ({ person }) => !person.master && 'Only the League Master or a deputy can do this.',
} satisfies Record<string, (situation: Situation) => string | false>;

export type GameOption = keyof typeof WHY_NOT;

/** False if they may. */
export function whyNot(
  option: GameOption,
  league: Present,
  card: Card,
  person: Person,
): string | false {
  if (!card.open) return `${card.id} has been recorded. Ask the League Master for a ruling.`;
  return WHY_NOT[option]({ league, card, person, side: sideOf(card, person) });
}
