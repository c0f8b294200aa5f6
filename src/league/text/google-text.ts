// What to tell people when Google, and not the league, is in their way.

/** Google shows its own error page before any code of ours runs, so this goes with each link. */
export const SEVERAL_ACCOUNTS =
  'If Google says that it cannot open the file, open the link in a private (incognito) window. That happens in a browser that is signed in to several Google accounts.';

/** By the end of each scope's name, what its box on the consent screen is about. */
const PERMISSIONS: Record<string, string> = {
  spreadsheets: 'view and manage this spreadsheet',
  'script.container.ui': 'show sidebars and dialogs',
  'script.external_request': 'connect to an external service',
  'script.scriptapp': 'run when you are not present',
  'userinfo.email': 'see your email address',
};

/** Null unless Google's error names a permission that was not given. */
export function permissionText(error: unknown): string | null {
  const [, what] =
    Object.entries(PERMISSIONS).find(([scope]) => String(error).includes(`/auth/${scope}`)) ?? [];
  return what
    ? `Hive War has not been allowed to ${what}. In the sheet, click Hive War → Set up league, and tick Select all when Google asks. For the website, the League Master does this.`
    : null;
}

export const NO_TIMER =
  'The timer could not be started, so reminders and typed orders wait for your next click. Click Hive War → Set up league, and tick Select all if Google asks: the timer needs to run when you are not present.';

/** Google's own errors have this name, in every language. */
export const isGoogles = (error: unknown): boolean =>
  (error as Partial<Error> | null)?.name === 'Exception';

/** What to do when Google has stopped a run. Its errors come in the user's language, so their words decide nothing here. */
export const troubleText = (error: unknown): string =>
  permissionText(error) ??
  'Google stopped this before it was finished. Nothing that was saved is lost. Try again in a minute; if a daily allowance is used up, it works again within 24 hours.';
