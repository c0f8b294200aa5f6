import type { ProblemCode } from '../../../input/problem';
import { isGoogles, troubleText } from '../../../league/text/google-text';
import { HOW_TO_DEPLOY } from '../../../league/view/release';
import { call, NOTHING, writes, type Call } from '../../access/call';
import type { Caller } from '../../access/caller';
import { EVERYONE, type Gate } from '../../access/gates';
import { runsAsCaller } from '../../store/people';
import type { Snapshot } from '../../store/snapshot';
import { Refused } from '../../../input/refused';
import type { Storage } from '../../store/storage';
import { openStorage } from '../../store/upgrade';
import { admit, route, type Routed } from '../router';
import { forgetAnswers, isOutOfTime } from './answers';
import { confirmed, problemList, sheetUi, tell, toast } from './dialogs';

/** One click on the menu. What it reads and writes goes through the router, as a page's calls do. */
export interface Click {
  /** As they were at the click. */
  readonly storage: Storage;
  readonly caller: Caller;
  call<Args, Value>(call: Call<Args, Value>, args: Args): Routed<Value>;
  /** The league as it is now. Before a step, it stops if the last one had to be finished first. */
  read(before?: 'step'): Snapshot;
}

const READ = call({ gate: EVERYONE, args: NOTHING, read: (snapshot) => snapshot });

const TITLES: Partial<Record<ProblemCode, string>> = {
  finished: 'The last step is finished',
  overtaken: 'Already done',
  'nothing waits': 'Nothing to apply',
};

const UPGRADE =
  'This release stores the league in a new way. From the first change on, the website stops until you deploy it again, so do that now, or right afterwards.';

class OutOfTime extends Error {}

const OUT_OF_TIME =
  'Google gives a click six minutes, and counts the time that a question is open. Too little is left to finish safely, so click the same item again. The answers that you gave are kept for an hour.';

const WENT_THROUGH =
  'If you were taking a step and are then shown the next one, yours went through.';

/** If a box was left unticked, this ends the run, and Google asks again. */
const requirePermissions = (): void => ScriptApp.requireAllScopes(ScriptApp.AuthMode.FULL);

/** For an item that must find every permission given, since the timer and the website cannot ask. */
export const withPermissions = (item: () => void) => (): void => {
  sheetUi();
  requirePermissions();
  item();
};

/** A menu item behind a gate. A refusal is shown as a dialog. */
export const menuItem = (gate: Gate, action: (click: Click) => void) => (): void => {
  // It throws for a visitor of the web app, who can name any of our functions but has no menu.
  sheetUi();
  try {
    runsAsCaller();
    const storage = openStorage();
    const caller = admit(gate, storage.properties);
    const warns = storage.upgrading && caller.master && storage.properties.get('staleSite');
    if (warns && !confirmed('Upgrade the league?', UPGRADE, HOW_TO_DEPLOY)) return;
    let asked = warns ? 1 : 0;
    // After the first call, a dialog may have come between. A write reads afresh in any case, under the lock.
    const send: Click['call'] = (it, args) => {
      if (writes(it) && isOutOfTime()) throw new OutOfTime();
      if (it.working) toast(it.working, 60);
      return route(it, args, {
        storage: asked++ === 0 || (writes(it) && it.gate.admits(caller)) ? storage : undefined,
      });
    };
    action({
      storage,
      caller,
      call: send,
      read: (before) => send(before ? { ...READ, isStep: true } : READ, {}).value,
    });
    forgetAnswers();
  } catch (error) {
    if (error instanceof OutOfTime) return tell('Time ran out', OUT_OF_TIME);
    if (isGoogles(error)) {
      console.warn(`Stopped by Google: ${String(error)}`);
      tell('Click it again', troubleText(error), WENT_THROUGH, `Google said: ${String(error)}`);
      return requirePermissions();
    }
    if (!(error instanceof Refused)) throw error;
    forgetAnswers();
    const title = error.problems.map(({ code }) => code && TITLES[code]).find(Boolean);
    if (title) tell(title, error.message);
    else tell('Cannot go on', problemList(error.problems), 'Nothing was changed.');
  }
};
