import {
  agree,
  closed,
  MASTER,
  once,
  PLAYER,
  revealed,
  settled,
  SPIREMASTERS,
} from '../../support/league';

const DAY = 86_400_000;
const vp = (attackerVp, defenderVp, outcome = '') => ({ attackerVp, defenderVp, outcome });
const SCORE = vp(45, 40);
const no = (dialog) => (dialog.buttons.includes('NO') ? 'NO' : agree(dialog));

/** Chaos attacks in C1-01, where Ed has reported 45–40 before anyone else has a seat. */
let keys;
const reported = once(() => {
  const league = revealed();
  keys = league.links('Ada', 'Cy', 'Di', 'Ed', 'Flo');
  league.score({ Match: 'C1-02' }, 72, 52);
  league.visit(keys.Ed, 'signUp', { id: 'C1-01', playing: true });
  league.visit(keys.Ed, 'reportScore', { id: 'C1-01', score: SCORE });
  return league;
});
const join = (league, name, id = 'C1-01') =>
  league.visit(keys[name], 'signUp', { id, playing: true }).ok;
const agreed = once(() => {
  const league = reported();
  join(league, 'Cy');
  league.visit(keys.Cy, 'answerReport', { id: 'C1-01', score: SCORE, dispute: null });
  return league;
});
const row = (league, Match = 'C1-01') => league.rows('Results', { Match })[0];
const recorded = (league) => league.view().league.cycles[0].games[0];
const decisions = (league) =>
  league.rows('Journal', { Event: 'Game decided' }).map((it) => Object.values(it).join());
const dispute = (league) =>
  league.must(PLAYER, 'answerReport', { id: 'C1-01', score: SCORE, dispute: 'It was 40–45' });

describe('a report', () => {
  test('locks nobody out of an empty seat, before or after it is agreed', () => {
    const league = agreed();
    expect([join(league, 'Flo'), join(league, 'Di')]).toEqual([true, true]);
    expect(league.visit(keys.Di, 'signUp', { id: 'C1-01', playing: false }).ok).toBe(false);
    expect(row(league)).toMatchObject({
      'Attacker Players': 'Ed & Flo',
      'Defender Players': 'Cy & Di',
      'Attacker VP': 45,
    });
  });

  test('shows on its row, and silence never confirms it', () => {
    const league = reported();
    league.host.advance(30 * DAY);
    league.tick();
    expect(row(league)).toMatchObject({
      'Attacker VP': '',
      Status: expect.stringMatching(/^Reported by Ed: Chaos won/),
    });
    expect(league.resolve({ answer: no }).titles).toEqual([
      'Accept the report of C1-01?',
      'Cannot go on',
    ]);
  });

  test('counts when the League Master accepts it in the preview, which the Journal records', () => {
    const league = reported();
    league.resolve();
    expect([recorded(league), row(league)['Attacker VP']]).toMatchObject([SCORE, 45]);
    expect(decisions(league)).toEqual([expect.stringMatching('The League Master decided C1-01')]);
  });

  test('can be disputed from the sidebar, and is then settled only with a reason', () => {
    const league = reported();
    expect(
      league.call(PLAYER, 'answerReport', { id: 'C1-01', score: SCORE, dispute: null }).ok,
    ).toBe(false);
    dispute(league);
    expect(league.resolve().said).toMatch('Disputed: It was 40–45');
    league.must(MASTER, 'nameMasters', { master: MASTER, deputies: 'deputy@example.com' });
    const settle = (reason) =>
      league.call('deputy@example.com', 'settleReport', { id: 'C1-01', score: vp(40, 45), reason })
        .ok;
    expect([settle(''), settle('Saw the photo'), settle('Saw the photo')]).toEqual([
      false,
      true,
      true,
    ]);
    expect(decisions(league)).toEqual([
      expect.stringMatching(/A deputy decided C1-01.*Saw the photo/),
    ]);
    expect(league.call(PLAYER, 'saveGames', { games: [{ id: 'C1-01', score: SCORE }] }).ok).toBe(
      false,
    );
  });

  test('outlasts an undone reveal, with its dispute', () => {
    const league = reported();
    dispute(league);
    league.click('Undo last step');
    league.tick();
    league.resolve();
    expect(league.reports()).toMatchObject([{ id: 'C1-01', dispute: 'It was 40–45' }]);
  });
});

describe('an agreed score that is typed over', () => {
  const tampered = () => {
    const league = agreed();
    league.type('Results', { Match: 'C1-01' }, { 'Attacker VP': 30 }, PLAYER);
    return league;
  };

  test('stays, and goes back into its cell, unless the League Master says otherwise', () => {
    const league = tampered();
    expect(league.view().games[0].score).toEqual(SCORE);
    expect(league.resolve({ answer: no }).titles).toEqual([
      'Use the typed score for C1-01?',
      'Settle cycle 1?',
    ]);
    expect([recorded(league).attackerVp, row(league)['Attacker VP'], decisions(league)]).toEqual([
      45,
      45,
      [],
    ]);
  });

  test('changes if they do', () => {
    const league = tampered();
    league.resolve();
    expect([recorded(league).attackerVp, decisions(league).length]).toEqual([30, 1]);
  });
});

test('a page that is out of date replaces no player', () => {
  const league = reported();
  join(league, 'Cy', 'C1-01');
  const game = { id: 'C1-01', defenderPlayers: ['Di'], was: { defenderPlayers: [] } };
  expect(league.call(MASTER, 'saveGames', { games: [game] }).problems[0]).toMatch(
    "Someone has changed the defender's players of C1-01",
  );
  expect(row(league)['Defender Players']).toBe('Cy');
});

test('a changed mission is in the Journal', () => {
  const league = revealed();
  league.addMission('Club Night', 'Uncontested');
  league.must(MASTER, 'setMission', { id: 'C1-01', mission: 'Club Night' });
  expect(decisions(league)).toEqual([
    expect.stringMatching('changed the mission of C1-01 to Club Night'),
  ]);
});

test('nobody is fielded who left or changed sides before the cycle', () => {
  const league = closed();
  league.type('Players', { Name: 'Di' }, { Left: 'Yes' });
  league.type('Players', { Name: 'Flo' }, { Faction: 'Imperium' });
  league.order('Chaos', 2, [['High Plains', 'Mines']]);
  league.resolve();
  league.score({ Match: 'C2-01' }, 10, 20);
  expect(league.resolve().said).toMatch(/Flo has played for Imperium since before[^]*Di had left/);
});

describe('a Recon game', () => {
  const recon = (league) => league.view().games.filter(({ id }) => id.includes('R'));
  const game = { id: '', attackerPlayers: ['Ada'], defenderPlayers: ['Cy'], score: vp(20, 10) };

  test('has an id from birth: a retry is one game, a rematch is another, and a change makes none', () => {
    const league = revealed();
    const save = (it) => league.must(PLAYER, 'saveGames', { games: [it] });
    [[], [], ['C1-R1']].forEach((known) => save({ ...game, known }));
    save({ id: 'C1-R2', defenderPlayers: ['Ed'] });
    expect(recon(league).map((it) => [it.id, it.defenderPlayers])).toEqual([
      ['C1-R1', ['Cy']],
      ['C1-R2', ['Ed']],
    ]);
  });

  test('that is played before the map is settled counts at the close, and one debt backs one Intel', () => {
    const league = agreed();
    league.must(PLAYER, 'saveGames', {
      games: ['Cy', 'Ed'].map((it) => ({ ...game, defenderPlayers: [it] })),
    });
    league.resolve();
    expect(league.view().league.cycles[0].pairings.map(({ players }) => players[0])).not.toContain(
      'Ada',
    );
    expect(league.resolve().said).toMatch('Intel: Imperium 1');
  });

  test('can be voided from a page when its players have since become allies', () => {
    const league = revealed();
    league.must(PLAYER, 'saveGames', { games: [game] });
    league.type('Players', { Name: 'Cy' }, { Faction: 'Imperium' });
    league.apply();
    league.must(MASTER, 'settleReport', { id: 'C1-R1', score: vp(0, 0, 'Void'), reason: 'Allies' });
    expect(recon(league)[0].score.outcome).toBe('Void');
  });

  test('belongs to its cycle, though it is unplayed or typed after the close', () => {
    const league = settled();
    const typed = { 'Attacker Players': 'Bo', 'Defender Players': 'Flo' };
    league.append('Results', [typed], PLAYER);
    league.resolve();
    // Otherwise the row is locked as soon as it has its players, before its score can be typed.
    league.loseEditTrigger();
    league.append('Results', [{ ...typed, 'Attacker VP': 9, 'Defender VP': 1 }], PLAYER);
    league.resolve();
    expect(recon(league)).toEqual([]);
    expect(league.rows('Results').slice(-2)).toMatchObject([
      { Match: 'C1-R3', Status: 'Not played' },
      { Match: 'C1-R4', Status: 'Not counted: its cycle had closed' },
    ]);
  });

  test('by challenge has no opponent until they accept', () => {
    const league = reported();
    const report = () => league.visit(keys.Ada, 'reportScore', { id: 'C1-R1', score: SCORE }).ok;
    [1, 2].forEach(() => league.visit(keys.Ada, 'challenge', { opponent: 'Flo' }));
    expect(recon(league)).toMatchObject([
      { id: 'C1-R1', defenderPlayers: [], state: 'challenged', opponent: 'Flo' },
    ]);
    expect([report(), join(league, 'Di', 'C1-R1'), join(league, 'Flo', 'C1-R1'), report()]).toEqual(
      [false, false, true, true],
    );
  });
});

test('the game of someone who has since left stands when its reveal is undone and taken again', () => {
  const league = revealed();
  league.score({ Attacker: 'Xenos' }, 72, 52);
  league.score({ Attacker: 'Chaos' }, 45, 40, { 'Attacker Players': 'Ed' });
  league.type('Players', { Name: 'Ed' }, { Left: 'Yes' });
  league.apply();
  league.click('Undo last step');
  league.resolve();
  league.resolve();
  expect(league.view().league.cycles[0].games[0].attackerPlayers).toEqual(['Ed']);
});

test('the games that count for a roster are the first that were played', () => {
  const league = revealed();
  const save = (it) => league.must(PLAYER, 'saveGames', { games: [it] });
  for (const opponent of ['Ada', 'Bo'])
    save({ id: '', attackerPlayers: ['Ed'], defenderPlayers: [opponent], score: SCORE });
  save({ id: 'C1-01', attackerPlayers: ['Ed'], date: '2027-03-20' });
  league.tick();
  expect(league.rows('Results').map((it) => it['Exhibition For'])).toEqual(['Ed', '', '', '']);
});

test('a different payment with the id of one whose reply was lost is made too', () => {
  const league = closed();
  const bank = league.standing('Xenos').RP;
  for (const reason of ['Relic', 'Relic', 'Rearm'])
    league.must(SPIREMASTERS.Xenos, 'spend', {
      id: 'payment-1',
      faction: 'Xenos',
      player: 'Cy',
      rp: 1,
      reason,
    });
  expect(league.view().league.factions[1].rp).toBe(bank - 2);
});

test('a close after the next Action Deadline offers a new one', () => {
  const league = settled();
  league.type('Schedule', { Cycle: 2 }, { 'Action Deadline': '2027-02-20' });
  const refused = league.clone().resolve({ answer: no });
  expect(refused.said).toMatch(
    /⚠ Schedule: The Action Deadline of cycle 2, 2027-02-20 UTC, has passed/,
  );
  expect(league.resolve().titles).toEqual([
    'Move the next deadline to 2027-03-08?',
    'Close cycle 1?',
  ]);
  expect(league.view().league).toMatchObject({
    cycle: 2,
    setup: { schedule: { 1: { deadline: '2027-03-08' } } },
  });
});

describe('an agreed Recon game', () => {
  const agreedRecon = once(() => {
    const league = agreed();
    league.visit(keys.Ada, 'challenge', { opponent: 'Flo' });
    join(league, 'Flo', 'C1-R1');
    for (const key of [keys.Ada, keys.Flo])
      league.visit(key, 'reportScore', { id: 'C1-R1', score: SCORE });
    return league;
  });

  test('lends its score to no later game when its row is deleted', () => {
    const league = agreedRecon();
    league.host.as(MASTER).deleteRows('Results', row(league, 'C1-R1').row);
    league.append('Results', [{ 'Attacker Players': 'Cy', 'Defender Players': 'Bo' }], PLAYER);
    expect(league.view().games.at(-1)).toMatchObject({ id: 'C1-R2', score: null });
  });

  test('is not reversed by swapping its names', () => {
    const league = agreedRecon();
    league.resolve();
    league.type(
      'Results',
      { Match: 'C1-R1' },
      { 'Attacker Players': 'Flo', 'Defender Players': 'Ada' },
      PLAYER,
    );
    expect(league.resolve().said).toMatch('was agreed with Ada in this seat');
  });
});

test("the League Master's last decision stands through an undo, and against an old page", () => {
  const league = reported();
  for (const score of [vp(1, 2), vp(3, 4)])
    league.must(MASTER, 'settleReport', { id: 'C1-01', score, reason: 'Photo' });
  expect(league.call(MASTER, 'settleReport', { id: 'C1-01', score: SCORE }).ok).toBe(false);
  league.click('Undo last step');
  league.resolve();
  expect(league.view().games[0]).toMatchObject({ score: vp(3, 4), state: 'final' });
});

test('an owed game backs the first Recon game that was played, wherever its row is', () => {
  const league = settled();
  const game = (opponent, mine, Date) => ({
    'Attacker Players': 'Ada',
    'Defender Players': opponent,
    'Attacker VP': mine,
    'Defender VP': 30,
    Date,
  });
  league.append('Results', [game('Ed', 5, '2027-03-05'), game('Cy', 50, '2027-03-01')], PLAYER);
  expect(league.resolve().said).toMatch('Intel: Imperium 1, Xenos 0, Chaos 0');
});
