import type { Failure, PageRequest } from '../../src/addon/doors/page-calls';
import type { Boot } from '../../src/addon/doors/pages';
import { permissionText } from '../../src/league/text/google-text';
import { RELEASE } from '../../src/league/view/release';

/** What every reply has, whether or not it brings a view of the league. */
export type Answered<Value> = { readonly ok: true; readonly value: Value } | Failure;

interface Runner {
  withSuccessHandler(handler: (reply: string) => void): Runner;
  withFailureHandler(handler: (error: Error) => void): Runner;
  hiveWar(request: string): void;
}

declare const google: { script: { run: Runner } };

/** Longer than Google lets a run last. */
const GIVE_UP_MS = 390_000;
/** These are short and are sent again by themselves, and a screen of the final stands still meanwhile. */
const REPEATED = ['finalView', 'finalChanges'];
const REPEAT_MS = 60_000;

const KEPT = 'What you entered is still here.';

function failure(error: Error): Failure {
  const advice =
    permissionText(error.message) ??
    'Check your connection, and try again. If it goes on, use a window that is signed in to only one Google account; a daily allowance that is used up comes back within 24 hours.';
  return {
    ok: false,
    problems: [`That did not get through. ${KEPT} ${advice}`, `Google said: ${error.message}`],
  };
}

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (it) => it.toString(36)).join('-');

/** A secret of this browser, to which its seals are shown. Where it has no storage, it lasts until a reload. */
function browserSecret(): string {
  const fresh = newId();
  try {
    const secret = localStorage.getItem('hive-war browser') ?? fresh;
    localStorage.setItem('hive-war browser', secret);
    return secret;
  } catch {
    return fresh;
  }
}

const browser = browserSecret();

export const bootOf = (root: HTMLElement): Boot =>
  JSON.parse(decodeURIComponent(root.dataset.boot ?? '')) as Boot;

/** It always answers: a failed or silent call becomes a reply that says what to do. */
export function send<R extends Answered<unknown>>(request: PageRequest): Promise<R | Failure> {
  const root = document.getElementById('app');
  const build = root ? bootOf(root).build : undefined;
  return new Promise((resolve) => {
    const silence = `Google has not answered, so this may not have been saved. ${KEPT} Trying again is safe.`;
    const timer = setTimeout(
      () => resolve({ ok: false, problems: [silence] }),
      REPEATED.includes(request.call) ? REPEAT_MS : GIVE_UP_MS,
    );
    const finish = (reply: R | Failure): void => {
      clearTimeout(timer);
      resolve(reply);
    };
    google.script.run
      .withSuccessHandler((reply) => finish(JSON.parse(reply) as R))
      .withFailureHandler((error) => finish(failure(error)))
      .hiveWar(JSON.stringify({ ...request, release: RELEASE, build, browser }));
  });
}

/** Something has changed under the page, which should load the league again. */
export const isStale = ({ details = [] }: Failure): boolean =>
  details.some(({ code }) => code === 'stale' || code === 'finished');
