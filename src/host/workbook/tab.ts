import type { Area } from './area';

/** What a person or a script can enter. */
export type StoredValue = string | number | boolean | Date;
/** What `Host.values` shows. Of a picture in a cell, only its title is kept. */
export type ShownCell = StoredValue | { readonly formula: string } | { readonly picture: string };
/** What a cell holds, as JSON. A date is an ISO instant, and an empty cell is ''. */
export type StoredCell = Exclude<ShownCell, Date> | { readonly date: string };

/** A setting over an area. Where layers overlap, the later one wins. */
export interface Layer<T> {
  area: Area;
  value: T;
}

export type FormatName =
  | 'background'
  | 'fontColor'
  | 'fontWeight'
  | 'fontSize'
  | 'wrap'
  | 'horizontalAlignment'
  | 'verticalAlignment'
  | 'numberFormat';
/** Null restores the default. */
export type FormatValue = string | number | boolean | null;

export interface TabArea {
  tabId: number;
  area: Area;
}

export type Criterion =
  { kind: 'list'; values: string[] } | { kind: 'range'; source: TabArea } | { kind: 'checkbox' };

export interface Validation {
  criterion: Criterion;
  allowInvalid: boolean;
  helpText: string;
}

export interface ConditionalRule {
  when: 'textEqualTo' | 'textStartsWith';
  text: string;
  areas: Area[];
  background?: string | null;
  fontColor?: string | null;
  bold?: boolean | null;
}

export interface Protection {
  description: string;
  /** Null until a script changes them: every editor of the spreadsheet may then edit. */
  editors: string[] | null;
  domainEdit: boolean;
  /** Every editor may then edit, after a warning. */
  warningOnly?: boolean;
  unprotected: Area[];
}

export interface Image {
  id: number;
  row: number;
  column: number;
  width: number;
  height: number;
  contentType: string;
  base64: string;
  altTitle: string;
}

export interface Chart {
  id: number;
  type: string;
  ranges: TabArea[];
  headers: number | null;
  /** Its strategy for hidden rows and columns. Google's reference gives two defaults; the host takes IGNORE_BOTH, which shows less. */
  hidden?: string;
  options: Record<string, unknown>;
  row: number;
  column: number;
  offsetX: number;
  offsetY: number;
}

export interface StoredTab {
  id: number;
  name: string;
  maxRows: number;
  maxColumns: number;
  /** Rows go only as far as something was written, so an empty grid costs nothing. */
  cells: StoredCell[][];
  notes: string[][];
  formats: Partial<Record<FormatName, Layer<FormatValue>[]>>;
  validations: Layer<Validation | null>[];
  conditionalRules: ConditionalRule[];
  /** Pixels, by column number. */
  columnWidths: Record<number, number>;
  /** The least that each is; a row still grows to fit its text. */
  rowHeights?: Record<number, number>;
  hiddenColumns: number[];
  /** The columns of a table, as Format → Convert to table makes one. */
  typedColumns?: number[];
  hiddenRows?: number[];
  hidden?: boolean;
  merges?: Area[];
  /** The rows that the tab's filter hides, if it has one. */
  filteredRows?: number[];
  frozenRows: number;
  frozenColumns: number;
  tabColor: string | null;
  hiddenGridlines: boolean;
  protection: Protection | null;
  images: Image[];
  charts: Chart[];
}

export function blankTab(id: number, name: string): StoredTab {
  return {
    id,
    name,
    maxRows: 1000,
    maxColumns: 26,
    cells: [],
    notes: [],
    formats: {},
    validations: [],
    conditionalRules: [],
    columnWidths: {},
    hiddenColumns: [],
    frozenRows: 0,
    frozenColumns: 0,
    tabColor: null,
    hiddenGridlines: false,
    protection: null,
    images: [],
    charts: [],
  };
}
