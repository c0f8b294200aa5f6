import { button, practice, shows, sidewaysScroll } from '../support/browser';
import { justSetUp, MASTER, newLeague, settled } from '../support/league';

test('the League Master rules, corrects a score and undoes, each as last previewed', async () => {
  const sidebar = await (await practice(settled())).openSidebar();
  const field = (label) => sidebar.getByLabel(label, { exact: true });
  const confirm = async (preview) => {
    await shows(sidebar, preview);
    expect(await sidewaysScroll(sidebar)).toBe(0);
    await button(sidebar, 'Confirm').click();
    await button(sidebar, 'Cancel').waitFor({ state: 'detached' });
  };
  await button(sidebar, 'Manage').click();

  await sidebar.getByText('Make a ruling').click();
  await field('What to set').selectOption('DP');
  await field('For which faction').selectOption('Chaos');
  await field('A total, or a change like +3').fill('+30');
  await field('Reason, which everyone can read').fill('Best painted');
  await button(sidebar, 'Preview the ruling').click();
  await shows(sidebar, 'Chaos gains 30 DP');
  await field('A total, or a change like +3').fill('+3');
  await button(sidebar, 'Preview the ruling').click();
  await confirm('Chaos gains 3 DP');

  await sidebar.getByText('Correct an old score').click();
  await field('Game').selectOption('C1-02');
  await field('Xenos VP').fill('27');
  await button(sidebar, 'Show what it changes').click();
  await confirm('Mines goes to Chaos');
  await button(sidebar, 'Undo last step').click();
  await confirm('Undo the last step?');

  await button(sidebar, 'League').click();
  expect(await sidebar.locator('main').innerText()).toMatch(/Chaos\s+9\s+6[^]*Xenos\s+7\s+7/);
});

test('sign-ups wait only where there is a question, and cycles are deleted only when asked', async () => {
  const window = await practice(newLeague());
  const sidebar = await window.openSidebar();
  const field = (label, within = sidebar) => within.getByLabel(label, { exact: true });
  await button(sidebar, 'Manage').click();
  await sidebar.locator('summary', { hasText: 'Players' }).click();
  await field('New players').fill(
    'Email,Discord,Name,Army\ng@example.org,gus1,Gus,Orks\na@example.org,ada2,Ada,Death Guard',
  );
  await field('Names are in').selectOption('Discord');
  await shows(sidebar, 'ada2 · Chaos · Death Guard');
  await field('Names are in').selectOption('Name');
  await shows(sidebar, 'The roster has a player called Ada already');
  expect([await sidewaysScroll(sidebar), await window.accessibilityFaults(sidebar)]).toEqual([
    0,
    [],
  ]);
  await button(sidebar, 'Add 1 player').click();
  await shows(sidebar, 'Gus · Xenos · Orks (on the roster already)');
  await field('Name', field('Line 3')).fill('Ada B');
  await button(sidebar, 'Add 1 player').click();
  await sidebar.getByText('Imperium 2, Xenos 3, Chaos 3').waitFor({ state: 'attached' });
  const stored = await sidebar.evaluate(() => JSON.stringify([sessionStorage, localStorage]));
  expect(stored + JSON.stringify(window.calls)).not.toContain('example.org');

  await sidebar.locator('summary', { hasText: 'Schedule' }).click();
  const refused = () => button(sidebar, 'Save schedule').isDisabled();
  await field('Cycles').fill('');
  await shows(sidebar, 'Cycles needs a number from 1 to 100');
  expect(await refused()).toBe(true);
  await field('Cycles').fill('5');
  expect(await refused()).toBe(true);
  await sidebar.getByLabel('Delete cycles 6 to 7').check();
  expect(await refused()).toBe(false);
  await field('At').fill('18:00');
  await shows(sidebar, 'Give that too');
  expect(await refused()).toBe(true);
});

test('homes are done once they are saved, and a faction without one gets no bonus', async () => {
  const league = justSetUp();
  league.must(MASTER, 'rollForHomes');
  league.type('Factions', { Faction: 'Chaos' }, { Home: '' });
  const sidebar = await (await practice(league)).openSidebar();
  for (const hasText of ['Homes', 'Starting bonuses'])
    await sidebar.locator('summary', { hasText }).click();
  await shows(sidebar, 'Chaos needs a home before it can choose a bonus');
  await shows(sidebar, 'these homes are only suggestions');
  const done = sidebar.locator('summary', { hasText: 'Homes' }).getByText('done');
  expect(await done.count()).toBe(0);
  await sidebar.getByLabel('Home of Chaos').selectOption('Riverlands');
  await button(sidebar, 'Save homes').click();
  await done.waitFor();
  await sidebar.getByLabel('Bonus of Chaos').waitFor();
});

test('the missing links are made, copied and printed in one go, and replacing one asks first', async () => {
  const league = newLeague();
  league.must(MASTER, 'nameSpiremasters', { spiremasters: [], way: 'outside' });
  league.links('Ada');
  const window = await practice(league);
  const sidebar = await window.openSidebar();
  const all = () => sidebar.getByLabel('all links').inputValue();
  await sidebar.getByText('Website and private links').click();
  await button(sidebar, 'Make 8 missing links').click();
  const first = await all();
  expect(first.match(/key=/g)).toHaveLength(8);
  expect(first).toMatch(/^Spiremaster of Imperium\nhttp.*\n.*several Google accounts/);
  expect(first).not.toMatch('Ada\n');
  expect([await sidewaysScroll(sidebar), await window.accessibilityFaults(sidebar)]).toEqual([
    0,
    [],
  ]);

  await window.page.emulateMedia({ media: 'print' });
  const printed = await sidebar.locator('body').innerText();
  expect(printed).toMatch(/^Spiremaster of Imperium\s+Hive War/);
  expect(printed).not.toMatch(/Copy|Resolve/);
  await window.page.emulateMedia({ media: 'screen' });

  const sent = window.calls.length;
  await sidebar.getByLabel('Link for').selectOption({ label: 'Bo' });
  await button(sidebar, 'Replace link').click();
  await shows(sidebar, 'The link that Bo has now will stop working');
  expect(window.calls).toHaveLength(sent);
  await button(sidebar, 'Yes, replace').click();
  await button(sidebar, 'Replace link').waitFor();
  expect(first).not.toContain(/^Bo\n(.*)/.exec(await all())[1]);
});
