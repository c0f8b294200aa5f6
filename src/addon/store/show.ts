// Drawing the tabs. Nothing is true because it was shown, and it can all be done again at any time.

import { rowsSeenBy } from '../../league/games/accidents';
import { isSaying } from '../../league/journal/history';
import { cycleInPlay, hasStarted, locationNames, playerNames } from '../../league/journal/league';
import { shortDigest } from '../../league/journal/receipts';
import { highest, numberOf } from '../../league/setup/names';
import { ANYONE, viewFor, type View } from '../../league/view/view';
import { LIVE_TABS, tabsOf } from '../../sheet/all-tabs';
import { arrangeResults } from '../../sheet/arrange-results';
import { drawTabs } from '../../sheet/draw';
import { refreshLists } from '../../sheet/format';
import { retitleTabs } from '../../sheet/make-tabs';
import {
  factionKey,
  factionTab,
  factionTabs,
  returningRows,
} from '../../sheet/tabs/faction-orders';
import { headOf } from '../../sheet/tabs/journal';
import { RESULTS } from '../../sheet/tabs/results';
import { fitSealBox } from '../../sheet/tabs/seal-box';
import { undoReplacement } from '../../sheet/undo-replacement';
import { keepingOnly } from './inbox';
import { hasAuthority } from './people';
import { put } from './properties';
import type { Kept } from './property-kinds';
import { remembering } from './remember';
import { drawingState, type Snapshot } from './snapshot';
import type { Transaction } from './transaction';

export const viewOf = ({ league, desk, now }: Snapshot): View => viewFor(ANYONE, league, desk, now);

/** What the drawn tabs depend on that is in no entry of the Journal. */
function typedDigest({ typed, desk: { draft, live } }: Snapshot): string {
  return shortDigest([typed, draft, live.handOver, live.look, live.zone]);
}

/** What the person asked for is done by now; a protection in the way must not make it look undone. */
export function onFactionTab(faction: string, write: () => unknown): void {
  try {
    write();
    // Writes are buffered, so this may be where a protection objects.
    SpreadsheetApp.flush();
  } catch (error) {
    console.warn(`The tab of ${faction} could not be written: ${String(error)}`);
  }
}

/** The verdicts and the seal's receipt. This is the one tab that a Spiremaster's own run can write. */
export function showFactionTab(transaction: Transaction, faction: string): void {
  const [{ book }, snapshot] = [transaction, transaction.snapshot()];
  onFactionTab(faction, () => {
    fitSealBox(book, factionKey(snapshot.league, faction));
    drawTabs(book, [factionTab(snapshot.league, faction)], viewOf(snapshot), snapshot.desk, []);
  });
}

function noteRows({ properties, league, desk, now }: Snapshot): void {
  const seen = cycleInPlay(league) ? rowsSeenBy(league, desk, now) : {};
  if (Object.keys(seen).length > 0) properties.stage(put('rowsSeen', seen, league.cycle));
}

/** Results is drawn first, since the other tabs show its rows. Gives the league as it is then. */
function showResults(transaction: Transaction): Snapshot {
  undoReplacement(transaction.book, transaction.snapshot().journal);
  const before = transaction.snapshot();
  drawTabs(transaction.book, [RESULTS], viewOf(before), before.desk, []);
  const after = transaction.snapshot();
  noteRows(after);
  return after;
}

/** Only the tabs that follow the games, and of those only what has changed. */
function showGames(transaction: Transaction, drawn: Kept<'drawn'>): void {
  const [{ book }, snapshot] = [transaction, showResults(transaction)];
  const { league, desk, journal, questions } = snapshot;
  // While it is asked who is who, the numbers on a tab are the evidence.
  const due = LIVE_TABS.filter(({ lists }) => !lists || questions.length === 0);
  const fresh = drawTabs(book, due, viewOf(snapshot), desk, drawn.tabs, true);
  const tabs = drawn.tabs.map((old) => fresh.find(({ key }) => key === old.key) ?? old);
  const results = arrangeResults(book, league, desk, drawn.results);
  SpreadsheetApp.flush();
  transaction.set(
    put('drawn', {
      ...drawn,
      entries: journal.entries.length,
      head: headOf(journal),
      tabs,
      results,
    }),
  );
}

/** Every tab. `afresh` trusts nothing that the drawn ones show. It takes the League Master's authority. */
export function showAll(transaction: Transaction, afresh = false): void {
  const [{ book }, snapshot] = [transaction, showResults(transaction)];
  const { properties, league, desk, journal, questions, typed } = snapshot;
  const drawn = properties.get('drawn');
  const doubted = new Set(questions.map(({ kind }) => kind));
  const due = tabsOf(league).filter(
    (tab) => tab !== RESULTS && !(tab.lists && doubted.has(tab.lists)),
  );
  for (const { key, title } of factionTabs(league)) {
    fitSealBox(book, key);
    const [grid, taken] = [book.grid(key), cycleInPlay(league) && desk.sealedOrders(title)?.rows];
    if (grid && taken)
      book.change(key, returningRows(grid, league.cycle, desk.typed(title), taken));
  }
  const tabs = drawTabs(book, due, viewOf(snapshot), desk, afresh ? [] : (drawn?.tabs ?? []));
  if (typed?.kind !== 'setup') retitleTabs(book, league);
  const results = arrangeResults(book, league, desk, afresh ? undefined : drawn?.results);
  const lists = shortDigest([
    locationNames(league).all,
    playerNames(league).all,
    league.setup.houseRules,
    league.setup.objectives,
    league.setup.priceList,
    league.setup.schedule.length,
  ]);
  if (lists !== drawn?.lists)
    refreshLists(
      book,
      tabsOf(league).filter(({ columns }) => columns.some(({ changing }) => changing)),
      league,
    );
  SpreadsheetApp.flush();
  const shown = highest(
    league.names.filter(({ kind }) => !doubted.has(kind)),
    drawn?.shown,
  );
  const left = league.setup.players
    .filter((it) => it.left)
    .map(({ name }) => `player/${numberOf(league.names, 'player', name)}`);
  transaction.set(
    put('drawn', {
      entries: journal.entries.length,
      head: headOf(journal),
      tabs,
      shown,
      typed: typedDigest(snapshot),
      results,
      lists,
      unrecorded: typed?.kind === 'setup' && typed.names.length > 0,
    }),
    keepingOnly(properties, snapshot.pending),
    ...(typed ? [] : remembering(snapshot)),
    ...(hasStarted(league)
      ? properties.select(
          (kind, which) => (kind === 'link' || kind === 'ping') && left.includes(which),
        )
      : []),
  );
}

/** Brings the tabs up to the league, as far as this run's rights reach. */
export function show(transaction: Transaction, faction?: string): void {
  if (faction !== undefined) showFactionTab(transaction, faction);
  const snapshot = transaction.snapshot();
  const { properties, journal } = snapshot;
  if (drawingState(snapshot) === 'rewound') return;
  if (!hasAuthority(properties)) return noteRows(snapshot);
  const drawn = properties.get('drawn');
  const onlyGames =
    drawn?.typed === typedDigest(snapshot) && journal.entries.slice(drawn.entries).every(isSaying);
  if (onlyGames) showGames(transaction, drawn);
  else showAll(transaction);
}
