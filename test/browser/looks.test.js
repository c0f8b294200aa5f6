import { button, practice, shows } from '../support/browser';
import { closed, MASTER } from '../support/league';
import { controlsUnder, useFinger } from './measure';

test("on a Spiremaster's phone, every control is large enough for a finger", async () => {
  const league = closed();
  const phone = await practice(league, {
    path: `exec?key=${league.links('Xenos').Xenos}`,
    width: 375,
  });
  await useFinger(phone);
  const page = await phone.frame('web');
  await button(page, 'Add attack').click();
  for (const screen of ['Orders', 'Front page', 'Matches', 'Bank']) {
    await button(page, screen).click();
    expect([screen, await controlsUnder(page, 36)]).toEqual([screen, []]);
  }
});

test("no game's id is split over two lines under Matches", async () => {
  const sidebar = await (await practice('sample')).openSidebar('Player');
  await shows(sidebar, 'Otherwise wins decide');
  const lines = await sidebar.locator('main').evaluateAll((all) =>
    all.flatMap((fact) => {
      const walker = document.createTreeWalker(fact, NodeFilter.SHOW_TEXT);
      const counts = [];
      while (walker.nextNode()) {
        for (const { 0: id, index } of walker.currentNode.data.matchAll(/C4-\d+/g)) {
          const range = new Range();
          range.setStart(walker.currentNode, index);
          range.setEnd(walker.currentNode, index + id.length);
          counts.push(range.getClientRects().length);
        }
      }
      return counts;
    }),
  );
  expect(new Set(lines)).toEqual(new Set([1]));
});

test('a League Master who leads a faction has two even rows of tabs in the sidebar', async () => {
  const league = closed();
  league.reply('Name the Spiremasters', { Xenos: MASTER });
  const sidebar = await (await practice(league)).openSidebar();
  const tops = await sidebar
    .locator('nav button')
    .evaluateAll((all) => all.map((it) => it.offsetTop));
  expect([...new Set(tops)].map((top) => tops.filter((it) => it === top).length)).toEqual([3, 3]);
});
