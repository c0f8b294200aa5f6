// Small Apps Script projects for testing the host itself.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Host } from '../../src/host';

export const OWNER = 'owner@example.com';
export const EDITOR = 'editor@example.com';
export const VIEWER = 'viewer@example.com';

const SCOPES = ['spreadsheets.currentonly', 'script.container.ui', 'userinfo.email'];
/** Every script can say `book()` for the spreadsheet and `tab()` for its first tab. */
const PRELUDE = `const book = () => SpreadsheetApp.getActiveSpreadsheet();
const tab = () => book().getSheets()[0];`;

const root = mkdtempSync(join(tmpdir(), 'hive-war-host-'));
afterAll(() => rmSync(root, { recursive: true }));

export function projectOf(code, { scopes = SCOPES, scriptZone = 'Etc/UTC' } = {}) {
  const folder = mkdtempSync(join(root, 'project-'));
  const oauthScopes = scopes.map((scope) => `https://www.googleapis.com/auth/${scope}`);
  const all = {
    'appsscript.json': JSON.stringify({ timeZone: scriptZone, oauthScopes }),
    'Code.js': `${PRELUDE}\n${code}`,
  };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(folder, name), text);
  return folder;
}

/** A host with an owner, an editor and a viewer. Its `evaluate(code)` runs code as a page would. */
export function hostWith(code = '', options = {}) {
  const host = new Host({
    project: projectOf(`${code}\nfunction evaluate(code) { return eval(code); }`, options),
    owner: OWNER,
    now: new Date('2026-03-04T12:00:00Z'),
    seed: 1,
    ...options,
  });
  host.reuseContexts(false);
  host.share(EDITOR, 'editor');
  host.share(VIEWER, 'viewer');
  return host;
}

/** The run of `code`, as the owner unless a user or visitor is given. */
export function runOf(host, code, { by = host.as(OWNER), ...options } = {}) {
  return by.call('evaluate', [code], options);
}

/** The value of `code`. It throws what the run failed with. */
export function evaluate(host, code, options) {
  const { value, error } = runOf(host, code, options);
  if (error) throw error;
  return value;
}
