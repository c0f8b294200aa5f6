import type { Day } from '../../cataclysm/schedule';
import { runningVersion } from '../../league/view/release';
import type { View } from '../../league/view/view';
import type { Order } from '../../rules/order';
import type { ShownPictures } from '../features/setup/pictures';

/** What a page is told as it opens. One piece of HTML serves them all. */
export interface Boot {
  readonly page: 'sidebar' | 'site' | 'large' | 'final';
  /** The script that served it. */
  readonly build?: string;
  /** On the website: the final is turned on. */
  readonly final?: boolean;
  readonly finalDay?: Day | null;
  /** The unsealed orders that the sidebar hands to the large map. */
  readonly draft?: readonly Order[];
  /** On the website: the key of a private link, or empty for the public. */
  readonly key?: string;
  /** On the website: the player whose page to open. */
  readonly player?: string;
  /** On the website: its public address, if that is known. */
  readonly site?: string;
  /** Where the calendar file is. */
  readonly calendar?: string;
  /** In a static site, which has no server to ask. */
  readonly view?: View;
  readonly pictures?: ShownPictures;
  /** Shown in place of the screens. */
  readonly task?: SeasonTask;
  /** Of Check this sheet, to be copied. */
  readonly report?: string;
  readonly tool?: 'editor' | 'chronicle' | 'campaign';
}

/** The build puts the page's HTML in the script. */
declare function HiveWarPage_(): string;

const LARGE = { width: 1080, height: 680 };

export function pageFor(boot: Boot): GoogleAppsScript.HTML.HtmlOutput {
  // Percent-encoded, it holds no quote, bracket or slash for HtmlService or a browser to misread.
  const data = `data-boot="${encodeURIComponent(JSON.stringify({ ...boot, build: runningVersion() }))}"`;
  return HtmlService.createHtmlOutput(HiveWarPage_().replace('data-boot=""', () => data)).setTitle(
    'Hive War',
  );
}

export function showSidebar(): void {
  SpreadsheetApp.getUi().showSidebar(pageFor({ page: 'sidebar' }));
}

export function showDialog(boot: Boot, title: string): void {
  SpreadsheetApp.getUi().showModalDialog(
    pageFor(boot).setWidth(LARGE.width).setHeight(LARGE.height),
    title,
  );
}

export function showChronicle(): void {
  showDialog({ page: 'large', tool: 'chronicle' }, 'Chronicle');
}

export type SeasonTask = 'Export season' | 'Import season' | 'New season';

export function showMapEditor(): void {
  showDialog({ page: 'large', tool: 'editor' }, 'Map editor');
}

export function showSeasonTask(task: SeasonTask): void {
  showDialog({ page: 'large', task }, task);
}

export function showCampaign(): void {
  showDialog({ page: 'large', tool: 'campaign' }, 'Make it your campaign');
}
