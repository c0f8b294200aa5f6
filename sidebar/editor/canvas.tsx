import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { COLOURS } from '../../src/league/setup/setup';
import { boardOf, homesOf, type Location } from '../../src/rules/board';
import { distance, type Point } from '../../src/tacmap/geometry';
import { lit, STEEL } from '../../src/tacmap/paint';
import { CANVAS } from './frame';
import { Links, LocationName, markerScale, type Drawn } from './ground';

/** Less than this is a click with an unsteady hand. */
const DRAG_UNITS = 4;
const NUDGES: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: { x: -6, y: 0 },
  ArrowRight: { x: 6, y: 0 },
  ArrowUp: { x: 0, y: -6 },
  ArrowDown: { x: 0, y: 6 },
};

interface Props extends Drawn {
  readonly picture: string;
  readonly selected: string | null;
  onPick(name: string): void;
  onMove(name: string, to: Point): void;
  onGround(at: Point): void;
}

export function Canvas(props: Props): JSX.Element {
  const { locations, frame, picture, selected, onPick, onMove, onGround } = props;
  const svg = useRef<SVGSVGElement>(null);
  const grab = useRef<{ name: string; from: Point } | null>(null);
  const [dragged, drag] = useState<{ name: string; to: Point } | null>(null);
  const homes = homesOf(boardOf(locations));
  const radius = 11 * markerScale(locations.length);
  const at = (it: Location): Point => (dragged?.name === it.name ? dragged.to : frame.toCanvas(it));
  const pointer = ({ clientX, clientY }: MouseEvent): Point =>
    new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());

  function dragTo(event: PointerEvent): { name: string; to: Point } | null {
    const [held, to] = [grab.current, pointer(event)];
    const moved = held && (dragged ?? distance(to, held.from) > DRAG_UNITS);
    return moved ? { name: held.name, to } : null;
  }

  function release(event: PointerEvent): void {
    const [held, moved] = [grab.current, dragTo(event)];
    grab.current = null;
    drag(null);
    if (moved) onMove(moved.name, frame.toMap(moved.to));
    else if (held) onPick(held.name);
  }

  function press(event: KeyboardEvent, location: Location): void {
    const [nudge, { x, y }] = [NUDGES[event.key], at(location)];
    if (nudge) onMove(location.name, frame.toMap({ x: x + nudge.x, y: y + nudge.y }));
    else if (event.key === 'Enter' || event.key === ' ') onPick(location.name);
    else return;
    event.preventDefault();
  }

  return (
    <svg
      class={picture ? 'canvas tracing' : 'canvas'}
      ref={svg}
      viewBox={`0 0 ${CANVAS.width} ${CANVAS.height}`}
      role="group"
      aria-label="The map being drawn"
    >
      {picture && <image href={picture} {...CANVAS} opacity={0.6} />}
      <rect class="ground" {...CANVAS} onClick={(event) => onGround(frame.toMap(pointer(event)))} />
      <Links {...props} at={at} />
      {locations.map((it) => (
        <g
          key={it.name}
          class="site"
          transform={`translate(${at(it).x} ${at(it).y})`}
          role="button"
          tabindex={0}
          aria-label={it.name}
          aria-pressed={it.name === selected}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            grab.current = { name: it.name, from: pointer(event) };
          }}
          onPointerMove={(event) => grab.current && drag(dragTo(event))}
          onPointerUp={release}
          onKeyDown={(event) => press(event, it)}
        >
          <circle class="halo" r={radius + 7} />
          <circle
            class="marker"
            r={it.hiveCity ? radius + 3 : radius}
            fill={
              it.home === null
                ? STEEL
                : lit(COLOURS[homes.indexOf(it.home) % COLOURS.length] ?? COLOURS[0])
            }
          />
          {it.hiveCity && (
            <path
              class="spires"
              d="M-7 7V-1L-4 1V-4L0 -10L4 -4V1L7 -1V7Z"
              transform={`scale(${radius / 11})`}
            />
          )}
          {it.supplyCache && (
            <rect class="cache" x={radius - 4} y={-radius - 4} width={9} height={9} />
          )}
          <LocationName
            name={it.name}
            y={2 * radius + 5}
            size={radius + 2}
            locations={locations.length}
          />
        </g>
      ))}
    </svg>
  );
}
