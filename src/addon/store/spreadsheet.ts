import { permissionText } from '../../league/text/google-text';
import { Refused } from '../../input/refused';
import { fails } from '../../sheet/parts';

const HOME_KEY = 'spreadsheet';

const UNREACHED =
  'The website cannot reach its spreadsheet. The League Master should open Extensions → Apps Script, delete the line near the top that has OnlyCurrentDoc in it, and save; then click Hive War → Set up league, allow what Google asks, and deploy a new version. Pasting an upgrade brings the line back, so delete it each time. If clasp installed it, install it again with --wide-scope instead.';

let openedById = false;

/** Whether this run could reach its spreadsheet only by asking for all of the user's. */
export const needsWideScope = (): boolean => openedById;

/** Google's reference denies a web app its active spreadsheet, though scripts are seen to get it. */
function findSpreadsheet(): GoogleAppsScript.Spreadsheet.Spreadsheet {
  let denied: unknown;
  try {
    const active: GoogleAppsScript.Spreadsheet.Spreadsheet | null =
      SpreadsheetApp.getActiveSpreadsheet();
    if (active) return active;
  } catch (error) {
    denied = error;
  }
  const id = PropertiesService.getScriptProperties().getProperty(HOME_KEY) ?? '';
  try {
    const spreadsheet = SpreadsheetApp.openById(id);
    openedById = true;
    return spreadsheet;
  } catch {
    // Only a run in the sheet has a menu, and there the website's remedy would mislead.
    if (permissionText(denied) || (denied && !fails(() => SpreadsheetApp.getUi()))) throw denied;
    throw new Refused(UNREACHED);
  }
}

let found: GoogleAppsScript.Spreadsheet.Spreadsheet | undefined;

export const boundSpreadsheet = (): GoogleAppsScript.Spreadsheet.Spreadsheet =>
  (found ??= findSpreadsheet());

/** For a web app that is denied its active spreadsheet. */
export function rememberSpreadsheet(id: string): void {
  PropertiesService.getScriptProperties().setProperty(HOME_KEY, id);
}
