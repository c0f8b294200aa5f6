// The only code that knows how earlier formats exported a season.

import { readTable, type Table } from '../input/table';
import { fold } from '../input/text';
import {
  FORMAT_1_READINGS,
  fromGameProperties,
  upgraded,
  type StoredProperty,
} from '../league/journal/upgrade';
import { OPTION_LABELS, SETTING_LABELS } from '../league/setup/setting-labels';
import { DEFAULT_SETTINGS, type Settings } from '../rules/settings';
import { gridsOf, SEASON_COLUMNS, type SentFile } from './files';

/** Only format 1 wrote this file. */
const FORMAT_1_FILE = 'receipts';

type Line = Readonly<Record<string, string>>;

function tableIn(file: SentFile): Table<string> | null {
  const grid = gridsOf([file])[file.file];
  return grid ? readTable<string>(grid, SEASON_COLUMNS[file.file], []) : null;
}

function withLines(file: SentFile, lines: readonly Line[]): SentFile {
  const columns = tableIn(file)?.columns ?? [];
  const cells = lines.map((line) => {
    const row: string[] = [];
    for (const [header, at] of columns) row[at] = line[header] ?? '';
    return Array.from(row, (it) => it ?? '');
  });
  return { ...file, cells: [...file.cells, ...cells] };
}

/** An export that does not say whether it draws the starter missions is from before they were drawn. */
function withoutStarters(files: readonly SentFile[]): SentFile[] {
  const Setting = OPTION_LABELS.starterMissions.label;
  const exported = files.some(({ file }) => file === 'Progress');
  return files.map((it) =>
    exported &&
    it.file === 'Settings' &&
    !tableIn(it)?.rows.some((row) => fold(row.text('Setting')) === fold(Setting))
      ? withLines(it, [{ Setting, Value: 'No' }])
      : it,
  );
}

/** Format 1's cycles are played as it read the rules, and today's readings follow where it stops. `names` are all of the export's files. */
export function fromEarlierFiles(sent: readonly SentFile[], names: readonly string[]): SentFile[] {
  const files = withoutStarters(sent);
  if (!names.includes(FORMAT_1_FILE)) return files;
  const progress = files.find(({ file }) => file === 'Progress');
  const [now] = (progress && tableIn(progress)?.rows) ?? [];
  const [Cycle = '', Phase = ''] = [now?.text('Cycle'), now?.text('Phase')];
  if (Cycle === '1' && Phase === 'Orders') return files;
  const keys = Object.keys(FORMAT_1_READINGS) as (keyof typeof FORMAT_1_READINGS)[];
  const lines = (
    settings: typeof FORMAT_1_READINGS | Settings,
    header: string,
    more = {},
  ): Line[] =>
    keys.map((key) => ({
      ...more,
      [header]: SETTING_LABELS[key].label,
      Value: settings[key] ? 'Yes' : 'No',
    }));
  const when = { Cycle, Phase, Sequence: '9999', Tab: 'Settings', Column: 'Value' };
  return files.map((file) => {
    if (file.file === 'Settings') return withLines(file, lines(FORMAT_1_READINGS, 'Setting'));
    return file.file === 'Changes' && now
      ? withLines(file, lines(DEFAULT_SETTINGS, 'Row', when))
      : file;
  });
}

/** Season.json of any format that had one, as today's has it. */
export function fromEarlierExport<
  T extends { entries: readonly unknown[]; properties: readonly StoredProperty[] },
>(whole: T, format: number): T {
  const { sayings, properties } = fromGameProperties(whole.properties);
  const entries = upgraded(whole.entries.map((data) => ({ format, data })));
  // Before the first reveal, the last entry is the typed set-up, and must stay the last.
  const at =
    (entries[entries.length - 1] as { kind?: string } | undefined)?.kind === 'started'
      ? -1
      : entries.length;
  return {
    ...whole,
    properties,
    entries: [...entries.slice(0, at), ...sayings, ...entries.slice(at)],
  };
}
