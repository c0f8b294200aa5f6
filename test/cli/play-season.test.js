import fc from 'fast-check';
import { outcomeOf } from '../../src/cli/outcome';
import { playSeason } from '../../src/cli/play/play-season';
import { readSeasonFolder } from '../../src/cli/season-folder';
import { Host } from '../support/league';
import { dice, playedSeason, renamed, unordered } from '../support/random';
import { SAMPLE } from './support';

const OWNER = 'master@example.org';
const blank = () => new Host({ project: 'dist/addon', owner: OWNER });

function play(season) {
  const host = blank();
  expect(playSeason(host, season, { unseen: true }).problems).toEqual([]);
  return unordered(outcomeOf(host.as(OWNER)));
}

function always(numRuns, claim) {
  fc.assert(fc.property(fc.noBias(fc.noShrink(fc.nat())), claim), { seed: 40_000, numRuns });
}

test.each([2, 3, 4, 5, 6])(
  'a random season of %d factions ends as the rules say, and no bank goes below 0',
  (factions) => {
    const { season, outcome } = playedSeason(factions, { factions, cycles: 4 });
    const played = play(season);
    expect(played).toEqual(unordered(outcome));
    expect(
      Math.min(...played.cycles.flatMap(({ rp }) => Object.values(rp))),
    ).toBeGreaterThanOrEqual(0);
  },
);

test("a season may be longer than the book's", () => {
  const { season, outcome } = playedSeason(1, { factions: 2, players: 2, cycles: 9 });
  expect(play(season)).toEqual(unordered(outcome));
});

test('a Recon game that nobody owed is still a game played', () => {
  const { season, outcome } = playedSeason(1, { factions: 2, players: 2, cycles: 1 });
  const isRecon = ({ location }) => location === 'Recon';
  expect(season.games.filter(isRecon)).toEqual([]);
  const [first] = season.games;
  const sides = {
    attackerPlayers: first.attackerPlayers.slice(1),
    defenderPlayers: first.defenderPlayers.slice(1),
  };
  const score = { attackerVp: 60, defenderVp: 40, outcome: '' };
  const recon = { ...first, ...sides, location: 'Recon', from: '', score };
  const host = blank();
  const steps = [];
  playSeason(
    host,
    { ...season, games: [...season.games, recon] },
    { unseen: true, after: ({ step }) => steps.push(step) },
  );
  const total = ({ players }) => players.reduce((sum, { games }) => sum + games, 0);
  expect(steps).not.toContain('settled');
  expect(total(outcomeOf(host.as(OWNER)))).toBe(total(outcome) + 2);
});

test('the order of rows never matters', () => {
  always(4, (seed) => {
    const { season, outcome } = playedSeason(seed, { cycles: 3 });
    const { shuffle } = dice(seed);
    const shuffled = Object.entries(season).map(([file, rows]) => [
      file,
      Array.isArray(rows) ? shuffle(rows) : rows,
    ]);
    expect(play(Object.fromEntries(shuffled))).toEqual(unordered(outcome));
  });
});

test('names never matter, even those that Sheets or JavaScript would take for something else', () => {
  const factions = ['constructor', "T'au & Co", '=SUM(1)', '40000', 'Żółć 🐛', 'Results'];
  const others = ['May 4', '+Plus', '007', 'toString', '"Quoted"', 'Salt & Iron', '1/2', '<b>'];
  always(4, (seed) => {
    const { season, outcome } = playedSeason(seed, { cycles: 3 });
    const { shuffle } = dice(seed);
    const renaming = (rows, names) => {
      const chosen = shuffle(rows);
      return shuffle(names)
        .slice(0, rows.length)
        .map((name, i) => [chosen[i].name, name]);
    };
    const names = new Map([
      ...renaming(season.factions, factions),
      ...renaming([...season.players, ...season.locations], others),
    ]);
    expect(play(renamed(season, names))).toEqual(unordered(renamed(outcome, names)));
  });
});

test('play stops at the step asked for, and tells of each step on the way', () => {
  const host = blank();
  const seen = [];
  const until = { cycle: 2, step: 'typed' };
  const { reached } = playSeason(host, readSeasonFolder(SAMPLE, []), {
    until,
    unseen: true,
    after: ({ cycle, step }) => seen.push([cycle, step, outcomeOf(host.as(OWNER)).cycles.length]),
  });
  expect(reached).toEqual(until);
  expect(seen).toEqual([
    [1, 'open', 0],
    [1, 'typed', 0],
    [1, 'revealed', 0],
    [1, 'played', 0],
    [1, 'settled', 0],
    [1, 'closed', 1],
    [2, 'open', 1],
    [2, 'typed', 1],
  ]);
  expect(host.as(OWNER).click('Resolve Cycle').dialogs[0].title).toBe('Reveal cycle 2?');
});
