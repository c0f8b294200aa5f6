import {
  Chart,
  type ChartConfiguration,
  type ChartDataset,
  type Plugin,
  type PointStyle,
} from 'chart.js/auto';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ChartView } from './api';

const SHAPES: Readonly<Record<string, PointStyle>> = {
  triangle: 'triangle',
  square: 'rect',
  diamond: 'rectRot',
  star: 'star',
  polygon: 'rectRounded',
};

/** Such as `hAxis.title`, in `{ hAxis: { title } }`. */
const optionAt = (options: unknown, path: string): unknown =>
  path.split('.').reduce((it, key) => (it as Record<string, unknown> | null)?.[key], options);

const LABELS: Plugin = {
  id: 'labels',
  afterDatasetDraw({ ctx, data }, { index, meta }) {
    Object.assign(ctx, { font: '9px Arial', textAlign: 'center', fillStyle: '#202124' });
    meta.data.forEach(({ x, y }, at) => {
      const label = optionAt(data.datasets[index]?.data[at], 'label');
      if (typeof label === 'string') ctx.fillText(label, x, y - 9);
    });
  },
};

/** A scatter or a line chart, which hangs from its cell. */
export function ChartOverlay({ chart }: { chart: ChartView }): JSX.Element {
  const { type, options, series, offsetX, offsetY } = chart;
  const canvas = useRef<HTMLCanvasElement>(null);
  const text = (path: string): string => String(optionAt(options, path) ?? '');
  const number = (path: string): number | undefined =>
    text(path) ? Number(text(path)) : undefined;
  const [across, ...others] = series;
  const scatter = type === 'SCATTER';
  const datasets = others.flatMap(({ name, values, labels }, index): ChartDataset[] => {
    if (!values.some((value) => typeof value === 'number')) return [];
    const own = `series.${index}`;
    const colour = text(`${own}.color`);
    const heights = values.map((value) => (typeof value === 'number' ? value : null));
    const points = heights.flatMap((y, at) =>
      y === null
        ? []
        : {
            x: Number(across?.values[at]),
            y,
            label: text(`${own}.dataLabel`) === 'custom' && labels?.[at],
          },
    );
    return [
      {
        label: name,
        data: scatter ? points : heights,
        borderColor: colour,
        backgroundColor: colour,
        pointStyle: SHAPES[text(`${own}.pointShape`)] ?? 'circle',
        pointRadius: (number(`${own}.pointSize`) ?? number('pointSize') ?? 0) / 2,
        borderWidth: number(`${own}.lineWidth`),
        pointBorderWidth: 1,
        // Sheets draws each series over those before it.
        order: -index,
      },
    ];
  });
  const axis = (name: string): object => ({
    title: { display: text(`${name}.title`) !== '', text: text(`${name}.title`) },
    ticks: { display: text(`${name}.textPosition`) !== 'none' },
    grid: { display: number(`${name}.gridlines.count`) !== 0 },
  });

  const configuration: ChartConfiguration = {
    type: scatter ? 'scatter' : 'line',
    data: { labels: scatter ? undefined : across?.values.map((it) => it ?? ''), datasets },
    plugins: [LABELS],
    options: {
      animation: false,
      maintainAspectRatio: false,
      layout: { padding: scatter ? { top: 12, bottom: 12, left: 32, right: 32 } : 12 },
      scales: { x: axis('hAxis'), y: axis('vAxis') },
      plugins: {
        title: { display: text('title') !== '', text: text('title'), font: { size: 16 } },
        legend: { position: 'bottom', reverse: true, labels: { usePointStyle: true } },
      },
    },
  };
  useLayoutEffect(() => {
    const drawn = canvas.current && new Chart(canvas.current, configuration);
    return () => drawn?.destroy();
  }, [JSON.stringify(chart)]);
  const [width = 600, height = 371] = ['width', 'height'].map(number);
  return (
    <div class="overlay" style={{ left: offsetX, top: offsetY, width, height }}>
      <canvas ref={canvas} role="img" aria-label={text('title') || 'Chart'} />
    </div>
  );
}
