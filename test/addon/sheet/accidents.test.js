import { readFileSync } from 'node:fs';
import {
  closed,
  League,
  MASTER,
  PLAYER,
  revealed,
  scored,
  settled,
  SPIREMASTERS,
} from '../../support/league';

const master = (league) => league.host.as(MASTER);
const SCORE = { attackerVp: 45, defenderVp: 40, outcome: '' };

function disputed() {
  const league = revealed();
  league.must(SPIREMASTERS.Chaos, 'reportScore', { id: 'C1-01', score: SCORE });
  league.must(SPIREMASTERS.Xenos, 'answerReport', { id: 'C1-01', score: SCORE, dispute: 'No' });
  return league;
}

test('a dispute outlasts a header that is retyped for a while', () => {
  const league = disputed();
  const header = league.cell('Results', 1, 'Attacker VP').split('!')[1];
  master(league).type('Results', header, 'Ours');
  league.tick();
  master(league).type('Results', header, 'Attacker VP');
  expect(league.reports()).toMatchObject([{ dispute: 'No' }]);
});

test('a Match column that is sorted alone holds up the step, and no drawing hides it', () => {
  const league = scored();
  const swap = () =>
    master(league).paste(
      'Results',
      2,
      league.column('Results', 'Match'),
      league
        .rows('Results')
        .map(({ Match }) => [Match])
        .reverse(),
    );
  swap();
  league.tick();
  league.click('Repair');
  expect(league.resolve().said).toMatch('C1-02 is beside the details of another game');
  swap();
  expect(league.resolve().said).toMatch('Xenos takes Mines');
});

test('a score from a page never lands on a row that has just moved', () => {
  const league = revealed();
  let reads = 0;
  const games = [{ id: 'C1-02', score: SCORE }];
  const count = league
    .clone()
    .must(PLAYER, 'saveGames', { games })
    .run.calls.filter(({ name }) => name === 'Sheet.getSheetValues').length;
  const onCall = ({ name }) =>
    name === 'Sheet.getSheetValues' && ++reads === count && master(league).insertRows('Results', 2);
  expect(league.call(PLAYER, 'saveGames', { games }, { onCall }).problems[0]).toMatch(
    'changed just now',
  );
  expect(league.view().games.map(({ score }) => score)).toEqual([null, null]);
});

test('rows that lose their Match column get their own ids back', () => {
  const league = settled();
  const rows = (it) =>
    it.rows('Results').map((row) => [row.Match, row['Attacker Players'], row['Attacker VP']]);
  const before = rows(league);
  master(league).deleteColumns('Results', league.column('Results', 'Match'));
  league.click('Repair');
  expect(rows(league)).toEqual(before);
});

test("last cycle's row, pasted with a new score, is named", () => {
  const league = closed();
  league.append('Results', [{ Match: 'C1-R1', 'Attacker VP': 9, 'Defender VP': 1 }]);
  expect(league.resolve().said).toMatch('C1-R1 is in row 4 already');
});

test.each(['Journal', 'Xenos'])('Repair adopts a duplicate that stands in for %s', (tab) => {
  const league = settled();
  const [names, values] = [league.host.tabNames().sort(), league.host.values(tab)];
  master(league).duplicateTab(tab);
  master(league).deleteTab(tab);
  master(league).renameTab(`Copy of ${tab}`, tab);
  expect(league.click('Repair').titles).toEqual([]);
  expect([league.host.tabNames().sort(), league.host.values(tab)]).toEqual([names, values]);
});

test('a renamed Action Deadline header is named, and the deadline stays', () => {
  const league = closed();
  league.type('Schedule', { Cycle: 2 }, { 'Action Deadline': '2027-03-09' });
  league.apply();
  league.type('Schedule', 1, { 'Action Deadline': 'Due' });
  expect(league.resolve().said).toMatch('No column is headed Action Deadline any more');
  expect(league.view().league.setup.schedule[1].deadline).toBe('2027-03-09');
});

test.each([
  ['Players', { Name: 'Cy' }, { Name: '#DIV/0!' }],
  ['Players', { Name: 'Cy' }, { Army: '#N/A' }],
  ['Settings', { Setting: 'League name' }, { Value: '#REF!' }],
])("a formula's error on %s is not recorded: %j %j", (tab, where, cells) => {
  const league = closed();
  const row = league.type(tab, where, cells);
  expect(league.resolve().said).toMatch(league.cell(tab, row, Object.keys(cells)[0]));
});

test('a picture in a cell reads as an empty cell', () => {
  const league = scored();
  const cell = league.cell('Results', 2, 'Date').split('!')[1];
  master(league).insertPicture('Results', cell, 'Calendar');
  expect(league.resolve().said).toMatch('Xenos takes Mines');
  expect(league.rows('Results')[0].Date).toEqual({ picture: 'Calendar' });
});

describe('a restored version', () => {
  test('takes no payment, keeps a dispute on an open match, and says what is lost', () => {
    const league = disputed();
    league.tick();
    const old = league.clone();
    league.click('Make a ruling', { answer: league.answers('RP', 'Xenos', '+4', 'A gift') });
    const back = league.restoredTo(old);
    const payment = { id: 'payment-1', faction: 'Xenos', player: 'Cy', rp: 0, reason: 'Relic' };
    expect(back.call(SPIREMASTERS.Xenos, 'spend', payment).problems[0]).toMatch('an old version');
    expect(back.click('Repair').said).toMatch('from after that point are not kept');
    expect(back.reports()).toMatchObject([{ dispute: 'No' }]);
  });

  test("from before New season does not play by the next season's TacOps", () => {
    const league = closed();
    const old = league.clone();
    league.must(MASTER, 'newSeason');
    league.must(SPIREMASTERS.Xenos, 'sealTacOps', { tacOps: 'Domination' });
    const back = league.restoredTo(old);
    expect(back.click('Repair').said).toMatch(/Xenos: .*Its hidden TacOps is gone/);
    expect(back.view(SPIREMASTERS.Xenos).secrets).toMatchObject({
      tacOps: null,
      choice: { lost: true },
    });
  });
});

test('a deleted column loses no match its score', () => {
  const league = scored();
  master(league).deleteColumns('Results', league.column('Results', 'From'));
  league.click('Undo last step');
  league.resolve();
  expect(league.view().games.map(({ score }) => score.attackerVp)).toEqual([45, 72]);
});

describe('a typed column of Results', () => {
  const TYPED = [
    'Attacker Players',
    'Defender Players',
    'Attacker VP',
    'Defender VP',
    'Outcome',
    'Date',
  ];
  const remove = (league, header) =>
    master(league).deleteColumns('Results', league.column('Results', header));

  test.each([[['Attacker VP']], [TYPED]])('is filled in again for settled games: %j', (headers) => {
    const league = settled();
    // E8: a game that was typed without a date is recorded with the time of its score.
    const dated = headers.includes('Date') ? { Date: '2027-03-01 12:00' } : {};
    const games = league.rows('Results').slice(0, 2);
    const before = [league.header('Results'), games.map((it) => ({ ...it, ...dated }))];
    headers.forEach((it) => remove(league, it));
    expect(league.click('Repair').said).toMatch(
      /Results!F1: Attacker VP had been deleted.* for C1-R1.* is lost/,
    );
    expect([league.header('Results'), league.rows('Results').slice(0, 2)]).toEqual(before);
    expect(league.resolve().said).toMatch('Close cycle 1?');
  });

  test('keeps an agreed score, and names the open game that lost its own', () => {
    const league = revealed();
    league.score({ Match: 'C1-02' }, 72, 52);
    league.must(MASTER, 'saveGames', {
      games: [{ id: 'C1-01', attackerPlayers: ['Ed'], defenderPlayers: ['Cy'] }],
    });
    league.must(SPIREMASTERS.Chaos, 'reportScore', { id: 'C1-01', score: SCORE });
    league.must(SPIREMASTERS.Xenos, 'answerReport', { id: 'C1-01', score: SCORE, dispute: null });
    remove(league, 'Defender VP');
    expect(league.click('Repair').said).toMatch('typed in it for C1-02 is lost');
    expect(league.rows('Results').map((it) => it['Defender VP'])).toEqual([40, '']);
  });

  test('that was only renamed gets no twin', () => {
    const league = scored();
    league.type('Results', 1, { 'Attacker VP': 'Ours' });
    expect(league.click('Repair').said).toMatch('No column is headed Attacker VP');
  });

  test.each(['Attacker VP', 'Defender VP', 'Attacker Players'])(
    'is noticed when sorted alone: %s',
    (header) => {
      const league = scored();
      league.tick();
      const sort = (up) =>
        master(league).sortAlone('Results', league.column('Results', header), 2, up);
      const up = header === 'Attacker Players';
      sort(up);
      league.tick();
      expect(league.rows('Results')[0].Status).toMatch(`⚠ Was ${header} sorted alone?`);
      if (!up)
        expect(league.clone().resolve().said).toMatch(
          `${header} looks as if it was sorted alone, so C1-01 and C1-02`,
        );
      sort(!up);
      expect(league.resolve().said).not.toMatch('sorted');
    },
  );

  test('is not doubted after a correction, or a sort of whole rows', () => {
    const league = scored();
    league.tick();
    league.type('Results', { Match: 'C1-01' }, { 'Attacker VP': 72 });
    master(league).sort('Results', 1, 2, false);
    expect(league.resolve().said).not.toMatch('sorted');
  });
});

describe('a score that is written over', () => {
  const pasted = (league, row, cells) => {
    master(league).paste('Results', row, league.column('Results', 'Attacker VP'), [cells]);
    league.tick();
  };

  test.each([
    [3, [46], 'first entered: C1-02 from 72–52 to 46–52.'],
    [3, [45, 40], 'C1-02 has the same score as C1-01'],
    [1, ['Defender VP', 'Attacker VP'], 'C1-01 from 45–40 to 40–45 and C1-02 from 72–52 to 52–72'],
  ])('is named in the preview: row %i, %j', (row, cells, warning) => {
    const league = scored();
    league.tick();
    pasted(league, row, cells);
    expect(league.resolve().said).toMatch(warning);
  });

  test('is named after an undo, until it is put back', () => {
    const league = settled();
    pasted(league, 3, [12]);
    league.click('Undo last step');
    expect(league.clone().resolve().said).toMatch('C1-02 from 72–52 to 12–52');
    pasted(league, 3, [72]);
    expect(league.resolve().said).not.toMatch('⚠ Results');
  });
});

test.each([
  ['C1-02', 'C1-02 is in row 3 already'],
  ['', 'This is a copy of the row of C1-02'],
  ['C1-03', '"C1-03" is not a match'],
  ['C2-R1', '"C2-R1" is not a match'],
])('a pasted row with the id "%s" is refused on its row and by the step', (id, cause) => {
  const league = settled();
  const [, ...cells] = league.host.values('Results')[2];
  const typed = cells.map((it, at) => (at >= 2 && at < 6 ? it : ''));
  master(league).paste('Results', 6, 1, [[id, ...(id ? typed : cells)]]);
  league.tick();
  expect(league.rows('Results').at(-1).Status).toMatch(`✗ ${cause}`);
  expect(league.resolve().said).toMatch(`Results!A6: ${cause}`);
});

test.each(['Results', 'Players', 'Xenos'])(
  '%s, sorted with its header, holds up the step',
  (tab) => {
    const league = scored();
    master(league).sort(tab, 1, 1, true);
    league.tick();
    const cause = new RegExp(`${tab}![AB]1: This row is above the headers`);
    expect(league.click('Repair').said).toMatch(cause);
    expect(league.resolve().said).toMatch(cause);
    expect(league.rows('Journal')).toHaveLength(scored().rows('Journal').length);
  },
);

test('This Cycle says when Results cannot be read, and Repair when it was deleted', () => {
  const league = scored();
  master(league).deleteRows('Results', 1);
  league.tick();
  expect(league.host.values('This Cycle')[2][0]).toMatch('Results cannot be read');
  master(league).deleteTab('Results');
  expect(league.click('Repair').said).toMatch(/Results: This tab had been deleted.* is lost/);
});

test('a renamed header of Stories is named on its rows and by Repair', () => {
  const league = closed();
  const cells = { Kind: 'Dispatch', About: '', Title: 'Thaw', Text: 'War.', Link: '' };
  league.must(MASTER, 'writeStory', { cells });
  league.type('Stories', 1, { Text: 'Words' });
  expect(league.rows('Stories')[0].Status).toMatch('✗ No column is headed Text');
  expect(league.click('Repair').said).toMatch('Stories!A1: No column is headed Text');
});

test('a deleted Recon row with an agreed score is named, and can be brought back', () => {
  const league = revealed();
  const players = { attackerPlayers: ['Ada'], defenderPlayers: ['Cy'] };
  league.must(MASTER, 'saveGames', { games: [{ id: '', ...players }] });
  league.must(SPIREMASTERS.Imperium, 'reportScore', { id: 'C1-R1', score: SCORE });
  league.must(SPIREMASTERS.Xenos, 'answerReport', { id: 'C1-R1', score: SCORE, dispute: null });
  master(league).deleteRows('Results', league.rows('Results', { Match: 'C1-R1' })[0].row);
  expect(league.click('Repair').said).toMatch('The row of C1-R1 is gone');
  for (const Match of ['C1-01', 'C1-02']) league.score({ Match }, 50, 40);
  league.resolve();
  expect(league.clone().resolve().said).toMatch('The row of C1-R1 is gone');
  league.append('Results', [
    { Match: 'C1-R1', 'Attacker Players': 'Ada', 'Defender Players': 'Cy' },
  ]);
  league.resolve();
  expect(league.view().league.cycles[0].games.at(-1)).toMatchObject({ id: 'C1-R1', ...SCORE });
});

test('Repair gives a league of format 1 the new tabs and columns, and keeps what its people typed', () => {
  const league = League.from(JSON.parse(readFileSync('test/fixtures/format-1.json', 'utf8')).saved);
  const owned = {
    Results: ['Match', 'Attacker Players', 'Attacker VP', 'Defender VP'],
    Xenos: ['Cycle', 'Action', 'Target', 'RP', 'Reason'],
  };
  for (const tab of Object.keys(owned)) {
    const { row, headers } = league.header(tab);
    master(league).paste(tab, row, headers.length + 1, [['Ours'], ['=1+1']]);
  }
  const typed = () =>
    Object.entries(owned).map(([tab, headers]) =>
      league.rows(tab).map((row) => [...headers, 'Ours'].map((it) => row[it])),
    );
  const before = typed();
  league.click('Repair');
  expect(typed()).toEqual(before);
  expect(league.host.values('This Cycle').flat()).toContain('▸ Standings');
  expect(league.header('Results').headers).toContain('Mission Link');
  expect(league.header('Xenos').headers.join()).toBe(
    'Cycle,Action,From,Target,Verdict,RP,Reason,Ours',
  );
});
