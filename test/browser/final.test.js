import { newAlliance, newPlan } from '../../src/cataclysm/plan';
import { battleOf, must, oneOff, planned, replan } from '../cataclysm/support';
import { button, practice, shows, sidewaysScroll } from '../support/browser';
import { MASTER, SITE } from '../support/league';
import { smallestLettering } from './measure';

jest.setTimeout(90_000);

const go = (page, name) =>
  button(page.getByRole('navigation', { name: 'The final' }), name).click();
const saved = (page) => page.getByText('Saving…').waitFor({ state: 'detached' });

/** Stops a window's clock this many minutes after the league's own, which stands still. */
const at = ({ page }, minutes) =>
  page.clock.setFixedTime(Date.parse('2027-03-01T12:00:00Z') + minutes * 60_000);
const reads = (page, text) => shows(page.getByRole('timer'), text);

async function openFinal(league) {
  const window = await practice(league);
  await window.setClock('2027-03-01T12:00:00Z');
  await at(window, 0);
  await window.menu('The final', 'Open the final');
  return [window, await window.frame('dialog')];
}

test('a final runs from the bids to the champion', async () => {
  const [window, page] = await openFinal(planned());
  await go(page, 'Bids');
  for (const [name, minutes] of Object.entries({ Imperium: '12', Xenos: '6', Chaos: '9' })) {
    await button(page, `Bid for ${name}`).click();
    await page.getByLabel(`Minutes that ${name} bids`).fill(minutes);
    await button(page, 'Seal the bid').click();
  }
  await button(page, 'Reveal the bids').click();
  await page.getByLabel('The D6').selectOption('5');
  await button(page, 'Record the roll').click();
  await shows(page, 'every unit has Stealth');

  await go(page, 'Clock');
  await button(page, 'Start the clock').click();
  await button(page, 'Next: Deployment, Xenos').dblclick({ delay: 30 });
  await at(window, 2.01);
  await reads(page, '4:00');
  for (const next of ['Deployment, Chaos', 'Deployment, Imperium', 'Turn 1, Xenos'])
    await button(page, `Next: ${next}`).click();
  await at(window, 8.02);
  await shows(page, 'Assault time');
  await button(page, 'Extend by 5 minutes').click();
  await reads(page, '14:00');
  expect(await button(page, 'Extend by 5 minutes').isDisabled()).toBe(true);

  await go(page, 'Scores');
  const of = (name) => page.locator('.panel[open]').getByRole('group', { name, exact: true });
  await of('Xenos').getByLabel('In the zone of Chaos, 3 VP').selectOption('2');
  await of('Chaos').getByLabel('In its own zone').selectOption('1');
  await button(page, 'Save turn 1').click();
  await shows(page, '3 markers are held in the zone of Chaos, which has only 2');
  await of('Xenos').getByLabel('In the zone of Chaos, 3 VP').selectOption('1');
  for (const turn of [1, 3, 5]) await button(page, `Save turn ${turn}`).click();
  await go(page, 'Bids');
  await page.getByLabel('Zone for Xenos').selectOption('1');
  await shows(page, 'That changes VP already scored: Xenos from 3 to 1 VP');
  await button(page, 'Cancel').click();
  await go(page, 'Scores');
  await of('Chaos').getByLabel('Warmasters slain').selectOption('1');
  await button(page, 'Save the secondaries').click();
  await button(page, 'Record the champion').click();
  await shows(page, 'Chaos is recorded as the champion');
  expect(await window.accessibilityFaults(page)).toEqual([]);

  const site = await (await window.another({ path: 'exec', width: 375 })).frame('web');
  await shows(site, 'Chaos is the champion');
  await button(site, 'Final').click();
  await shows(site, 'Chaos wins the battle');
  expect(await sidewaysScroll(site)).toBe(0);
});

test("the organiser's phone keeps time without a connection, through a reload, and then syncs", async () => {
  const league = oneOff();
  must(league, MASTER, 'finalSite', { address: SITE });
  const path = `exec?${must(league, MASTER, 'finalLink', { alliance: null }).said[0].split('?')[1]}`;
  expect(battleOf(league).presses).toEqual([]);
  const phone = await practice(league, { path, width: 375 });
  async function reload(minutes) {
    await phone.setClock(Date.parse('2027-03-01T12:00:00Z') + minutes * 60_000);
    await at(phone, minutes);
    await phone.page.reload();
    return phone.frame('web');
  }
  let page = await reload(0);
  await phone.page.route('**/api/call', (route) =>
    route.fulfill({ json: { error: 'Connection failure' } }),
  );
  await go(page, 'Clock');
  await button(page, 'Start the clock').click();
  await at(phone, 10);
  await button(page, 'Pause').click();
  await shows(page, 'Not sent yet: 2 presses of the clock');
  await reads(page, '20:00');

  await phone.page.unroute('**/api/call');
  page = await reload(25);
  await reads(page, '20:00');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await saved(page);
  const projector = await (await phone.another({ path: 'exec' })).frame('web');
  await shows(projector, 'Paused');
  await reads(projector, '20:00');
  expect(await button(projector, 'Resume').count()).toBe(0);
});

test('a no-show is made up for, and the briefing prints on one page', async () => {
  const [window, page] = await openFinal(planned());
  await page.getByText('Chaos: 2 players').click();
  await page.getByLabel('Flo is coming').uncheck();
  await page.getByLabel('Points a player').fill('0');
  await button(page, 'Save the plan').click();
  await shows(page, 'Put right the fields');
  await page.getByLabel('Points a player').fill('2000');
  await page.getByLabel('Turns').selectOption('6');
  await button(page, 'Save the plan').click();
  await shows(page, 'Apocalyptic · 6 turns');
  await shows(page, 'Ed: 4000 · 2000 from outside their roster · 1 extra base warp charge');
  expect(await window.accessibilityFaults(page)).toEqual([]);

  await go(page, 'Briefing');
  await shows(page, 'Ed 4000 (2000 from outside their roster, 1 extra base warp charge)');
  await go(page, 'Plan');

  // The longest briefing has six alliances.
  for (let more = 0; more < 3; more++) await button(page, 'Add an alliance').click();
  await page.getByLabel("This is the league's final").uncheck();
  await button(page, 'Save the plan').click();
  await button(page, 'Discard changes').waitFor({ state: 'detached' });

  // A frame prints by itself, so its document is printed here as a page of its own.
  await go(page, 'Briefing');
  const html = (await page.content()).replace(/<script>[^]*?<\/script>/g, '');
  const paper = await window.page.context().newPage();
  await paper.setContent(html);
  for (const format of ['A4', 'Letter']) {
    const pdf = await paper.pdf({
      format,
      margin: { top: '1cm', bottom: '1cm', left: '1cm', right: '1cm' },
    });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test("a name left in New players is saved, and a replaced organiser's link saves nothing and says so", async () => {
  const league = oneOff();
  must(league, MASTER, 'finalSite', { address: SITE });
  const path = `exec?${must(league, MASTER, 'finalLink', { alliance: null }).said[0].split('?')[1]}`;
  const [window, dialog] = await openFinal(league);
  const page = await (await window.another({ path, width: 375 })).frame('web');
  await page.getByText('Blue: 1 player').click();
  await page.getByLabel('New players for Blue').fill('Di');
  await button(page, 'Save the plan').click();
  await shows(page, 'Di: 1000');
  const colour = (name) => page.locator('.chip', { hasText: name }).first().getAttribute('style');
  const blue = await colour('Blue');
  await page.getByLabel('Alliance', { exact: true }).last().fill('Teal');
  await button(page, 'Save the plan').click();
  await button(page, 'Discard changes').waitFor({ state: 'detached' });
  expect(await colour('Teal')).toBe(blue);

  await go(page, 'Clock');
  await dialog.getByText('Phones and projectors').click();
  await button(dialog, 'Make link').click();
  await dialog.getByRole('img', { name: /link for the organiser/ }).waitFor();
  await button(page, 'Start the clock').click();
  await shows(page, 'This link does not work any more');
  await shows(page, 'Not saved: 1 entry');
  expect(await page.getByRole('timer').count()).toBe(0);
});

test("on a phone, an alliance's long name can be read in its zone", async () => {
  const league = oneOff();
  const names = ['The Indomitus Crusade of Terra', 'Hive Fleet Leviathan', 'Disciples of Ruin'];
  replan(league, newPlan(names.map((name, at) => newAlliance(name, [`Ada ${at}`, `Bo ${at}`]))));
  const page = await (await practice(league, { path: 'exec', width: 375 })).frame('web');
  await shows(page.locator('.table-drawing svg'), 'Indomitus');
  expect(await smallestLettering(page.locator('.table-drawing'))).toBeGreaterThanOrEqual(11);
  expect(await sidewaysScroll(page)).toBe(0);
});

test("the final's day: a date, a commander's shares, and warmasters declared together", async () => {
  const league = planned();
  must(league, MASTER, 'finalSite', { address: SITE });
  const path = `exec?${must(league, MASTER, 'finalLink', { alliance: 'Imperium' }).said[0].split('?')[1]}`;
  const [window, page] = await openFinal(league);
  await page.getByLabel('Date').fill('2026-06-05');
  await shows(page, 'The date has passed');
  await page.getByLabel('Date').fill('2027-06-05');
  await page.getByLabel('Venue', { exact: true }).fill('The Old Mill');
  await button(page, 'Save the plan').click();
  await shows(page, '10:00 on Sat 5 June 2027, at The Old Mill');

  const device = await window.another({ path, width: 375 });
  const phone = await device.frame('web');
  await phone.getByLabel('Points for Ada').fill('1200');
  await go(phone, 'Clock');
  await go(phone, 'Plan');
  await button(phone, 'Save the shares').click();
  await shows(phone, 'The briefing now has these points');
  expect(await device.accessibilityFaults(phone)).toEqual([]);
  async function name(frame, alliance, player) {
    await button(frame, `Name one for ${alliance}`).click();
    await frame.getByLabel(`Warmaster of ${alliance}`).selectOption(player);
    await button(frame, 'Seal the warmaster').click();
  }
  await go(phone, 'Bids');
  await name(phone, 'Imperium', 'Bo');
  await button(phone, 'Change the warmaster').waitFor();
  expect(await sidewaysScroll(phone)).toBe(0);
  await go(page, 'Bids');
  await name(page, 'Xenos', 'Cy');
  await name(page, 'Chaos', 'Ed');
  await button(page, 'Declare the warmasters').click();
  await shows(page, "Bo's warlord");
  await go(page, 'Briefing');
  await shows(page, '2200 points: Ada 1200, Bo 1000; warmaster Bo.');

  const visitor = await window.another({ path: 'exec', width: 375 });
  const site = await visitor.frame('web');
  await button(site, 'Front page').click();
  await shows(site, 'The final: 10:00 on Sat 5 June 2027, at The Old Mill');
});
