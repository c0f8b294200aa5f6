import * as v from 'valibot';
import { bookTime, callOff, offerTimes } from '../../../league/games/booking';
import { answerReroll, askReroll, rollDice } from '../../../league/games/dice';
import { GAME_STATES } from '../../../league/games/game';
import {
  answerReport,
  challenge,
  rejectReport,
  reportScore,
  setMission,
  settleGame,
  signUp,
  withdrawReport,
  type Asker,
  type GameChanges,
} from '../../../league/games/requests';
import { saveGames } from '../../../league/games/save-games';
import { DICE } from '../../../league/journal/entries';
import { LIMITS } from '../../../league/setup/limits';
import { OUTCOMES } from '../../../rules/results';
import { call, listOf, NAME, PAGE_ID, TEXT, WHOLE, type Call } from '../../access/call';
import {
  anyOf,
  COMBATANTS,
  EDITORS,
  MASTERS,
  MEMBERS,
  PLAYERS_ONLY,
  REFEREES,
  type Gate,
} from '../../access/gates';
import { onResults } from '../../store/retype';

const VP = v.pipe(WHOLE, v.minValue(0), v.maxValue(LIMITS.vp));

const MISSION = v.partial(v.object({ mission: NAME, deployment: NAME }));

export const SCORE = v.object({
  attackerVp: VP,
  defenderVp: VP,
  outcome: v.picklist([...OUTCOMES, ''] as const),
});

const PARTS = {
  attackerPlayers: v.optional(listOf(TEXT, 2)),
  defenderPlayers: v.optional(listOf(TEXT, 2)),
  date: v.optional(v.nullable(TEXT)),
  score: v.optional(v.nullable(SCORE)),
};

const GAME = v.object({
  id: TEXT,
  ...PARTS,
  was: v.optional(v.object(PARTS)),
  known: v.optional(listOf(TEXT, 400)),
});

const ROLL = { id: TEXT, key: PAGE_ID };

const SEEN = v.optional(v.object({ state: v.picklist(GAME_STATES), score: v.nullable(SCORE) }));

export function gameCall<Args>(
  gate: Gate,
  args: v.GenericSchema<Args>,
  decide: (asker: Asker, args: Args) => GameChanges,
): Call<Args, void> {
  return call({
    gate,
    args,
    decide(snapshot, given, person) {
      const { bookings = [], sayings = [] } = decide({ ...snapshot, person }, given);
      const cells = bookings.length + sayings.length > 0 ? onResults(snapshot, bookings) : [];
      return person.master || person.remote
        ? { cells, entries: sayings }
        : { cells, letters: sayings };
    },
  });
}

export const GAME_CALLS = {
  saveGames: gameCall(anyOf(MEMBERS, REFEREES), v.object({ games: listOf(GAME, 200) }), saveGames),
  setMission: gameCall(
    MASTERS,
    v.object({ id: TEXT, ...MISSION.entries, was: v.optional(MISSION) }),
    setMission,
  ),
  signUp: gameCall(PLAYERS_ONLY, v.object({ id: TEXT, playing: v.boolean() }), signUp),
  challenge: gameCall(PLAYERS_ONLY, v.object({ opponent: TEXT }), challenge),
  offerTimes: gameCall(
    PLAYERS_ONLY,
    v.object({ id: TEXT, times: listOf(TEXT, LIMITS.timesOffered) }),
    offerTimes,
  ),
  bookTime: gameCall(COMBATANTS, v.object({ id: TEXT, time: TEXT }), bookTime),
  callOff: gameCall(COMBATANTS, v.object({ id: TEXT, date: v.nullable(TEXT) }), callOff),
  rollDice: gameCall(
    PLAYERS_ONLY,
    v.object({ ...ROLL, dice: v.picklist(DICE), unit: NAME }),
    rollDice,
  ),
  askReroll: gameCall(PLAYERS_ONLY, v.object({ ...ROLL, reason: TEXT }), askReroll),
  answerReroll: gameCall(REFEREES, v.object({ ...ROLL, allowed: v.boolean() }), answerReroll),
  reportScore: gameCall(COMBATANTS, v.object({ id: TEXT, score: SCORE }), reportScore),
  withdrawReport: gameCall(COMBATANTS, v.object({ id: TEXT }), withdrawReport),
  answerReport: gameCall(
    anyOf(COMBATANTS, EDITORS),
    v.object({ id: TEXT, score: SCORE, dispute: v.nullable(TEXT) }),
    answerReport,
  ),
  settleReport: gameCall(
    REFEREES,
    v.object({ id: TEXT, score: SCORE, reason: v.optional(TEXT), was: SEEN }),
    settleGame,
  ),
  rejectReport: gameCall(REFEREES, v.object({ id: TEXT, reason: TEXT, was: SEEN }), rejectReport),
};
