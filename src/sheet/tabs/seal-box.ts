// The two rows above the header of a faction's tab: the Seal box, and how things stand.

import { dueText } from '../../league/journal/deadline';
import { termsNow } from '../../league/journal/league';
import { attacksText, pricesText } from '../../league/text/turn-text';
import { textOf, type Cell } from '../../input/row';
import { findHeader, readTable, type Grid } from '../../input/table';
import { counted } from '../../input/text';
import type { Desk } from '../../league/games/desk';
import {
  areOrdersOpen,
  checkTypedTacOps,
  NOT_OPEN_YET,
  SEAL_AGAIN,
  sealedAmongOthers,
  whyNoSealing,
} from '../../league/games/sealing';
import { adviceOn, typedSet, type TypedSet } from '../../league/games/typed-set';
import { scoredTacOps } from '../../league/journal/league';
import { REHEARSAL } from '../../league/text/rehearsal-text';
import { receiptText } from '../../league/text/seal-text';
import type { SealStatus, View } from '../../league/view/view';
import { factionNamed } from '../../rules/position';
import { wrapped } from '../../input/wrapped';
import { knownOf, maxColumns } from '../facts';
import { INK, TYPED_CELL } from '../style';
import type { Change, Tab } from '../tab';
import type { BookReader, Workbook } from '../workbook';

type Line = string | false | null | undefined;

const LABEL = 'Seal';
const BESIDE_THE_BOX = '← Tick when your orders are typed';
/** How many characters a phone shows across the tab. Each line runs over the empty cells to its right. */
const ACROSS = 52;
const HEADER = [{ header: 'Action' }, { header: 'Target' }];

const KEEP_THEM = 'To keep them, tick Seal with nothing typed. To change them, type the whole set.';
/** A TacOps is sealed apart from the orders. */
const ALONE = { lacks: 0, overSeal: false };

/** How `linesFor` starts. */
const STATUS = /^(Cycle \d+:|The season is over,)/;

/** The box is to the right of its label. Both count from 0. After a sort, an order may stand where the status was. */
function boxIn(grid: Grid): { row: number; column: number } | undefined {
  const above = grid.cells.slice(0, Math.max(0, findHeader(grid, HEADER).row - 1));
  const row = above.findIndex((line) => line.includes(LABEL));
  const column = (above[row]?.indexOf(LABEL) ?? 0) + 1;
  return row >= 0 && textOf(grid.cells[row + 1]?.[column]) === '' ? { row, column } : undefined;
}

/** Where the header belongs, counted from 0. */
export const rowBelowSealBox = ({ cells }: Grid): number => (cells[0]?.[0] === LABEL ? 2 : 0);

const isOurRow = (line: readonly Cell[]): boolean =>
  line.includes(BESIDE_THE_BOX) || STATUS.test(textOf(line.find((cell) => cell !== '')));

export function isTicked(grid: Grid): boolean {
  const box = boxIn(grid);
  return !!box && grid.cells[box.row]?.[box.column] === true;
}

/** An empty checkbox shows as unticked. */
export function unticking(grid: Grid): Change[] {
  const box = boxIn(grid);
  return box ? [{ ...box, value: '', typed: true }] : [];
}

export const SEAL_BOX_DECORATIONS: Tab['decorations'] = {
  style(sheet, _, grid) {
    const box = grid && boxIn(grid);
    if (!box) return;
    sheet
      .getRange(box.row + 1, 1, 2, maxColumns(sheet))
      .setWrap(false)
      .setFontColor(INK)
      .setBackground(TYPED_CELL);
    // Rows that are put in above the header come with its weight.
    if (!knownOf(sheet).born) sheet.getRange(box.row + 2, 1).setFontWeight('normal');
  },
  checkbox(sheet, _, grid) {
    const box = grid && boxIn(grid);
    if (box)
      sheet
        .getRange(box.row + 1, box.column + 1)
        .setDataValidation(SpreadsheetApp.newDataValidation().requireCheckbox().build());
  },
};

export function lacksSealBox(book: BookReader, key: string): boolean {
  const grid = book.grid(key);
  return !!grid && !boxIn(grid);
}

/** Gives the tab one box, above its header. What a sort has left of the old one goes. */
export function fitSealBox(book: Workbook, key: string): void {
  const [sheet, before] = [book.sheet(key), book.grid(key)];
  const table = before && readTable(before, HEADER, []);
  // While an order stands above the header, Edit → Undo must still be able to take the sort back.
  const isOrder = (line: readonly Cell[]): boolean =>
    line.some((cell) => typeof cell === 'number') &&
    textOf(line[table?.columns.get('Action') ?? 0]) !== '';
  if (!sheet || !table || before.cells.slice(0, table.headerRow).some(isOrder)) return;
  const box = boxIn(before);
  const strays = before.cells.flatMap((line, row) =>
    isOurRow(line) && !(box && [box.row, box.row + 1].includes(row)) ? row + 1 : [],
  );
  if (strays.length > 0) book.deleteRows(key, strays);
  if (box) return;
  const grid = book.grid(key) ?? before;
  const header = findHeader(grid, HEADER).row;
  // A new tab has two empty rows there. A warning in their place is ours too.
  const ours = header === 2 && /^(⚠|$)/.test(textOf(grid.cells[0]?.[0]));
  if (!ours) book.insertRows(key, 0, 2);
  const width = grid.cells[header]?.length ?? 1;
  const cleared = [0, 1].flatMap((row) =>
    Array.from({ length: width }, (_, column) => ({
      row,
      column,
      value: row === 0 && column === 0 ? LABEL : '',
      typed: false,
    })),
  );
  book.change(key, cleared);
}

/** Which of five things holds of the faction's orders. */
function stateOf({ orders, lookAgain }: Partial<SealStatus>, { rows }: TypedSet): string {
  if (lookAgain) return 'look again';
  if (rows.length > 0) return 'these rows can be read by everyone';
  if (!orders) return 'nothing is sealed';
  return orders.complete === false ? 'sealed but short' : 'sealed in full';
}

function linesFor(view: View, desk: Desk, faction: string): Line[] {
  const { league, seals, now, zone, draft } = view;
  const seal: Partial<SealStatus> = seals.find((it) => it.faction === faction) ?? {};
  const { orders, tacOps, lookAgain } = seal;
  const [open, set] = [league.phase === 'orders', typedSet(league, faction, desk)];
  const state = open ? stateOf(seal, set) : 'orders are revealed';
  const closed = open && whyNoSealing(league, faction, now, zone, lookAgain);
  const deadline = open && termsNow(league)?.deadline;
  const typedTacOps = desk.typed(faction).some(({ kind }) => kind === 'TacOps');
  const faulty = set.faulty || checkTypedTacOps(league, desk, faction).refused.size > 0;
  const typed = set.rows.length > 0;
  return [
    league.phase === 'over' ? 'The season is over, thank you.' : `Cycle ${league.cycle}: ${state}`,
    league.rehearsal && REHEARSAL,
    open && !areOrdersOpen(league, draft) && NOT_OPEN_YET,
    lookAgain,
    lookAgain && !typed && KEEP_THEM,
    lookAgain && typed && 'These rows can be read by everyone.',
    closed || ((typed || typedTacOps) && adviceOn({ ...set, faulty, ...(!typed && ALONE) })),
    !typed && set.strays.length > 0 && "A row below has another cycle's number, and is not sealed.",
    open &&
      (typed || !orders) &&
      set.lacks > 0 &&
      `${counted(set.lacks, typed ? 'more attack' : 'attack')} to order`,
    deadline && `Due by ${dueText(deadline, zone)}`,
    `${factionNamed(league, faction).rp} RP in the bank`,
    orders && `Orders: ${receiptText(orders)}`,
    tacOps && !scoredTacOps(league, faction) && `TacOps: ${receiptText(tacOps)}`,
    sealedAmongOthers(league, desk, faction) && SEAL_AGAIN,
    ...(open ? attacksText(league, faction).split('\n') : []),
    league.phase !== 'over' && pricesText(league, faction),
  ];
}

/** All that changes is in one cell, which takes one write. */
export function sealLineChanges(grid: Grid, view: View, desk: Desk, faction: string): Change[] {
  const box = boxIn(grid);
  if (!box) return [];
  const lines = linesFor(view, desk, faction);
  const value = lines.flatMap((it) => (it ? wrapped(it, ACROSS) : [])).join('\n');
  return [
    { row: box.row, column: box.column + 1, value: BESIDE_THE_BOX, typed: true },
    { row: box.row + 1, column: box.column - 1, value, typed: true },
  ];
}
