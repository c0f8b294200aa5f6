import { bidFault } from '../cataclysm/bids';
import {
  MOST_PLAYERS,
  MOST_POINTS,
  allianceNames,
  newAlliance,
  newPlan,
  planFaults,
  type Alliance,
  MOST_VP,
  USUAL_VP,
  VP_KINDS,
  type BattlePlan,
  type VpValues,
} from '../cataclysm/plan';
import { fitTiming, minutesUntil } from '../cataclysm/schedule';
import { scoreFaults, type Scores } from '../cataclysm/scoring';
import type { Problem } from '../input/problem';
import { fold, Names, quoted } from '../input/text';
import type { Fields, Json } from './json';

export interface Entrant {
  readonly alliance: Alliance;
  readonly bid?: number;
  /** What it rolled against those with the same bid. */
  readonly rollOff?: number;
}

export interface BattleFile {
  readonly plan: BattlePlan;
  readonly entrants: readonly Entrant[];
  readonly scores: Scores;
}

const AN_ALLIANCE = 'an alliance';

/** Reads "10:00", "9.30", "10h00", "10:00:00" and "2 pm". */
function timeIn<K extends string>(row: Fields<K>, key: K): number | undefined {
  const text = row.text(key);
  if (text === '') return undefined;
  const [, hour, minute = '0', half] =
    /^(\d\d?)(?:[:.h](\d\d)(?::00)?)?\s*(?:([ap])\.?m\.?)?$/i.exec(text.normalize('NFKC')) ?? [];
  const hours = Number(hour);
  // As a JSON number, 9.30 has lost its zero and 9.25 may mean a quarter past.
  const decimal = typeof row.cell(key) === 'number' && text.includes('.');
  if (decimal || !(half ? hours >= 1 && hours <= 12 : hours <= 23) || Number(minute) > 59)
    return row.complain(key, `${key} must be a time of day like "10:00", not ${quoted(text)}.`);
  return (half ? (hours % 12) + (/p/i.test(half) ? 12 : 0) : hours) * 60 + Number(minute);
}

function readEntrant(json: Json): Entrant[] {
  const needed = ['name', 'players'] as const;
  const row = json.fields([...needed, 'bid', 'rollOff', 'bonusPercent'], needed);
  if (!row) return [];
  const players = Array.from(
    { length: row.whole('players', 1, MOST_PLAYERS) ?? 0 },
    (_, index) => `Player ${index + 1}`,
  );
  const alliance = {
    ...newAlliance(row.name('name') ?? '', players),
    bonusPercent: row.wholeIfAny('bonusPercent', 0, 100) ?? 0,
  };
  return [{ alliance, bid: row.wholeIfAny('bid'), rollOff: row.wholeIfAny('rollOff') }];
}

function readScores(file: Fields<'holdings' | 'secondaries'>, plan: BattlePlan): Scores {
  const names = new Names(allianceNames(plan));
  const held = ['turn', 'alliance', 'markers'] as const;
  const counts = ['warmasters', 'warlords', 'enemyZones', 'homeClear'] as const;
  const holdings = file.get('holdings').records('holding', [...held, 'zone'], held);
  const ends = file
    .get('secondaries')
    .records('secondary score', ['alliance', ...counts], ['alliance']);
  return {
    holdings: holdings.map((row) => ({
      turn: row.whole('turn', 1, plan.turns) ?? 0,
      alliance: row.oneOf('alliance', names, AN_ALLIANCE) ?? '',
      zone: row.optional('zone', names, AN_ALLIANCE) ?? null,
      markers: row.whole('markers') ?? 0,
    })),
    secondaries: ends.map((row) => ({
      alliance: row.oneOf('alliance', names, AN_ALLIANCE) ?? '',
      warmasters: row.wholeIfAny('warmasters') ?? 0,
      warlords: row.wholeIfAny('warlords') ?? 0,
      enemyZones: row.wholeIfAny('enemyZones') ?? 0,
      homeClear: row.yes('homeClear') ?? false,
    })),
    credits: [],
  };
}

export function readBattleFile(json: Json, problems: Problem[]): BattleFile | null {
  const needed = ['pointsPerPlayer', 'turns', 'alliances'] as const;
  const others = ['start', 'end', 'table', 'vp', 'holdings', 'secondaries'] as const;
  const row = json.fields([...needed, ...others], needed);
  if (!row) return null;
  const listed = row.get('alliances').items('alliance');
  const entrants = listed.flatMap(readEntrant);
  const usual = newPlan(entrants.map(({ alliance }) => alliance));
  const sides = ['length', 'depth'] as const;
  const table = row.get('table').absent ? undefined : row.get('table').fields(sides, sides);
  const [length = 0, depth = 0] = sides.map((side) => table?.whole(side, 12, 1200));
  const vp = row.get('vp').absent ? undefined : row.get('vp').fields(VP_KINDS, []);
  const values = VP_KINDS.map((it) => [it, vp?.wholeIfAny(it, 0, MOST_VP) ?? USUAL_VP[it]]);
  let plan: BattlePlan = {
    ...usual,
    vp: Object.fromEntries(values) as VpValues,
    pointsPerPlayer: row.whole('pointsPerPlayer', 1, MOST_POINTS) ?? 0,
    turns: row.whole('turns', 5, 6) === 6 ? 6 : 5,
    start: timeIn(row, 'start') ?? usual.start,
    table: table ? { length, depth } : null,
  };
  const end = timeIn(row, 'end');
  if (problems.length > 0) return null;

  for (const fault of planFaults(plan)) json.complain(fault);
  if (problems.length === 0 && new Set(allianceNames(plan).map(fold)).size < entrants.length)
    json.complain('Two alliances have names that are too alike to tell apart.');
  entrants.forEach(({ bid }, index) => {
    const fault = bid === undefined ? null : bidFault(plan, bid);
    if (fault) listed[index]?.complain(fault);
  });
  if (problems.length > 0) return null;

  if (end !== undefined) {
    plan = { ...plan, timing: fitTiming(plan, minutesUntil(plan.start, end)) };
    if (!plan.timing) json.complain(`There is no time for ${plan.turns} turns from start to end.`);
  }
  const scores = readScores(row, plan);
  if (problems.length === 0) for (const fault of scoreFaults(plan, scores)) json.complain(fault);
  return problems.length > 0 ? null : { plan, entrants, scores };
}
