import type { Problem } from '../input/problem';
import { Row, type Cell } from '../input/row';
import { Names, quoted } from '../input/text';
import { readText } from './files';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isCell = (value: unknown): value is Cell => typeof value !== 'object' && value !== undefined;

/** A value in a JSON file, which knows its place there and where to report problems. */
export class Json {
  constructor(
    readonly value: unknown,
    readonly where: string,
    private readonly problems: Problem[],
  ) {}

  get absent(): boolean {
    return this.value === undefined || this.value === null;
  }

  complain(cause: string): undefined {
    this.problems.push({ where: this.where, cause });
    return undefined;
  }

  /** The items of a list, each placed as "action 2". An absent list is empty. */
  items(noun: string): Json[] {
    if (!Array.isArray(this.value)) {
      if (!this.absent) this.complain(`The ${noun}s must be a list, in [ ].`);
      return [];
    }
    return this.value.map(
      (item, index) => new Json(item, `${this.where}, ${noun} ${index + 1}`, this.problems),
    );
  }

  /** The members of an object whose keys are names, each placed as "faction Xenos". */
  members(noun: string): [string, Json][] {
    if (!isObject(this.value)) {
      if (!this.absent) this.complain(`The ${noun}s must be an object, in { }.`);
      return [];
    }
    return Object.entries(this.value).map(([key, value]) => [
      key,
      new Json(value, `${this.where}, ${noun} ${key}`, this.problems),
    ]);
  }

  /**
   * An object's known fields. Other fields are ignored, unless one looks like a slip for a known
   * field that is missing: ignoring that would change the answer without a word.
   */
  fields<K extends string>(keys: readonly K[], required: readonly K[] = []): Fields<K> | undefined {
    if (!isObject(this.value)) return this.complain('This must be an object, in { }.');
    const names = new Names(keys);
    const values = new Map<K, unknown>();
    const strays: string[] = [];
    for (const [typed, value] of Object.entries(this.value)) {
      const key = names.find(typed);
      if (key === undefined) strays.push(typed);
      else values.set(key, value);
    }
    const before = this.problems.length;
    const meant = strays.map((typed) => {
      const key = names.nearest(typed);
      const slip = key && !values.has(key) && Math.abs(key.length - typed.length) <= 2;
      if (slip) this.complain(names.unknown(typed, 'a field'));
      return slip ? key : undefined;
    });
    for (const key of required) {
      if ((values.get(key) ?? null) !== null || meant.includes(key)) continue;
      this.complain(`${quoted(key)} is missing.`);
    }
    return this.problems.length > before
      ? undefined
      : new Fields(values, this.where, this.problems);
  }

  /** The known fields of each sound object in a list. */
  records<K extends string>(
    noun: string,
    keys: readonly K[],
    required?: readonly K[],
  ): Fields<K>[] {
    return this.items(noun).flatMap((item) => item.fields(keys, required) ?? []);
  }

  /** This value as the one cell of a row, so that it reads as it would in a sheet. */
  asRow<H extends string>(header: H): Row<H> {
    return new Fields(new Map([[header, this.value]]), this.where, this.problems);
  }
}

/** An object read like a table's row, with its lists and objects within reach. */
export class Fields<K extends string> extends Row<K> {
  readonly get: (key: K) => Json;

  constructor(values: ReadonlyMap<K, unknown>, where: string, problems: Problem[]) {
    const cell = (key: K): Cell => {
      const value = values.get(key) ?? '';
      return isCell(value) ? value : JSON.stringify(value);
    };
    super(0, cell, () => where, problems);
    this.get = (key) => new Json(values.get(key), where, problems);
  }
}

export function readJson(path: string, problems: Problem[]): Json | null {
  const text = readText(path, problems);
  if (text === null) return null;
  try {
    return new Json(JSON.parse(text), path, problems);
  } catch (error) {
    const { message } = error as SyntaxError;
    const [, reason, position] = /^(.*?)(?: in JSON)? at position (\d+)/s.exec(message) ?? [];
    const line = position && `, line ${text.slice(0, Number(position)).split('\n').length}`;
    const detail = (reason ?? message.replace(' is not valid JSON', '')).replace(/\s+/g, ' ');
    const cause = text.trim() ? `This is not valid JSON: ${detail}.` : 'The file is empty.';
    problems.push({ where: path + (line ?? ''), cause });
    return null;
  }
}
