import { createContext } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import type { ArgsOf, CallName, ValueOf } from '../../src/addon/doors/calls';
import type { Reply } from '../../src/addon/doors/page-calls';
import { type Boot } from '../../src/addon/doors/pages';
import { stampOf } from '../../src/league/journal/league';
import { isWhole } from '../../src/league/view/abridged';
import type { PresentView, View } from '../../src/league/view/view';
import { isStale, send } from './server';

export type Ask = <N extends CallName>(call: N, args: ArgsOf<N>) => Promise<Reply<ValueOf<N>>>;

/** What every screen has: the latest view, and the way to the server. */
export interface Session {
  readonly boot: Boot;
  readonly view: PresentView;
  readonly ask: Ask;
  /** The same view, once it has the season's history. */
  readonly whole: View | null;
  /** From now on every view has the history. Gives the reasons if it could not be fetched. */
  loadHistory(): Promise<readonly string[]>;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('A screen was drawn before the league was loaded.');
  return session;
}

export interface Connection extends Omit<Session, 'boot' | 'view'> {
  readonly view: PresentView | null;
  /** Why the page cannot open, or that the league has moved on under it. */
  readonly notice: readonly string[];
  load(): Promise<void>;
}

const channel = new BroadcastChannel('hive-war dialogs');

/** A dialog may change the league under the sidebar, so it says when it has had another reply. */
function useDialogNews({ page }: Boot, replies: number, refresh: () => void): void {
  if (page === 'sidebar') channel.onmessage = refresh;
  useEffect(() => {
    if (page === 'large' && replies > 1) channel.postMessage(replies);
  }, [replies]);
}

export function useConnection(boot: Boot): Connection {
  const [view, setView] = useState<PresentView | null>(boot.view ?? null);
  const whole = view && isWhole(view) ? view : null;
  const history = useRef<{ wanted: boolean; loading?: Promise<readonly string[]> }>({
    wanted: boot.tool === 'Chronicle',
  }).current;
  const [notice, setNotice] = useState<readonly string[]>([]);
  const calls = useRef({ sent: 0, shown: 0 });

  const ask: Ask = async (call, args) => {
    const number = ++calls.current.sent;
    const reply = await send<Reply<ValueOf<typeof call>>>({
      call,
      args,
      key: boot.key,
      history: history.wanted,
      stamp: view ? stampOf(view.league) : undefined,
    });
    // Calls can finish in any order, and an older view must not replace a newer one.
    if (reply.ok && reply.view && number > calls.current.shown) {
      calls.current.shown = number;
      setView(reply.view);
      setNotice([]);
    } else if (reply.ok && reply.view && call !== 'view') {
      // The view that overtook this call may have been read before it wrote.
      await ask('view', {});
    }
    if (!reply.ok && isStale(reply)) {
      await ask('view', {});
      setNotice(reply.problems);
    }
    return reply;
  };

  useDialogNews(boot, calls.current.shown, () => void ask('view', {}));

  async function load(): Promise<void> {
    setNotice([]);
    const reply = await ask('view', {});
    if (!reply.ok) setNotice(reply.problems);
  }

  async function loadHistory(): Promise<readonly string[]> {
    if (whole) return [];
    history.wanted = true;
    return (history.loading ??= ask('view', {}).then((reply) => {
      history.loading = undefined;
      return reply.ok ? [] : reply.problems;
    }));
  }

  useEffect(() => void (boot.view ?? load()), []);
  return { view, ask, whole, loadHistory, notice, load };
}
