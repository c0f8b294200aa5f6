import * as v from 'valibot';
import { readTable } from '../../../input/table';
import { fold } from '../../../input/text';
import { LIMITS } from '../../../league/setup/limits';
import type { Selection } from '../../../league/steps/setup-changes';
import type { HouseBook } from '../../../rules/house';
import { tabsOf } from '../../../sheet/all-tabs';
import { rowEdits } from '../../../sheet/edit-rows';
import { bringToFront, findMarkedTabs, makeTabs } from '../../../sheet/make-tabs';
import type { Cells, Change, Tab } from '../../../sheet/tab';
import { HOUSE_RULES, OBJECTIVES, REQUISITIONS } from '../../../sheet/tabs/house-rules';
import { RULES } from '../../../sheet/tabs/rules';
import { call, listOf, NOTHING, TEXT, type Call } from '../../access/call';
import { MASTERS } from '../../access/gates';
import { knownPeople } from '../../store/people';
import type { Changes, Typing } from '../../store/changes';
import { formatTabs, viewOf } from '../../store/show';
import type { Transaction } from '../../store/transaction';
import type { Snapshot } from '../../store/snapshot';
import { requireNothingWaiting, retyping } from '../../store/retype';
import { put } from '../../store/properties';
import { protect } from '../people/sharing';

/** Makes those of these tabs that the league does not have yet. */
export function openTabs(transaction: Transaction, tabs: readonly Tab[]): void {
  const [{ book }, { properties, league }] = [transaction, transaction.snapshot()];
  const lacking = tabs.filter(({ key }) => !book.sheet(key));
  if (lacking.length === 0) return;
  findMarkedTabs(book);
  makeTabs(
    book,
    tabsOf(league).filter((it) => book.sheet(it.key) ?? lacking.includes(it)),
    league,
    lacking,
  );
  protect(transaction, league, lacking, knownPeople(properties));
  formatTabs(transaction, lacking);
  transaction.set(put('tabs', book.ids()));
}

const ROWS = listOf(v.record(TEXT, v.union([TEXT, v.number()])), LIMITS.houseRules);

const PARTS = [
  ['houseRules', HOUSE_RULES],
  ['objectives', OBJECTIVES],
] as const;

/** Types on the two tabs, and records them, unless something else waits there. */
function rewriting(
  snapshot: Snapshot,
  parts: readonly (typeof PARTS)[number][],
  changesOn: (tab: Tab, part: keyof HouseBook) => Change[],
): Changes {
  const typings = parts.flatMap(([part, tab]): Typing[] => {
    const changes = changesOn(tab, part);
    requireNothingWaiting(snapshot, tab, part, changes);
    return changes.length > 0 ? [[tab, changes]] : [];
  });
  const select: Selection = (prompt, typed) => ({
    ...prompt,
    ...Object.fromEntries(parts.map(([part]) => [part, typed[part]])),
  });
  return retyping(snapshot, typings, { select });
}

/** Makes a tab if need be, reads its rows back, and brings it to the front. */
const opening = (tab: Tab): Call<object, void> =>
  call({
    gate: MASTERS,
    args: NOTHING,
    perform(transaction): void {
      openTabs(transaction, [tab]);
      const [{ book }, snapshot] = [transaction, transaction.snapshot()];
      const grid = tab.annotate && book.grid(tab.key);
      if (grid) book.change(tab.key, tab.annotate?.(grid, viewOf(snapshot), snapshot.desk) ?? []);
      bringToFront(book, tab);
    },
  });

export const HOUSE_CALLS = {
  /** Each list is rows by header. An empty list only makes its tab. A rule whose name is there already is left as it is. */
  addHouseRules: call({
    gate: MASTERS,
    args: v.object({ houseRules: v.optional(ROWS), objectives: v.optional(ROWS) }),
    perform(transaction, given): void {
      const tabs = PARTS.flatMap(([part, tab]) => (given[part] ? tab : []));
      openTabs(transaction, tabs);
      const [snapshot, adding] = [
        transaction.snapshot(),
        PARTS.filter(([part]) => given[part]?.length),
      ];
      if (adding.length === 0) return tabs.forEach((tab) => bringToFront(transaction.book, tab));
      const changes = rewriting(snapshot, adding, (tab, part) => {
        const there = namedRowsOn(snapshot, tab).map(({ name }) => name);
        const fresh = (given[part] ?? []).filter(({ Name }) => !there.includes(fold(String(Name))));
        return rowEdits(
          snapshot.book,
          tab,
          fresh.map((cells: Cells<string>) => ({ cells })),
        );
      });
      transaction.commit(changes);
    },
  }),

  openRulesText: opening(RULES),

  openPriceList: opening(REQUISITIONS),

  removeHouseRule: call({
    gate: MASTERS,
    args: v.object({ name: TEXT, part: v.picklist(['houseRules', 'objectives']) }),
    decide(snapshot, { name, part }): Changes {
      const parts = PARTS.filter(([it]) => it === part);
      return rewriting(snapshot, parts, (tab) =>
        namedRowsOn(snapshot, tab).flatMap((it) => (it.name === fold(name) ? it.blanking : [])),
      );
    },
  }),
};

function namedRowsOn(
  { book }: Snapshot,
  { key, columns }: Tab,
): { name: string; blanking: Change[] }[] {
  const grid = book.grid(key);
  const table = grid && readTable(grid, columns, []);
  return (table?.rows ?? []).map((row) => ({
    name: fold(row.text('Name')),
    blanking: [...(table?.columns.values() ?? [])].map((column) => ({
      row: row.number - 1,
      column,
      value: '',
      typed: true,
    })),
  }));
}
