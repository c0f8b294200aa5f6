import { button, practice, shows } from '../support/browser';
import { newLeague } from '../support/league';

test('a League Master evens the sides, adds and tries a rule, and a Spiremaster orders it', async () => {
  const league = newLeague();
  league.append(
    'Players',
    ['Gus', 'Hal', 'Ida'].map((Name) => ({ Name, Faction: 'Imperium' })),
  );
  league.type('Settings', { Setting: 'Starting bank' }, { Value: 10 });
  const window = await practice(league, { height: 900 });
  await window.menu('Season', 'Make it your campaign');
  const page = await window.frame('dialog');
  const card = (name) => page.getByRole('article', { name });
  await shows(page, 'Your sides are uneven');
  expect(await window.accessibilityFaults(page)).toEqual([]);
  for (const name of ['Few but fierce: Xenos', 'Few but fierce: Chaos', 'Forced march']) {
    await button(card(name), 'Add').click();
    await button(card(name), 'Remove').waitFor();
  }
  await button(card('Forced march'), 'Remove').click();
  await button(card('Forced march'), 'Remove it').click();
  await button(card('Forced march').filter({ hasText: 'Removed.' }), 'Add').click();
  await button(card('Forced march'), 'Remove').waitFor();
  await shows(page, 'Your players will be busy');
  await button(card('Forced march'), 'Is it fair?').click();
  await shows(card('Forced march'), 'The leader after cycle 3 finishes first');

  const xenos = await window.another({ role: 'Xenos Spiremaster' });
  const sidebar = await xenos.openSidebar();
  await sidebar.getByLabel('Bonus action', { exact: true }).selectOption('Forced march');
  await button(sidebar, 'Add bonus action').click();
  await shows(sidebar, '5 of 5 left');
});
