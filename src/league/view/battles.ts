import { listed } from '../../input/text';
import type { Card } from '../games/cards';

/** The matches for a Location, with those for any whose counter-attack counts towards it. */
export interface Battle {
  readonly title: string;
  readonly locations: readonly string[];
  readonly cards: readonly Card[];
}

/** In the order of their first matches. Recon games are in none. */
export function battlesOf(cards: readonly Card[]): Battle[] {
  const matches = cards.flatMap(({ match }) => match ?? []);
  const attacks = (from: string, location: string): boolean =>
    matches.some((it) => it.from === from && it.location === location);
  const left = new Set(matches.map(({ location }) => location));
  const battles: Battle[] = [];
  for (const first of left) {
    const locations = [first];
    left.delete(first);
    for (const one of locations) {
      for (const other of left)
        if (attacks(one, other) && attacks(other, one) && left.delete(other)) locations.push(other);
    }
    battles.push({
      title: listed(locations),
      locations,
      cards: cards.filter(({ match }) => match && locations.includes(match.location)),
    });
  }
  return battles;
}
