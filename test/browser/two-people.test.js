import { must, planned } from '../cataclysm/support';
import { button, more, practice, shows } from '../support/browser';
import { MASTER, ordered, revealed, SITE } from '../support/league';

const go = (page, name) =>
  button(page.getByRole('navigation', { name: 'The final' }), name).click();

function linkTo(league, alliance) {
  must(league, MASTER, 'finalSite', { address: SITE });
  return `exec?${must(league, MASTER, 'finalLink', { alliance }).said[0].split('?')[1]}`;
}

async function reloaded(window) {
  await window.page.reload();
  return window.frame('web');
}

/** From its next load, the add-on's page is denied all storage, or finds it empty each time. */
const forgetting = ({ page }, how) =>
  page.addInitScript((missing) => {
    if (window === top) return;
    for (const name of ['localStorage', 'sessionStorage'])
      if (missing)
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Denied', 'SecurityError');
          },
        });
      else window[name].clear();
  }, how === 'missing');

test("the organiser's plan and a commander's shares outlast each other, and a clash shows what is there", async () => {
  const league = planned();
  const [organiser, commander] = [linkTo(league, null), linkTo(league, 'Imperium')];
  const window = await practice(league, { path: organiser, width: 375 });
  const [page, phone, second] = await Promise.all([
    window.frame('web'),
    ...[commander, organiser].map(async (path) => (await window.another({ path })).frame('web')),
  ]);
  await page.getByLabel('Title').fill('Doom');
  await page.getByLabel('Venue', { exact: true }).fill('The Mill');

  await phone.getByLabel('Points for Ada').fill('1200');
  await go(phone, 'Bids');
  await go(phone, 'Plan');
  await button(phone, 'Save the shares').click();
  await shows(phone, 'The briefing now has these points');
  await second.getByLabel('Venue', { exact: true }).fill('The Barn');
  await button(second, 'Save the plan').click();
  await button(second, 'Discard changes').waitFor({ state: 'detached' });

  await button(page, 'Save the plan').click();
  await shows(page, 'Someone else has changed the plan meanwhile (venue)');
  expect(await page.getByLabel('Venue', { exact: true }).inputValue()).toBe('The Barn');
  await button(page, 'Save the plan').click();
  await page.getByRole('heading', { name: 'Doom' }).waitFor();
  await shows(page, 'Ada: 1200');
});

test('Assign players is not stuck after a clash, through Refresh and a reload', async () => {
  const league = revealed();
  const path = `exec?key=${league.links('Xenos').Xenos}`;
  const window = await practice(league, { path });
  let page = await window.frame('web');
  const other = await (await window.another({ path })).frame('web');
  const seat = (frame) => frame.getByLabel(/^Xenos player/).first();
  for (const [frame, name] of [
    [page, 'Cy'],
    [other, 'Di'],
  ]) {
    await button(frame, 'Matches').click();
    await button(frame, 'Assign players').first().click();
    await seat(frame).selectOption('');
    await frame
      .getByLabel(/^Xenos player/)
      .nth(1)
      .selectOption('');
    await seat(frame).selectOption(name);
  }
  await button(other, 'Save').click();
  await seat(other).waitFor({ state: 'detached' });
  await button(page, 'Save').click();
  await shows(page, 'Someone has changed');
  expect(await seat(page).inputValue()).toBe('Di');

  await button(page, 'Refresh').click();
  page = await reloaded(window);
  await button(page, 'Matches').click();
  await seat(page).selectOption('Cy');
  await button(page, 'Save').click();
  await seat(page).waitFor({ state: 'detached' });
  expect(await page.getByText('Someone has changed').count()).toBe(0);
});

describe.each(['missing', 'wiped'])('a phone whose storage is %s', (how) => {
  test('says which scores it has not sent, and keeps those that it has', async () => {
    const league = planned();
    for (const [minutes, alliance] of ['Imperium', 'Xenos', 'Chaos'].entries())
      must(league, MASTER, 'finalBid', { alliance, minutes: minutes + 1 });
    must(league, MASTER, 'finalReveal');
    const phone = await practice(league, { path: linkTo(league, null), width: 375 });
    await forgetting(phone, how);
    let page = await reloaded(phone);
    await go(page, 'Scores');
    await phone.page.route('**/api/call', (route) =>
      route.fulfill({ json: { error: 'No signal' } }),
    );
    await page.locator('.panel[open]').getByLabel('In its own zone').first().selectOption('2');
    await button(page, 'Save turn 1').click();
    await shows(page, 'Not sent yet: the markers of turn 1');
    await shows(page, 'closing it may lose');

    await phone.page.unroute('**/api/call');
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await page.getByText('Not sent yet').waitFor({ state: 'detached' });
    page = await reloaded(phone);
    await go(page, 'Scores');
    expect(await page.locator('.scoreboard tbody tr').first().innerText()).toMatch(
      /Imperium\s+4\s/,
    );
  });

  test("keeps a player's draft across screens, and what they saved across visits", async () => {
    const league = ordered();
    const phone = await practice(league, { path: `exec?key=${league.links('Cy').Cy}`, width: 375 });
    await forgetting(phone, how);
    let page = await reloaded(phone);
    async function away() {
      await more(page, 'Standings');
      await button(page, 'My games').click();
      await page.getByText('Away, roster link and handle').click();
      return page.getByLabel('Away in cycle 3');
    }
    await (await away()).check();
    expect(await (await away()).isChecked()).toBe(true);
    await button(page, 'Save').click();
    await page.locator('button:disabled', { hasText: /^Save$/ }).waitFor();
    page = await reloaded(phone);
    expect(await (await away()).isChecked()).toBe(true);
  });
});

test('a story that was edited in two sidebars keeps both edits', async () => {
  const league = revealed();
  league.must(MASTER, 'writeStory', {
    cells: { Kind: 'Dispatch', Title: 'War', Text: 'It begins.' },
  });
  const window = await practice(league);
  const sidebars = [await window.openSidebar(), await (await window.another()).openSidebar()];
  for (const sidebar of sidebars) {
    await button(sidebar, 'Manage').click();
    await sidebar.getByText('Stories', { exact: true }).click();
    await sidebar.getByText('Dispatches (1)').click();
    await button(sidebar, 'Edit').click();
  }
  await sidebars[0].getByLabel('Title', { exact: true }).fill('Peace');
  await sidebars[1].getByRole('textbox', { name: /^Text/ }).fill('It ends.');
  for (const sidebar of sidebars) {
    await button(sidebar, 'Publish').click();
    await shows(sidebar, 'Published.');
  }
  expect(await sidebars[1].locator('.written li').textContent()).toMatch(/Peace.*It ends/);
});

test('a deputy who has been saved stays in the form', async () => {
  const sidebar = await (await practice(revealed())).openSidebar();
  await button(sidebar, 'Manage').click();
  const deputies = sidebar.getByLabel('Deputies, with commas');
  await sidebar.getByText('More', { exact: true }).click();
  await sidebar.getByText('League Master and deputies').click();
  await deputies.fill('deputy@example.com');
  await button(sidebar, 'Save deputies').click();
  await sidebar.locator('button:disabled', { hasText: 'Save deputies' }).waitFor();
  expect(await deputies.inputValue()).toBe('deputy@example.com');
});
