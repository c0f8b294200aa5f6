import type { Execution } from '../runtime/execution';
import { scriptCache } from './cache';
import { chartsService } from './chart';
import { contentService } from './content';
import { expose } from './expose';
import { htmlService } from './html';
import { scriptLock } from './lock';
import { consoleService } from './logging';
import { scriptProperties } from './properties';
import { scriptApp } from './script-app';
import { sessionService } from './session';
import { spreadsheetApp } from './spreadsheet-app';
import { urlFetchApp } from './url-fetch';
import { utilities } from './utilities';

/** The globals that a script has, beyond the language's own. */
export function servicesFor(execution: Execution): Record<string, unknown> {
  const giver = (kind: string, method: string, make: (it: Execution) => object): object =>
    expose<object>(execution, kind, { local: { [method]: () => make(execution) } });
  return {
    CacheService: giver('CacheService', 'getScriptCache', scriptCache),
    Charts: chartsService(execution),
    ContentService: contentService(execution),
    HtmlService: htmlService(execution),
    LockService: giver('LockService', 'getScriptLock', scriptLock),
    PropertiesService: giver('PropertiesService', 'getScriptProperties', scriptProperties),
    ScriptApp: scriptApp(execution),
    Session: sessionService(execution),
    SpreadsheetApp: spreadsheetApp(execution),
    UrlFetchApp: urlFetchApp(execution),
    Utilities: utilities(execution),
    console: consoleService(execution),
  };
}
