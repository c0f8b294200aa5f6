// Seeded maps, positions and whole seasons. Seasons are played out by src/rules alone, so their
// outcome is a second opinion on what the add-on makes of them.
import { createHash } from 'node:crypto';
import { RECON } from '../../src/league/setup/read-map';
import { attacksDue } from '../../src/rules/attacks';
import { boardOf, homesOf } from '../../src/rules/board';
import { supplyPoints } from '../../src/rules/bonus-actions';
import { close, afterOrders, reveal, settle } from '../../src/rules/cycle';

import { BONUS_ACTIONS } from '../../src/rules/bonus-actions';
import { NO_HOUSE } from '../../src/rules/house';
import { BOOK_TACOPS } from '../../src/rules/objectives';
import { owingRecon } from '../../src/rules/recon';
import { gamesPlayed, OUTCOMES } from '../../src/rules/results';
import { DEFAULT_SETTINGS } from '../../src/rules/settings';
import { bonusSites, homeRegion, startFaction, STARTING_BONUSES } from '../../src/rules/start';
import { openTurn, options, playOrder, reopenTurn } from '../../src/rules/turn';

const FACTIONS = ['Ash', 'Brass', 'Cinder', 'Dusk', 'Ember', 'Frost'];
const DOUBLES_CYCLES = 2;

export function dice(seed) {
  // Hashed, because neighbouring seeds would otherwise give related rolls.
  let state = (createHash('sha256').update(String(seed)).digest().readUInt32BE() % 2147483646) + 1;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const int = (least, most) => least + Math.floor(next() * (most - least + 1));
  return {
    int,
    chance: (odds) => next() < odds,
    pick: (items) => items[int(0, items.length - 1)],
    shuffle: (items) =>
      items
        .map((item) => [next(), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
  };
}

/** A connected map with this many homes, and links typed on one side only. */
export function randomMap(roll, homes) {
  const locations = [];
  const add = (home, hiveCity, neighbours) =>
    locations.push({
      name: `Sector ${locations.length + 1}`,
      home,
      hiveCity,
      supplyCache: roll.chance(0.4),
      keyword: home && 'Freezing Winds',
      x: roll.int(0, 100),
      y: roll.int(0, 100),
      links: neighbours.length > 0 ? [roll.pick(neighbours).name] : [],
    });
  for (let i = 1; i <= homes; i++) {
    const home = `Region ${i}`;
    add(home, true, locations);
    for (let n = roll.int(1, 4); n > 0; n--) {
      const region = locations.filter((it) => it.home === home);
      add(home, false, region);
    }
  }
  for (let n = roll.int(1, 2 * homes); n > 0; n--) add(null, false, locations);
  for (const location of locations) {
    const { name } = roll.pick(locations);
    if (name !== location.name && !location.links.includes(name)) location.links.push(name);
  }
  return locations;
}

function randomStart(roll, count, players) {
  const locations = randomMap(roll, count);
  const board = boardOf(locations);
  const choices = roll.shuffle(homesOf(board)).map((home, index) => {
    const name = FACTIONS[index];
    const bonus = roll.pick(STARTING_BONUSES);
    const sites = roll.shuffle(homeRegion(board, home));
    return {
      name,
      hiveCity: `Hive ${name}`,
      spiremaster: roll.chance(0.7) ? `${name.toLowerCase()}@example.org` : '',
      home,
      tacOps: roll.pick(BOOK_TACOPS),
      bonus,
      bonusLocations: sites.slice(0, bonusSites(DEFAULT_SETTINGS, bonus)),
    };
  });
  const factions = choices.map((choice, index) => ({
    ...startFaction(board, DEFAULT_SETTINGS, choice),
    players: Array.from(
      { length: players ?? roll.int(2, 5) },
      (_, seat) => `Player ${index + 1}${String.fromCharCode(97 + seat)}`,
    ),
  }));
  return { locations, choices, position: { board, settings: DEFAULT_SETTINGS, factions } };
}

/** A war in progress, with cut-off Locations, structures, banks and any switches. */
export function randomPosition(roll) {
  const { position } = randomStart(roll, roll.int(2, 6));
  const hives = position.factions.map(({ hive }) => hive);
  const holders = [...position.board.keys()]
    .filter((name) => !hives.includes(name))
    .map((name) => {
      const native = position.factions.find(({ holds }) => holds.includes(name));
      return [name, roll.chance(0.7) ? native : roll.pick(position.factions)];
    });
  const factions = position.factions.map((faction, index) => {
    const held = holders.filter(([, holder]) => holder === faction).map(([name]) => name);
    const holds = [faction.hive, ...held];
    const some = (odds) => holds.filter(() => roll.chance(odds));
    return {
      ...faction,
      holds,
      fobs: some(0.3),
      towers: some(0.2),
      strongholds: some(0.15).slice(0, 1),
      rp: roll.int(0, 30),
      intelLeader: index === 0,
    };
  });
  const switches = Object.keys(DEFAULT_SETTINGS)
    .filter((key) => typeof DEFAULT_SETTINGS[key] === 'boolean')
    .map((key) => [key, roll.chance(0.5)]);
  const settings = { ...DEFAULT_SETTINGS, ...Object.fromEntries(switches) };
  return { ...position, settings, factions };
}

function playAny(roll, turn, action) {
  const legal = options(turn, action);
  return legal.length > 0 ? playOrder(turn, roll.pick(legal)) : turn;
}

/** Full and legal secret orders for every faction. */
export function randomOrders(roll, position) {
  return position.factions.flatMap(({ name }) => {
    let turn = openTurn(position, name);
    for (let n = attacksDue(turn); n > 0; n--) turn = playAny(roll, turn, 'Attack');
    for (let n = roll.int(0, 3); n > 0; n--) turn = playAny(roll, turn, roll.pick(BONUS_ACTIONS));
    return turn.played;
  });
}

/** Few distinct VP, so that draws and level sums are common. */
export function randomScore(roll) {
  const outcome = roll.chance(0.15) ? roll.pick(OUTCOMES.filter((it) => it !== 'Postponed')) : '';
  const vp = () => (outcome && roll.chance(0.5) ? 0 : 20 * roll.int(1, 5));
  return { attackerVp: vp(), defenderVp: vp(), outcome };
}

function randomGame(roll, { factions }, { location, from, attacker, defender }, seats) {
  const side = (name) =>
    roll.shuffle(factions.find((it) => it.name === name).players).slice(0, seats);
  return {
    location,
    from,
    attacker,
    defender,
    attackerPlayers: side(attacker),
    defenderPlayers: side(defender),
    ...randomScore(roll),
  };
}

function randomRecon(roll, position, owing) {
  return owing
    .filter(() => roll.chance(0.7))
    .map((player) => {
      const own = position.factions.find(({ players }) => players.includes(player));
      const other = roll.pick(position.factions.filter((it) => it !== own));
      const sides = { location: RECON, from: '', attacker: own.name, defender: other.name };
      return { ...randomGame(roll, position, sides, 1), attackerPlayers: [player] };
    });
}

export function playCycle(roll, before, cycle, hidden, mostRecon = Infinity) {
  const secret = randomOrders(roll, before);
  const revealed = reveal(before, secret);
  const atDawn = before.factions.flatMap(({ name }) => {
    const turn = reopenTurn(revealed.position, name, secret, revealed.matches);
    return roll.chance(0.5) ? playAny(roll, turn, 'At Dawn').played.slice(turn.played.length) : [];
  });
  const seats = cycle <= DOUBLES_CYCLES ? 2 : 1;
  const matches = revealed.matches.map((match) => randomGame(roll, before, match, seats));
  const paid = afterOrders(revealed.position, atDawn);
  const { position, scores } = settle(paid, secret, matches, (name) => hidden.get(name) ?? null);
  for (const { faction, tacOps } of scores) if (tacOps) hidden.delete(faction);

  const owing = owingRecon(position, matches);
  const recon = randomRecon(roll, position, owing).slice(0, mostRecon);
  const games = [...matches, ...recon];
  const closed = close(position, { orders: secret, matches, recon, owing }).position;
  const spending = [];
  const factions = closed.factions.map((faction) => {
    const { name, players, rp: bank } = faction;
    const rp = roll.chance(0.1) ? bank : Math.min(bank, roll.int(0, 2));
    if (rp > 0) spending.push({ faction: name, player: roll.pick(players), rp, reason: 'Relic' });
    return { ...faction, rp: bank - rp };
  });
  return { position: { ...position, factions }, orders: [...secret, ...atDawn], games, spending };
}

function recordsOf({ factions, settings }, orders, games) {
  const played = gamesPlayed(games);
  return factions.flatMap(({ name: faction, players }) =>
    players.map((name) => ({
      name,
      games: played.get(name) ?? 0,
      supplyLimit: orders
        .filter((order) => order.faction === faction && [name, ''].includes(order.target))
        .reduce((limit, order) => limit + supplyPoints(settings, order), settings.supplyLimit),
    })),
  );
}

/**
 * A legal season, and its outcome in the shape of `hive-war replay --json`. `factions` (2 to 6),
 * `players` (in each faction, 2 or more) and `cycles` are random unless given.
 */
export function playedSeason(seed, { factions, players, cycles } = {}) {
  const roll = dice(seed);
  const start = randomStart(roll, factions ?? roll.int(2, 6), players);
  const hidden = new Map(start.choices.map(({ name, tacOps }) => [name, tacOps]));
  const all = { orders: [], games: [], spending: [] };
  const ends = [];
  let { position } = start;
  for (let cycle = 1, last = cycles ?? roll.int(1, 7); cycle <= last; cycle++) {
    const played = playCycle(roll, position, cycle, hidden);
    position = played.position;
    for (const key of Object.keys(all))
      all[key].push(...played[key].map((it) => ({ cycle, ...it })));
    const each = (read) => Object.fromEntries(position.factions.map((it) => [it.name, read(it)]));
    ends.push({
      cycle,
      control: each(({ holds }) => [...holds].sort()),
      dp: each(({ dp }) => dp),
      rp: each(({ rp }) => rp),
    });
  }
  const rowsOf = (file, rows) =>
    rows.map((row, index) => ({ ...row, where: `${file}.csv, row ${index + 2}` }));
  const roster = position.factions.flatMap(({ name: faction, players: names }) =>
    names.map((name) => ({ name, faction, army: 'Orks', administratum: '' })),
  );
  const orders = all.orders.map(({ cycle, faction, action, from, target }) => ({
    cycle,
    faction,
    action,
    from,
    target,
  }));
  const games = all.games.map(({ attackerVp, defenderVp, outcome, ...game }) => ({
    ...game,
    score: { attackerVp, defenderVp, outcome },
  }));
  return {
    season: {
      locations: [...position.board.values()],
      factions: rowsOf('Factions', start.choices),
      players: rowsOf('Players', roster),
      orders: rowsOf('Actions', orders),
      games: rowsOf('Results', games),
      spending: rowsOf('Spending', all.spending),
      house: NO_HOUSE,
    },
    outcome: { cycles: ends, players: recordsOf(position, all.orders, all.games) },
  };
}

/** A legal `Season` on a random map, with doubles, forfeits, voids, Recon, At Dawn and spending. */
export function randomSeason(seed, settings) {
  return playedSeason(seed, settings).season;
}

/** The same data with each of these names changed, wherever it stands as a value or a key. */
export function renamed(value, names) {
  if (typeof value === 'string') return names.get(value) ?? value;
  if (Array.isArray(value)) return value.map((item) => renamed(item, names));
  if (value === null || typeof value !== 'object' || value instanceof Map) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [renamed(key, names), renamed(item, names)]),
  );
}

/** The same data with every list in one order, for comparing where order means nothing. */
export function unordered(value) {
  if (value === null || typeof value !== 'object') return value;
  if (Array.isArray(value)) {
    return value
      .map((item) => JSON.stringify(unordered(item)))
      .sort()
      .map((text) => JSON.parse(text));
  }
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, unordered(value[key])]));
}
