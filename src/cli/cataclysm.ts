import { forceOf, forceWarnings, type Force } from '../cataclysm/forces';
import { sizeOf } from '../cataclysm/plan';
import { scheduleOf, scheduleWarnings, timeText, totalMinutes } from '../cataclysm/schedule';
import { leadersOf, scoreWarnings, scoringTurns, totalsOf } from '../cataclysm/scoring';
import { layoutOf, layoutText, layoutWarnings } from '../cataclysm/zones';
import { listed } from '../input/text';
import { readBattleFile, type BattleFile, type Entrant } from './cataclysm-file';
import type { Printout, Command } from './command';
import { sound } from './files';
import { readJson } from './json';
import { textTable } from './text-table';

const NO_BID = Number.MAX_SAFE_INTEGER;

const earlier = (a: Entrant, b: Entrant): number =>
  (a.bid ?? NO_BID) - (b.bid ?? NO_BID) || (b.rollOff ?? 0) - (a.rollOff ?? 0);

/** The command rolls no dice, so that one file always gives one answer. */
function orderWarnings(order: readonly Entrant[]): string[] {
  return order.flatMap((it, index) => {
    const [{ name }, before] = [it.alliance, order[index - 1]];
    if (it.bid === undefined)
      return order[0]?.bid === undefined
        ? []
        : `${name} has no bid, and is put after those that do.`;
    return before && earlier(before, it) === 0
      ? `${before.alliance.name} and ${name} both bid ${it.bid}, and stay as listed. Roll off, and give each its "rollOff".`
      : [];
  });
}

/** To a hundredth of an inch, so that 72 is not printed as 71.99999999999999. */
const rounded = (layout: object | null): unknown =>
  JSON.parse(JSON.stringify(layout), (_, it: unknown) =>
    typeof it === 'number' ? Math.round(it * 100) / 100 : it,
  );

const extra = ({ topUp, bonus }: Force): number => topUp + bonus;

function answer({ plan, entrants, scores }: BattleFile, where: string): Printout {
  const inOrder = [...entrants].sort(earlier);
  const order = inOrder.map(({ alliance }) => alliance.name);
  const forces = plan.alliances.map((it) => forceOf(plan, it));
  const byName = (pick: (force: Force) => number): object =>
    Object.fromEntries(forces.map((it) => [it.name, pick(it)]));
  const schedule = scheduleOf(plan).map(({ item, start, minutes }) => ({
    item,
    start: timeText(start),
    minutes,
  }));
  const layout = layoutOf(plan);
  const [totals, leaders] = [totalsOf(plan, scores), leadersOf(plan, scores)];
  const bids = entrants.map(({ bid = 0 }) => ({ minutes: bid }));
  const idle = new Set(
    scores.holdings.map(({ turn }) => turn).filter((turn) => !scoringTurns(plan).includes(turn)),
  );
  const warnings = [
    ...forceWarnings(plan),
    ...layoutWarnings(layout),
    ...scheduleWarnings(plan, bids),
    ...orderWarnings(inOrder),
    ...[...idle].map((turn) => `Markers held after turn ${turn} score nothing.`),
    ...scoreWarnings(plan, scores),
  ];
  const scoreboard = textTable([
    ['Alliance', ...scoringTurns(plan).map((turn) => `Turn ${turn}`), 'Secondaries', 'VP'],
    ...totals.map((it) => [it.name, ...it.primaries, it.secondary, it.vp]),
  ]);
  const result = leaders.length > 1 ? `${listed(leaders)} tie.` : `${leaders[0]} wins.`;
  return {
    json: {
      size: sizeOf(plan),
      order,
      extraPoints: byName(extra),
      extraWarpCharge: byName((it) => it.warpCharge),
      points: byName((it) => it.points),
      layout: rounded(layout),
      schedule,
      totalMinutes: totalMinutes(plan),
      vp: Object.fromEntries(totals.map(({ name, vp }) => [name, vp])),
      winner: leaders.length > 1 ? null : leaders[0],
      warnings,
    },
    text: [
      `${sizeOf(plan)}, ${plan.turns} turns, ${totalMinutes(plan)} minutes. Order: ${order.join(', ')}.\n${layoutText(layout)}`,
      textTable([
        ['Alliance', 'Players', 'Points', 'Extra points', 'Extra warp charge'],
        ...forces.map((it) => [it.name, it.shares.length, it.points, extra(it), it.warpCharge]),
      ]),
      textTable([
        ['Start', 'Item', 'Minutes'],
        ...schedule.map((it) => [it.start, it.item, it.minutes]),
      ]),
      scores.holdings.length + scores.secondaries.length > 0
        ? `${scoreboard}\n\n${result}`
        : 'Nothing is scored yet.',
    ].join('\n\n'),
    warnings: warnings.map((cause) => ({ where, cause })),
  };
}

export const cataclysm: Command = {
  operands: 'FILE',
  summary: 'plan and score a Cataclysm team battle from a JSON file',
  run([path = '']) {
    const file = sound((problems) => {
      const json = readJson(path, problems);
      return json && readBattleFile(json, problems);
    });
    return answer(file, path);
  },
};
