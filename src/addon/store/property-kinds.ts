import * as v from 'valibot';
import { ROWS_SEEN } from '../../league/games/desk';
import { STORY } from '../../league/games/tales';
import { LOOK } from '../../league/setup/look';
import { KNOWN } from '../../league/setup/names';
import { many, PLAYER, record, type Schema } from '../../league/setup/schema';
import { MEMBER } from '../../league/setup/setup';
import { HAND_OVER_TASKS, WAYS } from '../../league/text/office-text';
import { PART_NAMES, type PartKind } from '../../league/text/owed-text';
import { ATTEMPT } from '../../league/view/view';
import { ENCRYPTED } from './cipher';

const [TEXT, NUMBER] = [v.string(), v.number()];
const NUMBERS = record({ player: NUMBER, location: NUMBER, faction: NUMBER });

/** Addresses. They reach no cell. A faction is its number. */
const PEOPLE = record({
  master: TEXT,
  deputies: many(TEXT),
  spiremasters: many(v.pipe(v.tuple([NUMBER, TEXT]), v.readonly())),
  way: v.optional(v.picklist(WAYS), 'outside'),
  wayChosen: v.optional(v.boolean()),
  /** Those who have lost their office, and are still to be made viewers. */
  dismissed: v.optional(many(TEXT), []),
});
export type People = v.InferOutput<typeof PEOPLE>;

const RUNS = many(v.pipe(v.tuple([NUMBER, NUMBER]), v.readonly()));

/** How far the tabs have been drawn. It is written last, so it is never ahead of them. */
const DRAWN = record({
  entries: NUMBER,
  head: TEXT,
  /** A digest of the Journal's tab, whose every row had then been checked. */
  checked: v.optional(TEXT),
  tabs: many(
    record({
      key: TEXT,
      rows: NUMBER,
      columns: NUMBER,
      picture: v.optional(TEXT),
      cells: v.optional(TEXT),
      room: v.optional(NUMBER),
    }),
  ),
  results: v.optional(record({ rows: NUMBER, settled: RUNS, hidden: RUNS })),
  /** A digest of the names in the factions' dropdowns. */
  lists: v.optional(TEXT),
  looks: v.optional(TEXT),
  /** The highest numbers that have been written beside names. */
  shown: NUMBERS,
  /** A digest of the typed set-up that was drawn. */
  typed: v.optional(TEXT),
  /** Whether that set-up had names which are in no entry yet. */
  unrecorded: v.optional(v.boolean()),
});

const HEARTBEAT = record({
  /** When the timer last ran or was started, and whether that start failed. */
  at: TEXT,
  failed: v.optional(v.literal(true)),
  /** It has taken itself away, until the next click or edit. */
  resting: v.optional(v.literal(true)),
  /** A digest of all that people can have changed, since when it has been that, and until when time alone changes nothing. */
  quiet: v.optional(record({ seen: TEXT, since: TEXT, until: TEXT })),
});

/** A part of a tab that Google has refused. */
const OWED = record({
  key: TEXT,
  title: TEXT,
  kind: v.picklist(Object.keys(PART_NAMES) as PartKind[]),
  tries: NUMBER,
  notBefore: TEXT,
});

/** All that is kept of a private link. The key cannot be worked out from it. */
const LINK = record({
  hash: TEXT,
  made: TEXT,
  /** For a commander's: the faction whose change of Spiremaster ends it. */
  faction: v.optional(NUMBER),
});

/** A public entry by someone who cannot write the Journal, as the Journal would store it. With an empty stamp it holds in any phase. */
const LETTER = record({ id: TEXT, stamp: TEXT, entry: v.unknown() });

/** Its names are plain text, as the league may no longer have them. */
export const SKETCHED_LOCATION = v.object({
  name: TEXT,
  home: v.nullable(TEXT),
  hiveCity: v.boolean(),
  supplyCache: v.boolean(),
  keyword: v.nullable(TEXT),
  terrain: v.optional(TEXT),
  x: NUMBER,
  y: NUMBER,
  links: many(TEXT),
});

/** A set of rows on a faction's tab, and since when it has lain there unchanged. */
const UNSEALED_ROWS = record({
  mark: TEXT,
  since: TEXT,
  /** `ticked`: the timer has seen it. `sealed`: only its rows are still to be deleted. */
  state: v.picklist(['typed', 'ticked', 'sealed']),
});

/**
 * `cycle`: the first part of its key is a cycle, and it goes once that is past. `season`: New season
 * removes it. `league`: it stays.
 */
export type Lifetime = 'cycle' | 'season' | 'league';

interface Property<T> {
  readonly schema: Schema<T>;
  readonly lifetime: Lifetime;
  /**
   * Anyone may know it, so it goes into an export, and a copy of the file may keep it. Import
   * renumbers what its value names, so its key must hold no player's, Location's or faction's number.
   */
  readonly open: boolean;
  /** It is encrypted, so that the script's settings do not show it. */
  readonly hidden?: true;
}

const open = <T>(lifetime: Lifetime, schema: Schema<T>): Property<T> => ({
  schema,
  lifetime,
  open: true,
});
const closed = <T>(lifetime: Lifetime, schema: Schema<T>): Property<T> => ({
  schema,
  lifetime,
  open: false,
});

const hidden = <T>(lifetime: Lifetime, schema: Schema<T>): Property<T> => ({
  ...closed(lifetime, schema),
  hidden: true,
});

/** Every Script Property. Where there are many of a kind, the comment says what follows its key. */
export const PROPERTIES = {
  people: hidden('league', PEOPLE),
  /** It encrypts the hidden properties. */
  cipherKey: closed('league', TEXT),
  /** FACTION: who its Spiremaster was when their address or link was given, and whether as one of its players. */
  tenure: closed('league', record({ name: PLAYER, member: v.boolean() })),
  handOver: closed('league', many(v.picklist(HAND_OVER_TASKS))),
  /** What a season that has ended never revealed, until it is written on that season's tabs. */
  farewell: closed('season', many(record({ sheetId: NUMBER, lines: many(TEXT) }))),
  tabs: closed('league', many(v.pipe(v.tuple([TEXT, NUMBER]), v.readonly()))),
  drawn: closed('season', DRAWN),
  /** When the League Master's tabs were last read, they said nothing new and nothing wrong. */
  allRecorded: closed('season', v.literal(true)),
  owed: closed('league', many(OWED)),
  /** It encrypts seals, and seeds the draw of missions. */
  key: closed('season', TEXT),
  /** These three outlast an undo, a restored version and the season, so that no number is used twice. */
  names: { ...open('league', many(KNOWN)), hidden: true as const },
  members: { ...open('league', many(MEMBER)), hidden: true as const },
  issued: open('league', NUMBERS),
  inbox: open('season', many(LETTER)),
  /** CYCLE */
  rowsSeen: open('cycle', ROWS_SEEN),
  /** CYCLE/FACTION */
  orders: closed('cycle', ENCRYPTED),
  /** CYCLE/FACTION/KIND */
  unsealedRows: closed('cycle', UNSEALED_ROWS),
  /** FACTION */
  tacops: closed('season', ENCRYPTED),
  /** ROLE/NUMBER */
  link: closed('league', LINK),
  /** The time zone that the League Master has confirmed. */
  zone: closed('league', TEXT),
  site: closed('league', TEXT),
  /** How the site's address answered when it was tried: the version that it runs, or else why not, and whether it needs the wide scope. */
  siteTried: closed(
    'league',
    record({ version: TEXT, fault: TEXT, wide: v.optional(v.boolean()) }),
  ),
  /** Set by an upgrade, until the website has run the new release. */
  staleSite: closed('league', v.literal(true)),
  /** The number by which the Journal's tab names this script, once it has taken a league over. */
  script: closed('league', NUMBER),
  /** The id of the League Master's timer. */
  timer: closed('league', TEXT),
  heartbeat: closed('league', HEARTBEAT),
  /** A digest of the file's editors when the tabs were last protected. */
  protectedFor: closed('league', TEXT),
  /** The League Master's edit trigger. */
  follower: closed('league', record({ id: TEXT })),
  imported: closed('season', TEXT),
  /** 1: the maps that the editor has replaced before the start, the latest first. */
  earlierMaps: closed(
    'cycle',
    many(
      record({
        locations: many(SKETCHED_LOCATION),
        keywords: many(record({ name: TEXT, effect: TEXT })),
      }),
    ),
  ),
  /** Stories for a later cycle, which anyone could read on their tab. They outlast a rehearsal. */
  ahead: hidden('league', many(STORY)),
  /** A copy of the latest on Stories, so that This Cycle can show it without reading that tab. */
  dispatch: closed('season', STORY),
  /** What the Pictures tab holds, so that nothing reads that tab to find out. */
  look: closed('league', LOOK),
  webhook: hidden('league', TEXT),
  /** The posts that have been tried, and have not surely arrived. */
  outbox: hidden('season', many(ATTEMPT)),
  /** The ids of the news that is out, or of its messages while some still wait. */
  told: closed('season', many(TEXT)),
  /** The messages that stories are in: the post's id, a digest of its words, and Discord's id for it. */
  posted: closed('season', many(record({ id: TEXT, words: TEXT, message: TEXT }))),
  /** How many of the Journal's entries are no news, since they came before Discord did. */
  toldSince: closed('season', NUMBER),
  /** The cycle whose dates were last moved from a page, which makes them news. */
  moved: closed('season', NUMBER),
  /** ROLE/NUMBER */
  ping: hidden('league', TEXT),
  /** By the player's number. */
  handles: hidden('league', v.record(TEXT, TEXT)),
  /** CYCLE: how often each player's details have been changed from a page, by their number. */
  changes: closed('cycle', v.record(TEXT, NUMBER)),
  /** The id of the Cataclysm tab. */
  final: closed('season', NUMBER),
  /** ALLIANCE */
  bid: closed('season', ENCRYPTED),
  /** ALLIANCE */
  warmaster: closed('season', ENCRYPTED),
  /** ALLIANCE: from a Spiremaster in the sheet, who cannot write the Cataclysm tab, until someone who can saves the battle. */
  shares: closed(
    'season',
    record({ battle: TEXT, shares: many(record({ name: TEXT, points: v.nullable(NUMBER) })) }),
  ),
  /** ROLE/NUMBER, for the final's organiser and commanders. */
  finalLink: closed('season', LINK),
};

export type PropertyKind = keyof typeof PROPERTIES;
export type Kept<K extends PropertyKind> = v.InferOutput<(typeof PROPERTIES)[K]['schema']>;
