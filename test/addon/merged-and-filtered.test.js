import { closed, MASTER, newLeague, PLAYER, revealed, scored } from '../support/league';

/** Merges a column's cells from this row down, and gives them as a message names them. */
function mergeDown(league, tab, header, row, rows = 2) {
  const [first, last] = [row, row + rows - 1].map(
    (it) => league.cell(tab, it, header).split('!')[1],
  );
  league.host.as(MASTER).merge(tab, `${first}:${last}`);
  return `${tab}!${first}:${last}`;
}

const withOrders = () => {
  const league = newLeague();
  league.order('Xenos', 1, [
    ['Cave', 'Mines'],
    ['Cave', 'Mines'],
  ]);
  return league;
};

describe('merged cells in a table', () => {
  test.each([
    ['Xenos', 'Cycle', 4, withOrders],
    ['Results', 'Outcome', 2, scored],
    ['Results', 'Location', 2, newLeague],
    ['Locations', 'Supply Cache', 2, newLeague],
    ['Players', 'Faction', 2, closed],
    ['Schedule', 'Doubles', 2, closed],
  ])('%s, under %s: a step names them and changes nothing', (tab, header, row, make) => {
    const league = make();
    const cells = mergeDown(league, tab, header, row, 6);
    const before = league.everything();
    const message = `${cells}: These cells are merged`;
    expect(league.resolve().said).toMatch(message);
    const { problems } = league.call(MASTER, 'previewStep', { step: { kind: 'next' } });
    expect(problems[0]).toMatch(message);
    expect(league.everything()).toEqual(before);
    expect(league.click('Repair').said).toMatch(message);
  });

  test('once they are unmerged, the step goes on', () => {
    const league = scored();
    const cells = mergeDown(league, 'Results', 'Outcome', 2);
    league.host.as(MASTER).unmerge(...cells.split('!'));
    expect(league.resolve().titles).toEqual(['Settle cycle 1?']);
  });

  test('a page refuses a score that they would swallow, and saves any other', () => {
    const league = revealed();
    const cells = mergeDown(league, 'Results', 'Date', 2);
    const save = (id) => league.call(PLAYER, 'saveGames', { games: [{ id, date: '2027-03-09' }] });
    const before = league.everything();
    expect(save('C1-02').problems).toEqual([expect.stringContaining(cells)]);
    expect(league.everything()).toEqual(before);
    expect(save('C1-01').ok).toBe(true);
  });

  test('a page refuses a player or a map that they would swallow', () => {
    const league = closed();
    const { locations, keywords } = league.view().league.setup;
    const cells = [
      mergeDown(league, 'Players', 'Army', 2),
      mergeDown(league, 'Locations', 'X', 40),
    ];
    const before = league.everything();
    const refusals = [
      league.call(MASTER, 'savePlayers', {
        players: [{ name: 'Bo', cells: { Name: 'Bo', Faction: 'Imperium', Army: 'Orks' } }],
      }),
      league.call(MASTER, 'saveMap', { locations, keywords, reason: 'Tidied' }),
    ];
    expect(refusals.map(({ problems }) => problems)).toEqual(
      cells.map((it) => [expect.stringContaining(it)]),
    );
    expect(league.everything()).toEqual(before);
  });
});

test("merged cells in the user's own columns do no harm", () => {
  const league = scored();
  league.host.as(MASTER).insertColumns('Results', 3, 2);
  league.host.as(MASTER).merge('Results', 'C2:D3');
  expect(league.resolve().titles).toEqual(['Settle cycle 1?']);
});

test('Repair puts right a drawn tab that was merged, filtered and typed over', () => {
  const league = closed();
  const [user, ledger] = [league.host.as(MASTER), league.host.values('Ledger')];
  user.unfreeze('Ledger');
  user.merge('Ledger', 'A1:B3');
  user.type('Ledger', 'J40', 'stray');
  user.filter('Ledger', [2, 40]);
  league.click('Repair');
  expect([league.host.values('Ledger'), league.tab('Ledger').frozenRows]).toEqual([ledger, 1]);
});

test('a filtered Journal that is full still takes the next step', () => {
  const league = scored();
  const [user, rows] = [league.host.as(MASTER), league.host.values('Journal').length];
  user.deleteRows('Journal', rows + 1, league.tab('Journal').maxRows - rows);
  user.filter('Journal', [2]);
  league.resolve();
  expect(league.stamp()).toBe('1 recon');
});
