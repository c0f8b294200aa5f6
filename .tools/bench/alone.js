// The parts that need no spreadsheet.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { worldOf } from '../../src/league/text/balance-text';
import { foughtIn } from '../../src/league/text/cycle-text';
import { positionOf } from '../../src/league/journal/league';

import { defaultSetup } from '../../src/league/setup/setup';
import { readyMade } from '../../src/league/setup/ready-made';
import { houseOf, NO_HOUSE } from '../../src/rules/house';
import { houseFrom } from '../../test/support/house';
import { reveal, settle } from '../../src/rules/cycle';
import { Balance } from '../../src/strategy/balance';
import { botOrders, randomOrders } from '../../src/strategy/bot';
import { Mean } from '../../src/strategy/estimate';
import { seeded } from '../../src/strategy/random';
import { firstPlaces, simulateSeason } from '../../src/strategy/simulate';
import { STRATEGIST } from '../../src/strategy/styles';
import { mapStateOf } from '../../src/tacmap/map-state';
import { pictureOf } from '../../src/sheet/tabs/tacmap';

function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

export const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];

/** For a process of its own: on Google the picture is always drawn cold. */
export function picture(league) {
  let bytes;
  return {
    seconds: seconds(() => (bytes = pictureOf(mapStateOf(league)).length)),
    bytes,
  };
}

/** Making the matches, and then settling them, for each of the sample's finished cycles in turn. */
function cyclesASecond(league, book = NO_HOUSE) {
  const cycles = league.cycles
    .filter(({ end }) => end)
    .map((cycle, index) => ({
      before: {
        ...positionOf(league, league.cycles[index - 1]?.end ?? league.start),
        house: houseOf(book, cycle.number, cycle.underdog),
      },
      orders: cycle.orders,
      results: foughtIn(cycle),
    }));
  const rounds = 5000;
  const play = () => {
    for (let round = 0; round < rounds; round++) {
      for (const { before, orders, results } of cycles)
        settle(reveal(before, orders).position, orders, results, () => 'Blitz');
    }
  };
  return (rounds * cycles.length) / median([1, 2, 3].map(() => seconds(play)));
}

function strength(advantageWins) {
  const [world, firsts] = [{ ...worldOf(defaultSetup(), 0), advantageWins }, new Mean()];
  const suggested = (turn, aims, random) => botOrders(turn, { ...aims, style: STRATEGIST }, random);
  for (let season = 0; season < 3000; season++) {
    const commanders = [0, 1, 2].map((home) =>
      home === season % 3 ? suggested : (turn, _, random) => randomOrders(turn, random),
    );
    firsts.add(
      Math.floor(firstPlaces(simulateSeason(world, commanders, seeded(2027, season)))[season % 3]),
    );
  }
  const { value, low, high } = firsts.share();
  return `${(100 * value).toFixed(1)}% (${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)})`;
}

/** The ready-made ones. */
function tenRules({ setup }) {
  const all = readyMade(setup.locations, setup.schedule.length).slice(0, 10);
  return houseFrom(
    all.flatMap((it) => it.houseRules ?? []),
    all.flatMap((it) => it.objectives ?? []),
  ).book;
}

export function figures(league, pictures, folder) {
  const kilobytes = (bytes) => `${Math.round(bytes / 1000)} KB`;
  const command = (...args) => {
    const run = () => execFileSync(process.execPath, ['dist/cli.js', ...args]);
    return `${median([1, 2, 3].map(() => seconds(run))).toFixed(1)} s`;
  };
  const sample = 'test/fixtures/season';
  return [
    ['The script, pages included', kilobytes(statSync('dist/addon/Code.js').size), '1396 KB'],
    ['The picture', kilobytes(pictures[0].bytes), 'under 300 KB'],
    [
      'Drawing it, cold',
      `${median(pictures.map((it) => it.seconds)).toFixed(2)} s`,
      'under 0.56 s',
    ],
    [
      'Sample cycles a second, by the rules alone',
      Math.round(cyclesASecond(league) / 100) * 100,
      '20000 or more',
    ],
    [
      'The same, with ten house rules',
      Math.round(cyclesASecond(league, tenRules(league)) / 100) * 100,
      'over half as many',
    ],
    ['replay of the sample season', command('replay', sample), ''],
    ['site of the sample season', command('site', sample, folder), ''],
    [
      '1,000 seasons for a balance report',
      `${seconds(() => new Balance(worldOf(defaultSetup(), 0), 1).play(1000)).toFixed(1)} s`,
      'under 10 s',
    ],
    [
      'Suggested orders finish first alone, against two random factions',
      strength(0.55),
      '70% or more',
    ],
    ['The same, if Advantage is worth nothing', strength(0.5), '70% or more'],
  ];
}
