import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { requireGoogleSyntax } from '../../src/host/runtime/syntax';
import { BUNDLE, League, PLAYER } from '../support/league';

const ROOT = join(__dirname, '../..');
const read = (file) => readFileSync(join(BUNDLE, file), 'utf8');

test('the bundle loads without any service, and shows Google only its entry points', () => {
  const globals = {};
  runInNewContext(read('Code.js'), globals);
  expect(
    Object.keys(globals)
      .filter((name) => !name.endsWith('_'))
      .sort(),
  ).toEqual([
    'aboutHiveWar',
    'applyChanges',
    'beginARehearsal',
    'checkSecrecy',
    'checkThisSheet',
    'chooseHiddenTacOps',
    'copyAnnouncement',
    'correctAnOldScore',
    'doGet',
    'endTheRehearsal',
    'exportSeason',
    'hiveWar',
    'importSeason',
    'makeARuling',
    'makeItYourCampaign',
    'nameTheLeagueMaster',
    'nameTheSpiremasters',
    'newSeason',
    'onEdit',
    'onOpen',
    'onTimer',
    'onTyping',
    'openTheChronicle',
    'openTheFinal',
    'openTheMapEditor',
    'openTheSidebar',
    'recordTheChampion',
    'reopenOrders',
    'resolveCycle',
    'rollForHomes',
    'sealOrdersForAFaction',
    'setUpLeague',
    'suggestPlayers',
    'undoLastStep',
  ]);
});

test('Google can parse the bundle', () => {
  expect(() => requireGoogleSyntax('Code.js', read('Code.js'))).not.toThrow();
});

test('an editor gets the menu before granting anything', () => {
  const { oauthScopes } = JSON.parse(read('appsscript.json'));
  const run = League.blank().host.as(PLAYER, { refusedScopes: oauthScopes }).open();
  expect(run).toMatchObject({ error: null, menus: [{ caption: 'Hive War' }] });
});

test('the manifest asks for no wider scope than the add-on needs', () => {
  const { oauthScopes } = JSON.parse(read('appsscript.json'));
  expect(oauthScopes.map((scope) => scope.split('/').pop()).sort()).toEqual([
    'script.container.ui',
    'script.external_request',
    'script.scriptapp',
    'spreadsheets.currentonly',
    'userinfo.email',
  ]);
});

test('clasp would push the bundle and the manifest, and nothing else', () => {
  // An empty home keeps clasp away from any login of the person who runs the tests.
  const home = mkdtempSync(join(tmpdir(), 'hive-war-clasp-'));
  try {
    const output = execFileSync(
      process.execPath,
      [join(ROOT, 'node_modules/.bin/clasp'), 'show-file-status', '--json'],
      { cwd: ROOT, env: { HOME: home, USERPROFILE: home }, encoding: 'utf8' },
    );
    const files = JSON.parse(output).filesToPush.map((file) =>
      relative(BUNDLE, resolve(ROOT, file)),
    );
    expect(files.sort()).toEqual(['Code.js', 'appsscript.json']);
  } finally {
    rmSync(home, { recursive: true });
  }
});
