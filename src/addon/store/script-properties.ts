import { asciiJson, pieces } from '../../input/data';
import { digest } from '../../league/journal/receipts';
import { FORMAT, newerFormatText } from '../../league/journal/stored';
import { Refused } from '../../input/refused';

/** Google allows 9 KB. A longer value goes on under its key, a tab character and a number. */
export const VALUE_BYTES = 8_500;

/** Google allows 500 KB in all. */
const STORE_BYTES = 500_000;

const FULL =
  "The script's storage is full. The League Master can make room by deleting properties that are not " +
  "the league's, under Extensions → Apps Script → Project Settings.";

/** A spreadsheet's id, and then the format. Other keys are the user's own. */
const OUR_KEY = /^([\w-]{30,}(?: check)?)\/(?:(\d+)\/)?/;

/** It stands where a value was removed, until the property itself is deleted. */
const GONE = 'null';

/** It ends each part but the first, so that none can read as `GONE`. */
const PART_MARK = '~';

const partKey = (key: string, index: number): string => (index === 0 ? key : `${key}\t${index}`);

/** The values in these texts, by key. */
export function valuesIn(texts: ReadonlyMap<string, string>): Map<string, unknown> {
  const keys = [...texts.keys()].filter((key) => !key.includes('\t'));
  return new Map(keys.map((key) => [key, valueIn(texts, key)]));
}

function valueIn(texts: ReadonlyMap<string, string>, key: string): unknown {
  let json = texts.get(key) ?? GONE;
  for (let i = 1; texts.has(partKey(key, i)); i++) json += texts.get(partKey(key, i))?.slice(0, -1);
  return JSON.parse(json);
}

let store: GoogleAppsScript.Properties.Properties | undefined;

/**
 * The Script Properties of one spreadsheet as JSON, read once. A copy of the file may bring the
 * original's along, so each key starts with the spreadsheet's id.
 */
export class ScriptProperties {
  private readonly google = (store ??= PropertiesService.getScriptProperties());
  /** By whole key: what Google has. */
  private readonly stored = new Map(Object.entries(this.google.getProperties()));
  /** By whole key: what the next write changes. */
  private readonly staged = new Map<string, string>();
  private readonly prefix: string;
  private readonly texts: Map<string, string>;

  constructor(readonly id: string) {
    this.prefix = `${id}/${FORMAT}/`;
    for (const whole of this.stored.keys()) {
      const [, owner, format = ''] = OUR_KEY.exec(whole) ?? [];
      if (owner === id && Number(format) > FORMAT) throw new Refused(newerFormatText(format));
    }
    this.texts = this.textsUnder(this.prefix);
  }

  /** What Google has under any prefix, by the rest of its key. */
  textsUnder(prefix: string): Map<string, string> {
    return new Map(
      [...this.stored].flatMap(([whole, text]) =>
        whole.startsWith(prefix) && text !== GONE ? [[whole.slice(prefix.length), text]] : [],
      ),
    );
  }

  /** The ids of the spreadsheets that have properties here. */
  owners(): string[] {
    return [...new Set([...this.stored.keys()].flatMap((whole) => OUR_KEY.exec(whole)?.[1] ?? []))];
  }

  /** The next write removes all of this spreadsheet's properties that this release does not read. */
  retire(owner: string): void {
    for (const whole of this.stored.keys())
      if (whole.startsWith(`${owner}/`) && !whole.startsWith(this.prefix))
        this.staged.set(whole, GONE);
  }

  get(key: string): unknown {
    return valueIn(this.texts, key);
  }

  keys(): string[] {
    return [...this.texts.keys()].filter((key) => !key.includes('\t'));
  }

  /** Differs whenever anything stored does, but for this key. */
  version(but: string): string {
    const texts = [...this.texts].filter(([key]) => key !== but);
    return digest(JSON.stringify([this.prefix, ...texts.sort()]));
  }

  /** It is read back at once, and written with the next write. Gives whether it differs. */
  stage(key: string, value: unknown): boolean {
    const parts =
      value === null
        ? []
        : pieces(asciiJson(value), VALUE_BYTES).map((it, i) => (i > 0 ? it + PART_MARK : it));
    let differs = false;
    for (let i = 0; i < parts.length || this.texts.has(partKey(key, i)); i++) {
      const [at, part] = [partKey(key, i), parts[i]];
      if (this.texts.get(at) === part) continue;
      differs = true;
      if (this.stored.get(this.prefix + at) === part) this.staged.delete(this.prefix + at);
      else this.staged.set(this.prefix + at, part ?? GONE);
      if (part === undefined) this.texts.delete(at);
      else this.texts.set(at, part);
    }
    return differs;
  }

  /** One write makes all the changes. Google has none that removes several, so those follow. Gives whether there were any. */
  write(): boolean {
    const changes = [...this.staged];
    if (changes.length === 0) return false;
    const removed = changes.filter(([, text]) => text === GONE);
    const sizeOf = (all: Iterable<[string, string]>): number => [...new Map(all)].join('').length;
    const size = sizeOf([...this.stored, ...changes]);
    if (size > STORE_BYTES && size > sizeOf(this.stored)) throw new Refused(FULL);
    if (changes.length > 1 || changes.length > removed.length)
      this.google.setProperties(Object.fromEntries(changes));
    this.staged.clear();
    for (const [key, text] of changes) this.stored.set(key, text);
    for (const [key] of removed) {
      this.google.deleteProperty(key);
      this.stored.delete(key);
    }
    return true;
  }
}
