// The host opens no connection: each request goes to the `fetch` of its options.
import { countCall } from '../quota';
import type { FetchRequest, FetchResponse } from '../run';
import type { Execution } from '../runtime/execution';
import { Visitor } from '../visitor';
import { entries, flag, integer, oneOf, text } from './arguments';
import { expose } from './expose';
import { payloadOf } from './payload';

type HTTPResponse = GoogleAppsScript.URL_Fetch.HTTPResponse;
type UrlFetchApp = GoogleAppsScript.URL_Fetch.UrlFetchApp;
type Params = Record<string, unknown>;

const MAX_URL_CHARACTERS = 2082;
const MAX_BODY_BYTES = 50 * 1024 * 1024;
const MAX_WAIT_SECONDS = 360;
const METHODS = ['get', 'delete', 'patch', 'post', 'put'];
const PARAMS = ['contentType', 'method', 'muteHttpExceptions', 'payload', 'timeoutSeconds'];

function requestOf(url: string, params: Params): FetchRequest {
  if (url.length > MAX_URL_CHARACTERS) throw new Error('Limit Exceeded: URLFetch URL Length.');
  if (!/^https?:\/\/\S+$/i.test(url)) throw new Error(`Invalid argument: ${url}`);
  const sent = params.payload ?? null;
  const payload = sent === null ? null : payloadOf(sent);
  if (payload && payload.body.length > MAX_BODY_BYTES) {
    throw new Error('Limit Exceeded: URLFetch POST Size.');
  }
  const method = oneOf(text(params.method ?? (payload ? 'post' : 'get')).toLowerCase(), METHODS);
  if (method === 'get' && payload) throw new Error('A GET request cannot have a payload.');
  return {
    url,
    method: method.toUpperCase(),
    headers: payload ? { 'content-type': text(params.contentType ?? payload.contentType) } : {},
    body: payload?.body ?? null,
    timeoutSeconds: integer(params.timeoutSeconds ?? MAX_WAIT_SECONDS, 'the timeout', 1),
  };
}

/** The script's own web app answers as it would a stranger. */
function ownSite({ machine }: Execution, { url }: FetchRequest): FetchResponse {
  const run = new Visitor(machine, null).get(Object.fromEntries(new URL(url).searchParams));
  return { status: 200, body: run.text?.content ?? run.pages[0]?.html ?? String(run.error) };
}

export function urlFetchApp(execution: Execution): UrlFetchApp {
  return expose<UrlFetchApp>(execution, 'UrlFetchApp', {
    guard: () => execution.requireAuthorization('script.external_request'),
    local: {
      fetch(url: unknown, options?: unknown) {
        const params: Params = Object.fromEntries(entries(options ?? {}));
        const unknown = Object.keys(params).find((name) => !PARAMS.includes(name));
        if (unknown) throw execution.fault(`The host does not implement fetch's "${unknown}".`);
        const request = requestOf(text(url), params);
        const { state, machine } = execution;
        const isOwn = request.method === 'GET' && request.url.split('?')[0] === state.webAppUrl;
        const fetch = isOwn ? () => ownSite(execution, request) : machine.fetch;
        if (!fetch) throw execution.fault('The host was given no fetch function.');
        countCall(state, 'urlfetch');
        const response = fetch(request);
        if (!response) {
          if (state.clock !== null) state.clock += request.timeoutSeconds * 1000;
          throw new Error(`Timeout: ${request.url}`);
        }
        if (response.status >= 400 && !flag(params.muteHttpExceptions ?? false)) {
          throw new Error(`Request failed for ${request.url} returned code ${response.status}.`);
        }
        return expose<HTTPResponse>(execution, 'HTTPResponse', {
          local: {
            getResponseCode: () => response.status,
            getContentText: () => response.body ?? '',
            getHeaders: () => response.headers ?? {},
          },
        });
      },
    },
  });
}
