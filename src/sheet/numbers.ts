import { joinNames, splitNames } from '../input/lists';
import { readTable, type Grid } from '../input/table';
import { Names } from '../input/text';
import { knownAs, namesOf, type Register } from '../league/setup/names';
import type { Change, Tab, TabColumn, Value } from './tab';

/** Not plain "No.", under which a club may have numbered its own map. */
export const NUMBER_COLUMN = {
  header: 'Lasting No.',
  width: 100,
  drawn: true,
  optional: true,
  note: 'Filled in for you. It tells a new name from a new row, so leave it as it is.',
} as const satisfies TabColumn;

/** Puts each row's number beside its name, in a new column if the tab has none. */
export function numberChanges(grid: Grid, { columns, lists }: Tab, names: Register): Change[] {
  const [table, [first]] = [readTable(grid, columns, []), columns];
  if (!table || !first || !lists) return [];
  const column =
    table.columns.get(NUMBER_COLUMN.header) ?? Math.max(...grid.cells.map(({ length }) => length));
  const cells = table.rows.flatMap((row): [number, Value][] => {
    const name = row.text(first.header);
    const known = knownAs(names, lists, name);
    // Beside a name that is not the league's yet, the number may be all that shows a rename.
    return name === '' || known?.name === name ? [[row.number - 1, name && (known?.no ?? '')]] : [];
  });
  return [[table.headerRow, NUMBER_COLUMN.header] as const, ...cells].map(([row, value]) => ({
    row,
    column,
    value,
    typed: false,
  }));
}

/** Retypes each Location that is still under a former name in these columns. `current` are today's names. */
export function renameChanges(
  grid: Grid,
  { columns }: Tab,
  headers: readonly string[],
  register: Register,
  current: readonly string[],
): Change[] {
  const table = readTable(grid, columns, []);
  const [now, ever] = [new Names(current), namesOf(register, 'location', current)];
  return (table?.rows ?? []).flatMap((row) =>
    headers.flatMap((header) => {
      const [column, typed] = [table?.columns.get(header), splitNames(row.text(header), ever)];
      if (column === undefined || !typed.some((it) => !now.find(it) && ever.find(it))) return [];
      const value = joinNames(
        typed.map((it) => ever.find(it) ?? it),
        now,
        ', ',
      );
      return { row: row.number - 1, column, value, typed: true };
    }),
  );
}
