import { homedir } from 'node:os';
import { join } from 'node:path';
import { version } from '../../../package.json';
import { tidy } from '../../input/text';
import { Misuse, type Command, type Given, type Printout } from '../command';
import { fullPath, writeFolder } from '../files';
import { textTable } from '../text-table';
import { pastedScript } from './addon-files';
import { InstallRecord, linksOf } from './record';
import { upload, type Uploaded } from './upload';

const SET_UP =
  'Open or reload the sheet, and click Hive War → Set up league. Google asks for your consent: choose Advanced, go on to the script and tick Select all. Then click Set up league again.';

const SHEET_ADDRESS = /docs\.google\.com\/.*spreadsheets\/(?:u\/\d+\/)?d\/([\w-]{20,})/;
const SCRIPT_ADDRESS = /script\.google\.com\/(?:.*\/)?(?:d|projects)\/([\w-]{20,})/;
const NO_SHEET = '--sheet takes the address that the browser shows for the spreadsheet.';
const NO_SCRIPT = '--script takes the address that Extensions → Apps Script opens.';

/** The id in an address, or one typed by itself. */
function idIn(typed: Given[string], address: RegExp, otherwise: string): string | undefined {
  if (typed === undefined) return undefined;
  const text = tidy(String(typed));
  const [, id] = address.exec(text) ?? /^([\w-]{20,})$/.exec(text) ?? [];
  if (!id) throw new Misuse(otherwise);
  return id;
}

const numbered = (steps: readonly string[]): string =>
  steps.map((step, index) => `${index + 1}. ${step}`).join('\n');

function forPasting(out: string, wideScope: boolean): Printout {
  const { json, text } = writeFolder(out, { 'HiveWar.gs': pastedScript(wideScope) });
  const steps = numbered([
    'In your spreadsheet, open Extensions → Apps Script, paste HiveWar.gs over all of Code.gs, and save.',
    SET_UP,
  ]);
  return { json, text: `${text}\n\n${steps}` };
}

function report(record: InstallRecord, done: Uploaded): Printout {
  const { installed, change, newSite, widened, warnings } = done;
  const links = linksOf(installed);
  const headline = {
    installed: `Hive War ${version} is installed.`,
    upgraded: `Hive War is upgraded to ${version}. The league and its links are as they were.`,
    none: `Hive War ${version} was installed already.`,
  }[change];
  const places = [
    ['Sheet', links.sheet ?? 'the one that this script belongs to'],
    ['Script', links.script],
    ['Website', links.website ?? 'none; run this again with --site for one'],
    ['Noted in', record.path],
  ];
  // An earlier run may have stopped before it could say these, so they are said every time.
  const steps = [
    change === 'upgraded' && !widened
      ? 'Reload the sheet, and click Hive War → Set up league to bring its tabs up to date.'
      : `${change === 'none' ? 'Unless you have done so: ' : ''}${SET_UP}`,
  ];
  if (links.website)
    steps.push(
      `${newSite ? '' : 'Unless you have done so: '}In the sidebar, paste the website's address under Manage → Website and private links.`,
    );
  const text = [headline, textTable(places), `Only you can do the rest:\n${numbered(steps)}`];
  const json = { change, version, ...installed, links, record: record.path };
  return { json, text: text.join('\n\n'), warnings };
}

export const install: Command = {
  operands: '[DIR]',
  summary: 'put the add-on in a Google Sheet, or upgrade it; DIR remembers which',
  options: {
    title: { value: 'TEXT', summary: 'the name of the new spreadsheet' },
    sheet: { value: 'ADDRESS', summary: 'use this spreadsheet, which has no Hive War yet' },
    script: { value: 'ADDRESS', summary: "upgrade this script, such as a copy's or a pasted one" },
    site: { summary: 'publish the league website too' },
    'wide-scope': { summary: 'ask for access to all spreadsheets, if the website needs it' },
    login: { summary: 'log in to Google again' },
    clasp: { value: 'FILE', summary: 'run this clasp instead of the one that is included' },
    files: { value: 'OUT', summary: 'only write the file to paste into the script editor' },
  },
  run([folder], given) {
    const wideScope = 'wideScope' in given;
    // The parser takes whatever follows an option for its value, even the next option.
    const bare = Object.keys(given).find((name) => /^(--|\s*$)/.test(String(given[name])));
    if (bare) throw new Misuse(`--${bare} needs a value.`);
    if (given.files !== undefined) {
      if (folder || Object.keys(given).some((it) => !/^(files|wideScope|json)$/.test(it)))
        throw new Misuse('--files takes no DIR, and no other option but --wide-scope.');
      return forPasting(String(given.files), wideScope);
    }
    const wishes = {
      title: tidy(String(given.title ?? 'Hive War')),
      sheetId: idIn(given.sheet, SHEET_ADDRESS, NO_SHEET),
      scriptId: idIn(given.script, SCRIPT_ADDRESS, NO_SCRIPT),
      site: 'site' in given,
      wideScope,
      login: 'login' in given,
      clasp: given.clasp === undefined ? undefined : fullPath(String(given.clasp)),
    };
    const record = new InstallRecord(folder ?? join(homedir(), 'Hive War'));
    return report(record, upload(record, wishes));
  },
};
