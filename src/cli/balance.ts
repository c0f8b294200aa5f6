import { defaultLocations } from '../league/setup/default-map';
import { LIMITS } from '../league/setup/limits';
import { defaultSetup } from '../league/setup/setup';
import {
  balanceFindings,
  NO_JUDGE_OF_ARMIES,
  ruleFindings,
  shareText,
  worldOf,
  worldWith,
} from '../league/text/balance-text';
import { Balance, without, type BalanceReport, type ChoiceShare } from '../strategy/balance';
import type { Estimate } from '../strategy/estimate';
import type { World } from '../strategy/simulate';
import { numberIn, type Command } from './command';
import { badInput, isFile, sound } from './files';
import { readMap, readSeasonFolder } from './season-folder';
import { textTable } from './text-table';

const USUAL = { seasons: 3000, seed: 1 };
const HOTTEST = 8;
const BAR_CHARS = 40;

const meanText = ({ value, high }: Estimate): string =>
  `${value.toFixed(1)} ± ${(high - value).toFixed(2)}`;

function reportText(report: BalanceReport, findings: readonly string[]): string {
  const row = ({ name, wins, dp }: ChoiceShare): string[] => [
    name,
    shareText(wins),
    meanText(dp),
    '█'.repeat(Math.round(BAR_CHARS * wins.value)),
  ];
  const hottest = [...report.heat]
    .sort((a, b) => b.conquests.value - a.conquests.value)
    .slice(0, HOTTEST);
  return [
    `${report.seasons} seasons. Ranges are 95% confidence intervals.`,
    textTable([['Home', 'Wins', 'DP', ''], ...report.homes.map(row)]),
    textTable([
      ['TacOps', 'Completed', 'Wins', 'DP', ''],
      ...report.tacOps.map((it) => [it.name, shareText(it.completed), ...row(it).slice(1)]),
    ]),
    textTable([['Starting bonus', 'Wins', 'DP', ''], ...report.bonuses.map(row)]),
    textTable([
      ['Cycle', 'Matches', 'A player'],
      ...report.cycles.map((it, index) => [
        String(index + 1),
        meanText(it.matches),
        it.gamesAPlayer.value.toFixed(1),
      ]),
    ]),
    textTable([
      ['Changes hands most', 'Times a season'],
      ...hottest.map((it) => [it.location, meanText(it.conquests)]),
    ]),
    findings.join('\n'),
  ].join('\n\n');
}

export const balance: Command = {
  operands: '[Locations.csv|DIR]',
  summary:
    "have bots play many seasons on a map or by a season's house rules, and say what is unfair",
  options: {
    seasons: { value: 'N', summary: `how many (${USUAL.seasons})` },
    seed: { value: 'S', summary: `the same seed gives the same report (${USUAL.seed})` },
    players: { value: 'N', summary: 'in the whole league (six a faction)' },
  },
  run([path], given) {
    const count = numberIn(given, 'seasons', 1, 1_000_000) ?? USUAL.seasons;
    const seed = numberIn(given, 'seed', 0, 2 ** 31 - 1) ?? USUAL.seed;
    const players = numberIn(given, 'players', 2, LIMITS.players) ?? 0;
    const isFolder = path !== undefined && !isFile(path);
    const season = isFolder ? sound((problems) => readSeasonFolder(path, problems)) : undefined;
    const locations = (path && !isFolder ? readMap(path) : season?.locations) ?? defaultLocations();
    const setup = { ...defaultSetup(), ...season?.house, locations };
    const sides = season?.factions ?? [];
    const world = season ? worldWith(setup, sides, season.players) : worldOf(setup, players);
    if (typeof world === 'string') throw badInput(path ?? '', world);
    const study = (it: World): BalanceReport => {
      const seasons = new Balance(it, seed);
      seasons.play(count);
      return seasons.report();
    };
    const report = study(world);
    const findings = balanceFindings(report, setup.settings.gamesExpected);
    const houseRules = [...setup.houseRules, ...setup.objectives].map(({ name }) => ({
      name,
      findings: ruleFindings(name, report, study(without(world, name)), sides),
    }));
    if (houseRules.length > 0) findings.push(NO_JUDGE_OF_ARMIES);
    const winShare = Object.fromEntries(report.homes.map(({ name, wins }) => [name, wins.value]));
    return {
      json: { winShare, ...report, findings, houseRules },
      text: [
        reportText(report, findings),
        ...houseRules.map((it) => [it.name, ...it.findings].join('\n  ')),
      ].join('\n\n'),
    };
  },
};
