import { GAME_MARK, thisCycle } from '../../league/stories/this-cycle';
import { pageView } from '../../league/view/page-view';
import { type View } from '../../league/view/view';
import { mapStateOf } from '../../tacmap/map-state';
import { keyText } from '../../tacmap/numbers';
import { maxRows } from '../facts';
import { GOOD, INK } from '../style';
import type { Tab, TabColumn } from '../tab';
import { mapPicture, PHONE_PIXELS } from './tacmap';

const COLUMN: TabColumn = {
  header: 'This Cycle',
  width: PHONE_PIXELS,
  note: 'It follows what is typed on Results. Anything typed here is overwritten.',
};

/** Headings move from one drawing to the next, so a rule finds them by this. */
const HEADING = '▸ ';

/** The picture's own row, and the key to any names that it cannot letter. */
const underPicture = ({ league }: View): string[] => [
  '',
  ...[keyText(mapStateOf(league))].filter(Boolean),
];

export const THIS_CYCLE: Tab = {
  key: 'cycle',
  title: 'This Cycle',
  columns: [COLUMN],
  dispensable: true,
  draw: (view) =>
    [
      `${view.league.setup.options.name || 'Hive War'}: this cycle`,
      ...(view.league.setup.options.picture ? underPicture(view) : []),
      ...thisCycle(pageView(view)).flatMap(({ heading, paragraphs }) => [
        HEADING + heading,
        ...paragraphs,
      ]),
    ].map((text) => [text]),
  picture: (view, art) => ({ ...mapPicture(view, art), column: 'A', width: PHONE_PIXELS }),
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
