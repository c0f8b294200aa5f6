import { counted, listed } from '../../input/text';
import { boardOf } from '../../rules/board';
import { afterVerdicts, soleBest } from '../../rules/control';
import { isPostponed } from '../../rules/results';
import { supplied } from '../../rules/supply';
import { cardsOf } from '../games/cards';
import type { Standing } from '../journal/entries';
import { momentAt, type Cycle, type League, type Present } from '../journal/league';
import { factionAt } from '../setup/setup';
import { foughtIn, endsWrongly, rightVerdicts, verdictTexts } from '../text/cycle-text';
import { resultText } from '../text/game-text';
import type { View } from '../view/view';
import { afterMoment, attacksMoment } from './moments';

/** A net gain or loss of this many Locations in one cycle is worth telling. */
const SWING = 3;
const NARROW_VP = 10;

const leaderOf = (factions: readonly Standing[]): Standing | undefined =>
  soleBest(factions, (a, b) => a.dp - b.dp);

/** What made a settled cycle matter, most telling first. */
export function turningPoints(league: League, cycle: Cycle): string[] {
  const [verdicts, texts] = [rightVerdicts(cycle), verdictTexts(cycle)];
  const board = boardOf(attacksMoment(league, cycle).locations);
  const was = leaderOf(league.cycles[cycle.number - 2]?.end ?? league.start);
  const leader = endsWrongly(cycle) ? undefined : leaderOf(afterMoment(league, cycle).factions);
  const cutOff = (faction: Standing): string[] => {
    const fed = supplied(board, faction);
    return faction.holds.filter((it) => !fed.has(it));
  };
  // Only what the battles did: a ruling, or a change to the map, turns nothing.
  const changes = cycle.fought.map((then) => ({ then, now: afterVerdicts(then, verdicts) }));
  const narrow = verdicts.filter(({ taker, claims }) =>
    claims.some(
      ({ faction, record, against }) =>
        faction === taker &&
        against &&
        record.wins === against.wins &&
        record.forfeits === against.forfeits &&
        record.vp > against.vp &&
        record.vp - against.vp <= NARROW_VP,
    ),
  );
  return [
    ...(leader && leader.name !== was?.name
      ? [`${leader.name} takes the lead${was ? ` from ${was.name}` : ''}, on ${leader.dp} DP`]
      : []),
    ...cycle.scores.flatMap(({ faction, tacOps, tacOpsDp }) =>
      tacOps ? `${faction} completes ${tacOps}, for ${tacOpsDp} DP` : [],
    ),
    ...changes.flatMap(({ now, then }) => {
      const swing = now.holds.length - then.holds.length;
      const severed = cutOff(now).filter((it) => !cutOff(then).includes(it));
      return [
        Math.abs(swing) >= SWING &&
          `${now.name} ${swing > 0 ? 'gains' : 'loses'} ${counted(Math.abs(swing), 'Location')}`,
        severed.length > 1 && `${now.name} is cut off from ${listed(severed)}`,
        ...then.strongholds
          .filter((it) => !now.holds.includes(it))
          .map((it) => `The Stronghold of ${now.name} at ${it} falls`),
      ].flatMap((line) => line || []);
    }),
    ...verdicts.flatMap(({ waits, location }) => (waits && texts.get(location)) ?? []),
    ...cycle.miscounted.filter(isPostponed).flatMap(({ id }) => {
      const game = foughtIn(cycle).find((it) => it.id === id);
      return game ? `The postponed game at ${game.location} ends late: ${resultText(game)}` : [];
    }),
    ...narrow.map(({ location }) => `By a whisker, ${texts.get(location)}`),
  ];
}

/** How the season ended; nothing while it goes on. */
export function finalLines({ phase, crowned, factions }: Present): string[] {
  if (phase !== 'over') return [];
  const leader = leaderOf(factions);
  const cycles = leader
    ? `${leader.name} ends the last cycle in the lead, on ${leader.dp} DP`
    : 'The last cycle ends with the lead shared';
  return crowned
    ? [
        cycles,
        crowned.how.replace(/\.$/, ''),
        `${crowned.champion} wins the final, and is the champion`,
      ]
    : [cycles, 'No final has been recorded'];
}

/** The league with each game that has a score, whether or not a step has recorded it yet. */
export function asPlayed(league: League, games: View['games']): League {
  const cycles = league.cycles.map((cycle) => {
    const unrecorded = cardsOf(league, cycle, games).flatMap((card) =>
      card.score && !cycle.games.some(({ id }) => id === card.id) ? { ...card, ...card.score } : [],
    );
    return { ...cycle, games: [...cycle.games, ...unrecorded] };
  });
  return { ...league, cycles };
}

/** The league of one cycle alone, with each player on the side that they had then. */
export function asIn(league: League, cycle: number): League {
  const moment = momentAt({ cycle, phase: 'matches' });
  const players = league.setup.players.map((it) => ({ ...it, faction: factionAt(it, moment) }));
  const cycles = league.cycles.filter(({ number }) => number === cycle);
  return { ...league, cycles, setup: { ...league.setup, players } };
}
