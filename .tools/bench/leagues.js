// A league in each phase of its last cycle: a small one, the sample, and one with ten times
// its Locations, players and cycles.
import { playSeason } from '../../src/cli/play/play-season';
import { readSeasonFolder } from '../../src/cli/season-folder';
import { worldOf } from '../../src/league/text/balance-text';
import { positionOf } from '../../src/league/journal/league';
import { locationRows } from '../../src/league/setup/read-map';
import { defaultSetup } from '../../src/league/setup/setup';
import { startFaction } from '../../src/rules/start';
import { openTurn } from '../../src/rules/turn';
import { botOrders } from '../../src/strategy/bot';
import { generateMap } from '../../src/strategy/generate-map';
import { seeded } from '../../src/strategy/random';
import { STRATEGIST } from '../../src/strategy/styles';
import { League, MASTER, SPIREMASTERS } from '../../test/support/league';
import { dice, playCycle } from '../../test/support/random';

export const sampleSeason = () => readSeasonFolder('test/fixtures/season', []);

function file(name, rows) {
  const headers = Object.keys(rows[0]);
  return {
    file: name,
    name: `${name}.csv`,
    cells: [headers, ...rows.map((row) => headers.map((it) => String(row[it] ?? '')))],
  };
}

function generated({ size, side, cycles, seed }) {
  const locations = generateMap({ factions: 3, size, seed, keywords: [] });
  const { board, settings } = worldOf({ ...defaultSetup(), locations }, 0);
  const factions = Object.keys(SPIREMASTERS).map((name, index) => ({
    ...startFaction(board, settings, {
      name,
      home: locations[index].name,
      bonus: 'Stockpile',
      bonusLocations: [],
    }),
    players: Array.from({ length: side }, (_, seat) => `${name} ${seat}`),
  }));
  const [roll, orders, games] = [dice(seed), [], []];
  let position = { board, settings, factions };
  for (let Cycle = 1; Cycle < cycles; Cycle++) {
    // As many Recon games a cycle as the sample has; the others are suggested and waived.
    const played = playCycle(roll, position, Cycle, new Map(), 6);
    position = played.position;
    orders.push(
      ...played.orders.map((it) => ({
        Cycle,
        Faction: it.faction,
        Action: it.action,
        From: it.from,
        Target: it.target,
      })),
    );
    for (const it of played.games) {
      const sides = {
        Attacker: it.attacker,
        Defender: it.defender,
        'Attacker Players': it.attackerPlayers.join(' & '),
        'Defender Players': it.defenderPlayers.join(' & '),
      };
      games.push({
        Cycle,
        Location: it.location,
        From: it.from,
        ...sides,
        'Attacker VP': it.attackerVp,
        'Defender VP': it.defenderVp,
        Outcome: it.outcome,
      });
    }
  }
  const league = League.blank();
  league.click('Set up league');
  const files = [
    file('Locations', locationRows(locations)),
    file(
      'Factions',
      factions.map(({ name, hive }) => ({
        Faction: name,
        Home: hive,
        TacOps: '',
        'Starting Bonus': 'Stockpile',
      })),
    ),
    file(
      'Players',
      factions.flatMap(({ name, players }) => players.map((Name) => ({ Name, Faction: name }))),
    ),
    file(
      'Schedule',
      Array.from({ length: cycles }, (_, i) => ({
        Cycle: i + 1,
        'Command Limit': 2000,
        Doubles: i < 2 ? 'Yes' : 'No',
        Agendas: 3,
      })),
    ),
    file('Actions', orders),
    file('Results', games),
  ];
  league.must(MASTER, 'importSeason', { files });
  return league;
}

function sample() {
  const league = League.blank();
  playSeason(league.host, sampleSeason(), { until: { cycle: 7, step: 'open' } });
  return league;
}

/** The saved spreadsheet at each point of the last cycle, with what the actions need. */
export function lastCycleOf(league) {
  league.nameSpiremasters();
  const state = league.view().league;
  const ordersOf = (faction) =>
    botOrders(
      openTurn(positionOf(state), faction),
      { tacOps: null, cyclesLeft: 1, style: STRATEGIST },
      seeded(1),
    ).played;
  for (const [faction, address] of Object.entries(SPIREMASTERS))
    league.must(address, 'sealOrders', { orders: ordersOf(faction) });
  const points = { blank: League.blank().host.save(), orders: league.host.save() };
  league.resolve();
  league.click('Suggest players');
  const seated = league.view().games;
  const [{ id: game, attackerPlayers }] = seated;
  const links = league.links(attackerPlayers[0], '');
  points.seated = league.host.save();
  const games = seated.map(({ id }, index) => ({
    id,
    score: { attackerVp: 40 + 20 * (index % 2), defenderVp: 50, outcome: '' },
  }));
  league.must(MASTER, 'saveGames', { games });
  league.visit('', 'view');
  points.matches = league.host.save();
  const quiet = league.clone();
  for (let ticks = 0; ticks < 3; ticks++) quiet.tick();
  points.quiet = quiet.host.save();
  league.resolve();
  points.recon = league.host.save();
  const keys = { player: links[attackerPlayers[0]], 'League Master': links[''] };
  return { points, keys, cycle: state.cycle, orders: ordersOf('Xenos').slice(1), game };
}

export const SIZES = {
  Small: () => generated({ size: 19, side: 4, cycles: 3, seed: 7 }),
  Sample: sample,
  Tenfold: () => generated({ size: 250, side: 60, cycles: 70, seed: 1 }),
};
