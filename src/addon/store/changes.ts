import type { Entry } from '../../league/journal/entries';
import type { Change, Tab } from '../../sheet/tab';
import type { Put } from './properties';
import type { Snapshot } from './snapshot';

/** Cells to type on one tab, on someone's behalf. */
export type Typing = readonly [tab: Tab, changes: readonly Change[]];

/** What a decision comes to. A Transaction commits it. */
export interface Changes {
  readonly cells?: readonly Typing[];
  readonly properties?: readonly Put[];
  /** Entries from whoever has the League Master's authority. */
  readonly entries?: readonly Entry[];
  /** Entries from anyone. Without that authority they wait in the Inbox. */
  readonly letters?: readonly Entry[];
  /** The league as the League Master was shown it. What is only typed in it is recorded, ahead of `entries`. */
  readonly confirmed?: Snapshot;
  /** The faction whose tab shows the change. */
  readonly faction?: string;
}
