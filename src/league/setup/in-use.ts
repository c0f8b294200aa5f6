// Which parts of the book a league plays with. Help texts speak of no others.

import { BONUS_ACTIONS } from '../../rules/bonus-actions';
import { switchedOff } from '../../rules/house';
import { BOOK_TACOPS, tacOpsOffered } from '../../rules/objectives';
import { bonusesOffered, STARTING_BONUSES } from '../../rules/start';
import type { PresentSetup } from './setup';

/** The starting bonus that builds what an action does. */
const GIFTS: Readonly<Record<string, string>> = { FOB: 'Dig In', 'Comms Tower': 'Scout' };

/** Whether a bonus action can be ordered in any cycle. */
export const isOffered = (setup: PresentSetup, action: string): boolean =>
  setup.settings.bonusActions > 0 &&
  (action !== 'Stronghold' || setup.settings.strongholdLimit > 0) &&
  setup.schedule.some((_, index) => !switchedOff(setup, action, index + 1));

const WHOLES: Readonly<Record<string, (setup: PresentSetup) => boolean>> = {
  TacOps: (setup) => tacOpsOffered(setup).length > 0,
  'starting bonus': (setup) => bonusesOffered(setup).length > 0,
  'bonus action': ({ settings }) => settings.bonusActions > 0,
  Recon: ({ settings }) => settings.gamesExpected > 0,
  Intel: ({ settings }) => settings.gamesExpected * settings.intelPerWin > 0,
  'war room': ({ options }) => options.warRoom,
};

const PARTS = [...BONUS_ACTIONS, ...BOOK_TACOPS, ...STARTING_BONUSES, ...Object.keys(WHOLES)];

export function uses(setup: PresentSetup, part: string): boolean {
  if (!BONUS_ACTIONS.some((it) => it === part))
    return WHOLES[part]?.(setup) ?? !switchedOff(setup, part);
  const gift = GIFTS[part];
  return isOffered(setup, part) || (!!gift && uses(setup, gift));
}

export const partsInUse = (setup: PresentSetup): string[] => PARTS.filter((it) => uses(setup, it));

/** Leaves out each sentence that is only about parts which the league does without. */
export function inUseOnly(setup: PresentSetup, text: string): string {
  const stays = (sentence: string): boolean => {
    const named = PARTS.filter((it) => sentence.replace('Domination Point', '').includes(it));
    return named.length === 0 || named.some((it) => uses(setup, it));
  };
  return text.replace(/[^\n]*?(\.( |$)|$)/gm, (it) => (stays(it) ? it : '')).trim();
}
