// What Google gives each page of a script as `google.script`.
import type { RunReport } from './api';

export interface Container {
  call(name: string, args: unknown[]): Promise<RunReport>;
  close(): void;
  setWidth(width: number): void;
}

type FrameWindow = Window & typeof globalThis;
type Handler = (result: unknown, userObject: unknown) => void;

interface Handlers {
  readonly withSuccessHandler?: Handler;
  readonly withFailureHandler?: Handler;
  readonly withUserObject?: unknown;
}

const SETTERS = ['withSuccessHandler', 'withFailureHandler', 'withUserObject'];

/** Dates, functions and elements cannot be sent, at any depth. */
function requirePlain(value: unknown, name: string): void {
  if (value === null || !['object', 'function'].includes(typeof value)) return;
  if (!/Object|Array/.test(Object.prototype.toString.call(value))) {
    throw new TypeError(`Failed due to illegal value in property: ${name}`);
  }
  for (const [key, item] of Object.entries(value as object)) requirePlain(item, key);
}

function runner(realm: FrameWindow, container: Container, handlers: Handlers): object {
  async function run(name: string, args: unknown[]): Promise<void> {
    const { error, value = null } = await container.call(name, args);
    if (realm.closed) return;
    const { withSuccessHandler, withFailureHandler, withUserObject } = handlers;
    if (error === undefined) {
      return withSuccessHandler?.(realm.JSON.parse(JSON.stringify(value)), withUserObject);
    }
    const failure = Object.assign(new realm.Error(error), { name: 'ScriptError' });
    if (withFailureHandler) withFailureHandler(failure, withUserObject);
    else realm.console.error(failure);
  }

  const member = (_: object, name: string | symbol): unknown => {
    if (typeof name !== 'string' || name.endsWith('_') || name === 'then') return undefined;
    if (SETTERS.includes(name)) {
      return (value: unknown) => runner(realm, container, { ...handlers, [name]: value });
    }
    return (...args: unknown[]): void => {
      requirePlain(args, name);
      void run(name, args);
    };
  };
  return new Proxy({}, { get: member });
}

function place(): object {
  const query = new URLSearchParams(location.search);
  const each = (value: (key: string) => unknown): object =>
    Object.fromEntries([...query.keys()].map((key) => [key, value(key)]));
  return {
    hash: location.hash.slice(1),
    parameter: each((key) => query.get(key)),
    parameters: each((key) => query.getAll(key)),
  };
}

export function googleScript(realm: FrameWindow, container: Container): object {
  const moving =
    (method: 'pushState' | 'replaceState') =>
    (
      state: unknown,
      query?: Record<string, string | string[]> | null,
      hash?: string | null,
    ): void => {
      // A part that is null or left out stays as it is, and an empty one is cleared.
      const url = new URL(location.href);
      const pairs = Object.entries(query ?? {}).flatMap(([key, values]) =>
        [values].flat().map((value) => [key, value]),
      );
      if (query) url.search = String(new URLSearchParams(pairs));
      url.hash = hash ?? url.hash;
      history[method](state, '', url);
    };
  return {
    run: runner(realm, container, {}),
    host: { close: container.close, setWidth: container.setWidth },
    url: {
      getLocation: (handler: (at: object) => void) => void setTimeout(() => handler(place())),
    },
    history: {
      push: moving('pushState'),
      replace: moving('replaceState'),
      setChangeHandler(handler: (event: object) => void): void {
        window.onpopstate = ({ state }) => handler({ state, location: place() });
      },
    },
  };
}
