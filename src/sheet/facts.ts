// What Google is asked about a sheet once a reading. Each question is a call, and one that follows a
// write waits for that write.
import type { Problem } from '../input/problem';
import type { Sheet, SheetReader } from './tab';

type Range = GoogleAppsScript.Spreadsheet.Range;

interface Facts {
  id: number;
  name: string;
  rows: number;
  columns: number;
  /** How many rows it had in an earlier reading. */
  rowsBefore: number;
  merges: readonly Range[];
  rules: readonly GoogleAppsScript.Spreadsheet.ConditionalFormatRule[];
  /** That of its protection. */
  description: string;
  /** It was made in this reading, and is protected by this. */
  made: GoogleAppsScript.Spreadsheet.Protection;
  /** It was inserted in this reading: `styled` if it has what `styleSheet` gives, and otherwise `blank`. */
  born: 'blank' | 'styled';
  /** A picture may have been put on it since. */
  pictured: true;
  /** Its header row was put back in this reading. */
  headerRestored: true;
}

let known = new Map<SheetReader, Partial<Facts>>();

/** For a new reading. A name serves only in messages, so it lasts the run. */
export function forgetFacts(): void {
  known = new Map(
    [...known].map(([sheet, { id, name, rows }]) => [sheet, { id, name, rowsBefore: rows }]),
  );
}

/** For whatever changes a fact. One that is set to `undefined` is asked again. */
export function learn<S extends SheetReader>(sheet: S, facts: Partial<Facts>): S {
  known.set(sheet, { ...known.get(sheet), ...facts });
  return sheet;
}

export const knownOf = (sheet: SheetReader): Partial<Facts> => known.get(sheet) ?? {};

function fact<K extends keyof Facts, S extends SheetReader = SheetReader>(
  key: K,
  ask: (sheet: S) => Facts[K],
): (sheet: S) => Facts[K] {
  return (sheet: S): Facts[K] => {
    const value = knownOf(sheet)[key] ?? ask(sheet);
    learn(sheet, { [key]: value });
    return value;
  };
}

export const sheetIdOf = fact('id', (it) => it.getSheetId());
export const sheetNameOf = fact('name', (it) => it.getName());
export const maxRows = fact('rows', (it) => it.getMaxRows());
export const maxColumns = fact('columns', (it) => it.getMaxColumns());
export const colourRulesOn = fact('rules', (it: Sheet) => it.getConditionalFormatRules());

export const descriptionOf = fact(
  'description',
  (it) => it.getProtections(SpreadsheetApp.ProtectionType.SHEET)[0]?.getDescription() ?? '',
);

export const protectionOn = (sheet: Sheet): Facts['made'] => knownOf(sheet).made ?? sheet.protect();

export const wholeOf = (sheet: Sheet): Range =>
  sheet.getRange(1, 1, maxRows(sheet), maxColumns(sheet));

export const mergesOn = fact('merges', (it) =>
  it.getRange(1, 1, maxRows(it), maxColumns(it)).getMergedRanges(),
);

export const mergedAt = (sheet: SheetReader, merge: Range): Problem => ({
  where: `${sheetNameOf(sheet)}!${merge.getA1Notation()}`,
  cause:
    'These cells are merged, so only the first can hold anything. Use Format → Merge cells → Unmerge, and type the value in each cell that it is meant for.',
});
