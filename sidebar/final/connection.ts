import { useEffect, useRef, useState } from 'preact/hooks';
import type { ArgsOf } from '../../src/addon/doors/calls';
import type { Reply } from '../../src/addon/doors/page-calls';
import type { FINAL_CALLS } from '../../src/addon/features/final/calls';
import type { FinalView } from '../../src/addon/features/final/view';
import { amend, amendAll, unsentText, type Amendment } from '../../src/cataclysm/battle';
import { counted } from '../../src/input/text';
import { isStale, send } from '../app/server';

const POLL_MS = 10_000;
/** A refusal is not cached, so a screen that is shut out looks only at every so many polls. */
const POLLS_SHUT_OUT = 30;
const CHANGES_AT_ONCE = 100;

type FinalCallName = keyof typeof FINAL_CALLS;
export type FinalReply = Reply<FinalView>;

/** What every screen of the final has. Its battle includes what is still to be sent. */
export interface Final extends FinalView {
  ask<N extends FinalCallName>(call: N, args: ArgsOf<N>): Promise<FinalReply>;
  /** Takes effect at once, and is sent when it can be. Gives the reasons if it is refused. */
  enter(change: Amendment): readonly string[];
  /** The server's time, as far as this device can tell. */
  time(): number;
  /** The changes that are still to be sent. */
  readonly waiting: readonly Amendment[];
  colourOf(alliance: string): string;
}

export interface FinalConnection {
  readonly final: Omit<Final, 'colourOf'> | null;
  /** Why the last look at the server failed. */
  readonly trouble: readonly string[];
  /** Why the server dropped something that was entered here. */
  readonly dropped: readonly string[];
  sync(): Promise<void>;
}

interface State {
  view: FinalView | null;
  outbox: Amendment[];
  trouble: readonly string[];
  /** The server will not even show the battle, as when the link has been replaced. */
  shutOut: boolean;
  dropped: readonly string[];
  skew: number | null;
  sent: number;
  shown: number;
  busy: number;
}

const outboxKey = (id: string): string => `hive-war final ${id}`;

function storedOutbox(id: string): Amendment[] {
  try {
    return JSON.parse(localStorage.getItem(outboxKey(id)) ?? '[]') as Amendment[];
  } catch {
    return [];
  }
}

function storeOutbox(id: string, outbox: readonly Amendment[]): void {
  try {
    localStorage.setItem(outboxKey(id), JSON.stringify(outbox));
  } catch {
    // Some browsers deny a framed page any storage. It is still in memory.
  }
}

export function useFinal(key: string | undefined): FinalConnection {
  const [, redraw] = useState({});
  const state = useRef<State>({
    view: null,
    outbox: [],
    trouble: [],
    shutOut: false,
    dropped: [],
    skew: null,
    sent: 0,
    shown: 0,
    busy: 0,
  }).current;

  async function ask(call: FinalCallName, args: unknown, poll = false): Promise<FinalReply> {
    const [number, left] = [++state.sent, Date.now()];
    if (call !== 'finalView' && call !== 'finalChanges') state.dropped = [];
    state.busy++;
    const reply = await send<FinalReply>({ call, args, key, poll });
    state.busy--;
    if (reply.ok && number > state.shown) {
      const { now, battle, seat } = reply.value;
      // The server read its clock at some moment of the call; ours is trusted within that margin.
      state.skew ??= Math.min(now - left, Math.max(now - Date.now(), 0));
      if (battle.id !== state.view?.battle.id)
        state.outbox = seat.organiser ? storedOutbox(battle.id) : [];
      Object.assign(state, { view: reply.value, shown: number, trouble: [], shutOut: false });
      redraw({});
    }
    if (!reply.ok && isStale(reply)) {
      state.dropped = reply.problems;
      await ask('finalView', {});
    }
    return reply;
  }

  async function sync(poll = false): Promise<void> {
    // A look that overtook a write would show the battle as it was before it.
    if (state.busy > 0) return;
    const [id = '', changes] = [state.view?.battle.id, state.outbox.slice(0, CHANGES_AT_ONCE)];
    const reply = await (changes.length > 0
      ? ask('finalChanges', { id, changes })
      : ask('finalView', {}, poll));
    if (!reply.ok) {
      // A write can be refused because the league is busy, but a look cannot.
      const look = changes.length > 0 && reply.details ? await ask('finalView', {}) : reply;
      state.shutOut ||= !look.ok && look.details !== undefined;
      state.trouble = reply.problems;
    } else if (changes.length > 0) {
      state.outbox = state.outbox.filter((it) => !changes.includes(it));
      state.dropped = [...state.dropped, ...reply.value.said.map((it) => `Not saved: ${it}`)];
      storeOutbox(id, state.outbox);
    }
    redraw({});
    if (reply.ok && state.outbox.length > 0) await sync();
  }

  useEffect(() => {
    const look = (): void =>
      void (document.hidden && state.outbox.length === 0 ? null : sync(true));
    let polls = 0;
    const timer = setInterval(() => {
      if (!state.shutOut || ++polls % POLLS_SHUT_OUT === 0) look();
    }, POLL_MS);
    addEventListener('online', look);
    document.addEventListener('visibilitychange', look);
    void sync();
    return () => {
      clearInterval(timer);
      removeEventListener('online', look);
      document.removeEventListener('visibilitychange', look);
    };
  }, []);

  const { view, outbox, trouble, dropped } = state;
  if (state.shutOut) {
    const unsaved = `Not saved: ${counted(outbox.length, 'entry', 'entries')}. Note ${unsentText(outbox)}: a link that works may send them from this device, but a phone can forget them.`;
    return {
      final: null,
      trouble: outbox.length > 0 ? [...trouble, unsaved] : trouble,
      dropped,
      sync: () => sync(),
    };
  }
  const final = view && {
    ...view,
    battle: amendAll(view.battle, outbox).battle,
    waiting: outbox,
    ask,
    time: () => Date.now() + (state.skew ?? 0),
    enter(change: Amendment): readonly string[] {
      const outcome = amend(amendAll((state.view ?? view).battle, state.outbox).battle, change);
      if ('faults' in outcome) return outcome.faults;
      Object.assign(state, { outbox: [...state.outbox, change], dropped: [] });
      storeOutbox(outcome.id, state.outbox);
      redraw({});
      void sync();
      return [];
    },
  };
  return { final, trouble, dropped, sync: () => sync() };
}
