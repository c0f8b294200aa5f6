// Drawing the tabs. Nothing is true because it was shown, and it can all be done again at any time.

import { rowsSeenBy } from '../../league/games/accidents';
import { isSaying } from '../../league/journal/history';
import { cycleInPlay, hasStarted, locationNames, playerNames } from '../../league/journal/league';
import { shortDigest } from '../../league/journal/receipts';
import { partsInUse } from '../../league/setup/in-use';
import { highest, numberOf } from '../../league/setup/names';
import { owedTexts, type PartKind } from '../../league/text/owed-text';
import { ANYONE, viewFor, type View } from '../../league/view/view';
import { LIVE_TABS, tabsOf } from '../../sheet/all-tabs';
import { arrangingParts } from '../../sheet/arrange-results';
import { drawingParts, UNKNOWN_PICTURE, type Source } from '../../sheet/draw';
import { formatParts, listParts, lookParts } from '../../sheet/format';
import { retitleTab } from '../../sheet/make-tabs';
import type { Part } from '../../sheet/parts';
import type { Tab } from '../../sheet/tab';
import { factionTab, returningRows } from '../../sheet/tabs/faction-orders';
import { digestOfTab, headOf, JOURNAL } from '../../sheet/tabs/journal';
import { RESULTS } from '../../sheet/tabs/results';
import { fitSealBox, lacksSealBox } from '../../sheet/tabs/seal-box';
import { START_HERE } from '../../sheet/tabs/start-here';
import { undoReplacement } from '../../sheet/undo-replacement';
import { keepingOnly } from './inbox';
import { attempt, isOf, owedAgain, owedIn } from './owed';
import { hasAuthority } from './people';
import { put } from './properties';
import { remembering } from './remember';
import { drawingState, isAllRecorded, type Snapshot } from './snapshot';
import type { Transaction } from './transaction';

export const viewOf = ({ league, desk, now }: Snapshot): View => viewFor(ANYONE, league, desk, now);

/** What the drawn tabs depend on that is in no entry of the Journal. */
function typedDigest({ typed, properties, desk: { draft, live } }: Snapshot): string {
  return shortDigest([typed, draft, properties.get('handOver'), live.look, live.zone]);
}

function noteRows({ properties, league, desk, now }: Snapshot): void {
  const seen = cycleInPlay(league) ? rowsSeenBy(league, desk, now) : {};
  if (Object.keys(seen).length > 0) properties.stage(put('rowsSeen', seen, league.cycle));
}

/** The league as it is when it is first asked for. */
function sourceIn(transaction: Transaction, first?: (snapshot: Snapshot) => void): Source {
  let known: ReturnType<Source> | undefined;
  return () => {
    if (known) return known;
    const snapshot = transaction.snapshot();
    first?.(snapshot);
    return (known = { view: viewOf(snapshot), desk: snapshot.desk });
  };
}

/** A faction's Seal box, the rows that come back to it at a reveal, and its verdicts. */
function factionParts(transaction: Transaction, tab: Tab, source: Source): Part[] {
  const [{ book }, { league, typed }] = [transaction, transaction.snapshot()];
  const { key, title } = tab;
  const newBox = lacksSealBox(book, key) ? formatParts(book, [tab], league) : [];
  function furnish(): void {
    fitSealBox(book, key);
    const { desk } = source();
    const [grid, taken] = [book.grid(key), cycleInPlay(league) && desk.sealedOrders(title)?.rows];
    if (grid && taken)
      book.change(key, returningRows(grid, league.cycle, desk.typed(title), taken));
  }
  return [
    { tab, kind: 'cells', show: furnish },
    ...drawingParts(book, [tab], source, { last: [], now: new Map() }),
    ...newBox.filter(({ kind }) => kind === 'style' || kind === 'checkbox'),
    ...(typed?.kind === 'setup' || !hasAuthority(transaction.properties)
      ? []
      : [{ tab, kind: 'name' as const, show: () => retitleTab(book, tab, league) }]),
  ];
}

/** This is the one tab that a Spiremaster's own run can write. */
export function showFactionTab(transaction: Transaction, faction: string): void {
  const tab = factionTab(transaction.snapshot().league, faction);
  attempt(transaction, () => factionParts(transaction, tab, sourceIn(transaction)));
}

/** For tabs that have just been made or have gained columns. The next drawing tells of any part that is refused. */
export function formatTabs(transaction: Transaction, tabs: readonly Tab[]): void {
  attempt(transaction, () => formatParts(transaction.book, tabs, transaction.snapshot().league));
}

/**
 * `games`: only the tabs that follow the games, and of those only what has changed. `all`: every tab.
 * `afresh`: every tab, trusting nothing that they show. `repair`: their formats too.
 */
type Reach = 'games' | 'all' | 'afresh' | 'repair';

/** It takes the League Master's authority. */
export function showTabs(transaction: Transaction, reach: Reach): void {
  undoReplacement(transaction.book, transaction.snapshot().journal);
  const [{ book }, snapshot] = [transaction, transaction.snapshot()];
  const { properties, league, journal, questions, typed } = snapshot;
  const drawn = properties.get('drawn');
  const trusted = reach === 'games' || reach === 'all' ? drawn : null;
  const [owed, toldBefore] = [owedAgain(transaction), owedTexts(owedIn(properties)).join()];
  const owes = (tab: Tab, ...kinds: PartKind[]): boolean =>
    owed.some(({ key, kind }) => key === tab.key && (kinds.length === 0 || kinds.includes(kind)));
  // While it is asked who is who, the numbers on a tab are the evidence.
  const doubted = new Set(questions.map(({ kind }) => kind));
  const others = tabsOf(league).filter((tab) => tab !== RESULTS);
  const due = others.filter(
    (tab) =>
      !(tab.lists && doubted.has(tab.lists)) &&
      (reach !== 'games' || LIVE_TABS.includes(tab) || owes(tab, 'cells', 'picture', 'name')),
  );
  const lists = shortDigest([
    locationNames(league).all,
    playerNames(league).all,
    league.setup.houseRules,
    league.setup.objectives,
    league.setup.priceList,
    league.setup.schedule.length,
    league.setup.missions.map(({ name }) => name),
    league.setup.options.starterMissions,
  ]);
  // All that the tabs' colours and notes depend on.
  const looks = shortDigest([
    league.setup.banners.map(({ faction, colour }) => [faction, colour]),
    partsInUse(league.setup),
  ]);
  const restyled = reach !== 'repair' && looks !== (drawn?.looks ?? looks);
  const last = trusted?.tabs ?? [];
  const tabs = new Map(last.map((it) => [it.key, it]));
  let results = trusted?.results;
  const arranged = owes(RESULTS) ? undefined : results;
  // A settle has most to draw. Other changes rewrite every tab, which mends any damage that fired no trigger.
  const sparing =
    reach === 'games' || journal.entries[journal.entries.length - 1]?.kind === 'settled';
  const drawing = { last, now: tabs, sparing };
  const failed = attempt(transaction, () => {
    // Results is drawn first, since the other tabs show its rows.
    const source = sourceIn(transaction, noteRows);
    const formats = formatParts(
      book,
      others.filter((it) => reach === 'repair' || owes(it)),
      league,
    );
    return [
      ...drawingParts(book, [RESULTS], sourceIn(transaction), drawing),
      ...due.flatMap((tab) =>
        tab.faction === undefined
          ? drawingParts(book, [tab], source, drawing)
          : factionParts(transaction, tab, source).filter(
              ({ kind }) => reach !== 'repair' || kind === 'cells' || kind === 'name',
            ),
      ),
      ...arrangingParts(
        book,
        league,
        () => source().desk,
        arranged,
        (now) => (results = now),
      ),
      ...(reach !== 'repair' && lists !== drawn?.lists
        ? listParts(book, tabsOf(league), league)
        : []),
      ...(restyled ? lookParts(book, tabsOf(league), league) : []),
      ...formats.filter((part) => reach === 'repair' || owed.some((it) => isOf(it, part))),
    ];
  });
  for (const { tab, kind } of failed) {
    const was = tabs.get(tab.key) ?? { key: tab.key, rows: 0, columns: 0 };
    if (kind === 'picture') tabs.set(tab.key, { ...was, picture: UNKNOWN_PICTURE });
    else if (kind === 'cells' && tab.draw) tabs.set(tab.key, { ...was, cells: undefined });
  }
  // Start Here tells of what has just been refused, and no longer of what has now been shown.
  if (owedTexts(owedIn(properties)).join() !== toldBefore)
    attempt(transaction, () =>
      drawingParts(book, [START_HERE], sourceIn(transaction), {
        last: [...tabs.values()],
        now: tabs,
      }),
    );
  const written = book.grid(JOURNAL.key);
  const left = league.setup.players
    .filter((it) => it.left)
    .map(({ name }) => `player/${numberOf(league.names, 'player', name)}`);
  transaction.set(
    put('drawn', {
      entries: journal.entries.length,
      head: headOf(journal),
      checked: written && journal.repairs.length === 0 ? digestOfTab(written) : undefined,
      tabs: [...tabs.values()],
      shown: highest(
        league.names.filter(({ kind }) => !doubted.has(kind)),
        drawn?.shown,
      ),
      typed: typedDigest(snapshot),
      results,
      lists,
      looks,
      unrecorded: typed?.kind === 'setup' && typed.names.length > 0,
    }),
    put('allRecorded', isAllRecorded(snapshot) || null),
    keepingOnly(properties, snapshot.pending),
    ...(typed ? [] : remembering(snapshot)),
    ...(hasStarted(league)
      ? properties.select(
          (kind, which) => (kind === 'link' || kind === 'ping') && left.includes(which),
        )
      : []),
  );
}

/** Brings the tabs up to the league, as far as this run's rights reach. Gives whether that was all the way. */
export function show(transaction: Transaction, faction?: string): boolean {
  if (faction !== undefined) showFactionTab(transaction, faction);
  const snapshot = transaction.snapshot();
  const { properties, journal } = snapshot;
  if (drawingState(snapshot) === 'rewound') return false;
  if (!hasAuthority(properties)) {
    noteRows(snapshot);
    return false;
  }
  const drawn = properties.get('drawn');
  const onlyGames =
    drawn?.typed === typedDigest(snapshot) && journal.entries.slice(drawn.entries).every(isSaying);
  showTabs(transaction, onlyGames ? 'games' : 'all');
  return true;
}
