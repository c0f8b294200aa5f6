import { messagesOf, NEVER, postingAddress } from '../../src/league/stories/discord';
import { WEBHOOK } from '../support/calls';
import { startDiscord } from '../support/discord';
import {
  attack,
  closed,
  MASTER,
  newLeague,
  ordered,
  revealed,
  scored,
  SPIREMASTERS,
} from '../support/league';

const HOUR = 3_600_000;
const CLOUDFLARE = [429, '<html>error code: 1015</html>'];
let discord;
beforeEach(async () => (discord = await startDiscord()));
afterEach(() => discord.stop());

function hooked(offline, fetch = discord.fetch) {
  const league = offline.online(fetch);
  league.must(MASTER, 'setWebhook', { address: WEBHOOK });
  return league;
}
const titles = () =>
  discord.messages().map(({ content }) => content.split('\n')[0].replace(/\*/g, ''));
const later = (league, hours) => {
  league.host.advance(hours * HOUR);
  expect(league.host.fireTriggers()[0].error).toBeNull();
};

test('a seal, the reveal, the settlement, a TacOps and the close are each posted once, and an undo takes its step back', () => {
  const league = hooked(ordered());
  [1, 2].forEach(() =>
    league.must(SPIREMASTERS.Xenos, 'sealOrders', { orders: [attack('Cave', 'Mines')] }),
  );
  league.resolve();
  league.score({ Attacker: 'Xenos' }, 72, 52);
  league.score({ Attacker: 'Chaos' }, 45, 40);
  ['Resolve Cycle', 'Resolve Cycle', 'Undo last step', 'Resolve Cycle'].forEach((item) =>
    league.click(item),
  );
  later(league, 1);
  expect(titles()).toEqual([
    'Xenos has sealed its orders for cycle 1',
    'Cycle 1: 2 matches revealed',
    'Cycle 1: the map is settled',
    'Imperium completes its hidden TacOps',
    'Cycle 1 is closed',
    'Undone, and no longer true',
    'Cycle 1 is closed',
  ]);
  expect(discord.messages()[5].content).toMatch(/\nCycle closed, cycle 1$/);
  const [seal, reveal, settlement] = discord.messages();
  expect(seal.content).not.toMatch('Mines');
  expect([seal.files, reveal.files, settlement.files]).toEqual([
    [],
    ...Array(2).fill([{ name: 'tacmap.png', signature: 'PNG' }]),
  ]);
  expect(JSON.stringify([league.everything().tabs, league.view()])).not.toMatch('secret-token');
});

test('a name that the picture cannot letter has its key in the post', () => {
  const league = hooked(scored());
  league.type('Locations', { Location: 'Isle' }, { Location: '孤島' });
  league.resolve();
  const { content } = discord.messages().find(({ files }) => files.length > 0);
  expect(content).toMatch('On the map: \\#1 孤島');
});

test('Copy announcement gives the same text, and the past is not posted', () => {
  const league = hooked(scored());
  league.resolve();
  expect(league.click('Copy announcement').dialogs[0].message).toBe(
    discord
      .messages()
      .map((it) => it.content)
      .join('\n\n'),
  );
  expect(titles()).toHaveLength(2);
});

test('a refused post fails no step, waits as long as it is told, and keeps its place', () => {
  const league = hooked(scored());
  discord.refuse(CLOUDFLARE, [
    429,
    { message: 'You are being rate limited.', retry_after: 7200, global: false },
  ]);
  league.resolve();
  expect(league.view().office.outbox).toMatchObject([
    { fault: expect.stringMatching('429.*Send from this browser') },
    { tries: 0 },
  ]);
  later(league, 0.25);
  later(league, 1);
  expect(titles()).toEqual([]);
  later(league, 1.1);
  expect(titles()).toEqual(['Cycle 1: the map is settled', 'Imperium completes its hidden TacOps']);
  expect(league.view().office.outbox).toEqual([]);
});

test('a post that may have arrived is never sent again by itself', () => {
  const timingOut = hooked(ordered(), (request) => {
    discord.fetch(request);
    return null;
  });
  expect(JSON.stringify(timingOut.resolve())).not.toMatch('secret-token');
  const dying = hooked(ordered());
  const { calls } = dying.online(() => ({ status: 200 })).resolve();
  dying.resolve({ failAt: calls.findIndex(({ name }) => name === 'UrlFetchApp.fetch') + 2 });
  for (const league of [timingOut, dying]) {
    later(league, 24);
    expect(league.view().office.outbox).toMatchObject([{ state: 'unsure' }]);
  }
  expect(titles()).toHaveLength(2);
});

test.each([
  [{ status: 429, body: '{"retry_after": 1e9}' }, 'from this browser', '2027-03-01 18:00'],
  [{ status: 429, headers: { 'Retry-After': '3600' } }, 'from this browser', '2027-03-01 13:01'],
  [{ status: 400, body: '{"code": 160005}' }, 'Unlock it', '2027-03-01 12:12'],
  [{ status: 400, body: '{"code": 50035}' }, 'click Discard', '2027-03-01 12:12'],
  [{ status: 502, body: '<html>' }, 'at Discord', '2027-03-01 12:12'],
  [{ status: 404, body: '{"code": 10015}' }, 'Copy it again', NEVER],
])('the answer %j has a remedy and a bounded wait', (answer, remedy, notBefore) => {
  const league = hooked(ordered(), () => answer);
  league.must(MASTER, 'extendDeadline', { until: '2027-03-20 20:00' });
  expect(league.view().office.outbox).toMatchObject([
    { state: 'waiting', fault: expect.stringMatching(remedy), notBefore },
  ]);
});

test('a forum asks for a thread, which then gets what waited', () => {
  const league = ordered().online(discord.fetch);
  const forum = WEBHOOK.replace('/1/', '/2/');
  const save = (address) => league.must(MASTER, 'setWebhook', { address });
  const faults = () => league.view().office.outbox.map(({ fault }) => fault);
  save(forum);
  league.must(MASTER, 'extendDeadline', { until: '2027-03-20 20:00' });
  expect(faults()).toEqual([expect.stringMatching(/is a forum.*\?thread_id=/)]);
  save(`${forum}?thread_id=5`);
  expect(faults()).toEqual([expect.stringMatching('no such thread')]);
  save(`${forum}?thread_id=77`);
  expect(discord.messages()).toMatchObject([{ thread: '77' }]);
});

test.each([
  ['https://ptb.discordapp.com/api/v6/webhooks/1/a-b/', '?wait=true'],
  ['https://discord.com/api/webhooks/1/a-b?wait=false&thread_id=7', '?wait=true&thread_id=7'],
  ['https://discord.com/api/webhooks/1/a-b?thread_id=general', null],
])('%s is posted to with %s', (pasted, query) => {
  expect(postingAddress(pasted)).toBe(
    query && `https://discord.com/api/v10/webhooks/1/a-b${query}`,
  );
});

test('reminders go to those who are behind, and ping only those who gave an id', () => {
  const league = hooked(closed());
  league.type(
    'Schedule',
    { Cycle: 2 },
    { 'Action Deadline': '2027-03-05 20:00', Ends: '2027-03-31' },
  );
  const ids = { Xenos: '111111111111111111', Chaos: '222222222222222222' };
  for (const [name, id] of Object.entries(ids))
    league.must(SPIREMASTERS[name], 'setDiscordId', { holder: { role: 'Spiremaster', name }, id });
  league.must(SPIREMASTERS.Chaos, 'sealOrders', { orders: [attack('High Plains', 'Mines')] });
  [24, 48, 1].forEach((hours) => later(league, hours));
  expect(discord.messages().slice(1)).toMatchObject([
    { content: expect.stringMatching('Not sealed yet: Imperium and Xenos'), pings: [ids.Xenos] },
  ]);
  league.resolve();
  league.type('Results', { Match: 'C2-01' }, { 'Attacker Players': 'Ed' });
  later(league, 26 * 24);
  expect(discord.messages().pop()).toMatchObject({
    content: expect.stringMatching('C2-01: Ed against Xenos'),
    pings: [ids.Xenos],
  });
});

describe('while Discord cannot be reached', () => {
  const cutOff = (league) => {
    league.must(MASTER, 'setWebhook', { address: WEBHOOK });
    return league;
  };
  const waiting = (league) => league.view().office.outbox.map(({ content }) => content);
  const pictures = (league) =>
    league
      .view()
      .office.outbox.map(
        ({ id }) => league.clone().must(MASTER, 'claimPost', { id, again: false }).value.png,
      );

  test('a settle that is undone is neither posted nor taken back', () => {
    const league = cutOff(scored());
    league.resolve();
    expect(waiting(league)).toHaveLength(2);
    league.click('Undo last step');
    expect(waiting(league)).toEqual([]);
  });

  test('the reveal keeps its own map, and a post takes up a new name', () => {
    const league = cutOff(ordered());
    league.resolve();
    const [atReveal] = pictures(league);
    league.score({ Attacker: 'Xenos' }, 72, 52);
    league.score({ Attacker: 'Chaos' }, 45, 40);
    league.resolve();
    const [reveal, settlement] = pictures(league);
    expect([reveal === atReveal, settlement === atReveal]).toEqual([true, false]);
    league.type('Players', { Name: 'Ada' }, { Name: 'Adah' });
    league.apply();
    expect(waiting(league)[0]).toMatch('Train Recruits for Adah');
  });

  test('a reminder ends with the reveal, and all news with its season', () => {
    const league = cutOff(closed());
    league.type('Schedule', { Cycle: 2 }, { 'Action Deadline': '2027-03-02 20:00' });
    league.tick();
    expect(waiting(league)).toEqual([expect.stringMatching('Orders are due')]);
    league.resolve();
    expect(waiting(league)).toEqual([expect.stringMatching('Cycle 2: 0 matches revealed')]);
    league.must(MASTER, 'newSeason');
    expect(waiting(league)).toEqual([]);
  });

  test('a correction says what it takes back', () => {
    const league = cutOff(closed());
    league.score({ Match: 'C1-02' }, 27, 52);
    league.click('Correct an old score');
    expect(waiting(league)).toEqual([
      expect.stringMatching(
        /^\*\*A correction\*\*\nIn cycle 1, Chaos takes Mines.*\nC1-02 is corrected to: Chaos won 52–27/,
      ),
    ]);
  });

  test('a report and a challenge that wait are named, and a decision is news', () => {
    const league = cutOff(revealed());
    const keys = league.links('Ada', 'Ed');
    const score = { attackerVp: 45, defenderVp: 40, outcome: '' };
    league.visit(keys.Ed, 'signUp', { id: 'C1-01', playing: true });
    league.visit(keys.Ed, 'reportScore', { id: 'C1-01', score });
    league.visit(keys.Ada, 'challenge', { opponent: 'Flo' });
    later(league, 25);
    expect(waiting(league)).toEqual([
      expect.stringMatching('C1-01: Ed reported "Chaos won 45–40", which waits for Xenos'),
      expect.stringMatching('C1-R1: the challenge of Ada waits for Flo'),
    ]);
    league.score({ Match: 'C1-02' }, 72, 52);
    league.resolve();
    expect(waiting(league)[0]).toMatch('The League Master decided C1-01: Chaos won 45–40');
  });
});

test('hostile names stay text, in Discord and in cells', () => {
  const league = hooked(newLeague());
  const names = [
    '@everyone',
    '=IMPORTDATA("x")',
    '<script>alert(1)',
    '<@123456789012345678> **[a](http://b)',
  ];
  league.must(MASTER, 'savePlayers', {
    players: names.map((Name) => ({ name: Name, cells: { Name, Faction: 'Chaos' } })),
  });
  [1, 2, 3].forEach(() => league.resolve());
  const settlement = discord.messages()[1];
  expect(settlement.pings).toEqual([]);
  expect(settlement.content).toMatch(
    '@\u200beveryone, =IMPORTDATA("x"), \\<script\\>alert(1) and \\<@\u200b123456789012345678\\> \\*\\*\\[a\\](http:\u200b//b)',
  );
  expect(league.host.tabNames().flatMap((tab) => league.host.formulas(tab))).toEqual([]);
  expect(league.rows('Players').map((it) => it.Name)).toEqual(expect.arrayContaining(names));
});

test('long news is split into messages that fit', () => {
  const lines = [...Array(90).fill('x'.repeat(70)), '*'.repeat(3000)];
  const messages = messagesOf(
    { title: 'News', lines },
    Array.from({ length: 240 }, (_, i) => String(10n ** 19n + BigInt(i))),
  );
  expect(Math.max(...messages.map((it) => it.length))).toBeLessThanOrEqual(2000);
  expect([/x/g, /\\\*/g, /<@/g].map((it) => messages.join('').match(it).length)).toEqual([
    6300, 3000, 240,
  ]);
});

test('a long paragraph is cut between words, and one that fits is left whole', () => {
  const paragraph = (count) => Array(count).fill('Termagants').join(' ');
  const cut = (count) => messagesOf({ title: 'News', lines: [paragraph(count)] });
  expect(cut(150)).toEqual([`**News**\n${paragraph(150)}`]);
  expect(cut(500).join(' ').replaceAll('\n', ' ')).toBe(`**News** ${paragraph(500)}`);
});

test('only a real webhook address is taken', () => {
  expect(
    revealed().call(MASTER, 'setWebhook', {
      address: 'https://discord.com.example.org/api/webhooks/1/a',
    }).ok,
  ).toBe(false);
});

test('an extended deadline is posted once, and not again at the reveal', () => {
  const league = hooked(ordered());
  league.must(MASTER, 'extendDeadline', { until: '2027-03-20 20:00' });
  later(league, 1);
  league.resolve();
  expect(titles().filter((it) => it.startsWith('New dates'))).toEqual(['New dates for cycle 1']);
  expect(discord.messages()[0].content).toMatch('due by 2027-03-20 20:00 UTC');
});
