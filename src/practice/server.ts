import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { HostState } from '../host';
import { MOST_FILE_BYTES } from '../season/files';
import { startHostThread, type HostThread } from './host-thread';
import { readRequest } from './requests';
import { plain, shell, webAppReply, type HttpReply } from './replies';

const LOOPBACK = '127.0.0.1';
const TRIGGER_MS = 60_000;
const FILES = new Map([
  ['/page.js', 'text/javascript'],
  ['/page.css', 'text/css'],
]);
const HEADERS = {
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
  // The add-on's pages inherit this, and their scripts and styles are inline.
  'content-security-policy':
    "default-src 'self' 'unsafe-inline' data: blob:; frame-ancestors 'self'",
};

export interface Practice {
  readonly url: string;
  readonly ask: HostThread['ask'];
  stop(): Promise<void>;
}

/** Any website can make a browser call loopback, or point its own name at it. */
function isOurs({ headers: { host = '', origin }, socket }: IncomingMessage): boolean {
  const [, name, port = '80'] = /^([^:]*)(?::(\d+))?$/.exec(host) ?? [];
  const here = (name === LOOPBACK || name === 'localhost') && Number(port) === socket.localPort;
  return here && (origin === undefined || origin === `http://${host}`);
}

async function bodyOf(request: IncomingMessage): Promise<string | null> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes <= MOST_FILE_BYTES) chunks.push(chunk);
  }
  return bytes <= MOST_FILE_BYTES ? Buffer.concat(chunks).toString() : null;
}

async function reply(
  request: IncomingMessage,
  thread: HostThread,
  built: string,
): Promise<HttpReply> {
  if (!isOurs(request)) return plain(403, 'The practice league answers only its own page.');
  const { pathname, searchParams } = new URL(request.url ?? '/', `http://${LOOPBACK}`);
  if (request.method === 'POST' && pathname.startsWith('/api/')) {
    const body = await bodyOf(request);
    if (body === null) return plain(413, 'That is too much to send at once.');
    const asked = readRequest(pathname.slice('/api/'.length), body);
    if (!asked) return plain(400, 'The practice league does not understand that request.');
    return { status: 200, type: 'application/json', body: JSON.stringify(await thread.ask(asked)) };
  }
  if (request.method !== 'GET') return plain(405, 'Pages are read with GET.');
  if (pathname === '/') return shell(null);
  if (pathname === '/exec') {
    return webAppReply(
      await thread.ask({ action: 'visit', query: Object.fromEntries(searchParams) }),
    );
  }
  const type = FILES.get(pathname);
  if (!type) return plain(404, 'There is no such page.');
  return { status: 200, type, body: readFileSync(join(built, 'practice', pathname), 'utf8') };
}

/** Serves a saved spreadsheet with the add-on in `built`. Port 0 is any free one. */
export async function servePractice(
  built: string,
  saved: HostState,
  port: number,
): Promise<Practice> {
  const server = createServer().listen(port, LOOPBACK);
  await once(server, 'listening');
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  const thread = startHostThread(built, { ...saved, webAppUrl: `${url}exec` });
  server.on('request', async (request, response) => {
    const { status, type, body } = await reply(request, thread, built).catch((error: unknown) =>
      plain(500, String(error)),
    );
    response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` });
    response.end(body);
  });
  const timer = setInterval(async () => {
    const { error } = await thread.ask({ action: 'fireTriggers' });
    if (error) console.error(`A timed trigger failed: ${error}`);
  }, TRIGGER_MS);

  return {
    url,
    ask: thread.ask,
    async stop() {
      clearInterval(timer);
      server.close();
      server.closeAllConnections();
      await thread.stop();
    },
  };
}
