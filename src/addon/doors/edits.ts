import { hasStarted } from '../../league/journal/league';
import { isGoogles } from '../../league/text/google-text';
import { WAITING } from '../../league/view/progress';
import { FIXED_TABS } from '../../sheet/all-tabs';
import type { Tab } from '../../sheet/tab';
import { factionTabs, ORDERS_KEY } from '../../sheet/tabs/faction-orders';
import { PLAYERS } from '../../sheet/tabs/players';
import { RESULTS } from '../../sheet/tabs/results';
import { STORIES, STORY_TABS } from '../../sheet/tabs/stories';
import { haveFactionsChanged } from '../features/setup/build';
import { hasAuthority } from '../store/people';
import { collect, leaveForLockHolder } from '../features/orders/letterbox';
import { followStories } from '../features/stories/stories';
import { retireCache } from '../store/cache';
import { put } from '../store/properties';
import { show, showTabs } from '../store/show';
import { drawingState, reliesOnNumbers } from '../store/snapshot';
import { Transaction } from '../store/transaction';
import { Refused } from '../../input/refused';
import { remembering } from '../store/remember';
import { SETUP_TABS } from '../store/setup-tabs';
import { openStorage } from '../store/upgrade';
import { toast } from './menu/dialogs';

/** A simple trigger has 30 seconds in all. */
const WAIT_MS = 10_000;

type CellRange = GoogleAppsScript.Spreadsheet.Range;

function judgeOrders(transaction: Transaction, key: string): void {
  const faction = factionTabs(transaction.snapshot().league).find((it) => it.key === key)?.faction;
  if (faction === undefined) return;
  transaction.relyOnTyped();
  collect(transaction, faction, 'editor');
}

function followSetUp(transaction: Transaction, key: string): void {
  const snapshot = transaction.snapshot();
  const { properties, league, journal, desk } = snapshot;
  // A player may type in a few columns of Players, and cannot draw.
  if (!hasAuthority(properties) && key === PLAYERS.key)
    return transaction.set(put('allRecorded', null));
  // A name may be typed over before the faction beside it, and only both tell who that is.
  const halfDone = key === PLAYERS.key && reliesOnNumbers(properties, journal);
  if (!hasStarted(league) && !halfDone) transaction.set(...remembering(snapshot));
  if (drawingState(snapshot) === 'current') showTabs(transaction, 'all');
  if (desk.draft === 'waiting' || haveFactionsChanged(snapshot)) toast(WAITING);
}

function followTelling(transaction: Transaction, tabs: readonly Tab[]): void {
  if (!tabs.includes(STORIES)) return followStories(transaction, tabs);
  followStories(transaction, STORY_TABS, true);
  if (drawingState(transaction.snapshot()) === 'current') show(transaction);
}

/** What was typed over a drawn tab goes at its next drawing, which would otherwise be spared. */
function distrust(transaction: Transaction, key: string): void {
  const drawn = transaction.properties.get('drawn');
  const tabs = drawn?.tabs.map((it) => (it.key === key ? { ...it, cells: '' } : it)) ?? [];
  if (drawn) transaction.set(put('drawn', { ...drawn, tabs }));
}

/** An edit on a faction's tab may be the tick that seals it, so that one is not dropped while the lock is busy. */
function followOrders(key: string): void {
  const judge = (transaction: Transaction): void => judgeOrders(transaction, key);
  try {
    Transaction.run(judge, 0);
  } catch (error) {
    if (!(error instanceof Refused && error.is('busy'))) throw error;
    leaveForLockHolder(key);
    toast('The league is busy. If you ticked Seal, it is sealed in a moment.');
    Transaction.run(judge, WAIT_MS);
  }
}

/** Only a convenience: a step checks everything itself, whether or not this ran. */
export function judgeEdit(range: CellRange): void {
  try {
    const { book, properties, upgrading } = openStorage();
    const key = book.keyOf(range.getSheet());
    if (key === undefined) return;
    const isSetUp = Object.values(SETUP_TABS).some((tab) => tab.key === key);
    // A name that is typed on Results must outlast a rename, so whoever bears it is recorded.
    const names = key === RESULTS.key && properties.get('drawn')?.unrecorded;
    const told = STORY_TABS.filter((tab) => tab.key === key);
    retireCache();
    const drawn = FIXED_TABS.some((tab) => tab.key === key && tab.draw);
    if (
      !isSetUp &&
      !drawn &&
      !names &&
      told.length === 0 &&
      !key.startsWith(ORDERS_KEY) &&
      !upgrading
    )
      return;
    if (key.startsWith(ORDERS_KEY)) return followOrders(key);
    Transaction.run((transaction) => {
      if (isSetUp) followSetUp(transaction, key);
      else if (told.length > 0) followTelling(transaction, told);
      else if (drawn) distrust(transaction, key);
      else if (names) transaction.relyOnTyped();
    }, WAIT_MS);
  } catch (error) {
    if (isGoogles(error)) console.warn(`Stopped by Google: ${String(error)}`);
    else if (!(error instanceof Refused)) throw error;
  }
}
