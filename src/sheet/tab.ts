import type { Problem } from '../input/problem';
import type { Column, Grid } from '../input/table';
import type { Desk } from '../league/games/desk';
import type { League } from '../league/journal/league';
import type { MapArt } from '../league/setup/look';
import type { NameKind } from '../league/setup/schema';
import type { PartKind } from '../league/text/owed-text';
import type { View } from '../league/view/view';

type RangeReader = Pick<GoogleAppsScript.Spreadsheet.Range, 'getMergedRanges' | 'getValues'>;

/** A sheet that cannot be written. */
export interface SheetReader extends Pick<
  Sheet,
  | 'getSheetId'
  | 'getName'
  | 'getLastRow'
  | 'getMaxRows'
  | 'getMaxColumns'
  | 'getProtections'
  | 'getImages'
  | 'getCharts'
> {
  getDataRange(): RangeReader;
  getRange(a1: string): RangeReader;
  getRange(row: number, column: number, rows: number, columns: number): RangeReader;
}

export type Sheet = GoogleAppsScript.Spreadsheet.Sheet;
export type Value = string | number;
export type Cells<H extends string> = Partial<Record<H, Value>>;

export interface TabColumn<H extends string = string> extends Column<H> {
  /** In pixels. */
  readonly width: number;
  /** Shown when the pointer rests on the header. */
  readonly note: string;
  /** On a typed tab: the add-on writes this column. */
  readonly drawn?: boolean;
  /** Repair adds it to a tab that has never used it. */
  readonly offered?: boolean;
  /** A new tab has it only if one of its first rows uses such a column. */
  readonly onDemand?: boolean;
  /** Any editor may type here. */
  readonly open?: boolean;
  /** Formatted as plain text, so that Sheets does not turn a name into a date or a number. */
  readonly text?: boolean;
  /** Long text stays on one line. */
  readonly clipped?: boolean;
  /** Out of sight until someone unhides it. */
  readonly hidden?: boolean;
  /** A cell that names a faction takes its colour. */
  readonly coloured?: boolean;
  /** Its dropdown changes with the league's names. */
  readonly changing?: boolean;
  /** A dropdown: these values, or whatever another tab lists, in its first column or `under` a header. */
  readonly choices?: (
    league: League,
  ) => readonly string[] | { readonly namesOn: string; readonly under?: string };
}

/** One cell to write; the row and the column count from 0. */
export interface Change {
  readonly row: number;
  readonly column: number;
  readonly value: Value;
  /** People type here too, so its neighbours must not be written back. */
  readonly typed: boolean;
  /** It is in a new row, which is not made if anyone has typed below the last since the tab was read. */
  readonly yielding?: boolean;
}

/** A picture over a drawn tab, with its top left corner in row 2. */
export interface Picture {
  /** For screen readers, and to tell it from the user's pictures. */
  readonly title: string;
  /** All that it shows. It is drawn again only when this changes. */
  readonly subject: unknown;
  /** The letter of the column that it lies in, which is made as wide as it. */
  readonly column: string;
  /** With this it is shown at this width instead, and its row is made as tall as it. */
  readonly width?: number;
  png(): Uint8Array;
}

export interface Tab<H extends string = string> {
  /** Its identity, which outlasts renaming. */
  readonly key: string;
  readonly title: string;
  readonly columns: readonly TabColumn<H>[];
  /** A step does not wait for it to be made. */
  readonly dispensable?: true;
  /** It is too large for the website's cache, and no view needs it. */
  readonly bulky?: true;
  /** If this says no, it is made only when it is asked for. */
  wanted?(league: League): boolean;
  /** How many rows it has above its header. */
  readonly banner?: number;
  /** The faction whose Spiremaster may edit it. */
  readonly faction?: string;
  /** The kind of thing that its first column names. Each has its number drawn beside it. */
  readonly lists?: NameKind;
  /** For a typed tab: the rows that it starts with, or comes back with after being deleted. */
  seed?(league: League): Cells<H>[];
  /** For a typed tab: rows that it must have and lacks. */
  lacking?(grid: Grid, league: League): Cells<H>[];
  /** For a typed tab: what its drawn columns should hold. */
  annotate?(grid: Grid, view: View, desk: Desk): Change[];
  /** For a drawn tab: all of its cells, the header included. */
  draw?(view: View, desk: Desk): Value[][];
  picture?(view: View, art: () => MapArt | undefined): Picture;
  /** Formats beyond those that its columns describe, by their kind. Each may run again at any time. */
  readonly decorations?: Partial<
    Record<PartKind, (sheet: Sheet, league: League, grid?: Grid) => void>
  >;
}

/** A tab's own reading of its grid: as much as is sound, and why the rest is not. */
export type Reader<T> = (grid: Grid, problems: Problem[]) => T;

/** In one dropdown. */
export const MOST_CHOICES = 500;

export const YES_OR_NO = (): readonly string[] => ['Yes', 'No'];

export const yesOrEmpty = (flag: boolean): string => (flag ? 'Yes' : '');

/** A header and its rows, for `draw`. */
export function tableOf<H extends string>(
  columns: readonly Column<H>[],
  rows: readonly Cells<H>[],
): Value[][] {
  return [
    columns.map(({ header }) => header),
    ...rows.map((row) => columns.map(({ header }) => row[header] ?? '')),
  ];
}

/** Lines of cells, and how many columns they may take. */
export type Panel = readonly [cells: readonly (readonly Value[])[], width: number];

export function sideBySide(...panels: Panel[]): Value[][] {
  return Array.from({ length: Math.max(...panels.map(([cells]) => cells.length)) }, (_, row) =>
    panels.flatMap(([cells, width]) =>
      Array.from({ length: width }, (_, column) => cells[row]?.[column] ?? ''),
    ),
  );
}

/** The changes that put these cells in a row, wherever its columns now are. */
export function changesFor<H extends string>(
  columns: readonly TabColumn<H>[],
  indexes: ReadonlyMap<H, number>,
  row: number,
  cells: Cells<H>,
): Change[] {
  return columns.flatMap(({ header, drawn }) => {
    const [column, value] = [indexes.get(header), cells[header]];
    return column === undefined || value === undefined ? [] : { row, column, value, typed: !drawn };
  });
}
