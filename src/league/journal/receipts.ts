import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { LocalDate } from '../../input/dates';
import { utf8Bytes } from '../../input/utf8';
import { targetKind } from '../../rules/bonus-actions';
import type { TacOps } from '../../rules/objectives';
import type { Order } from '../../rules/order';
import type { Register } from '../setup/names';
import {
  ANY_NAME,
  many,
  NAME_KINDS,
  naming,
  PLACE,
  record,
  type NameKind,
  type Schema,
} from '../setup/schema';

/** `tab` and `timer`: from the faction's tab, by its box or because the rows lay there. */
export const SEALERS = ['Spiremaster', 'League Master', 'tab', 'timer', 'bot'] as const;
export type Sealer = (typeof SEALERS)[number];

/** Whether the faction made it itself. */
export const isOwn = ({ by }: Receipt): boolean => by !== 'League Master' && by !== 'bot';

/** What everyone may know of a secret. */
export interface Receipt {
  readonly sealedAt: LocalDate;
  readonly receipt: string;
  readonly by: Sealer;
  /** When the faction's own seal was made, if the League Master's has taken its place. */
  readonly replaces?: LocalDate;
  /** When it was last shown to someone other than its maker. */
  readonly opened?: LocalDate;
  /** How often a wrong word has been given for it. */
  readonly wrongWords?: number;
  /** For orders: whether they use every attack, as judged at the sealing. */
  readonly complete?: boolean;
}

const PROOF_FIELDS = {
  sealedAt: v.string(),
  receipt: v.string(),
  by: v.optional(v.picklist(SEALERS), 'Spiremaster'),
  salt: v.string(),
  text: v.string(),
  /** Each thing that the text names, and what it was called at the sealing. */
  spelt: many(
    naming(
      record({ kind: v.picklist(NAME_KINDS), name: ANY_NAME, as: v.string() }),
      'name',
      ({ kind }) => kind,
    ),
  ),
};

/** A secret made public: its receipt is the SHA-256 of the salt, a line break and the text. */
export const PROOF = record(PROOF_FIELDS);
export type Proof = v.InferOutput<typeof PROOF>;

const ORDER_FIELDS = { action: v.string(), from: PLACE, target: ANY_NAME };

const targetedKind = ({ action }: Pick<Order, 'action'>): NameKind =>
  targetKind(action) === 'player' ? 'player' : 'location';

export function orderWith<E extends v.ObjectEntries>(
  more: E,
): Schema<Order & Readonly<v.InferOutput<v.ObjectSchema<E, undefined>>>> {
  const fields = v.object({ ...ORDER_FIELDS, ...more }) as Schema<
    Order & v.InferOutput<v.ObjectSchema<E, undefined>>
  >;
  return naming(fields, 'target', targetedKind);
}

export const ORDER: Schema<Order> = orderWith({});

const SEAL_FIELDS = {
  ...PROOF_FIELDS,
  replaces: v.optional(v.string()),
  opened: v.optional(v.string()),
  /** The addresses and browsers that it is shown to, as `Viewer.marks` has them. */
  readers: v.optional(many(v.string()), []),
  /** A keyed digest of the word that shows it to any browser. */
  word: v.optional(v.string()),
  wrongWords: v.optional(v.number()),
  /** It was made in a rehearsal, and counts in nothing else, as when an earlier version is restored. */
  rehearsal: v.optional(v.boolean()),
};

/** All that decides whether a faction's orders are legal and complete. */
const BASIS = record({
  /** Of all that bears on this faction. It is all that a seal of format 2 has. */
  digest: v.string(),
  players: many(v.number()),
  /** A digest of each thing that bears on any faction, by its name, and each bank by its faction's number. */
  parts: v.optional(v.record(v.string(), v.string())),
  /** The attacks that it had to make, before any bonus action. */
  due: v.optional(v.number()),
  banks: v.optional(v.record(v.string(), v.number())),
});
export type Basis = v.InferOutput<typeof BASIS>;

/** An order's row on a faction's tab, with whatever else it had, by header. */
const TAKEN_ROW = record({
  order: ORDER,
  own: many(v.pipe(v.tuple([v.string(), v.union([v.string(), v.number()])]), v.readonly())),
});
export type TakenRow = v.InferOutput<typeof TAKEN_ROW>;

export const SEALED_ORDERS = record({
  ...SEAL_FIELDS,
  /** What it was judged by when it was sealed, and whether it then used every attack. */
  basis: v.optional(BASIS),
  complete: v.optional(v.boolean()),
  /** The rows that left the tab for it, and come back at the reveal. */
  rows: v.optional(many(TAKEN_ROW)),
  orders: many(ORDER),
  /** The house Actions among them, each with a digest of what it did, by which it is found under a new name. */
  actions: v.optional(many(record({ name: v.string(), terms: v.string() }))),
  /** What an undone reveal had dropped from them. The receipt still covers it. */
  dropped: v.optional(many(v.string())),
});
export type SealedOrders = v.InferOutput<typeof SEALED_ORDERS>;

export const SEALED_TACOPS = record({
  ...SEAL_FIELDS,
  tacOps: v.string(),
  /** A digest of the TacOps that were offered at the sealing. */
  among: v.optional(v.string()),
  /** M6: it was sealed after the first reveal. */
  late: v.optional(v.boolean()),
});
export type SealedTacOps = v.InferOutput<typeof SEALED_TACOPS>;

export function digest(text: string): string {
  return bytesToHex(sha256(utf8Bytes(text)));
}

export function receiptFor(salt: string, text: string): string {
  return digest(`${salt}\n${text}`);
}

export function proofOf({ sealedAt, receipt, by, salt, text, spelt }: Proof): Proof {
  return { sealedAt, receipt, by, salt, text, spelt };
}

/** The things that a text names, by the latest of their names that it has. */
export function speltIn(text: string, names: Register): Proof['spelt'] {
  const has = (name: string): boolean =>
    new RegExp(
      `(^|to |from |at |for )${name.replace(/[^\p{L}\d]/gu, (it) => `\\u{${it.codePointAt(0)?.toString(16)}}`)}(,| to |$)`,
      'mu',
    ).test(text);
  return names.flatMap(({ kind, name, former }) => {
    const as = [...former.map((it) => it.name), name]
      .filter((it) => text.includes(it) && has(it))
      .pop();
    return as === undefined ? [] : { kind, name, as };
  });
}

/** Short enough to read out, and still 48 bits. */
export function shortReceipt(receipt: string): string {
  return receipt.slice(0, 12).replace(/(.{4})(?=.)/g, '$1-');
}

/** A bid in the final. One that was made for another battle, or another size of it, does not count. */
export const SEALED_BID = record({
  battle: v.string(),
  size: v.string(),
  minutes: v.number(),
  salt: v.string(),
  receipt: v.string(),
  sealedAs: v.string(),
});

export function receiptOf(seal: Receipt): Receipt {
  const { sealedAt, receipt, by, replaces, opened, wrongWords, complete } = seal;
  return { sealedAt, receipt, by, replaces, opened, wrongWords, complete };
}

export const tacOpsSealText = (faction: string, tacOps: TacOps): string =>
  `${faction}, TacOps\n${tacOps}`;

/** Enough to tell whether a value has changed. */
export const shortDigest = (value: unknown): string => digest(JSON.stringify(value)).slice(0, 16);
