// A season's set-up, and each change to it, judged by the readers of the League Master's own tabs.
import type { Problem } from '../../../input/problem';
import { findHeader, readTable, type Grid } from '../../../input/table';
import { fold, Names, quoted } from '../../../input/text';
import type { Started } from '../../../league/journal/entries';
import { momentAt, type League } from '../../../league/journal/league';
import type { KnownNames } from '../../../league/setup/identity';
import { highest, NO_NUMBERS, type Register } from '../../../league/setup/names';
import { DEFAULT_KEYWORDS, type Setup } from '../../../league/setup/setup';
import { changeTo } from '../../../league/steps/setup-changes';
import {
  rowName,
  SEASON_COLUMNS,
  SETUP_FILES,
  type SeasonGrids,
  type SetupFile,
} from '../../../season/files';
import type { ChangePlanner } from '../../../season/plan-events';
import { lastCycle, type Season, type SeasonChange } from '../../../season/season';
import { readDraft, readStart } from '../../../sheet/read-setup';
import { tableOf } from '../../../sheet/tab';
import { detailFaults } from '../../../sheet/tabs/players';
import { Workbook } from '../../../sheet/workbook';
import { SETUP_TABS } from '../../store/setup-tabs';
import { boundSpreadsheet } from '../../store/spreadsheet';

/** Tabs that exist only as files. It has no sheet to write to. */
export class PaperBook extends Workbook {
  files: SeasonGrids = {};

  constructor() {
    super(boundSpreadsheet(), []);
  }

  override grid(key: string): Grid | undefined {
    const file = SETUP_FILES.find((it) => SETUP_TABS[it].key === key);
    return file && this.files[file];
  }
}

/** The file's Spiremaster is an address, and the tab's is a name. */
function asFactionsTab(grid: Grid): Grid {
  const { row, found } = findHeader(grid, SEASON_COLUMNS.Factions);
  const header = (grid.cells[row] ?? []).map((cell, at) =>
    found.get('Spiremaster')?.includes(at)
      ? ''
      : found.get('Spiremaster Name')?.includes(at)
        ? 'Spiremaster'
        : cell,
  );
  return { ...grid, cells: grid.cells.map((line, index) => (index === row ? header : line)) };
}

/** A whole Settings tab lists every keyword. A shorter file adds to the default ones. */
function keywordsOf({ keywords, settings }: Setup, grid: Grid | undefined): Setup['keywords'] {
  const rows = (grid && readTable(grid, SEASON_COLUMNS.Settings, [])?.rows.length) ?? 0;
  if (rows - keywords.length >= Object.keys(settings).length) return keywords;
  const given = new Names(keywords.map(({ name }) => name));
  return [...DEFAULT_KEYWORDS.filter(({ name }) => !given.find(name)), ...keywords];
}

/** In a file, a number beside a name says all there is to say of who it is. */
function onPaper(names: Register, moment: number): KnownNames {
  return {
    names,
    moment,
    issued: NO_NUMBERS,
    shown: highest(names),
    answers: {},
    sure: [],
    assumeSame: true,
  };
}

export function startOf(
  book: PaperBook,
  grids: SeasonGrids,
  season: Season,
  problems: Problem[],
): Started {
  book.files = { ...grids, Factions: grids.Factions && asFactionsTab(grids.Factions) };
  const { started } = readStart(book, onPaper([], 0), [], problems);
  problems.push(...detailFaults(grids.Players));
  const { setup } = started;
  // A season longer than the book's goes on as the book's last cycle does.
  const schedule = [...setup.schedule];
  while (!grids.Schedule && schedule.length < lastCycle(season))
    schedule.push(...schedule.slice(-1));
  return { ...started, setup: { ...setup, schedule, keywords: keywordsOf(setup, grids.Settings) } };
}

function editedTab(
  league: League,
  file: SetupFile,
  changes: readonly SeasonChange[],
  problems: Problem[],
): Grid {
  const { columns, seed } = SETUP_TABS[file];
  const headers = new Names(columns.map(({ header }) => header));
  const name = changes[0]?.where ?? file;
  const rows = new Map(
    (seed?.(league) ?? []).map((cells) => [fold(rowName(file, cells)), { cells, where: name }]),
  );
  for (const { row, column, value, where } of changes) {
    const header = headers.find(column);
    const { cells = { [headers.all[0] ?? '']: row } } = rows.get(fold(row)) ?? {};
    if (header) rows.set(fold(row), { cells: { ...cells, [header]: value }, where });
    else if (column)
      problems.push({ where, cause: headers.unknown(column, `a column of ${file}`) });
    else if (!rows.delete(fold(row)))
      problems.push({ where, cause: `${file} has no row ${quoted(row)}.` });
  }
  const all = [...rows.values()];
  return {
    name,
    cells: tableOf(
      columns,
      all.map(({ cells }) => cells),
    ),
    where: (row) => all[row - 1]?.where ?? name,
  };
}

export function changePlanner(book: PaperBook): ChangePlanner {
  return (records, changes, problems) => {
    const { league } = records;
    book.files = {};
    for (const file of SETUP_FILES) {
      const own = changes.filter(({ tab }) => tab === file);
      if (own.length > 0) book.files[file] = editedTab(league, file, own, problems);
    }
    problems.push(...detailFaults(book.files.Players));
    const entry = changeTo(
      records,
      readDraft(book, records, onPaper(league.names, momentAt(league)), problems),
    );
    return entry ? [entry] : [];
  };
}
