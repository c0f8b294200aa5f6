import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inferredScopes } from '../../../src/host/runtime/scopes';
import { folderOf } from '../../cli/support';
import { BUNDLE, League, MASTER, newLeague, ROSTER, SITE } from '../../support/league';

const ROOT = join(__dirname, '../../..');
const read = (...path) => readFileSync(join(...path), 'utf8');
const BUILT = read(BUNDLE, 'Code.js');
const COMMITTED = read(ROOT, 'docs/install/HiveWar.gs');

/** A script as the editor starts it, whose manifest lists no scopes, with this pasted in. */
const pasted = (code) =>
  folderOf({ 'appsscript.json': '{"timeZone":"America/New_York"}', 'Code.js': code });

test('the same source gives the same bytes', () => {
  const again =
    "import { addonScript } from './.tools/build.mjs'; process.stdout.write(await addonScript());";
  const options = { cwd: ROOT, encoding: 'utf8', maxBuffer: 1e7 };
  expect(
    execFileSync(process.execPath, ['--input-type=module', '-e', again], options) === BUILT,
  ).toBe(true);
});

test.each([
  ['built', BUILT],
  ['committed', COMMITTED],
])("the %s script is short lines of ASCII, and asks for the manifest's scopes", (_, code) => {
  const { oauthScopes } = JSON.parse(read(ROOT, 'appsscript.json'));
  expect(inferredScopes(code).sort()).toEqual(oauthScopes.map((it) => it.split('/').pop()).sort());
  expect(code.split('\n').filter((line) => !/^[\t -~]{0,1000}$/.test(line))).toEqual([]);
  expect(code.split('\n')[1]).toMatch('Generated');
});

test('the committed file plays a cycle, and shows its pages and version', () => {
  const league = League.blank({ project: pasted(COMMITTED) });
  league.click('Set up league');
  league.append(
    'Players',
    Object.entries(ROSTER).flatMap(([Faction, names]) => names.map((Name) => ({ Name, Faction }))),
  );
  league.nameSpiremasters();
  league.order('Xenos', 1, [['Cave', 'Mines']]);
  league.order('Chaos', 1, [['High Plains', 'Mines']]);
  league.resolve();
  league.score({ Attacker: 'Xenos' }, 72, 52);
  league.score({ Attacker: 'Chaos' }, 45, 40);
  expect(league.resolve().said).toMatch('Xenos takes Mines');
  expect(league.resolve().said).toMatch('Cycle 2: orders are due');
  expect(league.click('Open the sidebar').pages[0].html).toMatch(/data-boot="%7B[^]*<\/html>/);
  expect(COMMITTED.split('\n')[0]).toMatch(league.click('Version and upgrading').titles[0]);
});

const withScript = (code, saved) => League.from(saved, undefined, pasted(code));

test('after a newer paste the website is said to lag, until it has run the new version', () => {
  const old = League.from({ ...newLeague().host.save(), webAppUrl: SITE });
  old.must(MASTER, 'setSite', { address: SITE });
  const league = withScript(BUILT.replace(/(HiveWarBuild_ = ')\w+/, '$1newer'), old.host.save());
  expect(league.click('Version and upgrading').said).toMatch(
    /The website runs version .*, and the sheet .*newer.*New version/,
  );
  expect(league.click('Set up league').said).toMatch('The website runs version');
  league.host.visitor().get();
  expect(league.view().office.siteWarning).toBe('');
});

test('deleting the line that the website names lets it reach its spreadsheet', () => {
  const saved = { ...newLeague().host.save(), activeSpreadsheetInWebApp: 'throws' };
  const league = withScript(BUILT.replace(/.*OnlyCurrentDoc.*\n/, ''), saved);
  expect(league.host.visitor().get().pages).toHaveLength(1);
});

test('a website that needed the wide scope is reminded of it at an upgrade, and no other is', () => {
  const wide = BUILT.replace(/.*OnlyCurrentDoc.*\n/, '');
  const reminded = [{}, { activeSpreadsheetInWebApp: 'throws' }].map((google) => {
    const old = withScript(wide, { ...newLeague().host.save(), webAppUrl: SITE, ...google });
    old.must(MASTER, 'setSite', { address: SITE });
    const league = withScript(BUILT.replace(/(HiveWarBuild_ = ')\w+/, '$1newer'), old.host.save());
    const told = [old.click('Version and upgrading').said, league.view().office.siteWarning];
    return told.map((it) => it.includes('OnlyCurrentDoc'));
  });
  expect(reminded).toEqual([
    [false, false],
    [true, true],
  ]);
});
