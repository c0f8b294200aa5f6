import type { JSX } from 'preact';
import type { BalanceReport } from '../../src/strategy/balance';
import { CANVAS } from './frame';
import { Links, LocationName, markerScale, type Drawn } from './ground';

export function HeatMap(props: Drawn & Pick<BalanceReport, 'heat'>): JSX.Element {
  const { locations, frame, heat } = props;
  const times = new Map(heat.map(({ location, conquests }) => [location, conquests]));
  const most = Math.max(0.01, ...heat.map(({ conquests }) => conquests.value));
  const size = markerScale(locations.length);
  return (
    <svg
      class="canvas"
      viewBox={`0 0 ${CANVAS.width} ${CANVAS.height + 12}`}
      role="img"
      aria-label={heat.map((it) => `${it.location} ${it.conquests.value.toFixed(1)}`).join(', ')}
    >
      <Links locations={locations} frame={frame} />
      {locations.map((it) => {
        const { value = 0, low = 0, high = 0 } = times.get(it.name) ?? {};
        const [{ x, y }, share] = [frame.toCanvas(it), value / most];
        return (
          <g key={it.name} transform={`translate(${x} ${y}) scale(${size})`}>
            <title>{`${it.name}: ${low.toFixed(2)} to ${high.toFixed(2)}`}</title>
            <circle
              r={14 + 8 * share}
              fill={`hsl(${55 - 45 * share} ${15 + 80 * share}% ${78 - 16 * share}%)`}
            />
            <text class="figure" y={5}>
              {value.toFixed(1)}
            </text>
            <LocationName
              name={it.name}
              y={30 + 8 * share}
              size={15}
              locations={locations.length}
            />
          </g>
        );
      })}
    </svg>
  );
}
