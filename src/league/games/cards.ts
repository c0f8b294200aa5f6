import { listed } from '../../input/text';
import { holderOf } from '../../rules/position';
import { isPostponed, playersIn, type Result } from '../../rules/results';
import type { Drawn, Fixture } from '../journal/entries';
import { isReconOf, parseGameId } from '../journal/game-ids';
import {
  cyclesWaiting,
  type Roll,
  cycleInPlay,
  type Cycle,
  type League,
  type Present,
} from '../journal/league';
import { firstRecordedText } from '../text/cycle-text';
import { commsText, decisionText, whyText } from '../text/game-text';
import { tableRulesText } from '../text/house-text';
import type { Desk } from './desk';
import { asRecorded, gamesOf, type Game } from './game';
import { reconSides } from './line-ups';
import { briefedMission } from './missions';

/** A game with its conditions, as its players need it. */
export interface Card extends Game, Pick<Result, 'attacker' | 'defender'> {
  readonly cycle: number;
  /** Null for a Recon game. */
  readonly match: Fixture | null;
  readonly playersASide: number;
  /** Whether it can still be changed. */
  readonly open: boolean;
  /** Where to read the mission; may be empty. */
  readonly link: string;
  readonly rolls: readonly Roll[];
  readonly facts: readonly (readonly [name: string, text: string])[];
}

function advantageFact(match: Fixture): string {
  const [side, why] = [match.advantage ?? 'Nobody', whyText(match)];
  return why.startsWith(`${side} `) ? why : `${side}. ${why}`;
}

/** A match is judged against whoever defends it, who may no longer hold the ground. */
function movedFact(
  league: Present,
  { location, attacker, defender, missionType }: Fixture,
): string {
  const holder = holderOf(league, location)?.name;
  if (
    league.phase !== 'matches' ||
    holder === (missionType === 'Uncontested' ? undefined : defender)
  )
    return '';
  const moved = `${location} is now ${holder ? `held by ${holder}` : 'neutral'}, by a ruling.`;
  return holder === attacker && missionType !== 'Uncontested'
    ? `${moved} ${defender} cannot win it back in this match.`
    : moved;
}

function factsOf(
  league: Present,
  cycle: Cycle,
  match: Fixture | null,
  { id, mission, deployment, late }: Game,
): Card['facts'] {
  const { terms, decisions } = cycle;
  const first = firstRecordedText(cycle, id);
  const type = match?.missionType ?? 'Recon';
  const format = match && terms.doubles ? 'Doubles' : 'Singles';
  const own = decisions.filter((it) => it.id === id);
  const typedOver =
    match?.mission && match.mission !== mission && own.every(({ result }) => result);
  const decided = [
    ...new Set(own.map(decisionText)),
    ...(typedOver ? [`The League Master changed the mission from ${match.mission}`] : []),
  ];
  const facts: [string, string | false | null | undefined][] = [
    [
      'Postponed',
      late && `From cycle ${cycle.number}. Its result counts as if it had come in time`,
    ],
    ['Corrected', first && `By a ruling; ${first}`],
    ['Moved', match && !cycle.end && movedFact(league, match)],
    ['Mission', mission ? `${mission} (${type})` : type],
    [
      'Deployment',
      deployment ||
        (type === "No Man's Land" &&
          !briefedMission(league.setup.missions, mission, type) &&
          'At random'),
    ],
    ['Roles', type === 'Uncontested' && 'Roll off for attacker and defender'],
    ['Advantage', match && advantageFact(match)],
    ['Comms CP', match && commsText(match)],
    ['Fortification', match?.fortified && `${match.defender} brings one free`],
    [match?.keyword?.name ?? '', match?.keyword && (match.keyword.effect || 'Applies here')],
    ['House rules', match && tableRulesText(match)],
    ['Size', `${format}, ${terms.commandLimit} points, ${terms.agendas} Agendas`],
    ['Decided', decided.join('\n')],
  ];
  return facts.flatMap(([name, text]) => (text ? [[name, text] as const] : []));
}

/** A game that nobody has done anything about. */
export const UNTOUCHED = {
  attackerPlayers: [],
  defenderPlayers: [],
  date: null,
  score: null,
  state: 'open',
} as const;

/** A cycle's matches and then its Recon games. `games` are those of the cycle in play. Unless `told`, they have no facts. */
export function cardsOf(
  league: Present,
  cycle: Cycle,
  games: readonly Game[],
  told = true,
): Card[] {
  const live = cycle.end ? [] : games;
  const card = (drawn: Drawn, match: Fixture | null): Card => {
    const recorded = cycle.games.find(({ id }) => id === drawn.id);
    const late = isPostponed(recorded) && games.find(({ id, late }) => late && id === drawn.id);
    const known =
      late || (recorded ? asRecorded(recorded) : live.find(({ id }) => id === drawn.id));
    const game: Game = {
      ...UNTOUCHED,
      ...known,
      id: drawn.id,
      mission: known?.mission || drawn.mission,
      deployment: known?.deployment || drawn.deployment,
    };
    const { attacker, defender } = match ?? recorded ?? reconSides(league, game);
    return {
      ...game,
      attacker,
      defender,
      cycle: cycle.number,
      match,
      playersASide: match && cycle.terms.doubles ? 2 : 1,
      open: !!late || (!recorded && !cycle.end),
      rolls: cycle.rolls.filter(({ id }) => id === drawn.id),
      link: league.setup.missions.find(({ name }) => name === game.mission)?.link ?? '',
      facts: told ? factsOf(league, cycle, match, game) : [],
    };
  };
  const recon = cycle.end ? cycle.games.filter(({ id }) => parseGameId(id)?.recon) : cycle.pairings;
  const extra = live.filter(
    (it) =>
      isReconOf(cycle.number, it.id) &&
      playersIn(it).length > 0 &&
      !recon.some(({ id }) => id === it.id),
  );
  return [
    ...cycle.matches.map((match) => card(match, match)),
    ...recon.map((drawn) => card(drawn, null)),
    ...extra.map((it) => card(it, null)),
  ];
}

export function cardTitle({ match, attackerPlayers, defenderPlayers }: Card): string {
  return match
    ? `${match.location}, from ${match.from}`
    : `Recon: ${listed([...attackerPlayers, ...defenderPlayers]) || 'open'}`;
}

/** Those of earlier cycles that are postponed, and then those of the cycle in play. */
export function cardsInPlay(league: Present, games: readonly Game[]): Card[] {
  const cycle = cycleInPlay(league);
  const earlier = cyclesWaiting(league)
    .filter(({ number }) => number !== cycle?.number)
    .flatMap((it) => cardsOf(league, it, games).filter(({ open }) => open));
  return [...earlier, ...(cycle ? cardsOf(league, cycle, games) : [])];
}

export function openCard(league: League, desk: Desk, id: string): Card | undefined {
  return cardsInPlay(league, gamesOf(league, desk)).find((it) => it.open && it.id === id);
}
