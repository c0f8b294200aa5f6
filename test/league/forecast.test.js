import { suggestPlayers } from '../../src/league/games/suggest-players';
import { advance } from '../../src/league/journal/fold';
import { positionOf } from '../../src/league/journal/league';
import {
  forecastOf,
  forecastWarnings,
  isWorrying,
  remediesFor,
  spareRemedies,
} from '../../src/league/text/forecast';
import { gamesPlayed } from '../../src/rules/results';
import { openTurn } from '../../src/rules/turn';
import { botOrders, randomOrders } from '../../src/strategy/bot';
import { seeded } from '../../src/strategy/random';
import { STRATEGIST } from '../../src/strategy/styles';
import { PaperLeague } from '../support/decide';
import { houseFrom } from '../support/house';

const FACTIONS = ['Imperium', 'Xenos', 'Chaos'];

const rosterOf = (sizes) =>
  Object.fromEntries(
    sizes.map((length, side) => [FACTIONS[side], Array.from({ length }, (_, i) => `P${side}${i}`)]),
  );
const paperOf = (...sizes) => new PaperLeague({ roster: rosterOf(sizes) });

const changed = (league, changes) =>
  advance(league, [{ kind: 'setup', names: [], changes, notes: [], mapNotes: [] }]);

function remedied(league) {
  const rows = remediesFor(league, forecastOf(league)).flatMap((it) => it.houseRules);
  const { book, problems } = houseFrom(rows, [], { factions: FACTIONS });
  expect(problems).toEqual([]);
  return changed(league, book);
}

/** Cycle 1 by the steps' own planners, with suggested players and the suggested Recon games. */
function firstCycle(paper, random) {
  const vp = () => [1, 2].map(() => 20 + Math.floor(60 * random()));
  for (const faction of FACTIONS) {
    const turn = openTurn(positionOf(paper.league), faction);
    const aims = { tacOps: null, cyclesLeft: 7, style: { ...STRATEGIST, whim: 0.5 } };
    const { played } = random() < 0.5 ? randomOrders(turn, random) : botOrders(turn, aims, random);
    paper.order(faction, ...played.filter(({ action }) => action !== 'At Dawn'));
  }
  paper.resolve();
  for (const row of paper.results) Object.assign(row, { attackerPlayers: [], defenderPlayers: [] });
  for (const { id, ...seats } of suggestPlayers(paper.league, paper.cards, FACTIONS))
    paper.score(id, ...vp(), seats);
  paper.resolve();
  for (const { id } of paper.league.cycles[0].pairings) paper.score(id, ...vp());
  if (paper.league.cycle === 1) paper.resolve();
  return paper.league.cycles[0];
}

test.each([[[7, 4, 2]], [[4, 4, 4]], [[3, 5, 9]]])(
  'nine real first cycles in ten keep within every range, with sides of %j',
  (sizes) => {
    const [{ sides }] = forecastOf(paperOf(...sizes).league).stretches;
    const within = ({ least, most }, it) => least <= it && it <= most;
    const kept = Array.from({ length: 40 }, (_, seed) => {
      const { games, income } = firstCycle(paperOf(...sizes), seeded(99, seed));
      const played = gamesPlayed(games);
      return sides.every(
        (side) =>
          rosterOf(sizes)[side.faction].every((it) => within(side.games, played.get(it) ?? 0)) &&
          within(
            side.income,
            income.reduce((sum, it) => sum + (it.faction === side.faction ? it.rp : 0), 0),
          ),
      );
    });
    expect(kept.filter(Boolean).length).toBeGreaterThanOrEqual(36);
    // A range that holds everything would say nothing.
    for (const { games } of sides) expect(games.most - games.least).toBeLessThanOrEqual(6);
  },
);

test('even sides of a usual size are fair, and an empty side has no forecast', () => {
  for (const sizes of [
    [6, 6, 6],
    [5, 6, 6],
    [4, 4, 4],
  ])
    expect(forecastWarnings(paperOf(...sizes).league)).toEqual([]);
  expect(forecastOf(paperOf(3, 3, 0).league)).toBeNull();
});

test('the offered rules even out sides of 7, 4 and 2, and are spare once the small sides have grown', () => {
  const { league } = paperOf(7, 4, 2);
  const [before, helped] = [forecastOf(league), remedied(league)];
  expect(before).toMatchObject({ uneven: true, overloaded: true });
  const after = forecastOf(helped);
  expect(after.uneven).toBe(false);
  expect(after.usual.sides[2].games.mean).toBeLessThan(before.usual.sides[2].games.mean - 1);
  expect(spareRemedies(helped)).toEqual([]);

  const grown = changed(paperOf(7, 7, 7).league, { houseRules: helped.setup.houseRules });
  expect(spareRemedies(grown)).toEqual(
    helped.setup.houseRules.map(({ name }) => expect.stringContaining(name)),
  );
  expect(isWorrying(forecastOf(grown, []))).toBe(false);
});
