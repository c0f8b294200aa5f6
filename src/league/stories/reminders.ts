import { counted, listed } from '../../input/text';
import { cardsInPlay, cardTitle, type Card } from '../games/cards';
import { isDone, isToBePlayed } from '../games/game';
import { basisOf } from '../games/look-again';
import { dueText, endOf, hoursAfter } from '../journal/deadline';
import { termsNow } from '../journal/league';
import { shortDigest } from '../journal/receipts';
import { otherSide, sideName, SIDES, type Side } from '../journal/sides';
import { resultText, speakerOf } from '../text/game-text';
import { lateResultText } from '../view/progress';
import type { Holder, View, PresentView } from '../view/view';
import type { News } from './news';

const HOURS_BEFORE_DEADLINE = 48;
const HOURS_BEFORE_END = 72;
const HOURS_TO_ANSWER = 24;

const nearing = ({ now }: View, date: string | null | undefined, hours: number): boolean =>
  !!date && now >= hoursAfter(date, -hours) && now <= endOf(date);

/** News of one line, for these people. */
const note = (id: string, title: string, line: string, pings: readonly Holder[]): News => ({
  id,
  title,
  lines: [line],
  pings,
});
const spiremasters = (factions: readonly string[]): Holder[] =>
  factions.map((name) => ({ role: 'Spiremaster', name }));
const players = (names: readonly string[]): Holder[] =>
  names.map((name) => ({ role: 'player', name }));

function ordersReminder(view: View): News[] {
  const { league, seals } = view;
  const deadline = termsNow(league)?.deadline;
  const late = seals.filter(({ orders }) => !orders).map(({ faction }) => faction);
  if (late.length === 0 || !nearing(view, deadline, HOURS_BEFORE_DEADLINE)) return [];
  const [id, title] = [
    `deadline ${league.cycle} ${deadline}`,
    `Orders are due by ${dueText(deadline, view.zone)}`,
  ];
  return [{ ...note(id, title, `Not sealed yet: ${listed(late)}`, spiremasters(late)), deadline }];
}

function lookAgainNews({ league, seals }: View): News[] {
  return seals.flatMap(({ faction, orders, lookAgain }, at) => {
    if (!orders || !lookAgain) return [];
    const id = `look ${league.cycle} ${at} ${shortDigest([basisOf(league, faction).parts, lookAgain]).slice(0, 8)}`;
    return note(
      id,
      `${faction}, look at your sealed orders again`,
      lookAgain,
      spiremasters([faction]),
    );
  });
}

/** For a cycle whose dates have been moved. */
export function datesNews({ league, zone }: View): News[] {
  const terms = termsNow(league);
  if (!terms) return [];
  const deadline = league.phase === 'orders' ? terms.deadline : null;
  return [
    {
      id: `dates ${league.cycle} ${terms.deadline} ${terms.ends}`,
      title: `New dates for cycle ${league.cycle}`,
      deadline,
      lines: [
        ...(deadline ? [`Orders are due by ${dueText(deadline, zone)}`] : []),
        ...(terms.ends ? [`The cycle ends on ${terms.ends}`] : []),
      ],
    },
  ];
}

const sideText = (card: Card, side: Side): string => sideName(card, side) || 'nobody';

/** A side's players or, while it has none, its Spiremaster. */
function speakersOf(card: Card, side: Side): Holder[] {
  const seated = card[`${side}Players`];
  return seated.length > 0 ? players(seated) : spiremasters([card[side]]);
}
const bothSides = (card: Card): Holder[] => SIDES.flatMap((side) => speakersOf(card, side));
const pairText = (card: Card): string =>
  SIDES.map((side) => sideText(card, side)).join(' against ');

/** What a game waits for, and from whom. */
function waitOf(card: Card): { line: string; pings: Holder[] } {
  const { id, report, opponent, offer } = card;
  const awaiting = (said: string, side: Side): ReturnType<typeof waitOf> => ({
    line: `${id}: ${said}, which waits for ${sideText(card, otherSide(side))}`,
    pings: speakersOf(card, otherSide(side)),
  });
  if (report) {
    const said = `${speakerOf(report)} reported "${resultText({ ...card, ...report.score })}"`;
    if (report.dispute === null) return awaiting(said, report.side);
    return { line: `${id}: ${said}, which is disputed and waits for the League Master`, pings: [] };
  }
  if (offer && !card.fault)
    return awaiting(`${offer.by} offered ${listed(offer.times, 'or')}`, offer.side);
  if (!opponent) return { line: `${id}: ${card.fault ?? pairText(card)}`, pings: bothSides(card) };
  const line = `${id}: the challenge of ${sideText(card, 'attacker')} waits for ${opponent}`;
  return { line, pings: players([opponent]) };
}

export interface HoldUp {
  readonly card: Card;
  readonly line: string;
  readonly pings: Holder[];
}

/** Each game of the cycle in play that has no score which stands, and whom it waits for. */
export function holdUps({ league, games }: PresentView): HoldUp[] {
  return cardsInPlay(league, games)
    .filter((card) => card.open && !isDone(card) && card.state !== 'declined')
    .map((card) => ({ card, ...waitOf(card) }));
}

function bookingNews(view: View): News[] {
  const cards = cardsInPlay(view.league, view.games).filter((it) => it.open && isToBePlayed(it));
  return cards.flatMap((card) => {
    const { id, offer, date } = card;
    const { line, pings } = waitOf(card);
    const offered = `offer ${id} ${shortDigest([offer?.side, offer?.times]).slice(0, 8)}`;
    // A day without a time begins at midnight, so its reminder comes the day before too.
    const soon =
      nearing(view, date, date?.length === 10 ? 36 : 24) &&
      `${cardTitle(card)}: ${pairText(card)}, ${dueText(date, view.zone)}`;
    return [
      offer && note(offered, 'When will you play?', line, pings),
      soon && note(`soon ${id} ${date}`, 'A game is coming up', soon, bothSides(card)),
    ].flatMap((it) => it || []);
  });
}

function lateResultNews({ games }: View): News[] {
  const [title, pings] = [
    'A postponed game has its result',
    [{ role: 'League Master', name: '' } as const],
  ];
  return games
    .filter((it) => it.late && isDone(it))
    .map((it) => note(`late ${it.id}`, title, lateResultText({ games: [it] }), pings));
}

/** Those that are due now. One that could not be sent in its time is not sent at all. */
export function remindersOf(view: View): News[] {
  const { league, now } = view;
  const waits = holdUps(view);
  const placeOf = (player?: string): number =>
    league.setup.players.findIndex(({ name }) => name === player);
  const declined = view.games.flatMap(({ id, state, opponent, attackerPlayers: by }) => {
    const line = `${id}: ${opponent} will not play ${listed(by)}`;
    return state === 'declined'
      ? note(`declined ${id} ${placeOf(opponent)}`, 'A challenge is declined', line, players(by))
      : [];
  });
  const unanswered = waits.flatMap(({ card: { id, report, opponent }, line, pings }) => {
    if (report?.dispute === null && now >= hoursAfter(report.at, HOURS_TO_ANSWER))
      return note(`report ${id} ${report.at}`, 'A score waits to be confirmed', line, pings);
    const whom = placeOf(opponent);
    return !report && whom >= 0
      ? note(`challenge ${id} ${whom}`, 'A challenge waits for its answer', line, pings)
      : [];
  });
  const personal = [...declined, ...unanswered, ...bookingNews(view), ...lateResultNews(view)];
  if (league.phase === 'orders')
    return [...personal, ...lookAgainNews(view), ...ordersReminder(view)];
  const ends = termsNow(league)?.ends;
  if (waits.length === 0 || !nearing(view, ends, HOURS_BEFORE_END)) return personal;
  const verb = waits.some(({ card }) => card.report) ? 'finish' : 'play';
  return [
    ...personal,
    {
      id: `unplayed ${league.cycle} ${league.phase} ${ends}`,
      title: `${counted(waits.length, 'game')} still to ${verb} by ${ends}`,
      lines: waits.map(({ line }) => line),
      pings: waits.flatMap(({ pings }) => pings),
    },
  ];
}
