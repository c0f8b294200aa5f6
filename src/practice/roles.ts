import { ask } from '../cli/ask';
import type { Host, User } from '../host';
import { ifAllowed } from '../input/refused';

export const LEAGUE_MASTER = 'League Master';
const PLAYER = 'player@example.invalid';
const VIEWER = 'viewer@example.invalid';

export interface Role {
  readonly name: string;
  readonly user: User;
  readonly faction?: string;
}

/** The page looks several times a second, so the add-on is asked only when its properties have changed. */
export function untilChanged<T>(find: (host: Host) => T): (host: Host) => T {
  const found = new WeakMap<Host, { stored: string; value: T }>();
  return (host) => {
    const [last, stored] = [found.get(host), JSON.stringify(host.properties())];
    const value = last?.stored === stored ? last.value : find(host);
    found.set(host, { stored, value });
    return value;
  };
}

/** What the League Master is shown; null in a sheet that has no league yet. */
export const leagueIn = untilChanged((host) =>
  Object.keys(host.properties()).length > 0
    ? ifAllowed(() => ask(host.as(host.owner), 'view').view)
    : null,
);

/** Everyone whom one can be. Each is given the access that a League Master would give them. */
export function rolesIn(host: Host): Role[] {
  const spiremasters = leagueIn(host)?.office?.spiremasters ?? [];
  host.share(VIEWER, 'viewer');
  for (const address of [PLAYER, ...spiremasters.map(([, it]) => it)])
    host.share(address, 'editor');
  return [
    { name: LEAGUE_MASTER, user: host.as(host.owner) },
    ...spiremasters.map(([faction, address]) => ({
      name: `${faction} Spiremaster`,
      user: host.as(address),
      faction,
    })),
    { name: 'Player', user: host.as(PLAYER) },
    { name: 'Player, address withheld', user: host.as(PLAYER, { addressWithheld: true }) },
    { name: 'Viewer', user: host.as(VIEWER) },
  ];
}

export function roleNamed(host: Host, name: string): Role {
  const role = rolesIn(host).find((it) => it.name === name);
  if (!role) throw new Error(`This league has no ${name}.`);
  return role;
}
