// What the practice page and its server say to each other, as JSON posted to /api/ACTION.
import type { Answer, Chart, Dialog, Image, Menu, Page, TextResponse, Toast } from '../host';

export type { Answer, Dialog, Menu, Page, Toast };
export type { PracticeAction, Request, Requests } from './requests';

export interface CellView {
  readonly text: string;
  /** CSS properties. */
  readonly style: Readonly<Record<string, string>>;
  /** Pixels of empty cells to its right that its text may run over. */
  readonly spill?: number;
  readonly note?: string;
  /** An index into the tab's `lists`. */
  readonly list?: number;
}

export interface ChartView extends Chart {
  /** The first is the horizontal axis. */
  readonly series: readonly {
    name: string;
    values: (string | number | null)[];
    labels?: (string | number | null)[];
  }[];
}

export interface TabView {
  readonly id: number;
  readonly name: string;
  readonly columns: readonly { letter: string; width: number; hidden: boolean }[];
  readonly rows: readonly { hidden: boolean; cells: readonly CellView[] }[];
  readonly lists: readonly (readonly string[])[];
  readonly frozenRows: number;
  readonly frozenColumns: number;
  readonly gridlines: boolean;
  readonly images: readonly Image[];
  readonly charts: readonly ChartView[];
}

export interface OpenDialog extends Dialog {
  readonly id: number;
}

export interface Guide {
  readonly says: string;
  /** `caption` is the menu item that a click is for. */
  readonly next?: {
    button: string;
    action: 'click' | 'fillOrders' | 'fillScores';
    caption?: string;
  };
  /** Who took what in the cycle that has just closed, and why. */
  readonly outcome?: { heading: string; paragraphs: readonly string[] };
}

/** The spreadsheet as one person's window shows it. */
export interface WindowView {
  readonly version: string;
  readonly name: string;
  readonly roles: readonly string[];
  /** For the League Master only. */
  readonly guide: Guide | null;
  readonly menus: readonly Menu[];
  readonly tabs: readonly { id: number; name: string; colour: string | null; locked: boolean }[];
  readonly tab: TabView;
}

/** How far something has got: to a dialog that waits for an answer, or to its end. */
export interface RunReport {
  readonly dialog?: OpenDialog;
  readonly error?: string;
  readonly value?: unknown;
  readonly toasts?: readonly Toast[];
  readonly pages?: readonly Page[];
  readonly text?: TextResponse | null;
  /** The tab that the script brought to the front. */
  readonly tabId?: number;
  /** Left out if it is still the version that the page has. */
  readonly window?: WindowView;
}
