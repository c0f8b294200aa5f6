import * as v from 'valibot';
import { clashesIn } from '../../../input/data';
import { readTable } from '../../../input/table';
import { fold, quoted, tidy } from '../../../input/text';
import { playerNamed } from '../../../league/games/line-ups';
import { factionNames, playerNames } from '../../../league/journal/league';
import { LIMITS } from '../../../league/setup/limits';
import { knownAs } from '../../../league/setup/names';
import type { Selection } from '../../../league/steps/setup-changes';
import { factionCells, merged, playerCells } from '../../../league/view/edits';
import { replacingRows, rowEdits } from '../../../sheet/edit-rows';
import type { Cells, Value } from '../../../sheet/tab';
import { FACTIONS } from '../../../sheet/tabs/factions';
import { MISSIONS } from '../../../sheet/tabs/missions';
import { PLAYERS } from '../../../sheet/tabs/players';
import { SCHEDULE, scheduleRows } from '../../../sheet/tabs/schedule';
import { call, listOf, NOTHING, TEXT, WHOLE } from '../../access/call';
import { EDITORS, MASTERS } from '../../access/gates';
import type { Changes } from '../../store/changes';
import type { Snapshot } from '../../store/snapshot';
import { Refused, requireNoClash } from '../../../input/refused';
import { requireNothingWaiting, retyping } from '../../store/retype';
import { setUpLeague } from './build';
import { rollForHomes } from './roll-for-homes';

const CELL = v.optional(TEXT);
const DATE = v.nullable(TEXT);

const PLAYER_CELLS = v.object({
  Name: CELL,
  Faction: CELL,
  Army: CELL,
  Administratum: CELL,
  Away: CELL,
  Left: CELL,
});
const PLAYER_EDIT = v.object({ name: CELL, cells: PLAYER_CELLS, was: v.optional(PLAYER_CELLS) });
type PlayerEdit = v.InferOutput<typeof PLAYER_EDIT>;

const FACTION_CELLS = v.object({
  'Hive City': CELL,
  Spiremaster: CELL,
  D6: CELL,
  Home: CELL,
  'Starting Bonus': CELL,
  'Bonus Locations': CELL,
});

const CYCLES = listOf(
  v.object({
    starts: DATE,
    deadline: DATE,
    ends: DATE,
    commandLimit: WHOLE,
    doubles: v.boolean(),
    agendas: WHOLE,
  }),
  LIMITS.cycles,
);

/** The edit under today's name, since someone else may have renamed the player. */
function upToDate(
  { league }: Snapshot,
  { name, cells, was }: PlayerEdit,
): PlayerEdit & { cells: { Name: string } } {
  if (!was || name === undefined)
    return { name, cells: { ...cells, Name: cells.Name ?? name ?? '' } };
  const player = playerNamed(league, playerNames(league).find(name) ?? cells.Name ?? name);
  if (!player) throw new Refused(`${quoted(name)} is not a player any more.`, 'stale');
  requireNoClash(clashesIn(cells, was, playerCells(player)), name);
  return { name: player.name, cells: { ...cells, Name: cells.Name ?? player.name } };
}

/** The page may be old, and the name taken since. A row that says the same is this call, sent before. */
function requireNewcomer({ book }: Snapshot, cells: Cells<string> & { Name: string }): void {
  const grid = book.grid(PLAYERS.key);
  const rows = (grid && readTable<string>(grid, PLAYERS.columns, []))?.rows;
  const row = rows?.find((it) => fold(it.text('Name')) === fold(cells.Name));
  const differs = ([header, value]: [string, Value | undefined]): boolean =>
    value !== undefined && row?.text(header) !== tidy(String(value));
  if (!row || !Object.entries(cells).some(differs)) return;
  const cause = `There is a player called ${quoted(cells.Name)} already. Give the newcomer another name.`;
  throw new Refused([{ where: `${grid?.name}, row ${row.number}`, cause }]);
}

/** Each types on one of the League Master's tabs. `name` finds the row, and `cells` go in it. */
export const SET_UP_CALLS = {
  setUpLeague: call({
    gate: EDITORS,
    args: NOTHING,
    working: 'Making the tabs. This can take a minute or two.',
    performBare: (transaction, _, caller) => setUpLeague(transaction, caller),
  }),
  savePlayers: call({
    gate: MASTERS,
    args: v.object({ players: listOf(PLAYER_EDIT, LIMITS.players) }),
    decide(snapshot, args): Changes {
      const players = args.players.map((it) => upToDate(snapshot, it));
      const names = playerNames(snapshot.league);
      for (const { name, cells } of players)
        if (name === undefined) requireNewcomer(snapshot, cells);
      // A rename that is sent again finds its row under the new name.
      const edits = players.map(({ cells, name = cells.Name }) => ({
        name: names.all.find((it) => fold(it) === fold(name)) ?? cells.Name,
        cells,
      }));
      const sure = edits.flatMap(({ name, cells }) => {
        const known = names.all.includes(name) && knownAs(snapshot.league.names, 'player', name);
        return known ? { ...known, name: tidy(cells.Name) } : [];
      });
      const leaving = players.flatMap(({ cells }) => (cells.Left ? tidy(cells.Name) : []));
      const select: Selection = (prompt, typed) => ({
        ...prompt,
        players: prompt.players.map(
          (it) =>
            (leaving.includes(it.name) && typed.players.find(({ name }) => name === it.name)) || it,
        ),
      });
      return retyping(snapshot, [[PLAYERS, rowEdits(snapshot.book, PLAYERS, edits)]], {
        sure,
        select,
      });
    },
  }),

  saveFactions: call({
    gate: MASTERS,
    args: v.object({
      factions: listOf(
        v.object({ name: TEXT, cells: FACTION_CELLS, was: v.optional(FACTION_CELLS) }),
        LIMITS.factions,
      ),
    }),
    decide(snapshot, { factions }): Changes {
      const stranger = factions.find(({ name }) => !factionNames(snapshot.league).includes(name));
      if (stranger) throw new Refused(`${quoted(stranger.name)} is not a faction.`);
      for (const { name, cells, was = {} } of factions)
        requireNoClash(clashesIn(cells, was, factionCells(snapshot.league, name)), name);
      return retyping(snapshot, [[FACTIONS, rowEdits(snapshot.book, FACTIONS, factions)]]);
    },
  }),

  rollForHomes: call({
    gate: MASTERS,
    args: NOTHING,
    decide: rollForHomes,
  }),

  saveSchedule: call({
    gate: MASTERS,
    args: v.object({ schedule: CYCLES, was: v.optional(CYCLES) }),
    decide(snapshot, { schedule, was }): Changes {
      const now = snapshot.league.setup.schedule;
      const { value, clashes } = merged(was ?? now, schedule, now);
      requireNoClash(
        clashes.map((it) => it.replace(/^\d/, 'cycle $&')),
        'the schedule',
      );
      const changes = replacingRows(snapshot.book, SCHEDULE, scheduleRows(value));
      requireNothingWaiting(snapshot, SCHEDULE, 'schedule', changes);
      return retyping(snapshot, [[SCHEDULE, changes]], {
        select: (prompt, typed) => ({ ...prompt, schedule: typed.schedule }),
      });
    },
  }),

  addMission: call({
    gate: MASTERS,
    args: v.object({ Mission: TEXT, Type: TEXT, Link: TEXT, Deployments: TEXT }),
    decide(snapshot, cells): Changes {
      // Its row is the last.
      const select: Selection = (prompt, typed) => ({
        ...prompt,
        missions: [
          ...prompt.missions,
          ...typed.missions.slice(-1).filter(({ name }) => name === tidy(cells.Mission)),
        ],
      });
      return retyping(snapshot, [[MISSIONS, rowEdits(snapshot.book, MISSIONS, [{ cells }])]], {
        select,
      });
    },
  }),
};
