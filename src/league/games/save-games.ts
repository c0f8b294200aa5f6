// A page's form for a game's players, date and score. It stands for typing on Results.

import { clashesIn, same } from '../../input/data';
import { parseDate } from '../../input/dates';
import { Refused } from '../../input/refused';
import { quoted } from '../../input/text';
import { playersIn } from '../../rules/results';
import { isReconOf } from '../journal/game-ids';
import { cycleInPlay } from '../journal/league';
import { SIDES } from '../journal/sides';
import { UNTOUCHED, type Card } from './cards';
import type { Booking } from './desk';
import { isToBePlayed, gamesInPlay, sameScore, type GameInPlay } from './game';
import { playerNamed, reconFaults, seatFaults } from './line-ups';
import { sideOf, whyNot } from './options';
import { cardFor, requireOption, saying, typing, type Asker, type GameChanges } from './requests';

const PARTS = {
  attackerPlayers: "the attacker's players",
  defenderPlayers: "the defender's players",
  date: 'the date',
  score: 'the score',
};
export type GameParts = Partial<Pick<Booking, keyof typeof PARTS>>;

/** Only the parts that are given are written, so two people can fill in one game. */
export interface GameChange extends GameParts {
  /** Empty for a new Recon game. */
  readonly id: string;
  /** What the page showed. A part that has changed since is not written over. */
  readonly was?: GameParts;
  /** For a new game: the Recon games that the page showed. A like one that it did not show is this one, sent twice. */
  readonly known?: readonly string[];
}

function givenIn({ attackerPlayers, defenderPlayers, date, score }: GameChange): GameParts {
  const parsed = date ? parseDate(date) : { date };
  if ('cause' in parsed) throw new Refused(`${quoted(date ?? '')} ${parsed.cause}`);
  const parts = Object.entries({ attackerPlayers, defenderPlayers, date: parsed.date, score });
  return Object.fromEntries(parts.filter(([, it]) => it !== undefined));
}

function requireSound({ league }: Asker, card: Card | null, parts: GameParts): void {
  const game = { ...(card ?? UNTOUCHED), ...parts };
  const stranger = !card?.match && playersIn(game).find((name) => !playerNamed(league, name));
  if (typeof stranger === 'string') throw new Refused(`${quoted(stranger)} is not a player.`);
  const short = card ? [] : reconFaults(league, game);
  const faults = short.length > 0 ? short : seatFaults(league, card?.match ?? undefined, game);
  if (faults.length > 0) throw new Refused(faults.map(({ cause }) => ({ where: '', cause })));
}

function requireAllowed(
  asker: Asker,
  card: Card,
  game: GameInPlay | undefined,
  parts: GameParts,
): void {
  const { league, person } = asker;
  if (!card.open || !whyNot('seat', league, card, person)) requireOption(asker, card, 'seat');
  else {
    const side = sideOf(card, person);
    const theirs = SIDES.some((it) =>
      it === side
        ? parts[`${it}Players`]?.some(
            (name) => playerNamed(league, name)?.faction !== person.faction,
          )
        : parts[`${it}Players`],
    );
    if (theirs || parts.score !== undefined)
      throw new Refused("With this link you can set your own faction's players and the date.");
    requireOption(asker, card, 'assign');
  }
  if (parts.score !== undefined && !sameScore(parts.score, card.score))
    requireOption(asker, card, 'typeScore');
  // Once a game is played, a seat can be filled and not emptied, but by whoever could change its score.
  const unseats = SIDES.some((side) =>
    (game?.agreedSeats ?? card)[`${side}Players`].some(
      (name) => parts[`${side}Players`]?.includes(name) === false,
    ),
  );
  const free =
    isToBePlayed(card) ||
    (['settle', 'typeScore'] as const).some((it) => !whyNot(it, league, card, person));
  if (unseats && !free && !card.opponent)
    throw new Refused(`${card.id} has been played. Ask the League Master to change its players.`);
}

function newGame(asker: Asker, parts: GameParts, known: readonly string[] = []): GameChanges {
  const { league, desk, person } = asker;
  if (!person.editor && !person.master)
    throw new Refused("With this link you can set an open game's players and date.");
  if (!cycleInPlay(league)) throw new Refused('Recon is played once the orders are revealed.');
  requireSound(asker, null, parts);
  const sentBefore = gamesInPlay(league, desk).some(
    (it) =>
      it.id !== '' &&
      isReconOf(league.cycle, it.id) &&
      !known.includes(it.id) &&
      same({ ...it, ...parts }, it),
  );
  return { bookings: sentBefore ? [] : [{ row: null, booking: parts }] };
}

function saveGame(asker: Asker, change: GameChange): GameChanges {
  const [{ id, was = {} }, parts] = [change, givenIn(change)];
  if (id === '') return newGame(asker, parts, change.known);
  const card = cardFor(asker, id);
  const game = gamesInPlay(asker.league, asker.desk).find((it) => it.id === id);
  const [clash] = clashesIn<GameParts>(parts, was, card);
  if (clash)
    throw new Refused(
      `Someone has changed ${PARTS[clash]} of ${id} since this page showed it, so nothing was saved. Look again.`,
      'stale',
    );
  requireAllowed(asker, card, game, parts);
  requireSound(asker, card, parts);
  // Only a referee gets this far with the players of an agreed game changed.
  const { attackerPlayers, defenderPlayers } = { ...card, ...parts };
  const seats = { attackerPlayers, defenderPlayers };
  const reseats =
    game?.agreedSeats && playersIn(game.agreedSeats).some((it) => !playersIn(seats).includes(it));
  return {
    bookings: typing(asker, id, parts),
    sayings: reseats ? saying(asker, id, { what: 'confirm', ...seats }) : [],
  };
}

export function saveGames(asker: Asker, { games }: { games: readonly GameChange[] }): GameChanges {
  const all = games.map((it) => saveGame(asker, it));
  return {
    bookings: all.flatMap((it) => it.bookings ?? []),
    sayings: all.flatMap((it) => it.sayings ?? []),
  };
}
