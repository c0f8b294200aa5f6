import { dayText, dueFor } from '../../../sidebar/parts/due';
import { zoneIn } from '../../../src/input/time-zone';
import { zoneText } from '../../../src/league/journal/deadline';
import { planned } from '../../cataclysm/support';
import { WEBHOOK } from '../../support/calls';
import {
  agree,
  attack,
  closed,
  League,
  MASTER,
  newLeague,
  ordered,
  reportIn,
  SITE,
  SPIREMASTERS,
} from '../../support/league';

const MINUTE = 60_000;
const changed = (league, state, fetch) => League.from({ ...league.host.save(), ...state }, fetch);
const spent = (league) => league.host.save().usage.spent.properties;

describe('the time zone', () => {
  test('is read from a city or a name, and never from letters with several meanings', () => {
    expect(
      [' new york ', 'europe / london', 'Sydney time', 'GMT', 'EST', 'BST', 'Narnia', ''].map(
        zoneIn,
      ),
    ).toEqual(['America/New_York', 'Europe/London', 'Australia/Sydney', 'Etc/UTC', ...Array(4)]);
    expect(['America/New_York', 'Etc/GMT', 'Etc/GMT+5'].map(zoneText)).toEqual([
      'New York time',
      'UTC',
      'UTC-5',
    ]);
  });

  test.each([
    ['2027-03-05 20:00', 'America/Toronto', ''],
    ['2027-03-05', 'Europe/London', ' (2027-03-06 04:59 your time)'],
    ['2027-03-14 03:30', 'Europe/London', ' (2027-03-14 07:30 your time)'],
  ])('%s in New York, read in %s', (deadline, own, yours) => {
    expect(dueFor(deadline, 'America/New_York', own)).toBe(
      dayText(`${deadline} New York time${yours}`),
    );
  });

  test.each(['Etc/UTC', ''])(
    'is asked for once at set-up, in a sheet whose zone is "%s"',
    (timeZone) => {
      const league = League.blank({ timeZone });
      const { said } = league.click('Set up league', { answer: league.answers('EST', 'new york') });
      expect(said).toMatch(/by which it is now 2027-03-01 12:00[^]*not a time zone/);
      expect(league.view()).toMatchObject({
        zone: 'America/New_York',
        now: '2027-03-01 07:00',
        office: { zoneConfirmed: true },
      });
      expect(league.click('Set up league').titles).not.toContain('Is this your time zone?');
      expect(changed(league, { timeZone: 'Asia/Tokyo' }).view().office.zoneConfirmed).toBe(false);
    },
  );

  test("keeps a deadline's reading, locks by it, and is shown on tabs and in Discord", () => {
    const league = closed();
    league.type('Schedule', { Cycle: 2 }, { 'Action Deadline': '2027-03-01 20:00' });
    league.must(MASTER, 'setWebhook', { address: WEBHOOK });
    league.must(MASTER, 'setTimeZone', { zone: 'America/New_York' });
    expect(league.host.values('This Cycle').join()).toMatch(
      'due by 2027-03-01 20:00 New York time',
    );
    league.type('Schedule', { Cycle: 2 }, { 'Action Deadline': '2027-03-01 21:00' });
    expect(league.view().office.outbox[0].content).toMatch(
      new RegExp(`21:00 New York time[^]*<t:${Date.parse('2027-03-02T02:00Z') / 1000}:F>`),
    );
    const seal = () =>
      league.call(SPIREMASTERS.Chaos, 'sealOrders', { orders: [attack('High Plains', 'Mines')] });
    league.host.setTime(new Date('2027-03-02T01:59Z'));
    expect(seal().ok).toBe(true);
    league.host.advance(2 * MINUTE);
    expect(seal().problems[0]).toMatch('was 2027-03-01 21:00 New York time');
  });
});

describe('a permission that was left unticked', () => {
  const without = (league, scope) => league.host.as(MASTER, { refusedScopes: [scope] });

  test('is asked for again before anything is set up', () => {
    const league = League.blank();
    const run = without(league, 'script.scriptapp').click('Set up league', { answer: agree });
    expect([run.error.message, league.host.tabNames()]).toEqual([
      expect.stringMatching('Authorization is required'),
      ['Sheet1'],
    ]);
  });

  test('is named by the menu, the timer, Discord and the website', () => {
    const league = ordered().expectRefusals();
    const run = without(league, 'script.container.ui').click('Open the sidebar');
    expect(run.dialogs[0].message).toMatch('not been allowed to show sidebars');
    expect(run.error.message).toMatch('Authorization is required');
    expect(league.must(without(league, 'script.scriptapp'), 'setUpLeague').value[0].cause).toMatch(
      'run when you are not present',
    );
    const by = without(league, 'script.external_request');
    league.must(by, 'setWebhook', { address: WEBHOOK });
    league.resolve({ by });
    const { office } = league.must(by, 'setSite', { address: SITE }).view;
    for (const text of [office.siteWarning, office.outbox[0].fault])
      expect(text).toMatch('connect to an external service');
  });
});

describe("the site's address", () => {
  const give = (league, address = SITE) => league.must(MASTER, 'setSite', { address }).view.office;

  test('is tried, without the part that one of several accounts adds', () => {
    const league = changed(newLeague(), { webAppUrl: SITE });
    expect(league.view().office.siteWarning).toMatch('has not been tried');
    expect(give(league, SITE.replace('/s/', '/u/1/s/'))).toMatchObject({
      site: SITE,
      siteWarning: '',
    });
    expect(reportIn(league.click('Check this sheet'))).toMatch('✓ The website answers');
  });

  test("is kept with a warning if a sign-in page, another league's site or nothing answers", () => {
    const other = changed(newLeague(), { id: 'another-spreadsheet-with-a-long-id' }).host.visitor();
    const theirs = ({ url }) =>
      other.get(Object.fromEntries(new URL(url).searchParams)).text.content;
    for (const fetch of [
      () => ({ status: 200, body: '<html>Sign in' }),
      (it) => ({ status: 200, body: theirs(it) }),
      () => null,
    ])
      expect(give(newLeague().online(fetch))).toMatchObject({
        site: SITE,
        siteWarning: expect.stringMatching('did not answer as this league'),
      });
  });

  test.each([false, 'throws'])(
    'gives a remedy for a pasted script when its spreadsheet is %s',
    (activeSpreadsheetInWebApp) => {
      const league = changed(newLeague(), { webAppUrl: SITE, activeSpreadsheetInWebApp });
      expect(give(league).siteWarning).toMatch('delete the line');
      expect(league.host.visitor().get().text.content).toMatch('delete the line');
    },
  );
});

test('a silent Discord is given 15 seconds, and holds up nobody else', () => {
  const meanwhile = [];
  const league = ordered().online(({ timeoutSeconds }) => {
    meanwhile.push([
      timeoutSeconds,
      league.call(MASTER, 'setDiscordId', {
        holder: { role: 'player', name: 'Cy' },
        id: '1'.repeat(18),
      }).ok,
    ]);
    return null;
  });
  league.must(MASTER, 'setWebhook', { address: WEBHOOK });
  const { view } = league.must(SPIREMASTERS.Xenos, 'sealOrders', {
    orders: [attack('Cave', 'Mines')],
  });
  expect([meanwhile, view.secrets.orders.length]).toEqual([[[15, true]], 1]);
  expect(league.view().office.outbox).toMatchObject([
    { state: 'unsure', fault: 'Discord did not answer.' },
  ]);
});

test.each([5, 30])('answers outlast a question that stays open for %i minutes', (minutes) => {
  const league = ordered();
  const typing = league.answers('', 'heir@example.com', 'last@example.com');
  league.host.as(MASTER).click('Name the Spiremasters', {
    answer(dialog) {
      if (dialog.title === 'Chaos') league.host.advance(minutes * MINUTE);
      return typing(dialog);
    },
  });
  const named = () => league.view().office.spiremasters.map(([, address]) => address);
  expect(named()).toEqual(Object.values(SPIREMASTERS));
  const again = () =>
    league.click('Name the Spiremasters', { answer: league.answers('last@example.com') }).titles;
  expect(again()).toEqual(['Carry on where you stopped?', ...(minutes > 6 ? ['Chaos'] : [])]);
  expect(named()).toEqual([SPIREMASTERS.Imperium, 'heir@example.com', 'last@example.com']);
  league.host.advance(10 * MINUTE);
  expect(league.click('Name the Spiremasters', { answer: () => 'CLOSE' }).titles).toEqual([
    'How will Spiremasters give orders?',
  ]);
});

test('a calendar without dates still has a component', () => {
  expect(newLeague().host.visitor().get({ format: 'ics' }).text.content).toMatch(
    /BEGIN:VTIMEZONE[^]*END:VTIMEZONE\r\nEND:VCALENDAR/,
  );
});

describe('the daily quota', () => {
  const cost = (league, action) => {
    const before = spent(league);
    action();
    return spent(league) - before;
  };
  const poll = (league, key) => league.visit(key, 'finalView', {}, { poll: true });

  test('forty screens with links of their own watch a ten-hour final on under half of it', () => {
    const league = planned();
    const [first, next] = [1, 2].map(() => cost(league, () => poll(league, '')));
    league.host.advance(9 * MINUTE);
    expect([next, cost(league, () => poll(league, ''))]).toEqual([0, 0]);
    const write = cost(league, () =>
      league.must(MASTER, 'finalBid', { alliance: 'Xenos', minutes: 4 }),
    );
    // Each screen reads afresh after a write, one of which comes every two minutes, or the timer.
    const writes = 10 * (30 + 4);
    expect(writes * (write + 40 * first)).toBeLessThan(25_000);
  });

  test('a poll sees each write, the time and a revoked link at once', () => {
    const league = planned();
    league.must(MASTER, 'finalSite', { address: SITE });
    const link = () =>
      league.must(MASTER, 'finalLink', { alliance: null }).value.said[0].split('key=')[1];
    const key = link();
    expect([key, ''].map((it) => poll(league, it).value.seat.organiser)).toEqual([true, false]);
    league.host.advance(MINUTE);
    expect(poll(league, '').value.now).toBe(league.host.now().getTime());
    league.must(MASTER, 'finalBid', { alliance: 'Xenos', minutes: 4 });
    expect(poll(league, key).value.seals).toHaveLength(1);
    link();
    expect(poll(league, key).ok).toBe(false);
  });

  test('5,000 visits that each look at the history use under half of it', () => {
    const league = closed();
    const visit = () => [
      league.host.visitor().get(),
      league.visit('', 'view'),
      league.visit('', 'view'),
    ];
    expect(5000 * cost(league, visit)).toBeLessThan(25_000);
  });

  test('once it is spent, the menu and the website say so', () => {
    const { day } = newLeague().host.save().usage;
    const league = changed(newLeague(), { usage: { day, spent: { properties: 50_000 } } });
    for (const text of [
      league.expectRefusals().resolve().said,
      league.host.visitor().get().text.content,
    ])
      expect(text).toMatch('if a daily allowance is used up, it works again within 24 hours');
  });
});
