// Logging is not counted as a call, so that a log line never moves what `failAt` hits.
import { format } from 'node:util';
import type { Execution } from '../runtime/execution';
import { closed } from './expose';

const METHODS = ['log', 'info', 'warn', 'error'];

export function consoleService(execution: Execution): object {
  const record = (...args: unknown[]): void => {
    execution.run.logs.push(format(...args));
  };
  return closed(execution, 'console', (name) => (METHODS.includes(name) ? record : undefined));
}
