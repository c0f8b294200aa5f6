// What a newcomer should click next, and what has come of it.
import { ask } from '../cli/ask';
import type { Host } from '../host';
import { listed } from '../input/text';
import { cardsOf } from '../league/games/cards';
import { areOrdersOpen } from '../league/games/sealing';
import { cycleInPlay, hasStarted } from '../league/journal/league';
import { lastSettle } from '../league/stories/this-cycle';
import type { View } from '../league/view/view';
import type { Guide } from './protocol';
import { leagueIn, rolesIn, untilChanged } from './roles';

const resolving = (button: string, says: string): Guide => ({
  says: `${says} In a real league this is Hive War → Resolve Cycle.`,
  next: { button, action: 'click', caption: 'Resolve Cycle' },
});

function whileOrdering(host: Host, view: View): Guide {
  const { league, seals, draft } = view;
  if (!hasStarted(league) && !areOrdersOpen(league, draft))
    return {
      says: 'Follow the checklist in the sidebar. Let the Spiremasters give orders in the sheet: any addresses will do.',
    };
  const unsealed = seals.filter(({ orders }) => !orders).map(({ faction }) => faction);
  const roles = rolesIn(host);
  const unled = unsealed.filter((name) => !roles.some(({ faction }) => faction === name));
  const silent = roles.filter(
    ({ faction = '', user }) =>
      unsealed.includes(faction) && !ask(user, 'view').view.secrets?.typed.length,
  );
  if (silent.length === 0 && unled.length > 0)
    return {
      says: `Nobody can give orders for ${listed(unled)} yet. Any addresses will do for their Spiremasters.`,
      next: { button: 'Name the Spiremasters', action: 'click', caption: 'Name the Spiremasters' },
    };
  if (silent.length === 0)
    return resolving('Reveal the orders', 'The orders are in. Revealing them makes the matches.');
  return {
    says: `Cycle ${league.cycle} is open. Each faction's Spiremaster orders its attacks in secret.`,
    next: { button: 'Let the factions give orders', action: 'fillOrders' },
    outcome: lastSettle(view)[0],
  };
}

export const guideFor = untilChanged((host): Guide => {
  const view = leagueIn(host);
  if (!view)
    return {
      says: 'This spreadsheet has no league yet.',
      next: { button: 'Start one', action: 'click', caption: 'Set up league' },
    };
  const { league, games } = view;
  if (league.phase === 'orders') return whileOrdering(host, view);
  const cycle = cycleInPlay(league);
  if (!cycle) return { says: 'The cycles are over.', outcome: lastSettle(view)[0] };
  const unplayed = cardsOf(league, cycle, games).some(
    ({ open, score, attacker, defender }) => open && !score && attacker && defender,
  );
  if (league.phase === 'matches')
    return unplayed
      ? {
          says: `Cycle ${league.cycle}'s matches are out. Players meet, play, and type their scores on Results.`,
          next: { button: 'Play the matches', action: 'fillScores' },
        }
      : resolving('Settle the map', 'The scores are in, and they decide who takes what.');
  return unplayed
    ? {
        says: 'Players who are short of games play Recon, for Intel.',
        next: { button: 'Play the Recon games', action: 'fillScores' },
      }
    : resolving('Close the cycle', 'Closing the cycle pays each faction its RP.');
});
