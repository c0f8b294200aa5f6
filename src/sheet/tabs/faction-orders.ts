import { holdsAddress, NAME_NOT_ADDRESS } from '../../input/addresses';
import { memoised, same } from '../../input/data';
import { columnLetter, type Problem } from '../../input/problem';
import { textOf, type Row } from '../../input/row';
import {
  findHeader,
  isEmptyCell,
  readTable,
  rowAboveHeader,
  type Grid,
  type Table,
} from '../../input/table';
import { Names } from '../../input/text';
import type { TypedRow } from '../../league/games/desk';
import { offerIn, pickable } from '../../league/games/requisitions';
import { typedVerdicts } from '../../league/games/typed-verdicts';
import type { Requisition } from '../../league/journal/entries';
import {
  factionNames,
  locationNames,
  momentAt,
  playerNames,
  type League,
} from '../../league/journal/league';
import type { TakenRow } from '../../league/journal/receipts';
import { isOffered, uses } from '../../league/setup/in-use';
import { LIMITS } from '../../league/setup/limits';
import { numberOf } from '../../league/setup/names';
import { hasPlayedFor } from '../../league/setup/setup';
import { actionNames, tacOpsNames } from '../../league/setup/vocabulary';
import { footnotesTo } from '../../league/text/rulings';
import { bookRule } from '../../rules/bonus-actions';
import { houseAction } from '../../rules/house';
import { tacOpsOffered } from '../../rules/objectives';
import { readOrder } from '../../season/read-cells';
import { changesFor, MOST_CHOICES, type Change, type Tab, type TabColumn } from '../tab';
import { SEAL_BOX_DECORATIONS, sealLineChanges } from './seal-box';

const OTHER_ROWS = ['Requisition', 'Earned', 'TacOps'];

/** The first five fit across a phone. */
const COLUMNS = [
  {
    header: 'Cycle',
    width: 42,
    note: 'The cycle that the row is for. Old rows can stay: they never count again.',
  },
  {
    header: 'Action',
    width: 92,
    changing: true,
    choices: ({ setup }: League) =>
      actionNames(setup, OTHER_ROWS).all.filter((it) =>
        bookRule(it) ? isOffered(setup, it) : it !== 'TacOps' || uses(setup, it),
      ),
    note: "One row for each order. Requisition pays for a player's roster change. Earned banks RP that a player gained besides the pay for games. TacOps gives your hidden TacOps, named under Target.",
  },
  {
    header: 'From',
    width: 71,
    text: true,
    choices: () => ({ namesOn: 'locations' }),
    note: 'For an Attack: your Location that it starts from.',
  },
  {
    header: 'Target',
    width: 71,
    text: true,
    changing: true,
    choices: (league: League) =>
      [
        ...tacOpsOffered(league.setup),
        ...locationNames(league).all,
        ...playerNames(league).all,
      ].slice(0, MOST_CHOICES),
    note: 'The Location or the player that the action needs. For a TacOps, its name.',
  },
  {
    header: 'Verdict',
    width: 71,
    drawn: true,
    optional: true,
    note: ['Filled in as you type.', ...footnotesTo('Ruling E9')].join('\n\n'),
  },
  {
    header: 'RP',
    width: 100,
    optional: true,
    note: 'For a Requisition: what it costs, or empty for the price on the list. For Earned: what comes in.',
  },
  {
    header: 'Reason',
    width: 100,
    text: true,
    optional: true,
    changing: true,
    choices: ({ setup }: League) =>
      pickable(setup, setup.schedule.length - 1)
        .map(({ reason }) => reason)
        .slice(0, MOST_CHOICES),
    note: 'For a Requisition: what it buys. Pick one, or type your own and its RP. For Earned: what it was for.',
  },
] as const satisfies readonly TabColumn[];
type Header = (typeof COLUMNS)[number]['header'];

export const ORDERS_KEY = 'orders:';

export const factionKey = ({ names }: League, faction: string): string =>
  ORDERS_KEY + numberOf(names, 'faction', faction);

/** The mark of a faction's tab where only its name is known, as in a download. */
export const namedKey = (faction: string): string => `faction:${faction}`;

const isTyped = (row: Row<Header>): boolean =>
  (['Action', 'From', 'Target', 'RP', 'Reason'] as const).some((header) => row.text(header) !== '');

function readRequisition(
  row: Row<Header>,
  faction: string,
  league: League,
  players: Names,
  earned: boolean,
): Omit<Requisition, 'typedIn'> {
  const player = row[earned ? 'oneOf' : 'optional']('Target', players, 'a player') ?? '';
  const member = league.setup.players.find(({ name }) => name === player);
  if (member && !hasPlayedFor(member, faction)) {
    row.complain('Target', `${player} does not play for ${faction}.`);
  }
  const reason = (row.required('Reason') && row.upTo('Reason', LIMITS.reasonChars)) ?? '';
  if (earned) return { faction, player, rp: row.whole('RP', 0, LIMITS.earned) ?? 0, reason };
  // A row that has been paid keeps its price when the list changes.
  const paid = league.requisitions.find(
    (it) =>
      it.faction === faction &&
      it.player === player &&
      it.reason === reason &&
      String(it.typedIn) === row.text('Cycle'),
  );
  const listed = row.text('RP') === '' ? (paid ?? offerIn(league.setup, reason))?.rp : undefined;
  return { faction, player, rp: listed ?? row.whole('RP') ?? 0, reason };
}

function rowsOf(table: Table<Header>, league: League, faction: string): TypedRow[] {
  const lookups = memoised(
    (asAt: number) => [locationNames(league, asAt), playerNames(league, asAt)] as const,
  );
  const offered = actionNames(league.setup, OTHER_ROWS);
  // An old row may name a house Action that has since been removed.
  const gone = league.cycles
    .flatMap(({ actions }) => actions.map(({ name }) => name))
    .filter((it) => !offered.find(it));
  const kinds = actionNames(league.setup, [...OTHER_ROWS, ...new Set(gone)]);
  return table.rows.filter(isTyped).map((shared) => {
    const problems: Problem[] = [];
    const row = shared.reportingTo(problems);
    if (kinds.find(row.text('Action')) === 'TacOps') {
      const tacOps = row.oneOf('Target', tacOpsNames(league.setup), 'a TacOps');
      return {
        row: row.number,
        get where(): string {
          return row.where('Action');
        },
        cycle: null,
        kind: 'TacOps',
        order: null,
        requisition: null,
        tacOps,
        problems,
      };
    }
    if (holdsAddress(row.text('Target'))) row.complain('Target', NAME_NOT_ADDRESS);
    const cycle = row.text('Cycle')
      ? row.whole('Cycle', 1, LIMITS.cycles)
      : row.complain('Cycle', `Cycle is empty. Type ${league.cycle} if the row is for this cycle.`);
    const action = row.oneOf('Action', kinds, 'an action');
    // A house Action may have that name.
    const earned = action === 'Earned' && !houseAction(league.setup, action);
    const spending = action === 'Requisition' || earned;
    // An old row was typed under the names of its time.
    const past =
      cycle !== undefined && cycle <= league.cycles.length && (cycle < league.cycle || !spending);
    const [locations, players] = lookups(past ? momentAt({ cycle, phase: 'orders' }) : Infinity);
    const order =
      action && !spending && action !== 'TacOps'
        ? readOrder(row, action, ['From', 'Target'], locations, players)
        : null;
    const requisition = spending && {
      ...readRequisition(row, faction, league, players, earned),
      typedIn: cycle ?? null,
    };
    const sound = problems.length === 0;
    return {
      row: row.number,
      get where(): string {
        return row.where('Action');
      },
      cycle: cycle ?? null,
      kind: earned || action === 'Requisition' || action === 'At Dawn' ? action : 'order',
      order: (sound && order) || null,
      requisition: (sound && !earned && requisition) || null,
      earning: (sound && earned && requisition) || undefined,
      problems,
    };
  });
}

/** Only faults of the tab as a whole go to `problems`; each row carries its own. */
export function readTypedRows(
  grid: Grid,
  league: League,
  faction: string,
  problems: Problem[],
): TypedRow[] {
  const table = readTable<Header>(grid, COLUMNS, problems);
  if (!table) return [];
  const isAction = (text: string): boolean => !!actionNames(league.setup, OTHER_ROWS).find(text);
  const strays = rowAboveHeader(table, 'Action', isAction);
  problems.push(...strays);
  return strays.length > 0 ? [] : rowsOf(table, league, faction);
}

export function factionTab(league: League, faction: string): Tab<Header> {
  return {
    key: factionKey(league, faction),
    title: faction,
    faction,
    columns: COLUMNS,
    banner: 2,
    annotate(grid, view, desk) {
      const table = readTable<Header>(grid, COLUMNS, []);
      if (!table) return [];
      const texts = new Map(table.rows.map(({ number }) => [number - 1, '']));
      for (const [{ row }, text] of typedVerdicts(view.league, faction, desk))
        texts.set(row - 1, text);
      const verdicts = [...texts].flatMap(([row, Verdict]) =>
        changesFor(COLUMNS, table.columns, row, { Verdict }),
      );
      return [...verdicts, ...sealLineChanges(grid, view, desk, faction)];
    },
    decorations: SEAL_BOX_DECORATIONS,
  };
}

export function factionTabs(league: League): Tab[] {
  return factionNames(league).map((faction) => factionTab(league, faction));
}

const ORDER_HEADERS: readonly string[] = ['Cycle', 'Action', 'From', 'Target', 'Verdict'];

/** These orders' rows, with all else that people typed in them. */
export function takenRows(grid: Grid, rows: readonly TypedRow[]): TakenRow[] {
  const headers = (grid.cells[findHeader(grid, COLUMNS).row] ?? []).map(textOf);
  return rows.flatMap(({ order, row }) => {
    const own = (grid.cells[row - 1] ?? []).flatMap((cell, at) => {
      const header = headers[at] || columnLetter(at);
      const kept = !isEmptyCell(cell) && !new Names(ORDER_HEADERS).find(header);
      return kept ? [[header, typeof cell === 'number' ? cell : textOf(cell)] as const] : [];
    });
    return order ? { order, own } : [];
  });
}

/** The changes that bring back whichever of these rows the tab lacks. */
export function returningRows(
  grid: Grid,
  cycle: number,
  typed: readonly TypedRow[],
  taken: readonly TakenRow[],
): Change[] {
  const table = readTable<Header>(grid, COLUMNS, []);
  const there = typed.filter((it) => it.cycle === cycle).map(({ order }) => order);
  const lacking = taken.filter(({ order }) => {
    const at = there.findIndex((it) => same(it, order));
    return at < 0 || !there.splice(at, 1);
  });
  const headers = (grid.cells[table?.headerRow ?? 0] ?? []).map(textOf);
  const width = Math.max(...grid.cells.map(({ length }) => length), 26);
  const columnOf = (header: string): number =>
    Array.from({ length: width }, (_, at) => headers[at] || columnLetter(at)).indexOf(header);
  return (table ? lacking : []).flatMap(({ order: { action, from, target }, own }, index) => {
    const row = grid.cells.length + index;
    const cells = { Cycle: cycle, Action: action, From: from, Target: target };
    const more = own.map(([header, value]) => ({
      row,
      column: columnOf(header),
      value,
      typed: true,
    }));
    return [
      ...changesFor(COLUMNS, table?.columns ?? new Map(), row, cells),
      ...more.filter(({ column }) => column >= 0),
    ];
  });
}
