import { listed } from '../../input/text';
import { bookRule } from '../../rules/bonus-actions';
import { objectiveOf } from '../../rules/objectives';
import type { Order, Turn } from '../../rules/order';
import { botOrders } from '../../strategy/bot';
import type { Random } from '../../strategy/random';
import { appraiser, type Aims, type Merit, type Prize } from '../../strategy/worth';

export interface Advice {
  readonly order: Order;
  readonly reason: string;
}

const meritTexts = ({ tacOps }: Aims): Record<Merit, string> => ({
  tacOps: `brings ${tacOps} nearer`,
  cut: "cuts a rival's supply",
  rejoin: 'restores your supply',
  leader: 'sets back your strongest rival',
  border: 'shortens your border',
  reach: 'opens the way to neutral ground',
  cache: 'has a Supply Cache',
  perk: 'gives a Perk',
});

function attackReason({ holder, contenders, merits }: Prize, aims: Aims, again: boolean): string {
  if (again) return 'Every attack must be used, and no other target is left or better.';
  const texts = meritTexts(aims);
  const best = (Object.keys(texts) as Merit[])
    .filter((it) => merits[it] > 0)
    .sort((a, b) => merits[b] - merits[a]);
  const what = holder
    ? `Held by ${holder.name}`
    : contenders > 0
      ? 'Neutral, though a rival can reach it'
      : "Neutral and out of every rival's reach";
  return best.length > 0
    ? `${what}. It ${listed(best.slice(0, 2).map((it) => texts[it]))}.`
    : `${what}.`;
}

function bonusReason({ position }: Turn, { action }: Order, { tacOps }: Aims): string {
  if (!bookRule(action)) return 'This house Action is worth more than it costs.';
  if (bookRule(action)?.cacheFactor)
    return 'It pays more than it costs, and nothing else is worth buying yet.';
  const objective = objectiveOf(position, tacOps);
  if (objective?.goal === 'Build' && objective.subject === action)
    return `It counts for ${tacOps}, and this is your safest place for it.`;
  return 'You attack from here, and it helps to hold the place too.';
}

/** Orders that complete this turn, each with the reason for it. */
export function advise(turn: Turn, aims: Aims, random: Random): Advice[] {
  const prizeAt = appraiser(turn, aims);
  const { played } = botOrders(turn, aims, random);
  return played.slice(turn.played.length).map((it) => {
    const { action, from, target } = it;
    const again =
      played.find((other) => other.action === 'Attack' && other.target === target) !== it;
    return {
      order: { action, from, target },
      reason:
        action === 'Attack'
          ? attackReason(prizeAt(target), aims, again)
          : bonusReason(turn, it, aims),
    };
  });
}
