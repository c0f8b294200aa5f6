import { bannerOf, factionNames, type League } from '../../league/journal/league';
import { LIMITS } from '../../league/setup/limits';
import { COLOURS } from '../../league/setup/setup';
import { standingsByCycle } from '../../league/stories/moments';
import { overlap, type Box } from '../../tacmap/geometry';
import { mapStateOf, sitesOf, type Site } from '../../tacmap/map-state';
import { STEEL } from '../../tacmap/paint';
import { SHAPE_NAMES } from '../../tacmap/symbols';
import type { Panel, Sheet, TabColumn, Value } from '../tab';

type Range = GoogleAppsScript.Spreadsheet.Range;

const WIDTH = 520;
const [MAP_HEIGHT, RACE_HEIGHT] = [440, 290];

const column = (header: string, note: string, width = 100): TabColumn => ({
  header,
  width,
  note,
  clipped: true,
});

/** A column for each faction that there could be, so that no column ever moves. */
const perFaction = (note: string): TabColumn[] =>
  COLOURS.map((_, index) => column(`Faction ${index + 1}`, note));

const ROOM = column(
  'Charts',
  'The hidden columns to the right feed them. To put one on a website: its ⋮ menu → Publish chart.',
  WIDTH,
);
const MAP = [
  column('Map Location', 'This column and those to its right feed the charts.'),
  column('X', 'As on Locations.'),
  column('Neutral', 'Y, upside down as a chart needs it, if nobody holds the Location.'),
  ...perFaction('Y, upside down as a chart needs it, if this faction holds the Location.'),
];
const RACE = [
  column('Cycle', 'Cycle 0 is the start.'),
  ...perFaction("This faction's DP after that cycle."),
];

const LABELS = ['Neutral', ...COLOURS.map((_, index) => `Faction ${index + 1}`)].map((it) =>
  column(`${it} Names`, "The labels of this holder's points."),
);

export const CHART_COLUMNS: readonly TabColumn[] = [ROOM, ...MAP, ...RACE, ...LABELS];

/** On a larger map, the names would blot each other out. */
const ALL_NAMED = 40;
/** In pixels: the part of the chart that has the points, and a label's letters. */
const [PLOT, LETTER] = [
  { width: 420, height: 290 },
  { width: 4.6, height: 9 },
];

/** Those whose names do not run into another's. Hive Cities come first. */
function withRoom(sites: readonly Site[]): Site[] {
  const scale = (axis: 'x' | 'y', pixels: number): number =>
    pixels /
    (Math.max(...sites.map((it) => it[axis])) - Math.min(...sites.map((it) => it[axis])) || 1);
  const [across, down] = [scale('x', PLOT.width), scale('y', PLOT.height)];
  const boxOf = ({ name, x, y }: Site): Box => ({
    x: x * across,
    y: y * down,
    width: name.length * LETTER.width,
    height: LETTER.height,
  });
  const named: Site[] = [];
  for (const site of [...sites].sort((a, b) => Number(b.hiveCity) - Number(a.hiveCity)))
    if (!named.some((it) => overlap(boxOf(it), boxOf(site)))) named.push(site);
  return named;
}

function raceData(league: League, names: string[]): Value[][] {
  const dps = standingsByCycle(league).map(({ factions }, cycle) => [
    cycle,
    ...names.map((name) => factions.find((it) => it.name === name)?.dp ?? ''),
  ]);
  return [['Cycle', ...names], ...dps];
}

/** The cells under `CHART_COLUMNS`. */
export function chartCells(league: League): Panel[] {
  const names = factionNames(league);
  const [sites, holders] = [sitesOf(mapStateOf(league)), [undefined, ...names]];
  const named = sites.length > ALL_NAMED ? withRoom(sites) : sites;
  const points = sites.map(({ name, x, y, holder }) => [
    name,
    x,
    ...holders.map((it) => (it === holder?.name ? 0 - y : '')),
  ]);
  // A label shows only where its series has a point. A column with none would be taken for a series, and get the next one's style.
  const labels = sites.map((site) => holders.map(() => (named.includes(site) ? site.name : '')));
  return [
    [[[ROOM.header]], 1],
    [[['Map Location', 'X', 'Neutral', ...names], ...points], MAP.length],
    [raceData(league, names), RACE.length],
    [[LABELS.slice(0, holders.length).map(({ header }) => header), ...labels], LABELS.length],
  ];
}

/**
 * `left` is the number of columns before `CHART_COLUMNS`. No chart is ever removed, because a
 * website that shows it would lose it; one that is there gets its data and the factions' colours again.
 */
export function addCharts(sheet: Sheet, league: League, left: number): void {
  const made = sheet.getCharts().map((chart) => ({ chart, at: chart.getRanges()[0]?.getColumn() }));
  const names = factionNames(league);
  const series = COLOURS.map((spare, index) => ({
    color: names[index] === undefined ? spare : bannerOf(league, names[index]).colour,
    pointShape: SHAPE_NAMES[index] === 'hexagon' ? 'polygon' : SHAPE_NAMES[index],
  }));
  const noAxis = { textPosition: 'none', gridlines: { count: 0 } };
  const [xAt, raceAt] = [left + 3, left + 2 + MAP.length];
  const places = (at: number, width = 1): Range =>
    sheet.getRange(1, at, LIMITS.locations + 1, width);
  const charts = [
    {
      type: Charts.ChartType.SCATTER,
      at: xAt,
      // Sheets takes a column of text for the labels of the series before it.
      ranges: [
        places(xAt, 2),
        ...[0, ...names.map((_, index) => index + 1)].flatMap((holder) => [
          ...(holder > 0 ? [places(xAt + 1 + holder)] : []),
          places(raceAt + RACE.length + holder),
        ]),
      ],
      styles: [{ color: STEEL, pointShape: 'circle' }, ...series].map((it) => ({
        ...it,
        hasAnnotations: true,
        dataLabel: 'custom',
        textStyle: { fontSize: 9 },
      })),
      options: {
        title: 'Who holds what',
        height: MAP_HEIGHT,
        pointSize: 12,
        hAxis: noAxis,
        vAxis: noAxis,
      },
    },
    {
      type: Charts.ChartType.LINE,
      at: raceAt,
      ranges: [sheet.getRange(1, raceAt, LIMITS.cycles + 2, RACE.length)],
      // Each is drawn over those before it and is finer, so that level factions all show.
      styles: series.map((it, index) => {
        const size = Math.max(0, names.length - index - 1);
        return { ...it, pointSize: 7 + 4 * size, lineWidth: 2 + 2 * size };
      }),
      options: {
        title: 'The DP race',
        height: RACE_HEIGHT,
        hAxis: { title: 'Cycle' },
        vAxis: { title: 'DP' },
      },
    },
  ];
  charts.forEach(({ type, at, ranges, styles, options }, index) => {
    const old = made.find((it) => it.at === at)?.chart;
    const builder = (old?.modify().clearRanges() ?? sheet.newChart().setChartType(type))
      .setNumHeaders(1)
      .setHiddenDimensionStrategy(Charts.ChartHiddenDimensionStrategy.SHOW_BOTH)
      .setOption('series', { ...styles });
    for (const range of ranges) builder.addRange(range);
    if (old) return sheet.updateChart(builder.build());
    const all = {
      width: WIDTH,
      useFirstColumnAsDomain: true,
      ...options,
      legend: { position: 'bottom' },
    };
    for (const [name, value] of Object.entries(all)) builder.setOption(name, value);
    sheet.insertChart(builder.setPosition(2, left + 1, 0, index * (MAP_HEIGHT + 10)).build());
  });
  sheet.hideColumns(left + 2, CHART_COLUMNS.length - 1);
}
