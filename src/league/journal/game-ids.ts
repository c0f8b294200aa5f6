import { memoised } from '../../input/data';

export const matchId = (cycle: number, n: number): string =>
  `C${cycle}-${String(n).padStart(2, '0')}`;

export const reconId = (cycle: number, n: number): string => `C${cycle}-R${n}`;

export interface GameId {
  readonly cycle: number;
  readonly recon: boolean;
  readonly n: number;
}

export const parseGameId = memoised((id: string): GameId | null => {
  const [, cycle, recon, n] = /^C(\d+)-(R?)(\d+)$/.exec(id) ?? [];
  return cycle ? { cycle: Number(cycle), recon: recon === 'R', n: Number(n) } : null;
});

/** Hands out ids that come after all of these. */
export function idsAfter(used: readonly string[], cycle: number, recon: boolean): () => string {
  const numbers = used
    .map(parseGameId)
    .map((it) => (it?.cycle === cycle && it.recon === recon ? it.n : 0));
  let last = numbers.reduce((most, n) => Math.max(most, n), 0);
  return () => (recon ? reconId : matchId)(cycle, ++last);
}

/** What makes a match the same match when its cycle is revealed a second time. */
export function matchKey(
  it: Readonly<Record<'location' | 'attacker' | 'from' | 'defender', string>>,
): string {
  return [it.location, it.attacker, it.from, it.defender].join('\n');
}

/** Whether a row of Results is one of this cycle's Recon games. A row without an id is. */
export function isReconOf(cycle: number, id: string): boolean {
  const parsed = parseGameId(id);
  return id === '' || (parsed?.cycle === cycle && parsed.recon);
}

/** R2: by date, and then by id, so that sorting their rows changes nothing. */
export function inOrderPlayed<T extends { readonly id: string; readonly date: string | null }>(
  games: readonly T[],
): T[] {
  const when = ({ id, date }: T): string =>
    `${date ?? '~'} ${String(parseGameId(id)?.n).padStart(6, '0')}`;
  return [...games].sort((a, b) => Number(when(a) > when(b)) - Number(when(a) < when(b)));
}
