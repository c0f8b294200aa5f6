import Papa from 'papaparse';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TabView } from './api';
import { Table, type CellPlace } from './table';

interface Props {
  readonly tab: TabView;
  type(place: CellPlace, text: string): unknown;
  paste(place: CellPlace, cells: string[][]): unknown;
}

type Move = readonly [down: number, across: number];
const ARROWS: Readonly<Record<string, Move>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The nearest line that is in sight, going this way; at the edge, the same one. */
function stepFrom(lines: readonly { hidden: boolean }[], from: number, by: number): number {
  let next = from + by;
  while (by !== 0 && lines[next - 1]?.hidden) next += by;
  return lines[next - 1] ? next : from;
}

/** One tab's cells, and the bar above them in which the selected one is edited. */
export function Grid(props: Props): JSX.Element {
  const { tab } = props;
  const pane = useRef<HTMLDivElement>(null);
  const bar = useRef<HTMLInputElement>(null);
  const first = { row: tab.frozenRows + 1, column: 1 };
  const [[place, corner], setRange] = useState<readonly [CellPlace, CellPlace]>([first, first]);
  const [typed, setTyped] = useState<string | null>(null);
  // Rows keep their handlers while they are unchanged, and keys may come faster than drawing.
  const now = useRef({ props, typed }).current;
  now.props = props;
  const [top, bottom] = [Math.min(place.row, corner.row), Math.max(place.row, corner.row)];
  const [left, right] = [
    Math.min(place.column, corner.column),
    Math.max(place.column, corner.column),
  ];
  const selection = (): string[][] =>
    tab.rows
      .slice(top - 1, bottom)
      .map(({ cells }) => cells.slice(left - 1, right).map(({ text }) => text));
  const cell = tab.rows[place.row - 1]?.cells[place.column - 1];
  const a1 = ({ row, column }: CellPlace): string => `${tab.columns[column - 1]?.letter}${row}`;
  const select = (to: CellPlace, extend: boolean): void =>
    setRange(([from]) => [extend ? from : to, to]);
  const edit = (text: string | null): void => setTyped((now.typed = text));

  function move([down, across]: Move, extend = false): void {
    const { row, column } = extend ? corner : place;
    const to = {
      row: stepFrom(tab.rows, row, down),
      column: stepFrom(tab.columns, column, across),
    };
    select(to, extend);
    pane.current?.querySelector(`[data-cell=${a1(to)}]`)?.scrollIntoView({ block: 'nearest' });
  }

  function onGridKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, shiftKey } = event;
    if (ctrlKey || metaKey || event.target !== pane.current) return;
    if (ARROWS[key]) move(ARROWS[key], shiftKey);
    else if (key === 'Delete' || key === 'Backspace') {
      const blanks = selection().map((line) => line.map(() => ''));
      props.paste({ row: top, column: left }, blanks);
    } else if (key === 'Enter' || key === 'F2' || key.length === 1) {
      if (key.length === 1 && bar.current) edit((bar.current.value = key));
      bar.current?.focus();
    } else return;
    event.preventDefault();
  }

  function onBarKey(event: KeyboardEvent): void {
    const moves: Record<string, Move | false> = {
      Escape: [0, 0],
      Enter: [1, 0],
      Tab: now.typed !== null && [0, 1],
    };
    const next = moves[event.key];
    if (!next) return;
    event.preventDefault();
    if (event.key === 'Escape') edit(null);
    pane.current?.focus({ preventScroll: true });
    move(next);
  }

  /** Enters what has been typed, as leaving a cell does in Sheets. */
  function enter(): void {
    if (now.typed !== null) props.type(place, now.typed);
    edit(null);
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain').replace(/\r?\n$/, '');
    const cells = text && Papa.parse<string[]>(text, { delimiter: '\t' }).data;
    if (cells) props.paste({ row: top, column: left }, cells);
    event.preventDefault();
  }

  function onCopy(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', Papa.unparse(selection(), { delimiter: '\t' }));
    event.preventDefault();
  }

  // With no text selected, the browser sends these to the page and not to what has the focus.
  useLayoutEffect(() => {
    const inGrid = (): boolean => document.activeElement === pane.current;
    document.oncopy = (event) => (inGrid() ? onCopy(event) : undefined);
    document.onpaste = (event) => (inGrid() ? onPaste(event) : undefined);
  });

  return (
    <>
      <div class="bar">
        <output aria-label="Cell">{a1(place)}</output>
        <input
          ref={bar}
          aria-label="Cell contents"
          autocomplete="off"
          value={typed ?? cell?.text ?? ''}
          onInput={({ currentTarget }) => edit(currentTarget.value)}
          onKeyDown={onBarKey}
          onBlur={enter}
        />
      </div>
      <div
        class="grid"
        ref={pane}
        tabIndex={0}
        // Before the selection moves, so that what was typed goes to its own cell.
        onMouseDownCapture={enter}
        onDblClick={() => bar.current?.focus()}
        onKeyDown={onGridKey}
      >
        <Table
          tab={tab}
          selected={[top, bottom, left, right]}
          select={select}
          choose={(at, text) => now.props.type(at, text)}
        />
      </div>
      {cell?.note && <p class="note">{cell.note}</p>}
    </>
  );
}
