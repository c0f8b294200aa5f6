// Each fixture was written by the release that used format 2. `shown` is what that release showed,
// and `keys` are the private links by holder, the League Master's under the empty name.
import { readFileSync } from 'node:fs';
import { battleOf, must } from '../cataclysm/support';
import { agree, attack, bonus, League, MASTER, PLAYER, SPIREMASTERS } from '../support/league';
import { imported } from '../support/walk';

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/format-2-${name}.json`, 'utf8'));
const [UNSTARTED, BUSY, RECON, UNDONE, FINAL, EXPORT] = [
  'unstarted',
  'busy',
  'recon',
  'undone',
  'final',
  'export',
].map(fixture);

const vp = (attackerVp, defenderVp) => ({ attackerVp, defenderVp, outcome: '' });
const row = (league, Match) => league.rows('Results', { Match })[0];
const booking = (league, id) => league.view().games.find((it) => it.id === id);
const decline = (dialog) => (dialog.buttons.includes('NO') ? 'NO' : agree(dialog));

function shownBy(league) {
  const { factions, setup } = league.view().league;
  return { factions, players: setup.players.map(({ name, faction }) => [name, faction]) };
}

const bearersOf = (league, keys) =>
  Object.values(keys).map((key) => {
    const { player, faction } = league.clone().visit(key, 'view').view.viewer;
    return player || faction || '';
  });

const gamesOf = (league, cycle) =>
  league
    .view()
    .league.cycles[cycle - 1].games.map((it) => [
      ...it.attackerPlayers,
      it.attackerVp,
      it.defenderVp,
      ...it.defenderPlayers,
    ]);

function opened({ saved }) {
  const league = League.from(saved);
  league.host.as(MASTER).open();
  return league;
}

function repaired(stored) {
  const league = opened(stored);
  league.click('Repair');
  return league;
}

/** The busy league and its export hold the same games. */
function expectBusyGames(league) {
  expect(league.reports()).toMatchObject([
    { id: 'C2-03', player: 'Ed', score: vp(45, 20), dispute: null },
    { id: 'C2-04', player: 'Bo', score: vp(52, 48), dispute: 'It was 48–52' },
  ]);
  expect(league.view().games).toMatchObject([
    { id: 'C2-01', attackerPlayers: ['Cyrène'], score: vp(17, 71), state: 'final' },
    { id: 'C2-02', defenderPlayers: ['Flo'], score: vp(60, 31), state: 'final' },
    { id: 'C2-03', defenderPlayers: ['Cyrène'], score: null },
    { id: 'C2-04', score: null },
    { id: 'C2-05', score: vp(55, 44) },
  ]);
  expect(league.view().league.requisitions).toMatchObject([
    { player: 'Cyrène', rp: 1, reason: 'Relic' },
  ]);
}

const BUSY_GAMES = [
  ['Cyrène', 17, 71, 'Ada'],
  ['Ada', 60, 31, 'Flo'],
  ['Ed', 45, 20, 'Cyrène'],
  ['Bo', 48, 52, 'Di'],
  ['Flo', 55, 44, 'Bo'],
];

const decideDispute = (league) =>
  league.must(MASTER, 'settleReport', { id: 'C2-04', score: vp(48, 52), reason: 'Asked both' });

describe.each([
  ['as it is found', opened],
  ['after Repair', repaired],
])('format 2, %s:', (_, open) => {
  test('a league before its first reveal has its seals and links, and reveals them', () => {
    const league = open(UNSTARTED);
    expect(shownBy(league)).toEqual(UNSTARTED.shown);
    expect(bearersOf(league, UNSTARTED.keys)).toEqual(['Cy', 'Xenos', '']);
    const sealed = [attack('Cave', 'Mines'), bonus('Train Recruits', 'Cy')];
    expect(league.visit(UNSTARTED.keys.Xenos, 'view').view.secrets).toMatchObject({
      tacOps: 'Assault',
      orders: sealed,
    });
    league.resolve();
    expect(league.view().league.cycles[0].orders).toMatchObject([
      ...sealed,
      attack('High Plains', 'Mines'),
    ]);
  });

  test('a league in mid-cycle has its links, TacOps, reports, decision and waiting payment', () => {
    const league = open(BUSY);
    expect([league.stamp(), shownBy(league)]).toEqual(['2 matches', BUSY.shown]);
    expect(bearersOf(league, BUSY.keys)).toEqual(Object.keys(BUSY.keys));
    expect(league.view(SPIREMASTERS.Imperium).secrets.tacOps).toBe('Blitz');
    expect(league.view(SPIREMASTERS.Xenos).secrets.tacOps).toBe('Assault');
    expectBusyGames(league);
    expect(row(league, 'C2-03').Status).toMatch('Reported by Ed');
    expect(row(league, 'C2-04').Status).toMatch('It was 48–52');
    expect(league.view().office.problems).toEqual([]);
  });

  test('it plays on: the dispute holds it up, the overwritten score is named, and the payment is made once', () => {
    const league = open(BUSY);
    expect(league.resolve({ answer: decline }).said).toMatch('It was 48–52');
    const answer = { id: 'C2-03', score: vp(45, 20), dispute: null };
    expect(league.visit(BUSY.keys.Cyrène, 'answerReport', answer).problems).toBeUndefined();
    decideDispute(league);
    league.tick();
    expect(league.resolve().said).toMatch('C2-05 from 33–44 to 55–44');
    expect([league.stamp(), gamesOf(league, 2)]).toEqual(['2 recon', BUSY_GAMES]);
    expect(league.view().league.requisitions).toMatchObject([{ player: 'Cyrène', rp: 1 }]);
    const journal = league.host.values('Journal');
    expect(journal.flat().join()).toMatch('Saw the photo');
    const before = League.from(BUSY.saved).host.values('Journal');
    expect(journal.slice(0, before.length)).toEqual(before);
  });

  test('a confirmed score and a decided one hold when they are typed over', () => {
    const league = open(BUSY);
    for (const Match of ['C2-01', 'C2-02'])
      league.type('Results', { Match }, { 'Attacker VP': 1 }, PLAYER);
    expectBusyGames(league);
  });

  test('a league that waits for Recon has its challenge and its agreed game, and closes', () => {
    const league = open(RECON);
    expect([league.stamp(), shownBy(league)]).toEqual(['1 recon', RECON.shown]);
    expect(league.view().games.slice(-2)).toMatchObject([
      { id: 'C1-R3', defenderPlayers: ['Flo'], score: vp(45, 40), state: 'final' },
      {
        id: 'C1-R4',
        attackerPlayers: ['Bo'],
        defenderPlayers: [],
        state: 'challenged',
        opponent: 'Cy',
      },
    ]);
    const join = (name) =>
      league.visit(RECON.keys[name], 'signUp', { id: 'C1-R4', playing: true }).ok;
    expect([join('Flo'), join('Cy')]).toEqual([false, true]);
    league.visit(RECON.keys.Bo, 'reportScore', { id: 'C1-R4', score: vp(10, 20) });
    league.visit(RECON.keys.Cy, 'answerReport', { id: 'C1-R4', score: vp(10, 20), dispute: null });
    league.resolve();
    expect([league.stamp(), gamesOf(league, 1).slice(2)]).toEqual([
      '2 orders',
      [
        ['Ada', 45, 40, 'Flo'],
        ['Bo', 10, 20, 'Cy'],
      ],
    ]);
  });

  test('a cycle that was undone keeps its confirmed score, and closes as it did before', () => {
    const league = open(UNDONE);
    const { closed, ...shown } = UNDONE.shown;
    expect([league.stamp(), shownBy(league)]).toEqual(['1 matches', shown]);
    expect(bearersOf(league, UNDONE.keys)).toEqual(['Cy', 'Ed']);
    expect(booking(league, 'C1-01')).toMatchObject({ score: vp(45, 40), state: 'final' });
    [1, 2].forEach(() => league.resolve());
    expect([league.stamp(), shownBy(league).factions]).toEqual(['2 orders', closed]);
  });

  test('a final has its bids, shares, sealed warmaster and links', () => {
    const league = open(FINAL);
    const { keys, shown } = FINAL;
    expect(must(league, MASTER, 'finalView').seals).toMatchObject(shown.seals);
    const points = () =>
      battleOf(league).plan.alliances.map(({ players }) => players.map((it) => it.points));
    const shares = [
      [null, null],
      [800, null],
      [500, null],
    ];
    expect(points()).toEqual(shares);
    must(league, keys.Chaos, 'finalBid', { alliance: 'Chaos', minutes: 6 });
    must(league, keys.Xenos, 'finalWarmaster', { alliance: 'Xenos', player: 'Di' });
    must(league, keys.organiser, 'finalWarmaster', { alliance: 'Imperium', player: 'Bo' });
    must(league, keys.organiser, 'finalReveal');
    must(league, keys.organiser, 'finalDeclare');
    const { order, plan } = battleOf(league);
    const bids = order.map(({ alliance, minutes }) => [alliance, minutes]);
    expect(Object.fromEntries(bids)).toEqual({ Imperium: 9, Xenos: 4, Chaos: 6 });
    expect(plan.alliances.map((it) => it.warmaster)).toEqual(['Bo', 'Di', 'Flo']);
    expect(points()).toEqual(shares);
  });
});

test('a season that was exported from format 2 imports with its reports and dispute, and plays on', () => {
  const league = imported(EXPORT.files);
  expect([league.stamp(), shownBy(league)]).toEqual(['2 matches', EXPORT.shown]);
  expectBusyGames(league);
  decideDispute(league);
  league.resolve();
  expect([league.stamp(), gamesOf(league, 2)]).toEqual(['2 recon', BUSY_GAMES]);
});
