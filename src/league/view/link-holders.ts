import { factionNames, type Present } from '../journal/league';
import type { Holder, Office } from './view';

export function holdersIn(league: Present): Holder[] {
  return [
    ...factionNames(league).map((name): Holder => ({ role: 'Spiremaster', name })),
    ...league.setup.players
      .filter(({ left }) => !left)
      .map(({ name }): Holder => ({ role: 'player', name })),
  ];
}

export const hasLink = ({ links }: Office, { role, name }: Holder): boolean =>
  links.some(({ holder }) => holder.role === role && holder.name === name);

/** Spiremasters who give their orders in the sheet need none. */
export const lackingLinks = (league: Present, office: Office): Holder[] =>
  holdersIn(league).filter(
    (it) => !hasLink(office, it) && (it.role === 'player' || office.way === 'outside'),
  );
