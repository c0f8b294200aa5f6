import { button, practice, shows, sidewaysScroll } from '../support/browser';
import { SPIREMASTERS } from '../support/league';

const FACTIONS = Object.keys(SPIREMASTERS);
const NAMES = 'Ada Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu Mo Ned Oz Pia Quin Zoë'.split(' ');
const ARMIES = ['Space Marines', 'Necrons', 'Death Guard'];
const RESPONSES = [
  'Timestamp\tEmail Address\tYour name\tWhich faction?\tYour army\tAdministratum name',
  ...NAMES.map((name, at) =>
    [
      `2/${at + 1}/2027 19:04:00`,
      `player${at}@club.example`,
      name,
      FACTIONS[at % 3],
      ARMIES[at % 3],
      // Some people answer every question with their address.
      at % 5 === 0 ? `player${at}@club.example` : `${name}40k`,
    ].join('\t'),
  ),
].join('\n');

async function resolveIn(sidebar) {
  await button(sidebar, 'Manage').click();
  await button(sidebar, 'Resolve Cycle').click();
  await button(sidebar, 'Confirm').waitFor();
  const said = await sidebar.locator('.card').innerText();
  // Only a settle's preview has the map and the standings.
  const shown = await sidebar.locator('.card :is(.tacmap, table)').count();
  expect(shown).toBe(said.startsWith('Settle') ? 2 : 0);
  await button(sidebar, 'Confirm').click();
  await button(sidebar, 'Resolve Cycle').waitFor();
  return said;
}

test('eighteen players go from a blank sheet to the end of cycle 1', async () => {
  const window = await practice('blank');
  await window.menu('Set up league');
  while (await window.page.locator('dialog.question').count()) await window.answer();

  let sidebar = await window.frame('sidebar');
  const field = (label) => sidebar.getByLabel(label, { exact: true });
  const done = (step) => sidebar.locator('summary', { hasText: step }).getByText('done').waitFor();
  const save = async (caption, step) => {
    await button(sidebar, caption).click();
    await done(step);
  };

  await field('New players').fill(RESPONSES);
  await save('Add 18 players', 'Players');
  await sidebar.getByLabel('In the sheet').check();
  for (const it of FACTIONS) await field(`Spiremaster of ${it}`).fill(SPIREMASTERS[it]);
  await save('Save Spiremasters', 'Spiremasters');
  for (const [at, name] of ['Aurum', 'The Maw', 'Ruin'].entries())
    await field(`Hive City of ${FACTIONS[at]}`).fill(name);
  await save('Save names', 'Hive City names');
  for (const [at, roll] of ['6', '4', '1'].entries())
    await field(`D6 of ${FACTIONS[at]}`).fill(roll);
  await save('Save rolls', 'Order of picks');
  expect(await field('Home of Xenos').locator('option').allInnerTexts()).toEqual([
    'Deadlands',
    'Riverlands',
  ]);
  await save('Save homes', 'Homes');
  for (const [at, bonus] of ['Stockpile', 'Dig In', 'Scout'].entries())
    await field(`Bonus of ${FACTIONS[at]}`).selectOption(bonus);
  await save('Save bonuses', 'Starting bonuses');
  for (const it of ['deadlines', 'links', 'Discord'])
    await button(sidebar, `Play without ${it}`).click();
  expect(await sidebar.locator('summary').first().innerText()).toBe('Hidden TacOps');
  expect(await window.accessibilityFaults(sidebar)).toEqual([]);
  expect(await sidewaysScroll(sidebar)).toBe(0);

  const attacks = { Imperium: ['Bay', 'Sump'], Xenos: ['Cave', 'Mines'] };
  for (const faction of FACTIONS) {
    sidebar = await window.openSidebar(`${faction} Spiremaster`);
    for (const it of attacks[faction] ?? ['High Plains', 'Mines'])
      await button(sidebar, it).click();
    await field('TacOps').selectOption('Domination');
    await button(sidebar, 'Seal TacOps').click();
    await shows(sidebar, 'Domination was sealed');
    await button(sidebar, 'Seal orders').click();
    await shows(sidebar, 'You can change them until the reveal');
  }

  sidebar = await window.openSidebar('League Master');
  await done('Hidden TacOps');
  expect(await resolveIn(sidebar)).toMatch('Reveal cycle 1?');
  await button(sidebar, 'Matches').click();
  await button(sidebar, 'Suggest players').click();
  await button(sidebar, 'Assign them').click();
  await button(sidebar, 'Suggest players').waitFor();
  const seated = await sidebar.locator('.side > span:not(.chip)').allInnerTexts();
  expect(new Set(seated.flatMap((it) => it.split(' (')[0].split(' & '))).size).toBe(8);
  for (const card of await sidebar.getByRole('article').all()) {
    await button(card, 'Enter players or score').click();
    await card.getByLabel('Xenos VP').fill('70');
    await card.getByLabel('Chaos VP').fill('45');
    await button(card, 'Save').click();
    await button(card, 'Change').waitFor();
  }
  expect(await resolveIn(sidebar)).toMatch('Xenos takes Mines');

  // Nobody has had two matches, so all eighteen owe Recon, and pair off with no stand-in.
  await button(sidebar, 'Matches').click();
  const recon = sidebar.getByRole('article', { name: /^C1-R/ });
  await recon.first().waitFor();
  expect(await recon.count()).toBe(9);
  const game = sidebar.getByRole('article').filter({ hasText: 'Ada' });
  await button(game, 'Enter players or score').click();
  await game.getByLabel(/ VP$/).first().fill('10');
  await game.getByLabel(/ VP$/).last().fill('10');
  await game.getByLabel('Imperium VP').fill('25');
  await button(game, 'Save').click();
  await button(game, 'Change').waitFor();
  expect(await resolveIn(sidebar)).toMatch('Imperium leads');

  // Stockpile's 6 RP, two Supply Caches and Ada's game.
  sidebar = await window.openSidebar('Imperium Spiremaster');
  await shows(sidebar, '5 of 5 left');
  await button(sidebar, 'Bank').click();
  await shows(sidebar, '9 RP free');
  await field('Player').selectOption('Ada');
  await field('Reason').fill('Relic');
  await button(sidebar, 'Pay').click();
  await shows(sidebar, '8 RP free');
  expect(await window.accessibilityFaults(sidebar)).toEqual([]);
  await button(sidebar, 'Crusade').click();
  await field('Player').selectOption('Ada');
  await shows(sidebar, 'Enter as free: Relic');
  await shows(sidebar, 'Banned rules: ');
  expect(await sidewaysScroll(sidebar)).toBe(0);

  await window.openSidebar('League Master');
  const look = async (tabId) =>
    (await window.server.ask({ action: 'look', role: 'Viewer', tabId, version: '' })).window;
  const tabs = {};
  for (const { id, name } of (await look(null)).tabs) tabs[name] = JSON.stringify(await look(id));
  expect(NAMES.filter((name) => !tabs.Players.includes(`"${name}"`))).toEqual([]);
  expect(tabs.Ledger).toMatch('Requisition: Relic');
  expect(Object.keys(tabs).filter((name) => /\w@\w/.test(tabs[name]))).toEqual([]);
});
