import { closed, ordered, PaperLeague, revealed, scored, settled } from '../../support/decide';

describe('the reveal', () => {
  test('makes a match of each attack that meets another, and pays for bonus actions', () => {
    const paper = ordered();
    expect(paper.resolve().title).toBe('Reveal cycle 1?');
    expect(paper.league.cycles[0].matches).toMatchObject([
      { id: 'C1-01', location: 'Mines', attacker: 'Chaos', defender: 'Xenos' },
      { id: 'C1-02', location: 'Mines', attacker: 'Xenos', defender: 'Chaos' },
    ]);
    expect([paper.stamp, paper.faction('Imperium').rp]).toEqual(['1 matches', 4]);
  });

  test('warns of short orders, and of none', () => {
    expect(ordered().resolve().said).toMatch('Xenos: It uses 1 of its 4 attacks');
    expect(new PaperLeague().resolve().said).toMatch('Chaos: It has given no orders');
  });

  test('drops an illegal order by its row, and plays the others', () => {
    const paper = new PaperLeague().order('Xenos', ['Cave', 'Sump'], ['Cave', 'Mines']);
    expect(paper.resolve().illegal).toMatchObject([
      { where: 'Xenos!A1', cause: expect.stringMatching('No link joins Cave to Sump') },
    ]);
    expect(paper.league.cycles[0].orders).toMatchObject([{ target: 'Mines' }]);
  });
});

describe('settling the map', () => {
  test('waits for every match', () => {
    const paper = revealed().score('C1-01', 45, 40);
    expect(paper.resolve().problems).toEqual([
      { where: 'C1-02', cause: expect.stringMatching('C1-02 at Mines has no result yet') },
    ]);
    expect(paper.stamp).toBe('1 matches');
  });

  test("is held up by a player on the enemy's side", () => {
    const paper = scored().score('C1-01', 45, 40, { attackerPlayers: ['Ed', 'Cy'] });
    expect(paper.resolve().said).toMatch('Cy plays for Xenos, not Chaos');
    expect(paper.stamp).toBe('1 matches');
  });

  test('scores a TacOps that is met, and its preview does not tell', () => {
    const paper = scored();
    const { said } = paper.resolve();
    expect(said).toMatch('Xenos takes Mines');
    expect(said).not.toMatch(/Blitz|25 DP|15 DP/);
    expect(paper.league.factions.map(({ dp }) => dp)).toEqual([25, 7, 6]);
  });

  test('closes the cycle too if nobody owes Recon', () => {
    const paper = new PaperLeague({ links: [['Road', 'Mines']] })
      .order('Imperium', ['Road', 'Mines'])
      .order('Xenos', ['Cave', 'Mines'])
      .order('Chaos', ['High Plains', 'Mines']);
    paper.resolve();
    for (const { id } of paper.league.cycles[0].matches) paper.score(id, 50, 40);
    expect([paper.resolve().title, paper.stamp]).toEqual(['Settle and close cycle 1?', '2 orders']);
  });
});

describe('the close', () => {
  test('warns of Recon that will be waived', () => {
    expect(settled().resolve().said).toMatch('waived for Ada and Bo');
  });

  test('gives the Intel lead to the faction that won at Recon', () => {
    const paper = settled().score('C1-R1', 50, 10);
    paper.resolve();
    expect(paper.league.factions.map((it) => it.intelLeader)).toEqual([true, false, false]);
  });

  test('pays a Requisition out of the income, and drops one that the bank cannot cover', () => {
    const paper = settled()
      .requisition('Xenos', 'Cy', 4, 'Relic')
      .requisition('Xenos', 'Di', 40, 'Titan');
    expect(paper.resolve().illegal).toMatchObject([
      { cause: expect.stringMatching('This costs 40 RP') },
    ]);
    expect(paper.faction('Xenos').rp).toBe(1);
  });

  test('of the last cycle leaves no step to take', () => {
    const paper = closed();
    paper.resolve(3 * 6);
    expect(paper.stamp).toBe('8 over');
    expect(paper.resolve().said).toMatch('last cycle is closed');
  });
});
