// Execute Webhook and Delete Webhook Message as Discord's documentation describes them, on loopback. /script sets the
// next answers, and /messages lists what was posted. Webhook 1 is a text channel's, and 2 a forum's.
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const [FORUM, THREAD] = ['2', '77'];
/** By their ids, which are too long for a number. */
const messages = new Map();
let lastId = 1_200_000_000_000_000_000n;
let script = [];

async function messageIn(type, body) {
  if (type.startsWith('application/json')) return { ...JSON.parse(body), files: [] };
  const form = await new Response(body, { headers: { 'content-type': type } }).formData();
  const files = [...form].filter(([name]) => /^files\[\d\]$/.test(name)).map(([, file]) => file);
  const described = files.map(async (file) => ({
    name: file.name,
    signature: (await file.text()).slice(1, 4),
  }));
  return { ...JSON.parse(form.get('payload_json')), files: await Promise.all(described) };
}

/** Without `allowed_mentions`, every mention in the text pings. */
function pingsIn({ content, allowed_mentions: allowed = { parse: ['everyone', 'users'] } }) {
  const users = [...content.matchAll(/<@!?(\d+)>/g)].map(([, id]) => id);
  return [
    ...(allowed.parse.includes('everyone') ? (content.match(/@everyone|@here/g) ?? []) : []),
    ...users.filter((id) => allowed.parse.includes('users') || allowed.users?.includes(id)),
  ];
}

async function answer(request) {
  const [body, { pathname, searchParams }] = [
    await buffer(request),
    new URL(request.url, 'http://localhost'),
  ];
  if (pathname === '/messages') return [200, [...messages.values()]];
  if (pathname === '/script') return [200, (script = JSON.parse(body))];
  const [, webhook, id] =
    /^\/api\/v10\/webhooks\/([12])\/secret-token(?:\/messages\/(\d+))?$/.exec(pathname) ?? [];
  if (!webhook) return [404, { message: 'Unknown Webhook', code: 10015 }];
  if (script.length > 0) return script.shift();
  const thread = searchParams.get('thread_id');
  if (request.method === 'DELETE')
    return messages.get(id)?.thread === thread && messages.delete(id)
      ? [204, '']
      : [404, { message: 'Unknown Message', code: 10008 }];
  const message = await messageIn(request.headers['content-type'], body);
  if (thread && thread !== THREAD) return [400, { code: 10003 }];
  if (webhook === FORUM && !thread && !message.thread_name) return [400, { code: 220001 }];
  const fits =
    message.content.length > 0 &&
    message.content.length <= 2000 &&
    (message.allowed_mentions?.users?.length ?? 0) <= 100;
  if (!fits) return [400, { message: 'Invalid Form Body', code: 50035 }];
  const { content, files } = message;
  messages.set(String(++lastId), { content, files, thread, pings: pingsIn(message) });
  return searchParams.get('wait') === 'true' ? [200, { id: String(lastId) }] : [204, ''];
}

const server = createServer(async (request, response) => {
  const [status, body] = await answer(request);
  response
    .writeHead(status, { 'access-control-allow-origin': '*' })
    .end(typeof body === 'string' ? body : JSON.stringify(body));
}).listen(0, '127.0.0.1', () => console.log(server.address().port));
