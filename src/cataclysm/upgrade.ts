// The only code that knows how earlier formats stored a battle.

import * as v from 'valibot';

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

/** A stored battle of any format, as today's has it. */
export function upgradedBattle(data: unknown): v.InferOutput<typeof WRAPPED> {
  if (v.is(WRAPPED, data)) return data;
  return { format: 1, battle: v.safeParse(FORMAT_1, data).output };
}
