import type { LocalDate } from '../../../input/dates';
import { hoursAfter } from '../../../league/journal/deadline';
import type { League } from '../../../league/journal/league';
import {
  fieldIn,
  isGone,
  NEVER,
  numberIn,
  payloadOf,
  refusalText,
} from '../../../league/stories/discord';
import type { MapMoment } from '../../../league/stories/moments';
import { permissionText } from '../../../league/text/google-text';
import type { Attempt } from '../../../league/view/view';
import { pictureOf } from '../../../sheet/tabs/tacmap';
import { mapStateOf } from '../../../tacmap/map-state';
import { fetchBriefly, WAIT_SECONDS } from '../../access/fetch';
import type { Waiting } from './outbox';

const FIRST_WAIT_HOURS = 0.2;
const LONGEST_WAIT_HOURS = 6;
const GATEWAY_TIMEOUT = 504;

/** Signed, as Apps Script has its bytes. */
export const mapBytes = (league: League, { locations, factions, attacks }: MapMoment): number[] => [
  ...new Int8Array(pictureOf({ ...mapStateOf(league), locations, factions, attacks })),
];

type Response = GoogleAppsScript.URL_Fetch.HTTPResponse;

/** Discord gives the seconds in its JSON, and Cloudflare only in a header. */
function hoursAskedFor(response: Response): number {
  const [, header] =
    Object.entries(response.getHeaders()).find(([name]) => /^retry-after$/i.test(name)) ?? [];
  return (numberIn(response.getContentText(), 'retry_after') || Number(header) || 0) / 3600;
}

function bodyOf(
  { post, map }: Waiting,
  league: League,
): GoogleAppsScript.URL_Fetch.URLFetchRequestOptions {
  if (!map) return { payload: payloadOf(post), contentType: 'application/json' };
  const picture = Utilities.newBlob(mapBytes(league, map()), 'image/png', 'tacmap.png');
  return { payload: { payload_json: payloadOf(post), 'files[0]': picture } };
}

/** The message's id once Discord has it; otherwise the post as it should now wait. */
export function send(
  webhook: string,
  waiting: Waiting,
  league: League,
  now: LocalDate,
): Attempt | string {
  const { id, tries } = waiting.post;
  const failed = (fault: string, state: Attempt['state'], leastHours = 0): Attempt => {
    const hours = Math.max(leastHours + 1 / 60, FIRST_WAIT_HOURS * 2 ** tries);
    const notBefore = hoursAfter(now, Math.min(LONGEST_WAIT_HOURS, hours));
    return { id, state, tries: tries + 1, notBefore, fault };
  };
  let response: Response;
  let sentAt = Infinity;
  try {
    const body = bodyOf(waiting, league);
    sentAt = Date.now();
    response = fetchBriefly(webhook, { method: 'post', ...body });
  } catch (error) {
    // Google's message quotes the address, and is in the user's language. So the clock tells a timeout.
    return Date.now() - sentAt >= (WAIT_SECONDS - 1) * 1000
      ? failed('Discord did not answer.', 'unsure')
      : failed(permissionText(error) ?? 'Discord could not be reached.', 'waiting');
  }
  const status = response.getResponseCode();
  if (status < 300) return fieldIn(response.getContentText(), 'id');
  if (status === GATEWAY_TIMEOUT) return failed('Discord did not answer.', 'unsure');
  const refusal = { status, code: numberIn(response.getContentText(), 'code') };
  const attempt = failed(refusalText(refusal), 'waiting', hoursAskedFor(response));
  return isGone(refusal) ? { ...attempt, notBefore: NEVER } : attempt;
}

/** Whether the message is gone, or is out of this webhook's reach for good. */
export function unsend(webhook: string, message: string): boolean {
  const address = webhook.replace(/\?wait=true&?/, `/messages/${message}?`).replace(/\?$/, '');
  try {
    const status = fetchBriefly(address, { method: 'delete' }).getResponseCode();
    return status < 300 || isGone({ status, code: 0 });
  } catch {
    return false;
  }
}
