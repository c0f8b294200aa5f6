/** It reads nothing, so that opening the sheet is quick and needs no consent. */
export function showMenu(): void {
  const ui = SpreadsheetApp.getUi();
  const submenu = (caption: string, items: Record<string, string>): GoogleAppsScript.Base.Menu =>
    Object.entries(items).reduce(
      (menu, [item, name]) => menu.addItem(item, name),
      ui.createMenu(caption),
    );
  ui.createMenu('Hive War')
    .addItem('Resolve Cycle', 'resolveCycle')
    .addItem('Apply changes', 'applyChanges')
    .addItem('Open the sidebar', 'openTheSidebar')
    .addItem('Seal orders for a faction', 'sealOrdersForAFaction')
    .addItem('Suggest players', 'suggestPlayers')
    .addItem('Copy announcement', 'copyAnnouncement')
    .addSeparator()
    .addItem('Set up league', 'setUpLeague')
    .addSubMenu(
      submenu('Rehearsal', {
        'Begin a rehearsal': 'beginARehearsal',
        'End the rehearsal': 'endTheRehearsal',
      }),
    )
    .addSubMenu(
      submenu('People and picks', {
        'Name the Spiremasters': 'nameTheSpiremasters',
        'Roll for homes': 'rollForHomes',
        'Choose hidden TacOps': 'chooseHiddenTacOps',
        'Name the League Master and deputies': 'nameTheLeagueMaster',
        'Check secrecy': 'checkSecrecy',
      }),
    )
    .addSubMenu(
      submenu('Put it right', {
        'Undo last step': 'undoLastStep',
        'Reopen orders': 'reopenOrders',
        'Make a ruling': 'makeARuling',
        'Correct an old score': 'correctAnOldScore',
        Repair: 'setUpLeague',
        'Check this sheet': 'checkThisSheet',
      }),
    )
    .addSubMenu(
      submenu('Season', {
        'Make it your campaign': 'makeItYourCampaign',
        'Map editor': 'openTheMapEditor',
        Chronicle: 'openTheChronicle',
        'Export season': 'exportSeason',
        'Import season': 'importSeason',
        'New season': 'newSeason',
      }),
    )
    .addSubMenu(
      submenu('The final', {
        'Open the final': 'openTheFinal',
        'Record the champion': 'recordTheChampion',
      }),
    )
    .addItem('Version and upgrading', 'aboutHiveWar')
    .addToUi();
}
