import {
  bannerOf,
  factionNames,
  playerNames,
  presentPlayers,
  type Present,
} from '../journal/league';
import type { Holder, Office } from './view';

export function holdersIn(league: Present): Holder[] {
  return [
    ...factionNames(league).map((name): Holder => ({ role: 'Spiremaster', name })),
    ...presentPlayers(league).map(({ name }): Holder => ({ role: 'player', name })),
  ];
}

export const hasLink = ({ links }: Office, { role, name }: Holder): boolean =>
  links.some(({ holder }) => holder.role === role && holder.name === name);

/** The player whom Factions names as the faction's Spiremaster, if they play for it. Its link acts as them too. */
export function spiremasterAsPlayer(league: Present, faction: string): string | null {
  const name = playerNames(league).find(bannerOf(league, faction).spiremaster);
  return (
    presentPlayers(league).find((it) => it.name === name && it.faction === faction)?.name ?? null
  );
}

/** Spiremasters who give their orders in the sheet need none, and those who have one need no second. */
export function lackingLinks(league: Present, office: Office): Holder[] {
  const linked = factionNames(league)
    .filter((name) => office.way === 'outside' || hasLink(office, { role: 'Spiremaster', name }))
    .map((name) => spiremasterAsPlayer(league, name));
  return holdersIn(league).filter(
    (it) =>
      !hasLink(office, it) &&
      (it.role === 'player' ? !linked.includes(it.name) : office.way === 'outside'),
  );
}
