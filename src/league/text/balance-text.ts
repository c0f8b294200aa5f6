import { listed } from '../../input/text';
import { boardOf, homesOf } from '../../rules/board';
import type { BalanceReport, ChoiceShare } from '../../strategy/balance';
import type { Estimate } from '../../strategy/estimate';
import type { World } from '../../strategy/simulate';
import { ADVANTAGE_WINS } from '../../strategy/table';
import { LIMITS } from '../setup/limits';
import type { PresentSetup } from '../setup/setup';

const USUAL_PLAYERS_A_FACTION = 6;

/** The league to play out, or why it cannot be. Until players sign up, it assumes the usual number. */
export function worldOf(
  { locations, settings, schedule }: Pick<PresentSetup, 'locations' | 'settings' | 'schedule'>,
  players: number,
): World | string {
  const board = boardOf(locations);
  const homes = homesOf(board).length;
  if (homes < LIMITS.leastFactions || homes > LIMITS.factions) {
    return `A balance report needs from ${LIMITS.leastFactions} to ${LIMITS.factions} homes; this map has ${homes}.`;
  }
  return {
    board,
    settings,
    doubles: schedule.map(({ doubles }) => doubles),
    playersAFaction:
      players > 0 ? Math.max(1, Math.round(players / homes)) : USUAL_PLAYERS_A_FACTION,
    advantageWins: ADVANTAGE_WINS,
  };
}

/** A faction and its home. */
export interface Side {
  readonly name: string;
  readonly home: string;
}

/** The same with a league's own sides, rosters and house rules. */
export function worldWith(
  setup: Pick<PresentSetup, 'locations' | 'settings' | 'schedule' | 'houseRules' | 'objectives'>,
  sides: readonly Side[],
  players: readonly { readonly faction: string }[],
): World | string {
  const world = worldOf(setup, players.length);
  if (typeof world === 'string') return world;
  const houseRules = setup.houseRules.map((it) => ({
    ...it,
    faction: sides.find(({ name }) => name === it.faction)?.home ?? it.faction,
  }));
  return {
    ...world,
    house:
      houseRules.length + setup.objectives.length > 0
        ? { houseRules, objectives: setup.objectives }
        : undefined,
    rosters: new Map(
      sides.map(({ name, home }) => [
        home,
        players.filter(({ faction }) => faction === name).length,
      ]),
    ),
  };
}

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** "33% (31–35)" */
export const shareText = ({ value, low, high }: Estimate): string =>
  `${percent(value)} (${Math.round(100 * low)}–${Math.round(100 * high)})`;

function unfairAmong(choices: readonly ChoiceShare[], kind: string, fairShare: number): string {
  if (choices.length === 0) return `There are no ${kind}.`;
  const named = (verdict: ChoiceShare['verdict']): string =>
    listed(
      choices
        .filter((it) => it.verdict === verdict)
        .map((it) => `${it.name} (${percent(it.wins.value)})`),
    );
  const parts = [
    named('strong') && `favour ${named('strong')}`,
    named('weak') && `hold back ${named('weak')}`,
  ].filter(Boolean);
  if (parts.length > 0)
    return `The ${kind} are unfair: they ${parts.join(' and ')}, where a fair share of wins is ${percent(fairShare)}.`;
  const margin = Math.max(...choices.map(({ wins }) => wins.high - wins.low));
  return `No unfairness shows among the ${kind}, though a gap of under ${Math.ceil(100 * margin)} points could hide in this many seasons.`;
}

/** The report in a few plain sentences. */
export function balanceFindings(report: BalanceReport, gamesExpected: number): string[] {
  const { fairShare, cycles, players, earlyLeader } = report;
  const beyond = listed(report.tacOps.flatMap((it) => (it.possible ? [] : it.name)));
  const games = cycles.map(({ gamesAPlayer }) => gamesAPlayer.value);
  const short = games.filter((it) => it < gamesExpected).length;
  const range = `${Math.min(...games).toFixed(1)} to ${Math.max(...games).toFixed(1)}`;
  return [
    unfairAmong(report.homes, 'homes', fairShare),
    beyond
      ? `The TacOps are unfair: ${beyond} cannot be completed on this map.`
      : unfairAmong(report.tacOps, 'TacOps', fairShare),
    unfairAmong(report.bonuses, 'starting bonuses', fairShare),
    `With ${players} players, each gets ${range} matches a cycle${short > 0 ? `, so Recon must make up the ${gamesExpected} games in ${short} of the ${cycles.length} cycles` : ''}.`,
    ...(earlyLeader
      ? [
          `Whoever leads after cycle ${earlyLeader.cycle} finishes first ${percent(earlyLeader.wins.value)} of the time.`,
        ]
      : []),
    `Bots are not people: they make no deals, all play equally well, and win ${percent(ADVANTAGE_WINS)} of games with Advantage. A win here is most DP, without the final.`,
  ];
}

export const NO_JUDGE_OF_ARMIES =
  'Bots are no judge of armies: they cannot tell what CP, extra points or a rule for the table are worth.';

/** Whether two shares differ by more than chance explains, among the several that are compared at once. */
function differ(a: Estimate, b: Estimate): boolean {
  return Math.abs(a.value - b.value) > 1.5 * Math.hypot(a.high - a.value, b.high - b.value);
}

/** What one house rule does, from a report with it and one without. */
export function ruleFindings(
  name: string,
  ruled: BalanceReport,
  plain: BalanceReport,
  sides: readonly Side[],
): string[] {
  const change = (now: Estimate, was: Estimate): string =>
    `${percent(now.value)} with it, ${percent(was.value)} without${differ(now, was) ? '' : ' (no clear change)'}`;
  const objective = ruled.tacOps.find((it) => it.name === name);
  return [
    ...ruled.homes.map(({ name: home, wins }, index) => {
      const side = sides.find((it) => it.home === home)?.name ?? home;
      return `${side} finishes first: ${change(wins, plain.homes[index]?.wins ?? wins)}.`;
    }),
    ...(ruled.earlyLeader && plain.earlyLeader
      ? [
          `The leader after cycle ${ruled.earlyLeader.cycle} finishes first: ${change(ruled.earlyLeader.wins, plain.earlyLeader.wins)}.`,
        ]
      : []),
    ...(objective
      ? [
          `A side that chooses it completes it in ${percent(objective.completed.value)} of seasons, and finishes first in ${percent(objective.wins.value)}.`,
        ]
      : []),
  ];
}
