import * as v from 'valibot';
import { call, NOTHING, type Call } from '../access/call';
import { EDITORS, EVERYONE, MASTERS } from '../access/gates';
import { BANK_CALLS } from '../features/bank/calls';
import { DISCORD_CALLS } from '../features/discord/calls';
import { CROWN_WINNER, FINAL_CALLS } from '../features/final/calls';
import { GAME_CALLS } from '../features/games/calls';
import { ORDER_CALLS, ORDERS } from '../features/orders/calls';
import { PEOPLE_CALLS } from '../features/people/calls';
import { DETAIL_CALLS } from '../features/people/details';
import { SITE_CALLS } from '../features/people/site';
import { SEASON_CALLS } from '../features/season/calls';
import { SET_UP_CALLS } from '../features/setup/calls';
import { HOUSE_CALLS } from '../features/setup/house-rules';
import { MAP_CALLS } from '../features/setup/map';
import { MISSION_CALLS } from '../features/setup/missions';
import { PICTURE_CALLS } from '../features/setup/pictures';
import { SET_TIME_ZONE } from '../features/setup/time-zone';
import { STEP_CALLS } from '../features/steps/calls';
import { STORY_CALLS } from '../features/stories/calls';
import { showCampaign, showDialog, showMapEditor } from './pages';

/** Everything that a page can ask. */
export const CALLS = {
  view: call({ gate: EVERYONE, args: NOTHING, read: (): void => undefined }),
  openLarge: call({
    gate: EDITORS,
    args: v.object({ draft: v.optional(ORDERS) }),
    readBare: (_, { draft }, caller): void =>
      showDialog({ page: 'large', draft }, 'TacMap', caller),
  }),
  openEditor: call({ gate: MASTERS, args: NOTHING, readBare: showMapEditor }),
  openCampaign: call({ gate: MASTERS, args: NOTHING, readBare: showCampaign }),
  ...ORDER_CALLS,
  ...GAME_CALLS,
  ...BANK_CALLS,
  ...STEP_CALLS,
  ...SET_UP_CALLS,
  setTimeZone: SET_TIME_ZONE,
  ...PEOPLE_CALLS,
  ...SITE_CALLS,
  ...MAP_CALLS,
  ...HOUSE_CALLS,
  ...MISSION_CALLS,
  ...PICTURE_CALLS,
  ...STORY_CALLS,
  ...DETAIL_CALLS,
  ...DISCORD_CALLS,
  ...SEASON_CALLS,
  ...FINAL_CALLS,
  finalCrown: CROWN_WINNER,
};

export type CallName = keyof typeof CALLS;
export type ArgsOf<N extends CallName> =
  (typeof CALLS)[N] extends Call<infer Args, unknown> ? Args : never;
export type ValueOf<N extends CallName> =
  (typeof CALLS)[N] extends Call<ArgsOf<N>, infer Value> ? Value : never;
