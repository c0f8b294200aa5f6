import type { Problem } from '../../input/problem';
import type { Grid } from '../../input/table';
import type { LiveDesk, SheetDesk } from '../../league/games/desk';
import type { Entry, SetupChanged, Started } from '../../league/journal/entries';
import {
  extended,
  foldEntries,
  recordsOf,
  underNames,
  type Records,
} from '../../league/journal/fold';
import { hasStarted, momentAt } from '../../league/journal/league';
import { joined, registerOf } from '../../league/journal/stored';
import type { Answers, NameDoubt, KnownNames } from '../../league/setup/identity';
import { highest, merged, NO_NUMBERS, type Register } from '../../league/setup/names';
import { changeTo, promptPart, type Selection } from '../../league/steps/setup-changes';
import { isBlank } from '../../sheet/layout';
import { FIXED_TABS, tabsOf } from '../../sheet/all-tabs';
import { adoptDuplicates, findMarkedTabs } from '../../sheet/make-tabs';
import { readDraft, readStart } from '../../sheet/read-setup';
import {
  digestOfTab,
  headOf,
  JOURNAL,
  NO_JOURNAL,
  readJournal,
  scriptMarkOn,
  type Journal,
} from '../../sheet/tabs/journal';
import { detailFaults, PLAYERS } from '../../sheet/tabs/players';
import type { BookReader } from '../../sheet/workbook';
import { deskFor } from './desk';
import { unrecorded } from './inbox';
import { ifAllowed, Refused } from '../../input/refused';
import type { Properties } from './properties';
import { SETUP_TABS } from './setup-tabs';
import { NO_LEAGUE, speaking, type Storage } from './storage';

/** What each reading of the Journal's tab came to. A Transaction adds what it appends. */
export const JOURNALS = new WeakMap<Grid, Journal>();

/** By the digest of its tab, so that the reading after a dialog need not work it out again. */
const VOUCHED = new Map<string, Journal>();

/** Whether another script has taken the league over. What this one sealed would then be out of everyone's reach. */
export function isDisplaced({ book, properties }: Storage): boolean {
  const mark = scriptMarkOn(book.grid(JOURNAL.key));
  return mark !== null && mark !== properties.get('script');
}

export function journalIn(storage: Storage): Journal {
  if (isDisplaced(storage))
    throw new Refused(
      'Another script has taken this league over, so this one does nothing. Use the other Hive War menu, or click Set up league to take it back.',
    );
  return anyJournalIn(storage);
}

function anyJournalIn({ book, properties }: Storage): Journal {
  const grid = book.grid(JOURNAL.key);
  if (!grid) {
    throw new Refused(
      properties.get('tabs')
        ? 'The Journal tab is gone. Bring it back with Edit → Undo, or from File → Version history.'
        : NO_LEAGUE,
    );
  }
  const [problems, checked]: [Problem[], string?] = [[], properties.get('drawn')?.checked];
  const names = (): Register => properties.get('names') ?? [];
  const vouched = !JOURNALS.has(grid) && !!checked && checked === digestOfTab(grid);
  const journal =
    JOURNALS.get(grid) ??
    (vouched ? VOUCHED.get(checked) : undefined) ??
    readJournal(grid, problems, names, vouched);
  if (journal && vouched) VOUCHED.set(checked, journal);
  if (!journal) throw new Refused(problems);
  JOURNALS.set(grid, journal);
  return journal;
}

/** One reading of the league, which cannot write. It goes stale at any dialog, and whenever the lock is not held. */
export interface Snapshot extends Storage, Records {
  readonly journal: Journal;
  /** The entries that count already and are not yet in the Journal: letters in the Inbox, and `typed`. */
  readonly pending: readonly Entry[];
  /** The entry for what counts of the League Master's tabs and is recorded nowhere yet. */
  readonly typed: Started | SetupChanged | null;
  /** What else is typed on the League Master's tabs, and binds nobody until it is confirmed. */
  readonly waiting: SetupChanged | null;
  readonly questions: readonly NameDoubt[];
  readonly desk: SheetDesk;
  /** Faults on the League Master's tabs, and of other tabs as the desk reads them. */
  readonly problems: Problem[];
  /** The League Master's tabs were not read. */
  readonly glanced?: true;
}

/** How much of what is typed a reading takes in. */
export interface DraftChoice {
  /** All of it, as a confirmation does; or a part. Otherwise only what needs no confirmation. */
  readonly select?: 'all' | Selection;
  readonly answers?: Answers;
  readonly sure?: KnownNames['sure'];
}

/** Whether anything that outlasts a reading hangs on the numbers of the typed set-up. */
export function reliesOnNumbers(properties: Properties, journal: Journal): boolean {
  const kinds = ['link', 'orders', 'tacops', 'ping', 'final'] as const;
  return (
    journal.entries.length > 0 ||
    kinds.some((kind) => properties.list(kind).length > 0) ||
    !!properties.get('people')?.spiremasters.length
  );
}

export function knownNamesIn(
  properties: Properties,
  names: Register,
  moment: number,
  { answers = {}, sure = [] }: DraftChoice,
): KnownNames {
  const issued = properties.get('issued') ?? NO_NUMBERS;
  const shown = properties.get('drawn')?.shown ?? highest(names);
  return { names, issued, shown, moment, answers, sure, assumeSame: true };
}

type Typed = Pick<Snapshot, 'entries' | 'league' | 'typed' | 'waiting' | 'questions'> &
  Pick<LiveDesk, 'recorded'>;

/** Before the first reveal, the typed set-up is the league. */
function unstarted(
  { book, properties }: Storage,
  journal: Journal,
  choice: DraftChoice,
  problems: Problem[],
): Typed {
  const names = merged(registerOf(journal.entries), properties.get('names') ?? []);
  const knownNames = { ...knownNamesIn(properties, names, 0, choice), assumeSame: false };
  const { started, questions } = readStart(
    book,
    knownNames,
    properties.speaking(names).get('members') ?? [],
    problems,
  );
  const typed = recordsOf(joined(journal.entries, [started]));
  return {
    ...extended(typed, unrecorded(properties, typed)),
    recorded: null,
    typed: started,
    waiting: null,
    questions: reliesOnNumbers(properties, journal) ? questions : [],
  };
}

function running(
  { book, properties }: Storage,
  journalled: Records,
  choice: DraftChoice,
  problems: Problem[],
): Typed {
  const recorded = extended(journalled, unrecorded(properties, journalled));
  const knownNames = knownNamesIn(
    properties,
    recorded.league.names,
    momentAt(recorded.league),
    choice,
  );
  const draft = readDraft(book, recorded, knownNames, problems);
  const { select } = choice;
  const typed = changeTo(recorded, select === 'all' ? draft : promptPart(recorded, draft, select));
  const now = extended(recorded, typed ? [typed] : []);
  return {
    ...now,
    recorded: typed ? underNames(recorded, now.league.names) : now.league,
    typed,
    waiting: changeTo(now, draft),
    questions: draft.questions,
  };
}

/** The Journal and the League Master's tabs, with the faults of those. */
type Reading = Typed & Pick<Snapshot, 'journal' | 'problems'>;

function readSetUp(storage: Storage, journal: Journal, choice: DraftChoice): Reading {
  const problems: Problem[] = [];
  const league = foldEntries(journal.entries);
  const typed = league
    ? running(storage, { entries: journal.entries, league }, choice, problems)
    : unstarted(storage, journal, choice, problems);
  return { ...typed, journal, problems };
}

function withDesk(storage: Storage, { recorded, ...reading }: Reading, answers = {}): Snapshot {
  const { league, entries, journal, waiting, questions } = reading;
  const problems = [...reading.problems];
  const unready =
    !recorded && (problems.length > 0 || league.setup.players.every(({ left }) => left));
  const draft = unready ? 'unready' : (waiting ?? questions[0]) ? 'waiting' : 'applied';
  const spoken = speaking(storage, league.names);
  const desk = deskFor(spoken, league, { draft, answers, recorded }, problems);
  return { ...spoken, ...reading, pending: entries.slice(journal.entries.length), problems, desk };
}

/** The league with more of what is typed than counts by itself. It asks Google for nothing new. */
export function readDraftAs(storage: Storage, choice: DraftChoice): Snapshot {
  return withDesk(storage, readSetUp(storage, journalIn(storage), choice), choice.answers);
}

/** The same league, for a step whose questions have been answered. */
export const withAnswers = (snapshot: Snapshot, answers?: Answers): Snapshot =>
  answers && Object.keys(answers).length > 0
    ? withDesk(snapshot, { ...snapshot, recorded: snapshot.desk.live.recorded }, answers)
    : snapshot;

const LAST = new WeakMap<
  BookReader,
  { sources: unknown[]; reading: Reading; revision: number; snapshot: Snapshot }
>();

/** Each tab is read once. Asked again, it is the same Snapshot, or one worked out from a Transaction's own writes. */
export function readSnapshot(storage: Storage, journal = journalIn(storage)): Snapshot {
  const { book, properties, remote } = storage;
  const sources = [
    journal,
    ...Object.values(SETUP_TABS).map(({ key }) => book.grid(key)),
    properties.version('inbox', 'names', 'members', 'issued'),
    JSON.stringify(properties.get('drawn')?.shown),
    reliesOnNumbers(properties, journal),
  ];
  const known = LAST.get(book);
  const last = known?.sources.every((it, at) => it === sources[at]) ? known : undefined;
  if (last?.revision === book.revision && last.snapshot.remote === remote) return last.snapshot;
  const reading = last?.reading ?? readSetUp(storage, journal, {});
  const snapshot = withDesk(storage, reading);
  LAST.set(book, { sources, reading, revision: book.revision, snapshot });
  return snapshot;
}

export const isAllRecorded = ({ book, typed, waiting, questions, problems }: Snapshot): boolean =>
  !typed &&
  !waiting &&
  questions.length + problems.length + detailFaults(book.grid(PLAYERS.key)).length === 0;

/**
 * The league without reading the League Master's tabs, if those said nothing new at the last look.
 * An edit may have gone unseen, so it will do for a preview and never for a write.
 */
export function glanceAt(storage: Storage): Snapshot | null {
  if (!storage.properties.get('allRecorded')) return null;
  const journal = journalIn(storage);
  const league = foldEntries(journal.entries);
  if (!league) return null;
  const journalled = { entries: journal.entries, league };
  const records = extended(journalled, unrecorded(storage.properties, journalled));
  const nothing = { typed: null, waiting: null, questions: [], problems: [] };
  const reading = { ...records, ...nothing, recorded: records.league, journal };
  return { ...withDesk(storage, reading), glanced: true };
}

/** `lagging`: the tabs do not show the last commit yet. `rewound`: the Journal has lost entries that they showed. */
export function drawingState({
  properties,
  journal,
}: Pick<Snapshot, 'properties' | 'journal'>): 'current' | 'lagging' | 'rewound' {
  const { entries = 0, head = '' } = properties.get('drawn') ?? {};
  if (head === headOf(journal)) return 'current';
  return (journal.hashes[entries - 1] ?? '') === head ? 'lagging' : 'rewound';
}

/** Those that hold up a step. A drawn tab does not, nor a new faction's, which the next change makes. */
export function missingTabs({ book, league }: Snapshot): Problem[] {
  return tabsOf(league)
    .filter(({ key, faction }) => faction === undefined || hasStarted(league) || book.has(key))
    .filter(({ key, draw, dispensable }) => !draw && !dispensable && !book.sheet(key))
    .map(({ title }) => ({
      where: title,
      cause: 'This tab is missing. Click Hive War → Set up league to make it.',
    }));
}

/** For Set up league, which makes a Journal if there is none. */
export function journalOrNone(storage: Storage): Journal {
  findMarkedTabs(storage.book);
  if (storage.properties.get('tabs')) adoptDuplicates(storage.book, FIXED_TABS);
  return isBlank(storage.book.grid(JOURNAL.key)) ? NO_JOURNAL : anyJournalIn(storage);
}

/** The league, if there is one that can be read. Taking over must work without. */
export const snapshotIfAny = (storage: Storage): Snapshot | null =>
  ifAllowed(() => storage.properties.get('tabs') && readSnapshot(storage));
