import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const SAMPLE = 'test/fixtures/season';
export const EXPECTED = JSON.parse(readFileSync('test/fixtures/season.expected.json', 'utf8'));

const scratch = mkdtempSync(join(tmpdir(), 'hive-war-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** A new folder with these files; one whose content is null is left out. */
export function folderOf(files) {
  const folder = mkdtempSync(join(scratch, 'case-'));
  for (const [name, content] of Object.entries(files)) {
    if (content !== null) writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The sample season's files, cut off after this cycle. */
export function sampleFiles(cycles = 7) {
  const read = (name) =>
    readFileSync(join(SAMPLE, name), 'utf8')
      .split(/\r?\n/)
      .filter((line) => line && !(parseInt(line) > cycles))
      .map((line) => `${line}\n`)
      .join('');
  return Object.fromEntries(readdirSync(SAMPLE).map((name) => [name, read(name)]));
}

/** The files with the first match in one of them replaced. */
export function edited(files, name, from, to) {
  const text = files[name].replace(from, to);
  if (text === files[name]) throw new Error(`${name} has no ${from}.`);
  return { ...files, [name]: text };
}

/** Runs the built command. */
export function hiveWar(...args) {
  const command = [resolve('dist/cli.js'), ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  return { status, stdout, stderr };
}

/** The same command line as a function, which saves starting a process and compiling the add-on in it. */
export const inProcess = async (...args) => globalThis.perWorker.resident().run(args);
