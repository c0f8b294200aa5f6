import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import * as v from 'valibot';
import { badInput } from '../files';
import { explain } from './failures';

const NEEDED = /^3\.([4-9]|\d\d)/;

const USER = v.object({ loggedIn: v.boolean(), email: v.optional(v.string()) });
const DEPLOYMENT = v.object({
  deploymentId: v.string(),
  /** Absent from the test deployment, which every script has and which follows the code. */
  versionNumber: v.optional(v.number()),
  description: v.optional(v.string()),
});
export type Deployment = v.InferOutput<typeof DEPLOYMENT>;

interface Said {
  readonly ok: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

function ownClasp(): string {
  try {
    return createRequire(__filename).resolve('@google/clasp');
  } catch {
    throw badInput('clasp', 'It is missing from this copy of Hive War. Install Hive War again.');
  }
}

/** Google's command line for Apps Script, run in a folder that holds a `.clasp.json`. */
export class Clasp {
  private readonly program: string;

  constructor(
    program: string | undefined,
    private readonly folder: string,
  ) {
    this.program = program ?? ownClasp();
    const version = this.must('Starting clasp', ['--version']).trim();
    if (!NEEDED.test(version))
      throw badInput(this.program, `This is clasp ${version}; 3.4 or a later 3.x is needed.`);
  }

  /** Logs in if need be, and gives the account's address if Google tells it. */
  account(logInAgain: boolean): string | undefined {
    const user = (): v.InferOutput<typeof USER> =>
      this.json('Logging in', ['show-authorized-user'], USER);
    const known = logInAgain ? null : user();
    if (known?.loggedIn) return known.email;
    process.stderr.write('Log in as the League Master, and tick every box that Google shows.\n');
    const now = this.run(['login'], true).ok ? user() : null;
    if (now?.loggedIn) return now.email;
    throw badInput('Logging in', 'The login was not finished. Run this again to try once more.');
  }

  /** Makes a script in this spreadsheet, or in a new one. */
  create(title: string, sheet: string | undefined): { scriptId: string; sheetId?: string } {
    const where = sheet ? `--parentId=${sheet}` : '--type=sheets';
    // Not --json, which is silent about a new script if the download that follows it fails.
    const { stdout, stderr } = this.run(['create-script', `--title=${title}`, where]);
    const scriptId = /script\.google\.com\/d\/([\w-]+)/.exec(stdout)?.[1];
    if (scriptId) return { scriptId, sheetId: sheet ?? /open\?id=([\w-]+)/.exec(stdout)?.[1] };
    const left = sheet ? '' : `\nIf an empty "${title}" is left in your Drive, delete it.`;
    throw badInput('Making the script', explain(stderr) + left);
  }

  pull(): void {
    this.must('Reading the script', ['pull']);
  }

  /** Without --force, clasp skips a push that changes the manifest, and still reports success. */
  push(): boolean {
    return this.json('Sending the script', ['push', '--force'], v.array(v.string())).length > 0;
  }

  deployments(): Deployment[] {
    return this.json('Looking for the website', ['list-deployments'], v.array(DEPLOYMENT));
  }

  deploy(description: string, id?: string, version?: number): Deployment {
    const args = [
      'create-deployment',
      `--description=${description}`,
      ...(id ? [`--deploymentId=${id}`] : []),
      ...(version ? [`--versionNumber=${version}`] : []),
    ];
    return this.json('The sheet has the new script, but its website does not', args, DEPLOYMENT);
  }

  private json<T>(step: string, args: string[], shape: v.GenericSchema<unknown, T>): T {
    const text = this.must(step, [...args, '--json']);
    const read = v.safeParse(v.pipe(v.string(), v.parseJson(), shape), text);
    if (read.success) return read.output;
    throw badInput(step, `clasp's answer cannot be read: ${text.trim().slice(0, 200)}`);
  }

  private must(step: string, args: string[]): string {
    const { ok, stdout, stderr } = this.run(args);
    if (!ok) throw badInput(step, explain(stderr));
    return stdout;
  }

  private run(args: string[], talks = false): Said {
    const node = /\.[cm]?js$/.test(this.program);
    const { status, stdout, stderr, error } = spawnSync(
      node ? process.execPath : this.program,
      node ? [this.program, ...args] : args,
      {
        cwd: this.folder,
        // Set for some other project, these would send our files to its script.
        env: { ...process.env, clasp_config_project: undefined, clasp_config_ignore: undefined },
        encoding: 'utf8',
        stdio: talks ? ['inherit', 2, 2] : ['ignore', 'pipe', 'pipe'],
      },
    );
    if (error) throw badInput(this.program, `This cannot be run: ${error.message}`);
    return { ok: status === 0, stdout: stdout ?? '', stderr: stderr ?? '' };
  }
}
