import * as v from 'valibot';
import { sizeOf, SIZES, type BattlePlan } from './plan';
import { NUMBER, TEXT, type Shape } from './schema';

export const PLACED_BID = v.object({
  alliance: TEXT,
  minutes: NUMBER,
  /** Its dice in the roll-off, if it tied. The highest goes first. */
  rolls: v.array(NUMBER),
});
export type PlacedBid = Shape<typeof PLACED_BID>;
export type Bid = Omit<PlacedBid, 'rolls'>;

export function bidFault(plan: BattlePlan, minutes: number): string | null {
  const { bidCap } = SIZES[sizeOf(plan)];
  return Number.isInteger(minutes) && minutes >= 0 && minutes <= bidCap
    ? null
    : `A bid is a whole number of minutes, from 0 to ${bidCap} in ${sizeOf(plan)} games.`;
}

/** Lowest bid first. Those who tie roll, and those who tie again roll again. */
export function orderOf(
  bids: readonly Bid[],
  roll: (alliance: string, round: number) => number,
): PlacedBid[] {
  const split = (group: readonly PlacedBid[], rank: (it: PlacedBid) => number): PlacedBid[] =>
    [...new Set(group.map(rank))]
      .sort((a, b) => a - b)
      .flatMap((value) => rollOff(group.filter((it) => rank(it) === value)));
  const rollOff = (tied: PlacedBid[]): PlacedBid[] =>
    tied.length < 2
      ? tied
      : split(
          tied.map((it) => ({ ...it, rolls: [...it.rolls, roll(it.alliance, it.rolls.length)] })),
          ({ rolls }) => -(rolls[rolls.length - 1] ?? 0),
        );
  return split(
    bids.map((it) => ({ ...it, rolls: [] })),
    ({ minutes }) => minutes,
  );
}

export const bidText = ({ minutes, rolls }: PlacedBid): string =>
  `${minutes} min${rolls.length > 0 ? `, rolled ${rolls.join(' then ')}` : ''}`;

export const nightText = (roll: number): string =>
  `Rolled ${roll}: ${roll >= 4 ? 'every unit has Stealth in turn 1' : 'no Nightfighting'}.`;

export const bidsVoidText = (plan: BattlePlan): string =>
  `That makes the game ${sizeOf(plan)}, so the sealed bids are void and all must bid again.`;
