import { outlookOf } from '../../src/league/steps/outlook';
import { ordered, scored, settled } from '../support/decide';

/** What the preview of a step showed, which is then taken. */
function seen(paper, act) {
  const { records } = paper;
  const plan = act(paper);
  const outlook = outlookOf(records, plan);
  return outlook && { ...outlook, after: outlook.after.factions, said: plan.said };
}

test('a settle shows what changes hands, and the league that confirming gives', () => {
  const paper = scored();
  const { news, moving, after } = seen(paper, (it) => it.resolve());
  expect(news).toEqual([
    'Imperium takes Ash Wastes, Black Shore, Slag Heaps and Sump.',
    'Xenos takes Mines.',
    'DP afterwards: Imperium 10, Xenos 7, Chaos 6.',
  ]);
  expect(moving).toEqual(['Ash Wastes', 'Black Shore', 'Mines', 'Slag Heaps', 'Sump']);
  expect(after.map(({ holds }) => holds)).toEqual(paper.league.factions.map(({ holds }) => holds));
});

test.each([
  ['a ruling', (it) => it.rule('Holder', 'Mines', 'Nobody'), 'Mines becomes neutral.'],
  ['a correction', (it) => it.score('C1-02', 0, 90).correct(), 'Chaos gets Mines.'],
  [
    'an undo',
    (it) => it.undo(),
    'Ash Wastes, Black Shore, Mines, Slag Heaps and Sump become neutral.',
  ],
])('so does %s', (_, act, first) => {
  const paper = settled();
  const { news, after } = seen(paper, act);
  expect([news[0], after]).toEqual([first, paper.league.factions]);
});

test('a reveal shows nothing, as its orders are sealed', () => {
  expect(seen(ordered(), (it) => it.resolve())).toBeNull();
});

describe('two leagues that differ only in a hidden TacOps', () => {
  /** One capture meets Blitz, and nothing here meets Domination. */
  const twins = (faction) =>
    ['Blitz', 'Domination'].map((tacOps) => {
      const paper = ordered().sealTacOps('Imperium', 'Assault').sealTacOps(faction, tacOps);
      paper.change({ settings: { ...paper.league.setup.settings, blitzCaptures: 1 } });
      paper.resolve();
      return paper.score('C1-01', 45, 40).score('C1-02', 72, 52);
    });
  const correcting = (it) => it.score('C1-02', 0, 90).correct();

  test.each([
    ['a settle', 'Xenos', 0, (it) => it.resolve()],
    ['a correction', 'Chaos', 1, correcting],
    ['a correction of a closed cycle', 'Chaos', 2, correcting],
  ])('have the same preview of %s, and differ once it is confirmed', (_, faction, steps, act) => {
    const papers = twins(faction);
    if (steps > 0) for (const paper of papers) paper.resolve(steps);
    const [met, unmet] = papers.map((paper) => seen(paper, act));
    expect(met).toEqual(unmet);
    expect(papers[0].faction(faction).dp).toBeGreaterThan(papers[1].faction(faction).dp);
  });
});
