import { withoutAddresses } from '../../../input/addresses';
import { fails } from '../../../sheet/parts';

export interface Check {
  readonly claim: string;
  /** True if the claim holds. Otherwise false, or what was seen instead. */
  look(): boolean | string;
  /** What the League Master can do. Without one, a failure is a wrong guess of ours. */
  readonly remedy?: string;
}

/** Things that are neither right nor wrong, and that we would like to know, each with its way to be taken. */
export type Measures = Readonly<Record<string, () => unknown>>;

export interface Finding {
  readonly line: string;
  /** Only a failed check has one. */
  readonly remedy?: string;
}

const TELL_US =
  'Google does not do something as Hive War expects. Click Copy report, and put it in a bug report.';

/** Google's errors may quote a person's address, or the website's. */
function quoted(error: unknown): string {
  return withoutAddresses(String(error)).replace(/https?:\/\/\S+/g, '(address removed)');
}

/** The flush keeps a late error from being blamed on the next line of the report. */
function seenBy(look: () => unknown): unknown {
  try {
    const seen = look();
    SpreadsheetApp.flush();
    return seen;
  } catch (error) {
    fails(() => SpreadsheetApp.flush());
    return quoted(error);
  }
}

export function checked({ claim, look, remedy = TELL_US }: Check, timed = false): Finding {
  const start = Date.now();
  const seen = seenBy(look);
  const time = timed ? ` (${((Date.now() - start) / 1000).toFixed(1)} s)` : '';
  if (seen === true) return { line: `✓ ${claim}${time}` };
  return { line: `✗ ${claim}${time}${seen ? `: ${String(seen)}` : ''}`, remedy };
}

export const measured = (all: Measures): Finding[] =>
  Object.entries(all).map(([what, take]) => ({ line: `• ${what}: ${String(seenBy(take))}` }));

export const heading = (title: string): Finding => ({ line: `\n${title}` });
