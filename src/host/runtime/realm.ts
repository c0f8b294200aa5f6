import { types } from 'node:util';
import { constants, createContext, Script } from 'node:vm';
import { scriptDate } from './script-date';

type Builtins = Pick<typeof globalThis, 'Array' | 'Date' | 'Error' | 'Object'>;

const BUILTINS = new Script('({ Array, Date, Error, Object })');

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return !types.isProxy(value) && (prototype === null || Object.getPrototypeOf(prototype) === null);
}

/** Rebuilds arrays, dates and plain objects from one realm's classes, so `instanceof` holds there. */
export function rebuild<T>(value: T, builtins: Builtins, seen = new Map<object, unknown>()): T {
  if (typeof value !== 'object' || value === null) return value;
  if (types.isDate(value)) return new builtins.Date(value.getTime()) as T;
  if (seen.has(value)) return seen.get(value) as T;
  if (Array.isArray(value)) {
    const array = new builtins.Array<unknown>();
    seen.set(value, array);
    for (const item of value) array.push(rebuild(item, builtins, seen));
    return array as T;
  }
  if (!isPlainObject(value)) return value;
  const object = new builtins.Object();
  seen.set(value, object);
  for (const [key, item] of Object.entries(value)) {
    // Assigning would treat a key named __proto__ as the prototype.
    Object.defineProperty(object, key, {
      value: rebuild(item, builtins, seen),
      configurable: true,
      enumerable: true,
      writable: true,
    });
  }
  return object as T;
}

/** A JavaScript world with the language's own globals and none of Node's. */
export class Realm {
  // An ordinary global object: Node's usual intercepted one makes each use of `Math` a slow call.
  readonly globals: Record<string, unknown> = createContext(constants.DONT_CONTEXTIFY);
  private readonly builtins = BUILTINS.runInContext(this.globals) as Builtins;

  /** The script's clock. Each run sets it. */
  now: () => number = Date.now;

  constructor(timeZone: string) {
    this.globals.Date = scriptDate(this.builtins.Date, () => this.now(), timeZone);
  }

  adopt<T>(value: T): T {
    return rebuild(value, this.builtins);
  }

  /** Google's services throw errors named "Exception". */
  exception(message: string): Error {
    return Object.assign(new this.builtins.Error(message), { name: 'Exception' });
  }

  /** A function that was only assigned to the global object is configurable, and does not count. */
  declared(name: string): (() => unknown) | null {
    const property = Object.getOwnPropertyDescriptor(this.globals, name);
    const found = typeof property?.value === 'function' && !property.configurable;
    return found ? (property.value as () => unknown) : null;
  }
}
