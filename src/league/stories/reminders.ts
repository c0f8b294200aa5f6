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

function ordersReminder(view: View): News[] {
  const { league, seals } = view;
  const deadline = termsNow(league)?.deadline;
  const late = seals.filter(({ orders }) => !orders).map(({ faction }) => faction);
  if (late.length === 0 || !nearing(view, deadline, HOURS_BEFORE_DEADLINE)) return [];
  return [
    {
      id: `deadline ${league.cycle} ${deadline}`,
      title: `Orders are due by ${dueText(deadline, view.zone)}`,
      deadline,
      lines: [`Not sealed yet: ${listed(late)}`],
      pings: late.map((name) => ({ role: 'Spiremaster', name })),
    },
  ];
}

function lookAgainNews({ league, seals }: View): News[] {
  return seals.flatMap(({ faction, orders, lookAgain }, at): News | [] =>
    orders && lookAgain
      ? {
          id: `look ${league.cycle} ${at} ${shortDigest([basisOf(league, faction).parts, lookAgain]).slice(0, 8)}`,
          title: `${faction}, look at your sealed orders again`,
          lines: [lookAgain],
          pings: [{ role: 'Spiremaster', name: faction }],
        }
      : [],
  );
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
  const players = card[`${side}Players`];
  return players.length > 0
    ? players.map((name) => ({ role: 'player', name }))
    : [{ role: 'Spiremaster', name: card[side] }];
}

/** What a game waits for, and from whom. */
function waitOf(card: Card): { line: string; pings: Holder[] } {
  const { id, report, opponent, offer } = card;
  if (report) {
    const other = otherSide(report.side);
    const said = `${id}: ${speakerOf(report)} reported "${resultText({ ...card, ...report.score })}"`;
    return report.dispute === null
      ? {
          line: `${said}, which waits for ${sideText(card, other)}`,
          pings: speakersOf(card, other),
        }
      : { line: `${said}, which is disputed and waits for the League Master`, pings: [] };
  }
  if (offer && !card.fault) {
    const other = otherSide(offer.side);
    return {
      line: `${id}: ${offer.by} offered ${listed(offer.times, 'or')}, which waits for ${sideText(card, other)}`,
      pings: speakersOf(card, other),
    };
  }
  if (opponent)
    return {
      line: `${id}: the challenge of ${sideText(card, 'attacker')} waits for ${opponent}`,
      pings: [{ role: 'player', name: opponent }],
    };
  return {
    line: `${id}: ${card.fault ?? SIDES.map((side) => sideText(card, side)).join(' against ')}`,
    pings: SIDES.flatMap((side) => speakersOf(card, side)),
  };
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
    const players = SIDES.map((side) => sideText(card, side)).join(' against ');
    // A day without a time begins at midnight, so its reminder comes the day before too.
    const soon = nearing(view, date, date?.length === 10 ? 36 : 24);
    return [
      offer && {
        id: `offer ${id} ${shortDigest([offer.side, offer.times]).slice(0, 8)}`,
        title: 'When will you play?',
        lines: [line],
        pings,
      },
      soon && {
        id: `soon ${id} ${date}`,
        title: 'A game is coming up',
        lines: [`${cardTitle(card)}: ${players}, ${dueText(date, view.zone)}`],
        pings: SIDES.flatMap((side) => speakersOf(card, side)),
      },
    ].flatMap((it) => it || []);
  });
}

function lateResultNews(view: View): News[] {
  return view.games
    .filter((it) => it.late && isDone(it))
    .map((it) => ({
      id: `late ${it.id}`,
      title: 'A postponed game has its result',
      lines: [lateResultText({ games: [it] })],
      pings: [{ role: 'League Master', name: '' }],
    }));
}

/** Those that are due now. One that could not be sent in its time is not sent at all. */
export function remindersOf(view: View): News[] {
  const { league, now } = view;
  const waits = holdUps(view);
  const declined = view.games.flatMap(({ id, state, opponent, attackerPlayers }): News[] =>
    state === 'declined'
      ? [
          {
            id: `declined ${id} ${league.setup.players.findIndex(({ name }) => name === opponent)}`,
            title: 'A challenge is declined',
            lines: [`${id}: ${opponent} will not play ${listed(attackerPlayers)}`],
            pings: attackerPlayers.map((name) => ({ role: 'player', name })),
          },
        ]
      : [],
  );
  const unanswered = waits.flatMap(({ card, line, pings }): News[] => {
    const { report } = card;
    if (report?.dispute === null && now >= hoursAfter(report.at, HOURS_TO_ANSWER))
      return [
        {
          id: `report ${card.id} ${report.at}`,
          title: 'A score waits to be confirmed',
          lines: [line],
          pings,
        },
      ];
    const whom = league.setup.players.findIndex(({ name }) => name === card.opponent);
    return !report && whom >= 0
      ? [
          {
            id: `challenge ${card.id} ${whom}`,
            title: 'A challenge waits for its answer',
            lines: [line],
            pings,
          },
        ]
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
