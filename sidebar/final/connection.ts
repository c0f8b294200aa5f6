import { useEffect, useState } from 'preact/hooks';
import type { ArgsOf } from '../../src/addon/doors/calls';
import type { Reply } from '../../src/addon/doors/page-calls';
import type { FINAL_CALLS } from '../../src/addon/features/final/calls';
import type { FinalView } from '../../src/addon/features/final/view';
import {
  amend,
  amendAll,
  unsentText,
  type Amendment,
  type Battle,
} from '../../src/cataclysm/battle';
import { counted } from '../../src/input/text';
import { COLOURS } from '../../src/league/setup/setup';
import { keep, recall } from '../app/kept';
import { isStale, send } from '../app/server';

const POLL_MS = 10_000;
/** A refusal is not cached, so a screen that is shut out looks only at every so many polls. */
const POLLS_SHUT_OUT = 30;
const CHANGES_AT_ONCE = 100;

type FinalCallName = Exclude<keyof typeof FINAL_CALLS, 'finalOff'>;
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
  /** Sends what waits, and looks for news. */
  sync(): Promise<void>;
}

export interface FinalConnection {
  readonly final: Final | null;
  /** Why the last look at the server failed. */
  readonly trouble: readonly string[];
  /** Why the server dropped something that was entered here. */
  readonly dropped: readonly string[];
  sync(): Promise<void>;
}

class State {
  view: FinalView | null = null;
  outbox: Amendment[] = [];
  trouble: readonly string[] = [];
  /** The server will not even show the battle, as when the link has been replaced. */
  shutOut = false;
  dropped: readonly string[] = [];
  skew: number | null = null;
  sent = 0;
  shown = 0;
  busy = 0;
}

const outboxKey = (id: string): string => `hive-war final ${id}`;

/** One without a colour of its own gets a spare one by its number, which outlasts a new name or zone. */
function colourOf({ plan, colours }: Battle, alliance: string): string {
  const known = new Map(colours);
  const spare = COLOURS.filter((it) => ![...known.values()].includes(it));
  const others = plan.alliances.filter(({ name }) => !known.has(name)).sort((a, b) => a.no - b.no);
  return (
    known.get(alliance) ?? spare[others.findIndex(({ name }) => name === alliance)] ?? '#5a6270'
  );
}

export function useFinal(key: string | undefined): FinalConnection {
  const [, redraw] = useState({});
  const [state] = useState(() => new State());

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
        state.outbox = seat.organiser
          ? (recall<Amendment[]>(outboxKey(battle.id), 'localStorage') ?? [])
          : [];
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
      keep(outboxKey(id), state.outbox, 'localStorage');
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
  const unsaved = `Not saved: ${counted(outbox.length, 'entry', 'entries')}. Note ${unsentText(outbox)}: a link that works may send them from this device, but a phone can forget them.`;
  if (state.shutOut)
    return {
      final: null,
      trouble: trouble.concat(outbox.length > 0 ? unsaved : []),
      dropped,
      sync,
    };
  const final = view && {
    ...view,
    battle: amendAll(view.battle, outbox).battle,
    waiting: outbox,
    sync,
    colourOf: (name: string) => colourOf(view.battle, name),
    ask,
    time: () => Date.now() + (state.skew ?? 0),
    enter(change: Amendment): readonly string[] {
      const outcome = amend(amendAll((state.view ?? view).battle, state.outbox).battle, change);
      if ('faults' in outcome) return outcome.faults;
      Object.assign(state, { outbox: [...state.outbox, change], dropped: [] });
      keep(outboxKey(outcome.id), state.outbox, 'localStorage');
      redraw({});
      void sync();
      return [];
    },
  };
  return { final, trouble, dropped, sync };
}
