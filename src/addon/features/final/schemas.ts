import * as v from 'valibot';
import type { Amendment } from '../../../cataclysm/battle';
import {
  DAY_MINUTES,
  MOST_ALLIANCES,
  MOST_BRIEFING_CHARS,
  MOST_PLAYERS,
  MOST_POINTS,
  MOST_VENUE_CHARS,
  MOST_VP,
  UNIQUES,
  VP_KINDS,
  type BattlePlan,
} from '../../../cataclysm/plan';
import { tidy } from '../../../input/text';
import { listOf, NAME, TEXT, WHOLE } from '../../access/call';

const from = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(WHOLE, v.minValue(least), v.maxValue(most));

const BREAK = from(0, DAY_MINUTES);
const SLOT = from(1, DAY_MINUTES);
const SIDE = from(12, 1200);
const COUNT = from(0, 1000);
const WORDS = v.pipe(v.string(), v.maxLength(MOST_BRIEFING_CHARS));

const POINTS = v.nullable(from(0, MOST_POINTS * MOST_PLAYERS));

const isDay = (text: string): boolean =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;

export const SHARES = listOf(v.object({ name: NAME, points: POINTS }), MOST_PLAYERS);

export const PLAN: v.GenericSchema<BattlePlan> = v.object({
  title: NAME,
  forLeague: v.boolean(),
  pointsPerPlayer: from(1, MOST_POINTS),
  turns: v.picklist([5, 6]),
  uniques: v.picklist(UNIQUES),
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
  start: BREAK,
  timing: v.nullable(
    v.object({
      setUp: SLOT,
      deployment: SLOT,
      turns: listOf(SLOT, 6),
      lunch: BREAK,
      dinner: BREAK,
      packUp: BREAK,
    }),
  ),
  table: v.nullable(v.object({ length: SIDE, depth: SIDE })),
  vp: v.optional(v.object(v.entriesFromList(VP_KINDS, from(0, MOST_VP)))),
  briefing: v.optional(v.object({ settingUp: WORDS, teamPlay: WORDS })),
  alliances: listOf(
    v.object({
      no: from(0, 1_000_000),
      name: NAME,
      commander: NAME,
      warmaster: NAME,
      bonusPercent: from(0, 100),
      players: listOf(
        v.object({
          name: NAME,
          warlord: NAME,
          present: v.boolean(),
          points: POINTS,
        }),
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
