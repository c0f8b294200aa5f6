import { types } from 'node:util';
import type { Answer, GoogleCall, Dialog, Fetch, Run, RunOptions } from '../run';
import { timeOf, type HostState } from '../state';
import { freshContext, reusedContext, type Context } from './contexts';
import { SCOPE_PREFIX, type Project } from './project';
import type { Realm } from './realm';
import type { CallCounter } from './refusals';

const RUN_LIMIT_MS = 360_000;
const SIMPLE_TRIGGER_LIMIT_MS = 30_000;

/** What the runs of one host share. */
export interface Machine {
  readonly state: HostState;
  readonly project: Project;
  readonly fetch: Fetch | null;
  lockHolder: Execution | null;
  counter: CallCounter;
  dropsEditTriggers: boolean;
  reusesContexts: boolean;
  /** More than one while a callback of a run has started another. */
  readonly running: Execution[];
}

export interface RunningUser {
  source: 'menu' | 'page' | 'simple trigger' | 'installed trigger' | 'web app';
  /** Whose authority the script has. */
  account: string;
  /** What `Session.getActiveUser` tells the script, which may be ''. */
  activeAddress: string;
  refusedScopes?: string[];
}

export function emptyRun(): Run {
  return {
    value: undefined,
    error: null,
    dialogs: [],
    toasts: [],
    pages: [],
    text: null,
    menus: [],
    logs: [],
    calls: [],
    roundTrips: 0,
  };
}

/** An error of this realm, with the name and stack of the script's own. */
export function errorFrom(thrown: unknown): Error {
  if (!types.isNativeError(thrown)) return new Error(String(thrown));
  return Object.assign(new Error(thrown.message), { name: thrown.name, stack: thrown.stack });
}

/** One run in progress. Every call to a service passes through it. */
export class Execution {
  readonly run = emptyRun();
  readonly state: HostState;
  readonly context: Context;
  readonly realm: Realm;
  unflushedWrite: string | null = null;
  /** A write has been made since the last read or flush. */
  buffered = false;
  /** The error of a write that was dropped, until a read or a flush throws it. */
  private lateError: Error | null = null;
  /** What `answer` or `onCall` threw. It belongs to the host's user, not to the script. */
  callbackFailure: { thrown: unknown } | null = null;
  private death: string | null = null;
  private readonly deadline: number;

  constructor(
    readonly machine: Machine,
    readonly caller: RunningUser,
    private readonly options: RunOptions,
  ) {
    this.state = machine.state;
    this.context = (machine.reusesContexts ? reusedContext : freshContext)(machine.project);
    this.realm = this.context.realm;
    this.realm.now = () => timeOf(this.state);
    const limit = caller.source === 'simple trigger' ? SIMPLE_TRIGGER_LIMIT_MS : RUN_LIMIT_MS;
    this.deadline = timeOf(this.state) + limit;
  }

  perform(call: GoogleCall, action: () => unknown): unknown {
    try {
      if (this.death === null) this.admit(call);
      if (this.death !== null) throw this.fault(this.death);
      return this.realm.adopt(action());
    } catch (thrown) {
      throw this.realm.exception(errorFrom(thrown).message);
    }
  }

  /** Throws Google's refusal of a call, unless it is a buffered write whose error comes late. */
  refuse(name: string, buffered: boolean): void {
    const { counter } = this.machine;
    const error = new Error(`Service error: ${name}`);
    counter.refused.push(name);
    if (!buffered || !counter.refusals.late) throw error;
    this.lateError ??= error;
  }

  throwLateError(): void {
    const error = this.lateError;
    this.lateError = null;
    if (error) throw error;
  }

  /** For a call whose size is known only once it is made. */
  countCells(cells: number): void {
    const call = this.run.calls[this.run.calls.length - 1];
    if (call) call.cells = cells;
  }

  /** Fails the run even if the script catches the error that this returns. */
  fault(message: string): Error {
    this.run.error ??= new Error(message);
    return this.realm.exception(message);
  }

  /** Any one of the scopes will do. */
  requireScope(...names: string[]): void {
    const { scopes } = this.machine.project;
    const granted = (name: string): boolean =>
      scopes.includes(SCOPE_PREFIX + name) &&
      !this.caller.refusedScopes?.some((refused) => refused.replace(SCOPE_PREFIX, '') === name);
    if (!names.some(granted)) {
      const wanted = names.map((name) => SCOPE_PREFIX + name).join(' or ');
      throw new Error(`You do not have permission to make this call. It requires ${wanted}.`);
    }
  }

  requireAuthorization(...scopes: string[]): void {
    if (this.caller.source === 'simple trigger') {
      throw new Error('A simple trigger does not have permission to make this call.');
    }
    this.requireScope(...scopes);
  }

  /** Ends the run if the person left a scope unticked. Google then shows them its consent screen. */
  requireAllScopes(): void {
    if (!this.caller.refusedScopes?.length) return;
    this.death = 'Authorization is required to perform that action.';
    throw this.fault(this.death);
  }

  dropLock(): void {
    if (this.machine.lockHolder === this) this.machine.lockHolder = null;
  }

  /** Suspends the script until the person answers. The time that they take is part of the run's. */
  ask(dialog: Dialog): Exclude<Answer, string> {
    this.run.dialogs.push(dialog);
    this.dropLock();
    return this.callBack(() => {
      const answer = this.options.answer?.(dialog) ?? 'CLOSE';
      const { button, text } = typeof answer === 'string' ? { button: answer, text: '' } : answer;
      if (button !== 'CLOSE' && !dialog.buttons.includes(button)) {
        throw new Error(`The dialog "${dialog.title}" has no ${button} button: ${dialog.message}`);
      }
      return { button, text };
    });
  }

  private admit(call: GoogleCall): void {
    const index = this.run.calls.push(call);
    if (call.roundTrip) this.run.roundTrips++;
    this.callBack(() => this.options.onCall?.(call, index));
    if (index === this.options.failAt)
      this.death = `The script died at call ${index}, ${call.name}.`;
    if (timeOf(this.state) > this.deadline) this.death = 'Exceeded maximum execution time.';
  }

  private callBack<T>(callback: () => T): T {
    try {
      return callback();
    } catch (thrown) {
      this.callbackFailure = { thrown };
      this.death = 'A callback of the run threw.';
      throw thrown;
    }
  }
}
