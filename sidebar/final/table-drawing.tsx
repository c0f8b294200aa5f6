import { type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { evenedPoints } from '../../src/cataclysm/forces';
import { present, type BattlePlan } from '../../src/cataclysm/plan';
import {
  distance,
  GAP,
  inches,
  layoutOf,
  layoutText,
  type TableLayout,
  type Zone,
} from '../../src/cataclysm/zones';
import { wrapped } from '../../src/input/wrapped';
import { inkOn } from '../../src/league/setup/colours';
import type { Props } from './parts';

/** Laying out a table is a search, so it is not done again for a change of name. */
export function useLayout(plan: BattlePlan): TableLayout {
  const sizes = plan.alliances.map((it) => present(it).length).join();
  return useMemo(
    () => layoutOf(plan),
    [sizes, evenedPoints(plan), plan.table?.length, plan.table?.depth],
  );
}

function edgeOf({ x, y, width, height, edge }: Zone): string {
  return edge === 'north' || edge === 'south'
    ? `M${x} ${edge === 'north' ? y : y + height}h${width}`
    : `M${edge === 'west' ? x : x + width} ${y}v${height}`;
}

/** The nearest points of two stretches of one axis, or the middle of what they share. */
function nearest(a: number, aSize: number, b: number, bSize: number): [number, number] {
  const [start, end] = [Math.max(a, b), Math.min(a + aSize, b + bSize)];
  if (start <= end) return [(start + end) / 2, (start + end) / 2];
  return a < b ? [end, start] : [start, end];
}

/** The shortest way from one zone to another, with its length. */
function Way({ from, to, unit }: { from: Zone; to: Zone; unit: number }): JSX.Element {
  const [x1, x2] = nearest(from.x, from.width, to.x, to.width);
  const [y1, y2] = nearest(from.y, from.height, to.y, to.height);
  const size = Math.min(3 * unit, GAP / 2);
  return (
    <g>
      <path class="edge" d={`M${x1} ${y1}L${x2} ${y2}`} stroke-width={size / 12} />
      <text
        x={(x1 + x2) / 2}
        y={(y1 + y2) / 2}
        font-size={size}
        dominant-baseline="central"
        paint-order="stroke"
        stroke-width={size / 3}
        style={{ fill: 'var(--ink)', stroke: 'var(--panel)' }}
      >
        {inches(distance(from, to))}
      </text>
    </g>
  );
}

/** In ems: the room that a bold letter takes, and a line. */
const [LETTER, LINE] = [0.66, 1.2];

interface LabelProps {
  readonly zone: Zone;
  readonly label: string;
  readonly ink: string;
  readonly largest: number;
}

/** A label along a zone's longer side, on as many lines as let it be largest. */
function ZoneLabel({ zone, label, ink, largest }: LabelProps): JSX.Element {
  const { x, y, width, height } = zone;
  const [along, across] = [Math.max(width, height), Math.min(width, height)];
  const { lines, size } = Array.from(label, (_, fewer) => wrapped(label, label.length - fewer))
    .map((it) => ({
      lines: it,
      size: Math.min(
        largest,
        across / (LINE * it.length + 0.4),
        along / (LETTER * Math.max(...it.map(({ length }) => length))),
      ),
    }))
    .reduce((best, it) => (it.size > best.size ? it : best));
  return (
    <text
      transform={`translate(${x + width / 2} ${y + height / 2})${height > width ? ' rotate(-90)' : ''}`}
      fill={ink}
      font-size={size}
    >
      {lines.map((line, index) => (
        <tspan key={index} x={0} y={(index - (lines.length - 1) / 2) * LINE * size}>
          {line}
        </tspan>
      ))}
    </text>
  );
}

const feet = (length: number): number[] =>
  Array.from({ length: Math.ceil(length / 12) - 1 }, (_, index) => 12 * (index + 1));

type DrawingProps = Props & { readonly plan: BattlePlan; readonly layout: TableLayout };

export function TableDrawing({ final, plan, layout }: DrawingProps): JSX.Element {
  const { zones, table } = layout;
  const { length, depth } = table;
  const unit = Math.max(length, 1.5 * depth) / 100;
  const grid = [
    ...feet(length).map((x) => `M${x} 0v${depth}`),
    ...feet(depth).map((y) => `M0 ${y}h${length}`),
  ];
  return (
    <figure class="table-drawing">
      <svg
        role="img"
        aria-label={layoutText(layout)}
        viewBox={`${-unit} ${-unit} ${length + 2 * unit} ${depth + 2 * unit}`}
      >
        <rect class="felt" width={length} height={depth} stroke-width={unit / 3} />
        <path class="grid" d={grid.join('')} stroke-width={unit / 6} />
        {zones.map((zone, index) => {
          const { x, y, width, height } = zone;
          const name = plan.alliances[index]?.name ?? '';
          const [label, colour] = [`${index + 1} ${name}`, final.colourOf(name)];
          return (
            <g key={index}>
              <rect x={x} y={y} width={width} height={height} fill={colour} />
              <path class="edge" d={edgeOf(zone)} stroke-width={unit} />
              <ZoneLabel zone={zone} label={label} ink={inkOn(colour)} largest={4 * unit} />
            </g>
          );
        })}
        {zones.slice(0, zones.length > 2 ? undefined : 1).map((zone, index) => (
          <Way key={index} from={zone} to={zones[(index + 1) % zones.length] ?? zone} unit={unit} />
        ))}
      </svg>
      <figcaption>
        {layoutText(layout)} A square is a foot, and a heavy line an alliance's own edge.{' '}
        {zones
          .map(({ x, y, edge }, index) =>
            edge === 'north' || edge === 'south'
              ? `Zone ${index + 1} starts ${inches(x)} from the left.`
              : `Zone ${index + 1} starts ${inches(y)} from the top.`,
          )
          .join(' ')}
      </figcaption>
    </figure>
  );
}
