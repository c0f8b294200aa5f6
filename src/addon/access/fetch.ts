/** Left to itself, Google waits six minutes for an answer. */
export const WAIT_SECONDS = 15;

/** Never call it under the lock. An answer of any status is returned; none at all throws. */
export function fetchBriefly(
  address: string,
  options: GoogleAppsScript.URL_Fetch.URLFetchRequestOptions = {},
): GoogleAppsScript.URL_Fetch.HTTPResponse {
  // The typings lack the time limit, which the reference has.
  const params = { ...options, muteHttpExceptions: true, timeoutSeconds: WAIT_SECONDS };
  return UrlFetchApp.fetch(address, params);
}
