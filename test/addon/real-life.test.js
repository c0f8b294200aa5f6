// One season of seven cycles in which everything goes wrong that does at a club.
import {
  attack,
  bonus,
  keepPicture,
  MASTER,
  newLeague,
  once,
  PLAYER,
  SPIREMASTERS,
} from '../support/league';

keepPicture();

const { Imperium, Xenos, Chaos } = SPIREMASTERS;
const [XENOS_HEIR, CHAOS_HEIR, DEPUTY, SUCCESSOR] = ['maw', 'rot', 'deputy', 'successor'].map(
  (name) => `${name}@example.com`,
);
const MISSIONS = [
  { Mission: 'Crossroads', Type: "No Man's Land", Deployments: 'Long edges, Corners' },
  { Mission: 'Crater', Type: "No Man's Land", Deployments: 'Long edges, Corners' },
  { Mission: 'Breach', Type: "Attacker's Advantage" },
  { Mission: 'Last Wall', Type: "Defender's Advantage" },
  { Mission: 'Open Ground', Type: 'Uncontested' },
  { Mission: 'Listening Post', Type: 'Recon' },
  { Mission: 'Dead Drop', Type: 'Recon' },
];

/** The league after each step, with whatever was declared, paid and played before the next. */
const moments = [];
/** What people were told on the way. */
const seen = {};

const season = once(() => {
  const league = newLeague();
  let [master, steps] = [MASTER, 0];
  const stamp = () => `${Math.floor(steps / 3) + 1} ${['orders', 'matches', 'recon'][steps % 3]}`;
  const must = (by, call, args) => league.must(by, call, args, { stamp: stamp() });
  const keep = () => {
    league.host.fireTriggers();
    moments.push({ league: league.clone(), master });
  };
  const step = (by = master) => {
    steps++;
    return league.resolve({ by });
  };
  const stepAndKeep = (by) => [step(by), keep()];
  const finish = (by) => [keep(), stepAndKeep(by), stepAndKeep(by)];
  const seal = (by, ...orders) => must(by, 'sealOrders', { orders });
  const pay = (by, faction, player, rp, reason) =>
    must(by, 'spend', { id: `payment-${reason}`, faction, player, rp, reason });
  const play = (id, attackers, defenders, attackerVp, defenderVp, outcome = '') =>
    must(PLAYER, 'saveGames', {
      games: [
        {
          id,
          attackerPlayers: attackers,
          defenderPlayers: defenders,
          score: { attackerVp, defenderVp, outcome },
        },
      ],
    });
  const retype = (Name, cells) => league.type('Players', { Name }, cells, master);

  league.type('Settings', { Setting: 'Starting bank' }, { Value: 20 });
  league.append('Missions', MISSIONS);
  must(Imperium, 'sealTacOps', { tacOps: 'Blitz' });
  must(Xenos, 'sealTacOps', { tacOps: 'Assault' });

  seal(
    Imperium,
    attack('Bay', 'Sump'),
    attack('Frozen Lake', 'Black Shore'),
    attack('Road', 'Ash Wastes'),
    attack('Landbridge', 'Slag Heaps'),
  );
  seal(Xenos, attack('Cave', 'Mines'), bonus('Train Recruits', 'Cy'));
  league.order('Chaos', 1, [['High Plains', 'Mines']]);
  step();
  league.score({ Attacker: 'Xenos' }, 72, 52);
  league.score({ Attacker: 'Chaos' }, 30, 40);
  keep();
  step();
  play('', ['Ada'], ['Cy'], 20, 10);
  pay(Imperium, 'Imperium', 'Bo', 1, 'Relic');
  keep();
  step();

  // Gus joins late, and Imperium misses the deadline.
  seal(Chaos, attack('High Plains', 'Mines'));
  seal(Xenos, bonus('Train Recruits', 'Di'));
  pay(Chaos, 'Chaos', 'Ed', 2, 'Reinforcements');
  keep();
  league.append('Players', [{ Name: 'Gus', Faction: 'Chaos' }]);
  seen.missedDeadline = step().said;
  must(Xenos, 'declareAtDawn', { location: 'Mines' });
  pay(Xenos, 'Xenos', 'Cy', 1, 'Rearm');
  league.type('Results', { Match: 'C2-01' }, { Mission: 'Club Night', Deployment: 'Ruins' });
  play('C2-01', ['Ed', 'Gus'], ['Cy', 'Di'], 35, 60);
  finish();

  // Cy is renamed, and Imperium forfeits.
  retype('Cy', { Name: 'Cyra' });
  seal(Xenos, attack('Isle', 'Black Shore'));
  step();
  play('C3-01', ['Cyra'], ['Bo'], 0, 0, 'Defender forfeits');
  finish();

  // Two Spiremasters are replaced. One heir keeps what was sealed, and that game is voided.
  seal(Xenos, attack('Ridge', 'Ash Wastes'));
  seal(Chaos, attack('Delta', 'Water Plant'));
  league.reply('Name the Spiremasters', { Xenos: XENOS_HEIR, Chaos: CHAOS_HEIR });
  seen.formerSpiremaster = league.host.as(Xenos).open().menus;
  must(CHAOS_HEIR, 'withdrawOrders');
  step();
  play('C4-01', ['Di'], ['Ada'], 90, 10, 'Void');
  finish();

  // A deputy runs the cycle, Bo changes sides, and a score goes in the wrong way round.
  must(master, 'nameMasters', { master, deputies: DEPUTY });
  retype('Bo', { Faction: 'Chaos' });
  seal(CHAOS_HEIR, attack('Cliffs', 'Sump'));
  step(DEPUTY);
  play('C5-01', ['Bo'], ['Ada'], 30, 60);
  finish(DEPUTY);

  // The league is handed over, Di leaves, and a match is never played.
  must(master, 'nameMasters', { master: SUCCESSOR, deputies: '' });
  master = SUCCESSOR;
  league.click('Set up league', { by: master });
  seen.formerMaster = league.resolve({ by: MASTER }).said;
  retype('Di', { Left: 'Yes' });
  seal(Imperium, attack('Slag Heaps', 'Overlook'));
  step();
  seen.neverPlayed = league.resolve({ by: master }).said;
  league.type('Results', { Match: 'C6-01' }, { Outcome: 'Void' }, master);
  finish();

  seal(XENOS_HEIR, attack('Mines', 'The Scar'));
  step();
  keep();
  league.type('Results', { Match: 'C5-01' }, { 'Attacker VP': 60, 'Defender VP': 30 }, master);
  seen.mended = league.click('Correct an old score', { by: master }).said;
  stepAndKeep();
  stepAndKeep();
  return league;
});

const stateOf = (league, by = SUCCESSOR) => league.view(by).league;

describe('a season in which real life happens', () => {
  beforeAll(() => void season());

  test('each cycle scores what was held, and the mended score moves Sump and its DP', () => {
    const { cycles, factions, phase } = stateOf(season());
    expect(phase).toBe('over');
    expect(cycles.map(({ end }) => end.map(({ dp }) => dp))).toEqual([
      [25, 7, 6],
      [35, 14, 12],
      [44, 22, 18],
      [53, 30, 24],
      [61, 38, 31],
      [69, 46, 38],
      [77, 55, 45],
    ]);
    expect(seen.mended).toMatch('Sump goes to Chaos; Imperium loses 2 DP; Chaos gains 2 DP');
    expect(factions.map(({ holds }) => holds.slice(6).sort())).toEqual([
      ['Ash Wastes', 'Slag Heaps'],
      ['Black Shore', 'Mines', 'The Scar'],
      ['Sump'],
    ]);
  });

  test('a record follows a player who joins, is renamed, changes faction or leaves', () => {
    const players = season().rows('Players');
    expect(players.map((it) => [it.Name, it.Faction, it.Games, it['Supply Limit']])).toEqual([
      ['Ada', 'Imperium', 2, 2000],
      ['Bo', 'Chaos', 1, 2000],
      ['Cyra', 'Xenos', 4, 2300],
      ['Di', 'Xenos', 3, 2300],
      ['Ed', 'Chaos', 3, 2000],
      ['Flo', 'Chaos', 2, 2000],
      ['Gus', 'Chaos', 1, 2000],
    ]);
    expect(stateOf(season()).cycles[6].owing).not.toContain('Di');
  });

  test('every RP that was paid out is on the Ledger, and the Ledger adds up to each bank', () => {
    const league = season();
    const lines = league.rows('Ledger');
    const paid = (Faction) =>
      lines.filter((it) => it.Faction === Faction && it.RP < 0).map(({ RP }) => -RP);
    expect(paid('Xenos').sort()).toEqual([1, 2, 2, 9]);
    expect(paid('Chaos')).toEqual([2]);
    for (const { name, rp } of stateOf(league).factions) {
      const own = lines.filter(({ Faction }) => Faction === name);
      expect(own.reduce((sum, { RP }) => sum + RP, 0)).toBe(rp);
    }
  });

  test('a missed deadline and an unplayed match are pointed out, and former officers are refused', () => {
    const { cycles } = stateOf(season());
    expect(seen.missedDeadline).toMatch(/Imperium.*no (orders|attack)/i);
    expect(seen.neverPlayed).toMatch('C6-01 at Overlook has no result yet');
    expect(seen.formerSpiremaster).toEqual([]);
    expect(seen.formerMaster).toMatch('Only the League Master');
    expect(cycles[3].orders).toMatchObject([{ faction: 'Xenos', target: 'Ash Wastes' }]);
  });

  test('each game draws a mission of its type, unless the League Master chose another', () => {
    const rows = season().rows('Results');
    expect(rows.find(({ Match }) => Match === 'C2-01')).toMatchObject({
      Mission: 'Club Night',
      Deployment: 'Ruins',
      Fortification: 'Xenos',
    });
    const drawn = rows.filter(({ Match }) => Match !== 'C2-01');
    for (const { Mission, Deployment, 'Mission Type': Type } of drawn) {
      expect(MISSIONS).toContainEqual(expect.objectContaining({ Mission, Type }));
      expect(Deployment).toMatch(Type === "No Man's Land" ? /^(Long edges|Corners)$/ : /^$/);
    }
    expect(drawn.map(({ Mission }) => Mission)).toEqual(
      expect.arrayContaining(['Listening Post', 'Dead Drop']),
    );
  });

  test('undoing any step and taking it again changes nothing but the Journal', () => {
    const all = (league, master) => ({
      league: stateOf(league, master),
      tabs: league.host
        .snapshot()
        .tabs.filter(({ name }) => name !== 'Journal')
        .map(({ name, images }) => ({ name, images, values: league.host.values(name) })),
    });
    expect(moments).toHaveLength(21);
    for (const { league, master } of moments) {
      const before = all(league, master);
      league.click('Undo last step', { by: master });
      expect(league.events().at(-1)).toBe('Undo');
      league.resolve({ by: master });
      expect(all(league, master)).toEqual(before);
    }
  });
});

describe('the D6 for the order of picks', () => {
  const rollsOf = (league) => league.view().league.foundings.map(({ rolls }) => rolls);

  test('a typed roll stands, a tie rolls again, and a second click changes nothing', () => {
    const league = newLeague();
    for (const [Faction, D6] of Object.entries({ Imperium: 2, Xenos: 5, Chaos: 2 }))
      league.type('Factions', { Faction }, { D6 });
    expect(league.click('Roll for homes').said).toMatch('1. Xenos rolled 5');
    const rolls = rollsOf(league);
    const [imperium, xenos, chaos] = rolls;
    expect([imperium[0], xenos, chaos[0]]).toEqual([2, [5], 2]);
    expect(imperium.slice(0, -1)).toEqual(chaos.slice(0, -1));
    expect(imperium.at(-1)).not.toBe(chaos.at(-1));
    league.click('Roll for homes');
    expect(rollsOf(league)).toEqual(rolls);
  });

  test('it shows every face from 1 to 6, and no other', () => {
    const league = newLeague();
    const factions = Object.keys(SPIREMASTERS).map((name) => ({ name, cells: { D6: '' } }));
    const options = { stamp: '1 orders' };
    const faces = Array.from({ length: 10 }, () => {
      league.must(MASTER, 'saveFactions', { factions }, options);
      const { foundings } = league.must(MASTER, 'rollForHomes', {}, options).view.league;
      return foundings.flatMap(({ rolls }) => rolls);
    });
    expect([...new Set(faces.flat())].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  });
});
