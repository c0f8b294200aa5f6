// The only code that knows how earlier formats stored a battle.

import * as v from 'valibot';
import { BATTLE, newBattle, type Battle } from './battle';

const WRAPPED = v.object({ format: v.number(), battle: v.optional(v.unknown()) });

/** Format 1 stored the battle bare, numbered no alliance, and sealed each bid under its alliance's present name. */
const FORMAT_1 = v.looseObject({
  plan: v.looseObject({ alliances: v.array(v.looseObject({ no: v.optional(v.number(), 0) })) }),
  issued: v.optional(v.number(), 0),
  bonusAfter: v.optional(v.unknown(), null),
  order: v.array(
    v.pipe(
      v.looseObject({ alliance: v.string() }),
      v.transform((bid) => ({ sealedAs: bid.alliance, ...bid })),
    ),
  ),
});

/** `battle` is null if the data is misshapen, or in a format later than `newest`. */
export interface StoredBattle {
  readonly format: number;
  readonly battle: Battle | null;
}

export function storedBattle(data: unknown, newest: number): StoredBattle {
  const { format, battle } = v.is(WRAPPED, data)
    ? data
    : { format: 1, battle: v.safeParse(FORMAT_1, data).output };
  const parsed = v.safeParse(BATTLE, battle);
  if (format > newest || !parsed.success) return { format, battle: null };
  const found = parsed.output;
  const { plan, issued } = newBattle(found.id, found.plan);
  return { format, battle: { ...found, plan, issued: Math.max(issued, found.issued) } };
}
