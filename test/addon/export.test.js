import { readFileSync } from 'node:fs';
import { outcomeOf } from '../../src/cli/outcome';
import { playSeason } from '../../src/cli/play/play-season';
import { readSource } from '../../src/cli/source';
import { opening } from '../../src/practice/opening';
import { asciiJson } from '../../src/input/data';
import { digest } from '../../src/league/journal/receipts';
import { battleOf, must, planned } from '../cataclysm/support';
import { EXPECTED, edited, folderOf, hiveWar, inProcess, sampleFiles } from '../cli/support';
import { besieged, seated, WEBHOOK } from '../support/calls';
import {
  attack,
  closed,
  League,
  MASTER,
  once,
  ordered,
  revealed,
  settled,
  SPIREMASTERS,
} from '../support/league';
import { dice, randomSeason, renamed, unordered } from '../support/random';
import { blankLeague as blank, exported, imported, sent } from '../support/walk';

const csvOf = (texts) =>
  Object.fromEntries(Object.entries(texts).filter(([it]) => /csv$/.test(it)));
const warningsOf = (league) => league.must(MASTER, 'seasonRecord').value.warnings;
const banksOf = (league) => league.view().league.factions.map(({ name, rp }) => [name, rp]);

function nameSpiremasters(league, addresses) {
  const spiremasters = Object.entries(addresses).map(([faction, address]) => ({
    faction,
    address,
  }));
  league.must(MASTER, 'nameSpiremasters', { spiremasters, way: 'sheet' });
}

function publicOf(league) {
  const { league: state, games, office } = league.wholeView();
  return { ...state, names: null, games, problems: office.problems };
}

/** Gives the imported league, which must show all that the original does. */
function roundTrip(league) {
  const copy = imported(exported(league));
  expect(publicOf(copy)).toEqual(publicOf(league));
  return copy;
}

/** All that CSV files can say: not how orders and TacOps were handed in, nor any former name. */
function stateOf(league) {
  const { league: state, games, office } = league.view();
  // For a game without a date, Results.csv gives when it was scored, which keeps the games in order.
  const dated = (all) =>
    all.map((it) => ({ ...it, date: it.date ?? it.since ?? null, since: null, undated: null }));
  const cycles = state.cycles.map((it) => ({
    ...it,
    games: dated(it.games),
    miscounted: dated(it.miscounted),
    submissions: null,
    proofs: null,
  }));
  const rulings = state.rulings.map((it) => ({
    ...it,
    rulings: it.rulings.map(
      (one) => one.match?.id ?? { ...one, game: one.game && dated([one.game]), proofs: null },
    ),
  }));
  return {
    ...state,
    names: null,
    pledges: null,
    pledgesKnown: null,
    cycles,
    rulings,
    setup: unordered(state.setup),
    games: unordered(dated(games)),
    problems: office.problems,
  };
}

function step(league, request) {
  const { fingerprint } = league.must(MASTER, 'previewStep', { step: request }).value;
  league.must(MASTER, 'takeStep', { step: request, fingerprint });
}
const rule = (league, what, subject, value) =>
  step(league, { kind: 'ruling', rulings: [{ what, subject, value }], reason: '=Fair, "really"' });

const HOSTILE = ['=SUM(A1)', "'quoted", '@home', '-1+2', 'Ann, "Bo" & Cy', 'May 4', 'Žofie <b>'];

/** A random season in which something unplanned happens after most steps. */
function eventful(seed, until) {
  const roll = dice(seed);
  const plain = randomSeason(seed, { factions: 3, players: 3, cycles: 2 });
  const season = renamed(plain, new Map(HOSTILE.map((name, i) => [plain.players[i].name, name])));
  const league = League.blank();
  let count = 0;
  const after = ({ cycle, step: done }) => {
    if (cycle === 1 && done === 'open') {
      for (const Type of ['Recon', "No Man's Land"])
        league.append(
          'Missions',
          ['Ambush', 'Raid'].map((Mission) => ({ Mission, Type, Deployments: 'North, South' })),
        );
    }
    if (!['revealed', 'settled', 'closed'].includes(done)) return;
    const { name: faction, spiremaster } = roll.pick(season.factions);
    const events = [
      () => rule(league, 'DP', faction, `+${roll.int(1, 5)}`),
      () => {
        rule(league, 'RP', faction, '+2');
        league.must(spiremaster || MASTER, 'spend', {
          id: `payment-${count}`,
          faction,
          player: '',
          rp: 2,
          reason: '+1 relic',
        });
      },
      () => league.type('Settings', { Setting: 'DP a Location' }, { Value: roll.int(2, 9) }),
      () => league.append('Players', [{ Name: `Late ${count}`, Faction: faction }]),
      () => league.type('Players', roll.pick([2, 3, 4, 7, 8]), { Name: `Renamed ${count}` }),
      () => league.type('Schedule', { Cycle: 3 }, { Starts: `2027-04-1${roll.int(0, 9)}` }),
    ];
    for (const event of roll.shuffle(events).slice(0, 3)) event(count++);
  };
  expect(playSeason(league.host, season, { after, until, unseen: true }).problems).toEqual([]);
  return league;
}

/** Everything that a random season leaves out. */
const mended = once(() => {
  const league = revealed();
  rule(league, 'Advantage', 'C1-01', 'Chaos');
  league.score({ Attacker: 'Xenos' }, 72, 52, { Date: '2027-03-05' });
  league.score({ Attacker: 'Chaos' }, 45, 40);
  league.resolve();
  league.type('Players', { Name: 'Bo' }, { Faction: 'Chaos' });
  league.type('Players', { Name: 'Di' }, { Left: 'Yes' });
  league.resolve();
  league.score({ Attacker: 'Xenos' }, 10, 52);
  league.click('Correct an old score');
  league.append('Locations', [{ Location: 'Annex', X: 1, Y: 2, Links: 'Cave' }]);
  league.type('Factions', { Faction: 'Xenos' }, { 'Hive City': 'Maw', Spiremaster: 'Cy' });
  rule(league, 'Holder', 'Annex', 'Xenos');
  rule(league, 'FOB', 'Annex', 'Yes');
  league.must(SPIREMASTERS.Xenos, 'sealOrders', { orders: [attack('Cave', 'Mines')] });
  return league;
});

/** The timer notes when each score was first there. */
const seen = (league) => (league.tick(), league);

describe('Export season', () => {
  test.each([
    ['a finished random season', () => eventful(1)],
    [
      'a random season whose scores are typed',
      () => seen(eventful(2, { cycle: 2, step: 'played' })),
    ],
    ['a random season that waits for Recon', () => eventful(3, { cycle: 1, step: 'settled' })],
    ['a season with a mended score, a new Location and players who move', mended],
  ])('%s comes back the same from import and from replay', async (_, make) => {
    const league = make();
    const texts = exported(league);
    roundTrip(league);
    expect(stateOf(imported(csvOf(texts)))).toEqual(stateOf(league));
    const { stdout, status } = await inProcess('replay', folderOf(texts), '--json');
    expect([status, JSON.parse(stdout)]).toEqual([0, outcomeOf(league.host.as(MASTER))]);
    expect(Object.values(csvOf(texts)).join('')).not.toMatch(/(^|,)"?[=+@]/m);
  });

  test('the files hold a scored TacOps, but no hidden one, no sealed order and no address', () => {
    const texts = csvOf(exported(mended()));
    expect(texts['Factions.csv']).toMatch('Blitz');
    expect(texts['Rulings.csv']).toMatch('Score');
    expect(texts['Actions.csv']).not.toMatch(/^2,/m);
    expect(Object.values({ ...texts, 'Settings.csv': '' }).join()).not.toMatch(/Assault|@/);
  });
});

describe('Import season', () => {
  test('the sample season ends as replay ends it, with its Spiremasters and TacOps', () => {
    const league = imported(sampleFiles());
    expect(outcomeOf(league.host.as(MASTER))).toMatchObject({ cycles: EXPECTED.cycles });
    const { office, seals } = league.view();
    expect([office.spiremasters.length, seals.filter((it) => it.tacOps).length]).toEqual([3, 3]);
  });

  test.each([
    ['Season.json', (texts) => texts],
    ['CSV files', csvOf],
  ])('a step imported from %s can be undone and taken again', (_, some) => {
    const league = imported(some(exported(closed())));
    const before = stateOf(league);
    for (const item of ['Undo last step', 'Resolve Cycle'])
      for (let n = 0; n < 3; n++) league.click(item);
    expect(stateOf(league).factions).toEqual(before.factions);
  });

  test('every problem is named with its file and row, and nothing changes', () => {
    const league = blank();
    const before = league.everything();
    const texts = edited(
      edited(csvOf(exported(mended())), 'Rulings.csv', 'Matches', 'Teatime'),
      'Actions.csv',
      'Sump',
      'Sumpp',
    );
    expect(league.call(MASTER, 'importSeason', sent(texts)).problems).toEqual([
      expect.stringMatching(/^Actions.csv, row 2: "Sumpp" is not a Location/),
      expect.stringMatching(/^Rulings.csv, row 2: "Teatime" is not a phase/),
    ]);
    expect(league.everything()).toEqual(before);
  });

  test('a league that has started refuses other files', () => {
    expect(revealed().call(MASTER, 'importSeason', sent(sampleFiles(1))).problems[0]).toMatch(
      'has started',
    );
  });

  test('an import of CSV files that dies half way can be run again', () => {
    const args = sent(csvOf(exported(settled())));
    const whole = blank();
    const calls = whole.must(MASTER, 'importSeason', args).run.calls.length;
    for (const share of [0.03, 0.6, 0.93, 0.99]) {
      const league = blank();
      expect(
        league.call(MASTER, 'importSeason', args, { failAt: Math.floor(calls * share) }).ok,
      ).toBe(false);
      league.must(MASTER, 'importSeason', args);
      expect([stateOf(league), league.rows('Results')]).toEqual([
        stateOf(whole),
        whole.rows('Results'),
      ]);
    }
  });
});

const SCORE = { attackerVp: 10, defenderVp: 20, outcome: '' };

/** One score is disputed and one waits. Xenos has typed an At Dawn and a Requisition. */
const midCycle = once(() => {
  const league = seated();
  league.type('Results', 3, {
    'Attacker Players': 'Di',
    'Defender Players': 'Flo',
    Date: 'Friday?',
  });
  league.must(SPIREMASTERS.Chaos, 'reportScore', { id: 'C1-01', score: SCORE });
  league.must(SPIREMASTERS.Xenos, 'answerReport', { id: 'C1-01', score: SCORE, dispute: 'No' });
  league.must(SPIREMASTERS.Xenos, 'reportScore', { id: 'C1-02', score: SCORE });
  league.order('Xenos', 1, [
    { Action: 'At Dawn', Target: 'Mines' },
    { Action: 'Requisition', Target: 'Cy', RP: 1, Reason: "'=Relic" },
  ]);
  league.click('Open the final');
  return league;
});

describe('Season.json', () => {
  test('keeps what waits in mid-cycle, and a disputed score does not settle', () => {
    const league = midCycle();
    league.tick();
    const copy = roundTrip(league);
    expect(copy.reports().map(({ dispute }) => dispute)).toEqual(['No', null]);
    for (const tab of ['Results', 'Xenos']) expect(copy.rows(tab)).toEqual(league.rows(tab));
    copy.host.advance(100 * 3_600_000);
    expect(copy.resolve().said).toMatch(/C1-01: .*Disputed: No/);
    expect(copy.stamp()).toBe('1 matches');
  });

  test('keeps undone steps, which come out the same when they are taken again', () => {
    const league = closed();
    league.click('Undo last step');
    league.click('Undo last step');
    roundTrip(league);
    league.click('Undo last step');
    const copy = imported({
      ...exported(league),
      'Factions.csv': 'Faction,TacOps\nImperium,Blitz',
    });
    expect(publicOf(copy)).toEqual(publicOf(league));
    expect(copy.view().league.shelf).toHaveLength(3);
    [1, 2, 3].forEach(() => copy.resolve());
    expect(copy.view().league.factions).toEqual(closed().view().league.factions);
  });

  test("keeps the final's battle", () => {
    const league = planned();
    for (const alliance of Object.keys(SPIREMASTERS))
      must(league, MASTER, 'finalBid', { alliance, minutes: alliance.length });
    must(league, MASTER, 'finalReveal');
    expect(battleOf(roundTrip(league))).toEqual(battleOf(league));
  });

  test('is of the recorded league, and the export says what is only typed', () => {
    const league = besieged();
    league.type('Settings', { Setting: 'At Dawn price' }, { Value: 3 });
    league.must(SPIREMASTERS.Xenos, 'declareAtDawn', { location: 'Cave' });
    expect(banksOf(roundTrip(league))).toContainEqual(['Xenos', 20 - 9]);
    expect(banksOf(imported(csvOf(exported(league))))).toEqual(banksOf(league));
    expect(warningsOf(league)).toEqual([expect.stringMatching('Apply changes: At Dawn price')]);
  });

  test('follows a player who was paid for and then renamed, as the CSV files do', () => {
    const league = closed();
    league.append('Players', [{ Name: 'Gsu', Faction: 'Xenos' }]);
    const payment = { id: 'payment-1', faction: 'Xenos', player: 'Gsu', rp: 1, reason: 'Relic' };
    league.must(SPIREMASTERS.Xenos, 'spend', payment);
    league.type('Players', { Name: 'Gsu' }, { Name: 'Gus' });
    league.resolve();
    for (const copy of [roundTrip(league), imported(csvOf(exported(league)))]) {
      expect(copy.view().league.requisitions).toMatchObject([{ player: 'Gus' }]);
      expect(banksOf(copy)).toEqual(banksOf(league));
    }
  });

  test('leaves a game with the faction that it was played for, as the CSV files do', () => {
    const league = settled();
    const recon = { 'Attacker Players': 'Ada', 'Defender Players': 'Cy' };
    league.append('Results', [{ ...recon, 'Attacker VP': 60, 'Defender VP': 40 }]);
    league.resolve();
    league.type('Players', { Name: 'Ada' }, { Faction: 'Chaos' });
    for (const item of ['Undo last step', 'Resolve Cycle'])
      [1, 2].forEach(() => league.click(item));
    expect(league.stamp()).toBe('2 orders');
    for (const copy of [roundTrip(league), imported(csvOf(exported(league)))]) {
      const { cycles, factions } = copy.wholeView().league;
      expect(cycles[0].games.at(-1)).toMatchObject({
        attacker: 'Imperium',
        attackerPlayers: ['Ada'],
      });
      expect(factions).toEqual(league.view().league.factions);
    }
  });

  test('keeps a payment that stood through an undo, as the CSV files do', () => {
    const league = closed();
    const [, rp] = banksOf(league)[1];
    const payment = { id: 'payment-1', faction: 'Xenos', player: '', rp, reason: 'Relic' };
    league.must(SPIREMASTERS.Xenos, 'spend', payment);
    league.click('Undo last step');
    roundTrip(league);
    league.resolve();
    expect(banksOf(imported(csvOf(exported(league))))).toEqual(banksOf(league));
  });

  test('keeps a mistyped name and a lone VP, as Results.csv does, and the export names them', () => {
    const league = revealed();
    league.type('Results', 2, { 'Attacker Players': 'Ed & Floo', 'Attacker VP': 72 });
    league.tick();
    const texts = exported(league);
    expect(imported(texts).rows('Results')).toEqual(league.rows('Results'));
    expect(texts['Results.csv']).toMatch('Ed & Floo,,72,,');
    expect(warningsOf(league)).toEqual([
      expect.stringMatching(`${league.cell('Results', 2, 'Attacker Players')}: "Floo"`),
      expect.stringMatching(league.cell('Results', 2, 'Defender VP')),
    ]);
  });

  test('and the other files are the same whatever is still secret', () => {
    const league = closed();
    league.type('Results', 2, { Date: 'Ask cy@example.com' });
    // The first seal of a cycle clears away what was noted of the last one's games.
    league.must(SPIREMASTERS.Xenos, 'sealOrders', { orders: [] });
    league.must(SPIREMASTERS.Xenos, 'withdrawOrders');
    const before = exported(league);
    league.must(SPIREMASTERS.Xenos, 'sealOrders', { orders: [attack('Mines', 'High Plains')] });
    league.must(SPIREMASTERS.Chaos, 'sealTacOps', { tacOps: 'Domination' });
    league.order('Imperium', 2, [['Sump', 'Mines']]);
    league.order('Imperium', '', [['Sump', 'Cave']]);
    league.order(
      'Chaos',
      1,
      ['TacOps', 'TacOp'].map((Action) => ({ Action, Target: 'Blitz' })),
    );
    league.links('Cy', 'Xenos');
    league.must(MASTER, 'setWebhook', { address: WEBHOOK });
    expect(exported(league)).toEqual(before);
    expect(before['Season.json']).not.toMatch(/@|"Assault"/);
  });

  test("gives nobody else this sheet's links or Spiremasters", () => {
    const league = blank();
    league.type('Factions', { Faction: 'Imperium' }, { Faction: 'Orks' });
    league.append(
      'Players',
      ['Zed', 'Cy'].map((Name) => ({ Name, Faction: 'Xenos' })),
    );
    league.click('Set up league');
    league.reply('Name the Spiremasters', { Orks: 'orks@example.com', Chaos: 'kay@example.com' });
    const keys = league.links('Zed', 'Cy', 'Orks');
    league.must(MASTER, 'importSeason', sent(exported(midCycle())));
    const viewerOf = (key) => league.visit(key, 'view').view?.viewer;
    expect(viewerOf(keys.Cy)).toMatchObject({ player: 'Cy' });
    expect([viewerOf(keys.Zed)?.player, viewerOf(keys.Orks)?.faction].filter(Boolean)).toEqual([]);
    expect(league.view().office.spiremasters).toEqual([['Chaos', 'kay@example.com']]);
    expect(league.reports()).toEqual(midCycle().reports());
  });

  test('leaves only Spiremaster and TacOps to the CSV files, and the preview says so', () => {
    const texts = {
      ...exported(ordered()),
      'Factions.csv': 'Faction,Spiremaster,TacOps,Home\nXenos,kay@example.com,Blitz,Nowhere',
      'Players.csv': '"',
    };
    expect(blank().must(MASTER, 'previewImport', sent(texts)).value.lines[0]).toMatch(
      'only Spiremaster and TacOps',
    );
    const copy = imported(texts);
    expect(publicOf(copy)).toEqual(publicOf(ordered()));
    expect(copy.view().office.spiremasters).toEqual([['Xenos', 'kay@example.com']]);
    nameSpiremasters(copy, { Xenos: 'kay@example.com' });
    expect(copy.view('kay@example.com').secrets).toMatchObject({
      faction: 'Xenos',
      tacOps: 'Blitz',
    });
  });

  let written;
  const whole = () => (written ??= exported(settled())['Season.json']);
  const redigested = (change) => (text) => {
    const file = JSON.parse(text);
    change(file.season);
    return JSON.stringify({ ...file, digest: digest(asciiJson([file.format, file.season])) });
  };

  test.each([
    ['cut short', (text) => text.slice(0, 5000), 'is cut short or damaged'],
    ['empty', () => '', 'is cut short or damaged'],
    ['another file', () => '[1]', 'not a file that Export wrote'],
    ['edited', (text) => text.replace('"attackerVp":72', '"attackerVp":27'), 'has been edited'],
    ['newer', (text) => text.replace('"format":3', '"format":4'), 'format 4, by a newer release'],
    ['misshapen', redigested(({ entries }) => delete entries[1].orders), 'its orders is not as'],
  ])('is refused if it is %s, and nothing changes', (_, change, cause) => {
    const league = blank();
    const before = league.everything();
    const args = sent({ ...sampleFiles(1), 'Season.json': change(whole()) });
    expect(league.call(MASTER, 'importSeason', args).problems).toEqual([
      expect.stringMatching(`^Season.json: .*${cause}`),
    ]);
    expect(league.everything()).toEqual(before);
  });

  test('is what replay, site and practice go by', async () => {
    const text = JSON.stringify(JSON.parse(whole()), null, 2).replaceAll('\n', '\r\n');
    const folder = folderOf({ ...sampleFiles(1), 'Season.json': text });
    expect(hiveWar('site', folder, `${folder}/out`).status).toBe(0);
    expect(readFileSync(`${folder}/out/league.json`, 'utf8')).toMatch('"Ada"');
    const practice = League.from(opening('dist', await readSource(folder)));
    expect(banksOf(practice)).toEqual(banksOf(settled()));
    expect(hiveWar('replay', folderOf({ 'Season.json': '{' }))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching('^Season.json: This file is cut short'),
    });
  });

  test('can be imported again after dying at a write', () => {
    const league = midCycle();
    league.type('Factions', { Faction: 'Chaos' }, { Faction: 'Orks' });
    const args = sent(exported(league));
    const shown = (it) => [
      publicOf(it),
      battleOf(it),
      it.rows('Results'),
      it.rows('Xenos'),
      it.host.tabNames(),
    ];
    const clean = blank();
    const { run } = clean.must(MASTER, 'importSeason', args);
    const expected = shown(clean);
    const writes = run.calls.flatMap(({ name }, index) =>
      /setPropert|setValues|(insert|delete)Sheet|setDescription/.test(name) ? index + 1 : [],
    );
    const stride = process.env.FAULTS ? 1 : Math.ceil(writes.length / 6);
    for (const failAt of writes.filter((_, index) => index % stride === 0)) {
      const copy = blank();
      expect(copy.call(MASTER, 'importSeason', args, { failAt }).ok).toBe(false);
      copy.must(MASTER, 'importSeason', args);
      expect([failAt, shown(copy)]).toEqual([failAt, expected]);
    }
  });
});

describe('New season', () => {
  test('it keeps the old tabs and the players, and no old order, score or seal', () => {
    const league = mended();
    const [journal, results] = ['Journal', 'Results'].map((tab) => league.host.values(tab));
    league.must(MASTER, 'newSeason');
    league.click('Set up league');
    expect(league.host.values('Season 1 Journal')).toEqual(journal);
    expect(league.host.values('Season 1 Results')).toEqual(results);
    expect(league.host.values('Season 1 Xenos orders').join()).toMatch(/Assault.*Mines/);
    const { league: state, seals, office } = league.view();
    expect(state).toMatchObject({ cycle: 1, cycles: [], rulings: [], shelf: [] });
    expect([state.setup.players.length, office.spiremasters.length, office.problems]).toEqual([
      6,
      3,
      [],
    ]);
    expect(seals.flatMap((it) => [it.orders, it.tacOps]).filter(Boolean)).toEqual([]);
    league.resolve();
    expect(league.events()).toEqual(['League started', 'Orders revealed']);
    expect(league.rows('Actions').map((it) => it.Action)).toEqual(Array(3).fill('No orders'));
    expect(league.rows('Results')).toEqual([]);
    league.must(MASTER, 'newSeason');
    expect(league.host.tabNames()).toContain('Season 2 Journal');
  });

  test('a run that dies half way loses nothing', () => {
    const calls = settled().must(MASTER, 'newSeason').run.calls.length;
    const journal = settled().host.values('Journal');
    for (const share of [0.03, 0.1, 0.7]) {
      const league = settled();
      league.call(MASTER, 'newSeason', {}, { failAt: Math.floor(calls * share) });
      league.call(MASTER, 'newSeason');
      league.click('Set up league');
      expect([
        league.host.values('Season 1 Journal'),
        league.events(),
        league.rows('Results'),
      ]).toEqual([journal, [], []]);
    }
  });
});
