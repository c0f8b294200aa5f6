// A practice league in the system's Chromium, used as people use it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium, NO_CHROMIUM } from '../../.tools/chromium.cjs';
import { servePractice } from '../../src/practice/server';
import { shared } from './shared';

const BUILT = join(__dirname, '../../dist');
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
const WAIT_MS = 60_000;

let browser;
let opened = [];

function launch() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  return globalThis.perWorker.playwright().chromium.launch({
    executablePath,
    chromiumSandbox: process.getuid?.() !== 0,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--no-pings',
      '--disable-gpu',
      '--disable-software-rasterizer',
    ],
  });
}

// Every test that opens a window also shows that nothing reached its console as an error.
afterEach(async () => {
  const closing = opened.reverse();
  opened = [];
  const errors = closing.flatMap((it) => it.errors ?? []);
  for (const it of closing) await it.stop();
  expect(errors).toEqual([]);
});
afterAll(async () => (await browser)?.close());

const openingOf = (start, built) => globalThis.perWorker.resident().opening(built, start);

/** Serves a `League`, 'sample', 'blank' or `{ folder, until }` on a free port for this test. */
export async function serve(start, built = BUILT) {
  const saved =
    start.host?.save() ?? shared(JSON.stringify([built, start]), () => openingOf(start, built));
  const server = await servePractice(built, saved, 0);
  opened.push(server);
  return server;
}

/** Serves a league and opens a window on it. Takes `role`, `path`, `width`, `height` and `dark`. */
export async function practice(start, options) {
  return openWindow(await serve(start), options);
}

export async function openWindow(
  server,
  { role, path, width = 1280, height = 800, dark, bypassCSP } = {},
) {
  const context = await (
    await (browser ??= launch())
  ).newContext({
    viewport: { width, height },
    bypassCSP,
    colorScheme: dark ? 'dark' : 'light',
  });
  context.setDefaultTimeout(WAIT_MS);
  const window = new Window(server, await context.newPage());
  opened.push(window);
  await window.page.goto(new URL(path ?? '', server.url).href);
  if (!path) await window.idle();
  if (role) await window.become(role);
  return window;
}

class Window {
  /** Console errors and uncaught exceptions, of the page and of its frames. */
  errors = [];
  /** What the add-on's pages have sent through `google.script.run`. */
  calls = [];

  constructor(server, page) {
    Object.assign(this, { server, page });
    page.on('console', (it) => it.type() === 'error' && this.errors.push(it.text()));
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on(
      'request',
      (it) => it.url().endsWith('/api/call') && this.calls.push(it.postDataJSON()),
    );
  }

  stop() {
    return this.page.context().close();
  }

  /** Someone else's window on the same league. */
  another(options) {
    return openWindow(this.server, options);
  }

  /** Waits until the script has finished, or has stopped at a dialog. */
  async idle() {
    // A wait for a selector soon looks only twice a second.
    await this.page.waitForFunction(
      () => document.querySelector('[data-busy=false]:has([data-tab]), dialog.question') !== null,
      null,
      { polling: 25 },
    );
  }

  /** 'League Master', 'Xenos Spiremaster', 'Player', 'Player, address withheld' or 'Viewer'. */
  async become(role) {
    await this.page.locator('#role').selectOption(role);
    await this.idle();
  }

  /** Clicks an item of the add-on's menu, after any submenus on the way to it. */
  async menu(...captions) {
    await this.page.locator('.menu > button').click();
    for (const it of captions)
      await this.page.locator('.items').getByText(it, { exact: true }).click();
    await this.idle();
  }

  /** Presses a button of the practice bar. */
  async press(name) {
    await this.page.locator('.practice').getByRole('button', { name }).click();
    await this.idle();
  }

  /** Answers the open alert or prompt, and gives what it said. */
  async answer(button = 'OK', text) {
    const dialog = this.page.locator('dialog.question');
    const said = await dialog.innerText();
    if (text !== undefined) await dialog.getByRole('textbox').fill(text);
    await dialog.getByRole('button', { name: button, exact: true }).click();
    await this.idle();
    return said;
  }

  /** Clicks Resolve Cycle and agrees to every dialog. Gives all that they said. */
  async resolve() {
    await this.menu('Resolve Cycle');
    let said = '';
    const first = this.page.locator('dialog.question .primary');
    while (await first.count()) said += await this.answer(await first.innerText());
    return said;
  }

  toast() {
    return this.page.locator('.toast').innerText();
  }

  /** The add-on's 'sidebar', 'dialog' or 'web' page, once it has loaded. */
  async frame(kind) {
    // A wait for a selector would describe the element, whose attribute holds the whole page.
    const element = await this.page.waitForFunction(
      (name) => document.querySelector(`iframe[name=${name}]`),
      kind,
      { polling: 25 },
    );
    const frame = await element.contentFrame();
    await frame.waitForSelector('header, [role=alert]');
    return frame;
  }

  async openSidebar(role) {
    if (role) await this.become(role);
    await this.menu('Open the sidebar');
    return this.frame('sidebar');
  }

  async showTab(name) {
    await this.page.locator('.tabs').getByText(name, { exact: true }).click();
    await this.page.waitForSelector(`[data-tab=${JSON.stringify(name)}]`);
  }

  cell(a1) {
    return this.page.locator(`[data-cell=${a1}]`);
  }

  async type(a1, text) {
    await this.cell(a1).click({ position: { x: 8, y: 8 } });
    await this.page.keyboard.type(String(text));
    await this.page.keyboard.press('Enter');
    await this.idle();
  }

  async paste(a1, text) {
    await this.cell(a1).click({ position: { x: 8, y: 8 } });
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await this.page.keyboard.press('ControlOrMeta+V');
    await this.idle();
  }

  /** Stops the league's clock at this time, and runs the timed triggers. */
  async setClock(time) {
    await this.server.ask({ action: 'setClock', time: new Date(time).toISOString() });
    expect((await this.server.ask({ action: 'fireTriggers' })).error).toBeUndefined();
  }

  /** The next call fails: on its way there or, with `arrives`, on its way back. */
  failNextCall({ message = 'Connection failure due to HTTP 0', arrives = false } = {}) {
    const fail = async (route) => {
      if (arrives) await route.fetch();
      await route.fulfill({ json: { error: message } });
    };
    return this.page.route('**/api/call', fail, { times: 1 });
  }

  /** Holds the next call back. Gives the function that lets it go. */
  async delayNextCall() {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await this.page.route('**/api/call', (route) => released.then(() => route.continue()), {
      times: 1,
    });
    return release;
  }

  /** What axe-core finds serious or critical in a frame or the page, in light and in dark. */
  async accessibilityFaults(frame = this.page) {
    if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(AXE);
    const faults = [];
    for (const colorScheme of ['dark', 'light']) {
      await this.page.emulateMedia({ colorScheme });
      const found = await frame.evaluate(async () => {
        // Only the colours differ in the dark.
        const dark = matchMedia('(prefers-color-scheme: dark)').matches;
        const { violations } = await window.axe.run({
          iframes: false,
          resultTypes: ['violations'],
          ...(dark && { runOnly: ['color-contrast'] }),
        });
        return violations
          .filter(({ impact }) => impact === 'serious' || impact === 'critical')
          .map(
            ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`,
          );
      });
      faults.push(...found.map((fault) => `${colorScheme}: ${fault}`));
    }
    return faults;
  }
}

/** By how many pixels a frame or page is wider than its window. */
export function sidewaysScroll(frame) {
  return frame.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth - clientWidth;
  });
}

/** Waits for this text to show in a frame, page or element. */
export function shows(within, text) {
  return within.getByText(text).first().waitFor();
}

/** Opens a screen from the menu of a player's link. */
export const more = (page, screen) => page.getByLabel('More screens').selectOption(screen);

export function button(within, name) {
  return within.getByRole('button', { name, exact: typeof name === 'string' });
}
