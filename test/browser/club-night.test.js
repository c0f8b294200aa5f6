import { button, openWindow, serve, shows, sidewaysScroll } from '../support/browser';
import { MASTER, newLeague } from '../support/league';

test('a whole cycle is played on phones, by links alone', async () => {
  const league = newLeague();
  league.type('Schedule', 2, { Ends: '2027-03-28' });
  league.must(MASTER, 'savePlayers', {
    players: [{ name: 'Cy', cells: { Name: 'Cy', Army: 'Orks' } }],
  });
  const keys = league.links('', 'Xenos', 'Chaos', 'Cy', 'Ed');
  const server = await serve(league);
  const phones = new Map();
  async function open(name) {
    const phone = await openWindow(server, {
      width: 375,
      height: 720,
      path: `exec?key=${keys[name]}`,
    });
    const page = await phone.frame('web');
    phones.set(page, phone);
    return page;
  }
  const fits = async (page) => {
    expect([await sidewaysScroll(page), await phones.get(page).accessibilityFaults(page)]).toEqual([
      0,
      [],
    ]);
  };

  for (const [faction, from] of [
    ['Xenos', 'Cave'],
    ['Chaos', 'High Plains'],
  ]) {
    const page = await open(faction);
    await button(page, from).click();
    await button(page, 'Mines').click();
    if (faction === 'Xenos') {
      await button(page, 'Copy as a picture').click();
      await page.getByRole('img', { name: /Xenos, cycle 1.*Cave/ }).waitFor();
      await fits(page);
    }
    await button(page, 'Seal orders').click();
    await shows(page, 'Receipt');
  }

  const master = await open('');
  async function step(caption, outcome) {
    await button(master, caption).click();
    await button(master, 'Confirm').click();
    await shows(master, outcome);
  }
  await shows(master, 'No sealed orders yet from Imperium');
  const overtaken = await open('');
  await button(overtaken, 'Resolve Cycle').click();
  await shows(overtaken, 'Reveal cycle 1?');
  await step('Resolve Cycle', '2 matches to play');
  await button(overtaken, 'Confirm').click();
  await shows(overtaken, 'The league has moved on');
  await overtaken.getByText('Reveal cycle 1?').waitFor({ state: 'detached' });

  const cy = await open('Cy');
  const hers = cy.getByRole('article', { name: 'C1-01' });
  await cy.getByText('Mines, against Chaos').first().click();
  await button(hers, 'Sign up').click();
  await button(cy, 'Tick: roster updated for cycle 1').click();
  await shows(cy, '✓ Roster updated');
  await cy.getByText('Away, roster link and handle').click();
  await cy.getByLabel('Away in cycle 2').check();
  await cy.getByLabel('Roster link').fill('https://a.example/cy');
  await cy.getByLabel('Your handle').fill('cy_waaagh');
  await fits(cy);
  await button(cy, 'Save').click();
  await cy.locator('button:disabled', { hasText: /^Save$/ }).waitFor();

  const ed = await open('Ed');
  const his = ed.getByRole('article', { name: 'C1-01' });
  await ed.getByText('Mines, against Cy').click();
  await shows(his, 'Cy: Orks · cy_waaagh · Roster');
  await button(his, 'Sign up').click();
  await button(his, 'Report the score').click();
  await his.getByLabel('Chaos VP').fill('45');
  await his.getByLabel('Xenos VP').fill('40');
  await button(his, 'Send report').click();
  await shows(his, 'It counts once');
  await button(cy, 'Refresh').click();
  await button(hers, 'Dispute').click();
  await hers.getByLabel('What is wrong').fill('It was 45 to me');
  await button(hers, 'Send dispute').click();
  await shows(hers, 'Disputed');

  await server.ask({ action: 'setClock', time: '2027-03-30T12:00:00Z' });
  await button(master, 'Refresh').click();
  await shows(master, 'Cycle 1 has run over');
  await shows(master, 'Rosters not yet updated for cycle 1: Ada, Bo, Di, Ed and Flo');
  await fits(master);
  await button(master, 'Settle it').click();
  await master.getByLabel('Reason. Everyone').fill('I saw the sheet');
  await button(master, 'Record this score').click();
  await master.getByText('dispute to settle').waitFor({ state: 'detached' });
  await master.getByLabel('C1-02').selectOption('Void');
  await master.getByLabel('Give this cycle until').fill('2027-04-04');
  await step('Preview the catch-up', 'every match has a result');
  await step('Resolve Cycle', 'the map is settled');
  await step('Resolve Cycle', 'Cycle 2: orders are due');
  await fits(master);
});
