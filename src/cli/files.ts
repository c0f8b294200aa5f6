import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Problem } from '../input/problem';
import { ifAllowed, Refused } from '../input/refused';
import { decodeText } from '../season/decode';
import { type Printout } from './command';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'This is a folder, and a file is needed.',
  ENOTDIR: 'This is a file, and a folder is needed.',
  EEXIST: 'This is a file, and a folder is needed.',
  EACCES: 'You do not have permission for this.',
};

/** `npm run` moves to the checkout, but a path means what it meant where it was typed. */
export function fullPath(path: string): string {
  const typedIn = process.env.npm_lifecycle_event === 'hive-war' ? process.env.INIT_CWD : '';
  return resolve(typedIn ?? '', path);
}

export const badInput = (where: string, cause: string): Refused => new Refused([{ where, cause }]);

/** What a reader gives, if it finds nothing wrong. */
export function sound<T>(read: (problems: Problem[]) => T | null | undefined): T {
  const problems: Problem[] = [];
  const value = read(problems);
  if (!value || problems.length > 0) throw new Refused(problems);
  return value;
}

/** What the file system refuses is bad input. */
export function withPath<T>(path: string, work: (full: string) => T): T {
  try {
    return work(fullPath(path));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw badInput(path, CAUSES[code] ?? `This cannot be used: ${message}`);
  }
}

export const isFile = (path: string): boolean =>
  !!ifAllowed(() => withPath(path, (full) => statSync(full).isFile()));

export const readBytes = (path: string): Buffer => withPath(path, (full) => readFileSync(full));

export function readText(path: string, problems: Problem[]): string | null {
  return decodeText(path, readBytes(path), TextDecoder, problems);
}

/** Writes each text under its name, making the folder if need be. */
export function writeFolder(path: string, texts: Readonly<Record<string, string>>): Printout {
  withPath(path, (full) => {
    mkdirSync(full, { recursive: true });
    for (const [name, text] of Object.entries(texts)) writeFileSync(join(full, name), text);
  });
  const files = Object.keys(texts).map((name) => join(path, name));
  return { json: { files }, text: `Wrote ${files.join(', ')}.` };
}
