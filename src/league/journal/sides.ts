import type { GameResult } from '../../rules/results';

export const SIDES = ['attacker', 'defender'] as const;

export type Side = (typeof SIDES)[number];

export const otherSide = (side: Side): Side => (side === 'attacker' ? 'defender' : 'attacker');

/** Its players or, while it has none, its faction. */
export const sideName = (game: Pick<GameResult, Side | `${Side}Players`>, side: Side): string =>
  game[`${side}Players`].join(' & ') || game[side];
