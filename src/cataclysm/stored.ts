import * as v from 'valibot';
import { BATTLE, newBattle, type Battle } from './battle';
import { upgradedBattle } from './upgrade';

/** `battle` is null if the data is misshapen, or in a format later than `newest`. */
export interface StoredBattle {
  readonly format: number;
  readonly battle: Battle | null;
}

export function storedBattle(data: unknown, newest: number): StoredBattle {
  const { format, battle } = upgradedBattle(data);
  const parsed = v.safeParse(BATTLE, battle);
  if (format > newest || !parsed.success) return { format, battle: null };
  const found = parsed.output;
  const { plan, issued } = newBattle(found.id, found.plan);
  return { format, battle: { ...found, plan, issued: Math.max(issued, found.issued) } };
}
