// Traits and scars are rolled in public, and a re-roll needs the League Master.

import { Refused } from '../../input/refused';
import { quoted } from '../../input/text';
import type { Dice } from '../journal/entries';
import { awaitsAnswer, cycleOfGame, type Roll } from '../journal/league';
import { numberOf } from '../setup/names';
import { cardsOf, type Card } from './cards';
import { claimedScore, gamesOf } from './game';
import { seatOf, type Person } from './options';
import { NOTHING, requireReason, saying, type Asker, type GameChanges } from './requests';

const SIDES_OF: Readonly<Record<Dice, readonly number[]>> = {
  D3: [3],
  D6: [6],
  '2D6': [6, 6],
  D66: [6, 6],
};

export const mayRoll = (card: Card, person: Person): boolean =>
  !!seatOf(card, person) && claimedScore(card)?.outcome === '';

/** It follows from whose roll it is and how many they have made, so a retry or a restored version rolls the same. */
function facesOf({ league, desk }: Asker, roll: Omit<Roll, 'faces'>, count: string): number[] {
  const player = numberOf(league.names, 'player', roll.player);
  return SIDES_OF[roll.dice].map(
    (sides, die) =>
      1 + Math.floor(sides * desk.chance(`roll ${roll.id} ${player} ${count} ${die}`)),
  );
}

function anyCard({ league, desk }: Asker, id: string): Card {
  const cycle = cycleOfGame(league, id);
  const card = cycle && cardsOf(league, cycle, gamesOf(league, desk)).find((it) => it.id === id);
  if (!card) throw new Refused(`${quoted(id)} is not a game.`);
  return card;
}

interface Which {
  readonly id: string;
  readonly key: string;
}

export function rollDice(
  asker: Asker,
  { id, key, dice, unit }: Which & { dice: Dice; unit: string },
): GameChanges {
  const [card, player] = [anyCard(asker, id), asker.person.player ?? ''];
  const all = asker.league.cycles.flatMap(({ rolls }) => rolls);
  if (all.some((it) => it.key === key)) return NOTHING;
  if (!mayRoll(card, asker.person))
    throw new Refused('You can roll for a game that you played, once it has a score.');
  if (unit === '') throw new Refused('Name the unit that you roll for.');
  const count = card.rolls.filter((it) => it.player === player).length;
  const faces = facesOf(asker, { id, key, player, unit, dice }, String(count));
  return { sayings: saying(asker, id, { what: 'roll', key, dice, unit, faces }) };
}

function rollOn({ rolls }: Card, key: string): Roll {
  const roll = rolls.find((it) => it.key === key);
  if (!roll) throw new Refused('There is no such roll.', 'stale');
  return roll;
}

/** Once for a roll. */
export function askReroll(asker: Asker, args: Which & { reason: string }): GameChanges {
  const { id, key, dice, unit, player, reason } = rollOn(anyCard(asker, args.id), args.key);
  if (player !== asker.person.player) throw new Refused('Only whoever rolled can ask for that.');
  if (reason) return NOTHING;
  const word = { what: 'askReroll', key, dice, unit, reason: requireReason(args.reason) } as const;
  return { sayings: saying(asker, id, word) };
}

export function answerReroll(asker: Asker, args: Which & { allowed: boolean }): GameChanges {
  const card = anyCard(asker, args.id);
  const roll = rollOn(card, args.key);
  const { id, key, dice, unit, player, again } = roll;
  if (again !== undefined && !!again === args.allowed) return NOTHING;
  if (!awaitsAnswer(roll)) throw new Refused('No request waits for that roll.', 'stale');
  const own = card.rolls.filter((it) => it.player === player);
  const faces = args.allowed
    ? facesOf(asker, roll, `${own.findIndex((it) => it.key === key)} again`)
    : null;
  const by = asker.desk.live.officer();
  return { sayings: saying(asker, id, { what: 'reroll', key, dice, unit, by, faces }) };
}
