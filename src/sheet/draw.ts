import type { Desk } from '../league/games/desk';
import { shortDigest } from '../league/journal/receipts';
import type { View } from '../league/view/view';
import { writeBlock } from './cells';
import { knownOf, learn, mergesOn } from './facts';
import type { Part } from './parts';
import { withRehearsal } from './rehearsal';
import type { Picture, Sheet, Tab, Value } from './tab';
import { readPictures } from './tabs/pictures';
import type { Workbook } from './workbook';

type OverGridImage = GoogleAppsScript.Spreadsheet.OverGridImage;

/** A row's usual height. It still grows to fit its text. */
const ROW_PIXELS = 21;

/** What a drawn tab last showed: how far its cells reached, and a digest of its picture. */
export interface Drawing {
  readonly key: string;
  readonly rows: number;
  readonly columns: number;
  readonly picture?: string;
  readonly cells?: string;
  /** How many rows the sheet had. */
  readonly room?: number;
}

/** Unmerges a tab of which nothing is known, and measures it. `clearContent` would miss filtered rows. */
function survey(sheet: Sheet): Pick<Drawing, 'rows' | 'columns'> {
  if (knownOf(sheet).made) return { rows: 0, columns: 0 };
  for (const merge of mergesOn(sheet)) merge.breakApart();
  learn(sheet, { merges: [] });
  const filled = sheet.getDataRange();
  return { rows: filled.getNumRows(), columns: filled.getNumColumns() };
}

/** One write, which also blanks what the last one reached and undoes anything typed over it. */
function drawCells(
  book: Workbook,
  { key, dispensable }: Tab,
  cells: readonly Value[][],
  last: Drawing | undefined,
  sparing: boolean,
): Drawing {
  const shown = shortDigest(cells);
  if (sparing && shown === last?.cells) return last;
  const sheet = book.sheet(key);
  if (!sheet && dispensable) return { key, rows: 0, columns: 0 };
  if (!sheet) throw new Error('The tab is missing.');
  const columns = cells.reduce((most, line) => Math.max(most, line.length), 0);
  const reach = last ?? survey(sheet);
  const padded = Array.from({ length: Math.max(cells.length, reach.rows) }, (_, row) =>
    Array.from(
      { length: Math.max(columns, reach.columns) },
      (_, column) => cells[row]?.[column] ?? '',
    ),
  );
  writeBlock(sheet, 0, 0, padded, { rows: (last?.room ?? 1) - 1, columns: reach.columns });
  const room = knownOf(sheet).rows ?? last?.room;
  return { key, rows: cells.length, columns, cells: shown, room };
}

/** Ours has our title. An untitled one in our place is from a run that died before giving it that. Any other is the club's. */
function picturesOn(
  sheet: Sheet,
  { title, column }: Picture,
): { image: OverGridImage; titled: boolean }[] {
  return sheet.getImages().flatMap((image) => {
    const its = image.getAltTextTitle();
    const stray = its === '' && image.getAnchorCell().getA1Notation() === `${column}2`;
    return its === title || stray ? { image, titled: !stray } : [];
  });
}

const isBare = (sheet: Sheet): boolean => !!knownOf(sheet).born && !knownOf(sheet).pictured;

interface Painted {
  readonly blob: GoogleAppsScript.Base.Blob;
  readonly width: number;
  readonly height: number;
}

/** Tabs that are drawn from one view show the same map, so it is painted once. */
const PAINTED = new WeakMap<View, Painted>();

function painted(view: View, { title, png }: Picture): Painted {
  const known = PAINTED.get(view);
  if (known) return known;
  const bytes = png();
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  // Apps Script's bytes are signed.
  const blob = Utilities.newBlob(Array.from(new Int8Array(bytes)), 'image/png', `${title}.png`);
  const made = { blob, width: header.getUint32(16), height: header.getUint32(20) };
  PAINTED.set(view, made);
  return made;
}

/** Gives what it then shows: a digest, and its size. */
function drawPicture(sheet: Sheet, view: View, picture: Picture, last = ''): string {
  const shown = shortDigest(picture.subject);
  const [was, wasSize] = last.split(' ');
  if (shown === was) return last;
  const { blob, width, height } = painted(view, picture);
  const size = `${width}x${height}`;
  const old = isBare(sheet) ? [] : picturesOn(sheet, picture);
  learn(sheet, { pictured: true });
  // A setter straight after `replace` can make a picture vanish, so one that needs any is made anew.
  if (size === wasSize && old.length === 1 && old[0]?.titled) old[0].image.replace(blob);
  else {
    for (const { image } of old) image.remove();
    const column = picture.column.charCodeAt(0) - 64;
    const image = sheet.insertImage(blob, column, 2);
    if (picture.width) {
      const tall = Math.round((height * picture.width) / width);
      image.setWidth(picture.width).setHeight(tall);
      sheet.setRowHeight(2, tall);
    } else if (wasSize) sheet.setColumnWidth(column, width);
    image.setAltTextTitle(picture.title);
  }
  return `${shown} ${size}`;
}

function removePicture(sheet: Sheet, picture: Picture): void {
  const old = picturesOn(sheet, picture);
  if (picture.width && old.length > 0) sheet.setRowHeight(2, ROW_PIXELS);
  for (const { image } of old) image.remove();
}

/** It stands for a picture that may or may not be there. */
export const UNKNOWN_PICTURE = '?';

/** What a tab is drawn from. It is asked for only then, as an earlier part may have changed it. */
export type Source = () => { readonly view: View; readonly desk: Desk };

/**
 * The cells and the picture of each tab. `last` is what the drawn ones showed, and `now` gets what they
 * then show. One that `last` does not describe is overwritten whole; with `sparing`, one that would look the same is left alone.
 */
export function drawingParts(
  book: Workbook,
  tabs: readonly Tab[],
  source: Source,
  {
    last,
    now,
    sparing = false,
  }: { last: readonly Drawing[]; now: Map<string, Drawing>; sparing?: boolean },
): Part[] {
  return tabs.flatMap((tab): Part[] => {
    const { key } = tab;
    const before = last.find((it) => it.key === key);
    function cells(): void {
      const { view, desk } = source();
      const known = before?.cells === undefined ? undefined : before;
      const grid = tab.annotate && book.grid(key);
      if (grid) book.change(key, tab.annotate?.(grid, view, desk) ?? []);
      const drawn = !grid && book.has(key) && tab.draw?.(view, desk);
      if (!drawn) return;
      const shown = view.league.rehearsal ? withRehearsal(tab, drawn) : drawn;
      now.set(key, { ...drawCells(book, tab, shown, known, sparing), picture: before?.picture });
    }
    function picture(): void {
      const [sheet, { view }] = [book.sheet(key), source()];
      const its = tab.picture?.(view, () => readPictures(book).pictures.map);
      if (!sheet || !its) return;
      const wanted = view.league.setup.options.picture;
      if (!wanted && (!before || before.picture)) removePicture(sheet, its);
      const shown = wanted ? drawPicture(sheet, view, its, before?.picture) : undefined;
      now.set(key, { key, rows: 0, columns: 0, ...now.get(key), picture: shown });
    }
    return [
      ...((tab.draw ?? tab.annotate) ? [{ tab, kind: 'cells' as const, show: cells }] : []),
      ...(tab.picture ? [{ tab, kind: 'picture' as const, show: picture }] : []),
    ];
  });
}
