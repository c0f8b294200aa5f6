import { monthlySchedule } from '../../../src/league/setup/monthly';
import { seated } from '../../support/calls';
import { attack, MASTER, once, ordered, PLAYER, scored, SPIREMASTERS } from '../../support/league';
import { exported, imported } from '../../support/walk';

let keys;
const linked = once(() => {
  const league = seated();
  league.type('Schedule', 2, { Ends: '2027-03-28' });
  league.type('Schedule', 3, {
    Starts: '2027-03-29',
    'Action Deadline': '2027-04-02 20:00',
    Ends: '2027-04-25',
  });
  keys = league.links('', 'Cy', 'Ed', 'Xenos');
  return league;
});

function step(league, key, given) {
  const preview = league.visit(key, 'previewStep', { step: given });
  if (!preview.ok) return preview;
  const { fingerprint } = preview.value;
  return { ...league.visit(key, 'takeStep', { step: given, fingerprint }), preview: preview.value };
}

describe("the League Master's link", () => {
  test('takes a step, blind to what is sealed, and the Journal says so', () => {
    const league = ordered();
    league.must(SPIREMASTERS.Xenos, 'sealOrders', { orders: [attack('Cave', 'Mines')] });
    const key = league.links('')[''];
    const seen = league.visit(key, 'previewStep', { step: { kind: 'next' } });
    expect([seen.view.secrets, seen.view.office]).toEqual([null, null]);
    expect(JSON.stringify(seen.value)).not.toMatch(/Cave to|Assault/);
    expect(step(league, key, { kind: 'next' }).ok).toBe(true);
    league.click('Undo last step');
    const marked = league
      .rows('Journal')
      .map((it) => /League Master's link/.test(it['What happened']));
    expect(marked).toEqual([true, true, false]);
  });

  test('is told which game has a faulty seat, and mends it, but gives no score that way', () => {
    const league = scored();
    const key = league.links('')[''];
    league.type('Results', { Match: 'C1-02' }, { 'Attacker Players': 'Zed' });
    expect(step(league, key, { kind: 'next' }).problems).toEqual([
      expect.stringMatching(/^Matches, C1-02: "Zed" is not a player/),
    ]);
    const save = (game) => league.visit(key, 'saveGames', { games: [{ id: 'C1-02', ...game }] }).ok;
    expect([save({ score: null }), save({ attackerPlayers: ['Cy'] })]).toEqual([false, true]);
    expect(step(league, key, { kind: 'next' }).ok).toBe(true);
  });

  test('is told no address, even one that a faulty cell holds', () => {
    const league = linked();
    league.type('Players', { Name: 'Bo' }, { Faction: 'bo@example.com' });
    const { problems } = league.visit(keys[''], 'previewStep', { step: { kind: 'next' } });
    expect(problems.join()).toMatch(/Players!B/);
    expect(problems.join()).not.toContain('@');
  });

  test.each([
    ['it is revoked', 'revokeLink', { holder: { role: 'League Master', name: '' } }],
    ['the league is handed over', 'nameMasters', { master: 'next@example.com', deputies: '' }],
  ])('ends when %s', (_, call, args) => {
    const league = linked();
    league.must(MASTER, call, args);
    expect(league.visit(keys[''], 'view').problems).toEqual([
      expect.stringMatching(/does not work/),
    ]);
  });
});

describe('a cycle that has run over', () => {
  const games = [
    { id: 'C1-01', outcome: 'Attacker forfeits' },
    { id: 'C1-02', outcome: 'Void' },
  ];
  const OVERRUN = { kind: 'overrun', games, ends: '2027-04-07' };

  test('is caught up in one step, and the forfeit is on the record', () => {
    const league = linked();
    const { ok, preview } = step(league, keys[''], OVERRUN);
    expect([ok, preview.lines[0]]).toEqual([
      true,
      expect.stringMatching(/^The League Master decided C1-01/),
    ]);
    expect(league.rows('Results').map((it) => it.Outcome)).toEqual(['Attacker forfeits', 'Void']);
    expect(league.view().league.setup.schedule.slice(0, 2)).toMatchObject([
      { ends: '2027-04-07' },
      { starts: '2027-04-08', deadline: '2027-04-12 20:00', ends: '2027-05-05' },
    ]);
    expect(step(league, keys[''], { ...OVERRUN, games: [] }).ok).toBe(false);
    expect(step(league, keys[''], { kind: 'next' }).ok).toBe(true);
    const records = ['Ed', 'Cy'].map((Name) => league.rows('Players', { Name })[0].Record);
    expect(records).toEqual(['0–0–0, 1 forfeit', '0–0–0']);
  });

  test('keeps a score that is reported after the preview', () => {
    const league = linked();
    const { fingerprint } = league.must(MASTER, 'previewStep', { step: OVERRUN }).value;
    league.visit(keys.Cy, 'reportScore', {
      id: 'C1-01',
      score: { attackerVp: 1, defenderVp: 2, outcome: '' },
    });
    const before = league.everything();
    expect(league.call(MASTER, 'takeStep', { step: OVERRUN, fingerprint }).problems[0]).toMatch(
      /has a score now/,
    );
    expect(league.everything()).toEqual(before);
  });
});

test('cycles can last any number of weeks', () => {
  const rhythm = {
    cycles: 2,
    start: '2027-12-20',
    from: 1,
    weeks: 3,
    deadlineDay: 4,
    deadlineTime: '19:00',
  };
  expect(monthlySchedule([{}], rhythm)[1]).toEqual({
    starts: '2028-01-10',
    deadline: '2028-01-13 19:00',
    ends: '2028-01-30',
  });
});

describe("a player's own details", () => {
  const CELLS = {
    Away: '2, 3',
    'Roster Link': 'https://a.example/cy',
    'Roster Updated': 'Cycle 1',
  };
  const DETAILS = {
    name: 'Cy',
    cells: CELLS,
    ticks: [2, 3].map((cycle) => ({ cycle, away: true })),
  };
  const cyIn = ({ league }) => league.setup.players.find(({ name }) => name === 'Cy');

  test.each([
    ['by their link', (league) => league.visit(keys.Cy, 'saveDetails', DETAILS)],
    ['in the sidebar', (league) => league.must(PLAYER, 'saveDetails', DETAILS)],
    ['on the Players tab', (league) => league.type('Players', { Name: 'Cy' }, CELLS, PLAYER)],
  ])('are given %s, and shown to those whom they concern', (_, give) => {
    const league = linked();
    give(league);
    const [master, own, rival] = ['', 'Xenos', 'Ed'].map(
      (it) => league.visit(keys[it], 'view').view,
    );
    expect([master, own, rival].map((it) => [cyIn(it).away, it.rostersUpdated])).toEqual([
      [[2, 3], ['Cy']],
      [[2, 3], ['Cy']],
      [[], []],
    ]);
    expect(cyIn(rival).roster).toBe(CELLS['Roster Link']);
    league.tick();
    expect(league.rows('Players', { Name: 'Cy' })[0]['To Update']).toBe('✓ Done.');
  });

  test('survive an export, and are all that a player can type on Players', () => {
    const league = linked();
    league.visit(keys.Cy, 'saveDetails', DETAILS);
    const { 'Season.json': whole, ...tables } = exported(league);
    for (const texts of [{ 'Season.json': whole }, tables])
      expect(cyIn(imported(texts).view())).toEqual(cyIn(league.view()));
    const open = league
      .header('Players')
      .headers.filter((_, at) => league.host.as(PLAYER).canEdit('Players', 2, at + 1));
    expect(open).toEqual(['Away', 'Roster Updated', 'Roster Link']);
  });

  test.each([
    [{ Away: 'next week' }, /"next week" is not Yes/],
    [{ 'Roster Link': 'ask cy@example.com' }, /leave out the email address/],
  ])('hold up no step, and end no link, when a player types %j', (cells, cause) => {
    const league = ordered();
    const own = league.links('', 'Cy');
    league.type('Players', { Name: 'Cy' }, cells, PLAYER);
    expect(league.visit(own.Cy, 'view').ok).toBe(true);
    const { ok, preview } = step(league, own[''], { kind: 'next' });
    expect(ok).toBe(true);
    expect(preview.warnings).toContainEqual({
      where: expect.stringMatching(/^Players!.4$/),
      cause: expect.stringMatching(cause),
    });
    expect(league.rows('Players', { Name: 'Cy' })[0]['To Update']).toMatch(cause);
  });

  test('are refused in a file that has a mistake in them', () => {
    const league = ordered();
    league.type('Players', { Name: 'Cy' }, { Away: 'Yes' });
    const files = Object.entries(exported(league)).filter(([name]) => /csv$/.test(name));
    const texts = Object.fromEntries(files);
    texts['Players.csv'] = texts['Players.csv'].replace('Yes', 'soon');
    expect(() => imported(texts)).toThrow(/Players.csv.*"soon" is not Yes/);
  });

  test('cannot be changed without end, or to nonsense', () => {
    const league = linked();
    const save = (details) =>
      league.visit(
        keys.Cy,
        'saveDetails',
        { name: 'Cy', cells: {}, ...details },
        { stamp: '1 matches' },
      );
    expect(save({ cells: { 'Roster Link': 'ask cy@example.com' } }).problems[0]).toMatch(
      /leave out the email/,
    );
    const taken = Array.from(
      { length: 21 },
      (_, turn) => save({ ticks: [{ cycle: 2, away: turn % 2 === 0 }] }).ok,
    );
    expect(taken.indexOf(false)).toBe(20);
  });

  test('a handle reaches the holders of links, and nothing else', () => {
    const league = linked();
    league.visit(keys.Cy, 'setHandle', { handle: 'cy_the_bold' });
    league.type('Players', { Name: 'Cy' }, { Name: 'Cyrus' });
    expect(league.visit(keys.Ed, 'view').view.handles).toEqual([
      { player: 'Cyrus', handle: 'cy_the_bold' },
    ]);
    const rest = [
      league.visit('', 'view').view,
      league.view(),
      league.view(PLAYER),
      league.everything(),
      exported(league),
    ];
    expect(JSON.stringify(rest)).not.toContain('cy_the_bold');
    expect(league.visit(keys.Cy, 'setHandle', { handle: 'cy@example.com' }).ok).toBe(false);
  });
});
