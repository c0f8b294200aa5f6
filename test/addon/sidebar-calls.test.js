import { createHash } from 'node:crypto';
import {
  attack,
  bonus,
  MASTER,
  newLeague,
  once,
  ordered,
  PLAYER,
  revealed,
  SPIREMASTERS,
} from '../support/league';

const { Imperium, Xenos, Chaos } = SPIREMASTERS;
const ORDERS = [attack('Bay', 'Sump'), bonus('Train Recruits', 'Bo')];

describe('sealing orders', () => {
  test('sealed orders beat typed ones, and the reveal proves their receipt', () => {
    const league = ordered();
    const { receipt } = league.must(Imperium, 'sealOrders', { orders: ORDERS }).view.seals[0]
      .orders;
    expect(league.sealLine('Imperium')).toContain(
      `Sealed 2027-03-01 12:00 by its Spiremaster, receipt ${receipt.match(/.{4}/g).slice(0, 3).join('-')}`,
    );
    expect(league.rows('Imperium')).toEqual([]);
    league.resolve();
    expect(league.rows('Actions', { Faction: 'Imperium' }).map((it) => it.Target)).toEqual([
      'Sump',
      'Bo',
    ]);
    const { salt, text } = league.view().league.cycles[0].submissions[0].proof;
    expect(text).toBe('Imperium, cycle 1\nAttack from Bay to Sump\nTrain Recruits for Bo');
    expect(createHash('sha256').update(`${salt}\n${text}`).digest('hex')).toBe(receipt);
  });

  test('they can be changed or withdrawn until the reveal', () => {
    const league = ordered();
    league.must(Imperium, 'sealOrders', { orders: ORDERS });
    const again = league.must(Imperium, 'sealOrders', { orders: [attack('Road', 'Ash Wastes')] });
    expect(again.view.secrets.orders).toEqual([attack('Road', 'Ash Wastes')]);
    expect(league.must(Imperium, 'withdrawOrders').view.secrets.orders).toBeNull();
  });

  test('the server checks them again, and keeps the earlier seal if one is illegal', () => {
    const league = newLeague();
    league.must(Imperium, 'sealOrders', { orders: ORDERS });
    const before = league.everything();
    expect(
      league.call(Imperium, 'sealOrders', { orders: [attack('Cave', 'Mines')] }).problems,
    ).toEqual(['Attack from Cave to Mines: Imperium does not hold Cave.']);
    expect(league.everything()).toEqual(before);
  });

  test('a page that was opened in an earlier phase is refused', () => {
    const league = ordered();
    const stamp = league.stamp();
    league.resolve();
    expect(league.call(Imperium, 'sealOrders', { orders: ORDERS }, { stamp })).toMatchObject({
      ok: false,
      details: [{ code: 'stale' }],
    });
  });

  test('a seal made while the preview is open makes the League Master confirm again', () => {
    const league = ordered();
    let sealed = false;
    const { titles } = league.resolve({
      answer: () => {
        sealed ||= league.must(Imperium, 'sealOrders', { orders: ORDERS }).ok;
        return 'OK';
      },
    });
    expect(titles).toEqual(['Reveal cycle 1?', 'Reveal cycle 1?']);
    expect(league.rows('Actions', { Faction: 'Imperium' })).toHaveLength(2);
  });

  test('a TacOps can be changed until the first reveal, and no longer', () => {
    const league = ordered();
    expect(league.must(Xenos, 'sealTacOps', { tacOps: 'Blitz' }).view.secrets.tacOps).toBe('Blitz');
    league.resolve();
    expect(league.call(Xenos, 'sealTacOps', { tacOps: 'Assault' }).problems[0]).toMatch(
      'made that final',
    );
  });
});

test('a typed order gets its verdict as it is typed', () => {
  const league = newLeague();
  league.order('Xenos', 1, [
    ['Cave', 'Mines'],
    ['Cave', 'Sump'],
    ['Cave', 'Minse'],
  ]);
  expect(league.rows('Xenos').map((it) => it.Verdict)).toEqual([
    '✓ Legal',
    '✗ No link joins Cave to Sump.',
    '✗ "Minse" is not a Location. Did you mean Mines?',
  ]);
});

describe('At Dawn', () => {
  const besieged = once(() => {
    const league = newLeague();
    league.type('Settings', { Setting: 'Starting bank' }, { Value: 20 });
    league.type('Locations', { Location: 'Cave' }, { Links: 'High Plains' });
    league.order('Chaos', 1, [
      ['High Plains', 'Cave'],
      ['High Plains', 'Cave'],
    ]);
    league.resolve();
    league.score({ Match: 'C1-01' }, 10, 20);
    return league;
  });
  const fortified = (league) => league.rows('Results').map((it) => it.Fortification);

  test('it is paid once, covers the matches still to be played, and the timer records it', () => {
    const league = besieged();
    league.must(Xenos, 'declareAtDawn', { location: 'Cave' });
    const { view } = league.must(Xenos, 'declareAtDawn', { location: 'Cave' });
    expect(view.league.factions[1].rp).toBe(11);
    expect(league.events()).not.toContain('At Dawn');
    league.host.fireTriggers();
    league.host.fireTriggers();
    expect(league.events().filter((it) => it === 'At Dawn')).toHaveLength(1);
    expect(fortified(league)).toEqual(['', 'Xenos']);
  });

  test("the League Master's sidebar records it too, but not their half-typed tabs", () => {
    const league = besieged();
    league.must(Xenos, 'declareAtDawn', { location: 'Cave' });
    league.type('Settings', { Setting: 'Attacks' }, { Value: 1 });
    league.must(MASTER, 'view');
    expect(league.events().slice(-2)).toEqual(['Orders revealed', 'At Dawn']);
  });

  test('only the defender can declare it', () => {
    expect(besieged().call(Chaos, 'declareAtDawn', { location: 'Cave' }).problems).toEqual([
      'Chaos does not hold Cave.',
    ]);
  });
});

describe('results from the sidebar', () => {
  const score = { attackerVp: 0, defenderVp: 45, outcome: '' };

  test('two people fill in one match without undoing each other', () => {
    const league = revealed();
    league.must(PLAYER, 'saveGames', {
      games: [{ id: 'C1-01', attackerPlayers: ['Ed', 'Flo'], date: '14 March 2027 7pm' }],
    });
    league.must(Xenos, 'saveGames', { games: [{ id: 'C1-01', defenderPlayers: ['Cy'], score }] });
    expect(league.rows('Results')[0]).toMatchObject({
      'Attacker Players': 'Ed & Flo',
      'Defender Players': 'Cy',
      Date: '2027-03-14 19:00',
      'Attacker VP': 0,
      'Defender VP': 45,
    });
  });

  test.each([
    [{ id: 'C1-01', attackerPlayers: ['Ada'] }, 'Ada plays for Imperium, not Chaos.'],
    [{ id: 'C2-01', score }, '"C2-01" is not an open game.'],
    [{ id: 'C1-01', date: '3/4/2027' }, 'could be 2027-04-03 or 2027-03-04'],
    [{ id: '', attackerPlayers: ['Ada'], defenderPlayers: ['Bo'] }, 'Both play for Imperium'],
    [{ id: 'C1-01', score: { ...score, attackerVp: -1 } }, 'Attacker VP must be at least 0'],
  ])('%j is refused, and so is all that came with it', (game, cause) => {
    const league = revealed();
    const before = league.everything();
    expect(
      league.call(PLAYER, 'saveGames', { games: [{ id: 'C1-02', score }, game] }).problems[0],
    ).toMatch(cause);
    expect(league.everything()).toEqual(before);
  });

  test('a Recon game that is sent twice gets one row', () => {
    const league = revealed();
    const games = [{ id: '', attackerPlayers: ['Ada'], defenderPlayers: ['Cy'], score }];
    league.must(PLAYER, 'saveGames', { games });
    league.must(PLAYER, 'saveGames', { games });
    expect(league.rows('Results', { Match: '' })).toHaveLength(1);
  });
});
