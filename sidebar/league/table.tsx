import type { ComponentChildren, JSX } from 'preact';

interface Props extends JSX.HTMLAttributes<HTMLTableElement> {
  /** The headers of the first columns, and then of those that are set as numbers. */
  readonly words: readonly string[];
  readonly figures: readonly string[];
  readonly rows: readonly (readonly ComponentChildren[])[];
  /** The index of the row that is marked as the present one. */
  readonly current?: number;
}

export function Table({ words, figures, rows, current, ...table }: Props): JSX.Element {
  const cells = (Cell: 'th' | 'td', all: readonly ComponentChildren[]): JSX.Element[] =>
    all.map((it, at) => <Cell class={at < words.length ? undefined : 'number'}>{it}</Cell>);
  return (
    <table {...table}>
      <thead>
        <tr>{cells('th', [...words, ...figures])}</tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr aria-current={index === current || undefined}>{cells('td', row)}</tr>
        ))}
      </tbody>
    </table>
  );
}
