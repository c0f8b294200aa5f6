import type { Problem } from '../../input/problem';
import type { BookingEdit } from '../games/desk';
import type { Entry, NewDates } from '../journal/entries';

/** A step, worked out but not yet taken. */
export interface Plan {
  readonly title: string;
  /** The preview. It never shows a secret. */
  readonly lines: readonly string[];
  readonly warnings: readonly Problem[];
  /** What the step leaves out, if the League Master agrees (A5). */
  readonly illegal: readonly Problem[];
  readonly entries: readonly Entry[];
  /** What the preview shows in their place, where they rest on a secret. */
  readonly shown?: readonly Entry[];
  /** They are put on Schedule first. */
  readonly dates?: readonly NewDates[];
  /** These are put on Results first. */
  readonly bookings?: readonly BookingEdit[];
}

export function planOf(title: string, lines: readonly string[], entries: Entry[]): Plan {
  return { title, lines, warnings: [], illegal: [], entries };
}

export interface Blocked {
  readonly problems: readonly Problem[];
}

export const blocked = (...causes: string[]): Blocked => ({
  problems: causes.map((cause) => ({ where: '', cause })),
});

/** Something that the League Master must answer with Yes or No before there is a plan. */
export interface Question {
  readonly id: string;
  readonly title: string;
  readonly lines: readonly string[];
}

export interface Asking {
  readonly questions: readonly Question[];
}
