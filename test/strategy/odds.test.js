import { stakesText } from '../../src/league/games/stakes-text';
import { reveal, settle } from '../../src/rules/cycle';
import { cacheIncome } from '../../src/rules/income';
import { checkOrders, openTurn } from '../../src/rules/turn';
import { cutOffBy, oddsOf } from '../../src/strategy/odds';
import { seeded } from '../../src/strategy/random';
import { winnerOf } from '../../src/rules/results';
import { stakesOf } from '../../src/strategy/stakes';
import { SCORE_LINES } from '../../src/strategy/table';
import { positionOf } from '../../src/league/journal/league';
import { besieged } from '../support/calls';
import { closed, newLeague } from '../support/league';
import { dice, randomOrders, randomPosition, randomScore } from '../support/random';

const ADVANTAGE_WINS = 0.7;

/** Every way that these matches can end, with its probability. */
function* endings([match, ...rest]) {
  if (!match) return yield { results: [], chance: 1 };
  const wins =
    { [match.attacker]: ADVANTAGE_WINS, [match.defender]: 1 - ADVANTAGE_WINS }[match.advantage] ??
    0.5;
  for (const { results, chance } of endings(rest)) {
    for (const [high, low] of SCORE_LINES) {
      for (const [attackerVp, defenderVp, share] of [
        [high, low, wins],
        [low, high, 1 - wins],
      ]) {
        yield {
          results: [{ ...match, attackerVp, defenderVp, outcome: '' }, ...results],
          chance: (chance * share) / SCORE_LINES.length,
        };
      }
    }
  }
}

test('the odds agree with trying every result, in small cycles', () => {
  let tried = 0;
  for (let seed = 0; tried < 12; seed++) {
    const roll = dice(seed);
    const position = randomPosition(roll);
    const { name } = position.factions[0];
    const orders = randomOrders(roll, position).filter(
      (it) => it.action === 'Attack' && roll.chance(0.3),
    );
    const revealed = reveal(position, orders);
    if (
      revealed.matches.length !== 2 ||
      !revealed.matches.every((it) => [it.attacker, it.defender].includes(name))
    )
      continue;
    tried++;
    const exact = { dp: 0, rp: 0, changes: new Map() };
    for (const { results, chance } of endings(revealed.matches)) {
      const after = settle(revealed.position, orders, results, () => null);
      exact.dp += chance * after.position.factions[0].holds.length;
      for (const { faction, rp } of cacheIncome(after.position, orders))
        if (faction === name) exact.rp += chance * rp;
      for (const { location, taker, holder } of after.verdicts) {
        if (taker && [taker, holder].includes(name))
          exact.changes.set(location, (exact.changes.get(location) ?? 0) + chance);
      }
    }
    const { turn } = checkOrders(
      openTurn(position, name),
      orders.filter((it) => it.faction === name),
    );
    const odds = oddsOf(turn, null, [orders.filter((it) => it.faction !== name)], {
      samples: 3000,
      advantageWins: ADVANTAGE_WINS,
      random: seeded(seed),
    });
    const found = [...odds.takes, ...odds.losses].filter(({ chance }) => chance > 0);
    expect(found.map(({ location }) => location).sort()).toEqual([...exact.changes.keys()].sort());
    for (const { location, chance } of found)
      expect(Math.abs(chance - exact.changes.get(location))).toBeLessThan(0.035);
    expect([odds.dp, odds.rp]).toEqual([
      expect.closeTo(exact.dp, 0.8),
      expect.closeTo(exact.rp, 0.8),
    ]);
  }
});

test('losing Cave would cut off Mines', () => {
  const turn = openTurn(positionOf(closed().view().league), 'Xenos');
  expect([cutOffBy(turn, 'Cave'), cutOffBy(turn, 'Mines')]).toEqual([['Mines'], []]);
});

test('whatever a card says is at stake is what the rules then decide, on random cycles', () => {
  let promises = 0;
  for (let seed = 0; seed < 60; seed++) {
    const roll = dice(seed);
    const before = randomPosition(roll);
    const orders = randomOrders(roll, before);
    const { position, matches } = reveal(before, orders);
    const all = matches.map((match, index) => ({
      ...match,
      id: `M${index}`,
      score: roll.chance(0.75) ? randomScore(roll) : null,
    }));
    for (const match of all.filter(({ score }) => !score)) {
      const stakes = stakesOf(position, orders, all, match, 100);
      for (let trial = 0; trial < 12; trial++) {
        const vp = () => Math.min(100, 20 * roll.int(0, 5) + roll.int(0, 1));
        const own = { attackerVp: vp(), defenderVp: vp(), outcome: '' };
        const results = all.map((it) => ({
          ...it,
          ...(it === match ? own : (it.score ?? randomScore(roll))),
        }));
        const { verdicts } = settle(position, orders, results, () => null);
        const margin = own.attackerVp - own.defenderVp;
        for (const { location, bands, sweeps } of stakes) {
          const swept = sweeps.find(({ faction, ids }) =>
            results.every((it) => ![match.id, ...ids].includes(it.id) || winnerOf(it) === faction),
          );
          const owner =
            swept?.faction ??
            bands.find(({ least, most }) => least <= margin && margin <= most).owner;
          const { taker, holder } = verdicts.find((it) => it.location === location);
          if (owner === undefined) continue;
          promises++;
          expect([seed, location, margin, owner]).toEqual([
            seed,
            location,
            margin,
            taker ?? holder,
          ]);
        }
      }
    }
  }
  expect(promises).toBeGreaterThan(1000);
});

test('a card says it in words', () => {
  const said = (sheet, id) => {
    const { league, games } = sheet.view();
    return stakesText(league, games, id);
  };
  expect(said(besieged(), 'C1-01')).toEqual([
    'Xenos keeps Cave with a win or a draw. Chaos takes Cave with a win.',
  ]);
  const league = newLeague();
  league.type('Locations', { Location: 'Cave' }, { Links: 'High Plains' });
  league.order('Chaos', 1, [['High Plains', 'Cave']]);
  league.order('Xenos', 1, [['Cave', 'High Plains']]);
  league.resolve();
  expect(said(league, 'C1-01')).toEqual([
    'Whoever wins this and the other game at High Plains holds Cave and High Plains. Otherwise wins decide, and then VP.',
  ]);
  league.score({ Match: 'C1-02' }, 61, 50);
  expect(said(league, 'C1-01')).toEqual([
    'Xenos keeps Cave with a win, or a loss by fewer than 12 VP. Chaos takes Cave with a win by 12 VP or more.',
    'Xenos takes High Plains with a win, or a loss by fewer than 11 VP. Chaos keeps High Plains with a win by 11 VP or more.',
  ]);
});
