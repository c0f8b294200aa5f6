import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ShownPictures } from '../../src/addon/features/setup/pictures';
import { counted } from '../../src/input/text';
import { addressOf } from '../../src/league/setup/look';
import { distance, type Point } from '../../src/tacmap/geometry';
import { besideMap, legendOf } from '../../src/tacmap/legend';
import { type MapState } from '../../src/tacmap/map-state';
import { frameOf, sceneOf } from '../../src/tacmap/scene';
import { svgOf } from '../../src/tacmap/svg';
import { usePictures } from '../look/pictures';
import { useZoom } from './zoom';

/** Below this width the legend goes under the map, if it is asked for. */
const COMPACT_PIXELS = 520;
/** For a map that is out of sight, and cannot be measured. */
const SIDEBAR_PIXELS = 276;
/** The share of a wider frame that the legend takes. */
const LEGEND_SHARE = 0.22;

/** How a Location stands out while something is being picked. */
export type Mark = 'chosen' | 'offered' | null;

interface Props {
  readonly state: MapState;
  /** Adds the legend below a compact map. */
  readonly legend?: boolean;
  /** In place of the club's own, while that is being fitted. */
  readonly art?: ShownPictures['map'];
  onPick?(location: string): void;
  markOf?(location: string): Mark;
}

function Chart({
  state,
  legend = false,
  art: fitting,
  onPick,
  markOf,
  width,
}: Props & { width: number }): JSX.Element {
  const saved = usePictures().map;
  const art = fitting ?? saved;
  const sheet = useRef<HTMLDivElement>(null);
  const zoom = useZoom(sheet);
  const compact = width < COMPACT_PIXELS;
  const pixels = width * (compact ? 1 : 1 - LEGEND_SHARE) * zoom.scale;
  const shown = JSON.stringify(state);
  const { scene, svg, places } = useMemo(() => {
    const drawn = sceneOf(state, { pixels, art: art?.box });
    const points = drawn.places.map(({ at }) => at);
    // How wide a Location's button can be without lying over another's.
    const room = (at: Point): number =>
      Math.min(...points.map((it) => distance(it, at) || drawn.width));
    return {
      scene: drawn,
      svg: svgOf(drawn, art && addressOf(art)),
      places: drawn.places.map((it) => ({ ...it, ...it.at, room: room(it.at) })),
    };
  }, [shown, pixels, art]);
  const key = useMemo(() => {
    const beside = besideMap(
      0,
      (230 * (1 - LEGEND_SHARE) * scene.height) / LEGEND_SHARE / scene.width,
    );
    return compact && !legend
      ? ''
      : svgOf({ ...legendOf(state, compact ? undefined : beside), description: 'Legend' });
  }, [shown, compact, legend]);
  const waiting = places.filter(({ label }) => !label).length;

  return (
    <>
      <div class="window" style={{ '--zoom': String(zoom.scale) }}>
        <div class="sheet" ref={sheet}>
          <div dangerouslySetInnerHTML={{ __html: svg }} />
          {onPick &&
            places.map(({ name, x, y, room }) => (
              <button
                key={name}
                class={`place ${markOf?.(name) ?? ''}`}
                style={{
                  left: `${(100 * x) / scene.width}%`,
                  top: `${(100 * y) / scene.height}%`,
                  '--room': `${(100 * room * zoom.scale) / scene.width}%`,
                }}
                aria-label={name}
                aria-pressed={markOf?.(name) === 'chosen'}
                onClick={() => onPick(name)}
              />
            ))}
        </div>
        <div class="zoom">
          <button aria-label="Zoom in" onClick={() => zoom.by(1.6)}>
            +
          </button>
          {zoom.scale > 1 && (
            <button aria-label="Zoom out" onClick={() => zoom.by(1 / 1.6)}>
              −
            </button>
          )}
        </div>
      </div>
      {key && <div class="key" dangerouslySetInnerHTML={{ __html: key }} />}
      {waiting > 0 && <p class="muted">Zoom in for {counted(waiting, 'more name')}.</p>}
    </>
  );
}

/** It is measured before it is drawn, as the names are placed for its width. */
export function TacMap(props: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void =>
      setWidth((was) => frame.current?.clientWidth || was || SIDEBAR_PIXELS);
    measure();
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, []);
  const size = frameOf(props.state);
  return (
    <div
      class={width < COMPACT_PIXELS ? 'tacmap compact' : 'tacmap'}
      ref={frame}
      style={{ '--aspect': String(size.width / size.height / (1 - LEGEND_SHARE)) }}
    >
      {width > 0 && <Chart {...props} width={width} />}
    </div>
  );
}
