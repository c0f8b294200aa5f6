import { hash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const fixtures = globalThis.perWorker?.fixtures ?? new Map();

/** Workers hand each other what they have built, in a folder that lasts for one run of Jest. */
function textOf(name, build) {
  const folder = process.env.HIVE_WAR_FIXTURES;
  if (!folder) return JSON.stringify(build());
  const file = join(folder, hash('sha1', name));
  if (!existsSync(file)) {
    // Renaming is atomic, so no other worker reads half of it.
    writeFileSync(`${file}.${process.pid}`, JSON.stringify(build()));
    renameSync(`${file}.${process.pid}`, file);
  }
  return readFileSync(file, 'utf8');
}

/** The JSON that `build` gives. It is built once for all the test files. */
export function shared(name, build) {
  if (!fixtures.has(name)) fixtures.set(name, textOf(name, build));
  return JSON.parse(fixtures.get(name));
}
