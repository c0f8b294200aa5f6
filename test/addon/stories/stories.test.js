import { storyId } from '../../../src/league/games/tales';
import { ended } from '../../cataclysm/support';
import { DISPATCH, storied, WEBHOOK } from '../../support/calls';
import { startDiscord } from '../../support/discord';
import { MASTER, once, PLAYER, revealed } from '../../support/league';
import { exported, imported } from '../../support/walk';

const LORE = { Kind: 'Lore', About: 'mines ', Title: '', Text: 'Nobody digs here now.', Link: '' };
const REPORT = { id: 'C1-01', by: 'Cy', text: '=1+1 @everyone <b>', link: 'https://a.example/1' };

const told = once(() => {
  const league = storied();
  league.must(MASTER, 'writeStory', { cells: LORE });
  league.must(league.host.visitor(), 'writeReport', REPORT, { key: league.links('Cy').Cy });
  return league;
});
const texts = (league) => league.view().stories.map(({ text }) => text);
const everywhere = (league) => JSON.stringify([league.everything(), exported(league)]);

test('a league that tells no stories has no tab for them', () => {
  const league = revealed();
  league.click('Set up league');
  expect(league.host.tabNames().filter((it) => /Stories|Reports/.test(it))).toEqual([]);
  expect(league.view().voice).toBeNull();
});

test('stories reach their tabs as text, This Cycle and the public site, and never the Journal', () => {
  const league = told();
  expect(league.rows('Battle Reports')).toMatchObject([
    { Match: 'C1-01', By: 'Cy', Text: REPORT.text, Status: '✓' },
  ]);
  expect(league.host.values('This Cycle').flat().join('\n')).toContain(DISPATCH.Text);
  expect(JSON.stringify(league.host.values('Journal'))).not.toContain(DISPATCH.Text);
  const { voice, stories } = league.visit('', 'view').view;
  expect(voice.dispatch).toMatchObject({ title: DISPATCH.Title, cycle: 1 });
  expect(stories.map(({ kind, about }) => `${kind} ${about}`)).toEqual([
    'Dispatch ',
    'Lore Mines',
    'Report C1-01',
  ]);
  const brief = league.visit('', 'view', {}, { history: false }).view;
  expect([brief.voice.dispatch.title, brief.stories]).toEqual([DISPATCH.Title, undefined]);
});

test('a deleted story is in no tab, property, page or export', () => {
  const league = told();
  league.visit('', 'view');

  for (const story of league.view().stories)
    league.must(MASTER, 'deleteStory', { id: storyId(story) });
  for (const text of [DISPATCH.Text, LORE.Text, REPORT.link])
    expect(everywhere(league) + JSON.stringify(league.visit('', 'view').view)).not.toContain(text);
});

test('the same story sent twice is kept once, and a second report takes the place of the first', () => {
  const league = told();
  league.must(MASTER, 'writeStory', { cells: LORE });
  league.must(PLAYER, 'writeReport', { ...REPORT, text: 'Better.' });
  expect(texts(league)).toEqual([DISPATCH.Text, LORE.Text, 'Better.']);
  league.must(PLAYER, 'writeReport', { ...REPORT, text: '', link: '' });
  expect(texts(league)).toHaveLength(2);
});

test.each([
  [{ link: 'http://a.example' }, /not a link/],
  [{ link: 'javascript:alert(1)' }, /not a link/],
  [{ text: 'x'.repeat(801) }, /at most 800/],
  [{ by: 'Ada' }, /Ada is not in C1-01/],
  [{ id: 'C9-01' }, /not a game/],
])('a report with %j is refused, and changes nothing', (change, cause) => {
  const league = storied();
  const before = league.everything();
  expect(league.call(PLAYER, 'writeReport', { ...REPORT, ...change }).problems[0]).toMatch(cause);
  expect(league.everything()).toEqual(before);
});

test('what is typed on the tabs is answered there, and a mistake holds up no step', () => {
  const league = storied();
  league.append('Stories', [{ Kind: ' dispatch', Title: 'Later', Text: 'Rain.' }]);
  league.append('Battle Reports', [{ Match: 'c1-77', By: 'cy', Text: 'Lost.' }], PLAYER);
  expect(league.rows('Stories')[1]).toMatchObject({ Cycle: 1, Status: '✓' });
  expect(league.rows('Battle Reports')[0].Status).toMatch(/^✗ .*not a game/);
  expect(league.host.values('This Cycle').flat().join('\n')).toContain('Rain.');
  league.score({ Attacker: 'Xenos' }, 72, 52);
  league.score({ Attacker: 'Chaos' }, 45, 40);
  league.resolve();
  expect(league.stamp()).toBe('1 recon');
});

test('a dispatch for a later cycle reaches This Cycle with it, and leaves with an undo', () => {
  const league = storied();
  league.append('Stories', [{ Kind: 'Dispatch', Title: 'Thaw', Text: 'Floods.', Cycle: 2 }]);
  const isShown = () => league.host.values('This Cycle').flat().join().includes('Floods.');
  league.score({ Attacker: 'Xenos' }, 72, 52);
  league.score({ Attacker: 'Chaos' }, 45, 40);
  const shown = ['Resolve Cycle', 'Resolve Cycle', 'Undo last step'].map((caption) => {
    league.click(caption);
    return isShown();
  });
  expect(shown).toEqual([false, true, false]);
});

test('a story follows a rename', () => {
  const league = told();
  league.type('Players', { Name: 'Cy' }, { Name: 'Cyrus' });
  league.apply();
  expect(league.view().stories[2].by).toBe('Cyrus');
});

test('stories survive an export, whole or as CSV files', () => {
  const league = told();
  const files = exported(league);
  const csv = Object.fromEntries(Object.entries(files).filter(([it]) => /csv$/.test(it)));
  for (const sent of [files, csv])
    expect(imported(sent).view().stories).toEqual(league.view().stories);
});

test('a new season keeps the lore, and puts the rest away', () => {
  const league = told();
  league.must(MASTER, 'newSeason');
  expect(texts(league)).toEqual([LORE.Text]);
  expect(league.view().voice.dispatch).toBeNull();
  expect(JSON.stringify(league.everything().tabs)).toContain(DISPATCH.Text);
});

test('Repair brings back one deleted tab, and deleting both turns stories off', () => {
  const league = told();
  league.host.as(MASTER).deleteTab('Battle Reports');
  league.click('Set up league');
  expect(league.rows('Battle Reports')).toEqual([]);
  ['Battle Reports', 'Stories'].forEach((tab) => league.host.as(MASTER).deleteTab(tab));
  league.click('Set up league');
  expect(league.view().voice).toBeNull();
  expect(everywhere(league)).not.toContain(DISPATCH.Text);
});

test('Discord hears each story once, as text', async () => {
  const discord = await startDiscord();
  const league = storied().online(discord.fetch);
  league.must(MASTER, 'setWebhook', { address: WEBHOOK });
  league.must(MASTER, 'writeStory', { cells: { ...DISPATCH, Title: 'Second' } });
  league.must(MASTER, 'writeStory', { cells: LORE });
  league.must(PLAYER, 'writeReport', REPORT);
  league.must(MASTER, 'writeStory', { cells: { ...DISPATCH, Title: 'Second', Text: 'More.' } });
  league.tick();
  league.tick();
  const posts = discord.messages().map(({ content }) => content);
  await discord.stop();
  expect(posts.map((it) => it.split('\n')[0])).toEqual([
    '**Second**',
    expect.stringMatching(/Cy tells/),
    '**Second**',
  ]);
  expect(posts[1]).not.toContain('@everyone');
});

test('what is written ahead is in no cell or public page until its cycle opens', () => {
  const league = storied();
  league.must(MASTER, 'writeStory', { cells: { ...DISPATCH, Text: 'Floods.', Cycle: '2' } });
  league.append('Stories', [{ Kind: 'Dispatch', Title: 'Later', Text: 'Plague.', Cycle: 3 }]);
  league.tick();
  const seen = [league.everything(), league.visit('', 'view').view, league.view(PLAYER)];
  expect(JSON.stringify(seen)).not.toMatch(/Floods|Plague/);
  const [story] = league.view().ahead;
  league.must(MASTER, 'writeStory', {
    cells: { Kind: 'Dispatch', Text: 'Rain.' },
    was: { Text: 'Floods.' },
    old: { story, known: [] },
  });
  expect(
    imported(exported(league))
      .view()
      .ahead.map(({ text }) => text)
      .sort(),
  ).toEqual(['Plague.', 'Rain.']);
  league.score({ Attacker: 'Xenos' }, 72, 52);
  league.score({ Attacker: 'Chaos' }, 45, 40);
  [1, 2].forEach(() => league.resolve());
  expect(league.rows('Stories').map((it) => it.Text)).toEqual([DISPATCH.Text, 'Rain.']);
  league.must(MASTER, 'deleteStory', { id: storyId(league.view().ahead[0]) });
  expect(league.view().ahead).toEqual([]);
});

test('a story that waits outlasts a run that dies while taking it off the tab', () => {
  const start = storied();
  start.append('Stories', [{ Kind: 'Dispatch', Title: 'Later', Text: 'Plague.', Cycle: 3 }]);
  const calls = start.clone().tick().calls;
  const first = calls.findIndex(({ name }) => /setPropert/.test(name));
  for (let failAt = first; failAt <= calls.length; failAt += 2) {
    const league = start.clone();
    league.tick({ failAt });
    league.tick();
    expect([league.view().ahead.length, league.rows('Stories').length]).toEqual([1, 1]);
  }
});

test('a dispatch in a cleared row is of the present, which after the last cycle is its own', () => {
  const league = ended();
  league.must(MASTER, 'writeStory', { cells: { ...DISPATCH, Cycle: '1' } });
  league.type('Stories', 2, { Kind: '', Title: '', Text: '' });
  expect(league.rows('Stories').filter((it) => it.Cycle || it.Status)).toEqual([]);
  league.type('Stories', 2, {
    Kind: 'Dispatch',
    Title: 'Peace',
    Text: 'Drinks at the club@7.30pm',
  });
  expect(league.view().stories).toMatchObject([{ title: 'Peace', cycle: 2 }]);
});

test("a story's post is deleted with it, once Discord lets us, and its namesake's stays", async () => {
  const discord = await startDiscord();
  const league = storied().online(discord.fetch);
  league.must(MASTER, 'setWebhook', { address: `${WEBHOOK}?thread_id=77` });
  const posts = () => discord.messages().map(({ content }) => content.split('\n')[1]);
  for (const Text of ['One.', 'Two.'])
    league.must(MASTER, 'writeStory', { cells: { ...DISPATCH, Title: 'News', Text } });
  league.must(PLAYER, 'writeReport', { ...REPORT, text: 'Won.' });
  const seen = [posts()];
  discord.refuse([429, '<html>']);
  league.must(MASTER, 'deleteStory', { id: storyId(league.view().stories[1]) });
  seen.push(posts());
  league.tick();
  league.must(PLAYER, 'writeReport', { ...REPORT, text: '', link: '' });
  seen.push(posts());
  league.must(PLAYER, 'writeReport', { ...REPORT, text: 'Lost.' });
  league.host.as(MASTER).deleteTab('Stories');
  league.tick();
  seen.push(posts());
  await discord.stop();
  expect(seen).toEqual([
    ['One.', 'Two.', 'Won.'],
    ['One.', 'Two.', 'Won.'],
    ['Two.'],
    ['Two.', 'Lost.'],
  ]);
});
