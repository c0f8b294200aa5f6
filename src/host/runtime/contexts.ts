// Where a run's code is evaluated. Google gives each run a new context, and so does the host by default.
import { join } from 'node:path';
import { Script } from 'node:vm';
import gasLocal from 'gas-local';
import { SCRIPT, type Project } from './project';
import { Realm } from './realm';

export interface Context {
  readonly realm: Realm;
  /** Evaluates the project's code. The services must be among the realm's globals by now. */
  load(): void;
  /** The run is over. */
  release(): void;
}

export function freshContext(project: Project): Context {
  const realm = new Realm(project.timeZone);
  return { realm, load: () => gasLocal.require(project.folder, realm.globals), release() {} };
}

/** Contexts that no run is using. Runs nest, so one script may need several. */
const idle: ReusedContext[] = [];

/**
 * A context that keeps the engine's compiled code from run to run, and none of the script's variables:
 * each load evaluates the whole script again. Only a change to a built-in, such as `Array.prototype`, stays.
 */
class ReusedContext implements Context {
  readonly realm: Realm;
  private loaded: { readonly globals: ReadonlySet<string>; again(): void } | null = null;

  constructor(readonly project: Project) {
    this.realm = new Realm(project.timeZone);
  }

  load(): void {
    if (this.loaded) return this.loaded.again();
    const { globals } = this.realm;
    const given = new Set(Object.getOwnPropertyNames(globals));
    gasLocal.require(this.project.folder, globals);
    // Evaluating a script anew discards what the engine has learnt of it, and calling a function does not.
    const declared = Object.entries(Object.getOwnPropertyDescriptors(globals))
      .filter(([name, { configurable }]) => !given.has(name) && !configurable)
      .map(([name]) => name);
    const body = `${this.project.code}\n;Object.assign(globalThis, { ${declared.join(', ')} });`;
    const script = new Script(`(function () {${body}})`, {
      filename: join(this.project.folder, SCRIPT),
    });
    this.loaded = {
      globals: new Set([...given, ...declared]),
      again: (script.runInContext(globals) as () => void).bind(globals),
    };
  }

  release(): void {
    if (!this.loaded) return;
    const { globals } = this.realm;
    for (const name of Object.keys(globals))
      if (!this.loaded.globals.has(name)) Reflect.deleteProperty(globals, name);
    idle.push(this);
  }
}

export function reusedContext(project: Project): Context {
  const suits = ({ project: { timeZone, code } }: ReusedContext): boolean =>
    timeZone === project.timeZone && code === project.code;
  const last = idle.map(suits).lastIndexOf(true);
  const [context] = last < 0 ? [] : idle.splice(last, 1);
  return context ?? new ReusedContext(project);
}
