import type { Day } from '../../cataclysm/schedule';
import { runningVersion } from '../../league/view/release';
import type { View } from '../../league/view/view';
import type { Order } from '../../rules/order';
import { STRANGER, type Caller } from '../access/caller';
import type { ShownPictures } from '../features/setup/pictures';

/** What a page is told as it opens. */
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
  readonly task?: SeasonTask;
  /** Of Check this sheet, to be copied. */
  readonly report?: string;
  /** Shown in place of the screens. */
  readonly tool?: 'MapEditor' | 'Chronicle' | 'Campaign' | 'SeasonPage';
}

/** The exports of sidebar/main.tsx that each kind of page needs. */
// prettier-ignore
const PARTS = {
  sheet: ['MatchesScreen', 'LeagueScreen', 'BankScreen', 'CrusadeScreen'],
  site: ['FrontPage', 'MatchesScreen', 'StandingsScreen', 'ScheduleScreen', 'PlayerScreen', 'Chronicle', 'BankScreen', 'CrusadeScreen', 'GuideScreen'],
  player: ['MyGames'],
  spiremaster: ['OrdersScreen', 'LookAgain'],
  master: ['ManageScreen'],
  remote: ['ToDoScreen'],
  final: ['FinalScreen'],
  alone: ['App', 'FinalApp', 'Report', 'MapEditor', 'Campaign', 'SeasonPage'],
} as const;
export type Part = (typeof PARTS)[keyof typeof PARTS][number];

/** The build puts this in the script. A piece of code has a bit for each part that needs it. */
declare function HiveWarPages_(): {
  parts: Record<Part | 'start', string>;
  style: string[];
  pieces: [bits: number, lines: string[]][];
};

const LARGE = { width: 1080, height: 680 };

function partsFor({ page, tool, report, final }: Boot, caller: Caller): readonly Part[] {
  if (report || page === 'final') return [report ? 'Report' : 'FinalApp'];
  if (tool) return ['App', tool];
  const { master, remote, faction, player } = caller;
  const roles = {
    [page === 'site' ? 'site' : 'sheet']: true,
    // A Spiremaster may play too, and a League Master may name themselves one.
    player: page === 'site' && (player ?? faction) !== null,
    spiremaster: master || faction !== null,
    master: master,
    remote,
    final,
  };
  return ['App', ...Object.entries(PARTS).flatMap(([role, parts]) => (roles[role] ? parts : []))];
}

export function pageFor(boot: Boot, caller = STRANGER): GoogleAppsScript.HTML.HtmlOutput {
  const [{ parts, style, pieces }, wanted] = [HiveWarPages_(), partsFor(boot, caller)];
  const own = wanted.reduce((bits, it) => bits | (1 << Object.keys(parts).indexOf(it)), 0);
  const code = pieces.flatMap(([bits, lines]) => (bits & own ? lines : [])).join('');
  // Percent-encoded, it holds no quote, bracket or slash for HtmlService or a browser to misread.
  const data = encodeURIComponent(JSON.stringify({ ...boot, build: runningVersion() }));
  const html = [
    '<!doctype html><html lang="en"><head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>Hive War</title><style>${style.join('')}</style></head>`,
    `<body><div id="app" data-boot="${data}"></div><script>(()=>{"use strict";${code}`,
    `${parts.start}({${wanted.map((it) => `${it}:${parts[it]}`).join()}})})()</script></body></html>`,
  ];
  return HtmlService.createHtmlOutput(html.join('')).setTitle('Hive War');
}

export function showSidebar(caller: Caller): void {
  SpreadsheetApp.getUi().showSidebar(pageFor({ page: 'sidebar' }, caller));
}

export function showDialog(boot: Boot, title: string, caller?: Caller): void {
  SpreadsheetApp.getUi().showModalDialog(
    pageFor(boot, caller).setWidth(LARGE.width).setHeight(LARGE.height),
    title,
  );
}

export function showChronicle(): void {
  showDialog({ page: 'large', tool: 'Chronicle' }, 'Chronicle');
}

export type SeasonTask = 'Export season' | 'Import season' | 'New season';

export function showMapEditor(): void {
  showDialog({ page: 'large', tool: 'MapEditor' }, 'Map editor');
}

export function showSeasonTask(task: SeasonTask): void {
  showDialog({ page: 'large', tool: 'SeasonPage', task }, task);
}

export function showCampaign(): void {
  showDialog({ page: 'large', tool: 'Campaign' }, 'Make it your campaign');
}
