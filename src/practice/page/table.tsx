import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { CellView, TabView } from './api';
import { ChartOverlay } from './chart';

export interface CellPlace {
  readonly row: number;
  readonly column: number;
}

interface Props {
  readonly tab: TabView;
  /** The first and the last of the selected rows, and of the selected columns. */
  readonly selected: readonly [top: number, bottom: number, left: number, right: number];
  select(place: CellPlace, extend: boolean): void;
  choose(place: CellPlace, text: string): void;
}

const ROW_HEADER_PIXELS = 40;

/** A tick box, or the text with any arrow of a drop-down list. A list is filled when it is opened. */
function contents(
  { text, spill }: CellView,
  choices: readonly string[] | undefined,
  choose: (text: string) => void,
): JSX.Element {
  if (choices?.join() === 'TRUE,FALSE') {
    const toggle = (): void => choose(text === 'TRUE' ? 'FALSE' : 'TRUE');
    return (
      <input
        type="checkbox"
        tabIndex={-1}
        aria-label="Tick"
        checked={text === 'TRUE'}
        onChange={toggle}
      />
    );
  }
  const fill = ({ currentTarget: select }: JSX.TargetedEvent<HTMLSelectElement>): void => {
    select.replaceChildren(...(choices ?? []).map((choice) => new Option(choice)));
    select.selectedIndex = -1;
  };
  const spills = !!spill && !choices;
  return (
    <>
      <span class={spills ? 'words spills' : 'words'} style={{ '--spill': `${spill}px` }}>
        {text}
      </span>
      {choices && (
        <span class="arrow">
          <select
            tabIndex={-1}
            aria-label="Choices"
            onPointerDown={fill}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          />
        </span>
      )}
    </>
  );
}

/** A long tab has thousands of cells, so a row is drawn again only when its selection changes. */
function Row({ tab, row, selected, select, choose }: Props & { row: number }): JSX.Element {
  const [top, bottom, ...across] = selected;
  const [left, right] = row >= top && row <= bottom ? across : [0, 0];
  const cells = (): (JSX.Element | null)[] | undefined =>
    tab.rows[row - 1]?.cells.map((cell, index) => {
      const { letter, hidden } = tab.columns[index] ?? {};
      const [column, { background, ...lettering }] = [index + 1, cell.style];
      const here = (it: CellPlace): boolean => it.row === row && it.column === column;
      return hidden ? null : (
        <td
          key={letter}
          data-cell={`${letter}${row}`}
          aria-selected={column >= left && column <= right}
          title={cell.note}
          style={{ background, left: `var(--left-${column})` }}
          class={column <= tab.frozenColumns ? 'frozen' : undefined}
          onMouseDown={({ shiftKey }) => select({ row, column }, shiftKey)}
          onMouseEnter={({ buttons }) => buttons === 1 && select({ row, column }, true)}
        >
          <div class="box" style={lettering}>
            {contents(cell, tab.lists[cell.list ?? -1], (text) => choose({ row, column }, text))}
          </div>
          {tab.images.filter(here).map(({ id, width, height, contentType, base64, altTitle }) => (
            <div key={id} class="overlay">
              <img
                {...{ width, height }}
                src={`data:${contentType};base64,${base64}`}
                alt={altTitle}
              />
            </div>
          ))}
          {tab.charts.filter(here).map((chart, at) => (
            <ChartOverlay key={at} chart={chart} />
          ))}
        </td>
      );
    });
  return (
    <tr>
      <th scope="row">{row}</th>
      {useMemo(cells, [tab, left, right])}
    </tr>
  );
}

/** A tab's cells. The browser does the scrolling, and the freezing by `position: sticky`. */
export function Table(props: Props): JSX.Element {
  const { name, gridlines, rows, columns, frozenRows, frozenColumns } = props.tab;
  const table = useRef<HTMLTableElement>(null);
  const edgeOf = (count: number): number =>
    columns
      .slice(0, count)
      .reduce((sum, it) => sum + (it.hidden ? 0 : it.width), ROW_HEADER_PIXELS);
  useLayoutEffect(() => {
    const { style, parentElement: pane } = table.current ?? {};
    // On a phone, frozen columns would leave no room for the rest.
    const frozen = edgeOf(frozenColumns) < (pane?.clientWidth ?? 0) / 2 ? frozenColumns : 0;
    for (const index of columns.keys())
      style?.setProperty(`--left-${index + 1}`, index < frozen ? `${edgeOf(index)}px` : 'auto');
    const top = table.current?.tHead?.offsetHeight ?? 0;
    pane?.style.setProperty('scroll-padding', `${top}px 0 0 ${edgeOf(frozen)}px`);
  }, [props.tab]);
  const lines = rows.map(({ hidden }, at) => hidden || <Row key={at} {...props} row={at + 1} />);
  return (
    <table
      ref={table}
      role="grid"
      data-tab={name}
      class={gridlines ? 'ruled' : undefined}
      style={{ width: edgeOf(columns.length) }}
    >
      <thead>
        <tr>
          <th style={{ width: ROW_HEADER_PIXELS }}>Row</th>
          {columns.map(
            ({ letter, width, hidden }, index) =>
              hidden || (
                <th
                  key={letter}
                  style={{ width, left: `var(--left-${index + 1})` }}
                  class={index < frozenColumns ? 'frozen' : undefined}
                >
                  {letter}
                </th>
              ),
          )}
        </tr>
        {lines.slice(0, frozenRows)}
      </thead>
      <tbody>{lines.slice(frozenRows)}</tbody>
    </table>
  );
}
