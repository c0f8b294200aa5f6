import { findHeader, readTable } from '../input/table';
import { fold } from '../input/text';
import type { League } from '../league/journal/league';
import { knownAs } from '../league/setup/names';
import { rowEdits } from './edit-rows';
import { knownOf, learn, sheetNameOf } from './facts';
import { measureTabs } from './format';
import { isBlank } from './layout';
import { restoreHeaderRow } from './lost-headers';
import { optionally } from './parts';
import { markedKey, markOf } from './protect';
import { styleSheet } from './style';
import { tableOf, type Change, type Sheet, type Tab, type Value } from './tab';
import { factionTab, factionTabs, namedKey, ORDERS_KEY } from './tabs/faction-orders';
import type { BookReader, Workbook } from './workbook';

const isEmpty = (sheet: Sheet): boolean =>
  sheet.getLastRow() === 0 && sheet.getCharts().length === 0 && sheet.getImages().length === 0;

/** The "Sheet1" that a spreadsheet is born with, in any language, goes if nobody has used it. */
export function removeStarterSheet(book: Workbook): void {
  const first = book.sheetWithId(0);
  if (first && /^\p{L}+ ?1$/u.test(sheetNameOf(first)) && isEmpty(first)) book.deleteSheet(first);
}

export function bringToFront(book: Workbook, { key, title }: Tab): void {
  const sheet = book.sheet(key);
  if (sheet) optionally(`${title} in front`, () => book.spreadsheet.setActiveSheet(sheet));
}

/** Finds our tabs by the marks on their protections, for when their ids are lost, as in a copy. */
export function findMarkedTabs(book: BookReader): void {
  for (const sheet of book.allSheets()) {
    const key = book.keyOf(sheet) === undefined ? markedKey(sheet) : null;
    if (key !== null && !book.sheet(key)) book.assign(key, sheet);
  }
}

/** A typed tab that is gone is replaced by its one duplicate: a sheet with its name in its own, and nearly all its columns. */
export function adoptDuplicates(book: BookReader, tabs: readonly Tab[]): void {
  for (const { key, title, ...tab } of tabs.filter((it) => !it.draw && !book.sheet(it.key))) {
    const columns = tab.columns.filter(({ onDemand }) => !onDemand);
    const strays = book.allSheets().filter((sheet) => book.keyOf(sheet) === undefined);
    const [only, other] = strays.filter((sheet) => {
      const name = fold(sheetNameOf(sheet));
      if (!name.includes(fold(title)) || /^season ?\d/.test(name)) return false;
      book.assign(key, sheet);
      const grid = book.grid(key);
      return (
        grid &&
        findHeader(grid, columns).found.size >=
          Math.min(0.85 * columns.length, Math.max(5, columns.length - 1))
      );
    });
    book.assign(key, only && !other ? only : null);
  }
}

/** A tab of the user's with the same name is left alone, unless there is nothing on it. */
export function newSheet(
  book: Workbook,
  nameFor: (attempt: number) => string,
  position: number,
  template?: Sheet,
): Sheet {
  const sheets = book.allSheets();
  for (let attempt = 0; ; attempt++) {
    const name = nameFor(attempt);
    const taken = sheets.find((sheet) => sheetNameOf(sheet).toLowerCase() === name.toLowerCase());
    if (!taken) return book.insertSheet(name, position, template);
    if (book.keyOf(taken) === undefined && isEmpty(taken)) return taken;
  }
}

const ourName = (title: string, attempt: number): string =>
  attempt === 0 ? title : `${title} (Hive War${attempt > 1 ? ` ${attempt}` : ''})`;

function blockChanges(block: readonly (readonly Value[])[]): Change[] {
  const width = Math.max(...block.map((line) => line.length));
  return block.flatMap((line, row) =>
    Array.from({ length: width }, (_, column) => ({
      row,
      column,
      value: line[column] ?? '',
      typed: true,
    })),
  );
}

/** Gives a typed tab its header and first rows if it is blank, and otherwise only what it lacks. */
function furnish(book: Workbook, tab: Tab, league: League): void {
  if (!isBlank(book.grid(tab.key))) restoreHeaderRow(book, tab, league);
  const grid = book.grid(tab.key);
  if (!grid || isBlank(grid)) {
    const banner = Array.from({ length: tab.banner ?? 0 }, () => []);
    const rows = tab.seed?.(league) ?? [];
    const demanded = tab.columns.some(
      ({ header, onDemand }) => onDemand && rows.some((it) => it[header]),
    );
    const columns = tab.columns.filter(({ onDemand }) => demanded || !onDemand);
    return book.change(tab.key, blockChanges([...banner, ...tableOf(columns, rows)]));
  }
  const { row, found } = findHeader(grid, tab.columns);
  // A column that must be there may only have been renamed; a second one would hide what it holds.
  const lost = tab.columns.filter(
    ({ header, drawn, offered }) =>
      !found.has(header) && (drawn || (offered && !tab.seed?.(league).some((it) => it[header]))),
  );
  const width = Math.max(...grid.cells.map((line) => line.length));
  if (found.size === 0) return;
  book.change(
    tab.key,
    lost.map(({ header }, i) => ({ row, column: width + i, value: header, typed: true })),
  );
  if (tab.lacking && readTable(grid, tab.columns, []))
    book.change(
      tab.key,
      rowEdits(
        book,
        tab,
        tab.lacking(grid, league).map((cells) => ({ cells })),
      ),
    );
}

/** The first new sheet is styled, and the others are copies of it, which saves six calls on each. */
function styled(sheet: Sheet): Sheet | undefined {
  const done = knownOf(sheet).born && optionally('the style of new tabs', () => styleSheet(sheet));
  return done ? learn(sheet, { born: 'styled' }) : undefined;
}

/** Makes whichever of these tabs are missing, each after the one before it. Nothing is wiped. */
export function makeTabs(
  book: Workbook,
  tabs: readonly Tab[],
  league: League,
  asked: readonly Tab[] = [],
): void {
  const made = new Map<string, Sheet>();
  let [position, template]: [number, Sheet | undefined] = [0, undefined];
  for (const tab of tabs) {
    let sheet = book.sheet(tab.key);
    if (!sheet && tab.wanted?.(league) === false && !asked.includes(tab)) continue;
    if (!sheet) {
      sheet = newSheet(book, (attempt) => ourName(tab.title, attempt), position, template);
      template ??= styled(sheet);
      made.set(tab.key, sheet);
      book.assign(tab.key, sheet, true);
    }
    position = book.allSheets().indexOf(sheet) + 1;
  }
  // Marked before anything is written, so that a run that dies here still finds them.
  for (const [key, sheet] of made) {
    const protection = sheet.protect().setDescription(markOf(key));
    // An empty tab of the user's may have come with a protection of its own.
    if (knownOf(sheet).born) learn(sheet, { made: protection });
  }
  measureTabs(book, tabs);
  for (const tab of tabs) if (!tab.draw && book.sheet(tab.key)) furnish(book, tab, league);
}

/** A faction's tab that was known only by the faction's name gets the key that outlasts it. */
export function claimNamedTabs(book: BookReader, league: League): void {
  for (const { key, title } of factionTabs(league)) {
    const known = knownAs(league.names, 'faction', title);
    for (const name of [title, ...(known?.former ?? []).map((it) => it.name)]) {
      const sheet = book.sheet(namedKey(name));
      if (!sheet || book.sheet(key)) continue;
      book.assign(namedKey(name), null);
      book.assign(key, sheet);
    }
  }
}

/** A faction's tab follows its new name, unless someone has given the tab a name of their own. */
export function retitleTab(book: Workbook, { key, title }: Tab, league: League): void {
  const former = knownAs(league.names, 'faction', title)?.former ?? [];
  const sheet = former.length > 0 ? book.sheet(key) : undefined;
  const now = sheet && sheetNameOf(sheet);
  if (!sheet || !former.some(({ name }) => [0, 1, 2].some((it) => ourName(name, it) === now)))
    return;
  const taken = book
    .allSheets()
    .flatMap((it) => (it === sheet ? [] : sheetNameOf(it).toLowerCase()));
  let attempt = 0;
  while (taken.includes(ourName(title, attempt).toLowerCase())) attempt++;
  book.rename(key, ourName(title, attempt));
}

/** Before the start, a faction can be removed. Its tab goes only if nothing is typed on it. */
export function spareTabs(book: BookReader, league: League): string[] {
  const [tabs, { banner = 0 }] = [factionTabs(league), factionTab(league, '')];
  return book
    .keys()
    .filter((key) => [ORDERS_KEY, namedKey('')].some((it) => key.startsWith(it)))
    .filter((key) => !tabs.some((tab) => tab.key === key))
    .filter((key) => (book.grid(key)?.cells.length ?? Infinity) <= banner + 1);
}

export function retireTabs(book: Workbook, league: League): void {
  for (const key of spareTabs(book, league)) {
    const sheet = book.sheet(key);
    if (sheet) book.deleteSheet(sheet);
    book.assign(key, null);
  }
}
