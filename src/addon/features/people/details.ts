// What players keep up for themselves. All but the handle is on the Players tab, where they can also type it.

import * as v from 'valibot';
import { same } from '../../../input/data';
import { quoted } from '../../../input/text';
import { playerNamed } from '../../../league/games/line-ups';
import { LIMITS } from '../../../league/setup/limits';
import { numberOf } from '../../../league/setup/names';
import { looksAfter } from '../../../league/view/view';
import { rowEdits } from '../../../sheet/edit-rows';
import { PLAYERS } from '../../../sheet/tabs/players';
import { call, NAME, TEXT } from '../../access/call';
import { anyOf, COMBATANTS, MEMBERS, PLAYERS_ONLY, REFEREES } from '../../access/gates';
import type { Changes } from '../../store/changes';
import type { Snapshot } from '../../store/snapshot';
import { Refused } from '../../../input/refused';
import { soundWith } from '../../store/retype';
import { put, type Put } from '../../store/properties';

function counting({ properties, league }: Snapshot, name: string): Put {
  const [no, counts] = [
    numberOf(league.names, 'player', name),
    properties.get('changes', league.cycle),
  ];
  const count = (counts?.[no] ?? 0) + 1;
  if (count > LIMITS.detailChanges)
    throw new Refused(
      `The details of ${name} have been changed ${LIMITS.detailChanges} times in this cycle. Further changes go on the Players tab.`,
    );
  return put('changes', { ...counts, [no]: count }, league.cycle);
}

export const DETAIL_CALLS = {
  saveDetails: call({
    gate: anyOf(COMBATANTS, MEMBERS, REFEREES),
    args: v.object({
      name: TEXT,
      cells: v.partial(v.object({ Away: TEXT, 'Roster Updated': NAME, 'Roster Link': TEXT })),
    }),
    decide(snapshot, { name, cells }, viewer): Changes {
      const { book, league } = snapshot;
      const player = playerNamed(league, name);
      if (player?.left !== false) throw new Refused(`${quoted(name)} is not a player.`);
      if (!looksAfter(viewer, player)) throw new Refused(`You cannot speak for ${name}.`);
      const grid = book.grid(PLAYERS.key);
      const changes = rowEdits(book, PLAYERS, [{ name, cells }]);
      if (
        changes.length < Object.keys(cells).length ||
        changes.some(({ row }) => !grid?.cells[row])
      )
        throw new Refused(
          'The Players tab lacks a row or a column for this. Ask the League Master to click Hive War → Set up league.',
        );
      const after = soundWith(snapshot, [[PLAYERS, changes]], {});
      const changed = !same(player, playerNamed(after.league, name));
      return { cells: [[PLAYERS, changes]], properties: changed ? [counting(snapshot, name)] : [] };
    },
  }),

  /** It reaches no tab, post or export. An empty one takes it back. */
  setHandle: call({
    gate: PLAYERS_ONLY,
    args: v.object({ handle: NAME }),
    decide({ properties, league }, { handle }, { player }): Changes {
      const no = numberOf(league.names, 'player', player ?? '');
      return { properties: [put('handles', { ...properties.get('handles'), [no]: handle })] };
    },
  }),
};
