/** clasp passes on the words of Google or of Node, and no code. The first match counts. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    /not enabled the Apps Script API/i,
    'Turn on the Apps Script API at https://script.google.com/home/usersettings, wait a minute, and run this again.',
  ],
  [
    /ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|ENETUNREACH|socket hang up|Premature close/i,
    'Google cannot be reached. Check the connection, and run this again.',
  ],
  [
    /invalid_grant|invalid_rapt|No credentials|invalid (authentication )?credentials/i,
    'The login has expired. Run this again with --login.',
  ],
  [
    /insufficient (authentication scopes|permission)/i,
    'The login left out a permission. Run this again with --login, and tick every box.',
  ],
  [
    /ANYONE.*disabled|domain admin|admin_policy/i,
    "This account's organisation forbids it. Ask its administrator, or use a personal account with --login.",
  ],
  [
    /same domain as the script owner|does not have permission/i,
    "This account may not change it. Run this again with --login, as the sheet's owner.",
  ],
  [
    /more versions|limit of \d+ versions/i,
    'A script keeps 200 versions. Delete old ones under Extensions → Apps Script → Project History, and run this again.',
  ],
  [/storage quota/i, "This account's Drive is full. Make room, and run this again."],
  [
    /not found|invalid argument|Invalid (script )?(ID|key)/i,
    "Google knows no such sheet or script. Check the address, and the Drive's bin. To start afresh, install into another DIR.",
  ],
  [
    /quota|rate limit|exhausted|unavailable|internal error|backend error/i,
    'Google is busy. Wait a few minutes, and run this again.',
  ],
];

export function explain(stderr: string): string {
  const said = stderr.trim().slice(0, 500) || 'nothing';
  const advice =
    ADVICE.find(([pattern]) => pattern.test(said))?.[1] ??
    'clasp failed. It is safe to run this again; docs/install.md also has a way without clasp.';
  return `${advice}\nclasp said: ${said}`;
}
