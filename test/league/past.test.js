import { cardsOf } from '../../src/league/games/cards';
import { advance } from '../../src/league/journal/fold';
import { finalLines, turningPoints } from '../../src/league/stories/chronicle';
import { momentsOf } from '../../src/league/stories/moments';
import { endingMark, verdictTexts } from '../../src/league/text/cycle-text';
import { verdictText } from '../../src/league/text/sentences';
import { judgeLocation } from '../../src/rules/control';
import { DEFAULT_SETTINGS } from '../../src/rules/settings';
import { closed, MASTER } from '../support/league';

const RIGHT = 'Chaos takes Mines against Xenos: ahead on wins, 2–0 (after the correction of C1-02)';

test('a corrected game is marked wherever it is told', () => {
  const league = closed();
  league.score({ Match: 'C1-02' }, 27, 52);
  league.click('Correct an old score');
  const state = league.view().league;
  const told = league.rows('Actions', { Target: 'Mines' }).map((it) => it['What came of it']);
  expect(told).toEqual([RIGHT, RIGHT]);
  expect(league.click('Copy announcement').said).toMatch(RIGHT);
  expect(league.rows('Results', { Match: 'C1-02' })[0].Status).toBe(
    'Chaos won 52–27 (corrected; first recorded as: Xenos won 72–52)',
  );
  expect(league.host.values('Standings')[7][0]).toMatch('the correction of C1-02');
  expect(cardsOf(state, state.cycles[0], [])[1].facts[0]).toEqual([
    'Corrected',
    'By a ruling; first recorded as: Xenos won 72–52',
  ]);
  expect(momentsOf(state)[2].title).toBe('After cycle 1 (corrected)');
});

test('a correction that retold no cycle is not contradicted by the old verdict', () => {
  const { league } = closed().view();
  const game = { ...league.cycles[0].games[1], attackerVp: 27 };
  const rulings = [{ what: 'Score', game }];
  const [cycle] = advance(league, [{ kind: 'ruling', cycle: 2, rulings, reason: '' }]).cycles;
  expect(verdictTexts(cycle).get('Mines')).toBe(RIGHT);
  expect(endingMark(cycle)).toBe(' (as first recorded, before a correction)');
});

test('a past cycle keeps its map and its turning points when the map is changed', () => {
  const sheet = closed();
  const { league: before } = sheet.view();
  const locations = before.setup.locations
    .filter(({ name }) => name !== 'Mines')
    .map((it) => ({ ...it, links: it.links.filter((link) => link !== 'Mines') }));
  sheet.must(MASTER, 'saveMap', { locations, keywords: before.setup.keywords, reason: 'It fell' });
  const { league } = sheet.view();
  expect(momentsOf(league)).toMatchObject([...momentsOf(before), { title: 'Now', locations }]);
  expect(turningPoints(league, league.cycles[0])).toEqual(turningPoints(before, before.cycles[0]));
});

test('the chronicle ends with the final and the champion', () => {
  const { league } = closed().view();
  const crowned = { champion: 'Chaos', how: 'Cataclysm: Chaos 30, Imperium 20' };
  expect(finalLines(league)).toEqual([]);
  expect(finalLines({ ...league, phase: 'over', crowned })).toEqual([
    'Imperium ends the last cycle in the lead, on 25 DP',
    crowned.how,
    'Chaos wins the final, and is the champion',
  ]);
});

describe('the verdict on a held Location', () => {
  const attack = (id, from, attackerVp, defenderVp, outcome = '') => ({
    id,
    location: 'Mines',
    from,
    attacker: 'Xenos',
    defender: 'Chaos',
    attackerVp,
    defenderVp,
    outcome,
  });
  const back = (attackerVp, defenderVp) => ({
    ...attack('C1-02', 'Mines', attackerVp, defenderVp),
    location: 'Cave',
    attacker: 'Chaos',
    defender: 'Xenos',
  });
  test.each([
    [
      'Xenos takes Mines from Chaos: level on wins, ahead on VP, 112–97, counting the return game C1-02 at Cave',
      [attack('C1-01', 'Cave', 40, 45), back(52, 72)],
    ],
    [
      'Chaos keeps Mines against Xenos, whose attack there was void',
      [attack('C1-01', 'Cave', 0, 0, 'Void'), back(52, 72)],
    ],
    [
      'Xenos takes Mines from Chaos: it won every game of a head-on path, though in all it is level on wins, behind on VP, 22–118, counting the return game C1-02 at Cave',
      [
        attack('C1-01', 'Cave', 11, 9),
        back(9, 11),
        attack('C1-03', 'Bay', 0, 50),
        attack('C1-04', 'Bay', 0, 50),
      ],
    ],
    [
      'Chaos keeps Mines against Xenos: level on wins and on VP, 40–40',
      [attack('C1-01', 'Cave', 40, 40)],
    ],
  ])('%s', (text, results) => {
    const position = {
      settings: DEFAULT_SETTINGS,
      factions: [{ name: 'Chaos', holds: ['Mines'] }],
    };
    expect(verdictText(judgeLocation(position, 'Mines', ['Xenos'], results), results)).toBe(text);
  });
});
