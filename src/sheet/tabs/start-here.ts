import { nowOnTabs, progressOf, WAITING } from '../../league/view/progress';
import { AMBER } from '../../tacmap/paint';
import { maxRows } from '../facts';
import { rangesOn, styleHeader, type Area } from '../style';
import type { Tab, TabColumn } from '../tab';
import { crusadeRows } from './rules';

const COLUMNS = [
  { header: 'Hive War', width: 96, note: 'Anything typed on this tab is overwritten.' },
  { header: 'What to do next', width: 240, note: 'It changes as the league moves on.' },
] as const satisfies readonly TabColumn[];

const GUIDE = [
  ['This Cycle', 'Whom you play, where, and under which conditions. It fits a phone.'],
  ['Results', 'Players, dates and scores go here.'],
  ['TacMap', 'Who holds what.'],
  ['Standings', 'Who is winning, and how each player has done.'],
  ['Actions', 'Every revealed order, and what came of it.'],
  ['Ledger', 'Every RP, with its reason.'],
  ['Faction tabs', "Each Spiremaster's own. Orders leave them when they are sealed."],
  ['Journal', 'The record from which all else is drawn. Never edit it.'],
  ['The rest', "The League Master's. Rest the pointer on a header to see what it wants."],
];

/** The rows of the two headings, around the guide. */
const HEADINGS = [7, 9 + GUIDE.length];

const CREDITS =
  'An unofficial tool for Hive War, a league by Nate Ray for Bolters at Dawn. Not endorsed by Games Workshop.';

export const START_HERE: Tab = {
  key: 'start',
  title: 'Start Here',
  columns: COLUMNS,
  draw(view, desk) {
    const chores = [...(desk.live?.chores ?? []), ...(view.draft === 'waiting' ? [WAITING] : [])];
    const { master, spiremaster, player } = progressOf(view);
    const now = nowOnTabs(view);
    return [
      [view.league.setup.options.name || 'Hive War', COLUMNS[1].header],
      ['Now', now],
      ['League Master', [...chores, master].join('\n')],
      ['Spiremaster', spiremaster],
      ['Player', player],
      [],
      ['Tab', 'What it shows'],
      ...GUIDE,
      [],
      ['Crusade', 'How this league plays it'],
      ...crusadeRows(view.league),
      [],
      ['Credits', CREDITS],
    ];
  },
  decorations: {
    style(sheet) {
      sheet.setHiddenGridlines(true);
      sheet.getRange(1, 1, maxRows(sheet), 1).setFontWeight('bold');
      sheet.getRange(1, 1, 2, 2).setFontSize(13);
      styleHeader(sheet.getRange(2, 1, 1, 2), AMBER);
      const headings = HEADINGS.map((row): Area => [row, 1, 1, 2]);
      for (const cells of rangesOn(sheet, headings)) styleHeader(cells);
    },
  },
};
