import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inferredScopes } from './scopes';
import { requireGoogleSyntax } from './syntax';

export const SCOPE_PREFIX = 'https://www.googleapis.com/auth/';
export const SCRIPT = 'Code.js';

interface Manifest {
  oauthScopes?: string[];
  timeZone?: string;
}

/** A built Apps Script project on disk. */
export class Project {
  readonly code: string;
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
    this.code = read(SCRIPT);
    // Parsing our own script takes half a second, so one test does that for all.
    if (!this.code.startsWith('// Hive War ')) requireGoogleSyntax(SCRIPT, this.code);
    this.scopes = manifest.oauthScopes ?? inferredScopes(this.code).map((it) => SCOPE_PREFIX + it);
  }
}
