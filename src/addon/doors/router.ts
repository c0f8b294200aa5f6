// Every call of the menu, the pages and the timer comes through here: read, decide, commit, show.

import { NO_ADDRESS } from '../../input/addresses';
import { ifAllowed, Refused } from '../../input/refused';
import { isSaying } from '../../league/journal/history';
import { stampOf } from '../../league/journal/league';
import { HAND_OVER_TEXT } from '../../league/text/office-text';
import type { Viewer } from '../../league/view/view';
import { undoReplacement } from '../../sheet/undo-replacement';
import { argsFor, type BareTask, type Call, type LeagueCall } from '../access/call';
import { callerOf, viewerIn, type Caller, type Credentials } from '../access/caller';
import type { Gate } from '../access/gates';
import { endOffices } from '../access/offices';
import { claimPosts, deliver, type Batch } from '../features/discord/announce';
import { hasSharingToSettle, settleSharing } from '../features/people/sharing';
import { collectTicked } from '../features/orders/letterbox';
import { build, haveFactionsChanged } from '../features/setup/build';
import {
  beating,
  hasTimerStopped,
  isResting,
  needsTimer,
  startTimer,
} from '../features/setup/timer';
import type { Changes } from '../store/changes';
import { hasMail } from '../store/inbox';
import { activeAddress, hasAuthority, knownPeople, peopleIn } from '../store/people';
import type { Properties } from '../store/properties';
import { show, showTabs } from '../store/show';
import {
  drawingState,
  glanceAt,
  readSnapshot,
  snapshotIfAny,
  type Snapshot,
} from '../store/snapshot';
import { NO_LEAGUE, type Storage } from '../store/storage';
import { Transaction } from '../store/transaction';
import { openStorage } from '../store/upgrade';

/** Where a call comes from. */
export interface Origin extends Credentials {
  /** From a page: the phase that it shows. */
  readonly stamp?: string;
  /** Storage that this run has just opened. */
  readonly storage?: Storage;
}

export interface Routed<Value> {
  readonly value: Value;
  /** The league afterwards; null if the call does not need it. */
  readonly snapshot: Snapshot | null;
  /** For Discord, once the lock is released. */
  readonly posts?: Batch | null;
}

export function admit(
  gate: Gate,
  properties: Properties,
  from: Credentials = {},
  caller = callerOf(properties, from),
): Caller {
  if (gate.admits(caller)) return caller;
  if (from.key === undefined && activeAddress() === '') throw new Refused(NO_ADDRESS);
  throw new Refused(peopleIn(properties) ? gate.otherwise : NO_LEAGUE);
}

const FINISHED =
  'The last step was recorded, and now the tabs show it too. No further step was taken.';
const MOVED_ON = 'The league has moved on since this page was opened, so nothing was changed.';

/** Who the caller is in today's league, and whether anything waits for the League Master's authority. */
function arrive(
  gate: Gate,
  snapshot: Snapshot,
  origin: Origin,
): { viewer: Viewer; behind: boolean } {
  const { properties, league } = snapshot;
  const ended = endOffices(snapshot);
  const caller = admit(gate, properties, origin);
  const viewer = viewerIn(league, caller);
  admit(gate, properties, origin, viewer.faction === null ? { ...caller, faction: null } : caller);
  if (gate.admitsInLeague?.(viewer) === false) throw new Refused(gate.otherwise);
  const state = drawingState(snapshot);
  const owed = hasMail(properties) || snapshot.journal.repairs.length > 0;
  const waits = state === 'lagging' || (state === 'current' && owed);
  return {
    viewer,
    behind:
      (waits || ended || hasSharingToSettle(properties) || needsTimer(snapshot)) &&
      hasAuthority(properties),
  };
}

/** Moves the Inbox into the Journal, and finishes a run that died after its commit. Gives whether that run took a step. */
function catchUp(transaction: Transaction): boolean {
  const snapshot = transaction.snapshot();
  const lagging = drawingState(snapshot) === 'lagging';
  const undrawn = snapshot.journal.entries.slice(snapshot.properties.get('drawn')?.entries ?? 0);
  undoReplacement(transaction.book, snapshot.journal);
  settleSharing(transaction, snapshot);
  if (needsTimer(transaction)) startTimer(transaction);
  transaction.commit({});
  if (lagging || snapshot.journal.repairs.length > 0) showTabs(transaction, 'afresh');
  else show(transaction);
  transaction.set();
  return lagging && undrawn.some((it) => !it.inboxId && !isSaying(it));
}

function underLock<Args, Value>(
  call: LeagueCall<Args, Value>,
  args: Args,
  origin: Origin,
  transaction: Transaction,
): Routed<Value> {
  if (call.isTimer) transaction.properties.stage(beating(transaction));

  // Read.
  const { viewer, behind } = arrive(call.gate, transaction.snapshot(), origin);
  if (behind && catchUp(transaction) && call.isStep) throw new Refused(FINISHED, 'finished');
  if ('read' in call) return answered(call.read, transaction.snapshot(), args, viewer);
  if (origin.stamp !== undefined && origin.stamp !== stampOf(transaction.snapshot().league))
    throw new Refused(MOVED_ON, 'stale');
  if (!call.unattended && !call.isStep) transaction.relyOnTyped();

  // Decide.
  const changes: Changes & { value?: Value } =
    'decide' in call
      ? call.decide(transaction.snapshot(), args, viewer)
      : { value: call.perform(transaction, args, viewer) };

  // Commit. The change may have ended someone's office.
  transaction.commit(changes);
  endOffices(transaction.snapshot());
  if (hasAuthority(transaction.properties)) settleSharing(transaction, transaction.snapshot());
  collectTicked(transaction);

  // Show.
  if (hasAuthority(transaction.properties) && haveFactionsChanged(transaction.snapshot()))
    build(transaction, knownPeople(transaction.properties));
  transaction.isFlushed = show(transaction, changes.faction);
  const posts = claimPosts(transaction);
  return { value: changes.value as Value, snapshot: transaction.snapshot(), posts };
}

function answered<Args, Value>(
  read: (snapshot: Snapshot, args: Args, viewer: Viewer) => Value,
  snapshot: Snapshot,
  args: Args,
  viewer: Viewer,
): Routed<Value> {
  return { value: read(snapshot, args, viewer), snapshot };
}

function performBare<Args, Value>(call: BareTask<Args, Value>, args: Args, origin: Origin): Value {
  return Transaction.run((transaction) => {
    // Whoever acts for a faction must still hold its office.
    const { faction, alliance } = callerOf(transaction.properties, origin);
    const snapshot = (faction ?? alliance) !== null && snapshotIfAny(transaction);
    if (snapshot) endOffices(snapshot);
    if (isResting(transaction) && needsTimer(transaction)) startTimer(transaction);
    return call.performBare(transaction, args, admit(call.gate, transaction.properties, origin));
  });
}

/** It throws `Refused`. */
export function route<Args, Value>(
  call: Call<Args, Value>,
  sent: unknown,
  origin: Origin = {},
): Routed<Value> {
  const storage = origin.storage ?? openStorage();
  // Strangers are turned away before the lock, so that they cannot keep the league waiting.
  const caller = admit(call.gate, storage.properties, origin);
  const { master, remote } = caller;
  if (remote && !hasAuthority(storage.properties)) throw new Refused(HAND_OVER_TEXT.site);
  const given = argsFor(call, sent);
  const args = call.prepare?.(storage, given) ?? given;
  if ('readBare' in call) return { value: call.readBare(storage, args, caller), snapshot: null };
  if ('performBare' in call) return { value: performBare(call, args, origin), snapshot: null };
  if ('read' in call) {
    const look = (snapshot: Snapshot | null): Routed<Value> | null => {
      if (!snapshot) return null;
      const { viewer, behind } = arrive(call.gate, snapshot, origin);
      const locks = behind && (master || remote || hasTimerStopped(snapshot));
      return locks ? null : answered(call.read, snapshot, args, viewer);
    };
    const glanced = call.glances?.(args) && ifAllowed(() => look(glanceAt({ ...storage, remote })));
    const routed = glanced || look(readSnapshot({ ...storage, remote }));
    if (routed) return routed;
  }
  const { value, snapshot, posts } = Transaction.run((transaction) => {
    transaction.remote = remote;
    return underLock(call, args, origin, transaction);
  });
  return { value, snapshot: snapshot && posts ? deliver(snapshot, posts) : snapshot };
}
