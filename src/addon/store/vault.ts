import * as v from 'valibot';
import type { LocalDate } from '../../input/dates';
import {
  digest,
  receiptFor,
  SEALED_ORDERS,
  SEALED_TACOPS,
  speltIn,
  type Proof,
  type SealedOrders,
  type SealedTacOps,
  type Sealer,
} from '../../league/journal/receipts';
import { byName, byNumber, numberOf, type Register } from '../../league/setup/names';
import { walk, type Schema } from '../../league/setup/schema';
import { decrypted, encrypted, randomHex } from './cipher';
import { put, type Put, type Properties } from './properties';

/** Secrets are padded to a multiple of this, so that their length tells nothing. */
const PAD_BYTES = { orders: 4096, tacops: 1024, bid: 512, warmaster: 2048 };
type SecretKind = keyof typeof PAD_BYTES;

/** Marked and not removed, or the orders of an undone reveal would take their place. */
export const ORDERS_OR_WITHDRAWN = v.union([v.literal('withdrawn'), SEALED_ORDERS]);

/**
 * What is sealed. The key lies beside it, so this keeps it from a glance at the script's settings,
 * not from an editor who writes code.
 */
export class Vault {
  private readonly opened = new Map<string, unknown>();
  private readonly names: Register;

  constructor(private readonly properties: Properties) {
    this.names = properties.names ?? [];
  }

  orders(cycle: number, faction: string): SealedOrders | 'withdrawn' | null {
    return this.open('orders', `${cycle}/${this.numberOf(faction)}`, ORDERS_OR_WITHDRAWN);
  }

  /** The changes that keep a seal. Earlier cycles' are in the Journal by now, and would fill the properties. */
  keepingOrders(cycle: number, faction: string, seal: SealedOrders | 'withdrawn'): Put[] {
    const which = `${cycle}/${this.numberOf(faction)}`;
    return [
      ...this.properties.pastBy(cycle),
      this.sealed('orders', which, ORDERS_OR_WITHDRAWN, seal),
    ];
  }

  tacOps(faction: string): SealedTacOps | null {
    return this.open('tacops', this.numberOf(faction), SEALED_TACOPS);
  }

  keepingTacOps(faction: string, seal: SealedTacOps): Put {
    return this.sealed('tacops', this.numberOf(faction), SEALED_TACOPS, seal);
  }

  proofFor(text: string, sealedAt: LocalDate, by: Sealer, salt = randomHex().slice(0, 32)): Proof {
    return {
      sealedAt,
      by,
      receipt: receiptFor(salt, text),
      salt,
      text,
      spelt: speltIn(text, this.names),
    };
  }

  /** A digest that only this league can make. */
  sign(text: string): string {
    return digest(`${this.key()}\n${text}`);
  }

  chance(label: string): number {
    return parseInt(this.sign(label).slice(0, 12), 16) / 2 ** 48;
  }

  /** The change that keeps a secret. */
  sealed<T>(kind: SecretKind, which: string | number, schema: Schema<T>, secret: T): Put {
    const stored = walk(schema, secret, byNumber(this.names));
    return put(kind, encrypted(this.key(), stored, randomHex(), PAD_BYTES[kind]), which);
  }

  open<T>(kind: SecretKind, which: string | number, schema: Schema<T>): T | null {
    const box = this.properties.get(kind, which);
    if (!box) return null;
    if (!this.opened.has(box.nonce))
      this.opened.set(box.nonce, walk(schema, decrypted(this.key(), box), byName(this.names)));
    return this.opened.get(box.nonce) as T;
  }

  private numberOf(faction: string): number {
    return numberOf(this.names, 'faction', faction);
  }

  private key(): string {
    const key = this.properties.get('key');
    if (!key) throw new Error('The league has no key. Click Hive War → Set up league.');
    return key;
  }
}
