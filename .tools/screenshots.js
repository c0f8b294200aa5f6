// Takes the pictures in docs/images from the built product. It runs under jest, for the test support.
/* global test */
import { opening } from '../src/practice/opening';
import { button, practice, shows } from '../test/support/browser';
import { keepPicture, League, revealed, scored } from '../test/support/league';

keepPicture();

const into = (name) => ({ path: `docs/images/${name}.png` });

test('the spreadsheet in mid-cycle, with the matches in the sidebar', async () => {
  const window = await practice('sample', { width: 1480, height: 800 });
  await window.openSidebar('Imperium Spiremaster');
  await window.showTab('TacMap');
  await window.page.screenshot(into('practice'));
});

test('orders being written, on the large map', async () => {
  const start = { folder: 'dist/sample', until: { cycle: 4, step: 'open' } };
  const window = await practice(start, { height: 900, dark: true });
  const sidebar = await window.openSidebar('Xenos Spiremaster');
  await button(sidebar, 'Add attack').click();
  await sidebar.getByLabel('From', { exact: true }).selectOption({ index: 2 });
  await button(sidebar, 'Add attack').click();
  await shows(sidebar, 'NOT SEALED');
  await button(sidebar, 'Open the map large').click();
  await window.frame('dialog');
  await window.idle();
  await window.page.locator('dialog iframe').screenshot(into('orders'));
});

test('the checklist of a new league', async () => {
  const window = await practice('blank');
  await window.menu('Set up league');
  while (await window.page.locator('dialog.question').count()) await window.answer();
  await shows(await window.frame('sidebar'), 'New players');
  await window.page.locator('aside iframe').screenshot(into('checklist'));
});

test('the preview of a settle', async () => {
  const window = await practice(scored(), { height: 1400 });
  const sidebar = await window.openSidebar();
  await button(sidebar, 'Manage').click();
  await button(sidebar, 'Resolve Cycle').click();
  await sidebar.locator('.tacmap').waitFor();
  await sidebar.getByRole('group', { name: 'Settle cycle 1?' }).screenshot(into('settle'));
});

test("the Results tab, without the practice league's own controls", async () => {
  const league = scored();
  league.tick();
  const window = await practice(league, { width: 1480, height: 300 });
  await window.showTab('Results');
  await window.page.addStyleTag({
    content: '.practice, .toast, .guide { display: none !important }',
  });
  await window.page.screenshot(into('results'));
});

/** The sample in mid-cycle, with a name, and a date that is still to come. */
function namedSample() {
  const league = League.from(opening('dist', 'sample'));
  const by = league.host.owner;
  const Ends = new Date(Date.now() + 10 * 86_400_000).toISOString().slice(0, 10);
  league.type('Settings', { Setting: 'League name' }, { Value: 'The War for Cinder Isle' }, by);
  league.type('Schedule', { Cycle: 4 }, { Ends }, by);
  league.apply({ by });
  return league;
}

test('the front page, and a chapter of the chronicle', async () => {
  const window = await practice(namedSample(), { path: 'exec', width: 1280, height: 960 });
  const site = await window.frame('web');
  await shows(site, 'Thaw');
  await window.page.screenshot(into('front'));
  await window.page.setViewportSize({ width: 960, height: 2400 });
  await button(site, 'Chronicle').click();
  await site.getByLabel('Chronicle of').selectOption('Cycle 1');
  await site.locator('.plates .tacmap').waitFor();
  await site.locator('.leaf').first().screenshot(into('chronicle'));
});

test("a player's next game on a phone", async () => {
  const league = revealed();
  league.type(
    'Results',
    { Match: 'C1-01' },
    { 'Attacker Players': 'Ed', 'Defender Players': 'Cy' },
  );
  const path = `exec?key=${league.links('Ed').Ed}`;
  const phone = await practice(league, { width: 375, height: 720, path });
  await shows(await phone.frame('web'), 'Report the score');
  await phone.page.screenshot(into('phone'));
});
