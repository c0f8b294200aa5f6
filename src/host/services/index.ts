import type { Execution } from '../runtime/execution';
import { cacheService } from './cache';
import { chartsService } from './chart';
import { contentService } from './content';
import { htmlService } from './html';
import { lockService } from './lock';
import { consoleService } from './logging';
import { propertiesService } from './properties';
import { scriptApp } from './script-app';
import { sessionService } from './session';
import { spreadsheetApp } from './spreadsheet-app';
import { urlFetchApp } from './url-fetch';
import { utilities } from './utilities';

/** The globals that a script has, beyond the language's own. */
export function servicesFor(execution: Execution): Record<string, unknown> {
  return {
    CacheService: cacheService(execution),
    Charts: chartsService(execution),
    ContentService: contentService(execution),
    HtmlService: htmlService(execution),
    LockService: lockService(execution),
    PropertiesService: propertiesService(execution),
    ScriptApp: scriptApp(execution),
    Session: sessionService(execution),
    SpreadsheetApp: spreadsheetApp(execution),
    UrlFetchApp: urlFetchApp(execution),
    Utilities: utilities(execution),
    console: consoleService(execution),
  };
}
