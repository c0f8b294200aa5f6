// What Google gives each page of a script as `google.script`.
import type { RunReport } from './api';

export interface Container {
  call(name: string, args: unknown[]): Promise<RunReport>;
  close(): void;
}

type FrameWindow = Window & typeof globalThis;
type Handler = (result: unknown) => void;

interface Handlers {
  readonly withSuccessHandler?: Handler;
  readonly withFailureHandler?: Handler;
}

const SETTERS = ['withSuccessHandler', 'withFailureHandler'];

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
    const { withSuccessHandler, withFailureHandler } = handlers;
    if (error === undefined) {
      return withSuccessHandler?.(realm.JSON.parse(JSON.stringify(value)));
    }
    const failure = Object.assign(new realm.Error(error), { name: 'ScriptError' });
    if (withFailureHandler) withFailureHandler(failure);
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

const place = (): object => ({ hash: location.hash.slice(1) });

export function googleScript(realm: FrameWindow, container: Container): object {
  const moving =
    (method: 'pushState' | 'replaceState') =>
    (state: unknown, query: null, hash: string): void => {
      if (query !== null) throw new Error('The practice league keeps the query of an address.');
      history[method](state, '', Object.assign(new URL(location.href), { hash }));
    };
  return {
    run: runner(realm, container, {}),
    host: { close: container.close },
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
