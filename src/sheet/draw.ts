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
  sheet: Sheet,
  key: string,
  cells: readonly Value[][],
  last: Drawing | undefined,
  sparing: boolean,
): Drawing {
  const shown = shortDigest(cells);
  if (sparing && shown === last?.cells) return last;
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
function picturesOn(sheet: Sheet, title: string): OverGridImage[] {
  return sheet.getImages().filter((it) => {
    const its = it.getAltTextTitle();
    return its === title || (its === '' && it.getAnchorCell().getA1Notation() === 'A2');
  });
}

/** Gives what it then shows: a digest, and its size. */
function drawPicture(sheet: Sheet, { title, subject, room, png }: Picture, last = ''): string {
  const shown = shortDigest(subject);
  const [was, wasSize] = last.split(' ');
  if (shown === was) return last;
  const bytes = png();
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const size = `${header.getUint32(16)}x${header.getUint32(20)}`;
  // Apps Script's bytes are signed.
  const blob = Utilities.newBlob(Array.from(new Int8Array(bytes)), 'image/png', `${title}.png`);
  const old = picturesOn(sheet, title);
  // A setter straight after `replace` can make a picture vanish, so one that needs any is made anew.
  if (size === wasSize && old.length === 1) old[0]?.replace(blob);
  else {
    for (const image of old) image.remove();
    sheet.insertImage(blob, 1, 2).setAltTextTitle(title);
    if (wasSize) sheet.setColumnWidth(1, room);
  }
  return `${shown} ${size}`;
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
    const { key, title } = tab;
    const before = last.find((it) => it.key === key);
    function cells(): void {
      const [sheet, { view, desk }] = [book.sheet(key), source()];
      const known = before?.cells === undefined ? undefined : before;
      const grid = tab.annotate && book.grid(key);
      if (grid) book.change(key, tab.annotate?.(grid, view, desk) ?? []);
      const drawn = !grid && sheet && tab.draw?.(view, desk);
      if (!drawn) return;
      const shown = view.league.rehearsal ? withRehearsal(tab, drawn) : drawn;
      now.set(key, { ...drawCells(sheet, key, shown, known, sparing), picture: before?.picture });
    }
    function picture(): void {
      const sheet = book.sheet(key);
      const wanted = tab.picture?.(source().view, () => readPictures(book).pictures.map);
      if (sheet && !wanted && (!before || before.picture))
        for (const image of picturesOn(sheet, title)) image.remove();
      const shown = sheet && wanted ? drawPicture(sheet, wanted, before?.picture) : undefined;
      now.set(key, { key, rows: 0, columns: 0, ...now.get(key), picture: shown });
    }
    return [
      ...((tab.draw ?? tab.annotate) ? [{ tab, kind: 'cells' as const, show: cells }] : []),
      ...(tab.picture ? [{ tab, kind: 'picture' as const, show: picture }] : []),
    ];
  });
}
