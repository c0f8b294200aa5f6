import { describeProblem, type Problem, type ProblemCode } from './problem';
import { listed } from './text';

/** Thrown before anything is written, with all that the person needs to put it right. */
export class Refused extends Error {
  readonly problems: readonly Problem[];

  constructor(why: string | readonly Problem[], code?: ProblemCode) {
    const problems =
      typeof why === 'string' ? [{ where: '', cause: why, ...(code && { code }) }] : why;
    super(problems.map(describeProblem).join('\n'));
    this.problems = problems;
  }

  is(code: ProblemCode): boolean {
    return this.problems.some((it) => it.code === code);
  }
}

/** For what answers why not, and with nothing if it may be done. */
export function refuseFor(cause: string | false | null | undefined, code?: ProblemCode): void {
  if (cause) throw new Refused(cause, code);
}

/** The code `stale` makes the page load again. */
export function requireNoClash(fields: readonly string[], subject: string): void {
  if (fields.length === 0) return;
  throw new Refused(
    `Someone else has changed ${subject} meanwhile (${listed(fields)}), so nothing was saved. Look at what is there now, and save again.`,
    'stale',
  );
}

/** Null if it is refused. */
export function ifAllowed<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return null;
    throw error;
  }
}
