// A league played by stand-ins, on the club's own map and rules, that leaves nothing behind.

import { Refused } from '../../../input/refused';
import type { Row } from '../../../input/row';
import { readTable } from '../../../input/table';
import { gamesOf } from '../../../league/games/game';
import { saveGames } from '../../../league/games/save-games';
import { whyNoSealing, whyNoTacOps } from '../../../league/games/sealing';
import { chooseOrders, playOut } from '../../../league/games/stand-ins';
import { rowsDue } from '../../../league/games/typed-rows';
import { factionNames, hasStarted, presentPlayers } from '../../../league/journal/league';
import { STORY_NEWS } from '../../../league/stories/news';
import type { Viewer } from '../../../league/view/view';
import { tacOpsOffered } from '../../../rules/objectives';
import { FIXED_TABS } from '../../../sheet/all-tabs';
import { rowEdits } from '../../../sheet/edit-rows';
import { maxRows } from '../../../sheet/facts';
import { removeRehearsalTitle, titleAsRehearsal } from '../../../sheet/rehearsal';
import type { Tab } from '../../../sheet/tab';
import { factionTabs } from '../../../sheet/tabs/faction-orders';
import { JOURNAL } from '../../../sheet/tabs/journal';
import { PLAYERS } from '../../../sheet/tabs/players';
import { RESULTS } from '../../../sheet/tabs/results';
import { BATTLE_REPORTS } from '../../../sheet/tabs/stories';
import { pick, seeded } from '../../../strategy/random';
import { bearerKey, bearerOf } from '../../access/links';
import type { Changes } from '../../store/changes';
import { knownPeople } from '../../store/people';
import { put } from '../../store/properties';
import { openQuestions } from '../../store/remember';
import { onResults } from '../../store/retype';
import { missingTabs, type Snapshot } from '../../store/snapshot';
import type { Transaction } from '../../store/transaction';
import { presentNews } from '../discord/outbox';
import { finalSheet } from '../final/record';
import { ordersSealed, sealingFor, tacOpsKept } from '../orders/seal';
import { build } from '../setup/build';
import { seasonOver } from './new-season';

const STAND_INS_A_FACTION = 4;
const STAND_IN = /^Stand-in (\d+)$/;
const MADE_UP = 'Made up for the rehearsal';
/** A row that has been given a real name or army is the club's. */
const isStandIn = (name: string, army: string): boolean => STAND_IN.test(name) && army === MADE_UP;

const TYPED_TABS = FIXED_TABS.filter(({ draw }) => !draw);
const PLAYED_ON: readonly Tab[] = [RESULTS, BATTLE_REPORTS];

/** Ending a rehearsal clears the factions' tabs and seals, so there must be nothing real in them. */
function requireUntouched(snapshot: Snapshot): void {
  const { league, desk, journal } = snapshot;
  if (journal.entries.length > 0)
    throw new Refused('This league has started. Rehearse in a new spreadsheet.');
  const begun = factionNames(league)
    .filter((it) => desk.sealedOrders(it) ?? desk.tacOps(it) ?? desk.typed(it)[0])
    .map((where) => ({
      where,
      cause: 'This faction has sealed or typed something, which a rehearsal would wipe out.',
    }));
  const problems = [...missingTabs(snapshot), ...snapshot.problems, ...openQuestions(snapshot)];
  if (begun.length + problems.length > 0) throw new Refused([...begun, ...problems]);
}

function beginning(snapshot: Snapshot): Changes {
  const { league, book } = snapshot;
  requireUntouched(snapshot);
  const numbers = league.setup.players.map(({ name }) => Number(STAND_IN.exec(name)?.[1] ?? 0));
  const first = Math.max(0, ...numbers) + 1;
  const standIns = factionNames(league)
    .filter((faction) => !presentPlayers(league).some((it) => it.faction === faction))
    .flatMap((faction) => Array<string>(STAND_INS_A_FACTION).fill(faction))
    .map((Faction, at) => ({ cells: { Name: `Stand-in ${first + at}`, Faction, Army: MADE_UP } }));
  return {
    cells: [[PLAYERS, rowEdits(book, PLAYERS, standIns)]],
    entries: [{ kind: 'rehearsal', cycle: 1 }],
  };
}

export function beginRehearsal(transaction: Transaction): void {
  const snapshot = transaction.snapshot();
  if (!snapshot.league.rehearsal) transaction.commit(beginning(snapshot));
  for (const tab of TYPED_TABS)
    titleAsRehearsal(transaction.book, tab, tab !== JOURNAL && !PLAYED_ON.includes(tab));
}

/** Whatever the next step would find missing. What people have given is left as it is. */
export function fillRehearsal(snapshot: Snapshot, _: unknown, person: Viewer): Changes {
  const { league, desk, vault } = snapshot;
  if (!league.rehearsal) throw new Refused('The rehearsal is over, so nothing was made up.');
  const random = seeded(2 ** 31 * vault.chance(`rehearsal ${snapshot.entries.length}`));
  if (league.phase !== 'orders') {
    const games = playOut(league, gamesOf(league, desk), random);
    const { bookings = [] } = saveGames(
      { ...snapshot, person: { ...person, editor: true } },
      { games },
    );
    return { cells: onResults(snapshot, bookings) };
  }
  const offered = tacOpsOffered(league.setup);
  const properties = factionNames(league).flatMap((faction) => {
    const [typed, sealing] = [desk.typed(faction), sealingFor(snapshot, faction)];
    const chosen = desk.tacOps(faction)?.tacOps ?? typed.find((it) => it.tacOps)?.tacOps;
    const mayChoose = !chosen && !hasStarted(league) && !whyNoTacOps(league, desk, faction);
    const made = mayChoose && offered.length > 0 ? pick(offered, random) : null;
    const given =
      desk.sealedOrders(faction) ??
      rowsDue(league, typed, 'order')[0] ??
      whyNoSealing(league, faction);
    const orders = !given && chooseOrders(league, { faction, tacOps: made }, random);
    return [
      ...(made ? [tacOpsKept(snapshot, faction, made, sealing)] : []),
      ...(orders ? ordersSealed(snapshot, faction, orders, sealing) : []),
    ];
  });
  return { properties };
}

/** The Journal goes last, so that a run that dies leaves a rehearsal, which can be ended again. */
export function endRehearsal(transaction: Transaction): void {
  const [{ book }, snapshot] = [transaction, transaction.snapshot()];
  const { league, properties } = snapshot;
  if (!league.rehearsal) throw new Refused('No rehearsal is going on.');
  const rowsOf = (tab: Tab): readonly Row<string>[] => {
    const grid = book.grid(tab.key);
    return (grid && readTable(grid, tab.columns, [])?.rows) ?? [];
  };
  function remove(tab: Tab, rows = rowsOf(tab)): void {
    const sheet = rows.length > 0 && book.sheet(tab.key);
    if (!sheet) return;
    // Google will not delete every row that is not frozen.
    sheet.insertRowsAfter(maxRows(sheet), rows.length);
    book.deleteRows(
      tab.key,
      rows.map(({ number }) => number),
    );
  }

  const final = finalSheet(transaction) && book.sheetWithId(properties.get('final') ?? -1);
  const told = presentNews(snapshot).flatMap(({ id }) => (id.startsWith(STORY_NEWS) ? id : []));
  const standIns = league.setup.players.filter(({ name, army }) => isStandIn(name, army));
  for (const tab of [...PLAYED_ON, ...factionTabs(league)]) remove(tab);
  if (final) book.deleteSheet(final);
  remove(
    PLAYERS,
    rowsOf(PLAYERS).filter((row) => isStandIn(row.text('Name'), row.text('Army'))),
  );
  for (const tab of TYPED_TABS) removeRehearsalTitle(book, tab);
  const gone = standIns.map(({ name }) => name);
  const links = gone.map((name) => bearerKey(bearerOf(league, { role: 'player', name })));
  transaction.set(
    ...seasonOver(snapshot, gone),
    ...properties.select((_, which) => links.includes(which)),
    put('told', [...(properties.get('told') ?? []), ...told]),
  );
  remove(JOURNAL);
  build(transaction, knownPeople(properties));
}
