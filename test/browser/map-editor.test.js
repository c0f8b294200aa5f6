import { button, practice, shows, sidewaysScroll } from '../support/browser';
import { justSetUp } from '../support/league';
import { overlapping, smallestLettering } from './measure';

async function openEditor(options) {
  const window = await practice(justSetUp(), options);
  await window.menu('Season', 'Map editor');
  return { window, editor: await window.frame('dialog') };
}

test('a League Master draws a map, tests it, saves it and starts a league on it', async () => {
  const { window, editor } = await openEditor({ height: 900 });
  const { keyboard, mouse } = window.page;
  const canvas = editor.getByRole('group', { name: 'The map being drawn' });
  const site = (name) => button(canvas, name).locator('.halo');
  await editor.getByText('Start afresh').click();
  await button(editor, 'Generate').click();
  expect(await canvas.getByRole('button').count()).toBe(25);
  await button(editor, 'Blank map').click();

  const places = {
    North: [330, 60],
    East: [560, 400],
    West: [110, 400],
    Gate: [330, 170],
    Well: [330, 300],
  };
  for (const [name, [x, y]] of Object.entries(places)) {
    await canvas.click({ position: { x, y } });
    await keyboard.type(`${name}\n`);
    if (name.length !== 4 || name.endsWith('st')) await editor.getByLabel('Hive City').check();
  }
  await editor.getByLabel('Supply Cache').check();
  await shows(editor, 'No link joins');
  await button(editor, 'Link').click();
  for (const name of ['North', 'Gate', 'Well', 'East', 'West', 'Well']) await site(name).click();
  await button(editor, 'Home').click();
  for (const name of ['North', 'Gate']) await site(name).click();
  await shows(editor, 'The homes differ in size');

  const before = await site('Well').boundingBox();
  await site('Well').hover();
  await mouse.down();
  await mouse.move(before.x + 90, before.y, { steps: 3 });
  await mouse.up();
  expect((await site('Well').boundingBox()).x).toBeGreaterThan(before.x + 50);
  await button(editor, 'Undo').click();
  expect((await site('Well').boundingBox()).x).toBeCloseTo(before.x, -1);
  expect(await window.accessibilityFaults(editor)).toEqual([]);

  await button(editor, 'Test balance').click();
  await editor.getByLabel('Seasons to play').selectOption('500');
  await shows(editor, /The homes are unfair: they favour North/);
  expect([await sidewaysScroll(editor), await window.accessibilityFaults(editor)]).toEqual([0, []]);
  await button(editor, 'Back to the map').click();
  await button(editor, 'Save the map').click();
  await shows(editor, 'This is the map on the Locations tab');

  await window.page.reload();
  await window.showTab('Imperium');
  await window.paste('A4', '1\tAttack\tGate\tWell');
  expect(await window.resolve()).toMatch('Imperium starts in North');
  expect(await window.resolve()).toMatch('Imperium takes Well');
});

test('the map and its balance report can be read in a window as narrow as a phone', async () => {
  const { window, editor } = await openEditor();
  await editor.evaluate(() => void (frameElement.style.width = '375px'));
  await editor.waitForFunction(() => innerWidth === 375);
  const canvas = editor.locator('.canvas');
  expect(await smallestLettering(canvas)).toBeGreaterThanOrEqual(11);
  await button(canvas, 'Deadlands').locator('.halo').click();
  expect(await editor.getByLabel('Name', { exact: true }).inputValue()).toBe('Deadlands');
  expect(await sidewaysScroll(editor)).toBe(0);

  await button(editor, 'Test balance').click();
  await editor.getByLabel('Seasons to play').selectOption('500');
  await shows(editor, 'Wins by home');
  expect(await smallestLettering(canvas)).toBeGreaterThanOrEqual(11);
  expect([await sidewaysScroll(editor), await window.accessibilityFaults(editor)]).toEqual([0, []]);
});

// The page plays seasons in slices of time. The clock here moves by a fixed step at each reading.
test.each([
  ['a slice ends on the count that the last report ended on', 30 / 500.5, ['500', '3000']],
  ['the machine is so slow that a slice is over at once', 100, ['500']],
])('the balance report comes even if %s', async (_, stepMs, counts) => {
  const { editor } = await openEditor();
  await editor.evaluate((step) => {
    let now = 0;
    performance.now = () => (now += step);
  }, stepMs);
  await button(editor, 'Test balance').click();
  for (const count of counts) {
    await editor.getByLabel('Seasons to play').selectOption(count);
    await shows(editor, 'Wins by home');
  }
  expect(await editor.getByRole('progressbar').count()).toBe(0);
});

test('the names on a map of sixty Locations keep clear of each other', async () => {
  const { editor } = await openEditor();
  await editor.getByText('Start afresh').click();
  await editor.getByLabel('Locations', { exact: true }).fill('60');
  await button(editor, 'Generate').click();
  await shows(editor, 'Not saved yet');
  expect(await overlapping(editor.locator('.canvas text'))).toEqual([]);
});

test('no work is lost in the editor', async () => {
  const { window, editor } = await openEditor({ height: 900 });
  const { keyboard } = window.page;
  const canvas = (frame) => frame.getByRole('group', { name: 'The map being drawn' });
  await editor.getByText('Start afresh').click();
  await editor.getByLabel('Seed').fill('7');
  await button(editor, 'Test balance').click();
  await button(editor, 'Back to the map').click();
  await editor.getByText('Start afresh').click();
  expect(await editor.getByLabel('Seed').inputValue()).toBe('7');
  await button(editor, 'Blank map').click();

  await editor.getByText('Trace a picture').click();
  const choose = (name, buffer) =>
    editor.getByLabel('Picture to trace').setInputFiles({ name, mimeType: 'image/png', buffer });
  await choose('notes.png', Buffer.from('notes'));
  await shows(editor, '"notes.png" is not a picture');
  await choose('map.png', await canvas(editor).screenshot());
  await button(editor, 'Remove the picture').waitFor();

  await canvas(editor).click({ position: { x: 200, y: 200 } });
  await keyboard.type('Gate');
  await editor.getByLabel('Hive City').click();
  expect(await editor.getByLabel('Home', { exact: true }).inputValue()).toBe('Gate');
  await editor.getByLabel('Hive City').click();
  expect(await editor.getByLabel('Home', { exact: true }).locator('option').count()).toBe(1);
  await canvas(editor).click({ position: { x: 280, y: 260 } });
  await keyboard.type('Gate');
  await button(canvas(editor), 'Gate').locator('.halo').click();
  await shows(editor, 'Location 2 was not renamed. There is a Gate already.');
  const place = (frame) => button(canvas(frame), 'Gate').getAttribute('transform');
  const traced = await place(editor);

  await window.page.reload();
  await window.showTab('Locations');
  await window.type('F2', 3);
  await window.menu('Season', 'Map editor');
  const again = await window.frame('dialog');
  await shows(again, 'has changed since you began this drawing');
  expect([await place(again), await again.locator('image').count()]).toEqual([traced, 1]);
  await button(again, "Use the tab's map").click();
  await shows(again, 'This is the map on the Locations tab');
});
