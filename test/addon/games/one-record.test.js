import {
  League,
  MASTER,
  once,
  PLAYER,
  revealed,
  scored,
  settled,
  SPIREMASTERS,
} from '../../support/league';

const vp = (attackerVp, defenderVp, outcome = '') => ({ attackerVp, defenderVp, outcome });
const SCORE = vp(45, 40);
const cancel = ({ buttons }) => buttons.at(-1);
const row = (league, Match = 'C1-01') => league.rows('Results', { Match })[0];
const preview = (league, step) => league.must(MASTER, 'previewStep', { step }).value;
const take = (league, step) =>
  league.must(MASTER, 'takeStep', { step, fingerprint: preview(league, step).fingerprint });

/** C1-01 is agreed, and C1-02 disputed. */
const spoken = once(() => {
  const league = revealed();
  const keys = league.links('Chaos', 'Xenos');
  const say = (faction, call, args) => league.visit(keys[faction], call, { score: SCORE, ...args });
  say('Chaos', 'reportScore', { id: 'C1-01' });
  say('Xenos', 'answerReport', { id: 'C1-01', dispute: null });
  say('Xenos', 'reportScore', { id: 'C1-02' });
  say('Chaos', 'answerReport', { id: 'C1-02', dispute: 'No' });
  return league;
});
const states = (league) => league.view().games.map(({ state }) => state);

test('what is said of a game is in the Journal, and outlasts the loss of the properties', () => {
  const league = League.from({ ...spoken().host.save(), properties: {} });
  expect(league.rows('Journal').at(-1)['What happened']).toBe(
    'The report of C1-02 is disputed by the Spiremaster of Chaos: No',
  );
  expect(league.click('Set up league').said).toMatch(
    'A payment or an At Dawn that was still waiting',
  );
  expect(states(league)).toEqual(['final', 'disputed']);
});

test('an agreed score stays agreed when its cycle is closed, sealed past and undone', () => {
  const league = spoken();
  league.must(MASTER, 'settleReport', { id: 'C1-02', score: vp(72, 52), reason: 'I watched' });
  [1, 2].forEach(() => league.resolve());
  league.must(SPIREMASTERS.Xenos, 'sealOrders', { orders: [] });
  [1, 2].forEach(() => league.click('Undo last step'));
  league.type('Results', { Match: 'C1-01' }, { 'Attacker VP': 1 }, PLAYER);
  expect(row(league).Status).toBe('⚠ Final: Chaos won 45–40. Only the League Master can change it');
});

test('a score that is cleared and typed again is named in the preview', () => {
  const league = scored();
  league.type('Results', { Match: 'C1-02' }, { 'Attacker VP': '', 'Defender VP': '' }, PLAYER);
  league.type('Results', { Match: 'C1-02' }, { 'Attacker VP': 11, 'Defender VP': 90 }, PLAYER);
  expect(league.resolve({ answer: cancel }).said).toMatch('C1-02 from 72–52 to 11–90');
});

test('a report of another game does not spoil an open preview', () => {
  const league = scored();
  const { Ada } = league.links('Ada');
  const step = {
    kind: 'ruling',
    rulings: [{ what: 'DP', subject: 'Xenos', value: '+1' }],
    reason: 'Why not',
  };
  const { fingerprint } = preview(league, step);
  expect(league.visit(Ada, 'challenge', { opponent: 'Cy' }).ok).toBe(true);
  expect(league.call(MASTER, 'takeStep', { step, fingerprint }).ok).toBe(true);
});

test('the tabs agree on a Recon game: who still owes, and a row that cannot count', () => {
  const league = settled();
  const shown = () => ['This Cycle', 'Start Here'].map((tab) => league.host.values(tab).join('\n'));
  league.type('Results', { Match: 'C1-R1' }, { 'Attacker VP': 40, 'Defender VP': 10 }, PLAYER);
  for (const text of shown()) expect(text).toMatch(/Recon is owed by Bo\./);
  league.type(
    'Results',
    { Match: 'C1-R1' },
    { 'Attacker Players': 'Cy', 'Defender Players': 'Di' },
    PLAYER,
  );
  expect(shown()[0]).toMatch('➤ ✗ Both play for Xenos');
  expect(shown()[0]).not.toMatch('Scored');
});

test('a catch-up clears a lone VP, and its undo puts back the cells and the dates', () => {
  const league = revealed();
  league.type('Schedule', { Cycle: 1 }, { Ends: '2027-03-20' });
  league.type('Results', { Match: 'C1-01' }, { 'Attacker VP': 30 }, PLAYER);
  const games = ['C1-01', 'C1-02'].map((id) => ({ id, outcome: 'Void' }));
  take(league, { kind: 'overrun', games, ends: '2027-03-27' });
  expect(preview(league, { kind: 'next' }).title).toBe('Settle cycle 1?');
  league.click('Undo last step');
  expect([league.stamp(), states(league), row(league).Outcome]).toEqual([
    '1 matches',
    ['open', 'open'],
    '',
  ]);
  expect(league.view().league.setup.schedule[0].ends).toBe('2027-03-20');
});

describe('an old score', () => {
  test('that is tried on a page is typed only when it is confirmed', () => {
    const league = settled();
    const step = { kind: 'correct', game: { id: 'C1-02', score: vp(10, 52) } };
    expect(preview(league, step).lines.join()).toMatch('Mines goes to Chaos');
    expect(row(league, 'C1-02')['Attacker VP']).toBe(72);
    take(league, step);
    expect(row(league, 'C1-02')).toMatchObject({
      'Attacker VP': 10,
      Status: expect.stringMatching('corrected'),
    });
  });

  test('that was void is corrected by clearing Outcome and typing the VP, in either order', () => {
    const league = revealed();
    league.score({ Match: 'C1-01' }, '', '', { Outcome: 'Void' });
    league.score({ Match: 'C1-02' }, 72, 52);
    league.resolve();
    const other = league.clone();
    league.type(
      'Results',
      { Match: 'C1-01' },
      { Outcome: '', 'Attacker VP': 90, 'Defender VP': 5 },
    );
    expect(league.click('Correct an old score').said).toMatch(
      'recorded as "Void", and now reads "Chaos won 90–5"',
    );
    other.type('Results', { Match: 'C1-01' }, { 'Attacker VP': 90, 'Defender VP': 5 });
    expect(other.click('Correct an old score', { answer: cancel }).said).toMatch(
      'If it was played, clear Outcome',
    );
  });
});

test("a step that is taken again asks which rules it has, and leaves the League Master's tabs as typed", () => {
  const league = settled();
  league.resolve();
  const { RP } = league.standing('Xenos');
  league.type('Settings', { Setting: 'RP a game' }, { Value: 3 });
  expect(league.apply().said).toMatch('The new rules act from cycle 2 on');
  [1, 2].forEach(() => league.click('Undo last step'));
  expect(league.view().office.waiting).toEqual([]);
  expect(league.resolve().said).toMatch(
    /Keep the rules that this step first had\?[^]*RP a game is now 3, was 1/,
  );
  league.resolve();
  expect([league.standing('Xenos').RP, league.view().league.setup.settings.rpPerGame]).toEqual([
    RP,
    3,
  ]);
});
