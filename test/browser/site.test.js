import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inProcess, SAMPLE } from '../cli/support';
import { button, openWindow, practice, shows, sidewaysScroll } from '../support/browser';
import { WEBHOOK } from '../support/calls';
import { startDiscord } from '../support/discord';
import { MASTER, newLeague, ordered, revealed } from '../support/league';

const PHONE = { width: 375, height: 720 };
const HOSTILE = '<img src=x onerror=alert(1)>';

async function visit(window, key) {
  const phone = await window.another({ ...PHONE, path: `exec?key=${key}` });
  return [await phone.frame('web'), phone];
}

test('a Spiremaster gets a link and seals orders on a phone, and the site checks the receipt', async () => {
  const sheet = await practice(newLeague());
  const sidebar = await sheet.openSidebar();
  await sidebar.getByText('Website and private links').click();
  await sidebar.getByLabel('Link for').selectOption({ label: 'Spiremaster of Xenos' });
  await button(sidebar, 'Make link').click();
  await sidebar.getByRole('img', { name: /QR code/ }).waitFor();
  const link = new URL(
    (await sidebar.getByLabel('link', { exact: true }).inputValue()).split('\n')[0],
  );
  expect(link.origin).toBe(new URL(sheet.server.url).origin);

  const [page, phone] = await visit(sheet, link.searchParams.get('key'));
  await button(page, 'Cave').click();
  await button(page, 'Mines').click();
  await button(page, 'Seal orders').click();
  await shows(page, 'Receipt');
  expect([await sidewaysScroll(page), await phone.accessibilityFaults(page)]).toEqual([0, []]);

  await sheet.resolve();
  const [site] = await visit(sheet, '');
  await button(site, 'Matches').click();
  await site.getByText('Orders and receipts').click();
  await shows(site.getByLabel('Orders of Xenos'), '✓ These are the orders sealed');

  await button(sidebar, 'Refresh').click();
  await shows(sidebar, 'Put it right');
  await sidebar.getByText('Website and private links').click();
  await sidebar.getByText('1 link in use').click();
  await button(sidebar, 'Revoke').click();
  await button(sidebar, 'Revoke').waitFor({ state: 'detached' });
  await button(page, 'Refresh').click();
  await shows(page, 'This link does not work any more');
});

test('two players sign up on their phones; one reports the score and the other confirms it', async () => {
  const league = revealed();
  league.must(MASTER, 'savePlayers', { players: [{ name: 'Ed', cells: { Name: HOSTILE } }] });
  const keys = league.links(HOSTILE, 'Cy');
  const sheet = await practice(league);
  const [[ed], [cy, phone]] = [await visit(sheet, keys[HOSTILE]), await visit(sheet, keys.Cy)];
  const [his, hers] = [ed, cy].map((page) => page.getByRole('article', { name: 'C1-01' }));
  for (const page of [ed, cy]) await page.getByText('Mines, against').first().click();
  await button(his, 'Sign up').click();
  await button(his, 'Report the score').click();
  expect(await button(his, 'Send report').isDisabled()).toBe(true);
  await his.getByLabel('Chaos VP').fill('45');
  await his.getByLabel('Xenos VP').fill('40');
  await button(hers, 'Sign up').click();
  await button(hers, 'Drop out').waitFor();
  await button(his, 'Send report').click();
  await shows(his, 'It counts once the other side');

  await button(cy, 'Refresh').click();
  await shows(hers, `Reported by ${HOSTILE}`);
  expect([await sidewaysScroll(cy), await phone.accessibilityFaults(cy)]).toEqual([0, []]);
  await button(hers, 'Confirm').click();
  await shows(hers, 'Result');
  await sheet.page.reload();
  await sheet.showTab('Results');
  expect(await sheet.cell('F2').innerText()).toBe('45');
});

test("the sample season's static site reads well on a phone, with no server", async () => {
  const out = mkdtempSync(join(tmpdir(), 'hive-war-site-'));
  try {
    expect((await inProcess('site', SAMPLE, out)).status).toBe(0);
    expect(JSON.parse(readFileSync(join(out, 'league.json'), 'utf8')).cycles).toHaveLength(7);
    expect(
      decodeURIComponent(
        /data-boot="(.*?)"/.exec(readFileSync(join(out, 'index.html'), 'utf8'))[1],
      ),
    ).not.toMatch('@');
    const window = await openWindow(
      { url: pathToFileURL(`${out}/`).href },
      { ...PHONE, path: 'index.html' },
    );
    const { page } = window;
    await button(page, 'Ash Wastes').click();
    await shows(page.getByLabel('The story of Ash Wastes'), 'Cycle 1. Imperium takes Ash Wastes');
    await button(page, 'Earlier').click();
    await shows(page, 'Cycle 7: attacks');
    await button(page, 'Play').click();
    await shows(page, 'After cycle 7');
    for (const screen of ['Front page', 'Matches', 'Standings', 'Schedule', 'Players']) {
      await button(page, screen).click();
      if (screen === 'Players') await page.getByLabel('Whose games?').selectOption('Aurex');
      expect([screen, await sidewaysScroll(page), await window.accessibilityFaults()]).toEqual([
        screen,
        0,
        [],
      ]);
    }
    await shows(page, 'Supply Limit');
  } finally {
    rmSync(out, { recursive: true });
  }
});

test("a post that Google could not deliver goes out from the League Master's browser", async () => {
  const league = ordered();
  league.must(MASTER, 'setWebhook', { address: `${WEBHOOK}?thread_id=77` });
  league.resolve();
  const [discord, sheet] = [await startDiscord(), await practice(league, { bypassCSP: true })];
  try {
    // Playwright does not show a request's files, so the page's own fetch is pointed at the mock.
    const sidebar = await sheet.openSidebar();
    await sidebar.evaluate((origin) => {
      const { fetch } = window;
      window.fetch = (url, options) =>
        fetch(String(url).replace('https://discord.com', origin), options);
    }, discord.origin);
    await button(sidebar, 'Manage').click();
    await button(sidebar, 'Send from this browser').click();
    await button(sidebar, 'Discard').waitFor({ state: 'detached' });
    expect(discord.messages()).toMatchObject([
      {
        content: expect.stringMatching('2 matches revealed'),
        files: [{ signature: 'PNG' }],
        thread: '77',
      },
    ]);
  } finally {
    discord.stop();
  }
});

test('the map zooms by button and by pinch, a drag picks nothing, and a poster can be had', async () => {
  const window = await practice(revealed(), { path: 'exec', width: 390, height: 800 });
  const site = await window.frame('web');
  const mines = button(site, 'Mines');
  const spread = async () =>
    (await button(site, 'Cave').boundingBox()).x - (await mines.boundingBox()).x;
  const before = await spread();
  await button(site, 'Zoom in').click();
  await button(site, 'Zoom out').waitFor();
  // It closes in on the middle.
  expect(await site.locator('.tacmap .sheet').getAttribute('style')).toMatch('translate(0px, 0px)');
  expect((await spread()) / before).toBeCloseTo(1.6, 1);

  const { x, y } = await mines.boundingBox();
  const { mouse } = window.page;
  await mouse.move(x + 9, y + 9);
  await mouse.down();
  await mouse.move(x + 9, y - 50, { steps: 4 });
  await mouse.up();
  expect(await mines.getAttribute('aria-pressed')).toBe('false');

  const touch = await window.page.context().newCDPSession(window.page);
  const fingers = (type, apart) =>
    touch.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: apart
        ? [-1, 1].map((side, id) => ({ id, x: 195 + side * apart, y: y - 60 }))
        : [],
    });
  await fingers('touchStart', 20);
  for (const apart of [30, 50, 70]) await fingers('touchMove', apart);
  await fingers('touchEnd');
  await site.waitForFunction(
    () =>
      +globalThis.document.querySelector('.tacmap .window').style.getPropertyValue('--zoom') > 2,
  );
  await button(site, 'Make a poster').click();
  await site.getByRole('link', { name: 'Poster as a picture' }).waitFor();
});
