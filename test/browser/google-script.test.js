// The practice page's stand-ins for Google, tried with a small script of their own.
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Host } from '../../src/host';
import { openWindow, serve, shows } from '../support/browser';

const SCRIPT = `
function onOpen() {
  const ui = SpreadsheetApp.getUi();
  ui.createMenu('Club').addSubMenu(ui.createMenu('More').addItem('Show', 'show')).addToUi();
}
function page() { return HtmlService.createHtmlOutput('<header>Hello</header>').setTitle('Club'); }
function show() { SpreadsheetApp.getUi().showModalDialog(page(), 'Club'); }
function doGet(event) {
  if (!event.parameter.ics) return page();
  return ContentService.createTextOutput('a,b').setMimeType(ContentService.MimeType.ICAL);
}
function who() { return [Session.getActiveUser().getEmail()]; }
function fail() { throw new Error('No dice'); }
`;

const built = mkdtempSync(join(tmpdir(), 'hive-war-'));
symlinkSync(resolve('dist/practice'), join(built, 'practice'), 'junction');
afterAll(() => rmSync(built, { recursive: true }));

function serveScript() {
  const project = join(built, 'addon');
  mkdirSync(project, { recursive: true });
  writeFileSync(join(project, 'Code.js'), SCRIPT);
  writeFileSync(join(project, 'appsscript.json'), '{"timeZone":"Etc/UTC","runtimeVersion":"V8"}');
  return serve({ host: new Host({ project, owner: 'master@example.com' }) }, built);
}

function run(frame, name) {
  return frame.evaluate(
    (it) =>
      new Promise((resolve) => {
        const runner = window.google.script.run

          .withSuccessHandler((value) => resolve({ value }))
          .withFailureHandler(({ message }) => resolve({ message }));
        runner[it]();
      }),
    name,
  );
}

test('a dialog from a submenu calls the script as whoever clicked, and closes itself', async () => {
  const sheet = await openWindow(await serveScript());
  await sheet.menu('More', 'Show');
  const dialog = await sheet.frame('dialog');
  expect(await run(dialog, 'who')).toEqual({ value: ['master@example.com'] });
  expect(await run(dialog, 'fail')).toEqual({ message: 'No dice' });
  await expect(dialog.evaluate('google.script.run.who({ on: new Date() })')).rejects.toThrow(
    'illegal value in property: on',
  );
  await dialog.evaluate('setTimeout(google.script.host.close)');
  await sheet.page.waitForSelector('dialog', { state: 'detached' });
});

test('/exec serves pages and text to an anonymous visitor', async () => {
  const server = await serveScript();
  const web = await (await openWindow(server, { path: 'exec?team=Xenos#map' })).frame('web');
  await shows(web, 'Hello');
  expect((await run(web, 'who')).value).toEqual(['']);
  expect(await web.evaluate('new Promise(google.script.url.getLocation)')).toEqual({
    hash: 'map',
  });
  await web.evaluate("google.script.history.push({}, null, 'news')");
  expect(await web.evaluate('top.location.href')).toBe(`${server.url}exec?team=Xenos#news`);
  const response = await fetch(`${server.url}exec?ics=1`);
  expect(response.headers.get('content-type')).toMatch('text/calendar');
  expect(await response.text()).toBe('a,b');
});
