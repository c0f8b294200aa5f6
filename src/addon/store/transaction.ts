import { same } from '../../input/data';
import type { LocalDate } from '../../input/dates';
import { Refused } from '../../input/refused';
import type { Entry } from '../../league/journal/entries';
import { foldEntries } from '../../league/journal/fold';
import { isStep } from '../../league/journal/history';
import { joined, registerOf } from '../../league/journal/stored';
import { mergesInTheWay } from '../../sheet/merges';
import { fails } from '../../sheet/parts';
import { appendToJournal, fitInJournal, JOURNAL, type Journal } from '../../sheet/tabs/journal';
import { RESULTS } from '../../sheet/tabs/results';
import type { Workbook } from '../../sheet/workbook';
import { retireCache } from './cache';
import type { Changes, Typing } from './changes';
import { keepingOnly, posting } from './inbox';
import { hasAuthority } from './people';
import { put, type Properties, type Put } from './properties';
import { remembering } from './remember';
import type { ScriptProperties } from './script-properties';
import { drawingState, JOURNALS, readSnapshot, type Snapshot } from './snapshot';
import type { OpenedStorage, Storage } from './storage';
import { inheritFrom, openForWriting } from './upgrade';
import type { Vault } from './vault';

const WAIT_MS = 25_000;

const BUSY = 'The league is busy with someone else. Nothing was changed; try again in a minute.';
const OLD_VERSION =
  'The spreadsheet shows an old version, so nothing can be recorded or paid. Ask the League Master to put it right.';

/** The only thing that can write, and only the lock makes one. Show no dialog during it: that drops the lock. */
export class Transaction implements Storage {
  readonly id: string;
  readonly book: Workbook;
  readonly now: LocalDate;
  /** These two know the names of the last Snapshot. */
  properties: Properties;
  vault: Vault;
  remote = false;
  /** Showing ends with a flush, and nothing is written to a tab after that. */
  isFlushed = false;
  private readonly script: ScriptProperties;
  private readonly hadFinal: boolean;
  /** The tabs' revision when the properties were last written. */
  private revisionStored = 0;

  private constructor(opened: OpenedStorage) {
    this.id = opened.id;
    this.book = opened.book;
    this.now = opened.now;
    this.properties = opened.properties;
    this.vault = opened.vault;
    this.script = opened.script;
    this.hadFinal = opened.properties.get('final') !== null;
    // An upgrade is written first, so that no older code writes after this.
    if (opened.upgrading) this.script.write();
  }

  /** Takes the lock, and reads afresh under it. What is staged is written unless `work` throws. */
  static run<T>(work: (transaction: Transaction) => T, waitMs = WAIT_MS): T {
    const lock = LockService.getScriptLock();
    if (!lock.tryLock(waitMs)) throw new Refused(BUSY, 'busy');
    let transaction: Transaction | undefined;
    try {
      transaction = new Transaction(openForWriting());
      const value = work(transaction);
      transaction.set();
      return value;
    } finally {
      try {
        if (!transaction?.isFlushed) SpreadsheetApp.flush();
        if (transaction?.outdatesCache()) retireCache();
      } finally {
        // The end of the run releases it in any case.
        fails(() => lock.releaseLock());
      }
    }
  }

  /** The cached tabs go with any change to the properties, and the final's polls never open those. */
  private outdatesCache(): boolean {
    return this.hadFinal || this.book.revision > this.revisionStored;
  }

  /** Another under the same lock, which reads all afresh. With an id, it is of a second league in the spreadsheet. */
  reopened(otherId?: string): Transaction {
    this.script.write();
    return new Transaction(openForWriting(otherId));
  }

  /** The league with all that has been written so far. */
  snapshot(journal?: Journal): Snapshot {
    const snapshot = readSnapshot(this, journal);
    this.properties = snapshot.properties;
    this.vault = snapshot.vault;
    return snapshot;
  }

  /** One write of these and all that is staged, or none if nothing differs. */
  set(...puts: Put[]): void {
    this.properties.stage(...puts);
    // A property may vouch for cells, so any error in writing those must come first.
    this.book.settle();
    if (this.script.write()) this.revisionStored = this.book.revision;
  }

  /** In a copy of the file: keeps what is public of the original's properties, and drops the rest. */
  inherit(original: string | null): void {
    inheritFrom(this, this.script, original);
  }

  /** People and dates take effect as they are typed. This has them recorded with whatever comes to rely on them. */
  relyOnTyped(): void {
    const snapshot = this.snapshot();
    const { properties, league, typed } = snapshot;
    if (typed?.kind === 'setup') properties.stage(posting(properties, league, [typed]));
    if (typed) properties.stage(...remembering(snapshot));
  }

  /** It refuses before it writes anything. The Journal takes all of its entries in one write. */
  commit(changes: Changes): void {
    const { cells = [], properties = [], entries = [], letters = [], confirmed } = changes;
    const before = confirmed ?? this.snapshot();
    const rewound = drawingState(before) === 'rewound';
    // What is recorded while an old version shows would vanish with it.
    if (rewound && entries.length + letters.length > 0) throw new Refused(OLD_VERSION);
    for (const typing of cells) this.requireRoom(typing);
    if (letters.length > 0)
      before.properties.stage(posting(before.properties, before.league, letters));
    const snapshot = letters.length > 0 ? this.snapshot() : before;
    const confirms = !rewound && (!!confirmed || entries.length > 0);
    const due = confirms || (!rewound && hasAuthority(this.properties));
    // Until a step starts the league, its set-up is only remembered.
    const started = snapshot.typed?.kind !== 'started' || entries.some(isStep);
    const pending = snapshot.pending.filter((it) => due && started && (confirms || it.inboxId));
    const append = this.appending(snapshot.journal, [...pending, ...entries]);
    for (const [{ key }, typed] of cells) this.book.change(key, typed);
    append();
    const drawn = snapshot.properties.get('drawn');
    if (confirms) snapshot.properties.stage(...remembering(snapshot));
    if (confirmed && drawn) snapshot.properties.stage(put('drawn', { ...drawn, typed: undefined }));
    if (due && started) snapshot.properties.stage(keepingOnly(snapshot.properties, []));
    if (snapshot.properties.stage(...properties) || !due) this.set();
  }

  /** Types on someone's behalf, unless that would go astray. */
  type(...typing: Typing): void {
    this.requireRoom(typing);
    this.book.change(typing[0].key, typing[1]);
  }

  private requireRoom([tab, changes]: Typing): void {
    if (changes.length === 0) return;
    const merges = mergesInTheWay(this.book, tab, changes);
    if (merges.length > 0) throw new Refused(merges);
    if (tab !== RESULTS) return;
    // The lock keeps out scripts, but not a player who inserts or sorts rows.
    const read = this.book.grid(tab.key)?.cells;
    this.book.forget(tab.key);
    if (changes.some(({ row }) => !same(this.book.grid(tab.key)?.cells[row], read?.[row])))
      throw new Refused('Results was changed just now, so nothing was saved. Try again.');
  }

  /** Checks that the entries could be read back, and gives the write. */
  private appending(journal: Journal, entries: readonly Entry[]): () => void {
    if (entries.length === 0) return () => undefined;
    const all = joined(journal.entries, entries);
    foldEntries(all);
    if (!fitInJournal(entries, registerOf(all)))
      throw new Refused('This step is too large for one row of the Journal.');
    return () => {
      const stamp = { when: this.now, sheetId: this.id, remote: this.remote };
      const longer = appendToJournal(this.book, journal, entries, stamp);
      this.book.flush();
      const grid = this.book.grid(JOURNAL.key);
      if (grid) JOURNALS.set(grid, longer);
    };
  }
}
