import * as v from 'valibot';
import { readTable } from '../../../input/table';
import { fold } from '../../../input/text';
import { LIMITS } from '../../../league/setup/limits';
import type { Selection } from '../../../league/steps/setup-changes';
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

/** Records the two tabs, on which nothing else waits. */
const selecting =
  (parts: readonly (typeof PARTS)[number][]): Selection =>
  (prompt, typed) => ({
    ...prompt,
    ...Object.fromEntries(parts.map(([part]) => [part, typed[part]])),
  });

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
      const parts = PARTS.filter(([part]) => given[part]);
      openTabs(
        transaction,
        parts.map(([, tab]) => tab),
      );
      const snapshot = transaction.snapshot();
      const typings = parts.flatMap(([part, tab]): Typing[] => {
        const there = namedRowsOn(snapshot, tab).map(({ name }) => name);
        const fresh = (given[part] ?? []).filter(({ Name }) => !there.includes(fold(String(Name))));
        const changes = rowEdits(
          snapshot.book,
          tab,
          fresh.map((cells: Cells<string>) => ({ cells })),
        );
        requireNothingWaiting(snapshot, tab, part, changes);
        return changes.length > 0 ? [[tab, changes]] : [];
      });
      const adding = parts.filter(([part]) => given[part]?.length);
      if (adding.length > 0)
        transaction.commit(retyping(snapshot, typings, { select: selecting(adding) }));
      const last = parts.map(([, tab]) => tab).pop();
      if (last && adding.length === 0) bringToFront(transaction.book, last);
    },
  }),

  openRulesText: opening(RULES),

  openPriceList: opening(REQUISITIONS),

  removeHouseRule: call({
    gate: MASTERS,
    args: v.object({ name: TEXT, part: v.picklist(['houseRules', 'objectives']) }),
    decide(snapshot, { name, part }): Changes {
      const parts = PARTS.filter(([it]) => it === part);
      const typings = parts.flatMap(([, tab]): Typing[] => {
        const changes = namedRowsOn(snapshot, tab).flatMap((it) =>
          it.name === fold(name) ? it.blanking : [],
        );
        requireNothingWaiting(snapshot, tab, part, changes);
        return changes.length > 0 ? [[tab, changes]] : [];
      });
      return retyping(snapshot, typings, { select: selecting(parts) });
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
