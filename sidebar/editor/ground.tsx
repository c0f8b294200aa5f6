import { linkPairs } from '../../src/league/text/check-map';
import type { Location } from '../../src/rules/board';
import type { ComponentChildren, JSX } from 'preact';
import { wrapped } from '../../src/input/wrapped';
import type { Point } from '../../src/tacmap/geometry';
import type { Frame } from './frame';

/** Up to this many Locations, a map has room for markers and names at their full size. */
const ROOMY = 30;
const CROWDED_CHARS = 8;

/** The share of their full size at which to draw the markers of this many Locations. */
export function markerScale(locations: number): number {
  return Math.min(1, Math.max(0.55, Math.sqrt(ROOMY / locations)));
}

interface Props {
  readonly name: string;
  readonly y: number;
  readonly size: number;
  /** How many the map has. On a crowded one, a name is stacked to keep clear of its neighbours. */
  readonly locations: number;
}

export function LocationName({ name, y, size, locations }: Props): JSX.Element {
  const lines = locations > ROOMY ? wrapped(name, CROWDED_CHARS) : [name];
  return (
    <text font-size={size}>
      {lines.map((line, index) => (
        <tspan key={index} x={0} y={y + index * size}>
          {line}
        </tspan>
      ))}
    </text>
  );
}

export interface Drawn {
  readonly locations: readonly Location[];
  readonly frame: Frame;
}

export function Links(props: Drawn & { at?(it: Location): Point }): JSX.Element {
  const { locations, at = props.frame.toCanvas } = props;
  return (
    <g class="links">
      {linkPairs(locations).map(([a, b]) => (
        <line key={`${a.name}\n${b.name}`} x1={at(a).x} y1={at(a).y} x2={at(b).x} y2={at(b).y} />
      ))}
    </g>
  );
}

/** Holds a map at a size that can be read. In a narrower window, the map scrolls sideways. */
export function Pannable({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      <div class="pannable" tabIndex={0}>
        {children}
      </div>
      <p class="muted pan-hint">Scroll sideways for the rest of the map.</p>
    </>
  );
}
