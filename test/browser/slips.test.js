import { button, more, practice, shows, sidewaysScroll } from '../support/browser';
import { attack, closed, justSetUp } from '../support/league';

const ORDERS = [attack('Mines', 'The Scar'), attack('Coast', 'Water Plant')];

test('a phone that has forgotten its seal asks before replacing it, opens it by its word, and keeps a withdrawn draft', async () => {
  const league = closed();
  league.type('Factions', { Faction: 'Xenos' }, { Spiremaster: 'Cy' });
  const { Xenos: key } = league.links('Xenos');
  league.visit(key, 'sealOrders', { orders: ORDERS, word: 'squig' }, { browser: 'old phone' });
  league.click('Make a ruling', { answer: league.answers('Holder', 'Sump', 'Chaos', 'Misread') });
  const window = await practice(league, { path: `exec?key=${key}`, width: 320, height: 720 });
  const page = await window.frame('web');

  await shows(page, 'Look again.');
  await page.getByLabel('From', { exact: true }).selectOption('Coast');
  await page.getByLabel('Target', { exact: true }).selectOption('Water Plant');
  await button(page, 'Add attack').click();
  await button(page, 'Seal orders').click();
  await shows(page, 'You have not seen what is sealed.');
  expect(await sidewaysScroll(page)).toBe(0);
  await button(page, 'Cancel').click();
  await button(page, 'Back to sealed').click();

  for (const word of ['snotling', 'Squig']) {
    await page.getByLabel('The word that you sealed it with').fill(word);
    await button(page, 'Open it with the word').click();
    await shows(page, word === 'Squig' ? 'Yours are still legal.' : 'That is not the word.');
  }
  await button(page, 'Keep them as they are').click();
  await page.getByText('Look again.').waitFor({ state: 'detached' });

  await button(page, 'Withdraw sealed orders').click();
  await shows(page, 'They stay here as a draft.');
  await button(page, 'Withdraw them').click();
  await shows(page, 'NOT SEALED. 2 attacks still to give.');
  await more(page, 'Bank');
  await page.getByText('Bank RP that a player earned').click();
  await page.getByLabel('Earned by').selectOption('Di');
  await page.getByLabel('Earned for').fill('Held the relic');
  await button(page, 'Bank it').click();
  await shows(page, "1 RP for Di: entered on the faction's tab");
  expect(window.errors).toEqual([]);
});

test('a draft outlasts a seal that a bot makes meanwhile', async () => {
  const league = closed();
  const { Xenos: key, '': master } = league.links('Xenos', '');
  const window = await practice(league, { path: `exec?key=${key}`, width: 320, height: 720 });
  const page = await window.frame('web');
  await page.getByLabel('From', { exact: true }).selectOption('Coast');
  await page.getByLabel('Target', { exact: true }).selectOption('Water Plant');
  await button(page, 'Add attack').click();
  const other = await (await window.another({ path: `exec?key=${master}` })).frame('web');
  await button(other, 'Have a bot seal for Xenos').click();
  await button(other, 'Call the bot').click();
  await button(other, 'Call the bot').waitFor({ state: 'detached' });
  await button(page, 'Seal orders').click();
  await shows(page, 'The orders sealed earlier still stand. 3 attacks still to give.');
});

test('a rehearsal is begun, played and ended from the sidebar', async () => {
  const window = await practice(justSetUp(), { dark: true });
  const sidebar = await window.openSidebar();
  await button(sidebar, 'Begin a rehearsal').click();
  await shows(sidebar, 'This is a rehearsal.');
  await button(sidebar, 'Resolve Cycle').click();
  await button(sidebar, 'Confirm').click();
  await shows(sidebar, 'Cycle 1 · Matches');
  await button(sidebar, 'End the rehearsal').click();
  await button(sidebar, 'End it').click();
  await shows(sidebar, 'Start the league');
  expect(await sidebar.getByText('This is a rehearsal.').count()).toBe(0);
});
