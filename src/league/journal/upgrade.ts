// The only code that knows how earlier formats stored the Journal.

import type { Score } from '../../rules/results';
import { DEFAULT_SETTINGS, type Settings } from '../../rules/settings';
import { changesBetween, christened, highest, numberOf, type Register } from '../setup/names';
import type { NameKind } from '../setup/schema';
import { pastOf, type Member, type Player, type Setup } from '../setup/setup';
import type { Entry, Said, SetupChanged, Started, Word } from './entries';
import { parseGameId } from './game-ids';
import { historyOf, isStep } from './history';
import { speltIn, type Proof } from './receipts';
import type { Side } from './sides';
import { storedForm } from './stored';

/** How format 1 read C2 and R2, for which it had no settings. */
export const FORMAT_1_READINGS = {
  voidAttackCaptures: true,
  headOnWinCaptures: false,
  oneIntelPerDebt: false,
} as const satisfies Partial<Settings>;

/** What puts today's readings in force for the steps that a format 1 league has yet to take. */
export function todaysReadings({ settings }: Setup): SetupChanged & { inboxId: string } {
  const keys = Object.keys(FORMAT_1_READINGS) as (keyof Settings)[];
  return {
    kind: 'setup',
    inboxId: 'readings',
    names: [],
    changes: {
      settings: {
        ...settings,
        ...Object.fromEntries(keys.map((it) => [it, DEFAULT_SETTINGS[it]])),
      },
    },
    notes: [
      'From here on a voided attack captures nothing, winning both head-on games always captures, and one owed Recon game backs one Intel',
    ],
    mapNotes: [],
  };
}

/** Format 1 numbered only the players, and wrote every name as it was at the time. */
interface Format1Player extends Omit<Player, 'formerFactions'> {
  readonly no: number;
}
type Format1Setup = Omit<Setup, 'players'> & { readonly players: readonly Format1Player[] };
type Format1Entry =
  | (Omit<Started, 'setup'> & { readonly setup: Format1Setup })
  | (Omit<SetupChanged, 'changes'> & { readonly changes: Partial<Format1Setup> })
  | Exclude<Entry, Started | SetupChanged>;

/** It follows a format 1 Journal from its first row, knowing what everything was called then. */
class Format1Journal {
  private names: Register = [];
  private readonly players = new Map<number, Member>();
  private readonly entries: Entry[] = [];

  upgrade(old: Format1Entry): unknown {
    const entry = this.reshaped(old);
    this.entries.push(entry);
    return storedForm([entry], this.names)[0];
  }

  private reshaped(old: Format1Entry): Entry {
    const before = this.names;
    const proven = (proof: Proof): Proof => ({ ...proof, spelt: speltIn(proof.text, before) });
    switch (old.kind) {
      case 'started': {
        const settings = { ...old.setup.settings, ...FORMAT_1_READINGS };
        const setup = { ...old.setup, settings, players: this.meet(old.setup) ?? [] };
        return { ...old, setup, names: changesBetween(before, this.names) };
      }
      case 'setup': {
        const settings = old.changes.settings && { ...old.changes.settings, ...FORMAT_1_READINGS };
        const changes = { ...old.changes, settings, players: this.meet(old.changes) };
        const onMap = (note: string): boolean => /^(Map|Reason): /.test(note);
        const [notes, mapNotes] = [old.notes.filter((it) => !onMap(it)), old.notes.filter(onMap)];
        return { ...old, changes, notes, mapNotes, names: changesBetween(before, this.names) };
      }
      case 'revealed': {
        const submissions = old.submissions.map((it) => ({
          ...it,
          proof: it.proof && proven(it.proof),
        }));
        return { ...old, submissions };
      }
      case 'settled':
        return { ...old, proofs: old.proofs.map(proven) };
      case 'spent':
        return { ...old, moment: this.moment() };
      default:
        return old;
    }
  }

  private moment(): number {
    return historyOf(this.entries).standing.filter(({ entry }) => isStep(entry)).length;
  }

  /** Numbers whatever is new in a set-up, and gives its players as format 2 has them. */
  private meet({
    locations = [],
    banners = [],
    players,
  }: Partial<Format1Setup>): Player[] | undefined {
    const moment = this.moment();
    const number = (kind: NameKind, all: readonly string[]): void => {
      let last = highest(this.names)[kind];
      const things = all.map((name) => ({ name, no: numberOf(this.names, kind, name) || ++last }));
      this.names = christened(this.names, kind, things, moment);
    };
    number(
      'location',
      locations.map(({ name }) => name),
    );
    number(
      'faction',
      banners.map(({ faction }) => faction),
    );
    this.names = christened(this.names, 'player', players ?? [], moment);
    return players?.map((it) => {
      const player = { ...it, formerFactions: pastOf(this.players.get(it.no), it.faction, moment) };
      this.players.set(it.no, player);
      return player;
    });
  }
}

/** Rows of any released format, as today's format stores them. */
export function upgraded(rows: readonly { format: number; data: unknown }[]): unknown[] {
  const format1 = new Format1Journal();
  const isDecision = (row: number): boolean => (rows[row - 1]?.data as Entry).kind === 'decided';
  return rows.map(({ format, data }) => {
    const entry = (format === 1 ? format1.upgrade(data as Format1Entry) : data) as Entry;
    // Before format 3 a decision was undone with its reveal, and written again with the next.
    return format < 3 && entry.kind === 'undo'
      ? { ...entry, rows: entry.rows.filter((row) => !isDecision(row)) }
      : entry;
  });
}

export interface StoredProperty {
  readonly kind: string;
  readonly which: string;
  readonly value: unknown;
}

export interface Format2Report extends Pick<Said, 'id' | 'at' | 'player' | 'faction'> {
  readonly side: Side;
  readonly score: Score;
  readonly dispute: string | null;
  readonly agreed?: Record<`${Side}Players`, readonly string[]>;
}

/** Nothing was kept of who answered a report or made a challenge. */
function sayingsIn({ kind, which, value }: StoredProperty): Said[] {
  const id = which.split('/')[1] ?? '';
  const said = (word: Word, by = { at: '', player: '', faction: '' }): Said => ({
    kind: 'said',
    cycle: parseGameId(id)?.cycle ?? 0,
    id,
    ...by,
    word,
  });
  if (kind === 'challenge') return [said({ what: 'challenge', opponent: value as string })];
  if (kind !== 'report') return [];
  const { side, score, at, player, faction, dispute, agreed } = value as Format2Report;
  return [
    said({ what: 'report', side, score }, { at, player, faction }),
    ...(dispute === null ? [] : [said({ what: 'dispute', reason: dispute })]),
    ...(agreed ? [said({ what: 'confirm', ...agreed })] : []),
  ];
}

const ROW_KINDS = ['seen', 'scored', 'firstScores'];

function rowsSeenIn(old: readonly StoredProperty[], which: string): StoredProperty {
  const [seen = {}, scored = {}, first = {}] = ROW_KINDS.map(
    (kind) => old.find((it) => it.kind === kind && it.which === which)?.value,
  ) as [Record<string, string>?, Record<string, string[]>?, Record<string, Score>?];
  const rows = Object.keys({ ...seen, ...first }).map((id) => {
    const [attacker = '', defender = ''] = scored[id] ?? [];
    const held = first[id] && { attacker, defender, score: first[id] };
    return [id, { since: seen[id] ?? null, held }];
  });
  return { kind: 'rowsSeen', which, value: Object.fromEntries(rows) };
}

/** Before format 3, what was known of a game lay in five kinds of property. Gives the entries and the properties that take their place, all as stored. */
export function fromGameProperties(old: readonly StoredProperty[]): {
  sayings: Said[];
  properties: StoredProperty[];
} {
  const cycles = new Set(old.flatMap(({ kind, which }) => (ROW_KINDS.includes(kind) ? which : [])));
  return {
    sayings: old.flatMap(sayingsIn),
    properties: [
      ...old.filter(({ kind }) => !['report', 'challenge', ...ROW_KINDS].includes(kind)),
      ...[...cycles].map((which) => rowsSeenIn(old, which)),
    ],
  };
}
