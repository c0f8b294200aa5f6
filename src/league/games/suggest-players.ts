import { gamesPlayed, playersIn } from '../../rules/results';
import type { League, Present } from '../journal/league';
import { SIDES, type Side } from '../journal/sides';
import { isAway } from '../setup/setup';
import type { Card } from './cards';
import { freest, meetings } from '../../strategy/seating';
import { gamesByPlayer } from './workload';

type Seating = Record<`${Side}Players`, string[]>;

/** Only the sides that were added to. */
export type Suggestion = { readonly id: string } & Partial<Seating>;

interface EmptySeat {
  readonly id: string;
  readonly lineUp: Seating;
  readonly side: Side;
  readonly index: number;
  readonly faction: string;
}

const ours = ({ lineUp, side }: EmptySeat): string[] => lineUp[`${side}Players`];

function swap(a: EmptySeat, b: EmptySeat): void {
  [ours(a)[a.index], ours(b)[b.index]] = [ours(b)[b.index] ?? '', ours(a)[a.index] ?? ''];
}

/** Swaps between a faction's seats leave everyone's number of games alone, and part old opponents. */
function partOldOpponents(
  seats: readonly EmptySeat[],
  lineUps: readonly Seating[],
  metBefore: (a: string, b: string) => number,
): void {
  const repeats = (): number => {
    const seen = new Map<string, number>();
    let total = 0;
    for (const { attackerPlayers, defenderPlayers } of lineUps) {
      for (const [a, b] of attackerPlayers.flatMap((it) =>
        defenderPlayers.map((other) => [it, other] as const),
      )) {
        const pair = a < b ? `${a}\n${b}` : `${b}\n${a}`;
        total += metBefore(a, b) + (seen.get(pair) ?? 0);
        seen.set(pair, (seen.get(pair) ?? 0) + 1);
      }
    }
    return total;
  };
  const sound = (seat: EmptySeat): boolean => new Set(ours(seat)).size === ours(seat).length;
  // Enough for any real cycle to settle, and a bound on the time for an outlandish one.
  let tries = 5000;
  for (let [least, last] = [repeats(), Infinity]; least > 0 && least < last;) {
    last = least;
    for (const [at, a] of seats.entries()) {
      for (const b of seats.slice(at + 1).filter((it) => it.faction === a.faction && tries-- > 0)) {
        swap(a, b);
        const now = sound(a) && sound(b) ? repeats() : Infinity;
        if (now < least) least = now;
        else swap(a, b);
      }
    }
  }
}

/** Fills these factions' empty seats: evenly, without anyone who is away, and avoiding rematches. */
export function suggestPlayers(
  league: League,
  cards: readonly Card[],
  factions: readonly string[],
): Suggestion[] {
  const history = league.cycles.flatMap(({ games }) => games);
  const [season, met] = [gamesPlayed(history), meetings(history)];
  const load = new Map([...gamesByPlayer(cards)].map(([player, games]) => [player, games.length]));
  const seats: EmptySeat[] = [];
  const lineUps = cards.map((card) => {
    const lineUp = {
      attackerPlayers: [...card.attackerPlayers],
      defenderPlayers: [...card.defenderPlayers],
    };
    for (const side of SIDES.filter(
      (it) => card.match && card.open && !card.score && factions.includes(card[it]),
    )) {
      const present = league.setup.players
        .filter((it) => it.faction === card[side] && !it.left && !isAway(it, league.cycle))
        .map(({ name }) => name);
      for (let index = lineUp[`${side}Players`].length; index < card.playersASide; index++) {
        const free = present.filter((it) => !playersIn(lineUp).includes(it));
        const name = freest(free, load, season);
        if (name === undefined) break;
        lineUp[`${side}Players`].push(name);
        load.set(name, (load.get(name) ?? 0) + 1);
        seats.push({ id: card.id, lineUp, side, index, faction: card[side] });
      }
    }
    return lineUp;
  });
  partOldOpponents(seats, lineUps, met);
  const suggestions = new Map<string, Suggestion>();
  for (const seat of seats)
    suggestions.set(seat.id, {
      id: seat.id,
      ...suggestions.get(seat.id),
      [`${seat.side}Players`]: ours(seat),
    });
  return [...suggestions.values()];
}

export function suggestionText({ id, attackerPlayers, defenderPlayers }: Suggestion): string {
  return `${id}: ${[attackerPlayers, defenderPlayers].flatMap((names) => names?.join(' & ') ?? []).join(' against ')}`;
}

/** Who of these factions is short of games, counting those that they are down for. */
export function shortOfGames(
  league: Present,
  cards: readonly Card[],
  factions: readonly string[],
): string[] {
  const games = gamesByPlayer(cards.filter(({ match }) => match));
  return league.setup.players
    .filter((it) => factions.includes(it.faction) && !it.left)
    .filter(({ name }) => (games.get(name)?.length ?? 0) < league.setup.settings.gamesExpected)
    .map(
      (it) =>
        `${it.name} (${isAway(it, league.cycle) ? 'away' : (games.get(it.name)?.length ?? 0)})`,
    );
}
