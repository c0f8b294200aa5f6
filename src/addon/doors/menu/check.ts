import { counted } from '../../../input/text';
import { FORMAT } from '../../../league/journal/stored';
import { runningVersion } from '../../../league/view/release';
import { MASTERS } from '../../access/gates';
import { peopleIn } from '../../store/people';
import { howToDeploy, siteWarning } from '../../access/site-address';
import { CHECK_SHEET } from '../../features/check/check-sheet';
import { LOADING_BEGAN } from '../../features/check/loading';
import { showDialog } from '../pages';
import { admit } from '../router';
import type { Click } from './click';
import { bulleted, confirmed, tell } from './dialogs';

const UNTRIED =
  'Not tried, as one person at the menu cannot: typing as another editor, tables, copies of the file, version history, phones and Discord.';

/** Tries, wherever it runs, what the local host only assumes of Google. */
export function checkSheet({ storage: { properties, book }, call }: Click): void {
  const loading = `• Loading the script and opening the league: ${Date.now() - LOADING_BEGAN} ms`;
  if (peopleIn(properties)) admit(MASTERS, properties);
  const intro =
    'It makes scratch tabs, plays a short cycle in them and removes them. Your league is not touched. Allow a minute or two.';
  if (!confirmed('Check this sheet?', intro)) return;
  const findings = call(CHECK_SHEET, {}).value;
  const remedies = findings.flatMap(({ remedy }) => remedy ?? []);
  const failed = remedies.length;
  const toDo =
    failed > 0 ? `What to do:\n${bulleted('• ', [...new Set(remedies)])}` : 'Nothing needs doing.';
  const lines = [...findings.map(({ line }) => line), loading];
  const where = `Hive War ${runningVersion()}, format ${FORMAT}, ${book.spreadsheet.getSpreadsheetLocale()}, ${book.timeZone}`;
  const title = failed > 0 ? `${counted(failed, 'check')} failed` : 'Every check passed';
  showDialog(
    { page: 'large', report: [title, toDo, ...lines, '', UNTRIED, where].join('\n') },
    title,
  );
}

export function showVersion({ storage: { properties } }: Click): void {
  tell(
    `Hive War ${runningVersion()}`,
    properties.get('site') ? siteWarning(properties) || 'The website runs this version too.' : '',
    'To upgrade:',
    '1. Open Extensions → Apps Script, paste the newer HiveWar.gs over all of Code.gs, and save.',
    `2. If you have the website: ${howToDeploy(properties.get('siteTried'))}`,
    '3. Reload the sheet, and click Hive War → Set up league. It wipes nothing.',
  );
}
