// Turns plain methods into an object of Google's: counted, checked, and closed to anything else.
import type { GoogleCall } from '../run';
import type { Execution } from '../runtime/execution';

/** A method that gives nothing gives its object, as Google's setters do. */
type Methods<T> = {
  [K in keyof T]?: T[K] extends (...args: never[]) => T ? (...args: never[]) => void : T[K];
};

export interface Members<T> {
  /** Enums, and methods that are not round trips. */
  local?: Methods<T>;
  /** Round trips that leave nothing to flush. */
  trips?: Methods<T>;
  /** Round trips that change the spreadsheet. */
  writes?: Methods<T>;
  /** Runs before each method, and throws if the object may not be used. */
  guard?: () => void;
  /** Runs before each write. */
  writeGuard?: () => void;
  /** Whether Google refuses this method on this object. */
  refuses?: (method: string) => boolean;
  cells?: number;
}

/** The classes whose calls reach the spreadsheet, and the builders of what goes in it. */
export const SPREADSHEET_KINDS =
  /^(Spreadsheet(App)?|Sheet|Range(List)?|Protection|Filter|OverGridImage|(EmbeddedChart|DataValidation|ConditionalFormatRule)(Builder)?)\b/;

/** These are no round trip of their own, but are believed to flush. */
const ALSO_READS = /^get(MaxRows|MaxColumns|Name|Sheets|NumSheets|SheetBy\w+)$/;

/** These give a new object, so they cannot wait in the buffer. */
const MAKES = /^(insertSheet|insertImage|protect)$/;

/** The language and common libraries look these up on any object. */
const PROBES = new Set(['then', 'toJSON', 'href']);

/** An object that fails the run when asked for a member that `find` does not know. */
export function closed<T>(execution: Execution, kind: string, find: (name: string) => unknown): T {
  return new Proxy(
    { toString: () => kind },
    {
      get(target, name): unknown {
        if (typeof name === 'symbol' || name in target || PROBES.has(name)) {
          return Reflect.get(target, name);
        }
        const member = find(name);
        if (member !== undefined) return member;
        throw execution.fault(`The host does not implement ${kind}.${name}.`);
      },
    },
  ) as T;
}

export function expose<T>(execution: Execution, kind: string, members: Members<T>): T {
  const self: T = closed(execution, kind, (key) => {
    const group = (['local', 'trips', 'writes'] as const).find((g) => key in (members[g] ?? {}));
    const member: unknown = group && members[group]?.[key as keyof T];
    if (typeof member !== 'function') return member;
    const name = `${kind}.${key}`;
    const roundTrip = group !== 'local';
    const reads = SPREADSHEET_KINDS.test(kind) && (group === 'trips' || ALSO_READS.test(key));
    const isFlush = name === 'SpreadsheetApp.flush';
    const call = (): GoogleCall => {
      const flushes = reads && execution.buffered;
      if (reads || isFlush) execution.buffered = false;
      if (group === 'writes') execution.buffered = true;
      return {
        name,
        roundTrip,
        cells: roundTrip ? (members.cells ?? 0) : 0,
        ...(flushes && { flushes }),
      };
    };
    return (...args: unknown[]) =>
      execution.perform(call(), () => {
        if (args.length > member.length) {
          throw execution.fault(
            `The host does not implement ${name} with ${args.length} arguments.`,
          );
        }
        // Google picks an overload by the arguments that it is given, and undefined fits none.
        if (args.includes(undefined)) throw new Error(`${name} was passed undefined.`);
        if (isFlush) execution.unflushedWrite = null;
        if (reads || isFlush) execution.throwLateError();
        members.guard?.();
        if (group === 'writes') members.writeGuard?.();
        const refused = execution.machine.counter.refuses(name) || members.refuses?.(key);
        if (refused) execution.refuse(name, group === 'writes' && !MAKES.test(key));
        const result: unknown = refused ? undefined : member(...args);
        if (group === 'writes') execution.unflushedWrite = name;
        return result === undefined ? self : result;
      });
  });
  return self;
}

/** For setters, which each change a part of `target`. */
export function setterOf<T extends object>(target: T): (changes: Partial<T>) => void {
  return (changes) => void Object.assign(target, changes);
}

/** Links the objects that a script holds to what they stand for, when it passes them back. */
export class Handles<Meaning> {
  private readonly meanings = new WeakMap<object, Meaning>();

  constructor(private readonly kind: string) {}

  link<T extends object>(handle: T, meaning: Meaning): T {
    this.meanings.set(handle, meaning);
    return handle;
  }

  has(handle: unknown): boolean {
    return this.meanings.has(handle as object);
  }

  meaningOf(handle: unknown): Meaning {
    const meaning = this.meanings.get(handle as object);
    if (meaning === undefined) throw new Error(`Expected ${this.kind}, not ${String(handle)}.`);
    return meaning;
  }
}

/** Google's enum members are objects, so comparing one to its name with === is false. */
class EnumMember {
  constructor(
    readonly kind: string,
    private readonly label: string,
  ) {}

  toString(): string {
    return this.label;
  }

  toJSON(): string {
    return this.label;
  }
}

export function enumOf<T>(execution: Execution, kind: string, names: readonly string[]): T {
  const members = new Map(names.map((name) => [name, new EnumMember(kind, name)]));
  return closed(execution, kind, (name) => members.get(name));
}

export function memberName(value: unknown, kind: string): string {
  if (value instanceof EnumMember && value.kind === kind) return value.toString();
  throw new Error(`Expected a member of ${kind}, not ${String(value)}.`);
}
