import { button, more, practice, shows, sidewaysScroll } from '../support/browser';
import { revealed } from '../support/league';

const PHONE = { width: 375, height: 720 };
const HOSTILE = '<img src=x onerror=alert(1)>';

/** Ed and Cy have a date to play C1-01. */
function booked() {
  const league = revealed();
  league.type('Schedule', { Cycle: 1 }, { Ends: '2027-03-06' });
  league.apply();
  league.type(
    'Results',
    { Match: 'C1-01' },
    { 'Attacker Players': 'Ed', 'Defender Players': 'Cy', Date: '2027-03-04 19:30' },
  );
  return league;
}

test("a player's link opens on their game, keeps its place and its key, and shares no key", async () => {
  const league = booked();
  const key = league.links('Cy').Cy;
  const phone = await practice(league, { ...PHONE, path: `exec?key=${key}` });
  let page = await phone.frame('web');
  const first = page.locator('main section').first();
  expect(await first.innerText()).toMatch(/^Play this[^]*C1-01[^]*Thu 4 Mar( 2027)?, 19:30/);
  await more(page, 'Front page');
  await shows(page.getByLabel('Coming up'), 'Mines: Ed against Cy');
  await shows(page.getByLabel('Now', { exact: true }), /Sat 6 Mar.* in 5 days/);
  await shows(page, 'Never copy the address bar');
  expect(await page.locator('body').innerText()).not.toMatch(/dispatch|lore|battle report/i);

  await button(page, 'Mines').click();
  await more(page, 'Matches');
  await page.getByLabel('Faction').selectOption('Chaos');
  await phone.page.reload();
  page = await phone.frame('web');
  expect([
    await page.getByLabel('More screens').inputValue(),
    await page.getByLabel('Faction').inputValue(),
  ]).toEqual(['Matches', 'Chaos']);
  await button(page, 'Share').click();
  const address = await page.getByRole('textbox', { name: 'public address' }).inputValue();
  expect(address).toMatch(/\/exec#at=Matches&faction=Chaos$/);
  expect([await sidewaysScroll(page), await phone.accessibilityFaults(page)]).toEqual([0, []]);
  await phone.page.evaluate('history.back()');
  await page.getByLabel('The story of Mines').waitFor();
  expect(phone.page.url()).toMatch(`?key=${key}#`);

  const visitor = await phone.another({ path: 'exec#at=My+games&moment=-4&location=Nowhere' });
  const site = await visitor.frame('web');
  await shows(site, 'Cycle 1: attacks');
  expect(await site.getByText(/Private page|Your faction's games/).count()).toBe(0);
});

test('the League Master writes, a player reports, and what is deleted is gone', async () => {
  const league = booked();
  league.score({ Match: 'C1-01' }, 45, 40);
  const key = league.links('Cy').Cy;
  const sheet = await practice(league, { height: 1000 });
  const sidebar = await sheet.openSidebar();
  await button(sidebar, 'Manage').click();
  expect(await sidebar.getByText('Stories').count()).toBe(0);
  await button(sidebar, 'Make it your campaign').click();
  const dialog = await sheet.frame('dialog');
  await dialog.getByText('Tell the story').click();
  await button(dialog, 'Turn stories on').click();
  await shows(dialog, 'Stories are on');
  await dialog.evaluate('setTimeout(google.script.host.close)');

  await sidebar.getByText('Stories', { exact: true }).click();
  await button(sidebar, 'Write a dispatch').click();
  await sidebar.getByLabel('Title').fill('First blood');
  await sidebar.getByLabel('About (optional)').selectOption('Mines');
  await sidebar.getByLabel('Text', { exact: true }).fill('Smoke.');
  await button(sidebar, 'Publish').click();
  await sidebar.getByText('Dispatches (1)').click();
  await button(sidebar, 'Edit').click();
  await sidebar.getByLabel('Text', { exact: true }).fill(`${HOSTILE}\nSmoke rises.`);
  await button(sidebar, 'Publish').click();
  await shows(sidebar, 'Dispatches (1)');

  const phone = await sheet.another({ ...PHONE, path: `exec?key=${key}` });
  const page = await phone.frame('web');
  await more(page, 'Front page');
  await shows(page.getByLabel('The latest dispatch'), HOSTILE);
  await button(page, 'Mines').click();
  await shows(page.getByLabel('The story of Mines'), 'Smoke rises.');
  await more(page, 'Matches');
  await button(page, 'Write a battle report').click();
  await page.getByLabel('What happened?').fill(`We lost. ${HOSTILE}`);
  await page.getByLabel('Link to pictures').fill('javascript:alert(1)');
  await button(page, 'Publish').click();
  await shows(page.getByRole('alert'), 'is not a link');
  await page.getByLabel('Link to pictures').fill('https://example.com/album');
  await button(page, 'Publish').click();
  const link = page.getByRole('link', { name: 'More at example.com' });
  expect(await link.getAttribute('rel')).toBe('noopener noreferrer');
  await shows(page.getByRole('article', { name: 'C1-01' }), `We lost. ${HOSTILE}`);
  expect(await page.locator('main img, main iframe').count()).toBe(0);

  await button(sidebar, 'Refresh').click();
  await sidebar.getByText('Battle reports (1)').click();
  const row = sidebar.getByRole('listitem', { name: 'C1-01' });
  await button(row, 'Delete').click();
  expect([await sidewaysScroll(sidebar), await sheet.accessibilityFaults(sidebar)]).toEqual([
    0,
    [],
  ]);
  await button(row, 'Delete for good').click();
  await row.waitFor({ state: 'detached' });
  await button(page, 'Refresh').click();
  await link.waitFor({ state: 'detached' });
});

test('the chronicle tells the season in order, and prints a cycle without the controls', async () => {
  const window = await practice('sample', { path: 'exec#at=Chronicle', width: 375 });
  const site = await window.frame('web');
  await shows(site, /\w+ takes the lead/);
  expect(await site.locator('.chronicle').innerText()).toMatch(
    /curfew bell[^]*The truce is ash[^]*old crossroads[^]*takes Sump[^]*After cycle 1[^]*A writ is not[^]*Thaw[^]*Most wins\s+Aurex/i,
  );
  await site.getByLabel('Chronicle of').selectOption('Cycle 2');
  await site.getByText('Thaw').waitFor({ state: 'detached' });
  expect(await site.getByRole('figure').count()).toBe(2);
  expect([await sidewaysScroll(site), await window.accessibilityFaults(site)]).toEqual([0, []]);
  await site.evaluate(() => globalThis.dispatchEvent(new Event('beforeprint')));
  await window.page.emulateMedia({ media: 'print' });
  // A phone prints the maps that a computer does, with their legend.
  expect(await site.locator('figure svg:visible').count()).toBe(2);
  expect(await site.locator('figure svg:visible').first().textContent()).toMatch('Front line');
  expect(await site.locator('button:visible').count()).toBe(0);
});
