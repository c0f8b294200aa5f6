import fc from 'fast-check';
import { Refused } from '../../src/input/refused';
import { stillOwing } from '../../src/league/games/game';
import { statusText } from '../../src/league/games/game-status';
import { whyNot } from '../../src/league/games/options';
import {
  answerReport,
  challenge,
  rejectReport,
  reportScore,
  settleGame,
  signUp,
  withdrawReport,
} from '../../src/league/games/requests';
import { saveGames } from '../../src/league/games/save-games';
import { planOverrun } from '../../src/league/steps/overrun';
import { holdUps, remindersOf } from '../../src/league/stories/reminders';
import { ANYONE } from '../../src/league/view/view';
import { revealed, settled } from '../support/decide';

const player = (name) => ({ ...ANYONE, player: name });
const [ED, FLO, CY, DI, ADA] = ['Ed', 'Flo', 'Cy', 'Di', 'Ada'].map(player);
const REFEREE = { ...ANYONE, remote: true };
const vp = (attackerVp, defenderVp, outcome = '') => ({ attackerVp, defenderVp, outcome });
const [id, score] = ['C1-01', vp(45, 40)];
const cardOf = (paper, its = id) => paper.cards.find((it) => it.id === its);
const reported = () => revealed().ask(ED, reportScore, { id, score });
const agreed = () => reported().ask(CY, answerReport, { id, score, dispute: null });

describe('a report on the wrong game', () => {
  test('is withdrawn by its side and by nobody else, and the real one can follow', () => {
    const paper = reported();
    expect(() => paper.ask(CY, withdrawReport, { id })).toThrow('no report of C1-01 waiting');
    expect(cardOf(paper.ask(FLO, withdrawReport, { id }))).toMatchObject({
      state: 'open',
      date: null,
    });
    expect(cardOf(paper.ask(ED, reportScore, { id, score: vp(1, 2) })).report.score).toEqual(
      vp(1, 2),
    );
  });

  test.each([
    ['waits', reported],
    ['is agreed', agreed],
    [
      'is voided',
      () => reported().ask(REFEREE, settleGame, { id, score: vp(0, 0, 'Void'), reason: 'No' }),
    ],
  ])('is rejected when it %s, which opens the game again', (_, make) => {
    const paper = make().ask(REFEREE, rejectReport, { id, reason: 'Wrong game' });
    expect(cardOf(paper)).toMatchObject({ state: 'open', score: null });
    expect(cardOf(paper.ask(ED, reportScore, { id, score })).state).toBe('reported');
  });
});

test('the second side to report another score is shown the first, to confirm or dispute', () => {
  const paper = reported();
  expect(() => paper.ask(CY, reportScore, { id, score: vp(40, 45) })).toThrow(
    'Reported already by Ed: Chaos won 45–40. Confirm that, or dispute it.',
  );
  const open = ['confirm', 'dispute', 'report'].filter(
    (it) => !whyNot(it, paper.league, cardOf(paper), CY),
  );
  expect(open).toEqual(['confirm', 'dispute']);
});

test('a referee does not overwrite a decision that they have not seen', () => {
  const [paper, was] = [reported(), { state: 'reported', score }];
  paper.ask(REFEREE, settleGame, { id, score, was });
  expect(() =>
    paper.ask(REFEREE, settleGame, { id, score: vp(1, 2), reason: 'I saw', was }),
  ).toThrow('nothing was saved. Final: Chaos won 45–40.');
});

test('an agreed score outlasts the undoing of every step, the first reveal included', () => {
  const paper = agreed().score('C1-02', 72, 52);
  paper.resolve(2);
  [1, 2, 3].forEach(() => paper.undo());
  paper.resolve();
  expect(cardOf(paper.score(id, 1, 99))).toMatchObject({ state: 'final', score });
});

test.each(['Void', 'Defender forfeits'])('a game that ends "%s" has no open seat', (outcome) => {
  const paper = revealed().score(id, 0, 0, { outcome, defenderPlayers: [] });
  expect(() => paper.ask(DI, signUp, { id, playing: true })).toThrow('C1-01 will not be played');
});

test('a challenge that is declined is told to the challenger, who holds nothing up', () => {
  const paper = revealed().ask(ADA, challenge, { opponent: 'Cy' });
  paper.ask(CY, signUp, { id: 'C1-R1', playing: false });
  const view = { league: paper.league, games: paper.cards, now: '2027-03-01 12:00' };
  expect(statusText(cardOf(paper, 'C1-R1'))).toBe('Cy has declined the challenge');
  expect(holdUps(view).map(({ card }) => card.id)).toEqual(['C1-01', 'C1-02']);
  expect(remindersOf(view)).toMatchObject([{ pings: [{ name: 'Ada' }] }]);
  expect(paper.ask(ADA, challenge, { opponent: 'Di' }).cards.slice(2)).toMatchObject([
    { id: 'C1-R1', state: 'challenged', opponent: 'Di' },
  ]);
});

test('what one person says of a game is limited, and a referee can still settle it', () => {
  const paper = revealed();
  for (let vps = 0; vps < 12; vps++) paper.ask(ED, reportScore, { id, score: vp(vps, 0) });
  expect(() => paper.ask(ED, reportScore, { id, score })).toThrow('12 times on one game');
  expect(cardOf(paper.ask(REFEREE, settleGame, { id, score, reason: 'Enough' })).state).toBe(
    'final',
  );
});

test('two forms on one game are refused only for the part that both changed', () => {
  const [paper, was] = [revealed(), { date: null, defenderPlayers: ['Cy', 'Di'] }];
  const save = (parts) => paper.ask(REFEREE, saveGames, { games: [{ id, was, ...parts }] });
  save({ date: '2027-03-09' });
  expect(cardOf(save({ defenderPlayers: ['Cy'] }))).toMatchObject({
    date: '2027-03-09',
    defenderPlayers: ['Cy'],
  });
  expect(() => save({ date: '2027-03-10' })).toThrow('Someone has changed the date of C1-01');
});

test('whoever has played their Recon owes none, unless the game cannot count', () => {
  const paper = settled();
  const owing = () => stillOwing(paper.league.cycles[0], paper.cards);
  paper.score('C1-R1', 40, 10, { attackerPlayers: ['Ada'], defenderPlayers: ['Bo'] });
  expect([owing(), statusText(cardOf(paper, 'C1-R1'))]).toEqual([
    ['Ada', 'Bo'],
    expect.stringMatching('^✗ Both play for'),
  ]);
  paper.score('C1-R1', 40, 10, { defenderPlayers: ['Cy'] });
  expect(owing()).toEqual(['Bo']);
});

test('a settle that is taken again books nobody a second Recon game', () => {
  const paper = settled();
  const first = paper.league.cycles[0].pairings;
  for (const it of first) paper.score(it.id, 40, 10);
  for (const attackerPlayers of [['Ed'], ['Ed', 'Flo'], ['Ed']]) {
    paper.undo();
    paper.score(id, 45, 40, { attackerPlayers }).resolve();
  }
  expect(paper.league.cycles[0].pairings).toEqual([
    ...first,
    expect.objectContaining({ players: ['Flo', 'Ada'] }),
  ]);
  expect(paper.results.map((it) => it.id).slice(2)).toEqual(['C1-R1', 'C1-R2', 'C1-R3']);
});

test('a catch-up is undone alone, with its Outcomes', () => {
  const paper = revealed();
  paper.take((desk) =>
    planOverrun(paper.league, desk, { games: [{ id, outcome: 'Void' }], ends: '' }),
  );
  expect(cardOf(paper).score.outcome).toBe('Void');
  paper.undo();
  expect([paper.stamp, cardOf(paper).state]).toEqual(['1 matches', 'open']);
});

test('a request is refused, or leaves the game with one of its own scores', () => {
  const scores = [score, vp(1, 2), vp(0, 0, 'Void')];
  const asked = fc.record({
    person: fc.constantFrom(ED, CY, ADA, REFEREE),
    request: fc.constantFrom(reportScore, answerReport, withdrawReport, settleGame, rejectReport),
    score: fc.constantFrom(...scores),
    dispute: fc.constantFrom(null, 'No'),
  });
  fc.assert(
    fc.property(fc.array(asked, { maxLength: 10 }), (all) => {
      const paper = revealed();
      for (const { person, request, ...args } of all) {
        const before = cardOf(paper);
        try {
          paper.ask(person, request, { id, reason: 'Why not', ...args });
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
        }
        const after = cardOf(paper);
        if (person === ADA || (before.state === 'final' && person !== REFEREE))
          expect(after).toEqual(before);
        expect(after.score).toEqual(after.state === 'final' ? paper.results[0].score : null);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
