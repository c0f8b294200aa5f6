import * as v from 'valibot';
import { digest } from '../../league/journal/receipts';
import { permissionText } from '../../league/text/google-text';
import { HOW_TO_DEPLOY, HOW_TO_WIDEN, runningVersion } from '../../league/view/release';
import { Transaction } from '../store/transaction';
import type { Kept } from '../store/property-kinds';
import { Refused } from '../../input/refused';
import { put, type Properties, type Put } from '../store/properties';
import { needsWideScope } from '../store/spreadsheet';
import type { Storage } from '../store/storage';
import { TEXT } from './call';
import { fetchBriefly } from './fetch';
import { finishingHandOver } from './offices';
import { hasAuthority } from '../store/people';

const SITE_ADDRESS =
  /^(https:\/\/script\.google\.com\/[\w./-]+|http:\/\/(127\.0\.0\.1|localhost):\d+)\/exec$/;

/** Google's own answer may be the /dev address, which only editors can open; so a stored one comes first. */
export function siteAddress(properties: Properties): string {
  const stored = properties.get('site');
  if (stored) return stored;
  try {
    const address = ScriptApp.getService().getUrl() ?? '';
    return SITE_ADDRESS.test(address) ? address : '';
  } catch {
    // It is only a guess, and without one the League Master is asked for the address.
    return '';
  }
}

/** Without its query, and without the /u/1/ that one of several accounts adds, which breaks it for others. */
function addressIn(pasted: string): string {
  const site = pasted
    .trim()
    .replace(/[?#].*/, '')
    .replace(/\/u\/\d+\//, '/')
    .replace(/\/$/, '');
  if (!SITE_ADDRESS.test(site))
    throw new Refused("Paste the web app's address, which ends in /exec.");
  return site;
}

/** Only this league can work it out. A sign-in page and another league's site both answer 200. */
const proofOf = ({ id, properties }: Storage, challenge: string): string =>
  digest(`site ${challenge} ${id} ${properties.get('cipherKey')}`);

const ANSWER = v.pipe(
  v.string(),
  v.parseJson(),
  v.partial(v.object({ proof: TEXT, version: TEXT, wide: v.boolean(), error: TEXT })),
);

/** What the website says to `trySite`. */
export const answerTo = (storage: Storage, challenge: string): v.InferOutput<typeof ANSWER> => ({
  proof: proofOf(storage, challenge),
  version: runningVersion(),
  wide: needsWideScope(),
});

const NOT_OURS =
  'Check that it is the Web app URL under Deploy → Manage deployments in Extensions → Apps Script, that Who has access is Anyone, and that it is on the newest version.';

/** Visits the address as a stranger would. */
export function trySite(storage: Storage, site: string): Kept<'siteTried'> {
  const challenge = Utilities.getUuid();
  const known = storage.properties.get('siteTried')?.wide;
  try {
    const text = fetchBriefly(`${site}?format=proof&challenge=${challenge}`).getContentText();
    const read = v.safeParse(ANSWER, text);
    const { proof, version = '', wide, error } = read.success ? read.output : {};
    return proof === proofOf(storage, challenge)
      ? { version, fault: '', wide }
      : { version: '', fault: error ?? NOT_OURS, wide: known };
  } catch (error) {
    return { version: '', fault: permissionText(error) ?? NOT_OURS, wide: known };
  }
}

export interface GivenSite {
  readonly address: string;
  readonly tried?: Kept<'siteTried'>;
}

/** For a call that gives the site's address: it is tried before the lock is taken. */
export const GIVING_SITE: {
  args: v.GenericSchema<GivenSite>;
  prepare(storage: Storage, given: GivenSite): GivenSite;
} = {
  args: v.object({ address: TEXT }),
  prepare(storage, given) {
    const address = addressIn(given.address);
    return { address, tried: trySite(storage, address) };
  },
};

/** It is kept even if it did not answer: Google may refuse a script what it serves to people. */
export function keepingSite({ address, tried }: GivenSite): Put[] {
  return [put('site', address), put('siteTried', tried ?? null)];
}

/** The website was last seen to run another version than this run does. */
export function siteLags(properties: Properties): boolean {
  const tried = properties.get('siteTried');
  return tried?.fault === '' && tried.version !== runningVersion();
}

export const howToDeploy = (tried: Kept<'siteTried'> | null): string =>
  tried?.wide ? `${HOW_TO_WIDEN} ${HOW_TO_DEPLOY}` : HOW_TO_DEPLOY;

/** Empty if the address has answered as this league, and runs this version. */
export function siteWarning(properties: Properties, tried = properties.get('siteTried')): string {
  if (!tried) return "The website's address has not been tried, so its links may not work.";
  if (tried.fault)
    return `The website's address did not answer as this league, so its links may not work. ${tried.fault}`;
  return tried.version === runningVersion()
    ? ''
    : `The website runs version ${tried.version}, and the sheet ${runningVersion()}. ${howToDeploy(tried)}`;
}

/** For a run of the website, which this release is therefore serving, as whoever deployed it. */
export function noteSiteRunning({ properties }: Storage): void {
  const handedOver = !!properties.get('handOver')?.includes('site') && hasAuthority(properties);
  const moved = siteLags(properties);
  if (!properties.get('staleSite') && !handedOver && !moved) return;
  Transaction.run((fresh) =>
    fresh.set(
      put('staleSite', null),
      ...(moved
        ? [put('siteTried', { version: runningVersion(), fault: '', wide: needsWideScope() })]
        : []),
      ...(handedOver ? [finishingHandOver(fresh.properties, 'site')] : []),
    ),
  );
}
