import { GAME_MARK, thisCycle } from '../../league/stories/this-cycle';
import { pageView } from '../../league/view/page-view';
import { maxRows } from '../facts';
import { GOOD, INK } from '../style';
import type { Tab, TabColumn } from '../tab';

/** With the row numbers, it fills a phone that is 390 pixels wide. */
const COLUMN: TabColumn = {
  header: 'This Cycle',
  width: 336,
  note: 'It follows what is typed on Results. Anything typed here is overwritten.',
};

/** Headings move from one drawing to the next, so a rule finds them by this. */
const HEADING = '▸ ';

export const THIS_CYCLE: Tab = {
  key: 'cycle',
  title: 'This Cycle',
  columns: [COLUMN],
  dispensable: true,
  draw: (view) =>
    [
      `${view.league.setup.options.name || 'Hive War'}: this cycle`,
      ...thisCycle(pageView(view)).flatMap(({ heading, paragraphs }) => [
        HEADING + heading,
        ...paragraphs,
      ]),
    ].map((text) => [text]),
  decorations: {
    colours(sheet) {
      const body = sheet.getRange(2, 1, maxRows(sheet) - 1, 1);
      sheet.setTabColor(GOOD);
      sheet.setConditionalFormatRules([
        SpreadsheetApp.newConditionalFormatRule()
          .whenTextStartsWith(HEADING)
          .setBackground('#dfe3ea')
          .setFontColor(INK)
          .setBold(true)
          .setRanges([body])
          .build(),
        SpreadsheetApp.newConditionalFormatRule()
          .whenTextStartsWith(GAME_MARK)
          .setBold(true)
          .setRanges([body])
          .build(),
      ]);
    },
  },
};
