import { version } from '../../../package.json';

/** The build sets it, for the script alone, to a digest of the script. */
declare const HiveWarBuild_: string;

/** A page sends it with each call, so that one which was left open across an upgrade is noticed. */
export const RELEASE: string = version;

/** In the script: the release, and which build of it this is. */
export const runningVersion = (): string => `${RELEASE} (${HiveWarBuild_})`;

export const HOW_TO_PUBLISH =
  'In Extensions → Apps Script, click Deploy → New deployment. Click the cog and choose Web app. Set Execute as to Me, and Who has access to Anyone. Click Deploy, and copy the Web app URL.';

export const HOW_TO_WIDEN =
  'Your website needs the wide permission, which pasting takes away. Before you deploy, delete the line near the top of Code.gs that has OnlyCurrentDoc in it, and save.';

export const HOW_TO_DEPLOY =
  'In Extensions → Apps Script, choose Deploy → Manage deployments, click the pencil, set Version to New version, and click Deploy. The address and all links stay the same.';
