import type { Problem } from '../input/problem';

export interface Printout {
  /** What `--json` prints. */
  readonly json?: unknown;
  /** The same for people. */
  readonly text: string;
  readonly warnings?: readonly Problem[];
}

/** Bad usage. Bad input is thrown as `Refused`. */
export class Misuse extends Error {}

export interface Option {
  /** How the help names its value; without one it is a switch. */
  readonly value?: string;
  readonly summary: string;
}

/** The options that were typed, by their names in camel case. */
export type Given = Readonly<Record<string, string | boolean | undefined>>;

export interface Command {
  /** As the help shows them: "DIR OUT", or "[DIR]" for one that may be left out. */
  readonly operands: string;
  readonly summary: string;
  /** Beyond `--json`. */
  readonly options?: Readonly<Record<string, Option>>;
  run(operands: readonly string[], options: Given): Printout | Promise<Printout>;
}

/** Undefined if the option was not typed. */
export function numberIn(
  given: Given,
  name: string,
  least: number,
  most: number,
): number | undefined {
  const text = given[name];
  if (text === undefined) return undefined;
  if (/^\d+$/.test(String(text)) && Number(text) >= least && Number(text) <= most)
    return Number(text);
  throw new Misuse(`--${name} takes a number from ${least} to ${most}.`);
}
