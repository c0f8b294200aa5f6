import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { version } from '../../../package.json';
import type { Problem } from '../../input/problem';
import { listed } from '../../input/text';
import { badInput } from '../files';
import { addonFiles, hasWideScope, isOurs, isUnwritten, MANIFEST } from './addon-files';
import { Clasp } from './clasp';
import { linksOf, type Installed, type InstallRecord } from './record';

export interface Wishes {
  readonly title: string;
  readonly sheetId?: string;
  readonly scriptId?: string;
  readonly site: boolean;
  readonly wideScope: boolean;
  readonly login: boolean;
  readonly clasp?: string;
}

export interface Uploaded {
  readonly installed: Installed;
  readonly change: 'installed' | 'upgraded' | 'none';
  readonly newSite: boolean;
  /** Google will ask everyone for consent again. */
  readonly widened: boolean;
  readonly warnings: readonly Problem[];
}

const PROJECT = '.clasp.json';

function requireSameLeague(record: InstallRecord, known: Installed, wishes: Wishes): void {
  const differs = (key: 'scriptId' | 'sheetId'): boolean =>
    wishes[key] !== undefined && wishes[key] !== known[key];
  if (!differs('scriptId') && !differs('sheetId')) return;
  const { sheet, script } = linksOf(known);
  throw badInput(
    record.path,
    `This remembers the league at ${sheet ?? script}. To upgrade it, leave out --sheet and --script. For another league, name another folder: hive-war install DIR.`,
  );
}

/** Lays our files over the script as it was pulled. A push deletes whatever is not in the folder. */
function layOver(
  folder: string,
  wantsWide: boolean,
): { fresh: boolean; widened: boolean; label: string; kept: string[] } {
  const pulled = (name: string): string =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : '';
  const fresh = !isOurs(pulled('Code.js'));
  if (fresh && !isUnwritten(pulled('Code.js'))) {
    throw badInput(
      'Reading the script',
      'Its Code.gs is not Hive War, and would be lost. Check the address, or rename that file in the script editor.',
    );
  }
  const wasWide = !fresh && hasWideScope(pulled(MANIFEST), pulled('Code.js'));
  // Earlier releases kept their page in a file of its own.
  if (pulled('Page.html').includes('data-boot=""')) rmSync(join(folder, 'Page.html'));
  const files = addonFiles(wantsWide || wasWide);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const build = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 8);
  return {
    fresh,
    widened: wantsWide && !wasWide && !fresh,
    label: `Hive War ${version} (${build})`,
    kept: readdirSync(folder).filter((name) => name !== PROJECT && !(name in files)),
  };
}

/** A deployment serves a fixed version, so each is moved on, even one that was made by hand. */
function moveSites(clasp: Clasp, label: string): { ids: string[]; moved: boolean } {
  const sites = clasp.deployments().filter(({ versionNumber }) => versionNumber);
  // A script has room for 200 versions, so a build takes only one.
  let version = sites.find(({ description }) => description === label)?.versionNumber;
  const stale = sites.filter(({ description }) => description !== label);
  for (const { deploymentId } of stale)
    version = clasp.deploy(label, deploymentId, version).versionNumber;
  return { ids: sites.map(({ deploymentId }) => deploymentId), moved: stale.length > 0 };
}

function uploadFrom(folder: string, record: InstallRecord, wishes: Wishes): Uploaded {
  const known = record.read();
  if (known) requireSameLeague(record, known, wishes);
  const aimAt = (scriptId?: string): void =>
    writeFileSync(join(folder, PROJECT), JSON.stringify({ scriptId }));
  // Without a project file here, clasp would take one from a folder above.
  aimAt();
  const clasp = new Clasp(wishes.clasp, folder);
  const account = clasp.account(wishes.login);
  if (account && known?.account && account !== known.account) {
    throw badInput(
      'Logging in',
      `You are logged in as ${account}, but ${known.account} installed this league. Run this again with --login. If the league has changed hands, take "account" out of ${record.path}.`,
    );
  }

  const { scriptId, sheetId, title } = wishes;
  const target = known ?? (scriptId ? { scriptId, sheetId } : clasp.create(title, sheetId));
  let installed: Installed = { ...target, account: account ?? known?.account };
  // A new script is recorded at once, and a typed address only when it has proved right.
  if (!scriptId) record.write(installed);
  aimAt(installed.scriptId);
  clasp.pull();
  const { fresh, widened, label, kept } = layOver(folder, wishes.wideScope);
  record.write(installed);
  const pushed = clasp.push();

  const { ids, moved } = moveSites(clasp, label);
  const newSite = wishes.site && ids.length === 0;
  const deploymentId = newSite
    ? clasp.deploy(label).deploymentId
    : (ids.find((id) => id === known?.deploymentId) ?? ids[0]);
  installed = { ...installed, deploymentId };
  record.write(installed);

  const warnings: Problem[] = [];
  if (kept.length > 0) {
    const cause = `It also holds ${listed(kept)}, which stayed. An onOpen, onEdit or doGet there would clash with Hive War's.`;
    warnings.push({ where: 'The script', cause });
  }
  if (known?.deploymentId && known.deploymentId !== deploymentId) {
    const next = deploymentId ? 'Save the new address in the sheet' : 'Run this with --site';
    const cause = `Its deployment is gone, so the old links are dead. ${next}, and make new links.`;
    warnings.push({ where: 'The website', cause });
  }
  const change = fresh ? 'installed' : pushed || moved ? 'upgraded' : 'none';
  return { installed, change, newSite, widened, warnings };
}

/** Brings the script and its website up to this release, making whatever is missing. If it stops, what it did is on record, so running it again carries on. */
export function upload(record: InstallRecord, wishes: Wishes): Uploaded {
  // clasp refuses a folder that is reached by a symbolic link, as macOS's temporary one is.
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hive-war-')));
  try {
    return uploadFrom(folder, record, wishes);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
