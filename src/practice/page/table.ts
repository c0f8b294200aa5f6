// A tab in Tabulator, which does the scrolling, freezing, selecting and moving about.
import { TabulatorFull, type CellComponent, type ColumnDefinition } from 'tabulator-tables';
import type { TabView } from './api';
import { drawCell } from './cell';
import { drawOverlays } from './overlays';

export interface CellPlace {
  readonly row: number;
  readonly column: number;
}

export interface GridTable {
  /** The selected cells, row by row. */
  selection(): CellPlace[][];
  select(place: CellPlace): void;
  focus(): void;
  /** Gives where it was, for the table that takes its place. */
  destroy(): Viewpoint;
}

export interface Viewpoint {
  readonly top: number;
  readonly left: number;
}

interface GridOptions {
  readonly from: Viewpoint;
  onReady(): void;
  onSelect(place: CellPlace): void;
  onEdit(): void;
  onChoose(place: CellPlace, text: string): void;
}

const placeOf = (cell: CellComponent): CellPlace => ({
  row: Number(cell.getRow().getIndex()),
  column: Number(cell.getField().slice(1)),
});

export function drawTable(parent: HTMLElement, tab: TabView, options: GridOptions): GridTable {
  const frozen = tab.columns.slice(0, tab.frozenColumns);
  // On a phone, frozen columns would leave no room for the rest.
  const freeze = frozen.reduce((sum, { width }) => sum + width, 0) < parent.clientWidth / 2;
  const columns = tab.columns.map(({ letter, width, hidden }, index): ColumnDefinition => ({
    title: letter,
    field: `c${index + 1}`,
    width,
    visible: !hidden,
    frozen: freeze && index < frozen.length,
    formatter(cell) {
      const place = placeOf(cell);
      const view = tab.rows[place.row - 1]?.cells[index];
      if (!view) return '';
      cell.getElement().dataset.cell = letter + place.row;
      return drawCell(cell.getElement(), view, tab.lists[view.list ?? -1], (text) =>
        options.onChoose(place, text),
      );
    },
  }));
  const rowHeader = {
    field: 'id',
    title: 'Row',
    width: 40,
    frozen: true,
    hozAlign: 'center',
  } as const;
  const element = parent.appendChild(document.createElement('div'));
  element.classList.toggle('ruled', tab.gridlines);
  const table = new TabulatorFull(element, {
    data: tab.rows.flatMap(({ hidden }, index) => (hidden ? [] : { id: index + 1 })),
    columns,
    columnDefaults: { headerSort: false, headerHozAlign: 'center', minWidth: 2, resizable: false },
    rowHeader,
    height: '100%',
    frozenRows: tab.frozenRows,
    // A picture is placed by the cell that it hangs from, which must therefore be drawn.
    renderVertical: tab.images.length + tab.charts.length > 0 ? 'basic' : 'virtual',
    renderVerticalBuffer: 120,
    selectableRange: 1,
  });
  const holder = (): HTMLElement | null => element.querySelector('.tabulator-tableholder');
  // Tabulator's ranges leave out the frozen rows, so a cell there is selected by hand.
  let pinned: CellPlace | null = null;
  function pin(place: CellPlace | null): void {
    element.querySelector('.pinned')?.classList.remove('pinned');
    pinned = place;
    if (!place) return;
    const a1 = `${tab.columns[place.column - 1]?.letter}${place.row}`;
    element.querySelector(`[data-cell=${a1}]`)?.classList.add('pinned');
    options.onSelect(place);
  }
  function pinClicked(event: MouseEvent): void {
    const cell = (event.target as HTMLElement).closest<HTMLElement>(
      '.tabulator-header [data-cell]',
    );
    if (!cell || (event.target as HTMLElement).matches('select, input')) return;
    event.stopPropagation();
    event.preventDefault();
    holder()?.focus({ preventScroll: true });
    const row = Number(cell.dataset.cell?.replace(/\D/g, ''));
    pin({ row, column: Number(cell.getAttribute('tabulator-field')?.slice(1)) });
  }
  for (const name of ['mousedown', 'click'] as const)
    element.addEventListener(name, pinClicked, true);
  const selection = (): CellPlace[][] => (pinned ? [[pinned]] : range());
  const range = (): CellPlace[][] =>
    (table.getRanges()[0]?.getStructuredCells() ?? [])
      .map((line) => line.map(placeOf).filter(({ column }) => column > 0))
      .filter((line) => line.length > 0);
  let built = false;
  let dispose = (): void => undefined;

  table.on('tableBuilt', () => {
    const scroller = holder();
    if (!scroller || !element.isConnected) return table.destroy();
    built = true;
    dispose = drawOverlays(table, scroller, tab);
    // Tabulator gives the scroller the focus but no role, which breaks the grid for screen readers.
    element.removeAttribute('aria-owns');
    scroller.setAttribute('role', 'rowgroup');
    scroller.querySelector('.tabulator-table')?.setAttribute('role', 'presentation');
    scroller.scrollTo(options.from);
    const report = (): void => {
      pin(null);
      const place = range()[0]?.[0];
      if (place) options.onSelect(place);
    };
    table.on('cellDblClick', options.onEdit);
    // Its own first range is announced a moment after this.
    setTimeout(() => {
      if (!element.isConnected) return;
      table.on('rangeAdded', report);
      table.on('rangeChanged', report);
      table.on('cellMouseDown', (_, cell) => pinned && placeOf(cell).column > 0 && report());
      options.onReady();
      element.dataset.tab = tab.name;
    });
  });

  return {
    selection,
    select({ row, column }) {
      if (row <= tab.frozenRows) return pin({ row, column });
      const cell =
        built && tab.rows[row - 1]?.hidden === false && table.getRow(row).getCell(`c${column}`);
      if (cell) table.getRanges()[0]?.setBounds(cell, cell);
    },
    focus: () => holder()?.focus({ preventScroll: true }),
    destroy() {
      const { scrollTop: top, scrollLeft: left } = (built && holder()) || {};
      dispose();
      if (built) table.destroy();
      element.remove();
      return { top: top ?? options.from.top, left: left ?? options.from.left };
    },
  };
}
