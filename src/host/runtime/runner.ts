// The ways in which Google starts a script.
import { spend } from '../quota';
import type { Run, RunOptions } from '../run';
import { servicesFor } from '../services';
import { textOutputs } from '../services/content';
import { pageOf } from '../services/html';
import { timeOf, type InstalledTrigger } from '../state';
import { requireEditor } from '../workbook/permissions';
import { carry } from './carry';
import { errorFrom, Execution, type RunningUser, type Machine } from './execution';
import { rebuild } from './realm';

const MAX_RUNS_A_USER = 30;

/** Where a run starts, and as whom. */
export interface Start {
  readonly machine: Machine;
  readonly caller: RunningUser;
}

type Body = (execution: Execution) => unknown;

function execute({ machine, caller }: Start, options: RunOptions, body: Body): Run {
  const execution = new Execution(machine, caller, options);
  const { run, realm, context } = execution;
  machine.running.push(execution);
  try {
    const atOnce = machine.running.filter((other) => other.caller.account === caller.account);
    if (atOnce.length > MAX_RUNS_A_USER) {
      throw new Error('There are too many scripts running simultaneously for this account.');
    }
    requireEditor(machine.state, caller.account);
    Object.assign(realm.globals, servicesFor(execution));
    context.load();
    const value = body(execution);
    execution.throwLateError();
    if (!run.error) run.value = rebuild(value, { Array, Date, Error, Object });
  } catch (thrown) {
    run.error ??= errorFrom(thrown);
  }
  machine.running.pop();
  context.release();
  execution.dropLock();
  if (execution.callbackFailure) throw execution.callbackFailure.thrown;
  return run;
}

function invoke({ realm }: Execution, name: string, ...args: unknown[]): unknown {
  const target = realm.declared(name);
  if (!target) throw new Error(`Script function not found: ${name}`);
  return Reflect.apply(target, undefined, realm.adopt(args));
}

export function runMenuItem(start: Start, name: string, options: RunOptions): Run {
  return execute(start, options, (execution) => invoke(execution, name));
}

export function runInstalledTrigger(
  machine: Machine,
  trigger: InstalledTrigger,
  options: RunOptions,
  edit?: { eventFor(execution: Execution): object; typist: string },
): Run {
  const { state } = machine;
  const { id, functionName, creator } = trigger;
  const caller: RunningUser = {
    source: 'installed trigger',
    account: creator,
    // Google need not say who made an edit, unless it was the trigger's creator.
    activeAddress: edit && edit.typist !== creator ? '' : creator,
  };
  const started = timeOf(state);
  const run = execute({ machine, caller }, options, (execution) => {
    if (!spend(state, 'triggerMilliseconds', 0)) {
      throw new Error('Service using too much computer time for one day.');
    }
    return invoke(execution, functionName, { ...edit?.eventFor(execution), triggerUid: id });
  });
  spend(state, 'triggerMilliseconds', timeOf(state) - started);
  return run;
}

/** Null if the script does not define the trigger. */
export function runSimpleTrigger(
  start: Start,
  name: 'onOpen' | 'onEdit',
  eventFor: (execution: Execution) => object,
  options: RunOptions = {},
): Run | null {
  const { missingTriggers } = start.machine.project;
  if (missingTriggers.has(name)) return null;
  const run = execute(start, options, (execution) => {
    if (!execution.realm.declared(name)) missingTriggers.add(name);
    return invoke(execution, name, eventFor(execution));
  });
  return missingTriggers.has(name) ? null : run;
}

/** `google.script.run`. */
export function runFromPage(start: Start, name: string, args: unknown[], options: RunOptions): Run {
  return execute(start, options, (execution) => {
    if (name.endsWith('_')) throw new Error(`Script function not found: ${name}`);
    const arrived = args.map((arg, index) => carry(arg, `argument ${index + 1}`));
    return carry(invoke(execution, name, ...arrived), 'result');
  });
}

export function runWebPage(start: Start, event: object, options: RunOptions): Run {
  return execute(start, options, (execution) => {
    const [{ run }, output] = [execution, invoke(execution, 'doGet', event)];
    if (textOutputs.has(output)) run.text = textOutputs.meaningOf(output);
    else run.pages.push(pageOf(output, 'web'));
  });
}
