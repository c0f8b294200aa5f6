import { runsOf } from '../../input/lists';
import type { Problem } from '../../input/problem';
import type { Row } from '../../input/row';
import { readTable, type Grid } from '../../input/table';
import { fold, MAX_NAME_CHARS, Names } from '../../input/text';
import { LIMITS } from '../../league/setup/limits';
import {
  OPTION_LABELS,
  SETTING_GROUPS,
  SETTING_LABELS,
  settingText,
  type SettingLabel,
} from '../../league/setup/setting-labels';
import type { Keyword, Setup } from '../../league/setup/setup';
import { CITATION, rulingInWords, SETTING_RULINGS } from '../../league/text/rulings';
import { knownOf, wholeOf } from '../facts';
import { DRAWN_HEADER, rangesOn, styleHeader, type Area } from '../style';
import type { Cells, Tab, TabColumn } from '../tab';

const COLUMNS = [
  { header: 'Setting', width: 240, note: 'Leave these names as they are.' },
  {
    header: 'Value',
    width: 240,
    note: 'A change counts once Apply changes or the next step records it, and never rewrites the past.',
  },
  {
    header: 'Meaning',
    width: 480,
    optional: true,
    note: 'What the setting does. Rest the pointer on a cell that cites a ruling to read it.',
  },
] as const satisfies readonly TabColumn[];
type Header = (typeof COLUMNS)[number]['header'];

type Values = Pick<Setup, 'options' | 'settings' | 'keywords'>;
type Scalar = string | number | boolean;

const KEYWORD = /^keyword\s*:\s*(.+)$/i;
const KEYWORDS = 'Location keywords';
const LABELS = { ...OPTION_LABELS, ...SETTING_LABELS };
const LABEL_NAMES = new Names(Object.values(LABELS).map(({ label }) => label));

export function keywordRow({ name, effect }: Keyword): Cells<Header> {
  return {
    Setting: `Keyword: ${name}`,
    Value: effect,
    Meaning: 'Its effect, shown on each match at such a Location.',
  };
}

function rowsFor({ options, settings, keywords }: Values): Cells<Header>[] {
  const values = { ...options, ...settings };
  const rows = Object.entries(SETTING_GROUPS).flatMap(([Setting, keys]) => [
    ...(Setting ? [{ Setting }] : []),
    ...keys.map((key) => {
      const [value, { label, meaning }] = [values[key], LABELS[key]];
      const Value = typeof value === 'number' ? value : settingText(value);
      return { Setting: label, Value, Meaning: meaning };
    }),
  ]);
  return [...rows, { Setting: KEYWORDS }, ...keywords.map(keywordRow)];
}

function readValue(
  row: Row<Header>,
  { label, least, most }: SettingLabel,
  like: Scalar,
): Scalar | undefined {
  if (typeof like === 'number') return row.whole('Value', least, most, label);
  if (typeof like === 'string') return row.upTo('Value', MAX_NAME_CHARS);
  return row.text('Value') === ''
    ? row.complain('Value', `${label} must be Yes or No.`)
    : row.yes('Value', label);
}

/** A setting whose row is gone keeps the value that it has. */
export function readSettings(grid: Grid, current: Values, problems: Problem[]): Values {
  const rows = new Map<string, Row<Header>>();
  const keywords: Keyword[] = [];
  for (const row of readTable<Header>(grid, COLUMNS, problems)?.rows ?? []) {
    const keyword = KEYWORD.exec(row.text('Setting'))?.[1];
    // A line with no value and no known name is somebody's heading or remark.
    if (row.text('Value') === '' && !LABEL_NAMES.find(row.text('Setting'))) continue;
    const label = keyword ? `Keyword: ${keyword}` : row.oneOf('Setting', LABEL_NAMES, 'a setting');
    if (!label) continue;
    const first = rows.get(fold(label));
    if (first) row.complain('Setting', `${label} is in row ${first.number} already.`);
    rows.set(fold(label), row);
    if (keyword && row.upTo('Setting', LIMITS.reasonChars))
      keywords.push({ name: keyword, effect: row.upTo('Value', LIMITS.reasonChars) ?? '' });
  }
  const read = <T extends Readonly<Record<string, Scalar>>>(values: T): T => {
    const entries = Object.entries(values).map(([key, value]) => {
      const label = LABELS[key as keyof typeof LABELS];
      const row = rows.get(fold(label.label));
      return [key, (row && readValue(row, label, value)) ?? value];
    });
    return Object.fromEntries(entries) as T;
  };
  return { options: read(current.options), settings: read(current.settings), keywords };
}

export const SETTINGS: Tab<Header> = {
  key: 'settings',
  title: 'Settings',
  columns: COLUMNS,
  seed: ({ setup }) => rowsFor(setup),
  lacking(grid, { setup }) {
    const typed =
      readTable<Header>(grid, COLUMNS, [])?.rows.map((row) => fold(row.text('Setting'))) ?? [];
    return rowsFor({ ...setup, keywords: [] }).filter(
      (row) => 'Value' in row && !typed.includes(fold(String(row.Setting))),
    );
  },
  decorations: {
    style(sheet, _, grid) {
      wholeOf(sheet).setHorizontalAlignment('left');
      const headings = [...Object.keys(SETTING_GROUPS), KEYWORDS].filter(Boolean);
      const areas = ((grid && readTable<Header>(grid, COLUMNS, []))?.rows ?? [])
        .filter((row) => headings.includes(row.text('Setting')))
        .map(({ number }): Area => [number, 1, 1, COLUMNS.length]);
      for (const cells of rangesOn(sheet, areas)) styleHeader(cells, DRAWN_HEADER);
    },
    notes(sheet, _, grid) {
      const table = grid && readTable<Header>(grid, COLUMNS, []);
      const column = table?.columns.get('Meaning');
      if (!table || column === undefined) return;
      const notes = new Map<number, string>();
      for (const row of table.rows) {
        const [cited, id = ''] = CITATION.exec(row.text('Meaning')) ?? [];
        const text = SETTING_RULINGS[id];
        if (text) notes.set(row.number, `${cited}. ${rulingInWords(text)}`);
      }
      const rows = [...notes.keys()];
      // A new sheet has no note of the user's in between.
      const runs = knownOf(sheet).born
        ? [[Math.min(...rows), Math.max(...rows)] as const]
        : runsOf(rows);
      for (const [first, last] of runs) {
        const run = Array.from({ length: last - first + 1 }, (_, at) => [
          notes.get(first + at) ?? '',
        ]);
        sheet.getRange(first, column + 1, run.length, 1).setNotes(run);
      }
    },
  },
};
