import { same } from '../../../input/data';
import { bringToFront, findMarkedTabs, newSheet } from '../../../sheet/make-tabs';
import { optionally } from '../../../sheet/parts';
import { protectTabs } from '../../../sheet/protect';
import type { Sheet } from '../../../sheet/tab';
import { CATACLYSM, formatBattle, writeBattle } from '../../../sheet/tabs/cataclysm';
import { call, NOTHING } from '../../access/call';
import { EDITORS } from '../../access/gates';
import { mastersOf } from '../../store/people';
import type { People } from '../../store/property-kinds';
import { ifAllowed } from '../../../input/refused';
import { rememberSpreadsheet } from '../../store/spreadsheet';
import type { Transaction } from '../../store/transaction';
import { claim } from '../setup/build';
import { battleIn, firstBattle, inLeague } from './league-final';
import { finalOn, finalSheet, saveBattle, savedBattle } from './record';

/** Its name is numbered if the plain one is taken. */
function newTab({ book }: Transaction): Sheet {
  const nameFor = (attempt: number): string =>
    attempt === 0 ? CATACLYSM.title : `${CATACLYSM.title} ${attempt + 1}`;
  return newSheet(book, nameFor, book.allSheets().length);
}

/** Makes the tab, or takes up the one that came with a copy of the file. */
export function turnOn(transaction: Transaction, people: People): void {
  const { book } = transaction;
  // The league's list of tabs may still name an earlier final's.
  book.assign(CATACLYSM.key, null);
  findMarkedTabs(book);
  const found = book.sheet(CATACLYSM.key);
  const battle = found && found.getLastRow() > 0 ? null : firstBattle(transaction);
  const sheet = found ?? newTab(transaction);
  book.assign(CATACLYSM.key, sheet);
  protectTabs(book, [CATACLYSM], () => mastersOf(people));
  optionally('the formats of the final', () => formatBattle(sheet));
  if (battle) writeBattle(sheet, battle);
  rememberSpreadsheet(transaction.id);
  SpreadsheetApp.flush();
  // Last, so that after a run that dies the next click does it all again.
  transaction.set(...finalOn(transaction, sheet));
  bringToFront(book, CATACLYSM);
}

/** Brings the tab up to the league's players, DP and Supply Limits, and to shares that wait. */
export function refreshFinal(transaction: Transaction): void {
  if (!finalSheet(transaction)) return;
  // The page must still open: it is where a fault is shown and put right.
  ifAllowed(() => {
    const saved = savedBattle(transaction);
    const battle = inLeague(transaction, battleIn(transaction, { saved }));
    if (!same(battle, saved) || transaction.properties.list('shares').length > 0)
      saveBattle(transaction, battle);
  });
}

/** Starts the final if there is none, and otherwise brings it up to date. */
export const OPEN_FINAL = call({
  gate: EDITORS,
  args: NOTHING,
  performBare(transaction, _, caller): void {
    if (!finalSheet(transaction)?.getLastRow()) turnOn(transaction, claim(transaction, caller));
    else if (caller.master) refreshFinal(transaction);
  },
});
