import { tabView } from '../../src/practice/tab-view';
import { generateMap } from '../../src/strategy/generate-map';
import {
  closed,
  keepPicture,
  League,
  MASTER,
  newLeague,
  ordered,
  revealed,
  scored,
  settled,
} from '../support/league';

keepPicture();

const pictures = (league) => league.tab('TacMap').images.map(({ base64 }) => base64);
const cellsOf = ({ host }) => host.tabNames().map((tab) => [tab, host.values(tab)]);
const site = (league, Location) => league.rows('TacMap', { Location })[0];

describe('the TacMap tab', () => {
  test('follows Start Here, with one picture, a legend and who holds what', () => {
    const league = newLeague();
    expect(league.host.tabNames().join()).toMatch('Start Here,TacMap');
    expect(league.tab('TacMap').images).toMatchObject([
      { altTitle: 'TacMap', width: 600, column: 6 },
    ]);
    expect(league.rows('TacMap', { Legend: 'Square' })[0].Meaning).toBe('Held by Xenos');
    expect(site(league, 'Cave')).toMatchObject({ 'Held By': 'Xenos', Markers: 'FOB' });
    expect(site(league, 'Sump')).toMatchObject({ 'Held By': '', Markers: 'Supply Cache' });
  });

  test('loses its picture while that setting is No, and gets it back', () => {
    const league = scored();
    const counts = ['No', 'Yes'].map((Value) => {
      league.type('Settings', { Setting: 'TacMap picture' }, { Value });
      league.resolve();
      return league.tab('TacMap').images.map(({ altTitle, width }) => [altTitle, width]);
    });
    expect(counts).toEqual([[], [['TacMap', 600]]]);
  });

  test('shows attacks from the reveal until the matches are settled', () => {
    const early = ordered();
    early.click('Set up league');
    expect(pictures(early)).toEqual(pictures(newLeague()));
    expect(site(early, 'Mines')['Attacked By']).toBe('');
    expect(site(revealed(), 'Mines')['Attacked By']).toBe(
      'Xenos from Cave, Chaos from High Plains',
    );
    expect(site(settled(), 'Mines')).toMatchObject({ 'Held By': 'Xenos', 'Attacked By': '' });
    const all = [early, revealed(), settled()].flatMap(pictures);
    expect([all.length, new Set(all).size]).toEqual([3, 3]);
  });

  test('keeps its picture when the map has not changed, and mends what was typed over', () => {
    const league = settled();
    league.type('TacMap', { Location: 'Mines' }, { 'Held By': 'Chaos' });
    const { calls } = league.resolve();
    expect(calls.filter(({ name }) => /Image/.test(name))).toEqual([]);
    expect(site(league, 'Mines')['Held By']).toBe('Xenos');
  });

  test.each([
    ['Set up league', 'Set up league', () => League.blank()],
    ['the reveal', 'Resolve Cycle', ordered],
    ['the settling', 'Resolve Cycle', scored],
  ])('has one right picture after %s dies while drawing it', (_, item, make) => {
    const calm = make();
    const { calls } = calm.click(item);
    const moments = calls.flatMap(({ name }, i) =>
      /getImages/.test(name) ? [i + 1] : /insertImage|replace/.test(name) ? [i + 1, i + 2] : [],
    );
    expect(moments.length).toBeGreaterThanOrEqual(3);
    for (const failAt of moments) {
      const league = make();
      expect(league.click(item, { failAt }).error.message).toMatch('died');
      league.click(item);
      expect(pictures(league)).toEqual(pictures(calm));
      expect(league.tab('This Cycle').images).toMatchObject([{ width: 336, altTitle: 'TacMap' }]);
      expect(cellsOf(league)).toEqual(cellsOf(calm));
      expect(league.tab('TacMap').images[0].altTitle).toBe('TacMap');
    }
  });
});

test('This Cycle starts with the same picture at the width of a phone, and its key', () => {
  const league = scored();
  league.type('Locations', { Location: 'Isle' }, { Location: '孤島' });
  league.resolve();
  const { images, rowHeights } = league.tab('This Cycle');
  expect(images).toMatchObject([
    { row: 2, column: 1, width: 336, height: rowHeights[2], base64: pictures(league)[0] },
  ]);
  expect(league.host.values('This Cycle').slice(1, 3).flat()).toEqual(['', 'On the map: #1 孤島']);
  expect(league.rows('TacMap', { Legend: '#1' })[0].Meaning).toBe('孤島');
  league.type('Settings', { Setting: 'TacMap picture' }, { Value: 'No' });
  league.resolve();
  expect(league.tab('This Cycle')).toMatchObject({ images: [], rowHeights: { 2: 21 } });
});

test('a larger map gets a larger picture and column, and a chart with the names that fit', () => {
  const league = League.blank();
  league.click('Set up league');
  const locations = generateMap({ factions: 3, size: 90, seed: 1, keywords: [] });
  league.must(MASTER, 'saveMap', { locations, keywords: [], reason: '' });
  const [book, [{ base64, width, height }]] = [league.host.snapshot(), league.tab('TacMap').images];
  const png = Buffer.from(base64, 'base64');
  expect([width, height]).toEqual([16, 20].map((at) => png.readUInt32BE(at)));
  expect(tabView(book, league.tab('TacMap')).columns[5].width).toBe(width);
  const { series } = tabView(book, league.tab('Standings')).charts[0];
  const named = series[1].labels.filter(Boolean);
  expect(named).toContain(locations[0].name);
  expect(named.length).toBeLessThan(locations.length);
});

describe('the charts on Standings', () => {
  /** The columns from this header on, without their empty rows. */
  function dataFrom(league, header, width) {
    const left = league.column('Standings', header) - 1;
    const lines = league.host.values('Standings').map((line) => line.slice(left, left + width));
    return lines.filter(([first]) => first !== '');
  }

  test('are made once, over their data, however often the league is repaired', () => {
    const league = closed();
    const { charts } = league.tab('Standings');
    const from = (header, columns) => ({ column: league.column('Standings', header), columns });
    expect(charts).toMatchObject([
      { type: 'SCATTER', hidden: 'SHOW_BOTH' },
      { type: 'LINE', hidden: 'SHOW_BOTH', ranges: [{ area: from('Cycle', 7) }] },
    ]);
    league.click('Set up league');
    expect(league.tab('Standings').charts).toEqual(charts);
  });

  test('are completed by the next repair if set-up dies between the two', () => {
    const { calls } = League.blank().click('Set up league');
    const failAt = calls.findLastIndex(({ name }) => name === 'Sheet.insertChart') + 1;
    const league = League.blank();
    league.click('Set up league', { failAt });
    expect(league.tab('Standings').charts).toHaveLength(1);
    league.click('Set up league');
    expect(league.tab('Standings').charts.map(({ type }) => type)).toEqual(['SCATTER', 'LINE']);
  });

  test('the map has one series a holder', () => {
    const data = dataFrom(settled(), 'Map Location', 6);
    expect(data[0]).toEqual(['Map Location', 'X', 'Neutral', 'Imperium', 'Xenos', 'Chaos']);
    expect(data).toContainEqual(['Mines', 50, '', '', -74, '']);
    expect(data).toContainEqual(['The Scar', 50, -55, '', '', '']);
  });

  test('the map names its points, from columns that are out of sight', () => {
    const league = settled();
    const [book, tab] = [league.host.snapshot(), league.tab('Standings')];
    const { columns, charts } = tabView(book, tab);
    expect(columns.findLastIndex(({ hidden }) => !hidden) + 1).toBe(
      league.column('Standings', 'Charts'),
    );
    const { series } = charts[0];
    expect(series.map(({ name }) => name)).toEqual(['X', 'Neutral', 'Imperium', 'Xenos', 'Chaos']);
    expect(series[3].values[series[3].labels.indexOf('Mines')]).toBe(-74);
    const unset = { ...tab, charts: [{ ...tab.charts[0], hidden: undefined }] };
    expect(tabView(book, unset).charts[0].series).toEqual([]);
  });

  test('each faction keeps its series once no Location is neutral, and level ones all show', () => {
    const league = settled();
    const rulings = league
      .rows('TacMap', { 'Held By': '' })
      .filter((it) => it.Location)
      .map((it) => ({ what: 'Holder', subject: it.Location, value: 'Chaos' }));
    const step = { kind: 'ruling', rulings, reason: 'Truce' };
    const { fingerprint } = league.must(MASTER, 'previewStep', { step }).value;
    league.must(MASTER, 'takeStep', { step, fingerprint });
    const [map, race] = tabView(league.host.snapshot(), league.tab('Standings')).charts;
    expect(map.series.map(({ name }) => name)).toEqual([
      'X',
      'Neutral',
      'Imperium',
      'Xenos',
      'Chaos',
    ]);
    expect(map.series[1].values.filter(Boolean)).toEqual([]);
    expect([0, 1, 2].map((it) => race.options.series[it].lineWidth)).toEqual([6, 4, 2]);
  });

  test('the race gains a point when a cycle is settled', () => {
    const names = ['Imperium', 'Xenos', 'Chaos'];
    const start = [
      ['Cycle', ...names],
      [0, 0, 0, 0],
    ];
    expect(dataFrom(revealed(), 'Cycle', 4)).toEqual(start);
    for (const league of [settled(), closed()]) {
      const dp = names.map((name) => league.standing(name).DP);
      expect(dataFrom(league, 'Cycle', 4)).toEqual([...start, [1, ...dp]]);
    }
  });
});

test("a club's own picture on the TacMap is never replaced", () => {
  const saved = scored().host.save();
  const [image] = saved.tabs.find(({ name }) => name === 'TacMap').images;
  Object.assign(image, { altTitle: '', row: 40 });
  const league = League.from(saved);
  league.resolve();
  expect(league.tab('TacMap').images).toMatchObject([
    { base64: image.base64 },
    { altTitle: 'TacMap' },
  ]);
});
