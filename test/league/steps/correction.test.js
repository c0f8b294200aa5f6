import { closed, PaperLeague, settled } from '../../support/decide';

const [WON, LOST, VOID] = [
  [60, 40],
  [40, 60],
  [0, 0, { outcome: 'Void' }],
];
const IMPERIAL = 'C1-01';

/** Imperium takes three Locations unopposed, and fights Xenos for Mines, which is a Supply Cache. */
function played(tacOps, score, steps) {
  const paper = new PaperLeague({ links: [['Road', 'Mines']], caches: ['Mines'] })
    .order('Imperium', ['Bay', 'Sump'], ['Frozen Lake', 'Black Shore'])
    .order('Imperium', ['Road', 'Ash Wastes'], ['Road', 'Mines'])
    .order('Xenos', ['Cave', 'Mines']);
  if (tacOps) paper.sealTacOps('Imperium', tacOps);
  paper.resolve();
  paper.score('C1-02', 50, 50).score(IMPERIAL, ...score);
  paper.resolve(steps);
  return paper;
}

function outcome({ league: { factions, debts, cycles } }) {
  const sorted = (it) => ({ ...it, holds: [...it.holds].sort() });
  return {
    factions: factions.map(sorted),
    debts,
    cycles: cycles.map(({ games, verdicts, scores, intel, owing, end }) => ({
      games,
      verdicts,
      scores,
      intel,
      owing,
      end: end?.map(sorted),
    })),
  };
}

test.each([
  ['gives a Blitz', LOST, WON, 1],
  ['gives a Blitz', LOST, WON, 5],
  ['takes a Blitz', WON, LOST, 2],
  ['takes a Blitz', WON, LOST, 6],
  ['voids a game', WON, VOID, 4],
])(
  'a correction that %s (%j to %j, %i steps on) leaves the twin that was right all along',
  (_, wrong, right, steps) => {
    const [paper, twin] = [played('Blitz', wrong, steps), played('Blitz', right, steps)];
    expect(outcome(paper).factions).not.toEqual(outcome(twin).factions);
    paper.score(IMPERIAL, ...right).correct();
    expect(outcome(paper)).toEqual(outcome(twin));
    for (const it of [paper, twin]) it.resolve();
    expect(outcome(paper)).toEqual(outcome(twin));
  },
);

test('correcting a score and then correcting it back leaves every faction as it was', () => {
  const paper = closed({ caches: ['Mines'] });
  const before = paper.league.factions;
  const correct = (vp) => paper.score('C1-02', vp, 52).correct().said;
  expect(correct(27)).toMatch('Xenos loses 1 RP; Chaos gains 1 RP');
  expect(correct(72)).toMatch('Xenos gains 1 RP; Chaos loses 1 RP');
  expect(paper.league.factions).toEqual(before);
});

test('the preview reads the same whatever is hidden, and only confirming tells', () => {
  const [blitz, assault] = ['Blitz', 'Assault'].map((tacOps) => {
    const paper = played(tacOps, LOST, 2);
    return [paper.score(IMPERIAL, ...WON).correct().said, paper.faction('Imperium').dp];
  });
  expect(blitz[0]).toBe(assault[0]);
  expect([blitz[1], assault[1]]).toEqual([25, 10]);
});

test('a TacOps that was sealed after the corrected cycle does not score in it', () => {
  const paper = played(null, LOST, 2).sealTacOps('Imperium', 'Blitz');
  paper.resolve();
  paper.score(IMPERIAL, ...WON).correct();
  expect(paper.faction('Imperium').dp).toBe(10);
});

test('RP that are spent become a debt, and orders on the wrong map are named', () => {
  const paper = played('Blitz', LOST, 2);
  paper.pay('Xenos', 'Cy', paper.faction('Xenos').rp).order('Xenos', ['Mines', 'The Scar']);
  paper.resolve();
  expect(paper.score(IMPERIAL, ...WON).correct().said).toMatch(
    /Xenos.* 1 RP[^]*wrong map in cycle 2.*Xenos, Attack from Mines/,
  );
  expect(paper.league.debts).toEqual([{ faction: 'Xenos', rp: 1 }]);
});

test('a wrongly razed FOB stands again', () => {
  const paper = new PaperLeague({ links: [['Cave', 'High Plains']] });
  paper.order('Chaos', ['High Plains', 'Cave']).resolve();
  paper.score('C1-01', 50, 10).resolve();
  expect(paper.faction('Xenos').fobs).toEqual([]);
  paper.score('C1-01', 10, 50).correct();
  expect(paper.faction('Xenos')).toMatchObject({ fobs: ['Cave'], dp: 6 });
});

test('a Location that has been ruled on since stays where the ruling put it', () => {
  const paper = closed();
  paper.rule('Holder', 'Mines', 'Imperium');
  paper.resolve(3);
  const dp = () => paper.league.factions.map((it) => it.dp);
  const [imperium, xenos, chaos] = dp();
  paper.score('C1-02', 10, 52).correct();
  expect(dp()).toEqual([imperium, xenos - 1, chaos + 1]);
  expect(paper.faction('Imperium').holds).toContain('Mines');
});

test("a correction during the next cycle's matches does not give a Location to the attacker who lost", () => {
  const paper = closed();
  paper.order('Chaos', ['High Plains', 'Mines']).resolve();
  paper
    .score('C1-01', ...VOID)
    .score('C1-02', ...VOID)
    .correct();
  paper.score('C2-01', 10, 50).resolve();
  expect(paper.stamp).toBe('2 recon');
  expect(paper.league.factions.flatMap(({ holds }) => holds)).not.toContain('Mines');
});

test("a Recon game's Intel follows its corrected opponent", () => {
  const paper = settled();
  paper.score('C1-R1', 10, 50, { defenderPlayers: ['Cy'] }).resolve();
  paper.score('C1-R1', 10, 50, { defenderPlayers: ['Ed'] }).correct();
  expect(paper.league.factions.map((it) => it.intelLeader)).toEqual([false, false, true]);
});
