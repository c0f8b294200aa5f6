import type { Menu } from '../run';
import type { Execution } from '../runtime/execution';
import { copyOf } from '../state';
import { text } from './arguments';
import { expose, Handles } from './expose';

type Builder = GoogleAppsScript.Base.Menu;

const menus = new Handles<Menu>('a Menu');

export function menuOf(execution: Execution, caption: string): Builder {
  const { state, caller, run } = execution;
  const menu: Menu = { kind: 'menu', caption, items: [] };
  const add = (item: Menu['items'][number]): void => void menu.items.push(item);

  /** A menu takes the place of an earlier one with its caption. */
  const replacing = (shown: Menu[]): Menu[] => [
    ...shown.filter((other) => other.caption !== caption),
    copyOf(menu),
  ];

  const self = expose<Builder>(execution, 'Menu', {
    local: {
      addItem: (label: unknown, functionName: unknown) =>
        add({ kind: 'item', caption: text(label), functionName: text(functionName) }),
      addSeparator: () => add({ kind: 'separator' }),
      addSubMenu: (child: unknown) => add(copyOf(menus.meaningOf(child))),
      addToUi() {
        if (menu.items.length === 0) throw new Error('A menu needs at least one item.');
        run.menus = replacing(run.menus);
        state.menus[caller.account] = replacing(state.menus[caller.account] ?? []);
      },
    },
  });
  return menus.link(self, menu);
}
