import type { Tabulator } from 'tabulator-tables';
import type { TabView } from './api';
import { drawChart } from './chart';

/** Lays a tab's pictures and charts over its cells. Gives the way to dispose of them. */
export function drawOverlays(table: Tabulator, holder: HTMLElement, tab: TabView): () => void {
  function frameAt(row: number, column: number, x = 0, y = 0): HTMLElement {
    const anchor = table.getRow(row).getCell(`c${column}`).getElement().getBoundingClientRect();
    const corner = holder.getBoundingClientRect();
    const frame = Object.assign(document.createElement('div'), { className: 'overlay' });
    frame.setAttribute('role', 'row');
    frame.style.left = `${anchor.left - corner.left + holder.scrollLeft + x}px`;
    frame.style.top = `${anchor.top - corner.top + holder.scrollTop + y}px`;
    const cell = frame.appendChild(document.createElement('div'));
    cell.setAttribute('role', 'gridcell');
    holder.append(frame);
    return cell;
  }

  for (const { row, column, width, height, contentType, base64, altTitle } of tab.images) {
    frameAt(row, column).append(
      Object.assign(new Image(width, height), {
        src: `data:${contentType};base64,${base64}`,
        alt: altTitle,
      }),
    );
  }
  const disposals = tab.charts.map((chart) =>
    drawChart(frameAt(chart.row, chart.column, chart.offsetX, chart.offsetY), chart),
  );
  return () => disposals.forEach((dispose) => dispose());
}
