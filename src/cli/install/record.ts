import { accessSync, constants, existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { badInput, readText, withPath } from '../files';

const ID = v.pipe(v.string(), v.regex(/^[\w-]+$/));
const INSTALLED = v.object({
  scriptId: ID,
  sheetId: v.optional(ID),
  deploymentId: v.optional(ID),
  account: v.optional(v.string()),
});
export type Installed = v.InferOutput<typeof INSTALLED>;

export function linksOf({ scriptId, sheetId, deploymentId }: Installed): {
  sheet?: string;
  script: string;
  website?: string;
} {
  return {
    sheet: sheetId && `https://docs.google.com/spreadsheets/d/${sheetId}/edit`,
    script: `https://script.google.com/d/${scriptId}/edit`,
    website: deploymentId && `https://script.google.com/macros/s/${deploymentId}/exec`,
  };
}

/** The file that remembers where a league is installed. It holds no secret. */
export class InstallRecord {
  readonly path: string;

  /** Tries the folder at once: a sheet that could not be recorded would be made twice. */
  constructor(folder: string) {
    this.path = join(folder, 'install.json');
    withPath(folder, (full) => mkdirSync(full, { recursive: true }));
    withPath(folder, (full) => accessSync(full, constants.W_OK));
  }

  read(): Installed | null {
    if (!withPath(this.path, existsSync)) return null;
    const read = v.safeParse(v.pipe(v.string(), v.parseJson(), INSTALLED), readText(this.path, []));
    if (read.success) return read.output;
    throw badInput(
      this.path,
      'This is damaged. Delete it, and run this again with --script and the address of Extensions → Apps Script.',
    );
  }

  write(installed: Installed): void {
    const text = JSON.stringify({ ...installed, links: linksOf(installed) }, null, 2);
    withPath(this.path, (full) => {
      writeFileSync(`${full}.new`, `${text}\n`);
      renameSync(`${full}.new`, full);
    });
  }
}
