import { button, practice, shows, sidewaysScroll } from '../support/browser';
import { attack, closed, MASTER, ordered, revealed, SPIREMASTERS } from '../support/league';

async function onPhone(league, key, width = 375) {
  const window = await practice(league, { path: `exec?key=${key}`, width, height: 720 });
  return window.frame('web');
}

test('the orders screen says at once that the deadline has passed', async () => {
  const league = closed();
  league.type('Schedule', { Cycle: 2 }, { 'Action Deadline': '2020-02-20' });
  const sidebar = await (await practice(league)).openSidebar('Xenos Spiremaster');
  expect(await sidebar.locator('main > :first-child').innerText()).toMatch(
    'Orders are closed. The Action Deadline was Thu 20 Feb 2020',
  );
});

test('orders that a ruling has spoilt are pointed out on every screen, to their Spiremaster alone', async () => {
  const league = closed();
  league.must(SPIREMASTERS.Xenos, 'sealOrders', { orders: [attack('Mines', 'High Plains')] });
  const rulings = [{ what: 'Holder', subject: 'Mines', value: 'Chaos' }];
  const step = { kind: 'ruling', rulings, reason: 'The score was misread' };
  const { fingerprint } = league.must(MASTER, 'previewStep', { step }).value;
  league.must(MASTER, 'takeStep', { step, fingerprint });
  const window = await practice(league);
  expect(await (await window.openSidebar()).getByText('no longer legal').count()).toBe(0);
  const sidebar = await (await window.another()).openSidebar('Xenos Spiremaster');
  for (const screen of ['Bank', 'League', 'Orders']) {
    await button(sidebar, screen).click();
    await shows(sidebar, 'Your sealed orders are no longer legal.');
  }
});

test('the League Master is offered no payment for a faction that is led by private link', async () => {
  const league = closed();
  league.reply('Name the Spiremasters', { Imperium: 'nobody', Xenos: 'nobody' });
  league.links('Xenos');
  const sidebar = await (await practice(league)).openSidebar();
  await button(sidebar, 'Bank').click();
  await button(sidebar, 'Pay').waitFor();
  await sidebar.getByLabel('Bank of').selectOption('Xenos');
  await button(sidebar, 'Pay').waitFor({ state: 'detached' });
});

test('on a narrow phone a Spiremaster has two even rows of tabs, a legend and reminders', async () => {
  const league = closed();
  const page = await onPhone(league, league.links('Xenos').Xenos, 300);
  const tops = await page.locator('nav button').evaluateAll((all) => all.map((it) => it.offsetTop));
  expect([...new Set(tops)].map((top) => tops.filter((it) => it === top).length)).toEqual([5, 5]);
  expect(await sidewaysScroll(page)).toBe(0);

  await page.getByText('Discord reminders').click();
  await page.getByLabel('Discord user id').fill('123456789012345678');
  await button(page, 'Save id').click();
  await shows(page, 'Saved.');
  await button(page, 'Remove id').click();
  await shows(page, 'Removed.');

  await button(page, 'Front page').click();
  await button(page, 'Show the legend').click();
  await page.locator('.tacmap text', { hasText: 'Supply Cache' }).waitFor();
});

test("a link stays on the League Master's screen beside the next, until it is revoked", async () => {
  const sidebar = await (await practice(closed())).openSidebar();
  await sidebar.getByText('Website and private links').click();
  await sidebar.getByLabel('Link for').selectOption({ label: 'Spiremaster of Xenos' });
  await button(sidebar, 'Make link').click();
  const code = sidebar.getByRole('img', { name: /QR code/ });
  await code.waitFor();
  await sidebar.getByLabel('Link for').selectOption({ label: 'Ada' });
  await button(sidebar, 'Make link').click();
  await code.nth(1).waitFor();
  await sidebar.getByText('2 links in use').click();
  await button(sidebar, 'Revoke').first().click();
  await code.nth(1).waitFor({ state: 'detached' });
  expect(await code.count()).toBe(1);
});

test('on a phone, the answer to a tap is on the screen', async () => {
  const league = closed();
  const path = `exec?key=${league.links('Xenos').Xenos}`;
  const page = await (await practice(league, { path, width: 375, height: 480 })).frame('web');
  const inSight = (answer) =>
    answer.evaluate((it) => {
      const { top } = it.getBoundingClientRect();
      const foot = document.querySelector('.foot')?.getBoundingClientRect().top ?? innerHeight;
      return top >= 0 && top + 30 < foot;
    });
  await button(page, 'Orders').click();
  await button(page, 'The Crown').click();
  expect(await inSight(page.locator('.hint'))).toBe(true);
  await button(page, 'Front page').click();
  await button(page, 'The Crown').click();
  expect(await inSight(page.getByLabel('The story of The Crown'))).toBe(true);
});

test('on a phone, a game that one signs up for stays on the screen', async () => {
  const league = revealed();
  const path = `exec?key=${league.links('Cy').Cy}`;
  const page = await (await practice(league, { path, width: 375, height: 480 })).frame('web');
  await page.getByText('Mines, against Chaos').last().click();
  await button(page, 'Sign up').click();
  const card = page.locator('article', { has: button(page, 'Drop out') });
  const { y, height } = await card.boundingBox();
  expect([y + height > 100, y < 380]).toEqual([true, true]);
});

test('the sidebar follows a seal in the large map, and a refusal goes with its cause', async () => {
  const league = closed();
  const window = await practice(league);
  const sidebar = await window.openSidebar('Xenos Spiremaster');
  await button(sidebar, 'Add attack').click();
  await window.failNextCall();
  await button(sidebar, 'Seal orders').click();
  await sidebar.getByRole('alert').waitFor();
  await button(sidebar, 'Refresh').click();
  await sidebar.getByRole('alert').waitFor({ state: 'detached' });
  await button(sidebar, 'Open the map large').click();
  await button(await window.frame('dialog'), 'Seal orders').click();
  await shows(sidebar, 'You can change them until the reveal');
});

test('attacks that are typed on the tab are not still to give', async () => {
  const league = ordered();
  const page = await onPhone(league, league.links('Imperium').Imperium);
  await button(page, 'Orders').click();
  expect(await page.locator('.foot').innerText()).toMatch(/tab has 5 orders\. [^\d]*$/);
});

test('on the smallest phone, Orders opens with most of the map in sight', async () => {
  const league = closed();
  const phone = await practice(league, {
    path: `exec?key=${league.links('Xenos').Xenos}`,
    width: 320,
    height: 568,
  });
  const page = await phone.frame('web');
  const [map, bar] = await Promise.all(
    ['.tacmap', '.foot'].map((it) => page.locator(it).boundingBox()),
  );
  expect((bar.y - map.y) / map.height).toBeGreaterThan(0.8);
});
