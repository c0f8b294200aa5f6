import type { Execution } from '../runtime/execution';
import { integer } from './arguments';
import { expose } from './expose';

type Lock = GoogleAppsScript.Lock.Lock;

export function scriptLock(execution: Execution): Lock {
  const { machine } = execution;
  const hasLock = (): boolean => machine.lockHolder === execution;

  /** Any other holder is suspended until this run ends, so waiting could never succeed. */
  function tryLock(timeout: unknown): boolean {
    integer(timeout, 'the timeout', 0);
    machine.lockHolder ??= execution;
    return hasLock();
  }

  return expose<Lock>(execution, 'Lock', {
    local: {
      tryLock,
      releaseLock() {
        // Google would not throw here: it would let the next holder read stale cells.
        if (hasLock() && execution.unflushedWrite) {
          execution.fault(`The lock was released before ${execution.unflushedWrite} was flushed.`);
        }
        execution.dropLock();
      },
    },
  });
}
