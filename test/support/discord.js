// A mock Discord in a process of its own, because the script's requests are synchronous.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

const CLIENT = `
  const [, url, type, method] = process.argv;
  const request = require('http').request(url, { method, headers: { 'content-type': type } }, (response) => {
    process.stdout.write(String(response.statusCode));
    response.pipe(process.stdout);
  });
  process.stdin.pipe(request);`;

export async function startDiscord() {
  const child = spawn(process.execPath, [join(__dirname, 'discord-server.mjs')]);
  const origin = `http://127.0.0.1:${String(await once(child.stdout, 'data')).trim()}`;
  const post = (path, input = '', type = 'application/json', method = 'POST') => {
    const output = execFileSync(process.execPath, ['-e', CLIENT, origin + path, type, method], {
      input,
      encoding: 'utf8',
    });
    return { status: Number(output.slice(0, 3)), body: output.slice(3) };
  };
  return {
    origin,
    /** For the host: a request for Discord goes to the mock instead. */
    fetch: ({ url, body, headers, method }) =>
      post(url.replace('https://discord.com', ''), body ?? '', headers['content-type'], method),
    /** The next requests get these answers, each `[status, body]`. */
    refuse: (...answers) => post('/script', JSON.stringify(answers)),
    messages: () => JSON.parse(post('/messages').body),
    stop: () => child.kill(),
  };
}
