// How long each page takes to show its first screen on a slow phone.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { League, MASTER } from '../../test/support/league';
import { findChromium } from '../chromium.cjs';

/** Chrome's Slow 4G. */
const SLOW = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};

const BRIDGE = `<script>google = { script: {
  history: { push() {}, replace() {}, setChangeHandler() {} },
  url: { getLocation: (then) => then({ hash: '' }) },
  run: { withSuccessHandler: (then) => ({ withFailureHandler: () => ({
    hiveWar: (body) => fetch('/', { method: 'POST', body }).then((it) => it.text()).then(then),
  }) }) },
} }</script>`;

function pagesOf({ host }, { keys }) {
  const linked = (key) => [host.visitor(), host.visitor().get({ key })];
  const opened = (caption) => [host.as(MASTER), host.as(MASTER).click(caption)];
  return {
    "A player's link": linked(keys.player),
    'The public site': linked(''),
    "The League Master's link": linked(keys['League Master']),
    "The League Master's sidebar": opened('Open the sidebar'),
    'The map editor': opened('Map editor'),
    'The chronicle': opened('Chronicle'),
  };
}

async function secondsToShow(browser, user, html) {
  const replies = new Map();
  const server = createServer(async (request, response) => {
    const body = (await request.toArray()).join('');
    const key = body.replace(/"browser":"[^"]*"/, '');
    if (body && !replies.has(key)) replies.set(key, user.call('hiveWar', [body]).value);
    response.end(body ? replies.get(key) : html.replace('<body>', `<body>${BRIDGE}`));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  let seconds;
  // The first time fills in the replies, so that the second leaves out the server's time.
  for (const slow of [false, true]) {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
    const devTools = await page.context().newCDPSession(page);
    if (slow) await devTools.send('Network.emulateNetworkConditions', SLOW);
    if (slow) await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const start = performance.now();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await page.locator('header ~ main :is(h2, h3, button, svg):visible').first().waitFor();
    seconds = (performance.now() - start) / 1000;
    await page.close();
  }
  server.close();
  return seconds;
}

/** A row for each page: its size, and its time in each of these leagues. */
export async function pageTimes(seasons) {
  // It needs WebAssembly, which a process without the JIT lacks.
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({ executablePath: findChromium() });
  const rows = {};
  for (const season of seasons) {
    const pages = pagesOf(League.from(season.points.matches), season);
    for (const [
      name,
      [
        user,
        {
          pages: [{ html }],
        },
      ],
    ] of Object.entries(pages)) {
      rows[name] ??= [name, Math.round(html.length / 1000)];
      rows[name].push((await secondsToShow(browser, user, html)).toFixed(1));
    }
  }
  await browser.close();
  return Object.values(rows);
}
