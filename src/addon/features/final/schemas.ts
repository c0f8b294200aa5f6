import * as v from 'valibot';
import {
  BATTLE_PLAN,
  COMBATANT,
  MOST_ALLIANCES,
  MOST_PLAYERS,
  MOST_VENUE_CHARS,
  type BattlePlan,
} from '../../../cataclysm/plan';
import { from } from '../../../cataclysm/schema';
import { tidy } from '../../../input/text';
import { listOf, NAME, TEXT } from '../../access/call';

const POINTS = COMBATANT.entries.points;

const isDay = (text: string): boolean =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;

const PLAYER = v.object({ name: NAME, warlord: NAME, present: v.boolean(), points: POINTS });

export const SHARES = listOf(v.object({ name: NAME, points: POINTS }), MOST_PLAYERS);

/** A plan as it is sent: its names are checked, and what the add-on fills in is left out. */
export const PLAN: v.GenericSchema<BattlePlan> = v.object({
  ...BATTLE_PLAN.entries,
  title: NAME,
  date: v.optional(
    v.pipe(
      TEXT,
      v.check(
        (it) => it === '' || isDay(it),
        'The date must be a day of the calendar, like 2027-03-06.',
      ),
    ),
  ),
  venue: v.optional(v.pipe(TEXT, v.transform(tidy), v.maxLength(MOST_VENUE_CHARS))),
  alliances: listOf(
    v.object({
      no: from(0, 1_000_000),
      name: NAME,
      commander: NAME,
      warmaster: NAME,
      bonusPercent: from(0, 100),
      players: listOf(PLAYER, MOST_PLAYERS),
    }),
    MOST_ALLIANCES,
  ),
});
