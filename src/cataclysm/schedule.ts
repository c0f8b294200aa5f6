import { DAY_MINUTES, sizeOf, SIZES, sum, type BattlePlan, type Timing } from './plan';

/** The framework's two sample schedules. */
const SHORT_DAY: Timing = {
  setUp: 30,
  deployment: 15,
  turns: [15, 15, 15, 10, 10, 10],
  lunch: 0,
  dinner: 0,
  packUp: 30,
};
const LONG_DAY: Timing = {
  setUp: 60,
  deployment: 30,
  turns: [55, 55, 50, 50, 45, 45],
  lunch: 30,
  dinner: 30,
  packUp: 60,
};
const LONGEST_DAY = 16 * 60;
const LUNCH_AFTER_TURN = 1;
const DINNER_AFTER_TURN = 4;

export interface Item {
  readonly item: string;
  /** Minutes after midnight. */
  readonly start: number;
  readonly minutes: number;
  /** For each alliance, if they take it in turn. */
  readonly each?: number;
  readonly turn?: number;
}

export function timingOf(plan: BattlePlan): Timing {
  const usual = sizeOf(plan) === 'Apocalyptic' ? LONG_DAY : SHORT_DAY;
  return plan.timing ?? { ...usual, turns: usual.turns.slice(0, plan.turns) };
}

export function scheduleOf(plan: BattlePlan): Item[] {
  const timing = timingOf(plan);
  const items: Item[] = [];
  const add = (item: string, minutes: number, more: Partial<Item> = {}): void => {
    const start = plan.start + sum(items.map((it) => it.minutes));
    if (minutes > 0) items.push({ item, start, minutes, ...more });
  };
  const sides = plan.alliances.length;
  add('Set up', timing.setUp);
  add('Deployment', timing.deployment * sides, { each: timing.deployment });
  timing.turns.forEach((each, index) => {
    const turn = index + 1;
    add(`Turn ${turn}`, each * sides, { each, turn });
    if (turn === LUNCH_AFTER_TURN) add('Lunch', timing.lunch);
    if (turn === DINNER_AFTER_TURN) add('Dinner', timing.dinner);
  });
  add('Pack up', timing.packUp);
  return items;
}

export const totalMinutes = (plan: BattlePlan): number =>
  sum(scheduleOf(plan).map((it) => it.minutes));

export function timeText(minutes: number): string {
  const time = ((Math.round(minutes) % DAY_MINUTES) + DAY_MINUTES) % DAY_MINUTES;
  return [Math.floor(time / 60), time % 60].map((it) => String(it).padStart(2, '0')).join(':');
}

/** Minutes from one time of day to the next time that the clock shows another. */
export const minutesUntil = (start: number, end: number): number =>
  (end - start + DAY_MINUTES) % DAY_MINUTES || DAY_MINUTES;

/**
 * A day of exactly this length, or null if it leaves a turn no time. A short day squeezes
 * everything; a long one gives all that it gains to the turns.
 */
export function fitTiming(plan: BattlePlan, minutes: number): Timing | null {
  const [timing, sides] = [timingOf(plan), plan.alliances.length];
  const ratio = Math.min(1, minutes / totalMinutes(plan));
  const squeeze = (it: number): number => it && Math.max(1, Math.round(it * ratio));
  const [setUp, deployment] = [squeeze(timing.setUp), squeeze(timing.deployment)];
  const [lunch, dinner] = [squeeze(timing.lunch), squeeze(timing.dinner)];
  const play = minutes - setUp - deployment * sides - lunch - dinner - squeeze(timing.packUp);
  const each = Math.floor(play / sides);
  const floors = timing.turns.map((it) => Math.floor((it * each) / sum(timing.turns)));
  const turns = floors.map((it, index) => it + (index < each - sum(floors) ? 1 : 0));
  if (turns.some((it) => it < 1)) return null;
  return {
    setUp,
    deployment,
    turns,
    lunch,
    dinner,
    packUp: squeeze(timing.packUp) + (play % sides),
  };
}

export function scheduleWarnings(
  plan: BattlePlan,
  order: readonly { minutes: number }[],
): string[] {
  const bids = order.map(({ minutes }) => minutes);
  const { deployment, turns } = timingOf(plan);
  const { assault } = SIZES[sizeOf(plan)];
  const allowed = deployment * plan.alliances.length;
  const filled = turns.flatMap((each, index) => (each <= assault ? index + 1 : []));
  const warnings: string[] = [];
  if (sum(bids) > allowed)
    warnings.push(`The bids come to ${sum(bids)} minutes, and deployment has ${allowed}.`);
  // The framework's own short day ends with such turns, so only a change to it is questioned.
  if (plan.timing && filled.length > 0) {
    const last = filled[filled.length - 1];
    const which =
      filled.length > 1 ? `turns ${filled.slice(0, -1).join(', ')} and ${last}` : `turn ${last}`;
    warnings.push(`The ${assault} minutes reserved for assaults fill the whole of ${which}.`);
  }
  if (totalMinutes(plan) > LONGEST_DAY)
    warnings.push(
      `The day lasts ${Math.round(totalMinutes(plan) / 60)} hours. Fit it to the venue's hours.`,
    );
  return warnings;
}

/** When and where a battle is fought. */
export interface Day {
  readonly title: string;
  /** Its start, as 2027-03-01 10:00; empty until it has a date. */
  readonly at: string;
  readonly minutes: number;
  readonly venue: string;
}

/** Null if the plan says neither. */
export function dayOf(plan: BattlePlan): Day | null {
  const { title, date, venue = '', start } = plan;
  const at = date ? `${date} ${timeText(start)}` : '';
  return at || venue
    ? { title: title || 'Cataclysm', at, minutes: totalMinutes(plan), venue }
    : null;
}
