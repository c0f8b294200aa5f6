/** Bad input. `where` is a cell such as "Results!F7", a file's row, or a whole tab or file. */
export interface Problem {
  readonly where: string;
  readonly cause: string;
  /** Set where code must tell this problem from others, so that none ever reads the words. */
  readonly code?: ProblemCode;
}

export type ProblemCode =
  /** A run died after its commit, and this one only finished it. */
  | 'finished'
  /** Another step was taken since the preview. */
  | 'overtaken'
  /** The step would now do something else than was previewed. */
  | 'changed'
  /** The page shows something that has changed since, and should load it again. */
  | 'stale'
  /** Another run holds the lock. */
  | 'busy'
  | 'nothing waits'
  /** The League Master would replace a faction's own seal. */
  | 'sealed already'
  | 'no TacOps'
  | 'forecast'
  /** What was sealed or waiting stayed with the spreadsheet that this one was copied from. */
  | 'seals lost';

export function describeProblem({ where, cause }: Problem): string {
  return where ? `${where}: ${cause}` : cause;
}

/** "A" for column 0. */
export function columnLetter(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetter(Math.floor(index / 26) - 1) + letter;
}
