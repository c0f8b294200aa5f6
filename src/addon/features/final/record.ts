import type { Battle, Amended } from '../../../cataclysm/battle';
import { withShares } from '../../../cataclysm/forces';
import { dayOf, type Day } from '../../../cataclysm/schedule';
import { FORMAT, newerFormatText } from '../../../league/journal/stored';
import { sheetNameOf } from '../../../sheet/facts';
import { findMarkedTabs } from '../../../sheet/make-tabs';
import { protectTabs } from '../../../sheet/protect';
import type { SheetReader } from '../../../sheet/tab';
import { CATACLYSM, readBattle, writeBattle } from '../../../sheet/tabs/cataclysm';
import { mastersOf } from '../../store/people';
import type { People } from '../../store/property-kinds';
import { Refused } from '../../../input/refused';
import { put, type Put } from '../../store/properties';
import type { Storage } from '../../store/storage';
import type { Transaction } from '../../store/transaction';

export const NO_FINAL =
  'There is no final yet. The League Master starts one under Hive War → The final.';

/** The final is on for as long as its tab is there, and until the next season. */
export function finalSheet({ properties, book }: Storage): SheetReader | undefined {
  const sheetId = properties.get('final');
  if (sheetId === null) return undefined;
  const sheet = book.sheetWithId(sheetId);
  if (book.sheet(CATACLYSM.key) !== sheet) book.assign(CATACLYSM.key, sheet ?? null);
  return book.sheet(CATACLYSM.key);
}

/** The changes that make this the final's tab, and end any earlier final's links. */
export const finalOn = ({ properties }: Storage, sheet: SheetReader): Put[] => [
  put('final', sheet.getSheetId()),
  ...properties.select((kind) => kind === 'finalLink'),
];

const PAST = 'A past final';

/** The property that turns the final on follows neither a copy of the file nor a restored version, so the tabs decide. */
export function takeUpFinal(transaction: Transaction): void {
  const { book } = transaction;
  const sheet = book.sheet(CATACLYSM.key);
  const current = finalSheet(transaction);
  const marks = current?.getProtections(SpreadsheetApp.ProtectionType.SHEET);
  if (marks?.some((it) => it.getDescription() === PAST)) {
    transaction.set(put('final', null));
    book.assign(CATACLYSM.key, null);
  }
  if (!sheet || current) return;
  // The league's list of tabs may still name an earlier final's.
  findMarkedTabs(book);
  if (book.sheet(CATACLYSM.key) === sheet && sheet.getLastRow() > 0)
    transaction.set(...finalOn(transaction, sheet));
}

/** The tab stays to be read, without the mark by which it would be found. */
export function putAwayFinal(transaction: Transaction, name: string): void {
  const { book } = transaction;
  if (finalSheet(transaction)) {
    const own = book.sheet(CATACLYSM.key);
    const taken = book
      .allSheets()
      .flatMap((it) => (it === own ? [] : sheetNameOf(it).toLowerCase()));
    let free = name;
    for (let number = 2; taken.includes(free.toLowerCase()); number++) free = `${name} ${number}`;
    book.rename(CATACLYSM.key, free);
    own?.protect().setDescription(PAST);
  }
  book.assign(CATACLYSM.key, null);
}

export function withWaitingShares({ properties }: Storage, battle: Battle): Battle {
  const alliances = battle.plan.alliances.map((it) => {
    const waiting = properties.get('shares', it.no);
    return waiting?.battle === battle.id ? withShares(it, waiting.shares) : it;
  });
  return { ...battle, plan: { ...battle.plan, alliances } };
}

/** As it was saved, on the tab or beside it. */
export function savedBattle(storage: Storage): Battle {
  const sheet = finalSheet(storage);
  if (!sheet) throw new Refused(NO_FINAL);
  const { format, battle } = readBattle(sheet);
  if (battle) return withWaitingShares(storage, battle);
  if (format > FORMAT)
    throw new Refused([{ where: sheet.getName(), cause: newerFormatText(format) }]);
  const cause =
    'The Data column has been edited. Undo that, restore it from File → Version history, or delete the tab to start again.';
  throw new Refused([{ where: `${sheet.getName()}!D2`, cause }]);
}

export function accepted(outcome: Amended): Battle {
  if ('faults' in outcome) throw new Refused(outcome.faults.map((cause) => ({ where: '', cause })));
  return outcome;
}

export function saveBattle(transaction: Transaction, battle: Battle): void {
  const sheet = finalSheet(transaction) && transaction.book.sheet(CATACLYSM.key);
  if (!sheet) throw new Refused(NO_FINAL);
  writeBattle(sheet, battle);
  const saved = transaction.properties.select((kind) => kind === 'shares');
  if (saved.length === 0) return;
  SpreadsheetApp.flush();
  transaction.set(...saved);
}

export function protectFinal(transaction: Transaction, people: People): void {
  if (finalSheet(transaction)) protectTabs(transaction.book, [CATACLYSM], () => mastersOf(people));
}

/** For what must work even if the final cannot be read. */
export function readableBattle(storage: Storage): Battle | null {
  const sheet = finalSheet(storage);
  return sheet ? readBattle(sheet).battle : null;
}

export function finalDay(storage: Storage): Day | null {
  const battle = readableBattle(storage);
  return battle ? dayOf(battle.plan) : null;
}
