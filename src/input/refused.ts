import { describeProblem, type Problem, type ProblemCode } from './problem';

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
