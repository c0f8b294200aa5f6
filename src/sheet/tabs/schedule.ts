import { dueText } from '../../league/journal/deadline';
import { spelledOut } from '../../input/dates';
import type { Row } from '../../input/row';
import { readTable, typedOnly } from '../../input/table';
import { LIMITS } from '../../league/setup/limits';
import { settingText } from '../../league/setup/setting-labels';
import type { Terms } from '../../league/setup/setup';
import { changesFor, YES_OR_NO, type Cells, type Reader, type Tab, type TabColumn } from '../tab';

const ZONE = "In the spreadsheet's time zone (File → Settings), like 2027-03-01";

const COLUMNS = [
  {
    header: 'Cycle',
    width: 100,
    note: 'One row a cycle. Add or remove rows for a longer or shorter league.',
  },
  { header: 'Starts', width: 130, optional: true, note: `${ZONE}. May stay empty.` },
  {
    header: 'Action Deadline',
    width: 130,
    optional: true,
    aliases: ['Deadline'],
    note: `When orders are due. ${ZONE} 20:00; a day alone means its end.`,
  },
  { header: 'Ends', width: 130, optional: true, note: `When the games should be played. ${ZONE}.` },
  { header: 'Command Limit', width: 100, note: 'Points that a player may field.' },
  { header: 'Doubles', width: 100, choices: YES_OR_NO, note: 'Yes: two players a side.' },
  { header: 'Agendas', width: 100, note: 'Agendas that each player picks.' },
  {
    header: 'Orders Close',
    width: 330,
    text: true,
    drawn: true,
    optional: true,
    note: 'Filled in for you: how the Action Deadline was read.',
  },
] as const satisfies readonly TabColumn[];
type Header = (typeof COLUMNS)[number]['header'];

function readTerms(row: Row<Header>): Terms {
  const headers = ['Starts', 'Action Deadline', 'Ends'] as const;
  const dates = headers.map((header) => row.date(header) ?? null);
  let latest = '';
  for (const [index, header] of headers.entries()) {
    const day = dates[index]?.slice(0, 10) ?? latest;
    if (day < latest) row.complain(header, `${day} comes before ${latest}, earlier in this row.`);
    latest = day;
  }
  const [starts = null, deadline = null, ends = null] = dates;
  return {
    starts,
    deadline,
    ends,
    commandLimit: row.whole('Command Limit', 1) ?? 0,
    doubles: row.yes('Doubles') ?? false,
    agendas: row.whole('Agendas', 0, 20) ?? 0,
  };
}

export const readSchedule: Reader<Terms[]> = (grid, problems) => {
  const before = problems.length;
  const table = readTable<Header>(grid, COLUMNS, problems);
  const cycles = new Map<number, Terms>();
  for (const row of table ? typedOnly(table, ['Orders Close']).rows : []) {
    const cycle = row.whole('Cycle', 1, LIMITS.cycles);
    if (cycle && cycles.has(cycle)) row.complain('Cycle', `Cycle ${cycle} has a row already.`);
    const terms = readTerms(row);
    if (cycle) cycles.set(cycle, terms);
  }

  const schedule: Terms[] = [];
  for (let terms = cycles.get(1); terms; terms = cycles.get(schedule.length + 1))
    schedule.push(terms);
  if (problems.length === before && (schedule.length === 0 || schedule.length < cycles.size))
    problems.push({ where: grid.name, cause: `There is no row for cycle ${schedule.length + 1}.` });
  return schedule;
};

export function scheduleRows(schedule: readonly Terms[]): Cells<Header>[] {
  return schedule.map((terms, index) => ({
    Cycle: index + 1,
    Starts: terms.starts ?? '',
    'Action Deadline': terms.deadline ?? '',
    Ends: terms.ends ?? '',
    'Command Limit': terms.commandLimit,
    Doubles: settingText(terms.doubles),
    Agendas: terms.agendas,
    'Orders Close': terms.deadline ? spelledOut(terms.deadline) : '',
  }));
}

export const SCHEDULE: Tab<Header> = {
  key: 'schedule',
  title: 'Schedule',
  columns: COLUMNS,
  seed: ({ setup }) => scheduleRows(setup.schedule),
  annotate(grid, { zone }) {
    const table = readTable<Header>(grid, COLUMNS, []);
    if (!table) return [];
    return table.rows.flatMap((row) => {
      const deadline = row.date('Action Deadline');
      const unread = row.text('Action Deadline') && 'Not understood';
      return changesFor(COLUMNS, table.columns, row.number - 1, {
        'Orders Close': deadline ? dueText(spelledOut(deadline), zone) : unread,
      });
    });
  },
};
