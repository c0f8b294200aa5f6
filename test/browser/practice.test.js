import { guideFor } from '../../src/practice/guide';
import { button, practice, shows, sidewaysScroll } from '../support/browser';
import { closed, newLeague } from '../support/league';

test('one person plays a cycle of the sample season with the two buttons', async () => {
  const window = await practice('sample');
  await window.press('Fill in scores');
  expect(await window.toast()).toMatch(/\d+ games scored/);
  let said = await window.resolve();
  if (!/close cycle 4/i.test(said)) {
    await window.press('Fill in scores');
    said = await window.resolve();
  }
  expect(said).toMatch(/close cycle 4\?/i);

  await window.become('Xenos Spiremaster');
  await window.press('Fill in others’ orders');
  expect(await window.toast()).toMatch('Imperium and Chaos sealed orders');
  await window.become('League Master');
  await window.press('Fill in others’ orders');
  expect(await window.toast()).toMatch('Xenos sealed orders');
  expect(await window.resolve()).toMatch('Reveal cycle 5?');
  await window.showTab('Standings');
  expect(await window.page.locator('.overlay canvas').count()).toBe(2);
});

test('the guide takes a newcomer through a cycle in under ten clicks, to who took what and why', async () => {
  const window = await practice('sample');
  const guide = window.page.getByRole('region', { name: 'Guide' });
  const next = window.page.locator(
    'dialog.question .primary, body:not(:has(dialog)) .guide button',
  );
  for (const cycle of [4, 5]) {
    const ended = guide.getByText(`What cycle ${cycle} changed`);
    for (let clicks = 0; clicks < 9 && !(await ended.count()); clicks++) {
      await next.click();
      await window.idle();
    }
    expect(await guide.innerText()).toMatch(
      new RegExp(`What cycle ${cycle} changed[^]* takes .*: `),
    );
  }
  expect(await window.accessibilityFaults()).toEqual([]);
});

test('a blank spreadsheet is set up from the menu, and named Spiremasters join the switch', async () => {
  const window = await practice('blank', { width: 360, height: 700 });
  await window.menu('Set up league');
  const question = window.page.locator('dialog.question');
  while (await question.count()) await window.answer();
  await window.menu('People and picks', 'Name the Spiremasters');
  expect(await sidewaysScroll(window.page)).toBe(0);
  await window.answer('No');
  await window.answer('OK', 'ada@example.com');

  await window.page.reload();
  await question.waitFor();
  while (await question.count()) await window.answer();
  await window.become('Imperium Spiremaster');
  await window.showTab('Results');
  expect(await sidewaysScroll(window.page)).toBe(0);
  expect(await window.accessibilityFaults()).toEqual([]);
});

test("a faction's rows leave its tab when its Seal box is ticked", async () => {
  const league = newLeague();
  league.order('Xenos', 1, [['Cave', 'Mines']]);
  const window = await practice(league, { role: 'Xenos Spiremaster', width: 390 });
  await window.showTab('Xenos');
  await window.page.getByRole('checkbox', { name: 'Tick' }).click();
  await shows(window.page, 'Orders: Sealed');
  expect(await window.page.locator('[data-cell=D4]').innerText()).toBe('');
});

test('cells take typing and lists, with a verdict at once, and protections refuse', async () => {
  const league = newLeague();
  const row = league.header('Xenos').row + 1;
  const a1 = (header) => league.cell('Xenos', row, header).split('!')[1];
  const window = await practice(league, { role: 'Xenos Spiremaster' });
  await window.showTab('Xenos');
  await window.type(a1('Cycle'), 1);
  const list = window.cell(a1('Action')).locator('select');
  await list.dispatchEvent('pointerdown');
  await list.selectOption('Attack');
  await shows(window.cell(a1('Action')).locator('.words'), 'Attack');
  await window.paste(a1('From'), 'Cave\tSump');
  await shows(window.page.locator('.grid'), 'No link joins Cave to Sump');

  const { keyboard } = window.page;
  await window.cell(a1('From')).click({ position: { x: 8, y: 8 } });
  await keyboard.press('Shift+ArrowRight');
  await keyboard.press('ControlOrMeta+C');
  expect(await window.page.evaluate(() => navigator.clipboard.readText())).toBe('Cave\tSump');
  await keyboard.press('Delete');
  await window.idle();
  expect(await window.cell(a1('Target')).innerText()).toBe('');
  await window.paste(a1('From'), 'Cave\tSump');

  await window.become('Chaos Spiremaster');
  await window.type(a1('Target'), 'Mines');
  expect(await window.answer()).toMatch('protected cell');
  await window.become('Viewer');
  expect(await button(window.page, 'Hive War').count()).toBe(0);
  await window.type(a1('Target'), 'Mines');
  expect(await window.answer()).toMatch('does not have permission');
  expect(await window.cell(a1('Target')).innerText()).toBe('Sump');
});

test('the guide asks for Spiremasters where nobody can give orders', () => {
  const league = closed();
  league.nameSpiremasters({ Imperium: '', Xenos: '', Chaos: '' });
  expect(guideFor(league.host).says).toMatch(
    'Nobody can give orders for Imperium, Xenos and Chaos',
  );
});
