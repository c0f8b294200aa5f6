import * as v from 'valibot';
import { withoutAddresses } from '../../input/addresses';
import { describeProblem, type Problem } from '../../input/problem';
import { abridged } from '../../league/view/abridged';
import { pageView } from '../../league/view/page-view';
import { RELEASE, runningVersion } from '../../league/view/release';
import { viewFor, type PresentView, type View } from '../../league/view/view';
import { GARBLED, TEXT, type Call } from '../access/call';
import { callerOf, STRANGER, viewerIn } from '../access/caller';
import { activeAddress } from '../store/people';
import { noteSiteRunning } from '../access/site-address';
import { officeOf } from '../features/people/office';
import { withStories } from '../features/stories/stories';
import { polled } from '../store/cache';
import { fromCache } from '../store/public-view';
import { Refused } from '../../input/refused';
import { openStorage } from '../store/upgrade';
import { CALLS } from './calls';
import { route } from './router';

const REQUEST = v.object({
  /** That of the page. One from before an upgrade may mean something else by a call. */
  release: v.optional(TEXT),
  /** The script that served the page, which can change within a release. */
  build: v.optional(TEXT),
  call: TEXT,
  args: v.optional(v.unknown()),
  stamp: v.optional(TEXT),
  key: v.optional(TEXT),
  browser: v.optional(TEXT),
  /** The view is to have the season's history in it. */
  history: v.optional(v.boolean()),
  /** A screen of the final is only looking for news. */
  poll: v.optional(v.boolean()),
});
export type PageRequest = v.InferOutput<typeof REQUEST>;

export interface Failure {
  readonly ok: false;
  /** In words, and as data. */
  readonly problems: readonly string[];
  readonly details?: readonly Problem[];
}

/** A call that needs the league also brings the caller's view of it, as it then is. */
export type Reply<Value = unknown> =
  { readonly ok: true; readonly value: Value; readonly view: PresentView | null } | Failure;

const RELOAD =
  'Hive War has been upgraded since this page was opened. Reload it, or close it and open it again.';

function answer(request: PageRequest): Reply {
  const {
    release,
    build = runningVersion(),
    call: name,
    args,
    key,
    browser,
    stamp,
    history,
  } = request;
  if (release !== RELEASE || build !== runningVersion()) throw new Refused(RELOAD);
  const call: Call | undefined = Object.entries(CALLS).find(([it]) => it === name)?.[1];
  if (!call) throw new Refused(GARBLED);
  if (request.poll && call === CALLS.finalView) {
    const asker = key === undefined ? `sheet ${activeAddress()}` : `link ${key}`;
    const seen = polled(asker, () => route(CALLS.finalView, {}, { key }).value);
    return { ok: true, value: { ...seen, now: Date.now() }, view: null };
  }
  const sent = (view: View): PresentView => (history ? view : abridged(view));
  const storage = openStorage();
  if (key !== undefined) noteSiteRunning(storage);
  const caller = callerOf(storage.properties, { key });
  if (call === CALLS.view && (caller === STRANGER || (key !== undefined && !caller.remote)))
    fromCache(storage);
  const { value = null, snapshot } = route(call, args, { key, browser, stamp, storage });
  if (!snapshot) return { ok: true, value, view: null };
  // The call may have changed who the caller is.
  const viewer = viewerIn(snapshot.league, callerOf(snapshot.properties, { key, browser }));
  const office = viewer.master ? officeOf(snapshot) : null;
  const view = pageView(viewFor(viewer, snapshot.league, snapshot.desk, snapshot.now, office));
  return { ok: true, value, view: sent(withStories(view, snapshot, history)) };
}

function replyTo(request: PageRequest | null): Reply {
  try {
    if (!request) throw new Refused(GARBLED);
    return answer(request);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { ok: false, problems: error.problems.map(describeProblem), details: error.problems };
  }
}

/** A message may quote any cell, and no address goes to the website. */
const scrubbed = (_: string, value: unknown): unknown =>
  typeof value === 'string' ? withoutAddresses(value) : value;

/** A request and its reply are JSON text, which `google.script.run` carries unaltered. */
export function serve(json: unknown): string {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), REQUEST), json);
  const request = parsed.success ? parsed.output : null;
  return JSON.stringify(replyTo(request), request?.key === undefined ? undefined : scrubbed);
}
