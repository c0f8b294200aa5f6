import type { Run, RunOptions } from './run';
import type { Machine } from './runtime/execution';
import { runFromPage, runWebPage, type Start } from './runtime/runner';

/** A person at the web app, deployed by the owner to run as the owner. */
export class Visitor {
  private readonly start: Start;

  constructor(machine: Machine, address: string | null) {
    const { owner } = machine.state;
    const activeAddress = address === owner ? owner : '';
    this.start = { machine, caller: { source: 'web app', account: owner, activeAddress } };
  }

  /** Runs `doGet`. What it serves is in the run's `pages` or `text`. */
  get(query: Record<string, string> = {}, options: RunOptions = {}): Run {
    const reserved = ['c', 'sid'].find((name) => name in query);
    if (reserved) throw new Error(`Google reserves the parameter "${reserved}".`);
    return runWebPage(this.start, { parameter: query }, options);
  }

  call(functionName: string, args: unknown[] = [], options: RunOptions = {}): Run {
    return runFromPage(this.start, functionName, args, options);
  }
}
