import * as v from 'valibot';
import { newBattle, type Battle } from './battle';
import { UNIQUES, VP_KINDS } from './plan';
import { upgradedBattle } from './upgrade';

const [TEXT, NUMBER, FLAG] = [v.string(), v.number(), v.boolean()];
const each = <E extends v.ObjectEntries>(
  entries: E,
): v.ArraySchema<v.ObjectSchema<E, undefined>, undefined> => v.array(v.object(entries));

const BATTLE = v.object({
  id: TEXT,
  plan: v.object({
    title: TEXT,
    forLeague: FLAG,
    pointsPerPlayer: NUMBER,
    turns: v.picklist([5, 6]),
    uniques: v.picklist(UNIQUES),
    date: v.optional(TEXT),
    venue: v.optional(TEXT),
    start: NUMBER,
    timing: v.nullable(
      v.object({
        setUp: NUMBER,
        deployment: NUMBER,
        turns: v.array(NUMBER),
        lunch: NUMBER,
        dinner: NUMBER,
        packUp: NUMBER,
      }),
    ),
    table: v.nullable(v.object({ length: NUMBER, depth: NUMBER })),
    vp: v.optional(v.object(v.entriesFromList(VP_KINDS, NUMBER))),
    briefing: v.optional(v.object({ settingUp: TEXT, teamPlay: TEXT })),
    alliances: each({
      no: NUMBER,
      name: TEXT,
      faction: v.optional(NUMBER),
      players: each({
        name: TEXT,
        warlord: TEXT,
        present: FLAG,
        points: v.nullable(NUMBER),
        supplyLimit: v.optional(NUMBER),
      }),
      commander: TEXT,
      warmaster: TEXT,
      bonusPercent: NUMBER,
    }),
  }),
  issued: NUMBER,
  bonusAfter: v.nullable(NUMBER),
  roster: v.optional(each({ no: NUMBER, faction: NUMBER, name: TEXT, spiremaster: FLAG })),
  colours: v.array(v.tuple([TEXT, TEXT])),
  order: each({
    alliance: TEXT,
    minutes: NUMBER,
    rolls: v.array(NUMBER),
    salt: TEXT,
    receipt: TEXT,
    sealedAs: TEXT,
  }),
  declared: v.optional(
    each({ no: NUMBER, sealedAs: TEXT, player: TEXT, salt: TEXT, receipt: TEXT }),
  ),
  night: v.nullable(NUMBER),
  presses: each({
    at: NUMBER,
    button: v.picklist(['go', 'pause', 'resume', 'extend']),
    slot: TEXT,
    late: v.optional(NUMBER),
    by: v.optional(NUMBER),
  }),
  holdings: each({ turn: NUMBER, alliance: TEXT, zone: v.nullable(TEXT), markers: NUMBER }),
  credits: each({ turn: NUMBER, alliance: TEXT, player: TEXT, markers: NUMBER }),
  secondaries: each({
    alliance: TEXT,
    warmasters: NUMBER,
    warlords: NUMBER,
    enemyZones: NUMBER,
    homeClear: FLAG,
  }),
  scored: v.array(NUMBER),
  corrections: v.array(TEXT),
});

/** `battle` is null if the data is misshapen, or in a format later than `newest`. */
export interface StoredBattle {
  readonly format: number;
  readonly battle: Battle | null;
}

export function storedBattle(data: unknown, newest: number): StoredBattle {
  const { format, battle } = upgradedBattle(data);
  const parsed = v.safeParse(BATTLE, battle);
  if (format > newest || !parsed.success) return { format, battle: null };
  const found = parsed.output;
  const { plan, issued } = newBattle(found.id, found.plan);
  return { format, battle: { ...found, plan, issued: Math.max(issued, found.issued) } };
}
