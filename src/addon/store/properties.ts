import { digest } from '../../league/journal/receipts';
import { byName, byNumber, type Register } from '../../league/setup/names';
import { Misshapen, walk, type Schema } from '../../league/setup/schema';
import { decrypted, encrypted, ENCRYPTED, randomHex } from './cipher';
import { PROPERTIES, type Kept, type Lifetime, type PropertyKind } from './property-kinds';
import { Refused } from '../../input/refused';
import type { ScriptProperties } from './script-properties';

/** One change to the properties. Null removes the property. */
export interface Put {
  readonly kind: PropertyKind;
  readonly which: string;
  readonly value: unknown;
}

export function put<K extends PropertyKind>(
  kind: K,
  value: Kept<K> | null,
  which: string | number = '',
): Put {
  return { kind, which: String(which), value };
}

const HIDDEN_PAD = 64;

const keyOf = (kind: PropertyKind, which: string): string => (which ? `${kind}/${which}` : kind);

export function partsOf(key: string): { kind: PropertyKind; which: string } | null {
  const [kind = '', ...rest] = key.split('/');
  return kind in PROPERTIES ? { kind: kind as PropertyKind, which: rest.join('/') } : null;
}

/** The properties of `PROPERTIES`, checked when read. Names in them are stored as numbers. Only a Transaction writes them. */
export class Properties {
  constructor(
    private readonly script: ScriptProperties,
    /** Without these, a property that names anything cannot be read or written. */
    readonly names?: Register,
  ) {}

  speaking(names: Register): Properties {
    return new Properties(this.script, names);
  }

  get<K extends PropertyKind>(kind: K, which: string | number = ''): Kept<K> | null {
    const key = keyOf(kind, String(which));
    const found = this.script.get(key);
    try {
      const { schema, hidden }: { schema: Schema<unknown>; hidden?: true } = PROPERTIES[kind];
      const stored =
        hidden && found !== null ? decrypted(this.cipherKey(), walk(ENCRYPTED, found)) : found;
      return stored === null
        ? null
        : (walk(schema, stored, this.names && byName(this.names)) as Kept<K>);
    } catch (error) {
      if (!(error instanceof Misshapen)) throw error;
      const cause = `"${key}" has been edited: ${error.message}. Put it back or delete it, under Extensions → Apps Script → Project Settings.`;
      throw new Refused([{ where: 'Script Properties', cause }]);
    }
  }

  /** Which there are of this kind. */
  list(kind: PropertyKind): string[] {
    return this.select((it) => it === kind).map(({ which }) => which);
  }

  /** The changes that remove all that `chosen` picks. */
  select(chosen: (kind: PropertyKind, which: string) => boolean): Put[] {
    return this.script
      .keys()
      .flatMap((key) => partsOf(key) ?? [])
      .filter(({ kind, which }) => chosen(kind, which))
      .map((it) => ({ ...it, value: null }));
  }

  /** The changes that remove all that lasts this long. */
  ending(...lifetimes: Lifetime[]): Put[] {
    return this.select((kind) => lifetimes.includes(PROPERTIES[kind].lifetime));
  }

  /** The changes that remove all that belongs to cycles before this one. */
  pastBy(cycle: number): Put[] {
    return this.ending('cycle').filter(({ which }) => parseInt(which) < cycle);
  }

  /** It is read back at once, and is stored with a Transaction's next write. Gives whether anything differs. */
  stage(...puts: Put[]): boolean {
    const stored = ({ kind, value }: Put): unknown => {
      if (value === null) return null;
      const plain = walk<unknown>(
        PROPERTIES[kind].schema,
        value,
        this.names && byNumber(this.names),
      );
      // The same value gives the same bytes, so that one which has not changed is not written.
      return PROPERTIES[kind].hidden
        ? encrypted(
            this.cipherKey(),
            plain,
            digest(this.cipherKey() + JSON.stringify(plain)),
            HIDDEN_PAD,
          )
        : plain;
    };
    return puts.map((it) => this.script.stage(keyOf(it.kind, it.which), stored(it))).includes(true);
  }

  /** Differs whenever what is stored of these kinds does; without any, of every kind but the heartbeat. */
  version(...kinds: PropertyKind[]): string {
    return kinds.length > 0
      ? JSON.stringify(kinds.map((it) => this.script.get(it)))
      : this.script.version('heartbeat');
  }

  private cipherKey(): string {
    if (!this.get('cipherKey')) this.stage(put('cipherKey', randomHex()));
    return this.get('cipherKey') ?? '';
  }
}
