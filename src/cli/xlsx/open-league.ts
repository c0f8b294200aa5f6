import { Host, type StoredCell } from '../../host';
import { instantOf } from '../../host/time-zone';
import { blankTab } from '../../host/workbook/tab';
import { describeProblem, type Problem } from '../../input/problem';
import { Refused } from '../../input/refused';
import type { Cell } from '../../input/row';
import type { Grid } from '../../input/table';
import { ask } from '../ask';
import { sound } from '../files';
import { leagueTabs } from './league-tabs';

const UNSEALED =
  'A download holds nothing that is still sealed, so hidden TacOps and sealed orders are missing. Recorded cycles are not affected.';

function storedCell(cell: Cell, timeZone: string): StoredCell {
  if (typeof cell !== 'object') return cell;
  const [day, time = '00:00'] = cell.date.split(' ');
  const wallClock = Date.parse(`${day}T${time}Z`);
  if (Number.isNaN(wallClock)) return cell.date;
  return { date: new Date(instantOf(wallClock, timeZone)).toISOString() };
}

/** The blank spreadsheet with these tabs added, each marked as it would be in a copy of the file. */
function withTabs(project: string, blank: Host, tabs: ReadonlyMap<string, Grid>): Host {
  const saved = blank.save();
  saved.tabs = [...tabs].map(([key, { name, cells }]) => {
    const tab = blankTab(++saved.lastId, name);
    const description = `Hive War: ${key}`;
    return {
      ...tab,
      maxRows: tab.maxRows + cells.length,
      maxColumns: cells.reduce((most, line) => Math.max(most, line.length), tab.maxColumns),
      cells: cells.map((line) => line.map((cell) => storedCell(cell, saved.timeZone))),
      protection: { description, editors: [saved.owner], domainEdit: false, unprotected: [] },
    };
  });
  saved.activeTabId = saved.lastId;
  return new Host({ project, saved });
}

/**
 * Opens a downloaded league as its owner would open a copy, with Set up league. The add-on checks
 * the Journal and draws the rest, so nothing is judged again under other rules.
 */
export function openLeague(
  project: string,
  blank: Host,
  { path, tabs }: { path: string; tabs: readonly Grid[] },
): { host: Host; warnings: Problem[] } {
  const warnings = [{ where: path, cause: UNSEALED }];
  const kept = sound((problems) => leagueTabs(tabs, problems, warnings));
  const host = withTabs(project, blank, kept);
  const inFile = (found: readonly Problem[]): Problem[] =>
    found.map((it) => ({ where: path, cause: describeProblem(it) }));
  try {
    const faults = ask<Problem[]>(host.as(host.owner), 'setUpLeague').value;
    warnings.push(...inFile(faults.filter(({ code }) => code !== 'seals lost')));
    return { host, warnings };
  } catch (error) {
    throw error instanceof Refused ? new Refused(inFile(error.problems)) : error;
  }
}
