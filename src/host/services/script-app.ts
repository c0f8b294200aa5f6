import type { Execution } from '../runtime/execution';
import { nextId, type InstalledTrigger } from '../state';
import { oneOf, text } from './arguments';
import { enumOf, expose, Handles, memberName } from './expose';

type ClockBuilder = GoogleAppsScript.Script.ClockTriggerBuilder;
type ScriptApp = GoogleAppsScript.Script.ScriptApp;
type Service = GoogleAppsScript.Script.Service;
type SheetBuilder = GoogleAppsScript.Script.SpreadsheetTriggerBuilder;
type Trigger = GoogleAppsScript.Script.Trigger;
type TriggerBuilder = GoogleAppsScript.Script.TriggerBuilder;

const MAX_TRIGGERS_A_USER = 20;

const triggers = new Handles<InstalledTrigger>('a Trigger');

/** Nobody sees another person's triggers. */
function ownTriggers({ state, caller }: Execution): InstalledTrigger[] {
  return state.triggers.filter((trigger) => trigger.creator === caller.account);
}

function triggerOf(execution: Execution, trigger: InstalledTrigger): Trigger {
  const handle = expose<Trigger>(execution, 'Trigger', {
    local: { getHandlerFunction: () => trigger.functionName, getUniqueId: () => trigger.id },
  });
  return triggers.link(handle, trigger);
}

function install(execution: Execution, functionName: string, everyMinutes: number | null): Trigger {
  const { state, caller } = execution;
  if (ownTriggers(execution).length >= MAX_TRIGGERS_A_USER)
    throw new Error('This script has too many triggers.');
  const trigger = {
    id: String(nextId(state)),
    functionName,
    creator: caller.account,
    everyMinutes,
  };
  state.triggers.push(trigger);
  return triggerOf(execution, trigger);
}

function spreadsheetBuilder(execution: Execution, functionName: string): SheetBuilder {
  let onEdit = false;
  const self: SheetBuilder = expose<SheetBuilder>(execution, 'SpreadsheetTriggerBuilder', {
    local: {
      onEdit() {
        onEdit = true;
        return self;
      },
      create() {
        if (!onEdit) throw new Error('A spreadsheet trigger needs an event.');
        return install(execution, functionName, null);
      },
    },
  });
  return self;
}

function clockBuilder(execution: Execution, functionName: string): ClockBuilder {
  let everyMinutes: number | null = null;
  const self: ClockBuilder = expose<ClockBuilder>(execution, 'ClockTriggerBuilder', {
    local: {
      everyMinutes(minutes: unknown) {
        everyMinutes = oneOf(minutes, [1, 5, 10, 15, 30]);
        return self;
      },
      create() {
        if (everyMinutes === null) throw new Error('A timed trigger needs an interval.');
        return install(execution, functionName, everyMinutes);
      },
    },
  });
  return self;
}

export function scriptApp(execution: Execution): ScriptApp {
  const { state } = execution;
  const guard = (): void => execution.requireAuthorization('script.scriptapp');
  return expose<ScriptApp>(execution, 'ScriptApp', {
    local: {
      AuthMode: enumOf(execution, 'AuthMode', ['FULL']),
      requireAllScopes(mode: unknown) {
        memberName(mode, 'AuthMode');
        execution.requireAllScopes();
      },
      getService() {
        guard();
        return expose<Service>(execution, 'Service', {
          // The typings leave out the null that the reference promises.
          local: { getUrl: () => state.webAppUrl as string },
        });
      },
      newTrigger(name: unknown) {
        guard();
        const functionName = text(name);
        return expose<TriggerBuilder>(execution, 'TriggerBuilder', {
          local: {
            timeBased: () => clockBuilder(execution, functionName),
            forSpreadsheet(spreadsheet: unknown) {
              if (typeof spreadsheet !== 'object' && spreadsheet !== state.id)
                throw new Error('That is not this spreadsheet.');
              return spreadsheetBuilder(execution, functionName);
            },
          },
        });
      },
      getProjectTriggers() {
        guard();
        return ownTriggers(execution).map((each) => triggerOf(execution, each));
      },
      deleteTrigger(handle: unknown) {
        guard();
        const trigger = triggers.meaningOf(handle);
        state.triggers = state.triggers.filter((other) => other !== trigger);
      },
    },
  });
}
