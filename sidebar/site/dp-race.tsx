import type { JSX } from 'preact';
import { type League } from '../../src/league/journal/league';
import { standingsByCycle } from '../../src/league/stories/moments';
import { type Ring } from '../../src/tacmap/geometry';
import { liveryOf, outlineOf } from '../../src/tacmap/symbols';

const [WIDTH, HEIGHT] = [360, 220];
const PLOT = { left: 30, right: 352, top: 10, bottom: 192 };
/** Between the lines of factions that are level, and between their marks. */
const APART = { line: 3.4, mark: 12 };

const pointsOf = (ring: Ring): string => ring.map(({ x, y }) => `${x},${y}`).join(' ');

/** DP after each cycle. Each line ends in its faction's shape on the TacMap, so colour is not needed. */
export function DpRace({ league }: { league: League }): JSX.Element {
  const points = standingsByCycle(league);
  const cycles = Math.max(league.setup.schedule.length, points.length - 1);
  const most = Math.max(10, ...points.flatMap(({ factions }) => factions.map(({ dp }) => dp)));
  const step =
    [1, 2, 5, 10]
      .map((it) => it * 10 ** Math.floor(Math.log10(most / 5)))
      .find((it) => most / it <= 5) ?? most;
  const top = Math.ceil(most / step) * step;
  const x = (cycle: number): number => PLOT.left + ((PLOT.right - PLOT.left) * cycle) / cycles;
  const y = (dp: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * dp) / top;
  const lines = league.factions
    .map(({ name }) => {
      const path = points.map(({ factions }, cycle) => {
        const dp = factions.find((it) => it.name === name)?.dp ?? 0;
        const level = factions.filter((it) => it.dp === dp).map((it) => it.name);
        const rank = level.indexOf(name);
        return { dp, rank, x: x(cycle), y: y(dp) + APART.line * (rank - (level.length - 1) / 2) };
      });
      const end = path.at(-1) ?? { dp: 0, rank: 0, x: 0, y: 0 };
      const { colour, shape } = liveryOf({ ...league.setup, factions: league.factions }, name);
      // Marks fan out towards the side that has room.
      const aside = APART.mark * end.rank * (end.x > WIDTH / 2 ? -1 : 1);
      const mark = outlineOf(shape, { x: end.x + aside, y: end.y }, 4.4);
      return { name, colour, shape, path, mark, dp: end.dp };
    })
    .sort((a, b) => b.dp - a.dp);
  const told = lines.map(
    ({ name, path: [, ...after] }) => `${name}: ${after.map(({ dp }) => dp).join(', ') || 0}.`,
  );
  const ticks = Array.from({ length: cycles }, (_, i) => i + 1).filter(
    (it) => it % Math.ceil(cycles / 10) === 0,
  );
  return (
    <div class="chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`DP by cycle. ${told.join(' ')}`}
      >
        {Array.from({ length: top / step + 1 }, (_, i) => i * step).map((dp) => (
          <g key={dp}>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(dp)} y2={y(dp)} />
            <text x={PLOT.left - 5} y={y(dp) + 4} text-anchor="end">
              {dp}
            </text>
          </g>
        ))}
        {ticks.map((cycle) => (
          <text key={cycle} x={x(cycle)} y={PLOT.bottom + 14} text-anchor="middle">
            {cycle}
          </text>
        ))}
        <text x={x(cycles / 2)} y={HEIGHT - 2} text-anchor="middle">
          Cycle
        </text>
        {lines.map(({ name, colour, path }) => (
          <polyline key={name} style={{ color: colour }} points={pointsOf(path)} />
        ))}
        {lines.map(({ name, colour, mark }) => (
          <polygon key={name} style={{ color: colour }} points={pointsOf(mark)} />
        ))}
      </svg>
      <ul class="chart-key">
        {lines.map(({ name, colour, shape, dp }) => (
          <li key={name}>
            <svg viewBox="0 0 28 14" aria-hidden style={{ color: colour }}>
              <polyline points="0,7 28,7" />
              <polygon points={pointsOf(outlineOf(shape, { x: 14, y: 7 }, 4.4))} />
            </svg>
            {name}&nbsp;<b>{dp}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
