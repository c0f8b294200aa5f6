import type { LocalDate } from '../../input/dates';
import { playerNamed } from '../../league/games/line-ups';
import { factionNames, type League } from '../../league/journal/league';
import { digest } from '../../league/journal/receipts';
import { knownAs, numberOf } from '../../league/setup/names';
import type { Holder } from '../../league/view/view';
import { randomHex } from '../store/cipher';
import type { Snapshot } from '../store/snapshot';
import type { Kept } from '../store/property-kinds';
import { put, type Put, type Properties } from '../store/properties';
import { peopleIn, spiremasterOf } from '../store/people';

/** What a private link lets its holder be: a role, and the number of a player, faction or alliance. */
export interface Bearer {
  readonly role: Holder['role'] | 'commander' | 'organiser';
  readonly no: number;
  /** For a commander: the faction whose change of Spiremaster ends the link. */
  readonly faction?: number;
}

export const MASTERS_LINK: Bearer = { role: 'League Master', no: 0 };

export const bearerKey = ({ role, no }: Bearer): string => `${role}/${no}`;

/** The final's links end with its season. */
const kindOf = ({ role }: Bearer): 'link' | 'finalLink' =>
  role === 'commander' || role === 'organiser' ? 'finalLink' : 'link';

export function linksIn(properties: Properties): (Bearer & Kept<'link'>)[] {
  return (['link', 'finalLink'] as const).flatMap((kind) =>
    properties.list(kind).flatMap((which) => {
      const [[role, no], link] = [which.split('/'), properties.get(kind, which)];
      return link ? { ...link, role: role as Bearer['role'], no: Number(no) } : [];
    }),
  );
}

export function bearerOfKey(properties: Properties, key: string): Bearer | undefined {
  const hash = digest(key);
  return linksIn(properties).find((link) => link.hash === hash);
}

export function bearerOf({ names }: League, { role, name }: Holder): Bearer {
  if (role === 'League Master') return MASTERS_LINK;
  return { role, no: numberOf(names, role === 'player' ? 'player' : 'faction', name) };
}

/** Under today's name; null if they are not in the league now. */
export function holderFor(league: League, { role, no }: Bearer): Holder | null {
  if (role === 'League Master') return { role, name: '' };
  if (role !== 'player' && role !== 'Spiremaster') return null;
  const name = knownAs(league.names, role === 'player' ? 'player' : 'faction', no)?.name ?? '';
  const present =
    role === 'player'
      ? playerNamed(league, name)?.left === false
      : factionNames(league).includes(name);
  return present ? { role, name } : null;
}

export function isInLeague(league: League, holder: Holder): boolean {
  return holderFor(league, bearerOf(league, holder))?.name === holder.name;
}

export const revoking = (bearer: Bearer): Put => put(kindOf(bearer), null, bearerKey(bearer));

/** New keys of 160 bits, and the changes by which they replace any that these had. This is the only time that they are seen. */
export function newLinks(
  bearers: readonly Bearer[],
  made: LocalDate,
): { keys: string[]; properties: Put[] } {
  const links = bearers.map((bearer) => ({ bearer, key: randomHex().slice(0, 40) }));
  const properties = links.map(({ bearer, key }) =>
    put(kindOf(bearer), { hash: digest(key), made, faction: bearer.faction }, bearerKey(bearer)),
  );
  return { keys: links.map(({ key }) => key), properties };
}

/** Whether a faction has a Spiremaster, by address or by link. */
export function isLed({ properties, league }: Snapshot, name: string): boolean {
  const which = bearerKey(bearerOf(league, { role: 'Spiremaster', name }));
  return (
    spiremasterOf(peopleIn(properties), league, name) !== null ||
    properties.get('link', which) !== null
  );
}
