import type { Battle } from './battle';
import { forceWarnings } from './forces';
import { scheduleWarnings } from './schedule';
import { scoreWarnings } from './scoring';
import { layoutWarnings, type TableLayout } from './zones';

/** All that the organiser should look at. None of it stops the battle. */
export function warningsOf(battle: Battle, layout: TableLayout): string[] {
  return [
    ...forceWarnings(battle.plan),
    ...layoutWarnings(layout),
    ...scheduleWarnings(battle.plan, battle.order),
    ...scoreWarnings(battle.plan, battle),
  ];
}
