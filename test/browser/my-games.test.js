import { button, practice, shows, sidewaysScroll } from '../support/browser';
import { revealed } from '../support/league';

test('from their links, two players book, score and roll in a few taps', async () => {
  const league = revealed();
  const keys = league.links('', 'Cy', 'Ed');
  const sheet = await practice(league);
  let taps = 0;
  const tap = (it) => (taps++, it.click());
  const tapped = () => [taps, (taps = 0)][0];
  async function open(name) {
    const phone = await sheet.another({
      path: `exec?key=${keys[name]}`,
      width: 320,
      height: 720,
      dark: name === 'Ed',
    });
    const page = await phone.frame('web');
    const fits = async () => {
      expect([await sidewaysScroll(page), await phone.accessibilityFaults(page)]).toEqual([0, []]);
    };
    return [page, fits];
  }

  const [cy, cyFits] = await open('Cy');
  await cyFits();
  await tap(cy.getByText('Mines, against Chaos').first());
  await tap(button(cy, 'Sign up'));
  await tap(button(cy, 'Offer times'));
  await cy.getByLabel('I can play at').fill('2027-03-04T19:30');
  await cy.getByLabel('Or at').fill('2027-03-05T19:30');
  await cyFits();
  await tap(button(cy, 'Send the offer'));
  await shows(cy, 'Offered by Cy');
  expect(tapped()).toBe(4);

  const [ed, edFits] = await open('Ed');
  await tap(ed.getByText('Mines, against Cy'));
  await tap(button(ed, 'Sign up'));
  await shows(ed, 'Take one');
  await edFits();
  await tap(ed.getByRole('button', { name: /Fri 5 Mar/ }));
  await button(ed, 'Call off the time').waitFor();
  expect(tapped()).toBe(3);

  await tap(button(ed, 'Report the score'));
  await ed.getByLabel('Chaos VP').fill('45');
  await ed.getByLabel('Xenos VP').fill('40');
  await tap(button(ed, 'Send report'));
  await shows(ed, 'It counts once');
  await tap(button(cy, 'Refresh'));
  await tap(button(cy, 'Confirm'));
  await shows(cy, 'Chaos won 45–40');
  expect(tapped()).toBe(4);

  const played = cy.getByRole('region', { name: 'Played' });
  await played.getByText('Mission and conditions').click();
  await played.getByText('Read the mission').click();
  const isRed = (zone) =>
    cy
      .locator(`.deployment .${zone}`)
      .first()
      .evaluate((it) => {
        const [red, , blue] = getComputedStyle(it).color.match(/\d+/g).map(Number);
        return red > blue;
      });
  expect([await isRed('Attacker'), await isRed('Defender')]).toEqual([true, false]);
  await cy.getByText('Away, roster link').click();
  await cy.getByLabel('Away in cycle 3').check();
  await button(cy, 'Save').click();
  await shows(cy, 'Saved.');
  await cy.getByText('Roll for a unit').click();
  await cy.getByLabel('Unit').fill('Boyz');
  await button(cy, 'Roll in public').click();
  await button(cy, 'Ask for a re-roll').click();
  await cy.getByLabel('Why?').fill('Wrong table');
  await button(cy, 'Ask the League Master').click();
  await shows(cy, 'Re-roll asked for');
  await cyFits();
  const [master, masterFits] = await open('');
  await masterFits();
  await button(master, 'Allow the re-roll').click();
  await button(master, 'Allow the re-roll').waitFor({ state: 'detached' });
  await button(cy, 'Refresh').click();
  await shows(cy, 'A re-roll of');
});

test("on a Spiremaster's link, Refresh brings a score to answer, and Back and a reload keep the place", async () => {
  const league = revealed();
  const keys = league.links('Xenos', 'Chaos');
  league.type('Players', { Name: 'Di' }, { Away: '1' });
  const phone = await practice(league, { path: `exec?key=${keys.Xenos}`, width: 320, height: 568 });
  let page = await phone.frame('web');
  await button(page, 'Assign players').click();
  await page.getByLabel('Xenos player').first().selectOption('Di (away)');

  const rival = await (
    await phone.another({ path: `exec?key=${keys.Chaos}#at=Matches` })
  ).frame('web');
  const game = rival.getByRole('article', { name: 'C1-02' });
  await button(game, 'Report the score').click();
  await game.getByLabel('Chaos VP').fill('45');
  await game.getByLabel('Xenos VP').fill('40');
  await button(game, 'Send report').click();
  await shows(game, 'It counts once');
  await button(page, 'Refresh').click();
  await button(page, 'Confirm').waitFor();

  await button(page, 'Players').click();
  await button(page, 'Flo').click();
  await shows(page, 'Flo has no game waiting');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await phone.page.goBack();
  await button(page, 'Ada').waitFor();
  for (const [screen, label, choice] of [
    ['Bank', 'Bank of', 'Chaos'],
    ['Crusade', 'Player', 'Ed'],
  ]) {
    await button(page, screen).click();
    await page.getByLabel(label, { exact: true }).selectOption(choice);
    await phone.page.reload();
    page = await phone.frame('web');
    expect(await page.getByLabel(label, { exact: true }).inputValue()).toBe(choice);
  }
});
