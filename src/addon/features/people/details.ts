// What players keep up for themselves. All but the handle is on the Players tab, where they can also type it.

import * as v from 'valibot';
import { clashesIn, same } from '../../../input/data';
import { quoted } from '../../../input/text';
import { playerNamed } from '../../../league/games/line-ups';
import { LIMITS } from '../../../league/setup/limits';
import { numberOf } from '../../../league/setup/names';
import { isAway, type Player } from '../../../league/setup/setup';
import { looksAfter } from '../../../league/view/view';
import { rowEdits } from '../../../sheet/edit-rows';
import { PLAYERS } from '../../../sheet/tabs/players';
import { call, listOf, NAME, TEXT, WHOLE } from '../../access/call';
import { anyOf, COMBATANTS, MEMBERS, PLAYERS_ONLY, REFEREES } from '../../access/gates';
import type { Changes } from '../../store/changes';
import type { Snapshot } from '../../store/snapshot';
import { Refused, requireNoClash } from '../../../input/refused';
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

const TICK = v.object({ cycle: WHOLE, away: v.boolean() });

/** The Away cell with these cycles ticked or unticked, and every other cycle as it is now. */
function awayCell(
  { league }: Snapshot,
  player: Player,
  ticks: readonly v.InferOutput<typeof TICK>[],
): string {
  return league.setup.schedule
    .map((_, index) => index + 1)
    .filter((cycle) => ticks.find((it) => it.cycle === cycle)?.away ?? isAway(player, cycle))
    .join(', ');
}

export const DETAIL_CALLS = {
  saveDetails: call({
    gate: anyOf(COMBATANTS, MEMBERS, REFEREES),
    args: v.object({
      name: TEXT,
      cells: v.partial(v.object({ 'Roster Updated': NAME, 'Roster Link': TEXT })),
      was: v.optional(v.partial(v.object({ 'Roster Link': TEXT }))),
      ticks: v.optional(listOf(TICK, LIMITS.cycles)),
    }),
    decide(snapshot, { name, cells: typed, was = {}, ticks = [] }, viewer): Changes {
      const { book, league } = snapshot;
      const player = playerNamed(league, name);
      if (player?.left !== false) throw new Refused(`${quoted(name)} is not a player.`);
      if (!looksAfter(viewer, player)) throw new Refused(`You cannot speak for ${name}.`);
      requireNoClash(clashesIn(typed, was, { 'Roster Link': player.roster ?? '' }), name);
      const cells =
        ticks.length > 0 ? { ...typed, Away: awayCell(snapshot, player, ticks) } : typed;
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
