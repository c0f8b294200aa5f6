import { fileGrid, optional, required, type Column, type Grid } from '../input/table';
import { BRIEFING_HEADERS } from '../league/setup/briefing';
import { OFFER_COLUMNS } from '../league/setup/price-list';
import { HOUSE_RULE_COLUMNS, OBJECTIVE_COLUMNS } from '../league/setup/read-house';
import { LOCATION_COLUMNS } from '../league/setup/read-map';
import { NOTE_COLUMNS } from '../league/setup/rules-text';

const WHEN = [...required('Cycle', 'Phase'), ...optional('Sequence')] as const;

/** The files of a season folder, without their ".csv", and the columns of each. */
export const SEASON_COLUMNS = {
  Factions: [
    ...required('Faction'),
    ...optional('Hive City', 'Spiremaster'),
    ...required('Home', 'TacOps', 'Starting Bonus'),
    { header: 'Bonus Locations', aliases: ['Bonus Location'], optional: true },
    ...optional('Spiremaster Name', 'Colour', 'D6', 'TacOps Cycle'),
  ],
  Players: [
    { header: 'Name', aliases: ['Player'] },
    ...required('Faction'),
    ...optional('Army', 'Administratum', 'Away', 'Left', 'No.', 'Roster Link'),
  ],
  Locations: LOCATION_COLUMNS,
  Actions: [
    ...required('Cycle', 'Faction', 'Action', 'From', 'Target'),
    ...optional('Sequence', 'Fortifies'),
  ],
  Results: [
    ...required('Cycle', 'Location', 'From', 'Attacker', 'Defender'),
    { header: 'Attacker Players', aliases: ['Attacker Player'] },
    { header: 'Defender Players', aliases: ['Defender Player'] },
    ...required('Attacker VP', 'Defender VP', 'Outcome'),
    ...optional('Match', 'Date', 'Mission', 'Deployment'),
  ],
  Spending: [
    ...required('Cycle', 'Faction', 'Player', 'RP', 'Reason'),
    ...optional('Phase', 'Sequence'),
  ],
  Earned: required('Cycle', 'Faction', 'Player', 'RP', 'Reason'),
  Settings: required('Setting', 'Value'),
  Schedule: [
    ...required('Cycle'),
    ...optional('Starts', 'Action Deadline', 'Ends'),
    ...required('Command Limit', 'Doubles', 'Agendas'),
  ],
  Missions: [
    ...required('Mission', 'Type'),
    ...optional('Link', 'Deployments', ...BRIEFING_HEADERS),
  ],
  HouseRules: HOUSE_RULE_COLUMNS,
  Objectives: OBJECTIVE_COLUMNS,
  RulesText: NOTE_COLUMNS,
  Requisitions: OFFER_COLUMNS,
  Stories: [
    ...optional('Cycle'),
    ...required('Kind'),
    ...optional('About', 'By', 'Title'),
    ...required('Text'),
    ...optional('Link'),
  ],
  Rulings: [
    ...WHEN,
    ...required('Ruling', 'Subject', 'Value', 'Reason'),
    ...optional('Attacker Players', 'Defender Players', 'Attacker VP', 'Defender VP', 'Outcome'),
  ],
  Changes: [...WHEN, ...required('Tab', 'Row', 'Column', 'Value')],
  Progress: [...required('Cycle', 'Phase'), ...optional('Champion', 'How')],
} as const satisfies Record<string, readonly Column[]>;

export type SeasonFile = keyof typeof SEASON_COLUMNS;
export type HeaderOf<F extends SeasonFile> = (typeof SEASON_COLUMNS)[F][number]['header'];
export type SeasonGrids = Partial<Record<SeasonFile, Grid>>;

export const SEASON_FILES = Object.keys(SEASON_COLUMNS) as SeasonFile[];
/** The files that a plain folder lacks. */
export const EXTENDED_FILES: readonly SeasonFile[] = [
  'Settings',
  'Schedule',
  'Missions',
  'RulesText',
  'Requisitions',
  'Rulings',
  'Changes',
  'Progress',
];
/** An export has these only if the league uses them. */
export const HOUSE_FILES: readonly SeasonFile[] = ['Earned', 'Stories', 'HouseRules', 'Objectives'];
export const OPTIONAL_FILES: readonly SeasonFile[] = [
  'Locations',
  'Spending',
  ...HOUSE_FILES,
  ...EXTENDED_FILES,
];

/** The files that fill the League Master's tabs of the same names. */
export const SETUP_FILES = [
  'Settings',
  'Schedule',
  'Missions',
  'Locations',
  'Factions',
  'Players',
  'HouseRules',
  'Objectives',
  'RulesText',
  'Requisitions',
] as const;
export type SetupFile = (typeof SETUP_FILES)[number];

/** A file split into cells, as a page sends it. */
export interface SentFile {
  readonly file: SeasonFile;
  readonly name: string;
  readonly cells: readonly (readonly string[])[];
}

/** It guards against a zip that would fill the memory. Stories alone can take 21 MB, as ASCII escapes. */
export const MOST_FILE_BYTES = 100_000_000;

export const WHOLE_FILE = 'Season.json';

/** Season.json goes as its text, which the add-on checks. */
export interface WholeFile {
  readonly name: string;
  readonly text: string;
}

export type Sent = readonly (SentFile | WholeFile)[];

export const wholeIn = (files: Sent): WholeFile | undefined => files.find((it) => 'text' in it);
export const tablesIn = (files: Sent): SentFile[] => files.filter((it) => 'cells' in it);

/** Keeps a spreadsheet program from running text as a formula. */
export const guarded = (text: string): string => text.replace(/^['=+\-@]/, "'$&");

export function gridsOf(files: readonly SentFile[]): SeasonGrids {
  const unguarded = (text: string): string => text.replace(/^'(?=['=+\-@])/, '');
  const gridOf = ({ name, cells }: SentFile): Grid =>
    fileGrid(
      name,
      cells.map((line) => line.map(unguarded)),
    );
  return Object.fromEntries(files.map((it) => [it.file, gridOf(it)]));
}

/** How Changes.csv names a row. A mission may be listed under several types, a house rule has a row for each effect, and the rules text goes by position. */
export function rowName(file: SetupFile, cells: Partial<Record<string, string | number>>): string {
  const first = cells[SEASON_COLUMNS[file][0].header] ?? '';
  if (file === 'RulesText') return String(cells.Line);
  if (file === 'HouseRules') return `${first} (${cells.Line ?? 1})`;
  return file === 'Missions' ? `${first} (${cells.Type})` : String(first);
}
