import { button, practice, shows, sidewaysScroll } from '../support/browser';
import { newLeague, ordered, revealed } from '../support/league';
import { samplePlayed } from '../support/sample';

async function attackOnMap(frame, from, target) {
  await button(frame, from).click();
  await button(frame, target).click();
  await shows(frame, `${from} → ${target}`);
}

async function seal(frame) {
  await button(frame, 'Seal orders').click();
  await shows(frame, /Receipt/);
}

async function expectSound(window, frame) {
  expect(await window.accessibilityFaults(frame)).toEqual([]);
  expect(await sidewaysScroll(frame)).toBe(0);
}

test('three Spiremasters seal, the League Master reveals, scores go in and the map changes', async () => {
  const league = newLeague();
  league.type('Settings', { Setting: 'TacMap picture' }, { Value: 'Yes' });
  league.click('Repair');
  const window = await practice(league);
  const { keyboard } = window.page;

  let sidebar = await window.openSidebar('Xenos Spiremaster');
  expect(await sidebar.evaluate(() => innerWidth)).toBe(300);
  await attackOnMap(sidebar, 'Cave', 'Mines');
  await shows(sidebar, 'NOT SEALED');
  expect(window.calls).toHaveLength(1);
  await expectSound(window, sidebar);
  await seal(sidebar);

  sidebar = await window.openSidebar('Chaos Spiremaster');
  expect(await sidebar.locator('body').innerText()).not.toMatch('Cave → Mines');
  await sidebar.getByLabel('From', { exact: true }).focus();
  await keyboard.type('High');
  await keyboard.press('Tab');
  await keyboard.type('Mines');
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await shows(sidebar, 'High Plains → Mines');
  await button(sidebar, 'Seal orders').press('Enter');
  await shows(sidebar, /Receipt/);

  sidebar = await window.openSidebar('Imperium Spiremaster');
  await attackOnMap(sidebar, 'Bay', 'Sump');
  await seal(sidebar);

  sidebar = await window.openSidebar('League Master');
  await button(sidebar, 'League').click();
  const mapBefore = await sidebar.locator('.tacmap').innerHTML();
  await expectSound(window, sidebar);
  expect(await window.resolve()).toMatch('Reveal cycle 1?');

  sidebar = await window.openSidebar('Xenos Spiremaster');
  const card = sidebar.getByRole('article').filter({ hasText: 'Mines, from Cave' });
  await button(card, 'Enter players or score').click();
  await card.getByLabel('Xenos player').first().selectOption('Cy');
  await card.getByLabel('Chaos player').first().selectOption('Ed');
  await card.getByLabel('Xenos VP').fill('72');
  await card.getByLabel('Chaos VP').fill('52');
  await expectSound(window, sidebar);
  await button(card, 'Save').click();
  await button(card, 'Change').waitFor();

  await window.become('Player');
  await window.showTab('Results');
  const row = (await window.cell('B2').innerText()) === 'Chaos' ? 2 : 3;
  expect(await window.cell(`F${5 - row}`).innerText()).toBe('72');
  await window.paste(`D${row}`, 'Flo\tDi');
  await window.type(`F${row}`, 45);
  await window.type(`G${row}`, 40);

  await window.become('League Master');
  await window.showTab('TacMap');
  const picture = () => window.page.locator('.overlay img').getAttribute('src');
  const pictureBefore = await picture();
  expect(await window.resolve()).toMatch('Xenos takes Mines');
  expect(await window.resolve()).toMatch('Close cycle 1?');
  expect((await picture()) === pictureBefore).toBe(false);
  sidebar = await window.openSidebar();
  await shows(sidebar, 'Cycle 2 · Orders');
  await button(sidebar, 'League').click();
  expect(await sidebar.locator('.tacmap').innerHTML()).not.toBe(mapBefore);
  sidebar = await window.openSidebar('Xenos Spiremaster');
  expect(await sidebar.getByLabel('From', { exact: true }).innerText()).toMatch('Mines');
});

test('a defender declares At Dawn once the matches are out', async () => {
  const window = await practice(samplePlayed({ cycle: 3, step: 'revealed' }));
  const sidebar = await window.openSidebar('Chaos Spiremaster');
  await button(sidebar, 'Orders').click();
  await sidebar.getByLabel('Fortify').selectOption('The Scar');
  await expectSound(window, sidebar);
  await button(sidebar, /^Declare for/).click();
  await sidebar.getByRole('listitem').filter({ hasText: 'At Dawn' }).waitFor();
  await button(sidebar, 'Matches').click();
  await shows(sidebar, 'Chaos brings one free');
});

test('failed and slow calls lose nothing, and say what to do', async () => {
  const window = await practice(newLeague(), { role: 'Xenos Spiremaster' });
  await window.page.clock.install();
  await window.failNextCall();
  const sidebar = await window.openSidebar();
  await button(sidebar, 'Try again').click();
  await attackOnMap(sidebar, 'Cave', 'Mines');

  for (const arrives of [false, true]) {
    await window.failNextCall({ arrives, message: `Failure ${arrives}` });
    await button(sidebar, 'Seal orders').click();
    await shows(sidebar, `Failure ${arrives}`);
    expect(await sidebar.locator('main').innerText()).toMatch(/Cave → Mines[^]*try again/);
  }

  const release = await window.delayNextCall();
  const sent = window.calls.length;
  await button(sidebar, 'Seal orders').dblclick();
  await window.page.clock.fastForward(7000);
  await shows(sidebar, 'Google is slow to answer');
  release();
  await shows(sidebar, /Receipt/);
  await shows(sidebar, 'Cave → Mines');
  expect(window.calls).toHaveLength(sent + 1);
});

test('typed orders can be taken over, and a page left open past the reveal is refused', async () => {
  const window = await practice(ordered());
  const sidebar = await window.openSidebar('Imperium Spiremaster');
  await button(sidebar, 'Take them over').click();
  await shows(sidebar, 'Frozen Lake → Black Shore');
  await seal(sidebar);
  await button(sidebar, /^Remove.*Sump/).click();

  await (await window.another()).resolve();
  await button(sidebar, 'Seal orders').click();
  await shows(sidebar, 'The league has moved on');
  await shows(sidebar, 'Your revealed orders');
  expect(await sidebar.locator('main').innerText()).toMatch(/Bay.*Sump/);
});

test('the large map takes the draft, and what is sealed there shows in the sidebar', async () => {
  const window = await practice(newLeague());
  const sidebar = await window.openSidebar('Imperium Spiremaster');
  await attackOnMap(sidebar, 'Bay', 'Sump');
  await button(sidebar, 'Open the map large').click();
  const large = await window.frame('dialog');
  await shows(large, 'Bay → Sump');
  await attackOnMap(large, 'Road', 'Ash Wastes');
  await expectSound(window, large);
  await shows(large, 'Cut off from supply');
  const room = await large.evaluate(() => {
    const [map, bar] = ['.tacmap', '.foot'].map((it) =>
      document.querySelector(it).getBoundingClientRect(),
    );
    return [map.top, innerHeight - map.bottom, bar.left - map.right];
  });
  expect(Math.min(...room)).toBeGreaterThanOrEqual(0);
  await seal(large);
  await button(window.page.locator('dialog'), 'Close').click();
  await sidebar.locator('h1').click();
  await shows(sidebar, /Receipt/);
  await shows(sidebar, 'Road → Ash Wastes');
});

test('someone who leads no faction, or whose address is withheld, is told what to do', async () => {
  const window = await practice(revealed());
  let sidebar = await window.openSidebar('Player');
  expect(await button(sidebar, 'Orders').count()).toBe(0);
  await button(sidebar, 'League').click();
  await shows(sidebar, /You lead no faction.*ask the League Master/);
  sidebar = await window.openSidebar('Player, address withheld');
  await shows(sidebar, 'signed in to one Google account');
  await expectSound(window, sidebar);
});
