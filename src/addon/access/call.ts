import * as v from 'valibot';
import { holdsAddress, NAME_NOT_ADDRESS } from '../../input/addresses';
import { counted, MAX_NAME_CHARS, tidy } from '../../input/text';
import type { Viewer } from '../../league/view/view';
import type { Changes } from '../store/changes';
import type { Snapshot } from '../store/snapshot';
import { Refused } from '../../input/refused';
import type { Storage } from '../store/storage';
import type { Transaction } from '../store/transaction';
import type { Caller } from './caller';
import type { Gate } from './gates';

interface Terms<Args> {
  readonly gate: Gate;
  readonly args: v.GenericSchema<Args>;
  /** For one that takes long: what the menu shows meanwhile. */
  readonly working?: string;
  /** Runs before the lock is taken, for what must wait on the network. The call gets what it gives. */
  prepare?(storage: Storage, args: Args): Args;
  /** It is refused if a step had to be finished first, since a retry must never take a second. */
  readonly isStep?: true;
  /** It is the timer's own, whose running shows that the timer has not stopped. */
  readonly isTimer?: true;
  /** Nobody is there, so it records nothing that is only typed. */
  readonly unattended?: true;
}

/** It only reads the league. */
export interface Query<Args, Value> extends Terms<Args> {
  read(snapshot: Snapshot, args: Args, viewer: Viewer): Value;
  /** Whether a glance may do for these. If it is refused, the league is read in full. */
  glances?(args: Args): boolean;
}

/** It decides on a change, which the router commits. It is refused from a page that shows an earlier phase. */
export interface Command<Args, Value> extends Terms<Args> {
  decide(snapshot: Snapshot, args: Args, viewer: Viewer): Changes & { readonly value?: Value };
}

/** A change that takes several writes in their order, such as making tabs or sharing the file. */
export interface Task<Args, Value> extends Terms<Args> {
  perform(transaction: Transaction, args: Args, viewer: Viewer): Value;
}

/** These two read no tab of the league, and work in a spreadsheet that has none. */
export interface BareQuery<Args, Value> extends Terms<Args> {
  readBare(storage: Storage, args: Args, caller: Caller): Value;
}

export interface BareTask<Args, Value> extends Terms<Args> {
  performBare(transaction: Transaction, args: Args, caller: Caller): Value;
}

export type LeagueCall<Args, Value> = Query<Args, Value> | Command<Args, Value> | Task<Args, Value>;

/** One thing that the menu, a page or the timer can ask. */
export type Call<Args = unknown, Value = unknown> =
  LeagueCall<Args, Value> | BareQuery<Args, Value> | BareTask<Args, Value>;

/** It gives a call's arguments and value their types. */
export const call = <Args, Value = void>(it: Call<Args, Value>): Call<Args, Value> => it;

export const writes = <Args, Value>(it: Call<Args, Value>): boolean =>
  !('read' in it || 'readBare' in it);

export const NOTHING = v.object({});
export const TEXT = v.pipe(v.string(), v.maxLength(1000));
export const NAME = v.pipe(
  TEXT,
  v.transform(tidy),
  v.maxLength(MAX_NAME_CHARS),
  v.check((it) => !holdsAddress(it), NAME_NOT_ADDRESS),
);
/** A page makes it up, so that what is sent twice is done once. */
export const PAGE_ID = v.pipe(TEXT, v.regex(/^[\w-]{8,40}$/));
export const WHOLE = v.pipe(v.number(), v.integer());

export const listOf = <T>(item: v.GenericSchema<T>, most: number): v.GenericSchema<readonly T[]> =>
  v.pipe(v.array(item), v.maxLength(most));

export const GARBLED =
  'The page sent something that the add-on does not understand. Close it and open it again.';

/** What was sent, if the call can take it. Past a limit, the refusal names it. */
export function argsFor<Args>({ args }: Terms<Args>, sent: unknown): Args {
  const parsed = v.safeParse(args, sent ?? {});
  if (parsed.success) return parsed.output;
  const [{ type, input, requirement, path, message }] = parsed.issues;
  if (type === 'check') throw new Refused(message);
  const field = [...(path ?? [])].reverse().find(({ key }) => typeof key === 'string')?.key;
  const what = String(field ?? 'This')
    .replace(/[A-Z]/g, (it) => ` ${it.toLowerCase()}`)
    .replace(/^.|\b[vr]p\b/g, (it) => it.toUpperCase());
  const limits: Partial<Record<string, string>> = {
    max_length: `at most ${counted(Number(requirement), typeof input === 'string' ? 'character' : 'entry', typeof input === 'string' ? 'characters' : 'entries')}`,
    max_value: `at most ${String(requirement)}`,
    min_value: `at least ${String(requirement)}`,
    integer: 'a whole number',
  };
  const limit = limits[type];
  throw new Refused(limit ? `${what} must be ${limit}, so nothing was changed.` : GARBLED);
}
