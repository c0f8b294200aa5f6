import type { Execution } from '../runtime/execution';
import { nextId, type InstalledTrigger } from '../state';
import { oneOf, text } from './arguments';
import { enumOf, expose, Handles, memberName, setterOf } from './expose';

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

function triggerBuilder(execution: Execution, functionName: string): TriggerBuilder {
  const { state, caller } = execution;
  const draft: Partial<InstalledTrigger> = {};
  const set = setterOf(draft);

  function create(): Trigger {
    const { everyMinutes } = draft;
    if (everyMinutes === undefined) throw new Error('A trigger needs an interval or an event.');
    if (ownTriggers(execution).length >= MAX_TRIGGERS_A_USER)
      throw new Error('This script has too many triggers.');
    const id = String(nextId(state));
    const trigger = { id, functionName, creator: caller.account, everyMinutes };
    state.triggers.push(trigger);
    return triggerOf(execution, trigger);
  }

  const everyMinutes = (it: unknown): void => set({ everyMinutes: oneOf(it, [1, 5, 10, 15, 30]) });
  return expose<TriggerBuilder>(execution, 'TriggerBuilder', {
    local: {
      timeBased: () =>
        expose<ClockBuilder>(execution, 'ClockTriggerBuilder', { local: { everyMinutes, create } }),
      forSpreadsheet(spreadsheet: unknown) {
        if (String(spreadsheet) !== 'Spreadsheet') throw new Error('That is not a spreadsheet.');
        return expose<SheetBuilder>(execution, 'SpreadsheetTriggerBuilder', {
          local: { onEdit: () => set({ everyMinutes: null }), create },
        });
      },
    },
  });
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
        return triggerBuilder(execution, text(name));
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
