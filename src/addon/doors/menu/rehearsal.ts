import { ifAllowed } from '../../../input/refused';
import { ENDING_REHEARSAL, REHEARSING } from '../../../league/text/rehearsal-text';
import { SEASON_CALLS } from '../../features/season/calls';
import { journalIn } from '../../store/snapshot';
import type { Click } from './click';
import { agreed, tell, toast } from './dialogs';
import { takeStep } from './steps';

export function rehearse({ call }: Click): void {
  call(SEASON_CALLS.beginRehearsal, {});
  tell('The rehearsal has begun', REHEARSING, 'Hive War → Rehearsal → End the rehearsal ends it.');
}

/** In a rehearsal, whatever is missing is made up first. */
export function resolve(click: Click): void {
  // It is the first entry, or there is none.
  if (ifAllowed(() => journalIn(click.storage))?.entries[0]?.kind === 'rehearsal')
    click.call(SEASON_CALLS.fillRehearsal, {});
  takeStep(click, { kind: 'next' });
}

export function stopRehearsing({ read, call }: Click): void {
  if (read().league.rehearsal && !agreed('End the rehearsal?', ENDING_REHEARSAL)) return;
  call(SEASON_CALLS.endRehearsal, {});
  toast('The rehearsal is over. Start Here says what to do next.');
}
