import { runsOf } from '../input/lists';
import { bannerOf, type League } from '../league/journal/league';
import { inkOn } from '../league/setup/colours';
import { inUseOnly } from '../league/setup/in-use';
import type { PartKind } from '../league/text/owed-text';
import { FIXED_TABS } from './all-tabs';
import { makeRoom } from './cells';
import {
  colourRulesOn,
  knownOf,
  learn,
  maxColumns,
  maxRows,
  mergesOn,
  protectionOn,
  wholeOf,
} from './facts';
import { bodyOf, layoutOf, type Layout, type Placed } from './layout';
import { freezeRows } from './merges';
import type { Part } from './parts';
import { BAD, DRAWN_HEADER, GOOD, rangesOn, styleHeader, type Area } from './style';
import type { Sheet, Tab, TabColumn } from './tab';
import type { Workbook } from './workbook';

type Range = GoogleAppsScript.Spreadsheet.Range;
type FormatRule = GoogleAppsScript.Spreadsheet.ConditionalFormatRule;

type Validation = GoogleAppsScript.Spreadsheet.DataValidation;
type RuleBuilder = GoogleAppsScript.Spreadsheet.ConditionalFormatRuleBuilder;

/** What is built once and put on many tabs. */
class Stencils {
  private readonly dropdowns = new Map<string, Validation | null>();
  private factions?: RuleBuilder[];
  private marks?: RuleBuilder[];

  constructor(
    private readonly book: Workbook,
    private readonly league: League,
  ) {}

  /** It warns and never rejects, as is Google's default: a rejecting one would refuse other spellings, and our own writes. */
  dropdown(column: Placed): Validation | null {
    const choices = column.choices?.(this.league) ?? [];
    const note = inUseOnly(this.league.setup, column.note);
    const key = JSON.stringify([choices, note]);
    if (!this.dropdowns.has(key))
      this.dropdowns.set(key, this.listing(choices)?.setHelpText(note).build() ?? null);
    return this.dropdowns.get(key) ?? null;
  }

  private listing(
    choices: ReturnType<NonNullable<Placed['choices']>>,
  ): GoogleAppsScript.Spreadsheet.DataValidationBuilder | undefined {
    if (!('namesOn' in choices))
      return choices.length > 0
        ? SpreadsheetApp.newDataValidation().requireValueInList([...choices], true)
        : undefined;
    const source = FIXED_TABS.find(({ key }) => key === choices.namesOn);
    const layout = source && layoutOf(this.book, source);
    const list = layout?.columns.find(({ header }) => header === (choices.under ?? header));
    const [names] = source && layout && list ? bodyOf(this.book, source, layout, list) : [];
    return names && SpreadsheetApp.newDataValidation().requireValueInRange(names, true);
  }

  colourRules(coloured: Range[], verdicts: Range[]): FormatRule[] {
    const rule = (): RuleBuilder => SpreadsheetApp.newConditionalFormatRule();
    this.factions ??= this.league.setup.banners.map(({ faction, colour }) =>
      rule().whenTextEqualTo(faction).setBackground(colour).setFontColor(inkOn(colour)),
    );
    this.marks ??= Object.entries({ '✓': GOOD, '✗': BAD }).map(([mark, colour]) =>
      rule().whenTextStartsWith(mark).setFontColor(colour),
    );
    const over = (ranges: Range[], builders: RuleBuilder[]): FormatRule[] =>
      ranges.length > 0 ? builders.map((it) => it.setRanges(ranges).build()) : [];
    return [...over(coloured, this.factions), ...over(verdicts, this.marks)];
  }
}

const isVerdict = ({ header }: TabColumn): boolean =>
  ['Verdict', 'Status', 'Reads As'].includes(header);
const takesColour = (column: TabColumn): boolean => !!column.coloured || isVerdict(column);

/** Ours are the rules on the columns that we colour; any others are the user's, and stay. */
function theirRules(sheet: Sheet, { columns }: Layout): FormatRule[] {
  const ours = columns.filter(takesColour).map(({ index }) => index + 1);
  return colourRulesOn(sheet).filter(
    (rule) =>
      !rule.getRanges().every((it) => it.getNumColumns() <= 2 && ours.includes(it.getColumn())),
  );
}

/** Neighbouring columns are formatted together. */
function spans(columns: readonly Placed[]): { index: number; width: number }[] {
  return runsOf(columns.map(({ index }) => index)).map(([index, last]) => ({
    index,
    width: last - index + 1,
  }));
}

/** Where a tab's sheet and columns are today. */
class Laid {
  readonly layout: Layout;

  constructor(
    book: Workbook,
    readonly tab: Tab,
    readonly sheet: Sheet,
  ) {
    this.layout = layoutOf(book, tab);
  }

  those(chosen: (column: Placed) => unknown): Placed[] {
    return this.layout.columns.filter(chosen);
  }

  header(index: number, width: number): Range {
    return this.sheet.getRange(this.layout.headerRow + 1, index + 1, 1, width);
  }

  /** The cells below these headers, with neighbouring columns together. */
  areas(columns: readonly Placed[]): Area[] {
    const top = this.layout.headerRow + 2;
    return spans(columns).flatMap(({ index, width }): Area[] => {
      const rows = maxRows(this.sheet) + 1 - top;
      return rows > 0 ? [[top, index + 1, rows, width]] : [];
    });
  }

  /** For one call to format. */
  allBodies(columns: readonly Placed[]): ReturnType<typeof rangesOn> {
    return rangesOn(this.sheet, this.areas(columns));
  }

  bodies(columns: readonly Placed[]): Range[] {
    return this.areas(columns).map((it) => this.sheet.getRange(...it));
  }
}

/** Neighbouring columns take one call. So do all of a new sheet's, where no dropdown of the user's can lie between. */
function dropdowns(laid: Laid, stencils: Stencils, chosen: (column: Placed) => unknown): void {
  const columns = laid.those(chosen);
  const between = (it: Placed): boolean =>
    columns.some(({ index }) => index < it.index) && columns.some(({ index }) => index > it.index);
  const covered = laid.those((it) => chosen(it) || (knownOf(laid.sheet).born && between(it)));
  for (const [top, left, rows, width] of laid.areas(covered)) {
    const rules = Array.from({ length: width }, (_, at) => {
      const column = columns.find(({ index }) => index + 1 === left + at);
      return column ? stencils.dropdown(column) : null;
    });
    laid.sheet
      .getRange(top, left, rows, width)
      .setDataValidations(Array.from({ length: rows }, () => rules));
  }
}

const NEW_COLUMN_WIDTH = 100;

type Format = (laid: Laid, league: League, stencils: Stencils) => void;

const FORMATS: Partial<Record<PartKind, Format>> = {
  locks(laid) {
    if (laid.tab.lists === 'player')
      protectionOn(laid.sheet).setUnprotectedRanges(laid.bodies(laid.those((it) => it.open)));
  },
  style(laid, league) {
    const { sheet, tab, layout } = laid;
    // It may not have been drawn yet.
    if (tab.draw) makeRoom(sheet, 0, tab.columns.length);
    const [styled, row] = [knownOf(sheet).born === 'styled', layout.headerRow + 1];
    if (!styled) wholeOf(sheet).setWrap(true).setVerticalAlignment('top');
    const colour = tab.faction === undefined ? undefined : bannerOf(league, tab.faction).colour;
    if (colour) sheet.setTabColor(colour);
    if (!styled || row > 1) styleHeader(laid.header(0, maxColumns(sheet)), colour);
    const drawn = spans(laid.those((it) => it.drawn && !colour));
    for (const headers of rangesOn(
      sheet,
      drawn.map((it) => [row, it.index + 1, 1, it.width]),
    ))
      headers.setBackground(DRAWN_HEADER);
    // A whole banner, frozen, would leave no room above a phone's keyboard.
    if (!styled && row < maxRows(sheet)) freezeRows(sheet, tab.banner ? 1 : row);
    for (const it of laid.allBodies(laid.those((it) => it.clipped ?? it.hidden))) it.setWrap(false);
  },
  notes(laid, { setup }) {
    const inOrder = [...laid.layout.columns].sort((a, b) => a.index - b.index);
    for (const { index, width } of spans(inOrder)) {
      const columns = inOrder.filter((it) => it.index >= index && it.index < index + width);
      laid.header(index, width).setNotes([columns.map(({ note }) => inUseOnly(setup, note))]);
    }
  },
  widths(laid) {
    for (const { index, width } of spans(laid.those((it) => it.hidden)))
      laid.sheet.hideColumns(index + 1, width);
    const widths = new Set(laid.layout.columns.map(({ width }) => width));
    if (knownOf(laid.sheet).born) widths.delete(NEW_COLUMN_WIDTH);
    for (const pixels of widths)
      for (const { index, width } of spans(laid.those((it) => it.width === pixels)))
        laid.sheet.setColumnWidths(index + 1, width, pixels);
  },
  formats(laid) {
    for (const body of laid.allBodies(laid.those((it) => it.text))) body.setNumberFormat('@');
  },
  lists: (laid, _, stencils) => dropdowns(laid, stencils, (it) => it.choices),
  colours(laid, _, stencils) {
    const { sheet, layout } = laid;
    if (!layout.columns.some(takesColour)) return;
    const each = (chosen: (column: Placed) => unknown): Range[] =>
      laid.those(chosen).flatMap((it) => laid.bodies([it]));
    const rules = stencils.colourRules(
      each((it) => it.coloured),
      each(isVerdict),
    );
    sheet.setConditionalFormatRules([...rules, ...theirRules(sheet, layout)]);
    learn(sheet, { rules: undefined });
  },
};

function partOf(book: Workbook, tab: Tab, kind: PartKind, show: (laid: Laid) => void): Part {
  return {
    tab,
    kind,
    show() {
      const sheet = book.sheet(tab.key);
      const laid = sheet && new Laid(book, tab, sheet);
      if (laid?.layout.columns.length) show(laid);
    },
  };
}

/** The lists of names that are written out in a dropdown, and so go stale. */
export function listParts(book: Workbook, tabs: readonly Tab[], league: League): Part[] {
  const stencils = new Stencils(book, league);
  return tabs
    .filter(({ columns }) => columns.some(({ changing }) => changing))
    .map((tab) =>
      partOf(book, tab, 'lists', (laid) => dropdowns(laid, stencils, (it) => it.changing)),
    );
}

/** Asks what formatting these tabs needs to know, before any write that it would wait for. */
export function measureTabs(book: Workbook, tabs: readonly Tab[]): void {
  for (const { key } of tabs) {
    const sheet = book.sheet(key);
    if (sheet) for (const ask of [maxRows, maxColumns, mergesOn]) ask(sheet);
  }
}

/** Done when tabs are made or repaired, and never when they are drawn. */
export function formatParts(book: Workbook, tabs: readonly Tab[], league: League): Part[] {
  const stencils = new Stencils(book, league);
  // These read, and so come before the writes that they would wait for.
  const readings = tabs
    .filter(({ columns }) => columns.some(takesColour))
    .map((tab) => partOf(book, tab, 'colours', ({ sheet }) => colourRulesOn(sheet)));
  const formats = tabs.flatMap((tab) =>
    (Object.keys({ ...FORMATS, ...tab.decorations }) as PartKind[]).map((kind) =>
      partOf(book, tab, kind, (laid) => {
        FORMATS[kind]?.(laid, league, stencils);
        tab.decorations?.[kind]?.(laid.sheet, league, tab.draw ? undefined : book.grid(tab.key));
      }),
    ),
  );
  return [...readings, ...formats];
}

/** The formats that show a faction's name or colour, or speak of the rules. */
export const lookParts = (book: Workbook, tabs: readonly Tab[], league: League): Part[] =>
  formatParts(book, tabs, league).filter(
    ({ tab, kind }) =>
      ['colours', 'charts', 'notes', 'lists'].includes(kind) ||
      (kind === 'style' && tab.faction !== undefined),
  );
