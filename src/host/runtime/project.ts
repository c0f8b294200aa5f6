import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inferredScopes } from './scopes';
import { requireGoogleSyntax } from './syntax';

export const SCOPE_PREFIX = 'https://www.googleapis.com/auth/';

interface Manifest {
  oauthScopes?: string[];
  timeZone?: string;
}

/** A built Apps Script project on disk. */
export class Project {
  readonly scripts: readonly { readonly path: string; readonly code: string }[];
  /** Those that the manifest lists or, if it lists none, those that Google would find in the code. */
  readonly scopes: string[];
  /** The script's own zone, which need not be the spreadsheet's. */
  readonly timeZone: string;
  /** Simple triggers found to be undefined, so that each edit need not load the script again. */
  readonly missingTriggers = new Set<string>();

  constructor(readonly folder: string) {
    const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
    const manifest = JSON.parse(read('appsscript.json')) as Manifest;

    this.timeZone = manifest.timeZone ?? 'Etc/UTC';
    const scripts = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.js'))
      .map((file) => [file, read(file)] as const);
    // Parsing our own script takes half a second, so one test does that for all.
    for (const [file, code] of scripts)
      if (!code.startsWith('// Hive War ')) requireGoogleSyntax(file, code);
    this.scripts = scripts.map(([file, code]) => ({ path: join(folder, file), code }));
    this.scopes =
      manifest.oauthScopes ??
      inferredScopes(scripts.map(([, code]) => code).join('\n')).map((it) => SCOPE_PREFIX + it);
  }

  html(name: string): string {
    const file = join(this.folder, name.endsWith('.html') ? name : `${name}.html`);
    if (name.includes('..') || !existsSync(file)) {
      throw new Error(`No HTML file named ${name} was found.`);
    }
    return readFileSync(file, 'utf8');
  }
}
