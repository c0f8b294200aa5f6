import { button, practice, shows } from '../support/browser';
import { newLeague } from '../support/league';

test('a form with two columns that could be the faction waits for one to be chosen', async () => {
  const window = await practice(newLeague());
  const sidebar = await window.openSidebar();
  const field = (label) => sidebar.getByLabel(label, { exact: true });
  await button(sidebar, 'Manage').click();
  await sidebar.locator('summary', { hasText: 'Players' }).click();
  await field('New players').fill('Name,Faction A,Faction B\nGus,Xenos,Chaos');
  await shows(sidebar, 'Is the faction that they join in "Faction A" or "Faction B"?');
  expect(await button(sidebar, 'Add players').isDisabled()).toBe(true);
  await field('Factions are in').selectOption('Faction B');
  await shows(sidebar, 'Gus · Chaos');
});
