// Prints the tables of docs/speed.md. Given a word, it times only the actions that have it in their name.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { League } from '../../test/support/league';
import { ACTIONS, measure } from './actions';
import { figures, median, picture } from './alone';
import { lastCycleOf, SIZES } from './leagues';
import { pageTimes } from './pages';

function printTable(header, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log([line(header), line(header.map(() => '---')), ...rows.map(line), ''].join('\n'));
}

async function benchmark(folder, only) {
  const apart = (task, ...flags) => {
    const file = join(folder, 'task.json');
    writeFileSync(file, JSON.stringify(task));
    const args = ['--expose-gc', ...flags, process.argv[1], '--task', file];
    return JSON.parse(execFileSync(process.execPath, args, { stdio: 'pipe' }));
  };
  const thrice = (task) => [1, 2, 3].map(() => apart(task));
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}\n`);
  const seasons = Object.entries(SIZES).map(([size, make]) => ({ size, ...lastCycleOf(make()) }));
  for (const { size, points, ...facts } of seasons) {
    const names = Object.keys(ACTIONS).filter((name) => name.includes(only));
    const rows = names.map((name) => {
      const task = { name, saved: points[ACTIONS[name].at], facts };
      const runs = name === 'Menu: settle' ? thrice(task) : [apart(task)];
      const [[{ calls, others, roundTrips, tabsRead, googleMs }], cold] = [
        runs,
        apart(task, '--jitless'),
      ];
      const [ms, megabytes] = ['ms', 'megabytes'].map((key) => median(runs.map((it) => it[key])));
      const figures = [calls + others, roundTrips, tabsRead, ms, cold.ms, megabytes];
      return [name, ...figures.map(Math.round), ((googleMs + cold.ms) / 1000).toFixed(1)];
    });
    printTable(
      [size, 'Calls', 'Round trips', 'Tabs read', 'CPU ms', 'No JIT ms', 'Peak MB', 'Model s'],
      rows,
    );
  }
  if (only) return;
  printTable(['Page', 'KB', ...seasons.map(({ size }) => `${size} s`)], await pageTimes(seasons));
  const { league } = League.from(seasons[1].points.matches).view();
  printTable(['Figure', 'Measured', 'Aim'], figures(league, thrice({ league }), folder));
}

const [, , only = '', file] = process.argv;
if (only === '--task') {
  const { name, saved, facts, league } = JSON.parse(readFileSync(file, 'utf8'));
  console.log(JSON.stringify(league ? picture(league) : measure(name, saved, facts)));
} else {
  const folder = mkdtempSync(join(tmpdir(), 'hive-war-bench-'));
  benchmark(folder, only).finally(() => rmSync(folder, { recursive: true }));
}
