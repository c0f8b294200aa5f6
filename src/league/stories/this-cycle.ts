// The cycle as a player wants it on a phone: one narrow column of short paragraphs.

import { counted } from '../../input/text';
import { isPostponed, playersIn } from '../../rules/results';
import { cardsInPlay, cardsOf, cardTitle, type Card } from '../games/cards';
import { briefedMission } from '../games/missions';
import { isDone } from '../games/game';
import { statusText } from '../games/game-status';
import { gamesByPlayer } from '../games/workload';
import { dueText } from '../journal/deadline';
import { owedBy, presentPlayers, termsNow, type Cycle, type League } from '../journal/league';
import { placings } from '../journal/records';
import { SIDES } from '../journal/sides';
import { uses } from '../setup/in-use';
import type { Mission } from '../setup/setup';
import { correctionLines, rightVerdicts, verdictTexts } from '../text/cycle-text';
import { briefingParagraphs } from '../text/mission-text';
import { attacksText, houseLines, pricesText } from '../text/turn-text';
import { nowOnTabs } from '../view/progress';
import type { View } from '../view/view';

export interface Section {
  readonly heading: string;
  readonly paragraphs: readonly string[];
}

/** It starts each game's title, so that the tab can set those in bold. */
export const GAME_MARK = '• ';

const lines = (...all: (string | false | null | undefined)[]): string =>
  all.filter(Boolean).join('\n');

function whatIsNext(view: View): string[] {
  const { league } = view;
  const next = league.phase !== 'orders' && league.setup.schedule[league.cycle]?.deadline;
  const ends = league.phase === 'recon' && termsNow(league)?.ends;
  return [
    lines(
      nowOnTabs(view),
      ends && `The cycle ends ${ends}.`,
      next && `The next orders are due by ${dueText(next, view.zone)}.`,
    ),
  ];
}

function standings({ league }: View): string[] {
  const intel = league.cycles.filter(({ end }) => end).pop()?.intel ?? [];
  return placings(league.factions).map(({ place, name, dp, holds, rp, intelLeader }) => {
    const facts = [
      counted(holds.length, 'Location'),
      owedBy(league, name) > 0 ? `owes ${owedBy(league, name)} RP` : `${rp} RP`,
      ...(uses(league.setup, 'Intel')
        ? [
            `${intel.find((it) => it.faction === name)?.intel ?? 0} Intel${intelLeader ? ' (leads)' : ''}`,
          ]
        : []),
    ];
    return `${place}. ${name}: ${dp} DP\n${facts.join(' · ')}`;
  });
}

function orders({ league, seals }: View): string[] {
  return seals.map(({ faction, orders: sealed }) =>
    lines(
      `${faction}: ${sealed ? `sealed ${sealed.sealedAt}` : 'not sealed yet'}`,
      attacksText(league, faction),
      pricesText(league, faction),
    ),
  );
}

const missionOf = (league: League, { mission, match }: Card): Mission | undefined =>
  briefedMission(league.setup.missions, mission, match?.missionType ?? 'Recon');

/** Each mission that is still to be played, once. */
function briefings({ league }: View, cards: readonly Card[]): Section[] {
  const missions = cards.flatMap((it) => (it.score ? [] : (missionOf(league, it) ?? [])));
  const byHeading = new Map(
    missions.map((it) => [`Mission: ${it.name} (${it.type})`, it.briefing]),
  );
  return [...byHeading].map(([heading, briefing]) => ({
    heading,
    paragraphs: briefing ? briefingParagraphs(briefing) : [],
  }));
}

function game({ league }: View, card: Card): string[] {
  const [attacker, defender] = SIDES.map((side) =>
    [card[side], card[`${side}Players`].join(' & ') || 'nobody yet'].filter(Boolean).join(': '),
  );
  const state = statusText(card);
  const text = lines(
    attacker,
    `v ${defender}`,
    card.date && `When: ${card.date}`,
    state !== 'Open' && `➤ ${state}`,
    ...(card.score ? [] : card.facts.map(([name, fact]) => `${name}: ${fact}`)),
    !card.score && missionOf(league, card) && 'Read the mission at the foot of this tab.',
  );
  // Sheets makes a link only of a cell that holds nothing else.
  return [
    `${GAME_MARK}${card.id} · ${cardTitle(card)}`,
    text,
    ...(card.link && !card.score ? [card.link] : []),
  ];
}

function players({ league }: View, cycle: Cycle, cards: readonly Card[]): string[] {
  const { gamesThatCount, gamesExpected } = league.setup.settings;
  const games = gamesByPlayer(cards);
  const real = cards.filter(({ score }) => !score?.outcome || isPostponed(score));
  return presentPlayers(league)
    .sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1))
    .map(({ name, faction }) => {
      const own = (games.get(name) ?? []).map(
        ({ id, score }, index) =>
          `${id} ${score ? 'played' : 'to play'}${index < gamesThatCount ? '' : ', no XP'}`,
      );
      const theirs = real.filter((it) => playersIn(it).includes(name));
      const short =
        league.phase === 'matches'
          ? theirs.filter(({ match }) => match).length < gamesExpected
          : cycle.owing.includes(name);
      const recon = short && !theirs.some((it) => !it.match && isDone(it));
      return lines(
        `${name} (${faction})`,
        own.join(' · ') || 'No games yet',
        recon && (league.phase === 'matches' ? 'Heading for Recon' : 'Owes Recon'),
      );
    });
}

export function lastSettle({ league }: View): Section[] {
  const cycle = league.cycles.filter(({ scores }) => scores.length > 0).pop();
  if (!cycle) return [];
  const told = verdictTexts(cycle);
  const paragraphs = [
    ...rightVerdicts(cycle).flatMap(({ taker, location }) => (taker && told.get(location)) ?? []),
    ...correctionLines(cycle),
    ...cycle.scores.flatMap(({ faction, tacOps, tacOpsDp }) =>
      tacOps ? `${faction} scores ${tacOps}: ${tacOpsDp} DP` : [],
    ),
  ];
  return [
    {
      heading: `What cycle ${cycle.number} changed`,
      paragraphs: paragraphs.length > 0 ? paragraphs : ['No Location changed hands.'],
    },
  ];
}

export function thisCycle(view: View): Section[] {
  const { league } = view;
  const cycle = league.cycles[league.cycle - 1];
  const cards = cycle ? cardsOf(league, cycle, view.games) : [];
  const games = (heading: string, played: boolean): Section => ({
    heading,
    paragraphs: cards.filter((it) => isDone(it) === played).flatMap((it) => game(view, it)),
  });
  const inPlay = league.phase === 'matches';
  return [
    { heading: 'Now', paragraphs: whatIsNext(view) },
    {
      heading: view.voice?.dispatch?.title ?? '',
      paragraphs: [view.voice?.dispatch?.text, view.voice?.dispatch?.link].flatMap(
        (it) => it || [],
      ),
    },
    { heading: 'Standings', paragraphs: standings(view) },
    ...(inPlay ? [] : lastSettle(view)),
    { heading: 'House rules', paragraphs: houseLines(league) },
    {
      heading: 'Orders',
      paragraphs: league.phase === 'orders' && view.draft !== 'unready' ? orders(view) : [],
    },
    {
      heading: 'Postponed',
      paragraphs: cardsInPlay(league, view.games)
        .filter((it) => it.cycle !== cycle?.number)
        .flatMap((it) => game(view, it)),
    },
    games('To play', false),
    games('Played', true),
    { heading: 'Players', paragraphs: cycle ? players(view, cycle, cards) : [] },
    ...(inPlay ? lastSettle(view) : []),
    ...briefings(view, cards),
  ].filter(({ paragraphs }) => paragraphs.length > 0);
}
