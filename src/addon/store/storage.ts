import type { LocalDate } from '../../input/dates';
import type { Register } from '../../league/setup/names';
import { Workbook, type BookReader } from '../../sheet/workbook';
import { Properties } from './properties';
import { ScriptProperties } from './script-properties';
import { boundSpreadsheet } from './spreadsheet';
import { Vault } from './vault';

/** The places where a league is kept, for reading. Opening them reads the properties and no tab. */
export interface Storage {
  readonly id: string;
  readonly properties: Properties;
  readonly book: BookReader;
  readonly vault: Vault;
  readonly now: LocalDate;
  /** They are stored in an earlier format, until the first write. */
  readonly upgrading?: true;
  /** The League Master's link is at work, and the Journal says so. */
  readonly remote?: boolean;
}

/** The same with the means to write, which only a Transaction is given. */
export interface OpenedStorage extends Storage {
  readonly book: Workbook;
  readonly script: ScriptProperties;
}

let ownId: string | undefined;

export const scriptPropertiesOf = (otherId?: string): ScriptProperties =>
  new ScriptProperties(otherId ?? (ownId ??= boundSpreadsheet().getId()));

export function storageOver(script: ScriptProperties): OpenedStorage {
  const properties = new Properties(script);
  const book = new Workbook(boundSpreadsheet(), properties.get('tabs') ?? []);
  const [vault, now] = [new Vault(properties), book.localTime(new Date())];
  return { id: script.id, script, properties, book, vault, now };
}

/** The same storage, able to read what names these things. */
export function speaking({ id, book, now, remote, ...storage }: Storage, names: Register): Storage {
  const properties = storage.properties.speaking(names);
  return { id, book, now, remote, properties, vault: new Vault(properties) };
}

export const NO_LEAGUE =
  'There is no league here yet. Click Hive War → Set up league to start one or, in a copy, to adopt it.';
