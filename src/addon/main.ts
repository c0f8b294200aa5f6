// Each export becomes a top-level function, which anyone who can open a page of ours can call.
// So each checks its caller.
import './features/check/loading';
import { EDITORS, EVERYONE, MASTERS } from './access/gates';
import { judgeEdit } from './doors/edits';
import { checkSheet, showVersion } from './doors/menu/check';
import { menuItem, withPermissions } from './doors/menu/click';
import { openFinal, recordChampion } from './doors/menu/final';
import { showAnnouncement, suggestFromMenu } from './doors/menu/games';
import { showMenu } from './doors/menu/menu';
import { nameMasters, nameSpiremasters, showSecrecy } from './doors/menu/people';
import { reopen, rule } from './doors/menu/put-right';
import { rehearse, resolve, stopRehearsing } from './doors/menu/rehearsal';
import { chooseTacOps, sealForFaction } from './doors/menu/sealing';
import { rollFromMenu, setUp } from './doors/menu/set-up';
import { takeStep } from './doors/menu/steps';
import { serve } from './doors/page-calls';
import {
  showCampaign,
  showChronicle,
  showMapEditor,
  showSeasonTask,
  showSidebar,
} from './doors/pages';
import { runFollower, runTimer } from './doors/timer';
import { serveSite } from './doors/website';
import { SUGGESTERS } from './features/games/suggest-players';
import { CHOOSERS } from './features/orders/calls';

export const onOpen = showMenu;

export const resolveCycle = menuItem(MASTERS, resolve);
export const beginARehearsal = menuItem(MASTERS, rehearse);
export const endTheRehearsal = menuItem(MASTERS, stopRehearsing);
export const applyChanges = menuItem(MASTERS, (click) => takeStep(click, { kind: 'apply' }));
export const setUpLeague = withPermissions(menuItem(EDITORS, setUp));
export const nameTheSpiremasters = menuItem(MASTERS, nameSpiremasters);
export const chooseHiddenTacOps = menuItem(CHOOSERS, chooseTacOps);
export const rollForHomes = menuItem(MASTERS, rollFromMenu);
export const suggestPlayers = menuItem(SUGGESTERS, suggestFromMenu);
export const undoLastStep = menuItem(MASTERS, (click) => takeStep(click, { kind: 'undo' }));
export const sealOrdersForAFaction = menuItem(MASTERS, sealForFaction);
export const reopenOrders = menuItem(MASTERS, reopen);
export const makeARuling = menuItem(MASTERS, rule);
export const correctAnOldScore = menuItem(MASTERS, (click) => takeStep(click, { kind: 'correct' }));
export const nameTheLeagueMaster = menuItem(EDITORS, nameMasters);
export const openTheSidebar = menuItem(EVERYONE, ({ caller }) => showSidebar(caller));
export const exportSeason = menuItem(MASTERS, () => showSeasonTask('Export season'));
export const importSeason = menuItem(MASTERS, () => showSeasonTask('Import season'));
export const newSeason = menuItem(MASTERS, () => showSeasonTask('New season'));
export const openTheMapEditor = menuItem(MASTERS, showMapEditor);
export const makeItYourCampaign = menuItem(MASTERS, showCampaign);
export const openTheChronicle = menuItem(EVERYONE, showChronicle);
export const checkThisSheet = withPermissions(menuItem(EVERYONE, checkSheet));
export const aboutHiveWar = menuItem(EVERYONE, showVersion);
export const checkSecrecy = menuItem(MASTERS, showSecrecy);
export const copyAnnouncement = menuItem(EDITORS, showAnnouncement);
export const openTheFinal = menuItem(EVERYONE, openFinal);
export const recordTheChampion = menuItem(MASTERS, recordChampion);

export const doGet = serveSite;

/** The one door for pages. */
export const hiveWar = serve;

export function onEdit(event?: Partial<GoogleAppsScript.Events.SheetsOnEdit>): void {
  // A page can send data, but no object with methods.
  if (typeof event?.range?.getSheet === 'function') judgeEdit(event.range);
}

export function onTimer(event?: Partial<GoogleAppsScript.Events.TimeDriven>): void {
  runTimer(event?.triggerUid);
}

export function onTyping(event?: Partial<GoogleAppsScript.Events.SheetsOnEdit>): void {
  if (typeof event?.range?.getSheet === 'function') runFollower(event.triggerUid, event.range);
}
