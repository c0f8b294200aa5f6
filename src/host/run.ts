export type ButtonName = 'OK' | 'CANCEL' | 'YES' | 'NO' | 'CLOSE';

export interface Dialog {
  kind: 'alert' | 'prompt';
  title: string;
  message: string;
  buttons: ButtonName[];
}

export type Answer = ButtonName | { button: ButtonName; text: string };

export interface Toast {
  title: string;
  message: string;
}

export interface Page {
  kind: 'sidebar' | 'dialog' | 'web';
  title: string;
  html: string;
  width: number | null;
  height: number | null;
  metaTags: Record<string, string>;
}

/** What `doGet` served through ContentService. */
export interface TextResponse {
  content: string;
  /** The name of a member of `ContentService.MimeType`. */
  mimeType: string;
}

export interface FetchRequest {
  url: string;
  /** In capitals. */
  method: string;
  /** By name, in lower case. */
  headers: Record<string, string>;
  body: Buffer | null;
  /** How long the script will wait. */
  timeoutSeconds: number;
}

export interface FetchResponse {
  status: number;
  headers?: Record<string, string>;
  body?: string;
}

/**
 * Stands in for the network. What it throws reaches the script as a failed connection. Null is
 * silence: the script waits out its time limit.
 */
export type Fetch = (request: FetchRequest) => FetchResponse | null;

export interface MenuItem {
  kind: 'item';
  caption: string;
  functionName: string;
}

export interface Menu {
  kind: 'menu';
  caption: string;
  items: (MenuItem | Menu | { kind: 'separator' })[];
}

export interface GoogleCall {
  /** Google's class and method, such as `Range.setValues`. */
  name: string;
  roundTrip: boolean;
  /** The size of the range for a round trip on one, and otherwise 0. */
  cells: number;
  /** It reads, and so waits for the writes before it to be carried out. */
  flushes?: true;
}

export interface RunOptions {
  /** Answers each alert and prompt. Without it they are closed. It may use the host. */
  answer?: (dialog: Dialog) => Answer | undefined;
  /** This Google call, counted from 1, and all later ones throw, as if the script had died. */
  failAt?: number;
  /** Runs just before each Google call, with the number that `failAt` would use. */
  onCall?: (call: GoogleCall, index: number) => void;
}

/** All that one execution of the script did, apart from its changes to the spreadsheet. */
export interface Run {
  value: unknown;
  error: Error | null;
  dialogs: Dialog[];
  toasts: Toast[];
  pages: Page[];
  text: TextResponse | null;
  menus: Menu[];
  logs: string[];
  calls: GoogleCall[];
  roundTrips: number;
}
