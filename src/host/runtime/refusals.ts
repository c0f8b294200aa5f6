import { createHash } from 'node:crypto';

/** Which calls Google refuses. Each throws an ordinary exception, and the run may go on. */
export interface Refusals {
  /** These, such as `Range.setNotes`, every time. */
  methods?: readonly string[];
  /** One call, counted from 1 over all the runs from now on. */
  call?: number;
  /** The same seed refuses the same calls. */
  random?: { oneIn: number; seed: number };
  /** A refused write is dropped in silence, and its error comes at the next read or flush. */
  late?: boolean;
}

/** A script needs its log to say what was refused. */
const NEVER_REFUSED = /^console\./;

/** Counts the calls of all a host's runs, and picks those to refuse. */
export class CallCounter {
  readonly made: Record<string, number> = {};
  readonly refused: string[] = [];
  private total = 0;

  constructor(readonly refusals: Refusals = {}) {}

  /** Counts a call, and says whether it is refused. */
  refuses(name: string): boolean {
    if (NEVER_REFUSED.test(name)) return false;
    this.made[name] = (this.made[name] ?? 0) + 1;
    this.total++;
    const { methods, call } = this.refusals;
    return methods?.includes(name) || call === this.total || this.isUnlucky();
  }

  private isUnlucky(): boolean {
    const { random } = this.refusals;
    if (!random) return false;
    const digest = createHash('md5').update(`${random.seed}:${this.total}`).digest();
    return digest.readUInt32BE() % random.oneIn === 0;
  }
}
