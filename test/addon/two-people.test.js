import { timingOf } from '../../src/cataclysm/schedule';
import { storyId, storyNow } from '../../src/league/games/tales';
import { merged, mergedPlan } from '../../src/league/view/edits';
import { RELEASE } from '../../src/league/view/release';
import { ask, battleOf, must, planned, replan } from '../cataclysm/support';
import { MASTER, newLeague, ordered, PLAYER, revealed, SPIREMASTERS } from '../support/league';

const codeOf = (reply) => (reply.ok ? 'saved' : reply.details[0].code);
const playerIn = (league, name) =>
  league.view().league.setup.players.find((it) => it.name === name);

describe('the league', () => {
  test("a player's Away keeps the cycle that their Spiremaster has just ticked", () => {
    const league = ordered();
    const tick = (by, cycle, away) =>
      league.must(by, 'saveDetails', { name: 'Cy', cells: {}, ticks: [{ cycle, away }] });
    tick(SPIREMASTERS.Xenos, 2, true);
    tick(PLAYER, 4, true);
    expect(playerIn(league, 'Cy').away).toEqual([2, 4]);
    tick(PLAYER, 2, false);
    expect(playerIn(league, 'Cy').away).toEqual([4]);
  });

  test('an edit of a player follows a rename, and is refused only for the same field', () => {
    const league = ordered();
    const { army } = playerIn(league, 'Cy');
    const save = (cells, was) =>
      codeOf(league.call(MASTER, 'savePlayers', { players: [{ name: 'Cy', cells, was }] }));
    expect(save({ Name: 'Cyrus', Away: '3' }, { Name: 'Cy', Away: '' })).toBe('saved');
    expect(save({ Army: 'Grots' }, { Army: army })).toBe('saved');
    expect(save({ Army: 'Squigs' }, { Army: army })).toBe('stale');
    expect(playerIn(league, 'Cyrus')).toMatchObject({ army: 'Grots', away: [3] });
    expect(playerIn(league, 'Cy')).toBeUndefined();
  });

  test('two people name Hive Cities', () => {
    const league = newLeague();
    const { banners } = league.view().league.setup;
    const save = ({ faction, hiveName }, to) =>
      league.call(MASTER, 'saveFactions', {
        factions: [{ name: faction, cells: { 'Hive City': to }, was: { 'Hive City': hiveName } }],
      });
    const replies = [
      save(banners[0], 'Alpha'),
      save(banners[1], 'Beta'),
      save(banners[0], 'Gamma'),
    ];
    expect(replies.map(codeOf)).toEqual(['saved', 'saved', 'stale']);
  });

  test('a longer schedule keeps a limit that was changed meanwhile', () => {
    const league = ordered();
    const was = league.view().league.setup.schedule;
    const save = (schedule) => codeOf(league.call(MASTER, 'saveSchedule', { schedule, was }));
    const limited = (commandLimit) => was.with(2, { ...was[2], commandLimit });
    expect(save(limited(900))).toBe('saved');
    expect(save([...was, { ...was.at(-1), starts: null, deadline: null, ends: null }])).toBe(
      'saved',
    );
    expect([save(limited(950)), save(was.slice(0, 5))]).toEqual(['stale', 'stale']);
    const now = league.view().league.setup.schedule;
    expect([now.length, now[2].commandLimit]).toEqual([was.length + 1, 900]);
  });

  test("a game's mission and its deployment are two things", () => {
    const league = revealed();
    for (const name of ['Raid', 'Siege']) league.addMission(name, 'Uncontested', 'Corners');
    const [{ id, mission, deployment }] = league.view().league.cycles[0].matches;
    const set = (changed) =>
      codeOf(league.call(MASTER, 'setMission', { id, ...changed, was: { mission, deployment } }));
    const replies = [{ mission: 'Raid' }, { deployment: 'Corners' }, { mission: 'Siege' }].map(set);
    expect(replies).toEqual(['saved', 'saved', 'stale']);
    expect(league.view().games[0]).toMatchObject({ mission: 'Raid', deployment: 'Corners' });
  });

  test("a battle report's text and its link are two things", () => {
    const league = revealed();
    league.must(MASTER, 'openStories');
    league.score({ Attacker: 'Xenos' }, 72, 52);
    const { id } = league.view().league.cycles[0].matches.find((it) => it.attacker === 'Xenos');
    const write = (changed, was) =>
      codeOf(league.call(MASTER, 'writeReport', { id, by: 'Xenos', ...changed, was }));
    expect(write({ text: 'We won.' }, { text: '' })).toBe('saved');
    expect(write({ link: 'https://a.example' }, { link: '' })).toBe('saved');
    expect(write({ text: 'We lost.' }, { text: '' })).toBe('stale');
    expect(league.view().stories).toMatchObject([{ text: 'We won.', link: 'https://a.example' }]);
  });

  test("a story's title and its text are two things", () => {
    const league = revealed();
    league.must(MASTER, 'writeStory', {
      cells: { Kind: 'Dispatch', Title: 'War', Text: 'It begins.' },
    });
    const [story] = league.view().stories;
    const old = { story, known: [storyId(story)] };
    const was = { Title: story.title, Text: story.text };
    const edit = (cells) =>
      codeOf(
        league.call(MASTER, 'writeStory', { cells: { Kind: 'Dispatch', ...cells }, was, old }),
      );
    expect([{ Title: 'Peace' }, { Title: 'Truce' }, { Text: 'It ends.' }].map(edit)).toEqual([
      'saved',
      'stale',
      'saved',
    ]);
    expect(league.view().stories).toMatchObject([{ title: 'Peace', text: 'It ends.' }]);
  });

  test('a deadline that someone else has moved is not moved back unasked', () => {
    const league = newLeague();
    const move = (until, was) => codeOf(league.call(MASTER, 'extendDeadline', { until, was }));
    const was = '2030-01-05 20:00';
    expect([move(was), move('2030-01-09 20:00', was), move('2030-01-06 20:00', was)]).toEqual([
      'saved',
      'saved',
      'stale',
    ]);
  });

  test('a story that someone else edited is found again, and a deleted one is not taken for its neighbour', () => {
    const old = {
      kind: 'Lore',
      cycle: 0,
      about: 'Mines',
      by: '',
      title: '',
      text: 'Deep.',
      link: '',
    };
    const [neighbour, edited] = [
      { ...old, text: 'Dark.' },
      { ...old, text: 'Deeper.' },
    ];
    const known = [old, neighbour].map(storyId);
    expect(storyNow([neighbour, edited], old, known)).toBe(edited);
    expect(storyNow([neighbour], old, known)).toBeUndefined();
  });
});

describe('the final', () => {
  const share = (league, name, points) =>
    ask(league, SPIREMASTERS.Xenos, 'finalShares', {
      alliance: 'Xenos',
      shares: [{ name, points }],
      was: [{ name, points: null }],
    });

  test("a commander's shares and the organiser's title are both kept", () => {
    const league = planned();
    const was = battleOf(league).plan;
    expect(codeOf(share(league, 'Cy', 800))).toBe('saved');
    must(league, MASTER, 'finalPlan', { was, plan: { ...was, title: 'Doom' } });
    const { title, alliances } = battleOf(league).plan;
    expect([title, alliances[1].players[0].points]).toEqual(['Doom', 800]);
    expect([share(league, 'Cy', 700), share(league, 'Di', 1200)].map(codeOf)).toEqual([
      'stale',
      'saved',
    ]);
    expect(battleOf(league).plan.alliances[1].players.map((it) => it.points)).toEqual([800, 1200]);
  });

  test('a plan is refused where someone changed the same thing, which it names', () => {
    const league = planned();
    const was = battleOf(league).plan;
    replan(league, { title: 'First' });
    const reply = ask(league, MASTER, 'finalPlan', { was, plan: { ...was, title: 'Late' } });
    expect(reply.details).toMatchObject([{ code: 'stale', cause: expect.stringMatching('title') }]);
  });

  test('two changes to the usual timing are joined', () => {
    const was = battleOf(planned()).plan;
    const timed = (changes) => ({ ...was, timing: { ...timingOf(was), ...changes } });
    expect(mergedPlan(was, timed({ lunch: 7 }), timed({ setUp: 9 }))).toEqual({
      value: timed({ lunch: 7, setUp: 9 }),
      clashes: [],
    });
  });

  test('players are told apart by name, wherever they stand in the list', () => {
    const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => ({ name, points: 1 }));
    const richer = { ...bo, points: 2 };
    expect(merged([ada, bo], [bo, cy], [ada, richer])).toEqual({
      value: [richer, cy],
      clashes: [],
    });
    expect(merged([ada, bo], [ada], [ada, richer]).clashes).toEqual(['Bo']);
  });

  test('two scorers of one turn keep both their figures, and the first keeps one that both changed', () => {
    const league = planned();
    for (const [minutes, alliance] of ['Imperium', 'Xenos', 'Chaos'].entries())
      must(league, MASTER, 'finalBid', { alliance, minutes: minutes + 1 });
    must(league, MASTER, 'finalReveal');
    const sheet = (...figures) => ({
      holdings: ['Xenos', 'Chaos'].map((it, at) => ({
        alliance: it,
        zone: it,
        markers: figures[at],
      })),
      credits: [],
    });
    const enter = (...figures) =>
      must(league, MASTER, 'finalChanges', {
        id: battleOf(league).id,
        changes: [{ kind: 'turn', turn: 1, ...sheet(...figures), was: sheet(0, 0) }],
      }).said;
    expect([enter(2, 0), enter(0, 1)]).toEqual([[], []]);
    expect(enter(1, 1)).toEqual([expect.stringMatching('a figure of Xenos')]);
    expect(battleOf(league).holdings.map(({ markers }) => markers)).toEqual([2, 1]);
  });
});

describe('a page', () => {
  const bootOf = ({ html }) => JSON.parse(decodeURIComponent(/data-boot="(.*?)"/.exec(html)[1]));

  test('opens from a link that a chat program ended with punctuation', () => {
    const league = ordered();
    const key = league.links('Cy').Cy;
    const boot = (query) => bootOf(league.host.visitor().get(query).pages[0]);
    expect(['.', ')', ').'].map((end) => boot({ key: key + end }).key)).toEqual([key, key, key]);
    expect(boot({ player: 'Cy).' }).player).toBe('Cy');
  });

  test('is told to reload when the script changes within a release', () => {
    const visitor = ordered().host.visitor();
    const view = (build) =>
      JSON.parse(
        visitor.call('hiveWar', [
          JSON.stringify({ release: RELEASE, build, call: 'view', key: '' }),
        ]).value,
      );
    expect(view(bootOf(visitor.get().pages[0]).build).ok).toBe(true);
    expect(view(`${RELEASE} (older)`).problems[0]).toMatch('Reload it');
  });
});
