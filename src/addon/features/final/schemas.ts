import * as v from 'valibot';
import type { Amendment } from '../../../cataclysm/battle';
import {
  BATTLE_PLAN,
  COMBATANT,
  DAY_MINUTES,
  MOST_ALLIANCES,
  MOST_PLAYERS,
  MOST_VENUE_CHARS,
  type BattlePlan,
} from '../../../cataclysm/plan';
import { from } from '../../../cataclysm/schema';
import { tidy } from '../../../input/text';
import { listOf, NAME, TEXT, WHOLE } from '../../access/call';

const COUNT = from(0, 1000);
const POINTS = COMBATANT.entries.points;

const isDay = (text: string): boolean =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;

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
      players: listOf(
        v.object({ name: NAME, warlord: NAME, present: v.boolean(), points: POINTS }),
        MOST_PLAYERS,
      ),
    }),
    MOST_ALLIANCES,
  ),
});

const MARKERS = v.object({
  holdings: listOf(
    v.object({ alliance: NAME, zone: v.nullable(NAME), markers: COUNT }),
    MOST_ALLIANCES * (MOST_ALLIANCES + 1),
  ),
  credits: listOf(
    v.object({ alliance: NAME, player: NAME, markers: COUNT }),
    MOST_ALLIANCES * MOST_PLAYERS,
  ),
});

const SECONDARIES = listOf(
  v.object({
    alliance: NAME,
    warmasters: COUNT,
    warlords: COUNT,
    enemyZones: COUNT,
    homeClear: v.boolean(),
  }),
  MOST_ALLIANCES,
);

export const CHANGE: v.GenericSchema<Amendment> = v.union([
  v.object({
    kind: v.literal('press'),
    press: v.object({
      at: WHOLE,
      button: v.picklist(['go', 'pause', 'resume', 'extend']),
      slot: NAME,
      late: v.optional(from(-DAY_MINUTES, DAY_MINUTES)),
    }),
  }),
  v.object({ kind: v.literal('turn'), turn: WHOLE, ...MARKERS.entries, was: v.optional(MARKERS) }),
  v.object({
    kind: v.literal('secondaries'),
    secondaries: SECONDARIES,
    was: v.optional(SECONDARIES),
  }),
]);

export const DIE = from(1, 6);
