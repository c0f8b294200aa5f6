import * as v from 'valibot';
import { listed } from '../../../input/text';
import { cardsOf } from '../../../league/games/cards';
import { gamesOf } from '../../../league/games/game';
import type { Asker } from '../../../league/games/requests';
import { saveGames } from '../../../league/games/save-games';
import {
  shortOfGames,
  suggestPlayers,
  type Suggestion,
} from '../../../league/games/suggest-players';
import { exhibitions } from '../../../league/games/workload';
import { cycleInPlay, factionNames } from '../../../league/journal/league';
import { call, NOTHING } from '../../access/call';
import { anyOf, MASTERS, SPIREMASTERS, type Gate } from '../../access/gates';
import { Refused } from '../../../input/refused';
import { gameCall } from './calls';

/** For a Spiremaster's own faction; for the League Master, all of them. */
function suggest({ league, desk, person: { master, faction } }: Asker): {
  games: Suggestion[];
  notes: string[];
} {
  const cycle = cycleInPlay(league);
  if (!cycle || league.phase !== 'matches')
    throw new Refused('No matches are waiting for players.');
  const factions = factionNames(league).filter((it) => master || it === faction);
  const cards = cardsOf(league, cycle, gamesOf(league, desk));
  const games = suggestPlayers(league, cards, factions);
  const after = cards.map((card) => ({ ...card, ...games.find(({ id }) => id === card.id) }));
  const short = shortOfGames(league, after, factions);
  const extra = [...exhibitions(league, after)].map(([id, names]) => `${id} for ${listed(names)}`);
  const notes = [
    short.length > 0 ? `Short of games, and so owing Recon: ${listed(short)}.` : '',
    extra.length > 0 ? `Past the games that count for a roster: ${extra.join('; ')}.` : '',
  ];
  return { games, notes };
}

export const SUGGESTERS: Gate = {
  ...anyOf(SPIREMASTERS, MASTERS),
  otherwise: 'Only a Spiremaster or the League Master can do this.',
};

export const SUGGEST = call({
  gate: SUGGESTERS,
  args: NOTHING,
  read: (snapshot, _, person) => suggest({ ...snapshot, person }),
});

export const SEAT_SUGGESTED = gameCall(
  SUGGESTERS,
  v.object({ shown: v.string() }),
  (asker, { shown }) => {
    const { games } = suggest(asker);
    if (JSON.stringify(games) !== shown)
      throw new Refused('Someone signed up in the meantime. Click Suggest players again.');
    return saveGames(asker, { games });
  },
);
