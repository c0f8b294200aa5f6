// The PNG has one font. A name that needs another is shown as a number, and the key goes beside it as text.

import { canLetter } from './lettering';
import type { MapState } from './map-state';
import { keywordsOf } from './symbols';

export function numbered(state: MapState): MapState {
  const names = [
    ...[...state.locations, ...state.factions].map(({ name }) => name),
    ...state.banners.map(({ hiveName }) => hiveName),
    ...keywordsOf(state),
    state.title,
  ];
  const lacking = [...new Set(names)].filter((it) => !canLetter(it));
  return { ...state, numbers: new Map(lacking.map((name, index) => [name, `#${index + 1}`])) };
}

/** Empty if the font has every name. */
export function keyText(state: MapState): string {
  const key = [...(numbered(state).numbers ?? [])].map(([name, number]) => `${number} ${name}`);
  return key.length > 0 ? `On the map: ${key.join(', ')}` : '';
}
